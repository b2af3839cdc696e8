//! Who the GM is, and who has a say in choosing the next.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Member, MemberStatus, State};
use crate::{
    engine::Person,
    ids::{PromptId, Seat, UserId},
    posts::door::secrets::Verdict,
};

/// What a table needs to know to choose its next GM. It names seats, so that it holds nothing to forget.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Succession {
    /// Seats that were taken since the GM last moved. They have no vote.
    pub newcomers: BTreeSet<Seat>,
    /// How many voters others have unseated since then. They count as silent, so that removing them wins no vote.
    pub displaced: usize,
    pub polls: Vec<Poll>,
    /// Seats that have been a campaign's GM's or an assistant's, and so have secrets in their history.
    pub insiders: BTreeSet<Seat>,
    /// The offer of the GM's seat is the GM's own.
    pub is_offered_by_gm: bool,
    /// The players took the seat from a silent GM. That must not shorten the time that the GM has to object.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_gm_ousted: bool,
    /// The lore had no secrets when a seat last changed. A step cannot look for itself, since the lore is not in the
    /// state.
    pub lore_is_all_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poll {
    pub id: PromptId,
    /// The candidate's own seat, or the GM's if that is on offer to them.
    pub seat: Seat,
    /// From this time on, the votes that were cast decide without the silent voters.
    pub quiet_at: i64,
    pub votes: BTreeMap<Seat, bool>,
}

impl Succession {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// The GM vouches for all who sit here now.
    pub fn vouch(&mut self) {
        self.newcomers.clear();
        self.displaced = 0;
        self.is_gm_ousted = false;
    }
}

impl Poll {
    pub fn count(&self, agrees: bool) -> usize {
        self.votes.values().filter(|vote| **vote == agrees).count()
    }

    /// `voters` counts the silent too. While the GM has a seat, the players only decide once the wait is over.
    pub fn verdict(&self, voters: usize, has_gm: bool, now: i64) -> Option<Verdict> {
        let (yes, no) = (self.count(true), self.count(false));
        let is_carried = if now >= self.quiet_at { yes > no } else { !has_gm && 2 * yes > voters };
        if is_carried { Some(Verdict::Agreed) } else { (2 * no >= voters).then_some(Verdict::Refused) }
    }
}

impl State {
    /// Who holds the GM's seat now.
    pub fn gm(&self) -> Option<UserId> {
        self.roster.user_in(self.game.keeper()?)
    }

    /// Who holds the GM's seat, or held it last.
    pub fn last_gm(&self) -> Option<&Member> {
        self.roster.last_in(self.game.keeper()?)
    }

    /// Whether a vote on a new GM must first give the last one time to answer.
    pub fn awaits_gms_word(&self) -> bool {
        self.gm().is_some() || self.common.succession.is_gm_ousted
    }

    pub fn has_secrets(&self) -> bool {
        self.game.lore().is_some_and(|lore| lore.has_secrets() || !self.common.succession.lore_is_all_open)
    }

    /// The GM has gone, and so has everyone who could agree on another.
    pub fn is_abandoned(&self) -> bool {
        self.last_gm().is_some() && self.gm().is_none() && self.voters().next().is_none()
    }

    pub fn voters(&self) -> impl Iterator<Item = (Seat, UserId)> {
        let newcomers = &self.common.succession.newcomers;
        self.roster.seated().filter(|(seat, _)| Some(*seat) != self.game.keeper() && !newcomers.contains(seat))
    }

    pub fn has_vote(&self, seat: Seat) -> bool {
        self.voters().any(|(voter, _)| voter == seat)
    }

    pub fn electorate(&self) -> usize {
        self.voters().count() + self.common.succession.displaced
    }

    pub fn candidate(&self, seat: Seat) -> Option<Person> {
        let standing = if Some(seat) == self.game.keeper() { MemberStatus::Offered } else { MemberStatus::Seated };
        let member = self.roster.with(standing).find(|member| member.seat == Some(seat))?;
        Some(Person { user: member.user?, name: member.name.clone() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PATIENCE: i64 = 100;

    fn verdict(votes: &[bool], voters: usize, has_gm: bool, now: i64) -> Option<Verdict> {
        let votes = (0..).map(Seat).zip(votes.iter().copied()).collect();
        Poll { id: PromptId(1), seat: Seat(0), quiet_at: PATIENCE, votes }.verdict(voters, has_gm, now)
    }

    #[test]
    fn more_than_half_decide_at_once() {
        assert_eq!(verdict(&[true], 2, false, 0), None);
        assert_eq!(verdict(&[true, true], 3, false, 0), Some(Verdict::Agreed));
        assert_eq!(verdict(&[true, false], 3, false, 0), None);
        assert_eq!(verdict(&[true, false], 2, false, 0), Some(Verdict::Refused));
    }

    #[test]
    fn after_the_wait_only_those_who_answered_count() {
        assert_eq!(verdict(&[true], 4, false, PATIENCE - 1), None);
        assert_eq!(verdict(&[true], 4, false, PATIENCE), Some(Verdict::Agreed));
        assert_eq!(verdict(&[true, false], 4, false, PATIENCE), None);
    }

    #[test]
    fn a_seated_gm_has_the_whole_wait_to_answer() {
        assert_eq!(verdict(&[true, true], 2, true, PATIENCE - 1), None);
        assert_eq!(verdict(&[true, true], 2, true, PATIENCE), Some(Verdict::Agreed));
    }
}
