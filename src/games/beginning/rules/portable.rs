use super::{Beginning, SEATS, Whims};
use crate::{
    ids::Seat,
    referee::{Field, Portable, TextKind},
};

impl Portable for Beginning {
    /// The automa's whims come from the secret seed, and stay behind.
    fn exported_state(&self, _reader: Option<Seat>) -> Self {
        Self { board: self.board.clone(), piles: self.piles.clone(), whims: Whims::default() }
    }

    fn seat_count(&self) -> usize {
        SEATS.len()
    }

    fn reopen(&mut self) -> Seat {
        *self.board.host.get_or_insert_default()
    }

    fn kind_of_text(field: Field) -> Option<TextKind> {
        match field {
            (_, "name") => Some(TextKind::Name),
            ("Entry", "text") => Some(TextKind::Entry),
            ("Trait", "text") => Some(TextKind::Trait),
            (_, "story" | "last_story") => Some(TextKind::Story),
            _ => None,
        }
    }
}
