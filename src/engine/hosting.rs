//! What people can ask of any table, outside its game.

use super::{
    Call, Engine, Found, Game, Outcome, Person, Slot, Spot, Trouble,
    find::occupied,
    step::{Mover, Remark, Step, Stop},
    table::{Pause, Status, Table},
    with_game,
};
use crate::{
    present::{Post, Reply, UserId, house, span},
    rules::{HouseEvent, Seat, TextId, TextKind},
    store::{Db, log, tables, tables::Previous, texts},
};

const NUDGE_GAP: i64 = 60 * 60;
pub(super) const MOST_LINES: usize = 25;

#[derive(Clone, Debug)]
pub enum Order {
    End,
    Delete,
    Pause,
    Resume,
    XCard(Option<String>),
    Undo,
    Amend(String),
    /// An outer `None` leaves that setting as it is.
    Pace {
        remind_after: Option<Option<i64>>,
        deadline: Option<Option<i64>>,
    },
    Nudge,
    Snooze,
    Line(String),
    PostStatus,
    MoveHere,
    Leave,
    Offer {
        leaver: super::Leaver,
        newcomer: Person,
    },
    Accept,
    Decline,
    Host(UserId),
}

type Verdict<G> = Result<(), Stop<G>>;

impl Engine {
    pub async fn order(&self, call: &Call, found: Found, order: &Order) -> Result<Outcome, Trouble> {
        let mut tx = self.begin(call).await?;
        let outcome = with_game!(found.kind, G => {
            match Table::<G>::load(&mut tx, found.id).await {
                Ok(mut table) => {
                    table.check_may(call, order)?;
                    self.carry_out(&mut tx, &mut table, call, order).await?
                }
                Err(trouble) => clear_away(&mut tx, call, found, order, trouble).await?,
            }
        });
        let outcome = self.commit(tx, outcome).await?;
        if matches!(order, Order::Delete) {
            self.store.checkpoint().await;
        }
        Ok(outcome)
    }

    /// Refuses now what `order` would be refused for, so that nobody confirms in vain.
    pub async fn check_order(&self, call: &Call, found: Found, order: &Order) -> Result<(), Trouble> {
        let db = &mut *self.store.read().await?;
        with_game!(found.kind, G => match Table::<G>::load(db, found.id).await {
            Ok(table) => table.check_may(call, order),
            Err(trouble) => check_may_clear(db, call, found, order, trouble).await,
        })
    }

    async fn carry_out<G: Game>(
        &self,
        db: &mut Db,
        table: &mut Table<G>,
        call: &Call,
        order: &Order,
    ) -> Result<Outcome, Trouble> {
        let mover = match order {
            Order::Delete => {
                tables::delete(db, table.id.0).await?;
                return Ok(Reply::Private(Post::text("Deleted, with its stories and pictures.")).into());
            }
            Order::Undo => return self.undo(db, table, call).await,
            Order::Amend(words) => return self.amend(db, table, call, words).await,
            Order::MoveHere => {
                table.move_here(db, call).await?;
                Mover::Caller(call)
            }
            Order::XCard(_) => Mover::Nobody { now: call.now },
            _ => Mover::Caller(call),
        };
        let is_host = table.is_hosted_by(call);
        self.advance(db, table, mover, &|step| step.obey(order, call, is_host)).await
    }

    async fn undo<G: Game>(&self, db: &mut Db, table: &mut Table<G>, call: &Call) -> Result<Outcome, Trouble> {
        let (Some(last), Some(snapshot)) = (table.state.house.undoable, tables::previous(db, table.id.0).await?) else {
            return Err(Trouble::refuse(
                "There is nothing to undo. Only the table's latest move can be taken back, and only if it showed \
                 nobody a new card and changed no seat. `/table amend` corrects your last words.",
            ));
        };
        let is_author = last.seat.is_some() && last.seat == table.state.roster.seat_of(call.person.user);
        if !is_author && !table.is_hosted_by(call) {
            return Err(Trouble::refuse("Only the player who made the latest move, or the host, can undo it."));
        }
        let before: G = serde_json::from_str(&snapshot)?;
        log::mark_undone(db, table.id.0, last.number).await?;
        let undo = |step: &mut Step<G>| {
            (step.state.game, step.previous) = (before.clone(), Previous::Clear);
            step.tell_with_status(HouseEvent::Undone { seat: last.seat });
            step.remarks.extend(last.seat.map(Remark::HandTo));
            step.done("Taken back.");
            Ok(())
        };
        self.advance(db, table, Mover::Caller(call), &undo).await
    }

    async fn amend<G: Game>(
        &self,
        db: &mut Db,
        table: &mut Table<G>,
        call: &Call,
        words: &str,
    ) -> Result<Outcome, Trouble> {
        let in_campaign = G::KIND.slot() == Slot::Campaign;
        let kinds = [TextKind::Story, if in_campaign { TextKind::Note } else { TextKind::Trait }];
        let last = texts::latest_by(db, table.id.0, call.person.user.0, kinds.map(TextKind::name)).await?;
        let last = last.ok_or_else(|| Trouble::refuse("You have written no story, trait or answer at this table."))?;
        let kind = kinds.into_iter().find(|kind| kind.name() == last.kind).unwrap_or(TextKind::Story);
        texts::amend(db, table.id.0, last.id, &kind.tidy(words)?).await?;
        let amend = |step: &mut Step<G>| {
            // A campaign's stories may belong to a secret flip, so their corrections are not posted.
            let seat = step.turn.actor.seat.filter(|_| !in_campaign);
            step.events.extend(seat.map(|seat| HouseEvent::Amended { seat, text: TextId(last.id), kind }));
            step.reply = Some(Reply::Private(house::amended(kind, &last.body)));
            Ok(())
        };
        self.advance(db, table, Mover::Caller(call), &amend).await
    }

    /// Makes the caller's channel part of the campaign in another.
    pub async fn link(&self, call: &Call, other: i64) -> Result<Outcome, Trouble> {
        let mut tx = self.begin(call).await?;
        let head = tables::campaign(&mut tx, other, None)
            .await?
            .filter(|head| head.guild == call.spot.guild.map(|guild| guild.0));
        let head = head.ok_or_else(|| {
            Trouble::refuse(format!("<#{other}> has no campaign. Its GM starts one with `/gm claim`."))
        })?;
        if let Some(present) = tables::campaign(&mut tx, call.spot.channel.0, None).await? {
            let home = present.home;
            return Err(Trouble::refuse(format!("This channel is part of the campaign in <#{home}> already.")));
        }
        check_hosts(&mut tx, call, Found::try_from(&head)?).await?;
        tables::link(&mut tx, call.spot.channel.0, head.id).await?;
        self.commit(tx, Reply::Quiet(format!("This channel is now part of the campaign in <#{}>.", head.home)).into())
            .await
    }

    pub async fn unlink(&self, call: &Call) -> Result<Outcome, Trouble> {
        let mut tx = self.begin(call).await?;
        let unlinked = || Trouble::refuse("This channel is not linked to a campaign.");
        let id = tables::unlink(&mut tx, call.spot.channel.0).await?.ok_or_else(unlinked)?;
        let head = tables::head(&mut tx, id).await?.ok_or_else(unlinked)?;
        check_hosts(&mut tx, call, Found::try_from(&head)?).await?;
        self.commit(tx, Reply::Quiet(format!("This channel has left the campaign in <#{}>.", head.home)).into()).await
    }
}

pub(super) /// A table that cannot be read has no known host, but must not hold its channel for good.
async fn check_may_clear(db: &mut Db, call: &Call, found: Found, order: &Order, trouble: Trouble) -> Result<(), Trouble> {
    let guild = call.spot.guild.map(|guild| guild.0);
    let is_here = tables::head(db, found.id.0).await?.is_some_and(|head| head.guild == guild);
    let may = is_here && call.manages_server && matches!((&trouble, order), (Trouble::Fault(_), Order::End | Order::Delete));
    if may { Ok(()) } else { Err(trouble) }
}

async fn clear_away(db: &mut Db, call: &Call, found: Found, order: &Order, trouble: Trouble) -> Result<Outcome, Trouble> {
    check_may_clear(db, call, found, order, trouble).await?;
    if matches!(order, Order::Delete) {
        tables::delete(db, found.id.0).await?;
    } else {
        tables::set_status(db, found.id.0, Status::Ended.stored()).await?;
        tables::postpone(db, found.id.0, None).await?;
    }
    Ok(Reply::Private(Post::text("That game could not be read. The channel is free for a new one.")).into())
}

async fn check_hosts(db: &mut Db, call: &Call, found: Found) -> Result<(), Trouble> {
    let hosts = with_game!(found.kind, G => Table::<G>::load(db, found.id).await?.is_hosted_by(call));
    if hosts { Ok(()) } else { Err(only_the_host()) }
}

fn only_the_host() -> Trouble {
    Trouble::refuse("Only this table's host, or someone with Manage Server, can do that.")
}

pub(super) fn not_seated() -> Trouble {
    Trouble::refuse("You don't have a seat at this table.")
}

impl<G: Game> Table<G> {
    fn check_may(&self, call: &Call, order: &Order) -> Result<(), Trouble> {
        use Order::*;
        if !self.state.status.is_running() && !matches!(order, Delete | Amend(_) | PostStatus) {
            return Err(Trouble::refuse("This game is over. `/table export` gives its record."));
        }
        let (is_host, is_seated) = (self.is_hosted_by(call), self.state.roster.seat_of(call.person.user).is_some());
        match order {
            End | Delete | Pace { .. } | MoveHere | Offer { .. } | Host(_) if !is_host => Err(only_the_host()),
            Leave | Snooze | Amend(_) if !is_seated => Err(not_seated()),
            Pause | Resume | XCard(_) | Undo | Nudge | Line(_) | PostStatus if !is_host && !is_seated => {
                Err(not_seated())
            }
            _ => Ok(()),
        }
    }

    async fn move_here(&mut self, db: &mut Db, call: &Call) -> Result<(), Trouble> {
        let here = call.spot.place().filter(|here| self.place.is_some_and(|place| place.guild == here.guild));
        let here = here.ok_or_else(|| Trouble::refuse("A game can only move within its own server."))?;
        if self.place == Some(here) {
            return Err(Trouble::refuse("That game is here already. Use this in the channel that it should move to."));
        }
        if tables::running(db, here.channel.0, G::KIND.slot().stored()).await?.is_some() {
            return Err(occupied(G::KIND.slot()));
        }
        tables::rehome(db, self.id.0, here.channel.0).await?;
        (self.place, self.stalled) = (Some(here), false);
        Ok(())
    }
}

impl<G: Game> Step<'_, G> {
    fn obey(&mut self, order: &Order, call: &Call, is_host: bool) -> Verdict<G> {
        self.done("Done.");
        match order {
            Order::End => self.end(),
            Order::Pause => self.pause(self.turn.actor.seat, HouseEvent::Paused { by: self.turn.actor.seat })?,
            Order::Resume => self.resume(is_host)?,
            Order::XCard(note) => self.x_card(note.as_deref(), call.spot)?,
            Order::Pace { remind_after, deadline } => self.pace(*remind_after, *deadline),
            Order::Nudge => self.nudge()?,
            Order::Snooze => self.snooze()?,
            Order::Line(words) => self.add_line(words)?,
            Order::PostStatus => self.remarks.push(Remark::Status),
            Order::MoveHere => {
                self.restart_clocks();
                self.tell_with_status(HouseEvent::Moved);
            }
            Order::Leave => self.leave(call.person.user),
            Order::Offer { leaver, newcomer } => self.offer(*leaver, newcomer)?,
            Order::Accept => self.accept(&call.person)?,
            Order::Decline => self.decline(&call.person)?,
            Order::Host(user) => self.hand_over_hosting(*user)?,
            Order::Delete | Order::Undo | Order::Amend(_) => {
                return Err(Trouble::fault("this order needs the store").into());
            }
        }
        Ok(())
    }

    pub(super) fn end(&mut self) {
        self.state.status = Status::Ended;
        self.events.push(HouseEvent::Ended);
    }

    /// For events after which the old prompt no longer says what to do.
    pub(super) fn tell_with_status(&mut self, event: HouseEvent) {
        self.remarks.push(Remark::WithStatus(event.clone()));
        self.events.push(event);
    }

    pub(super) fn pause(&mut self, by: Option<Seat>, event: HouseEvent) -> Verdict<G> {
        if self.state.house.pause.replace(Pause { by }).is_some() {
            return Err(Trouble::refuse("This table is paused already.").into());
        }
        self.events.push(event);
        Ok(())
    }

    fn x_card(&mut self, note: Option<&str>, spot: Spot) -> Verdict<G> {
        let note = self.turn.write_optional(TextKind::Note, note)?;
        self.state.house.pause = None;
        self.remarks.extend(spot.place().map(|here| Remark::AlsoIn(here.channel, HouseEvent::XCard { note })));
        self.done("The table is paused. I have not named you, and have kept no note of who asked.");
        self.pause(None, HouseEvent::XCard { note })
    }

    fn resume(&mut self, is_host: bool) -> Verdict<G> {
        let pause = self.state.house.pause.take().ok_or_else(|| Trouble::refuse("This table is not paused."))?;
        // A table without a host must not stay paused for good.
        let may =
            is_host || self.state.host_user().is_none() || (pause.by.is_some() && pause.by == self.turn.actor.seat);
        if !may {
            let who = if pause.by.is_some() { "the host, or whoever paused," } else { "the host" };
            return Err(Trouble::refuse(format!("Only {who} can resume.")).into());
        }
        self.tell_with_status(HouseEvent::Resumed);
        Ok(())
    }

    fn pace(&mut self, remind_after: Option<Option<i64>>, deadline: Option<Option<i64>>) {
        let house = &mut self.state.house;
        if remind_after.is_none() && deadline.is_none() {
            let words = house::pace_words(house.pace);
            return self.done(words);
        }
        house.pace.remind_after = remind_after.unwrap_or(house.pace.remind_after);
        house.pace.deadline = deadline.unwrap_or(house.pace.deadline);
        self.events.push(HouseEvent::Paced { pace: house.pace });
        self.restart_clocks();
    }

    fn nudge(&mut self) -> Verdict<G> {
        self.state.check_in_play()?;
        let others = |seat: &Seat| Some(*seat) != self.turn.actor.seat && self.state.roster.user_in(*seat).is_some();
        let awaited: Vec<Seat> = self.state.awaited().into_iter().filter(others).collect();
        let allowed_at = self.state.house.nudged_at + NUDGE_GAP;
        if awaited.is_empty() {
            return Err(
                Trouble::refuse("The table is not waiting for anyone else. `/status` shows what is next.").into()
            );
        }
        if self.turn.now < allowed_at {
            let again = span::relative(allowed_at);
            return Err(Trouble::refuse(format!(
                "This table was nudged within the hour. You can nudge again {again}."
            ))
            .into());
        }
        self.state.house.nudged_at = self.turn.now;
        self.remarks.push(Remark::Remind(awaited));
        Ok(())
    }

    fn add_line(&mut self, words: &str) -> Verdict<G> {
        if self.state.house.lines.len() == MOST_LINES {
            return Err(Trouble::refuse(format!(
                "A table can list {MOST_LINES} lines and veils, and this one is full."
            ))
            .into());
        }
        let text = self.turn.write(TextKind::Note, words)?;
        self.state.house.lines.push(text);
        self.events.push(HouseEvent::Line { text });
        self.done("Added. The post does not say who asked.");
        Ok(())
    }
}
