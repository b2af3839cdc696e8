//! Who is missed at a table, and which of its seats a newcomer could have.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{CommonState, MemberStatus, State, Status};
use crate::{
    ids::{Seat, TableId},
    posts::{
        Post, say,
        seats::{FreeSeat, Vacancy, take_button},
    },
};

const DAY: i64 = 24 * 60 * 60;

/// How long the table has waited for each seat without a sign of its player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Silence {
    since: BTreeMap<Seat, i64>,
    /// The seats whose players were called in vain for so long that they can be replaced.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    overlong: BTreeSet<Seat>,
}

impl Silence {
    pub fn is_blank(&self) -> bool {
        self.since.is_empty()
    }

    /// Forgets the seats that are no longer awaited, and starts counting for each new one.
    pub fn follow(&mut self, awaited: &[Seat], now: i64) {
        self.overlong.retain(|seat| awaited.contains(seat));
        // A clock that went back must not leave a start in the future.
        let start = |seat: &Seat| (*seat, self.since.get(seat).map_or(now, |&since| since.min(now)));
        self.since = awaited.iter().map(start).collect();
    }

    pub fn end(&mut self, seat: Seat) {
        self.since.remove(&seat);
        self.overlong.remove(&seat);
    }

    pub fn is_a_day_old(&self, seat: Seat, now: i64) -> bool {
        self.since.get(&seat).is_some_and(|since| now >= since + DAY)
    }
}

impl CommonState {
    /// Notes a nudge, or the last of so many reminders. A player is missed from the second reminder on, or once they
    /// have been nudged and the table has waited a day.
    pub fn note_call(&mut self, seat: Seat, reminders: u8, now: i64) {
        let silence = &mut self.silence;
        let was_nudged = self.nudged_at > 0 && silence.since.get(&seat).is_some_and(|&since| since <= self.nudged_at);
        if reminders >= 2 || (was_nudged && silence.is_a_day_old(seat, now)) {
            silence.overlong.insert(seat);
        }
    }
}

impl State {
    /// Whether the seat's player has left the server, or stays silent.
    pub fn is_absent(&self, seat: Seat) -> bool {
        self.common.deserted.contains(&seat) || self.common.silence.overlong.contains(&seat)
    }

    /// Whether the seat was left in play, and neither a person nor the automa has it.
    pub fn is_empty(&self, seat: Seat) -> bool {
        self.status == Status::Playing
            && self.roster.last_in(seat).is_some_and(|member| member.standing == MemberStatus::Left)
    }

    /// The seat as a vacancy, if it is empty or its player is absent, and someone is left to play with.
    pub fn vacancy(&self, seat: Seat) -> Option<Vacancy> {
        let is_unplayed = match self.roster.user_in(seat) {
            Some(_) => self.status.is_running() && self.is_absent(seat),
            None => self.is_empty(seat) && self.game.is_worth_taking(seat),
        };
        let has_company = self.roster.seated().any(|(other, _)| other != seat);
        // The GM's seat comes with secrets and choices that only a person can have.
        let suits_automa = self.status == Status::Playing
            && self.game.keeper() != Some(seat)
            && self.game.automa().is_some_and(|automa| automa.could_play(seat));
        (is_unplayed && has_company).then(|| Vacancy { seat, handovers: self.handovers(seat), suits_automa })
    }

    /// The vacancies among these seats that are not open yet.
    pub fn missed(&self, seats: impl IntoIterator<Item = Seat>) -> Vec<Vacancy> {
        let unopened = seats.into_iter().filter(|seat| !self.common.open_seats.contains(seat));
        unopened.collect::<BTreeSet<_>>().into_iter().filter_map(|seat| self.vacancy(seat)).collect()
    }

    /// The seats that anyone may take over: the open ones, and then the automa's.
    pub fn free_seats(&self) -> impl Iterator<Item = FreeSeat> {
        let automas = self.roster.with(MemberStatus::Automa).filter_map(|member| member.seat);
        let automas = automas.filter(|&seat| self.game.is_worth_taking(seat)).map(FreeSeat::Automa);
        let open = self.common.open_seats.iter().copied().map(FreeSeat::Open);
        open.chain(automas).filter(|_| self.status == Status::Playing)
    }

    /// Adds to a post for an onlooker how they could get a seat that someone has left, if there is one.
    pub fn with_way_in(&self, post: Post, table: TableId) -> Post {
        let empty = self.awaited().into_iter().filter(|&seat| self.is_empty(seat)).count();
        match self.free_seats().next() {
            Some(free) => post.line(free.words()).buttons([take_button(free.seat(), table)]),
            None if empty > 0 => post.line(say!("board-empty-seats", seats = empty)),
            None => post,
        }
    }

    pub fn is_free(&self, seat: Seat) -> bool {
        self.free_seats().any(|free| free.seat() == seat)
    }

    /// The host, unless they are absent themselves.
    pub fn present_host(&self) -> Option<Seat> {
        self.game.host().filter(|&host| self.roster.user_in(host).is_some() && !self.is_absent(host))
    }
}
