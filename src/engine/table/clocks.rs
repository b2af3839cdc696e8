//! All that a table does by itself when its time has come: reminders, deadlines, time-outs and closing a short lobby.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    ids::{PromptId, Seat},
    referee::{Pace, Wait, WaitId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub alarm: Alarm,
    /// `None` for a wait that gets no reminders, or no more.
    pub due_at: Option<i64>,
}

/// What happens when a clock runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alarm {
    /// Every wait that blocks has a reminder, even if its clock has stopped.
    Reminder {
        wait: WaitId,
        sent: u8,
    },
    /// A deadline is overdue once it has passed on a move that only a person can make, and the host has been told.
    Deadline {
        wait: WaitId,
        is_overdue: bool,
    },
    /// The wait's prompt came in its player's quiet hours, without their ping.
    Call(WaitId),
    /// The prompt of a timed wait closes.
    TimeOut(PromptId),
    /// The host is told that a listed lobby is still short of players.
    LobbyWarning,
    LobbyClosing,
}

impl Clock {
    pub fn new(alarm: Alarm, due_at: i64) -> Self {
        Self { alarm, due_at: Some(due_at) }
    }

    pub fn is_due(&self, now: i64) -> bool {
        self.due_at.is_some_and(|due_at| due_at <= now)
    }
}

impl Alarm {
    pub fn is_reminder(self) -> bool {
        matches!(self, Self::Reminder { .. })
    }

    pub fn is_call(self) -> bool {
        matches!(self, Self::Call(_))
    }

    pub fn is_for_lobby(self) -> bool {
        matches!(self, Self::LobbyWarning | Self::LobbyClosing)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks(Vec<Clock>);

impl Clocks {
    /// Drops the clocks of waits that are over, and starts those of each new one.
    pub fn follow(&mut self, waits: &[Wait], pace: Pace, now: i64) {
        let blocking: BTreeSet<WaitId> = waits.iter().filter(|wait| wait.blocks()).map(|wait| wait.id()).collect();
        let mut timed: BTreeSet<PromptId> =
            waits.iter().filter(|wait| wait.is_timed()).map(|wait| wait.prompt).collect();
        self.0.retain(|clock| match clock.alarm {
            Alarm::Reminder { wait, .. } | Alarm::Deadline { wait, .. } | Alarm::Call(wait) => blocking.contains(&wait),
            Alarm::TimeOut(prompt) => timed.remove(&prompt),
            Alarm::LobbyWarning | Alarm::LobbyClosing => true,
        });

        let mut running: BTreeSet<WaitId> = self.waits().collect();
        for wait in waits.iter().filter(|wait| wait.blocks()).map(|wait| wait.id()) {
            if running.insert(wait) {
                let due_at = pace.remind_after.map(|span| now + span);
                self.0.push(Clock { alarm: Alarm::Reminder { wait, sent: 0 }, due_at });
                let deadline = Alarm::Deadline { wait, is_overdue: false };
                self.0.extend(pace.deadline.map(|span| Clock::new(deadline, now + span)));
            }
        }
        // Only the prompts that had no clock are left in the set.
        self.0.extend(timed.into_iter().map(|prompt| Clock::new(Alarm::TimeOut(prompt), now + pace.interval())));
    }

    /// When the next clock runs out.
    pub fn due_at(&self) -> Option<i64> {
        self.0.iter().filter_map(|clock| clock.due_at).min()
    }

    pub fn due(&self, now: i64) -> impl Iterator<Item = Alarm> {
        self.0.iter().filter(move |clock| clock.is_due(now)).map(|clock| clock.alarm)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Clock> {
        self.0.iter_mut()
    }

    /// The waits that hold the table up, the oldest first.
    pub fn waits(&self) -> impl Iterator<Item = WaitId> {
        self.0.iter().filter_map(|clock| match clock.alarm {
            Alarm::Reminder { wait, .. } => Some(wait),
            _ => None,
        })
    }

    pub fn reminders_of(&mut self, seat: Seat) -> impl Iterator<Item = &mut Clock> {
        self.iter_mut().filter(move |clock| matches!(clock.alarm, Alarm::Reminder { wait, .. } if wait.seat == seat))
    }

    /// Has the wait's player called at this time, and at no other.
    pub fn call_at(&mut self, wait: WaitId, time: i64) {
        self.0.retain(|clock| clock.alarm != Alarm::Call(wait));
        self.0.push(Clock::new(Alarm::Call(wait), time));
    }

    /// Takes out the calls that are due, and those of the seats that are `reminded` instead.
    pub fn take_calls(&mut self, now: i64, reminded: &[Seat]) -> Vec<WaitId> {
        self.0.retain(|clock| !matches!(clock.alarm, Alarm::Call(wait) if reminded.contains(&wait.seat)));
        let due = self.0.extract_if(.., |clock| clock.alarm.is_call() && clock.is_due(now));
        due.filter_map(|clock| if let Alarm::Call(wait) = clock.alarm { Some(wait) } else { None }).collect()
    }

    /// When each timed prompt runs out.
    pub fn time_outs(&self) -> impl Iterator<Item = (PromptId, i64)> {
        self.0.iter().filter_map(|clock| match clock.alarm {
            Alarm::TimeOut(prompt) => Some((prompt, clock.due_at?)),
            _ => None,
        })
    }

    /// Drops a seat's reminders and deadlines, so that [`Self::follow`] starts them afresh.
    pub fn restart_for(&mut self, seat: Seat) {
        self.0.retain(|clock| match clock.alarm {
            Alarm::Reminder { wait, .. } | Alarm::Deadline { wait, .. } | Alarm::Call(wait) => wait.seat != seat,
            _ => true,
        });
    }

    pub fn lobby(&self) -> Option<Clock> {
        self.0.iter().copied().find(|clock| clock.alarm.is_for_lobby())
    }

    pub fn set_lobby(&mut self, clock: Option<Clock>) {
        self.0.retain(|clock| !clock.alarm.is_for_lobby());
        self.0.extend(clock);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::referee::Urgency;

    const PACE: Pace = Pace { remind_after: Some(10), deadline: Some(30) };

    fn timed(seat: u16) -> Wait {
        Wait { urgency: Urgency::Timed, ..Wait::blocking(Seat(seat), PromptId(1)) }
    }

    #[test]
    fn an_optional_wait_has_no_clock_and_a_blocking_one_is_known_even_without_reminders() {
        let mut clocks = Clocks::default();
        let waits = [Wait::optional_story(Seat(0), PromptId(1)), Wait::blocking(Seat(1), PromptId(1))];
        clocks.follow(&waits, Pace { remind_after: None, deadline: None }, 100);
        assert_eq!(clocks.waits().collect::<Vec<_>>(), [waits[1].id()]);
        assert_eq!(clocks.due_at(), None);
    }

    #[test]
    fn a_prompt_runs_out_once_for_all_its_waits_whoever_comes_or_goes() {
        let mut clocks = Clocks::default();
        clocks.follow(&[timed(0), timed(1)], PACE, 100);
        clocks.restart_for(Seat(1));
        clocks.follow(&[timed(1), timed(2)], PACE, 105);
        assert_eq!(clocks.due(110).collect::<Vec<_>>(), [Alarm::TimeOut(PromptId(1))]);
        assert_eq!(clocks.due(115).filter(|alarm| alarm.is_reminder()).count(), 2);
        assert_eq!(clocks.due(135).count(), 5);

        clocks.follow(&[], PACE, 106);
        assert_eq!(clocks, Clocks::default());
    }
}
