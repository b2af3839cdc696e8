//! The channel's post for one move: its story, what came of it, and the next prompt.

use super::{
    Act,
    lines::flip_title,
    renderer::{Renderer, colour},
};
use crate::{
    games::beginning::rules::{Event, Flip, Phase, Topic},
    ids::Seat,
    posts::{Button, Panel, Post, escape},
    referee::Progress,
};

impl Renderer<'_> {
    pub fn announce(self, events: &[&Event]) -> Vec<Post> {
        let is_in_lobby = self.board.progress() == Progress::Lobby;
        let opens_pages = events.iter().position(|event| **event == Event::PagesOpened);
        let lobby = (is_in_lobby || opens_pages.is_some()).then(|| self.lobby_post());
        let events = events.get(opens_pages.unwrap_or(0)..).unwrap_or_default();
        let news = match self.board.phase {
            Phase::Lobby { .. } => Post::default(),
            Phase::Setup => self.setup_news(events),
            _ => self.play_news(events),
        };
        let news = self.with_stories(news, events);
        lobby.into_iter().chain((!news.text.is_empty() || !news.panels.is_empty()).then_some(news)).collect()
    }

    fn play_news(self, events: &[&Event]) -> Post {
        let mut panels = self.happenings(events);
        let mut post = Post::default();
        if events.iter().any(|event| opens_a_wait(event)) {
            let last = panels.pop();
            post = self.with_prompt(Post { panels, ..post }, last);
        } else if let [only] = &panels[..]
            && only.title.is_empty()
        {
            post.text.clone_from(&only.body);
        } else {
            post.panels = panels;
        }
        let follow_ups = self.follow_ups(events, &post);
        post.buttons(follow_ups)
    }

    /// A panel for each flip and each showdown, with the lines that follow it.
    fn happenings(self, events: &[&Event]) -> Vec<Panel> {
        let mut panels: Vec<Panel> = Vec::new();
        for &event in events {
            let Some(line) = self.line(event) else { continue };
            let title = match event {
                Event::Flipped { turn, result, .. } => flip_title(*turn, result),
                Event::Showdown { winner: None, .. } => "Showdown · a tie".into(),
                Event::Showdown { winner: Some(seat), .. } => {
                    format!("Showdown · {} wins", escape(&self.raw_icon(*seat)))
                }
                _ => String::new(),
            };
            let is_showdown = matches!(event, Event::Showdown { .. });
            match panels.last_mut() {
                // The bid that ends the bidding is too little for a panel of its own.
                Some(panel) if is_showdown && panel.title.is_empty() => {
                    let body = format!("{}\n\n{line}", panel.body);
                    *panel = Panel { colour: hero(event).map(colour), ..Panel::new(title, body) };
                }
                Some(panel) if title.is_empty() => panel.body = format!("{}\n{line}", panel.body),
                _ => panels.push(Panel { colour: hero(event).map(colour), ..Panel::new(title, line) }),
            }
        }
        panels
    }

    /// A person's story comes first, since all else in the move follows from it.
    fn with_stories(self, mut post: Post, events: &[&Event]) -> Post {
        for event in events.iter().rev() {
            if let Event::Told { seat, turn, about, story, cue: false } = **event {
                let may_be_late = turn > 0 && matches!(about, Topic::Setback | Topic::Embellishment);
                let when = if may_be_late { format!(" of turn {turn}") } else { "…".into() };
                let title = format!("{} tells{when}", self.names.name(seat));
                post.panels.insert(0, Panel::story(title, self.names.raw(story)).colour(colour(seat)));
                post = post.story_of(seat);
            }
        }
        post
    }

    /// Buttons for what anyone may do about this move, and nobody must.
    fn follow_ups(self, events: &[&Event], post: &Post) -> Vec<Button> {
        if self.board.progress() == Progress::Finished {
            return Vec::new();
        }
        let latest = |button: &dyn Fn(&Event) -> Option<Button>| events.iter().rev().find_map(|event| button(event));
        let embellish = latest(&|event| match *event {
            Event::Told { turn, cue: true, .. } => {
                Some(self.lasting("Embellish", Act::AddTo(turn, Topic::Embellishment)))
            }
            _ => None,
        });
        let add = latest(&|event| match *event {
            Event::Told { turn, about: about @ Topic::Setback, .. } => {
                Some(self.lasting("Add to the joint story", Act::AddTo(turn, about)))
            }
            _ => None,
        });
        // A prompt has these two already.
        let unprompted = latest(&|event| match *event {
            Event::TokenSpent { giver, .. } if self.board.players[giver].offers > 0 => {
                Some(self.lasting(&format!("{}: exchange a card", self.names.raw_name(giver)), Act::Hand))
            }
            Event::TwilightCalled { .. } if !self.board.twilight => Some(self.twilight_button()),
            _ => None,
        });
        [embellish, add, unprompted.filter(|_| post.rows.is_empty())].into_iter().flatten().collect()
    }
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
        | Event::Told { seat, .. } => Some(seat),
        _ => None,
    }
}
