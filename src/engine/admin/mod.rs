//! What people can ask of any table, outside its game.

mod absence;
mod amend;
mod apply;
mod door;
mod links;
mod lobby;
mod reminders;
mod seats;
#[cfg(test)]
mod tests;
mod undo;

pub use amend::Amendable;
use async_trait::async_trait;
pub use door::DoorCommand;
pub use reminders::KeepTime;
pub use seats::Leaver;

use super::{
    Engine, Error, Game, Outcome, OutgoingPost, Person, Request, Slot, Status,
    play::{Mover, Step},
    table::{Table, occupied},
};
use crate::{
    ids::{Seat, TableId, TextId, UserId},
    posts::{Post, Reply, board::BOARD},
    store::{Db, archive, posts, tables},
};

pub(in crate::engine) const MAX_LINES: usize = 25;

#[derive(Clone, Debug)]
pub enum TableCommand {
    End,
    Delete,
    Pause,
    Resume,
    XCard(Option<String>),
    Undo,
    /// Without a text, the caller's last story, trait, answer or card note.
    Amend {
        text: Option<TextId>,
        words: String,
    },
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
        leaver: Leaver,
        newcomer: Person,
    },
    Accept,
    Decline,
    Host(UserId),
    /// Frees the seat of a player who has left the server, for anyone to take.
    OpenSeat(Seat),
    TakeSeat(Seat),
    /// Frees the proxy's name that is this text.
    Unclaim(TextId),
    /// Whether this finished game may join the campaign.
    Admit(TableId, bool),
    Door(DoorCommand),
    /// Takes a free seat, from anywhere in the server.
    Join,
}

impl Engine {
    pub async fn apply(&self, request: &Request, id: TableId, command: &TableCommand) -> Result<Outcome, Error> {
        let departed = if matches!(command, TableCommand::Nudge) { self.departed(id).await } else { Vec::new() };
        let mut tx = self.begin(request).await?;
        let outcome = match self.games.load(&mut tx, id).await {
            Ok(mut table) => {
                table.check_may(request, command)?;
                table.apply(self, &mut tx, request, command, &departed).await?
            }
            Err(error) => clear_away(&mut tx, request, id, command, error).await?,
        };
        let outcome = self.commit(tx, outcome).await?;
        if matches!(command, TableCommand::Delete) {
            self.archives().sweep_discarded().await.inspect_err(Error::log).ok();
            self.store.checkpoint().await;
        }
        Ok(outcome)
    }

    /// Refuses now what `command` would be refused for, so that nobody confirms in vain.
    pub async fn check(&self, request: &Request, id: TableId, command: &TableCommand) -> Result<(), Error> {
        let db = &mut *self.store.read().await?;
        match self.games.load(db, id).await {
            Ok(table) => table.check_may(request, command),
            Err(error) => check_may_clear(db, request, id, command, error).await,
        }
    }
}

#[async_trait]
pub trait Administer {
    fn check_may(&self, request: &Request, command: &TableCommand) -> Result<(), Error>;

    fn check_hosts(&self, request: &Request) -> Result<(), Error>;

    /// By DM, or in the channel if the table has no host.
    fn to_host(&self, post: Post) -> Option<OutgoingPost>;

    /// Whether the caller has something here for this undo or amendment.
    async fn can_correct(&self, db: &mut Db, request: &Request, command: &TableCommand) -> Result<bool, Error>;

    async fn amendable_by(&self, db: &mut Db, user: UserId, only: Option<TextId>) -> Result<Vec<Amendable>, Error>;

    async fn apply(
        &mut self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
        command: &TableCommand,
        departed: &[UserId],
    ) -> Result<Outcome, Error>;

    /// Empties the caller's seat, and names nobody in saying so.
    async fn unseat(&mut self, engine: &Engine, db: &mut Db, request: &Request) -> Result<(), Error>;
}

#[async_trait]
impl<G: Game> Administer for Table<G> {
    fn check_may(&self, request: &Request, command: &TableCommand) -> Result<(), Error> {
        use TableCommand::*;
        if !self.state.status.is_running() && !matches!(command, Delete | Amend { .. } | PostStatus) {
            return Err(Error::refuse("This game is over. `/table export` gives its record."));
        }
        let is_host = self.is_hosted_by(request);
        let is_seated = self.state.roster.seat_of(request.person.user).is_some();
        match command {
            End | Delete | Pace { .. } | MoveHere | Offer { .. } | Host(_) if !is_host => Err(only_the_host()),
            Door(DoorCommand::Knock) if G::SLOT == Slot::Campaign && self.place.is_some() => Ok(()),
            Door(_) => self.check_runs(request),
            Leave | Snooze if !is_seated => Err(not_seated()),
            Pause | Resume | XCard(_) | Undo | Nudge | Line(_) | PostStatus | OpenSeat(_) if !is_host && !is_seated => {
                Err(not_seated())
            }
            _ => Ok(()),
        }
    }

    fn check_hosts(&self, request: &Request) -> Result<(), Error> {
        if self.is_hosted_by(request) { Ok(()) } else { Err(only_the_host()) }
    }

    fn to_host(&self, post: Post) -> Option<OutgoingPost> {
        self.address_host(&self.state, post)
    }

    async fn can_correct(&self, db: &mut Db, request: &Request, command: &TableCommand) -> Result<bool, Error> {
        Ok(match command {
            TableCommand::Amend { .. } => self.last_words(db, request.person.user).await?.is_some(),
            _ => self.undoable_by(request).is_ok(),
        })
    }

    async fn amendable_by(&self, db: &mut Db, user: UserId, only: Option<TextId>) -> Result<Vec<Amendable>, Error> {
        self.find_amendable(db, user, only).await
    }

    async fn apply(
        &mut self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
        command: &TableCommand,
        departed: &[UserId],
    ) -> Result<Outcome, Error> {
        let mover = match command {
            TableCommand::Delete => {
                archive::discard(db, self.id).await?;
                return Ok(Reply::Private(Post::text("Deleted, with its stories and pictures.")).into());
            }
            TableCommand::Join => return self.join(engine, db, request).await,
            TableCommand::Undo => return self.undo(engine, db, request).await,
            TableCommand::Amend { text, words } => return self.amend(engine, db, request, *text, words).await,
            TableCommand::Unclaim(name) => return self.unclaim(engine, db, request, *name).await,
            TableCommand::Admit(world, may) => return self.admit(engine, db, request, (*world, *may)).await,
            TableCommand::MoveHere => {
                self.move_here(db, request).await?;
                Mover::Caller(request)
            }
            TableCommand::XCard(_) | TableCommand::Line(_) => Mover::Nobody { now: request.now },
            _ => Mover::Caller(request),
        };
        let is_host = self.is_hosted_by(request);
        engine.advance(db, self, mover, &|step| step.apply(command, request, is_host, departed)).await
    }

    async fn unseat(&mut self, engine: &Engine, db: &mut Db, request: &Request) -> Result<(), Error> {
        let leave = |step: &mut Step<G>| {
            step.state.roster.rename(&Person { name: String::new(), ..request.person.clone() });
            step.leave(request.person.user);
            Ok(())
        };
        engine.advance(db, self, Mover::Nobody { now: request.now }, &leave).await.map(drop)
    }
}

/// A table that cannot be read has no known host, but must not hold its channel for good.
async fn check_may_clear(
    db: &mut Db,
    request: &Request,
    id: TableId,
    command: &TableCommand,
    error: Error,
) -> Result<(), Error> {
    let guild = request.origin.guild;
    let is_here = tables::head(db, id).await?.is_some_and(|head| head.guild == guild);
    let may = is_here
        && request.manages_server
        && matches!((&error, command), (Error::Fault(_), TableCommand::End | TableCommand::Delete));
    if may { Ok(()) } else { Err(error) }
}

async fn clear_away(
    db: &mut Db,
    request: &Request,
    id: TableId,
    command: &TableCommand,
    error: Error,
) -> Result<Outcome, Error> {
    check_may_clear(db, request, id, command, error).await?;
    if matches!(command, TableCommand::Delete) {
        archive::discard(db, id).await?;
    } else {
        tables::set_status(db, id, Status::Ended.stored()).await?;
        tables::postpone(db, id, None).await?;
    }
    Ok(Reply::Private(Post::text("That game could not be read. The channel is free for a new one.")).into())
}

fn only_the_host() -> Error {
    Error::refuse("Only this table's host, or someone with Manage Server, can do that.")
}

pub(in crate::engine) fn not_seated() -> Error {
    Error::refuse("You don't have a seat at this table.")
}

impl<G: Game> Table<G> {
    async fn move_here(&mut self, db: &mut Db, request: &Request) -> Result<(), Error> {
        let here = request.origin.place().filter(|here| self.place.is_some_and(|place| place.guild == here.guild));
        let here = here.ok_or_else(|| Error::refuse("A game can only move within its own server."))?;
        if self.place == Some(here) {
            return Err(Error::refuse("That game is here already. Use this in the channel that it should move to."));
        }
        if tables::running(db, here.channel.into(), G::SLOT.stored()).await?.is_some() {
            return Err(occupied(G::SLOT));
        }
        tables::rehome(db, self.id, here.channel).await?;
        posts::release_key(db, self.id, BOARD).await?;
        self.place = Some(here);
        self.stalled = false;
        Ok(())
    }
}
