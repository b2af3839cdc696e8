//! When each wait is next due for a reminder or a deadline.

use serde::{Deserialize, Serialize};

use crate::{
    ids::{PromptId, Seat},
    referee::{Pace, Wait},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub seat: Seat,
    pub prompt: PromptId,
    pub reminders: u8,
    pub remind_at: Option<i64>,
    pub deadline_at: Option<i64>,
    /// The deadline passed on a move that only a person can make, and the host knows.
    pub overdue: bool,
}

impl Clock {
    pub fn wait(&self) -> Wait {
        Wait { seat: self.seat, prompt: self.prompt }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks(pub Vec<Clock>);

impl Clocks {
    /// Drops the clocks of waits that are over, and starts one for each new wait.
    pub fn follow(&mut self, waits: &[Wait], pace: Pace, now: i64) {
        self.0.retain(|clock| waits.contains(&clock.wait()));
        for &Wait { seat, prompt } in waits {
            if self.0.iter().all(|clock| clock.wait() != Wait { seat, prompt }) {
                let [remind_at, deadline_at] = [pace.remind_after, pace.deadline].map(|span| Some(now + span?));
                self.0.push(Clock { seat, prompt, reminders: 0, remind_at, deadline_at, overdue: false });
            }
        }
    }

    pub fn due_at(&self) -> Option<i64> {
        self.0.iter().flat_map(|clock| [clock.remind_at, clock.deadline_at]).flatten().min()
    }

    pub fn of(&mut self, seat: Seat) -> impl Iterator<Item = &mut Clock> {
        self.0.iter_mut().filter(move |clock| clock.seat == seat)
    }
}

/// When each of a game's [timed prompts](crate::referee::Rules::timed_prompts) runs out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timers(pub Vec<(PromptId, i64)>);

impl Timers {
    /// Drops the timers of prompts that are over, and gives each new one until `due_at`.
    pub fn follow(&mut self, prompts: &[PromptId], due_at: i64) {
        let running = |prompt| self.0.iter().copied().find(|timer| timer.0 == prompt);
        self.0 = prompts.iter().map(|&prompt| running(prompt).unwrap_or((prompt, due_at))).collect();
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
