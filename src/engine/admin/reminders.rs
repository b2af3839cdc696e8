//! What happens when a wait goes on: time-outs, deadlines and reminders.

use std::collections::HashMap;

use futures_util::{StreamExt, stream};
use itertools::Itertools;
use tracing::Instrument;

use super::{absence::report_departed, apply::pause, lobby::warn_or_close_lobby};
use crate::{
    engine::{
        Engine, Error, Hours,
        play::{Mover, Rejected, Remark, Step},
        table::{Alarm, Clock, Table},
    },
    ids::{Seat, TableId, UserId},
    posts::{Post, Reply, Spans, say},
    referee::{SeatChange, TableEvent, WaitId},
    store::{
        Db, headings,
        log::Previous,
        people::{self, Preferences},
        tables,
    },
};

const MAX_REMINDERS: u8 = 3;
const IDLE_DEADLINES: u8 = 3;
/// How long a table that cannot be read, or cannot post, is left alone.
const RETRY_AFTER: i64 = 60 * 60;
const TABLES_AT_ONCE: i64 = 100;
const LOOKUPS_AT_ONCE: usize = 8;

/// The settings of each awaited seat's player.
type Awaited = HashMap<Seat, Preferences>;

impl Engine {
    /// Acts on the clocks that have run out. It reads only those tables, however many are stored.
    pub async fn tick(&self, now: i64) -> Result<(), Error> {
        let due = tables::due(&mut *self.store.read().await?, now, TABLES_AT_ONCE).await?;
        let ids: Vec<TableId> = due.iter().map(|head| head.id).collect();
        let lookups = stream::iter(ids.clone()).map(|id| self.departed(id)).buffered(LOOKUPS_AT_ONCE);
        let departed: Vec<Vec<UserId>> = lookups.collect().await;
        for (id, departed) in ids.into_iter().zip(departed) {
            self.attend_or_postpone(id, now, &departed).instrument(tracing::error_span!("clock", table = id.0)).await?;
        }
        Ok(())
    }

    /// Only a failure of the database is passed on. Any other leaves this table alone for a while.
    async fn attend_or_postpone(&self, id: TableId, now: i64, departed: &[UserId]) -> Result<(), Error> {
        match self.attend(id, now, departed).await {
            Ok(()) => self.outbox.wake(),
            Err(error @ Error::Store(_)) => return Err(error),
            Err(error) => {
                error.log();
                let mut tx = self.store.write().await?;
                tables::postpone(&mut tx, id, Some(now + RETRY_AFTER)).await?;
                if matches!(error, Error::Fault(_)) {
                    headings::clear_title(&mut tx, id).await?;
                }
                tx.commit().await?;
            }
        }
        Ok(())
    }

    async fn attend(&self, id: TableId, now: i64, departed: &[UserId]) -> Result<(), Error> {
        let mut tx = self.store.write().await?;
        let mut table = self.games.load(&mut tx, id).await?;
        run_clocks(self, &mut tx, &mut table, now, departed).await?;
        Ok(tx.commit().await?)
    }
}

async fn run_clocks(
    engine: &Engine,
    db: &mut Db,
    table: &mut Table,
    now: i64,
    departed: &[UserId],
) -> Result<(), Error> {
    if table.stalled || table.is_stranded {
        // Nobody can see what is awaited, so nobody is late.
        return Err(Error::Ignored);
    }
    warn_or_close_lobby(engine, db, table, now).await?;
    time_out(engine, db, table, now).await?;
    enforce_deadlines(engine, db, table, now).await?;
    send_reminders(engine, db, table, now, departed).await?;
    Ok(tables::postpone(db, table.id, table.state.common.clocks.due_at()).await?)
}

async fn time_out(engine: &Engine, db: &mut Db, table: &mut Table, now: i64) -> Result<(), Error> {
    for (prompt, _) in table.state.common.clocks.time_outs().filter(|&(_, due_at)| due_at <= now).sorted() {
        let time_out = |step: &mut Step| {
            step.previous = Previous::Clear;
            step.state.game.time_out(prompt, &mut step.turn);
            Ok(())
        };
        engine.advance(db, table, Mover::Nobody { now }, &time_out).await?;
    }
    Ok(())
}

async fn enforce_deadlines(engine: &Engine, db: &mut Db, table: &mut Table, now: i64) -> Result<(), Error> {
    let late = table.state.common.clocks.due(now).filter_map(|alarm| match alarm {
        Alarm::Deadline { wait, .. } => Some(wait),
        _ => None,
    });
    let late: Vec<WaitId> = late.collect();
    if late.is_empty() {
        return Ok(());
    }
    let mover = Mover::Nobody { now };
    engine.advance(db, table, mover, &pass_deadline).await?;
    for wait in late {
        let still_waits = table.state.common.clocks.waits().contains(&wait);
        if still_waits && let Some(default_move) = table.state.game.default_move(wait) {
            let play = |step: &mut Step| {
                step.turn.actor.seat = Some(wait.seat);
                step.events.push(TableEvent::MovedFor { seat: wait.seat });
                step.play(&default_move)
            };
            engine.advance(db, table, mover, &play).await?;
        }
    }
    Ok(())
}

async fn send_reminders(
    engine: &Engine,
    db: &mut Db,
    table: &mut Table,
    now: i64,
    departed: &[UserId],
) -> Result<(), Error> {
    if !table.state.common.clocks.due(now).any(|alarm| alarm.is_reminder() || alarm.is_call()) {
        return Ok(());
    }
    let mut awaited = Awaited::new();
    for seat in table.state.awaited() {
        if let Some(user) = table.state.roster.user_in(seat) {
            awaited.insert(seat, people::preferences(db, user).await?);
        }
    }
    let remind = |step: &mut Step| {
        remind(step, &awaited, departed);
        Ok(())
    };
    engine.advance(db, table, Mover::Nobody { now }, &remind).await.map(drop)
}

fn pass_deadline(step: &mut Step) -> Result<(), Rejected> {
    let common = &mut step.state.common;
    let now = step.turn.now;
    let deadline = common.pace.deadline.unwrap_or(RETRY_AFTER);
    common.idle_deadlines = common.idle_deadlines.saturating_add(1);
    // Both tests are needed. The time alone would count the bot's own downtime, and the count alone would count
    // overlapping waits.
    if common.idle_deadlines >= IDLE_DEADLINES && now >= common.moved_at + deadline * i64::from(IDLE_DEADLINES) {
        return pause(step, None, TableEvent::Dozed);
    }
    let mut overdue = Vec::new();
    for clock in common.clocks.iter_mut().filter(|clock| clock.is_due(now)) {
        let Alarm::Deadline { wait, is_overdue } = &mut clock.alarm else { continue };
        clock.due_at = Some(now + deadline);
        if step.state.game.default_move(*wait).is_none() && !*is_overdue {
            *is_overdue = true;
            if !overdue.contains(&wait.seat) {
                overdue.push(wait.seat);
            }
        }
    }
    if !overdue.is_empty() {
        step.remarks.push(Remark::Overdue(overdue));
    }
    Ok(())
}

fn remind(step: &mut Step, awaited: &Awaited, departed: &[UserId]) {
    let now = step.turn.now;
    let interval = step.state.common.pace.interval();
    let mut reminded = Vec::new();
    let mut silent = Vec::new();
    let mut seats = step.state.awaited();
    seats.retain(|&seat| step.state.common.clocks.reminders_of(seat).any(|clock| clock.is_due(now)));
    for seat in report_departed(step, seats, departed) {
        let clocks = &mut step.state.common.clocks;
        let sent = clocks.due(now).filter_map(|alarm| match alarm {
            Alarm::Reminder { wait, sent } if wait.seat == seat => Some(sent),
            _ => None,
        });
        let Some(sent) = sent.max() else { continue };
        let preferences = if sent < MAX_REMINDERS { awaited.get(&seat) } else { None };
        let (sent, next) = match preferences {
            None => {
                silent.push(seat);
                (sent, None)
            }
            Some(&Preferences { away_until: Some(back), .. }) if back > now => {
                (sent, Some(back.min(now + interval.max(RETRY_AFTER))))
            }
            Some(preferences) if preferences.reminders && preferences.wakes_at(now).is_some() => {
                (sent, preferences.wakes_at(now))
            }
            Some(preferences) => {
                // A reminder that the player has turned off still counts, so that the host hears in the end.
                if preferences.reminders {
                    reminded.push(seat);
                }
                // Counting from now, not from when it was due, keeps downtime from leaving a backlog.
                (sent + 1, Some(now + (interval << (sent + 1))))
            }
        };
        // One reminder covers all of a seat's waits.
        for clock in clocks.reminders_of(seat) {
            if let Alarm::Reminder { wait, .. } = clock.alarm {
                *clock = Clock { alarm: Alarm::Reminder { wait, sent }, due_at: next };
            }
        }
        step.state.common.note_call(seat, sent, now);
    }
    for seat in &reminded {
        step.notice(SeatChange::Reminded(*seat));
    }
    reminded.extend(woken(step, awaited, &reminded));
    if !reminded.is_empty() {
        step.remarks.push(Remark::Remind(reminded));
    }
    if !silent.is_empty() {
        step.remarks.push(Remark::GaveUp(silent));
    }
}

/// Returns the seats whose ping was held for quiet hours that are now over. That ping counts as no reminder.
fn woken(step: &mut Step, awaited: &Awaited, reminded: &[Seat]) -> Vec<Seat> {
    let (common, now) = (&mut step.state.common, step.turn.now);
    let mut woken = Vec::new();
    for wait in common.clocks.take_calls(now, reminded) {
        match awaited.get(&wait.seat).map(|preferences| preferences.wakes_at(now)) {
            // They have changed their hours, or the bot was down until the next night.
            Some(Some(time)) => common.clocks.call_at(wait, time),
            Some(None) if !common.deserted.contains(&wait.seat) && !woken.contains(&wait.seat) => woken.push(wait.seat),
            _ => {}
        }
    }
    woken
}

pub fn snooze(step: &mut Step) -> Result<(), Rejected> {
    let seat = step.turn.actor.seat.filter(|seat| step.state.awaited().contains(seat));
    let seat = seat.ok_or_else(|| Error::refuse(say!("refused-not-awaited")))?;
    let interval = step.state.common.pace.interval();
    let clocks = &mut step.state.common.clocks;
    let until = clocks.reminders_of(seat).filter_map(|clock| clock.due_at).max().unwrap_or(step.turn.now) + interval;
    clocks.reminders_of(seat).for_each(|clock| clock.due_at = clock.due_at.and(Some(until)));
    step.reply = Some(Reply::Private(Post::text(say!("done-snoozed", when = Spans::countdown(until)))));
    Ok(())
}
