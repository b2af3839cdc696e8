//! Slows a user who moves too fast, and nobody else.

use std::collections::HashMap;

use crate::ids::UserId;

/// Counts each user's moves in the current minute, so it never holds more than a minute's users.
pub struct Throttle {
    limit: u32,
    minute_began: i64,
    moves: HashMap<UserId, u32>,
}

impl Throttle {
    /// A limit of 0 is none.
    pub fn new(limit: u32) -> Self {
        Self { limit, minute_began: 0, moves: HashMap::new() }
    }

    /// Counts a move, or returns the time from which the user may move again.
    pub fn admit(&mut self, user: UserId, now: i64) -> Result<(), i64> {
        if self.limit == 0 {
            return Ok(());
        }
        if !(self.minute_began..self.minute_began + 60).contains(&now) {
            (self.minute_began, self.moves) = (now, HashMap::new());
        }
        let moves = self.moves.entry(user).or_default();
        *moves = moves.saturating_add(1);
        if *moves <= self.limit { Ok(()) } else { Err(self.minute_began + 60) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_hasty_user_waits_and_only_for_the_minute() {
        let (mut throttle, ann, bo) = (Throttle::new(2), UserId(1), UserId(2));
        assert_eq!([100, 101, 102].map(|now| throttle.admit(ann, now)), [Ok(()), Ok(()), Err(160)]);
        assert_eq!(throttle.admit(bo, 103), Ok(()));
        assert_eq!(throttle.admit(ann, 160), Ok(()));
    }
}
