//! The three seats, and one of something for each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::ids::Seat;

pub const SEATS: [Seat; 3] = [Seat(0), Seat(1), Seat(2)];
/// This seat has no Icon and no cards, and so is not among the three.
pub const NARRATOR: Seat = Seat(3);

/// The seat `steps` to the left.
pub fn left_of(seat: Seat, steps: usize) -> Seat {
    SEATS[(seat.index() + steps) % SEATS.len()]
}

/// Every seat, clockwise, starting with `first`.
pub fn clockwise_from(first: Seat) -> [Seat; 3] {
    [0, 1, 2].map(|steps| left_of(first, steps))
}

/// Indexing goes round the table and so never fails. Check a seat that a user names with [`Self::get`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats<T>([T; 3]);

impl<T> Seats<T> {
    pub fn get(&self, seat: Seat) -> Option<&T> {
        self.0.get(seat.index())
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }

    /// The seats whose value passes `test`.
    pub fn such_that(&self, test: impl Fn(&T) -> bool) -> Vec<Seat> {
        SEATS.into_iter().filter(|&seat| test(&self[seat])).collect()
    }
}

impl<T> Index<Seat> for Seats<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index() % SEATS.len()]
    }
}

impl<T> IndexMut<Seat> for Seats<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index() % SEATS.len()]
    }
}
