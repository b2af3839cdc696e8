//! The channel's posts for one move: what happened, in order and in short posts, and then the next prompt.

use std::mem;

use itertools::Itertools;

use super::{
    FormAct, PageAct,
    layout::PostLayout,
    lines::flip_title,
    renderer::{Renderer, colour},
    summary::NewsItem,
};
use crate::{
    games::beginning::rules::{Cue, Event, Flip, Phase, Theme, Topic, Untold},
    ids::Seat,
    language::Language,
    posts::{Button, Panel, Post, Spans, Until, say, spans},
    referee::{Progress, WaitId},
};

/// News of up to this many characters is too little for a post of its own.
const SLIGHT: usize = 120;
/// The topic of a call for Twilight, which stands until Twilight falls.
const TWILIGHT: &str = "twilight";

impl Renderer<'_> {
    pub fn announce(self, events: &[&Event]) -> Vec<Post> {
        let mut posts = self.setup_news(events);
        if matches!(self.board.phase, Phase::Lobby { .. }) {
            return posts;
        }
        // The lobby itself shows who sat down.
        let seated = events.iter().position(|event| **event == Event::PagesOpened).unwrap_or(0);
        let events = events.get(seated..).unwrap_or_default();
        let mut news = self.news(events);
        let last = news.pop();
        match (last, self.prompt_after(events).map(|prompt| prompt.buttons(self.additions(events)))) {
            (Some(last), Some(prompt)) if news.is_empty() && is_slight(&last, self.names.shown_in) => {
                news.push(last.line("").followed_by(prompt))
            }
            (last, Some(prompt)) => news.extend(last.into_iter().chain([self.with_result(prompt, events)])),
            (last, None) => news.extend(last.map(|last| self.with_offer_to_others(last, events))),
        }
        if events.contains(&&Event::TwilightFell)
            && let Some(first) = news.first_mut()
        {
            *first = mem::take(first).until(Until::Superseded(TWILIGHT.into()));
        }
        let prompt = news.pop_if(|last| !last.pings.is_empty());
        posts.extend(news.into_iter().chain(self.call_for_stories(events)).chain(prompt));
        posts
    }

    /// The line goes with the request, since the posts above say it for good.
    fn with_result(self, prompt: Post, events: &[&Event]) -> Post {
        let awaited = self.board.awaited();
        match self.result(events).filter(|_| !awaited.is_empty()) {
            Some(result) => Post::default().ask(result, self.until_answered(&awaited)).line("").followed_by(prompt),
            None => prompt,
        }
    }

    pub fn prompt_after(self, events: &[&Event]) -> Option<Post> {
        match self.board.phase {
            Phase::Setup => self.setup_prompt(events),
            _ => events.iter().any(|event| opens_a_wait(event) || self.leaves_a_choice(event)).then(|| self.prompt()),
        }
    }

    /// A story that was told ahead of its choice brings the buttons down to it.
    fn leaves_a_choice(self, event: &Event) -> bool {
        matches!(*event, Event::Told { seat, turn, .. } if turn == self.board.turn && self.board.has_told(seat))
    }

    fn news(self, events: &[&Event]) -> Vec<Post> {
        let mut layout = PostLayout::shown_in(self.names.shown_in);
        for passage in self.passages(events) {
            match passage {
                NewsItem::Summary(line) => layout.line(line, None),
                NewsItem::Event(Event::TwilightFell) => layout.line(self.twilight(events), None),
                NewsItem::Event(event) => self.tell(event, &mut layout),
            }
        }
        layout.posts()
    }

    fn tell(self, event: &Event, layout: &mut PostLayout) {
        if let Event::Told { seat, turn, about, story, cue: false } = *event {
            let may_be_late = turn > 0 && matches!(about, Topic::Setback | Topic::Embellishment);
            let player = self.names.name(seat);
            let title = if may_be_late {
                say!("beginning-tells-of-turn", player = player, turn = turn)
            } else {
                say!("beginning-tells", player = player)
            };
            if let Some(panel) = self.names.story_unless_said(title, story) {
                layout.story(seat, panel.colour(colour(seat)));
            }
            return;
        }
        let Some(line) = self.line(event) else { return };
        let colour = hero(event).map(colour);
        let (title, drawing) = match event {
            Event::Flipped { turn, cards, result } => (flip_title(*turn, result), self.draw_flip(cards, result)),
            Event::Showdown { hands, winner, .. } => (self.showdown_title(*winner), self.draw_showdown(hands, *winner)),
            _ => return layout.line(line, colour),
        };
        layout.cards(Panel { colour, ..Panel::new(title, line) }.drawing(drawing));
    }

    /// Says that Twilight falls, and why. Only a call brings it at any other time than just before a flip.
    fn twilight(self, events: &[&Event]) -> Spans {
        let mut later = events.iter().skip_while(|event| ***event != Event::TwilightFell).skip(1);
        let why = match (
            later.find(|event| !matches!(event, Event::BankShuffledIn { .. })),
            self.board.length.last_turn_of_day(),
        ) {
            (Some(Event::Flipped { turn, .. }), Some(last)) if *turn > last => {
                say!("beginning-twilight-is-due", turn = last)
            }
            (Some(Event::Flipped { .. }), _) => say!("beginning-twilight-among-automas"),
            _ => say!("beginning-twilight-as-called"),
        };
        spans![why, " ", say!("beginning-twilight-means")]
    }

    fn showdown_title(self, winner: Option<Seat>) -> Spans {
        match winner {
            Some(seat) => say!("beginning-showdown-won", icon = self.icon_name(seat)),
            None => say!("beginning-showdown-tied"),
        }
    }

    /// In brisk play, asks for the stories that the game has gone on without.
    fn call_for_stories(self, events: &[&Event]) -> Option<Post> {
        let is_new = |untold: &&Untold| {
            events.contains(&&Event::StoryDeferred { seat: untold.seat, turn: untold.turn, about: untold.about })
        };
        let untold = self.board.untold.iter().filter(is_new).collect_vec();
        let ask = |post: Post, untold: &&Untold| {
            let wait = WaitId { seat: untold.seat, prompt: untold.prompt };
            post.ask(self.untold_request(untold), Until::Written(wait)).ping([untold.seat])
        };
        let buttons = untold.iter().unique_by(|untold| untold.prompt.0).map(|untold| self.untold_button(untold));
        (!untold.is_empty()).then(|| untold.iter().fold(Post::default(), ask).buttons(buttons))
    }

    /// Buttons for the stories of this move that others may add to, and nobody must.
    fn additions(self, events: &[&Event]) -> Vec<Button> {
        if self.board.progress() == Progress::Finished {
            return Vec::new();
        }
        let latest = |button: &dyn Fn(&Event) -> Option<Button>| events.iter().rev().find_map(|event| button(event));
        let embellish = latest(&|event| match *event {
            Event::Cued { turn, .. } => Some(
                self.lasting(say!("beginning-button-embellish"), FormAct::AddTo { turn, about: Topic::Embellishment }),
            ),
            _ => None,
        });
        let add = latest(&|event| match *event {
            Event::Told { turn, about: Topic::Setback, .. }
            | Event::Cued { turn, cue: Cue { theme: Theme::Setback, .. }, .. } => Some(
                self.lasting(say!("beginning-button-add-to-story"), FormAct::AddTo { turn, about: Topic::Setback }),
            ),
            _ => None,
        });
        embellish.into_iter().chain(add).collect()
    }

    /// What a move without a prompt opens to others.
    fn with_offer_to_others(self, post: Post, events: &[&Event]) -> Post {
        let offer = events.iter().rev().find_map(|event| match **event {
            Event::TokenSpent { giver, .. } if self.board.check_offer(giver).is_ok() => {
                let button =
                    self.lasting(say!("beginning-button-may-exchange", player = self.names.name(giver)), PageAct::Hand);
                Some((button, Until::Closed(self.board.players[giver].offer_prompt)))
            }
            Event::TwilightCalled { .. } if !self.board.twilight => {
                Some((self.twilight_button(), Until::Superseded(TWILIGHT.into())))
            }
            _ => None,
        });
        offer.into_iter().fold(post, |post, (button, until)| post.buttons([button]).until(until))
    }
}

fn is_slight(news: &Post, language: Language) -> bool {
    news.panels.is_empty() && news.text.width(language) <= SLIGHT
}

fn opens_a_wait(event: &Event) -> bool {
    matches!(
        event,
        Event::Flipped { .. }
            | Event::SceneShared
            | Event::SceneSet { .. }
            | Event::BiddingOpened
            | Event::Bid { .. }
            | Event::Folded { .. }
            | Event::LastStanding { .. }
            | Event::Finished { .. }
    )
}

/// The seat whose colour a panel takes when it starts with this event.
fn hero(event: &Event) -> Option<Seat> {
    match *event {
        Event::Flipped { result: Flip::Advance(shown), .. } => Some(shown.seat),
        Event::Showdown { winner, .. } => winner,
        Event::Banked { seat, .. }
        | Event::TraitGained { seat, .. }
        | Event::Bid { seat, .. }
        | Event::Folded { seat }
        | Event::TokenSpent { seat, .. }
        | Event::Told { seat, .. }
        | Event::Cued { seat, .. } => Some(seat),
        _ => None,
    }
}
