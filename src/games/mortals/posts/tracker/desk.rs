//! A tracker's private pages: the GM's own view of it, and the page of each foe and clock.

use itertools::Itertools;

use super::{COLOUR, Layout, Piece, Shown, TrackerAct, View, lines};
use crate::{
    games::mortals::{
        posts::{FlipAct, OwnPageAct, PageAct, sheet, words},
        rules::{Clock, ClockChange, DECK_SIZE, Foe, FoeChange, MAX_CAST, Refusal, Sheet},
    },
    ids::PromptId,
    posts::{Button, Choice, Panel, Post, Spans, say},
};

pub fn page(scene: PromptId, view: &View) -> Result<Post, Refusal> {
    Ok(Shown::whole(scene, view).ok_or(Refusal::NotGm)?.desk())
}

/// The way from the GM's screen to the newest tracker that is in use.
pub fn button(view: &View) -> Option<Button> {
    let mut shown = view.table.scenes.iter().rev().filter_map(|scene| Shown::whole(scene.id, view));
    let is_in_use = |shown: &Shown| !shown.body(Layout::Brief).is_empty();
    shown.find(is_in_use).map(|shown| shown.button(say!("mortals-button-tracker"), TrackerAct::Desk))
}

/// The GM gets all that can be done with the piece. A player can take a foe on.
pub fn piece(scene: PromptId, piece: Piece, view: &View) -> Result<Post, Refusal> {
    let shown = Shown::whole(scene, view).or_else(|| Shown::public(scene, view)).ok_or(Refusal::NoScene)?;
    let gone = Refusal::TrackerChanged(scene);
    match piece {
        Piece::Foe(id) => {
            let (foe, who) = shown.foes().find(|(foe, _)| foe.id == id).ok_or(gone)?;
            match view.sheet(id) {
                Some(sheet) => Ok(shown.foe_page(foe, sheet)),
                None if foe.has_fallen => Ok(Post::text(say!("mortals-foe-has-fallen", name = view.bold(who)))),
                None => Ok(sheet::opponents(view.playing().ok_or(Refusal::NoCharacter)?, Some(who), view)),
            }
        }
        Piece::Clock(name) => {
            let clock = shown.tracker.clocks.iter().find(|clock| clock.name == name).ok_or(gone)?;
            Ok(if view.is_gm() { shown.clock_page(clock) } else { Post::text(shown.clock(clock)) })
        }
    }
}

/// Answers a press on something that is no longer as it was shown.
pub fn outdated(scene: PromptId, view: &View) -> Post {
    match Shown::whole(scene, view) {
        Some(shown) => Post::text(say!("mortals-outdated")).followed_by(shown.desk()),
        None => Post::text(say!("mortals-refused-tracker-changed")),
    }
}

impl Shown<'_> {
    pub(super) fn desk(self) -> Post {
        let body = Some(self.body(Layout::Brief))
            .filter(|body| !body.is_empty())
            .unwrap_or_else(|| say!("mortals-desk-empty"));
        let mut post = Post::default().panel(Panel::new("", body).colour(COLOUR)).menu(self.pieces());
        if self.tracker.round.is_some() {
            let party = self.view.table.party.iter().filter(|sheet| self.view.table.playing.contains(&Some(sheet.id)));
            let party = self.cast().chain(party).unique_by(|sheet| sheet.id).take(MAX_CAST);
            let acted = self.cast().map(|sheet| {
                let label = say!("mortals-desk-has-acted", name = self.view.names.text(sheet.name));
                Choice::new(label, sheet.id.0).selected(self.tracker.acted.contains(&sheet.id))
            });
            let cast = party.map(|sheet| {
                let label = say!("mortals-desk-is-here", name = self.view.names.text(sheet.name));
                Choice::new(label, sheet.id.0).selected(self.tracker.cast.contains(&sheet.id))
            });
            post = post
                .menu(self.menu(say!("mortals-menu-acted"), TrackerAct::SetActed, acted).pick(0, MAX_CAST))
                .menu(self.menu(say!("mortals-menu-cast"), TrackerAct::SetCast, cast).pick(0, MAX_CAST));
        }
        post.buttons(self.advances(Layout::Full)).buttons(self.tools())
    }

    fn foe_page(self, foe: &Foe, sheet: &Sheet) -> Post {
        let Self { view, .. } = self;
        let id = sheet.id;
        let change = |label, change| self.button(label, TrackerAct::Foe(id, change));
        let mut post = Post::text(Spans::join([view.bold(sheet.named()), lines::state(foe)], " · "))
            .line(sheet::summary(sheet).small())
            .buttons(
                [
                    (!foe.has_fallen && foe.wounds < DECK_SIZE)
                        .then(|| change(say!("mortals-button-wound"), FoeChange::Wound(foe.wounds)).danger()),
                    (foe.wounds > 0).then(|| change(say!("mortals-button-heal"), FoeChange::Heal(foe.wounds))),
                    Some(if foe.has_fallen {
                        change(say!("mortals-button-rise"), FoeChange::Rise)
                    } else {
                        change(say!("mortals-button-fall"), FoeChange::Fall).danger()
                    }),
                    Some(if foe.is_hidden {
                        change(say!("mortals-button-show"), FoeChange::Show).primary()
                    } else {
                        change(say!("mortals-button-hide"), FoeChange::Hide)
                    }),
                ]
                .into_iter()
                .flatten(),
            );
        if !foe.has_fallen {
            let flip = |suit| view.button(say!("mortals-button-flip", suit = suit), FlipAct::Flip(id, suit)).primary();
            let rivals = self.cast().filter(|rival| !rival.out);
            let rivals = rivals.map(|rival| Choice::new(view.names.text(rival.name), rival.id.0));
            post = post.buttons(words::SUITS.map(flip)).menu(view.menu(
                say!("mortals-menu-foe-contests"),
                OwnPageAct::Opponents(id),
                rivals,
            ));
        }
        if foe.is_hidden && !foe.has_fallen {
            post = post.line(say!("mortals-foe-flip-shows-it").small());
        }
        post.buttons([
            view.button(say!("mortals-button-sheet"), PageAct::Sheet(id)),
            change(say!("mortals-button-remove"), FoeChange::Remove),
            self.back(),
        ])
    }

    fn clock_page(self, clock: &Clock) -> Post {
        let change = |label, change| self.button(label, TrackerAct::Clock(clock.name, change));
        let steps = [
            (clock.count < clock.size)
                .then(|| change(say!("mortals-button-advance"), ClockChange::Advance(clock.count)).primary()),
            (clock.count > 0).then(|| change(say!("mortals-button-rewind"), ClockChange::Rewind(clock.count))),
            Some(if clock.is_hidden {
                change(say!("mortals-button-show"), ClockChange::Show)
            } else {
                change(say!("mortals-button-hide"), ClockChange::Hide)
            }),
        ];
        Post::text(self.clock(clock))
            .buttons(steps.into_iter().flatten())
            .buttons([change(say!("mortals-button-remove"), ClockChange::Remove), self.back()])
    }

    fn back(self) -> Button {
        self.button(say!("mortals-button-tracker"), TrackerAct::Desk)
    }
}
