//! The line with which a prompt opens, since the posts above it may have left the screen.

use super::{lines::flip_title, renderer::Renderer, words::hand_name};
use crate::{
    games::beginning::rules::Event,
    posts::{Spans, say},
};

impl Renderer<'_> {
    /// Says what came of a move: how its conflict ended, or else what the mover chose, or else the flip.
    pub fn result(self, events: &[&Event]) -> Option<Spans> {
        let turns = || events.chunk_by(|_, next| !matches!(next, Event::Flipped { .. }));
        let mut with_people = turns().filter(|turn| !self.is_automas_own(turn)).flatten();
        if let Some(decision) = with_people.find_map(|event| self.decision(event)) {
            return Some(decision);
        }
        let is_choice = |event: &&&Event| {
            matches!(event, Event::Banked { .. } | Event::TraitGained { .. } | Event::Bid { .. } | Event::Folded { .. })
        };
        if let Some(choice) = events.iter().take_while(|event| !matches!(event, Event::Flipped { .. })).find(is_choice)
        {
            return self.line(choice);
        }
        events.iter().rev().find_map(|event| match event {
            Event::Flipped { turn, result, .. } => Some(flip_title(*turn, result).bold()),
            _ => None,
        })
    }

    fn decision(self, event: &Event) -> Option<Spans> {
        match *event {
            Event::Showdown { winner: None, .. } => Some(say!("beginning-result-tie")),
            Event::Showdown { ref hands, winner: Some(seat), by_tokens } => {
                let (icon, hand) = (self.icon(seat), hands.iter().find(|hand| hand.seat == seat)?);
                Some(say!("beginning-result-win", icon = icon, hand = hand_name(&hand.cards), tokens = by_tokens))
            }
            Event::WonByFolds { .. } => self.line(event),
            _ => None,
        }
    }
}
