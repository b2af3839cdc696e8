//! What people can ask of any table, outside its game.

use super::{
    Call, Engine, Found, Game, Outcome, Person, Trouble,
    find::occupied,
    step::Mover,
    table::{Status, Table},
    with_game,
};
use crate::{
    present::{Post, Reply, UserId},
    store::{Db, tables},
};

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
}

/// A table that cannot be read has no known host, but must not hold its channel for good.
async fn check_may_clear(
    db: &mut Db,
    call: &Call,
    found: Found,
    order: &Order,
    trouble: Trouble,
) -> Result<(), Trouble> {
    let guild = call.spot.guild.map(|guild| guild.0);
    let is_here = tables::head(db, found.id.0).await?.is_some_and(|head| head.guild == guild);
    let may =
        is_here && call.manages_server && matches!((&trouble, order), (Trouble::Fault(_), Order::End | Order::Delete));
    if may { Ok(()) } else { Err(trouble) }
}

async fn clear_away(
    db: &mut Db,
    call: &Call,
    found: Found,
    order: &Order,
    trouble: Trouble,
) -> Result<Outcome, Trouble> {
    check_may_clear(db, call, found, order, trouble).await?;
    if matches!(order, Order::Delete) {
        tables::delete(db, found.id.0).await?;
    } else {
        tables::set_status(db, found.id.0, Status::Ended.stored()).await?;
        tables::postpone(db, found.id.0, None).await?;
    }
    Ok(Reply::Private(Post::text("That game could not be read. The channel is free for a new one.")).into())
}

pub(super) async fn check_hosts(db: &mut Db, call: &Call, found: Found) -> Result<(), Trouble> {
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
