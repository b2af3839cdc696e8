//! The bot as a player. It makes ordinary moves, inside the move that gave it the turn.

mod cues;
mod strategy;
mod words;

pub use cues::{Cue, Theme};
use rand::RngExt;
use serde::{Deserialize, Serialize};
pub use strategy::{choose, worth_keeping};
pub use words::Wordsmith;

use super::{Beginning, Board, Event, Fate, Move, Occupant, Refusal, Turn};
use crate::{
    ids::Seat,
    referee::{Rules, Whims},
};

/// How often a person's story earns a token from one automa.
const APPLAUSE: f64 = 0.15;

/// What the automas keep between moves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mind {
    #[serde(flatten)]
    pub whims: Whims,
    #[serde(default)]
    memory: cues::Memory,
}

impl Board {
    /// Whether this is the only person at the table, and is out of a game that automas are left to fight over.
    pub fn may_play_out(&self, seat: Seat) -> bool {
        let survivors = self.survivors();
        self.seats_of(Occupant::Person) == [seat]
            && !self.has_narrator()
            && self.players[seat].fate == Fate::Dissolved
            && survivors.len() > 1
            && survivors.into_iter().all(|other| self.is_automa(other))
    }
}

impl Beginning {
    pub(super) fn play_out(&mut self, seat: Seat, turn: &mut Turn) -> Result<(), Refusal> {
        if !self.board.may_play_out(seat) {
            return Err(Refusal::NotOutAlone);
        }
        let is_turn_over = self.board.conflict().is_none();
        turn.announce(Event::PlayedOut { turn: self.board.turn.saturating_add(is_turn_over.into()) });
        self.board.players[seat].hands_over_scenes = true;
        self.share_scene_of(seat, turn);
        if self.board.story_owed(seat).is_some() { self.narrate(seat, None, turn) } else { Ok(()) }
    }

    /// Plays until only people have moves. With no person at the table, the automas wait.
    pub(super) fn let_automas_play(&mut self, turn: &mut Turn) {
        if self.board.seats_of(Occupant::Person).is_empty() {
            return;
        }
        while let Some((seat, chosen)) = self.next_automa_move(turn) {
            if matches!(chosen, Move::Bid { .. } | Move::Fold { .. }) {
                // The automa's answer hints at its hand, so the bid that it answers cannot be taken back.
                turn.show_cards();
            }
            match turn.as_automa(seat, |turn| self.apply(chosen, turn)) {
                // People may have used up all its words, and its next whim then gives another name.
                Ok(()) | Err(Refusal::NameTaken) => {}
                Err(refusal) => return debug_assert!(false, "the automa was refused: {refusal:?}"),
            }
        }
    }

    pub(super) fn let_automas_applaud(&mut self, teller: Seat, turn: &mut Turn) {
        for seat in self.board.seats_of(Occupant::Automa) {
            if self.mind.whims.next_stream().random_bool(APPLAUSE) {
                // The gift fails harmlessly if the automa has no token, or the teller cannot take it.
                self.give(seat, teller, turn).ok();
            }
        }
    }

    fn next_automa_move(&mut self, turn: &Turn) -> Option<(Seat, Move)> {
        let board = &self.board;
        let has_move =
            |&seat: &Seat| board.task(seat).is_some() || board.is_unlocked(seat) || board.check_offer(seat).is_ok();
        let seat = board.seats_of(Occupant::Automa).into_iter().find(has_move)?;
        let secrets = self.seat_view(seat);
        let words = Wordsmith { board, language: turn.language, read: &|text| turn.read(text).into() };
        Some((seat, choose(seat, board, &secrets, words, &mut self.mind.whims.next_stream())?))
    }
}
