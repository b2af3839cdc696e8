//! A scene's tracker. It is on the scene's post, and under the newest word of a change, where a phone can reach it.

pub mod desk;
pub mod forms;
mod lines;

use itertools::Itertools;
pub use lines::news;
use serde::{Deserialize, Serialize};

use super::{GmAct, View, call::NAME_IN_LABEL};
use crate::{
    games::mortals::rules::{CharacterId, ClockChange, Event, Flip, FoeChange, Owner, Round, Tracked, Tracker},
    ids::{PromptId, Seat, TextId},
    posts::{Button, Choice, Menu, Panel, Post, Reply, Spans, Until, say},
};

const COLOUR: u32 = 0xB8_4A_3E;
/// So many foes fit a phone's screen in full. A clock, with its button, takes the room of two.
const ROOM: usize = 9;

/// What a tracker's controls ask for. The route's prompt names the scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrackerAct {
    /// The GM's own view, with what is hidden.
    Desk,
    /// A menu of [`Piece`]s.
    PickPiece,
    AddFoes,
    AddClock,
    Foe(CharacterId, FoeChange),
    Clock(TextId, ClockChange),
    NextRound(Option<Round>),
    Acted,
    /// A menu of the cast.
    SetActed,
    /// A menu of the party.
    SetCast,
}

/// What has a page of its own, as the value of a menu's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Foe(CharacterId),
    Clock(TextId),
}

impl Piece {
    fn value(self) -> String {
        match self {
            Self::Foe(id) => format!("foe:{}", id.0),
            Self::Clock(name) => format!("clock:{}", name.0),
        }
    }

    pub fn of_value(value: &str) -> Option<Self> {
        match value.split_once(':')? {
            ("foe", id) => id.parse().ok().map(CharacterId).map(Self::Foe),
            ("clock", name) => name.parse().ok().map(TextId).map(Self::Clock),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// Each foe has a line, and each clock a button.
    Full,
    Brief,
}

/// One scene's tracker, as one reader may see it.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    scene: PromptId,
    tracker: &'a Tracker,
    view: &'a View<'a>,
}

impl<'a> Shown<'a> {
    /// What everyone in the scene sees.
    pub fn public(scene: PromptId, view: &'a View<'a>) -> Option<Self> {
        let tracker = &view.table.scenes.iter().find(|each| each.id == scene)?.tracker;
        Some(Self { scene, tracker, view })
    }

    /// `None` for anyone but the GM.
    pub fn whole(scene: PromptId, view: &'a View<'a>) -> Option<Self> {
        let (_, tracker) = view.mine?.1.trackers.iter().find(|(of, _)| *of == scene)?;
        Some(Self { scene, tracker, view })
    }

    /// Adds the tracker to its scene's post, in brief, since that post has much else.
    pub fn added_to(self, post: Post) -> Post {
        let body = self.body(Layout::Brief);
        self.with_controls(
            if body.is_empty() { post } else { post.panel(Panel::new("", body).colour(COLOUR)) },
            Layout::Brief,
        )
    }

    /// Adds the tracker to the word of a change. It follows the game there until the next change is told.
    fn following(self, post: Post) -> Post {
        let Some(posted) = self.tracker.posted else { return post };
        let name = format!("tracker:{}", posted.0);
        let panel = Panel::new("", self.body(self.layout()).named(&name).until(Until::Closed(posted))).colour(COLOUR);
        self.with_controls(post.panel(panel), self.layout()).with_controls_named(name)
    }

    fn layout(self) -> Layout {
        if self.tracker.foes.len() + 2 * self.tracker.clocks.len() <= ROOM { Layout::Full } else { Layout::Brief }
    }

    /// The GM's view is always offered, or its button would tell that something is hidden.
    fn with_controls(self, post: Post, layout: Layout) -> Post {
        let [next, foes, clock] = self.tools();
        let acted = self.tracker.round.map(|_| self.button(say!("mortals-button-acted"), TrackerAct::Acted));
        let desk = self.button(say!("mortals-button-desk"), TrackerAct::Desk);
        post.menu(self.pieces())
            .buttons(self.advances(layout))
            .buttons([next].into_iter().chain(acted).chain([foes, clock, desk]))
    }

    fn tools(self) -> [Button; 3] {
        let next = self.button(say!("mortals-button-next-round"), TrackerAct::NextRound(self.tracker.round));
        [
            if self.tracker.round.is_some() { next.primary() } else { next },
            self.button(say!("mortals-button-add-foes"), TrackerAct::AddFoes),
            self.button(say!("mortals-button-add-clock"), TrackerAct::AddClock),
        ]
    }

    fn advances(self, layout: Layout) -> impl Iterator<Item = Button> {
        self.tracker.clocks.iter().filter(move |clock| layout == Layout::Full && clock.count < clock.size).map(
            move |clock| {
                let name = self.view.names.quote(clock.name).start(NAME_IN_LABEL);
                let label = say!("mortals-button-for", name = name, label = say!("mortals-button-advance"));
                self.button(label, TrackerAct::Clock(clock.name, ClockChange::Advance(clock.count)))
            },
        )
    }

    /// The foes who still stand come first.
    fn pieces(self) -> Menu {
        let foes = self.foes().sorted_by_key(|(foe, _)| foe.has_fallen).map(|(foe, who)| {
            Choice::new(self.view.names.text(who.name), Piece::Foe(foe.id).value()).describe(lines::state(foe))
        });
        let clocks = self.tracker.clocks.iter().map(|clock| {
            Choice::new(self.view.names.text(clock.name), Piece::Clock(clock.name).value())
                .describe(lines::count(clock))
        });
        self.menu(say!("mortals-menu-pieces"), TrackerAct::PickPiece, foes.chain(clocks))
    }

    fn button(self, label: impl Into<Spans>, act: TrackerAct) -> Button {
        self.view.names.button(label, self.scene, &act)
    }

    fn menu(self, hint: Spans, act: TrackerAct, choices: impl IntoIterator<Item = Choice>) -> Menu {
        Menu::new(hint, self.view.names.route(self.scene, &act), choices)
    }

    /// The players who have yet to act.
    fn awaited(self) -> Vec<Seat> {
        let sheets = self.cast().filter(|sheet| !sheet.out && !self.tracker.acted.contains(&sheet.id));
        let seats = sheets.filter_map(|sheet| if let Owner::Player(seat) = sheet.owner { Some(seat) } else { None });
        seats.filter(|&seat| self.view.names.user(seat).is_some()).unique().collect()
    }

    fn told(self, post: Post, change: &Tracked) -> Post {
        let players = self.awaited();
        let mentions = Spans::list(players.iter().map(|&seat| self.view.names.mention(seat)));
        match *change {
            Tracked::RoundBegan(round) if !players.is_empty() => {
                post.line(say!("mortals-round-calls", round = round, players = mentions)).ping(players)
            }
            Tracked::OthersCalled(round) => {
                post.line(say!("mortals-round-calls-others", round = round, players = mentions)).ping(players)
            }
            _ => news(change, self.view).into_iter().fold(post, Post::line),
        }
    }
}

/// One post for each scene whose tracker these events change.
pub fn announce(events: &[&Event], view: &View) -> Vec<Post> {
    let changes = || events.iter().filter_map(|event| change_in(event));
    let shown = changes().map(|(scene, _)| scene).unique().filter_map(|scene| Shown::public(scene, view));
    let post = |shown: Shown| {
        let own = changes().filter(|&(scene, _)| scene == shown.scene);
        shown.following(own.fold(Post::default(), |post, (_, change)| shown.told(post, change)))
    };
    shown.map(post).collect()
}

/// The present drawing of each tracker that follows the word of a change.
pub fn open_posts(view: &View) -> Vec<Post> {
    let shown = view.table.scenes.iter().filter_map(|scene| Shown::public(scene.id, view));
    shown.map(|shown| shown.following(Post::default())).filter(|post| !post.is_empty()).collect()
}

/// The scene is told of an open change, with the controls. After a hidden one, the GM gets their own view.
pub fn reply(scene: PromptId, events: &[&Event], view: &View) -> Reply {
    let hidden = events.iter().filter(|event| matches!(event, Event::Tracked { is_hidden: true, .. })).collect_vec();
    match Shown::whole(scene, view) {
        Some(shown) if !hidden.is_empty() => {
            let told = Spans::lines(hidden.into_iter().map(|event| super::news::line(event, view)));
            Reply::Private(Post::text(told).followed_by(shown.desk()))
        }
        _ => Reply::NOTHING,
    }
}

/// Offers the GM what mostly follows a foe's contest, until the tracker next changes: a wound for the loser.
pub fn aftermath(events: &[&Event], view: &View) -> Option<Post> {
    let contest = events.iter().rev().find_map(|event| match event {
        Event::ContestSettled { contest } => Some(contest),
        _ => None,
    });
    let contest = contest.filter(|_| events.iter().all(|event| change_in(event).is_none()))?;
    let is_in_it = |tracker: &Tracker| contest.flips.iter().any(|flip| tracker.foe(flip.who.id).is_some());
    let scene = view.table.scenes.iter().rfind(|scene| is_in_it(&scene.tracker))?;
    let shown = Shown::public(scene.id, view)?;
    let loser = contest.leader().and_then(|winner| contest.flips.iter().find(|flip| flip.who.id != winner.who.id));
    let wound = loser.and_then(|&Flip { who, .. }| {
        let label = say!("mortals-button-wound-loser", name = view.names.quote(who.name).start(NAME_IN_LABEL));
        match scene.tracker.foe(who.id) {
            Some(foe) if foe.has_fallen => None,
            Some(foe) => Some(shown.button(label, TrackerAct::Foe(who.id, FoeChange::Wound(foe.wounds)))),
            None => Some(view.button(label, GmAct::Injure(who.id))),
        }
    });
    let desk = shown.button(say!("mortals-button-desk"), TrackerAct::Desk);
    Some(
        Post::default()
            .buttons(wound.map(Button::danger).into_iter().chain([desk]))
            .until(Until::Closed(scene.tracker.posted?)),
    )
}

fn change_in(event: &Event) -> Option<(PromptId, &Tracked)> {
    if let Event::Tracked { scene, change, .. } = event { Some((*scene, change)) } else { None }
}
