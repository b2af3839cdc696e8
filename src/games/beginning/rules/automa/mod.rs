//! The bot as a player. It makes ordinary moves, inside the move that gave it the turn.

mod cues;
mod strategy;
mod words;

pub use cues::Cues;
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};
use serde::{Deserialize, Serialize};
pub use strategy::{choose, worth_keeping};
pub use words::sheet;

use super::{Beginning, Move, Occupant, Refusal, Turn};
use crate::{
    cards::{Card, Dealer, Seed, spell},
    ids::Seat,
    language::Language,
    referee::Rules,
};

/// How often a person's story earns a token from one automa.
const APPLAUSE: f64 = 0.15;

/// The automas' own source of chance, so that their choices never touch the stream of the game's shuffles.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Whims {
    seed: Seed,
    used: u64,
    #[serde(default)]
    cues: Cues,
}

impl Whims {
    pub fn awaken(&mut self, dealer: &mut Dealer) {
        self.seed = self.seed.derive(&spell(dealer.shuffle_secretly(Card::all()).cards()));
    }

    pub fn next(&mut self) -> ChaCha20Rng {
        self.used = self.used.wrapping_add(1);
        ChaCha20Rng::from_seed(self.seed.derive(&self.used.to_string()).0)
    }
}

impl Beginning {
    /// Plays until only people have moves. With no person at the table, the automas wait.
    pub(super) fn let_automas_play(&mut self, turn: &mut Turn) {
        if self.board.seats_of(Occupant::Person).is_empty() {
            return;
        }
        while let Some((seat, chosen)) = self.next_automa_move(turn.language) {
            if matches!(chosen, Move::Bid { .. } | Move::Fold { .. }) {
                // The automa's answer hints at its hand, so the bid that it answers cannot be taken back.
                turn.show_cards();
            }
            match turn.as_automa(seat, |turn| self.apply(chosen, turn)) {
                // An automa cannot read the names that are taken, and its next whim gives another name.
                Ok(()) | Err(Refusal::NameTaken) => {}
                Err(refusal) => return debug_assert!(false, "the automa was refused: {refusal:?}"),
            }
        }
    }

    pub(super) fn let_automas_applaud(&mut self, teller: Seat, turn: &mut Turn) {
        for seat in self.board.seats_of(Occupant::Automa) {
            if self.whims.next().random_bool(APPLAUSE) {
                // The gift fails harmlessly if the automa has no token, or the teller cannot take it.
                self.give(seat, teller, turn).ok();
            }
        }
    }

    fn next_automa_move(&mut self, language: Language) -> Option<(Seat, Move)> {
        let board = &self.board;
        let has_move =
            |&seat: &Seat| board.task(seat).is_some() || board.is_unlocked(seat) || board.check_offer(seat).is_ok();
        let seat = board.seats_of(Occupant::Automa).into_iter().find(has_move)?;
        let secrets = self.seat_view(seat);
        let mut rng = self.whims.next();
        Some((seat, choose(seat, board, &secrets, &mut self.whims.cues, language, &mut rng)?))
    }
}
