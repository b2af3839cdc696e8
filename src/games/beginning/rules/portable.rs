use super::{Beginning, NARRATOR};
use crate::{ids::Seat, referee::Portable};

impl Portable for Beginning {
    /// The automa's whims come from the secret seed, and stay behind. So do the answers that were never played.
    fn exported_state(&self, _reader: Option<Seat>) -> Self {
        Self { board: self.board.clone(), piles: self.piles.clone(), ..Self::default() }
    }

    fn seat_count(&self) -> usize {
        NARRATOR.index() + 1
    }

    fn reopen(&mut self) -> Seat {
        *self.board.host.get_or_insert_default()
    }
}
