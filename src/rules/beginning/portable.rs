use super::{Beginning, SEATS, Whims};
use crate::rules::{Portable, Seat};

impl Portable for Beginning {
    /// The automa's whims come from the secret seed, and stay behind.
    fn keepsake(&self, _reader: Option<Seat>) -> Self {
        Self { board: self.board.clone(), piles: self.piles.clone(), whims: Whims::default() }
    }

    fn seat_count(&self) -> usize {
        SEATS.len()
    }

    fn reopen(&mut self) -> Seat {
        *self.board.host.get_or_insert_default()
    }
}
