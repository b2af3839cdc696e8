//! The GM's seat, which comes with the GM's secrets. It changes hands by the GM's choice, or by the players' vote.
//!
//! Every step passes [`Step::taker`], so no game and no command can give that seat away by itself.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        Error, Game, Person, Slot,
        play::{Mover, Rejected, Remark, Step},
        table::{Member, Standing, State},
    },
    ids::{PromptId, Seat, TableId, UserId},
    posts::{
        Post, Reply,
        door::secrets::{self, Verdict},
    },
    referee::{SeatNews, TableEvent},
    store::log::Previous,
};

/// How long a vote waits for those who are silent.
const PATIENCE: i64 = 3 * 24 * 60 * 60;
/// Strangers must not fill the channel with votes. Those who have a vote can always call one.
const MOST_POLLS: usize = 5;

/// What a table needs to know to choose its next GM. It names seats, so that it holds nothing to forget.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Succession {
    /// Seats that were taken since the GM last moved. They have no vote.
    newcomers: BTreeSet<Seat>,
    /// How many voters others have unseated since then. They count as silent, so that removing them wins no vote.
    displaced: usize,
    polls: Vec<Poll>,
    /// Seats that have been a campaign's GM's or an assistant's, and so have secrets in their history.
    insiders: BTreeSet<Seat>,
    /// The offer of the GM's seat is the GM's own.
    pub(super) is_offered_by_gm: bool,
    /// It was so when a seat last changed. A step cannot look for itself, since the lore is not in the state.
    pub(super) lore_is_all_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Poll {
    id: PromptId,
    /// The candidate's own seat, or the GM's if that is on offer to them.
    seat: Seat,
    quiet_at: i64,
    votes: BTreeMap<Seat, bool>,
}

/// Someone whom a step would make the GM without leave.
pub struct Taker {
    person: Person,
    /// They would sit in the last GM's own seat, and not in one of their own.
    takes_old_seat: bool,
}

impl Succession {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// The GM vouches for all who sit here now.
    pub(super) fn vouch(&mut self) {
        self.newcomers.clear();
        self.displaced = 0;
    }
}

impl Poll {
    fn count(&self, agrees: bool) -> usize {
        self.votes.values().filter(|vote| **vote == agrees).count()
    }

    /// `voters` counts the silent too. While the GM has a seat, the players only decide once the wait is over.
    fn verdict(&self, voters: usize, has_gm: bool, now: i64) -> Option<Verdict> {
        let (yes, no) = (self.count(true), self.count(false));
        let is_carried = if now >= self.quiet_at { yes > no } else { !has_gm && 2 * yes > voters };
        if is_carried { Some(Verdict::Agreed) } else { (2 * no >= voters).then_some(Verdict::Refused) }
    }
}

impl<G: Game> State<G> {
    /// Who holds the GM's seat now.
    pub(in crate::engine) fn gm(&self) -> Option<UserId> {
        self.roster.user_in(self.game.keeper()?)
    }

    /// Who holds the GM's seat, or held it last.
    pub(in crate::engine) fn last_gm(&self) -> Option<&Member> {
        self.roster.last_in(self.game.keeper()?)
    }

    pub(super) fn has_secrets(&self) -> bool {
        G::KEEPS_LORE && (self.game.has_secrets() || !self.common.succession.lore_is_all_open)
    }

    /// The GM has gone, and so has everyone who could agree on another.
    pub(super) fn is_abandoned(&self) -> bool {
        G::KEEPS_LORE && self.last_gm().is_some() && self.gm().is_none() && self.voters().next().is_none()
    }

    fn voters(&self) -> impl Iterator<Item = (Seat, UserId)> {
        let newcomers = &self.common.succession.newcomers;
        self.roster.seated().filter(|(seat, _)| Some(*seat) != self.game.keeper() && !newcomers.contains(seat))
    }

    fn has_vote(&self, seat: Seat) -> bool {
        self.voters().any(|(voter, _)| voter == seat)
    }

    fn electorate(&self) -> usize {
        self.voters().count() + self.common.succession.displaced
    }

    fn candidate(&self, seat: Seat) -> Option<Person> {
        let standing = if Some(seat) == self.game.keeper() { Standing::Offered } else { Standing::Seated };
        let member = self.roster.with(standing).find(|member| member.seat == Some(seat))?;
        Some(Person { user: member.user?, name: member.name.clone() })
    }

    fn poll_post(&self, poll: &Poll, table: TableId) -> Post {
        let gm = self.game.keeper().zip(self.gm());
        let silent = self.voters().filter(|(seat, _)| !poll.votes.contains_key(seat));
        let shown = secrets::Poll {
            table,
            id: poll.id,
            candidate: &self.candidate(poll.seat).map(|person| person.name).unwrap_or_default(),
            asked: gm.map_or_else(|| silent.collect(), |gm| vec![gm]),
            has_gm: gm.is_some(),
            yes: poll.count(true),
            no: poll.count(false),
            needed: self.electorate() / 2 + 1,
            quiet_at: poll.quiet_at,
        };
        shown.post()
    }

    /// Runs after every step, to keep track of who has a vote. Returns the posts of the votes that have lapsed.
    pub(in crate::engine) fn follow_succession(&mut self, before: &Self, mover: Mover) -> Vec<Remark> {
        if !G::KEEPS_LORE || self.game.keeper().is_none() {
            return Vec::new();
        }
        if G::SLOT == Slot::Campaign {
            let former_gm = before.game.keeper().filter(|&seat| Some(seat) != self.game.keeper());
            self.common.succession.insiders.extend(former_gm.into_iter().chain(before.game.assistants()));
        }
        let mover = mover.request().map(|request| request.person.user);
        let gm_user = |state: &Self| state.last_gm().and_then(|member| member.user);
        let is_gm_here = mover.is_some() && (mover == before.gm() || mover == self.gm());
        let starts_afresh = is_gm_here || gm_user(before) != gm_user(self);
        self.common.succession.is_offered_by_gm &= gm_user(before) == gm_user(self);
        if starts_afresh {
            self.common.succession.vouch();
        } else if self.roster != before.roster {
            let arrived = self.roster.seated().filter(|&(seat, user)| before.roster.user_in(seat) != Some(user));
            self.common.succession.newcomers.extend(arrived.map(|(seat, _)| seat));
            let is_displaced =
                |&(seat, user): &_| self.roster.user_in(seat) != Some(user) && mover.is_some_and(|by| by != user);
            self.common.succession.displaced += before.voters().filter(is_displaced).count();
        }

        let mut lapsed = Vec::new();
        for mut poll in std::mem::take(&mut self.common.succession.polls) {
            let candidate = |state: &Self| state.candidate(poll.seat).map(|person| person.user);
            let is_new = before.common.succession.polls.iter().all(|old| old.id != poll.id);
            if starts_afresh || candidate(self).is_none() || !(is_new || candidate(before) == candidate(self)) {
                lapsed.push(Remark::Post(secrets::closed(poll.id, Verdict::Lapsed)));
            } else {
                poll.votes.retain(|&seat, _| self.has_vote(seat));
                self.common.succession.polls.push(poll);
            }
        }
        lapsed
    }
}

impl<G: Game> Step<'_, G> {
    /// Whom this step would make the GM without leave. Such a step is thrown away for [`Self::ask_for_seat`].
    pub(in crate::engine) fn taker(&self, before: &State<G>, mover: Mover) -> Option<Taker> {
        let has_leave =
            self.events.iter().any(|event| matches!(event, TableEvent::Entrusted { .. } | TableEvent::Elected { .. }));
        if !G::KEEPS_LORE || has_leave {
            return None;
        }
        let (last_gm, seat) = (before.last_gm()?, self.state.game.keeper()?);
        // A seat that the rules have given in this step is not in the roster yet.
        let person = match self.state.roster.with(Standing::Seated).find(|member| member.seat == Some(seat)) {
            Some(member) => Person { user: member.user?, name: member.name.clone() },
            None if self.turn.actor.seat == Some(seat) && self.previous == Previous::Shift => {
                mover.request()?.person.clone()
            }
            None => return None,
        };
        let takes_old_seat = last_gm.seat == Some(seat);
        let is_free = if last_gm.user == Some(person.user) {
            takes_old_seat
        } else {
            // Players are asked about a claim even if there are no secrets, so that asking shows nothing.
            let is_claim = self.previous == Previous::Shift;
            !before.has_secrets() && (!is_claim || before.is_abandoned())
        };
        (!is_free).then_some(Taker { person, takes_old_seat })
    }

    /// Gives the last GM their seat back. For anyone else, it asks the table.
    pub(in crate::engine) fn ask_for_seat(&mut self, taker: &Taker, table: TableId) -> Result<(), Rejected<G>> {
        let Taker { person, takes_old_seat } = taker;
        let gm_seat = self.state.game.keeper().ok_or_else(|| Error::fault("a table without a GM guarded its seat"))?;
        if self.state.last_gm().is_some_and(|gm| gm.user == Some(person.user)) {
            return self.take_over(gm_seat, person);
        }
        if self.state.is_abandoned() {
            return Err(Error::refuse(format!(
                "The last GM's secrets are still here, and nobody who played with them is left to agree. To start \
                 afresh, use `/table end` and then `{}`.",
                G::GUIDE.opened_by
            ))
            .into());
        }
        let seat = match self.state.roster.seat_of(person.user) {
            Some(seat) => seat,
            None if *takes_old_seat => self.hold_seat_for(gm_seat, person).map(|()| gm_seat)?,
            None => self.welcome(person)?,
        };
        let polls = &self.state.common.succession.polls;
        if let Some(poll) = polls.iter().find(|poll| poll.seat == seat) {
            return Err(Post::text("The table has been asked already.")
                .followed_by(Post { key: None, pings: Vec::new(), ..self.state.poll_post(poll, table) })
                .into());
        }
        let asker = self.turn.actor.seat.filter(|&asker| self.state.has_vote(asker));
        if polls.len() >= MOST_POLLS && asker.is_none() {
            return Err(Error::refuse("Too many are asking to be the GM. Ask again once the players answer.").into());
        }
        let votes = asker.map(|asker| (asker, true)).into_iter().collect();
        let poll = Poll { id: self.turn.new_prompt(), seat, quiet_at: self.turn.now + PATIENCE, votes };
        self.remarks.push(Remark::Post(self.state.poll_post(&poll, table)));
        self.state.common.succession.polls.push(poll);
        let asked = "The GM's seat comes with their secrets, so I have asked the table to agree.";
        self.reply = Some(Reply::Private(Post::text(asked)));
        Ok(())
    }

    fn hold_seat_for(&mut self, seat: Seat, person: &Person) -> Result<(), Error> {
        match self.state.candidate(seat) {
            Some(offered) if offered.user == person.user => {}
            Some(_) => return Err(Error::refuse("That seat is on offer to someone else.")),
            None => {
                self.state.roster.add(person, Some(seat), Standing::Offered);
                self.state.common.succession.is_offered_by_gm = false;
            }
        }
        Ok(())
    }

    pub(super) fn vote(&mut self, id: PromptId, agrees: bool, table: TableId) -> Result<(), Rejected<G>> {
        let over = || Error::refuse("That vote is over. `/status` shows who runs the table now.");
        let at = self.state.common.succession.polls.iter().position(|poll| poll.id == id).ok_or_else(over)?;
        let mut poll = self.state.common.succession.polls.remove(at);
        let candidate = self.state.candidate(poll.seat).ok_or_else(over)?;
        let seat = poll.seat;
        let consent = if self.is_by_gm() { TableEvent::Entrusted { seat } } else { TableEvent::Elected { seat } };
        let verdict = if self.is_by_gm() {
            Some(if agrees { Verdict::Agreed } else { Verdict::Refused })
        } else {
            let voter = self.turn.actor.seat.filter(|&seat| self.state.has_vote(seat)).ok_or_else(|| {
                Error::refuse("Only those who had a seat here when the GM last played can decide that.")
            })?;
            poll.votes.insert(voter, agrees);
            poll.verdict(self.state.electorate(), self.state.gm().is_some(), self.turn.now)
        };
        let takes_old_seat = Some(poll.seat) == self.state.game.keeper();
        match verdict {
            None => {
                self.remarks.push(Remark::Post(self.state.poll_post(&poll, table)));
                self.state.common.succession.polls.push(poll);
                self.done("Your vote is counted.");
                return Ok(());
            }
            Some(Verdict::Agreed) if takes_old_seat => {
                self.take_over(poll.seat, &candidate)?;
                self.events.push(consent);
            }
            Some(Verdict::Agreed) => {
                self.notice(SeatNews::Hosts(poll.seat));
                self.events.push(consent);
            }
            Some(_) if takes_old_seat => self.state.roster.withdraw_offers(poll.seat),
            Some(_) => {}
        }
        self.remarks.extend(verdict.map(|verdict| Remark::Post(secrets::closed(id, verdict))));
        self.reply = Some(Reply::NOTHING);
        Ok(())
    }

    /// Whoever takes a seat can read its history. The GM's present seat has its own guard.
    pub(super) fn may_pass_on(&self, seat: Seat) -> bool {
        let State { game, common, .. } = &self.state;
        let has_seen_secrets = common.succession.insiders.contains(&seat) || game.assistants().contains(&seat);
        !has_seen_secrets || game.keeper() == Some(seat) || self.is_by_gm()
    }

    pub(super) fn is_by_gm(&self) -> bool {
        G::KEEPS_LORE && self.turn.actor.seat.is_some() && self.turn.actor.seat == self.state.game.keeper()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
