//! What happens when a wait goes on: reminders, and deadlines.

use std::collections::HashMap;

use super::{
    Engine, Found, Game, Slot, Trouble,
    step::{Mover, Remark, Step, Stop},
    table::Table,
    with_game,
};
use crate::{
    present::{Post, Reply, span},
    rules::{Aside, HouseEvent, Pace, Seat, Wait},
    store::{
        Db, outbox,
        people::{self, Preferences},
        tables::{self, TableHead},
    },
};

const MOST_REMINDERS: u8 = 3;
const IDLE_DEADLINES: u8 = 3;
/// How long a table that cannot be read, or cannot post, is left alone.
const RESPITE: i64 = 60 * 60;
const TABLES_AT_ONCE: i64 = 100;
const DRAFT_LIFE: i64 = 24 * 60 * 60;

/// The settings of those who are awaited.
type Awaited = HashMap<Seat, Preferences>;

impl Engine {
    /// Acts on the clocks that have run out. It reads only those tables, however many are stored.
    pub async fn tick(&self, now: i64) -> Result<(), Trouble> {
        let due = tables::due(&mut *self.store.read().await?, now, TABLES_AT_ONCE).await?;
        for head in due {
            match self.attend(&head, now).await {
                Ok(()) => self.mail_is_waiting.notify_one(),
                Err(trouble @ Trouble::Store(_)) => return Err(trouble),
                Err(trouble) => {
                    trouble.log();
                    let mut tx = self.store.write().await?;
                    tables::postpone(&mut tx, head.id, Some(now + RESPITE)).await?;
                    tx.commit().await?;
                }
            }
        }
        Ok(())
    }

    pub async fn expire_drafts(&self, now: i64) -> Result<(), Trouble> {
        let mut tx = self.store.write().await?;
        people::delete_drafts_before(&mut tx, now - DRAFT_LIFE).await?;
        Ok(tx.commit().await?)
    }

    /// Sends a channel's waiting posts again. Nobody is late for a prompt that they could not see.
    pub(super) async fn unstall(&self, channel: i64, now: i64) -> Result<(), Trouble> {
        let mut tx = self.store.write().await?;
        outbox::unstall(&mut tx, channel).await?;
        for slot in [Slot::Game, Slot::Campaign] {
            let Some(head) = tables::running(&mut tx, channel, slot.stored()).await? else { continue };
            let found = Found::try_from(&head)?;
            with_game!(found.kind, G => {
                if let Ok(mut table) = Table::<G>::load(&mut tx, found.id).await.inspect_err(Trouble::log) {
                    let restart = |step: &mut Step<G>| {
                        step.restart_clocks();
                        Ok(())
                    };
                    self.advance(&mut tx, &mut table, Mover::Nobody { now }, &restart).await?;
                }
            });
        }
        tx.commit().await?;
        self.mail_is_waiting.notify_one();
        Ok(())
    }

    async fn attend(&self, head: &TableHead, now: i64) -> Result<(), Trouble> {
        let found = Found::try_from(head)?;
        let mut tx = self.store.write().await?;
        with_game!(found.kind, G => {
            let mut table = Table::<G>::load(&mut tx, found.id).await?;
            if table.stalled {
                // Nobody can see what is awaited, so nobody is late.
                return Err(Trouble::Ignored);
            }
            self.enforce_deadlines(&mut tx, &mut table, now).await?;
            self.remind(&mut tx, &mut table, now).await?;
            tables::postpone(&mut tx, found.id.0, table.state.house.clocks.due_at()).await?;
        });
        Ok(tx.commit().await?)
    }

    async fn enforce_deadlines<G: Game>(&self, db: &mut Db, table: &mut Table<G>, now: i64) -> Result<(), Trouble> {
        let clocks = table.state.house.clocks.0.iter();
        let late: Vec<Wait> =
            clocks.filter(|clock| has_come(clock.deadline_at, now)).map(|clock| clock.wait()).collect();
        if late.is_empty() {
            return Ok(());
        }
        let mover = Mover::Nobody { now };
        self.advance(db, table, mover, &|step| step.pass_deadline(&late)).await?;
        for wait in late {
            let still_waits = table.state.house.clocks.0.iter().any(|clock| clock.wait() == wait);
            if let Some(mildest) = table.state.game.mildest(wait).filter(|_| still_waits) {
                let play = |step: &mut Step<G>| {
                    step.turn.actor.seat = Some(wait.seat);
                    step.events.push(HouseEvent::MovedFor { seat: wait.seat });
                    step.play(mildest.clone())
                };
                self.advance(db, table, mover, &play).await?;
            }
        }
        Ok(())
    }

    async fn remind<G: Game>(&self, db: &mut Db, table: &mut Table<G>, now: i64) -> Result<(), Trouble> {
        if !table.state.house.clocks.0.iter().any(|clock| has_come(clock.remind_at, now)) {
            return Ok(());
        }
        let mut awaited = Awaited::new();
        for seat in table.state.awaited() {
            if let Some(user) = table.state.roster.user_in(seat) {
                awaited.insert(seat, people::preferences(db, user.0).await?);
            }
        }
        let remind = |step: &mut Step<G>| {
            step.remind(&awaited);
            Ok(())
        };
        self.advance(db, table, Mover::Nobody { now }, &remind).await.map(drop)
    }
}

fn has_come(time: Option<i64>, now: i64) -> bool {
    time.is_some_and(|time| time <= now)
}

impl<G: Game> Step<'_, G> {
    fn pass_deadline(&mut self, late: &[Wait]) -> Result<(), Stop<G>> {
        let (house, now) = (&mut self.state.house, self.turn.now);
        let deadline = house.pace.deadline.unwrap_or(RESPITE);
        house.idle_deadlines = house.idle_deadlines.saturating_add(1);
        // Both tests: the time alone would count the bot's own downtime, and the count alone overlapping waits.
        if house.idle_deadlines >= IDLE_DEADLINES && now >= house.moved_at + deadline * i64::from(IDLE_DEADLINES) {
            return self.pause(None, HouseEvent::Dozed);
        }
        let mut overdue = Vec::new();
        for clock in house.clocks.0.iter_mut().filter(|clock| late.contains(&clock.wait())) {
            clock.deadline_at = Some(now + deadline);
            if self.state.game.mildest(clock.wait()).is_none() && !std::mem::replace(&mut clock.overdue, true) {
                overdue.extend((!overdue.contains(&clock.seat)).then_some(clock.seat));
            }
        }
        self.remarks.extend((!overdue.is_empty()).then_some(Remark::Overdue(overdue)));
        Ok(())
    }

    fn remind(&mut self, awaited: &Awaited) {
        let now = self.turn.now;
        let interval = self.reminder_interval();
        let (mut reminded, mut silent) = (Vec::new(), Vec::new());
        for seat in self.state.awaited() {
            let clocks = &mut self.state.house.clocks;
            let due = clocks.of(seat).filter(|clock| has_come(clock.remind_at, now));
            let Some(sent) = due.map(|clock| clock.reminders).max() else { continue };
            let (sent, next) = match awaited.get(&seat).filter(|_| sent < MOST_REMINDERS) {
                None => {
                    silent.push(seat);
                    (sent, None)
                }
                Some(&Preferences { away_until: Some(back), .. }) if back > now => {
                    (sent, Some(back.min(now + interval.max(RESPITE))))
                }
                Some(wishes) => {
                    // One that is not wanted still counts, so that the host hears in the end.
                    reminded.extend(wishes.reminders.then_some(seat));
                    // Counting from now, not from when it was due, keeps downtime from leaving a backlog.
                    (sent + 1, Some(now + (interval << (sent + 1))))
                }
            };
            // One reminder covers all of a seat's waits.
            clocks.of(seat).for_each(|clock| (clock.reminders, clock.remind_at) = (sent, next));
        }
        for seat in &reminded {
            self.notice(Aside::Reminded(*seat));
        }
        self.remarks.extend((!reminded.is_empty()).then_some(Remark::Remind(reminded)));
        self.remarks.extend((!silent.is_empty()).then_some(Remark::GaveUp(silent)));
    }

    /// Every wait starts afresh, so that no deadline catches anyone out.
    pub(super) fn restart_clocks(&mut self) {
        self.state.house.clocks.0.clear();
    }

    pub(super) fn snooze(&mut self) -> Result<(), Stop<G>> {
        let seat = self.turn.actor.seat.filter(|seat| self.state.awaited().contains(seat));
        let seat = seat.ok_or_else(|| Trouble::refuse("This table is not waiting for you."))?;
        let interval = self.reminder_interval();
        let clocks = &mut self.state.house.clocks;
        let until = clocks.of(seat).filter_map(|clock| clock.remind_at).max().unwrap_or(self.turn.now) + interval;
        clocks.of(seat).for_each(|clock| clock.remind_at = clock.remind_at.and(Some(until)));
        let words = format!(
            "Snoozed: nothing more about this until {}. `/settings` marks you away for longer.",
            span::relative(until)
        );
        self.reply = Some(Reply::Private(Post::text(words)));
        Ok(())
    }

    fn reminder_interval(&self) -> i64 {
        self.state.house.pace.remind_after.or(Pace::default().remind_after).unwrap_or(RESPITE)
    }
}
