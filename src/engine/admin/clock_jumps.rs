//! What is mended when the clock jumps, so that a wrong one costs nobody anything.

use crate::{
    engine::{
        Engine, Error,
        clock::LEAP,
        table::{Alarm, Clock, CommonState},
    },
    ids::TableId,
    referee::Pace,
    store::bot::{self, Readings},
};

/// How often, in seconds, the clock's reading is stored.
const NOTE_EVERY: i64 = 5 * 60;
/// A step of fewer seconds than this needs no mending.
const SLACK: i64 = 2 * NOTE_EVERY;
const TABLES_AT_ONCE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Jump {
    Back,
    /// The clock went forward, as it does while the bot is down.
    Gap,
    /// The clock went so far forward that it may well be wrong now, or have been wrong before.
    Leap,
}

impl Jump {
    fn since(Readings { seen_at, furthest_at }: Readings, now: i64) -> Option<Self> {
        let step = now - seen_at;
        let has_caught_up = seen_at + SLACK < furthest_at && furthest_at <= now + SLACK;
        if step.abs() < SLACK {
            None
        } else if step < 0 {
            Some(Self::Back)
        } else if step >= LEAP || has_caught_up {
            Some(Self::Leap)
        } else {
            Some(Self::Gap)
        }
    }
}

impl Engine {
    /// Compares the clock with its last reading. This must succeed before anything is done because it is due.
    pub async fn follow_clock(&self, now: i64) -> Result<(), Error> {
        let last = bot::readings(&mut *self.store.read().await?).await?;
        let step = now - last.seen_at;
        if step.abs() < NOTE_EVERY {
            return Ok(());
        }
        let jump = Jump::since(last, now);
        match jump {
            Some(Jump::Back) => {
                tracing::warn!(seconds = -step, "the clock has gone back");
                self.reset_clocks(|common| bring_forward(common, now)).await?;
            }
            Some(Jump::Leap) => self.reset_clocks(|common| give_full_time(common, now)).await?,
            Some(Jump::Gap) | None => {}
        }
        // The reading is stored last, so that a crash leaves no table out.
        match jump {
            Some(Jump::Back) => bot::redate(&self.store, now).await?,
            Some(Jump::Gap | Jump::Leap) => bot::delay_expiry(&self.store, step, now).await?,
            None => {}
        }
        self.briefly(async |db| bot::note_reading(db, now).await).await
    }

    /// Changes the common state of every running table, a few at a time.
    async fn reset_clocks(&self, reset: impl Fn(&mut CommonState)) -> Result<(), Error> {
        let mut after = TableId::default();
        let mut write = self.store.long_write();
        loop {
            let db = write.step().await?;
            let tables = bot::common_states(db, after, TABLES_AT_ONCE).await?;
            for (id, stored) in &tables {
                // A table that cannot be read has no clocks that run.
                let Ok(mut common) = serde_json::from_str::<CommonState>(stored) else { continue };
                let before = serde_json::to_string(&common)?;
                reset(&mut common);
                let changed = serde_json::to_string(&common)?;
                if changed != before {
                    bot::reset_clocks(db, *id, changed, common.clocks.due_at()).await?;
                }
            }
            let Some((last, _)) = tables.last() else { return Ok(write.commit().await?) };
            after = *last;
        }
    }
}

/// Makes everything come due within its own span from now.
fn bring_forward(common: &mut CommonState, now: i64) {
    for clock in common.clocks.iter_mut() {
        if let Some((due_at, span)) = clock.due_at.zip(span_of(clock.alarm, common.pace)) {
            clock.due_at = Some(due_at.min(now + span));
        }
    }
    restart_lobby(common, now);
    common.moved_at = common.moved_at.min(now);
    common.nudged_at = common.nudged_at.min(now);
}

/// Starts every countdown afresh. Reminders that are due still go out, as after any downtime.
fn give_full_time(common: &mut CommonState, now: i64) {
    for clock in common.clocks.iter_mut().filter(|clock| !clock.alarm.is_reminder() && !clock.alarm.is_call()) {
        if let Some((due_at, span)) = clock.due_at.zip(span_of(clock.alarm, common.pace)) {
            clock.due_at = Some(due_at.max(now + span));
        }
    }
    restart_lobby(common, now);
}

/// How long a fresh clock runs before this alarm.
fn span_of(alarm: Alarm, pace: Pace) -> Option<i64> {
    match alarm {
        Alarm::Deadline { .. } => pace.deadline,
        _ => Some(pace.interval()),
    }
}

/// A short lobby starts over, since its host may have been told a wrong time for its closing.
fn restart_lobby(common: &mut CommonState, now: i64) {
    if common.clocks.lobby().is_some() {
        common.clocks.set_lobby(Some(Clock::new(Alarm::LobbyWarning, now + common.pace.interval())));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::engine::clock::DAY;

    #[test]
    fn a_jump_is_told_from_the_passing_of_time() {
        let jump =
            |seen, furthest, now| Jump::since(Readings { seen_at: seen * DAY, furthest_at: furthest * DAY }, now);
        assert_eq!(jump(50, 50, 50 * DAY + NOTE_EVERY), None);
        assert_eq!(jump(50, 50, 49 * DAY), Some(Jump::Back));
        assert_eq!(jump(50, 50, 53 * DAY), Some(Jump::Gap));
        assert_eq!(jump(50, 50, 150 * DAY), Some(Jump::Leap));
        assert_eq!(jump(45, 50, 50 * DAY), Some(Jump::Leap), "a clock that was behind is right again");
        assert_eq!(jump(50, 150, 53 * DAY), Some(Jump::Gap), "a clock that was ahead is forgiven");
    }

    #[test]
    fn every_countdown_has_its_full_time_after_a_leap_and_no_more_after_the_way_back() {
        let wait = json!({ "seat": 0, "prompt": 1 });
        let alarms = [
            json!({ "reminder": { "wait": wait, "sent": 0 } }),
            json!({ "deadline": { "wait": wait, "is_overdue": false } }),
            json!({ "time_out": 1 }),
            json!("lobby_closing"),
        ];
        let clocks = alarms.map(|alarm| json!({ "alarm": alarm, "due_at": 5 }));
        let stored = json!({ "pace": { "remind_after": 10, "deadline": 30 }, "clocks": clocks });
        let mut common: CommonState = serde_json::from_value(stored).unwrap();
        let due = |common: &mut CommonState| common.clocks.iter_mut().filter_map(|it| it.due_at).collect::<Vec<_>>();
        give_full_time(&mut common, 1000);
        assert_eq!(due(&mut common), [5, 1030, 1010, 1010]);
        assert_eq!(common.clocks.lobby(), Some(Clock::new(Alarm::LobbyWarning, 1010)));

        common.clocks.iter_mut().next().unwrap().due_at = Some(1020);
        common.nudged_at = 1000;
        bring_forward(&mut common, 100);
        assert_eq!(due(&mut common), [110, 130, 110, 110]);
        assert_eq!(common.nudged_at, 100);
    }
}
