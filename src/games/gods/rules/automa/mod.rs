//! The bot as a god. It asks, bids and decrees inside the move that gave it the occasion, so nobody waits for it.

mod decrees;
mod lines;
mod questions;
mod seating;
mod strategy;

pub use decrees::Decree;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use self::{lines::UsedLines, strategy::Position};
use super::{Gods, Stage, Turn};
use crate::{
    ids::Seat,
    referee::{Rules, Whims},
};

/// How many automas a GM can add. Seats that players have left can go to more.
pub const MAX_AUTOMAS: usize = 3;

/// What a world's automas keep between moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    whims: Whims,
    used: UsedLines,
    /// The number of the last question with which one of them challenged an answer.
    last_challenge: u32,
}

impl Memory {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

impl Gods {
    /// Each automa seals as soon as a question opens, and so before it could learn anything from the others.
    pub(super) fn let_automas_bid(&mut self, turn: &mut Turn) {
        for (at, seat) in (0..self.open.len()).cartesian_product(self.automas().collect_vec()) {
            let is_due = matches!(&self.open[at].stage, Stage::Bidding(seals) if !seals.contains_key(&seat));
            if is_due && !self.player(seat).hand.is_empty() {
                let slots = self.position(seat, at).bid(&mut self.automa.whims.next_stream());
                self.seal(at, seat, slots, turn);
            }
        }
    }

    fn position(&self, seat: Seat, at: usize) -> Position {
        let question = &self.open[at];
        Position {
            free: self.seat_view(seat).free_for(question.topic.id).copied().collect(),
            deck: self.player(seat).deck.len(),
            ages_left: self.ages.len() - self.age,
            automas: self.automas().count(),
            purpose: question.topic.purpose,
            is_asker: question.topic.asker == seat,
            has_offer: question.offer.is_some(),
        }
    }
}
