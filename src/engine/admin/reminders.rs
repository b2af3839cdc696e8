//! What happens when a wait goes on: timers, deadlines and reminders.

use std::collections::HashMap;

use async_trait::async_trait;
use futures_util::{StreamExt, stream};
use tracing::Instrument;

use crate::{
    engine::{
        Engine, Error, Game, Hours, Slot,
        play::{Mover, Rejected, Remark, Step},
        table::Table,
    },
    ids::{ChannelId, Seat, TableId, UserId},
    posts::{Post, Reply, span},
    referee::{SeatNews, TableEvent, Wait},
    store::{Db, headings, log::Previous, outbox, people, people::Preferences, tables},
};

const MAX_REMINDERS: u8 = 3;
const IDLE_DEADLINES: u8 = 3;
/// How long a table that cannot be read, or cannot post, is left alone.
const RETRY_AFTER: i64 = 60 * 60;
const TABLES_AT_ONCE: i64 = 100;
const LOOKUPS_AT_ONCE: usize = 8;

/// The settings of those who are awaited.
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

    /// Sends a channel's waiting posts again. Nobody is late for a prompt that they could not see.
    pub(in crate::engine) async fn unstall(&self, channel: ChannelId, now: i64) -> Result<(), Error> {
        let mut tx = self.store.write().await?;
        outbox::unstall(&mut tx, channel.into()).await?;
        for slot in Slot::OF_A_CHANNEL {
            if let Some(head) = tables::running(&mut tx, channel.into(), slot.stored()).await?
                && let Ok(mut table) = self.games.load(&mut tx, head.id).await.inspect_err(Error::log)
            {
                table.restart_clocks(self, &mut tx, now).await?;
            }
        }
        tx.commit().await?;
        self.outbox.wake();
        Ok(())
    }

    async fn attend(&self, id: TableId, now: i64, departed: &[UserId]) -> Result<(), Error> {
        let mut tx = self.store.write().await?;
        self.games.load(&mut tx, id).await?.run_clocks(self, &mut tx, now, departed).await?;
        Ok(tx.commit().await?)
    }
}

#[async_trait]
pub trait KeepTime {
    async fn run_clocks(&mut self, engine: &Engine, db: &mut Db, now: i64, departed: &[UserId]) -> Result<(), Error>;

    async fn restart_clocks(&mut self, engine: &Engine, db: &mut Db, now: i64) -> Result<(), Error>;
}

#[async_trait]
impl<G: Game> KeepTime for Table<G> {
    async fn run_clocks(&mut self, engine: &Engine, db: &mut Db, now: i64, departed: &[UserId]) -> Result<(), Error> {
        if self.stalled || self.is_stranded {
            // Nobody can see what is awaited, so nobody is late.
            return Err(Error::Ignored);
        }
        self.mind_lobby(engine, db, now).await?;
        self.time_out(engine, db, now).await?;
        self.enforce_deadlines(engine, db, now).await?;
        self.remind(engine, db, now, departed).await?;
        Ok(tables::postpone(db, self.id, self.state.common.due_at()).await?)
    }

    async fn restart_clocks(&mut self, engine: &Engine, db: &mut Db, now: i64) -> Result<(), Error> {
        let restart = |step: &mut Step<G>| {
            step.restart_clocks();
            Ok(())
        };
        engine.advance(db, self, Mover::Nobody { now }, &restart).await.map(drop)
    }
}

impl<G: Game> Table<G> {
    async fn time_out(&mut self, engine: &Engine, db: &mut Db, now: i64) -> Result<(), Error> {
        for (prompt, _) in self.state.common.timers.0.clone().into_iter().filter(|&(_, due_at)| due_at <= now) {
            let time_out = |step: &mut Step<G>| {
                step.previous = Previous::Clear;
                step.state.game.time_out(prompt, &mut step.turn);
                Ok(())
            };
            engine.advance(db, self, Mover::Nobody { now }, &time_out).await?;
        }
        Ok(())
    }

    async fn enforce_deadlines(&mut self, engine: &Engine, db: &mut Db, now: i64) -> Result<(), Error> {
        let clocks = self.state.common.clocks.0.iter();
        let late: Vec<Wait> =
            clocks.filter(|clock| has_come(clock.deadline_at, now)).map(|clock| clock.wait()).collect();
        if late.is_empty() {
            return Ok(());
        }
        let mover = Mover::Nobody { now };
        engine.advance(db, self, mover, &|step| step.pass_deadline(&late)).await?;
        for wait in late {
            let still_waits = self.state.common.clocks.0.iter().any(|clock| clock.wait() == wait);
            if let Some(default_move) = self.state.game.default_move(wait).filter(|_| still_waits) {
                let play = |step: &mut Step<G>| {
                    step.turn.actor.seat = Some(wait.seat);
                    step.events.push(TableEvent::MovedFor { seat: wait.seat });
                    step.play(default_move.clone())
                };
                engine.advance(db, self, mover, &play).await?;
            }
        }
        Ok(())
    }

    async fn remind(&mut self, engine: &Engine, db: &mut Db, now: i64, departed: &[UserId]) -> Result<(), Error> {
        if !self.state.common.clocks.0.iter().any(|clock| has_come(clock.remind_at, now)) {
            return Ok(());
        }
        let mut awaited = Awaited::new();
        for seat in self.state.awaited() {
            if let Some(user) = self.state.roster.user_in(seat) {
                awaited.insert(seat, people::preferences(db, user).await?);
            }
        }
        let remind = |step: &mut Step<G>| {
            step.remind(&awaited, departed);
            Ok(())
        };
        engine.advance(db, self, Mover::Nobody { now }, &remind).await.map(drop)
    }
}

fn has_come(time: Option<i64>, now: i64) -> bool {
    time.is_some_and(|time| time <= now)
}

impl<G: Game> Step<'_, G> {
    fn pass_deadline(&mut self, late: &[Wait]) -> Result<(), Rejected<G>> {
        let (common, now) = (&mut self.state.common, self.turn.now);
        let deadline = common.pace.deadline.unwrap_or(RETRY_AFTER);
        common.idle_deadlines = common.idle_deadlines.saturating_add(1);
        // Both tests: the time alone would count the bot's own downtime, and the count alone overlapping waits.
        if common.idle_deadlines >= IDLE_DEADLINES && now >= common.moved_at + deadline * i64::from(IDLE_DEADLINES) {
            return self.pause(None, TableEvent::Dozed);
        }
        let mut overdue = Vec::new();
        for clock in common.clocks.0.iter_mut().filter(|clock| late.contains(&clock.wait())) {
            clock.deadline_at = Some(now + deadline);
            if self.state.game.default_move(clock.wait()).is_none() && !clock.overdue {
                clock.overdue = true;
                if !overdue.contains(&clock.seat) {
                    overdue.push(clock.seat);
                }
            }
        }
        if !overdue.is_empty() {
            self.remarks.push(Remark::Overdue(overdue));
        }
        Ok(())
    }

    fn remind(&mut self, awaited: &Awaited, departed: &[UserId]) {
        let now = self.turn.now;
        let interval = self.state.common.interval();
        let (mut reminded, mut silent) = (Vec::new(), Vec::new());
        let mut seats = self.state.awaited();
        seats.retain(|&seat| self.state.common.clocks.of(seat).any(|clock| has_come(clock.remind_at, now)));
        for seat in self.report_departed(seats, departed) {
            let clocks = &mut self.state.common.clocks;
            let due = clocks.of(seat).filter(|clock| has_come(clock.remind_at, now));
            let Some(sent) = due.map(|clock| clock.reminders).max() else { continue };
            let (sent, next) = match awaited.get(&seat).filter(|_| sent < MAX_REMINDERS) {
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
                    // One that is not wanted still counts, so that the host hears in the end.
                    if preferences.reminders {
                        reminded.push(seat);
                    }
                    // Counting from now, not from when it was due, keeps downtime from leaving a backlog.
                    (sent + 1, Some(now + (interval << (sent + 1))))
                }
            };
            // One reminder covers all of a seat's waits.
            clocks.of(seat).for_each(|clock| (clock.reminders, clock.remind_at) = (sent, next));
        }
        for seat in &reminded {
            self.notice(SeatNews::Reminded(*seat));
        }
        if !reminded.is_empty() {
            self.remarks.push(Remark::Remind(reminded));
        }
        if !silent.is_empty() {
            self.remarks.push(Remark::GaveUp(silent));
        }
    }

    /// Every wait starts afresh, so that no deadline catches anyone out.
    pub(in crate::engine) fn restart_clocks(&mut self) {
        self.state.common.clocks.0.clear();
        self.state.common.timers.0.clear();
        self.state.common.lobby_clock = None;
    }

    pub(in crate::engine) fn snooze(&mut self) -> Result<(), Rejected<G>> {
        let seat = self.turn.actor.seat.filter(|seat| self.state.awaited().contains(seat));
        let seat = seat.ok_or_else(|| Error::refuse("This table is not waiting for you."))?;
        let interval = self.state.common.interval();
        let clocks = &mut self.state.common.clocks;
        let until = clocks.of(seat).filter_map(|clock| clock.remind_at).max().unwrap_or(self.turn.now) + interval;
        clocks.of(seat).for_each(|clock| clock.remind_at = clock.remind_at.and(Some(until)));
        let words = format!(
            "Snoozed: nothing more about this until {}. `/settings` marks you away for longer.",
            span::relative(until)
        );
        self.reply = Some(Reply::Private(Post::text(words)));
        Ok(())
    }
}
