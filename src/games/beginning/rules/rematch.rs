//! The next game at the same table.

use std::iter;

use super::{Beginning, Move, Occupant, Opening};
use crate::referee::{Earlier, Rematch};

impl Rematch for Beginning {
    fn moves_to_reopen(&self, earlier: &Earlier) -> Vec<Move> {
        let board = &self.board;
        let opening = Opening {
            name: earlier.next_name(board.name),
            length: board.length,
            setup: board.setup,
            brisk: board.brisk,
            kept: earlier.guests,
        };
        let automas = iter::repeat_n(Move::SeatAutoma { seat: None }, board.seats_of(Occupant::Automa).len());
        iter::once(Move::Open(opening)).chain(automas).collect()
    }
}
