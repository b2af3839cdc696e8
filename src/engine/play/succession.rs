//! The GM's seat, which comes with the GM's secrets. It changes hands by the GM's choice, or by the players' vote.
//!
//! Every step passes [`Step::taker`], so no game and no command can give that seat away by itself.

use super::{Mover, Rejected, Remark, Step};
use crate::{
    engine::{
        Error, Person,
        table::{MemberStatus, Poll, State},
    },
    ids::{PromptId, Seat, TableId},
    posts::{
        Post, Reply, Spans,
        door::secrets::{self, Verdict},
        say,
    },
    referee::{SeatChange, TableEvent},
    store::log::Previous,
};

/// How long a vote waits for those who are silent.
const PATIENCE: i64 = 3 * 24 * 60 * 60;
/// Strangers must not fill the channel with votes. Those who have a vote can always call one.
const MOST_POLLS: usize = 5;

/// Someone whom a step would make the GM without consent.
pub struct Taker {
    person: Person,
    /// They would sit in the last GM's own seat, and not in one of their own.
    takes_old_seat: bool,
}

fn poll_post(state: &State, poll: &Poll, table: TableId) -> Post {
    let gm = state.game.keeper().zip(state.gm());
    let silent = state.voters().filter(|(seat, _)| !poll.votes.contains_key(seat));
    let shown = secrets::Poll {
        table,
        id: poll.id,
        candidate: state.candidate(poll.seat).map(|person| Spans::player(person.name, person.user)).into(),
        asked: gm.map_or_else(|| silent.collect(), |gm| vec![gm]),
        has_gm: state.awaits_gms_word(),
        yes: poll.count(true),
        no: poll.count(false),
        needed: state.electorate() / 2 + 1,
        quiet_at: poll.quiet_at,
    };
    shown.post()
}

/// Runs after every step, to keep track of who has a vote. Returns the posts of the votes that have lapsed.
pub fn follow_succession(state: &mut State, before: &State, mover: Mover) -> Vec<Remark> {
    if state.game.keeper().is_none() {
        return Vec::new();
    }
    if state.kind.has_roster {
        let former_gm = before.game.keeper().filter(|&seat| Some(seat) != state.game.keeper());
        state.common.succession.insiders.extend(former_gm.into_iter().chain(before.game.assistants()));
    }
    let mover = mover.request().map(|request| request.person.user);
    let gm_user = |state: &State| state.last_gm().and_then(|member| member.user);
    let is_gm_here = mover.is_some() && (mover == before.gm() || mover == state.gm());
    let starts_afresh = is_gm_here || gm_user(before) != gm_user(state);
    state.common.succession.is_offered_by_gm &= gm_user(before) == gm_user(state);
    if starts_afresh {
        state.common.succession.vouch();
    } else if state.roster != before.roster {
        let arrived = state.roster.seated().filter(|&(seat, user)| before.roster.user_in(seat) != Some(user));
        state.common.succession.newcomers.extend(arrived.map(|(seat, _)| seat));
        let is_displaced =
            |&(seat, user): &_| state.roster.user_in(seat) != Some(user) && mover.is_some_and(|by| by != user);
        state.common.succession.displaced += before.voters().filter(is_displaced).count();
    }

    let mut lapsed = Vec::new();
    for mut poll in std::mem::take(&mut state.common.succession.polls) {
        let candidate = |state: &State| state.candidate(poll.seat).map(|person| person.user);
        let is_new = before.common.succession.polls.iter().all(|old| old.id != poll.id);
        if starts_afresh || candidate(state).is_none() || !(is_new || candidate(before) == candidate(state)) {
            lapsed.push(Remark::Post(secrets::closed(poll.id, Verdict::Lapsed)));
        } else {
            poll.votes.retain(|&seat, _| state.has_vote(seat));
            state.common.succession.polls.push(poll);
        }
    }
    lapsed
}

impl Step<'_> {
    /// Whom this step would make the GM without consent. Such a step is thrown away for [`Self::ask_for_seat`].
    pub(super) fn taker(&self, before: &State, mover: Mover) -> Option<Taker> {
        let has_consent =
            self.events.iter().any(|event| matches!(event, TableEvent::Entrusted { .. } | TableEvent::Elected { .. }));
        if has_consent {
            return None;
        }
        let last_gm = before.last_gm()?;
        let seat = self.state.game.keeper()?;
        // A seat that the rules have given in this step is not in the roster yet.
        let person = match self.state.roster.with(MemberStatus::Seated).find(|member| member.seat == Some(seat)) {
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
    pub(super) fn ask_for_seat(&mut self, taker: &Taker, table: TableId) -> Result<(), Rejected> {
        let Taker { person, takes_old_seat } = taker;
        let gm_seat = self.state.game.keeper().ok_or_else(|| Error::fault("a table without a GM guarded its seat"))?;
        if self.state.last_gm().is_some_and(|gm| gm.user == Some(person.user)) {
            return self.take_over(gm_seat, person);
        }
        if self.state.is_abandoned() {
            let command = Spans::command(self.state.kind.guide.opened_by);
            return Err(Error::refuse(say!("refused-secrets-abandoned", command = command)).into());
        }
        let seat = match self.state.roster.seat_of(person.user) {
            Some(seat) => seat,
            None if *takes_old_seat => self.hold_seat_for(gm_seat, person).map(|()| gm_seat)?,
            None => self.welcome(person)?,
        };
        let polls = &self.state.common.succession.polls;
        if let Some(poll) = polls.iter().find(|poll| poll.seat == seat) {
            return Err(Post::text(say!("refused-poll-open-already"))
                .followed_by(Post { key: None, pings: Vec::new(), ..poll_post(&self.state, poll, table) })
                .into());
        }
        let asker = self.turn.actor.seat.filter(|&asker| self.state.has_vote(asker));
        if polls.len() >= MOST_POLLS && asker.is_none() {
            return Err(Error::refuse(say!("refused-too-many-polls")).into());
        }
        let votes = asker.map(|asker| (asker, true)).into_iter().collect();
        let poll = Poll { id: self.turn.new_prompt(), seat, quiet_at: self.turn.now + PATIENCE, votes };
        self.remarks.push(Remark::Post(poll_post(&self.state, &poll, table)));
        self.state.common.succession.polls.push(poll);
        self.reply = Some(Reply::Private(Post::text(say!("done-poll-opened"))));
        Ok(())
    }

    fn hold_seat_for(&mut self, seat: Seat, person: &Person) -> Result<(), Error> {
        match self.state.candidate(seat) {
            Some(offered) if offered.user == person.user => {}
            Some(_) => return Err(Error::refuse(say!("refused-seat-offered-elsewhere"))),
            None => {
                self.state.roster.add(person, Some(seat), MemberStatus::Offered);
                self.state.common.succession.is_offered_by_gm = false;
            }
        }
        Ok(())
    }

    pub fn vote(&mut self, id: PromptId, agrees: bool, table: TableId) -> Result<(), Rejected> {
        let over = || Error::refuse(say!("refused-poll-over"));
        let at = self.state.common.succession.polls.iter().position(|poll| poll.id == id).ok_or_else(over)?;
        let mut poll = self.state.common.succession.polls.remove(at);
        let candidate = self.state.candidate(poll.seat).ok_or_else(over)?;
        let seat = poll.seat;
        let consent = if self.is_by_gm() { TableEvent::Entrusted { seat } } else { TableEvent::Elected { seat } };
        let verdict = if self.is_by_gm() {
            Some(if agrees { Verdict::Agreed } else { Verdict::Refused })
        } else {
            let voter = self.turn.actor.seat.filter(|&seat| self.state.has_vote(seat));
            let voter = voter.ok_or_else(|| Error::refuse(say!("refused-no-vote")))?;
            poll.votes.insert(voter, agrees);
            poll.verdict(self.state.electorate(), self.state.awaits_gms_word(), self.turn.now)
        };
        let takes_old_seat = Some(poll.seat) == self.state.game.keeper();
        match verdict {
            None => {
                self.remarks.push(Remark::Post(poll_post(&self.state, &poll, table)));
                self.state.common.succession.polls.push(poll);
                self.done(say!("done-voted"));
                return Ok(());
            }
            Some(Verdict::Agreed) if takes_old_seat => {
                self.take_over(poll.seat, &candidate)?;
                self.events.push(consent);
            }
            Some(Verdict::Agreed) => {
                self.notice(SeatChange::Hosts(poll.seat));
                self.events.push(consent);
            }
            Some(_) if takes_old_seat => self.state.roster.withdraw_offers(poll.seat),
            Some(_) => {}
        }
        self.remarks.extend(verdict.map(|verdict| Remark::Post(secrets::closed(id, verdict))));
        self.reply = Some(Reply::NOTHING);
        Ok(())
    }

    /// Says whether the actor may give this seat away. Whoever takes a seat can read its history, so only the GM may
    /// pass on one that has seen secrets. [`Self::taker`] guards the GM's own seat.
    pub fn may_pass_on(&self, seat: Seat) -> bool {
        let State { game, common, .. } = &self.state;
        let has_seen_secrets = common.succession.insiders.contains(&seat) || game.assistants().contains(&seat);
        !has_seen_secrets || game.keeper() == Some(seat) || self.is_by_gm()
    }

    pub fn is_by_gm(&self) -> bool {
        self.turn.actor.seat.is_some() && self.turn.actor.seat == self.state.game.keeper()
    }
}
