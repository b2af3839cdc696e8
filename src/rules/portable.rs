//! Carrying a table off in a file, and setting it up again.

use super::{Rules, Seat};

pub trait Portable: Rules {
    /// What `reader` may take away. A game's cards are all in it, so ask a game only once its seed is revealed.
    fn keepsake(&self, reader: Option<Seat>) -> Self;

    /// How many seats the table has given out.
    fn seat_count(&self) -> usize;

    /// Readies a keepsake for the one person who brings it back, and returns their seat: the host's.
    fn reopen(&mut self) -> Seat;
}
