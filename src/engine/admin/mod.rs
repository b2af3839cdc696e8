//! What people can ask of any table, outside its game.

mod absence;
mod amend;
mod apply;
mod door;
mod links;
mod lobby;
mod reminders;
mod seats;
mod succession;
#[cfg(test)]
mod tests;
mod undo;

pub(super) use amend::is_at_table;
pub use amend::{Amend, Amendable, Amendment};
use async_trait::async_trait;
pub use door::DoorCommand;
pub use reminders::KeepTime;
pub use seats::Leaver;
pub use succession::Succession;

use super::{
    Engine, Error, Game, Games, Outcome, OutgoingPost, Person, Request, Slot, Status, keepers,
    play::{Mover, Step},
    table::{Table, occupied},
};
use crate::{
    ids::{PromptId, Seat, TableId, TextId, UserId},
    posts::{Faces, Post, Reply, board::BOARD, door::secrets::Bequest},
    store::{Db, archive, posts, tables},
};

pub(in crate::engine) const MAX_LINES: usize = 25;

#[derive(Clone, Debug)]
pub enum TableCommand {
    End,
    Delete,
    Pause,
    Resume,
    /// Resumes, unless someone else has paused since.
    Unpause {
        by: Option<Seat>,
    },
    XCard(Option<String>),
    Undo,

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
    /// A GM with secrets is first asked who gets them.
    Leave,
    /// The GM leaves, and their secrets go to this player or to nobody.
    LeaveTo(Option<UserId>),
    /// As `Host`, but only for the GM.
    Bequeath(UserId),
    /// Empties the seat of someone who, as Discord has just said, left the server.
    Unseat(UserId),
    /// On a new GM.
    Vote {
        poll: PromptId,
        agrees: bool,
    },
    Offer {
        leaver: Leaver,
        newcomer: Person,
    },
    Accept,
    Decline,
    /// As `Accept`, for the offer of this seat only.
    AcceptSeat(Seat),
    DeclineSeat(Seat),
    Host(UserId),
    /// Frees the seat of a player who has left the server, for anyone to take.
    OpenSeat(Seat),
    /// As `OpenSeat`, unless the seat has changed hands more than this many times.
    Vacate {
        seat: Seat,
        handovers: usize,
    },
    TakeSeat(Seat),
    /// Frees the proxy's name that is this text.
    Unclaim(TextId),
    /// Whether this finished game may join the campaign.
    Admit(TableId, bool),
    Door(DoorCommand),
    /// Takes a free seat, from anywhere in the server.
    Join,
}

impl TableCommand {
    fn may_change_gm(&self) -> bool {
        use TableCommand::*;
        let frees = matches!(self, Leave | LeaveTo(_) | Unseat(_) | OpenSeat(_) | Vacate { .. });
        frees || matches!(self, Host(_) | Bequeath(_) | Vote { .. } | Accept | AcceptSeat(_) | TakeSeat(_))
    }
}

impl Engine {
    pub async fn apply(&self, request: &Request, id: TableId, command: &TableCommand) -> Result<Outcome, Error> {
        let departed = match command {
            TableCommand::Nudge => self.departed(id).await,
            TableCommand::Resume | TableCommand::Unpause { .. } => {
                self.departed_host(id, request.person.user).await.into_iter().collect()
            }
            _ => Vec::new(),
        };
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

    fn can_undo(&self, request: &Request) -> bool;

    async fn apply(
        &mut self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
        command: &TableCommand,
        departed: &[UserId],
    ) -> Result<Outcome, Error>;

    /// Who keeps the secrets unless they were handed on: the GM, who stays that once the table is over.
    fn own_keeper(&self) -> Option<UserId>;

    /// Who holds the GM's seat, or held it last.
    fn last_gm(&self) -> Option<UserId>;

    /// What the user has to decide before leaving, if they keep secrets here and someone could have them.
    async fn bequest(&mut self, games: Games, db: &mut Db, user: UserId) -> Result<Option<Bequest>, Error>;

    /// Empties the caller's seat, and names nobody in saying so.
    async fn unseat(&mut self, engine: &Engine, db: &mut Db, request: &Request) -> Result<(), Error>;
}

#[async_trait]
impl<G: Game> Administer for Table<G> {
    fn check_may(&self, request: &Request, command: &TableCommand) -> Result<(), Error> {
        use TableCommand::*;
        if !self.state.status.is_running() && !matches!(command, Delete | PostStatus) {
            return Err(Error::refuse("This game is over. `/table export` gives its record."));
        }
        let is_host = self.is_hosted_by(request);
        let is_seated = self.state.roster.seat_of(request.person.user).is_some();
        let is_empty = self.state.roster.seated().next().is_none();
        match command {
            // Otherwise such a table would hold its channel until a manager came by.
            End if self.state.is_abandoned() && (is_seated || is_empty) => Ok(()),
            Resume | Unpause { .. } if is_empty => Ok(()),
            Unpause { .. } | Vacate { .. } if !is_host && !is_seated => Err(not_seated()),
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

    fn can_undo(&self, request: &Request) -> bool {
        self.undoable_by(request).is_ok()
    }

    async fn apply(
        &mut self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
        command: &TableCommand,
        departed: &[UserId],
    ) -> Result<Outcome, Error> {
        if matches!(command, TableCommand::Leave)
            && let Some(bequest) = self.bequest(engine.games, db, request.person.user).await?
        {
            return Ok(Reply::Private(bequest.before_leaving()).into());
        }
        let mover = match command {
            TableCommand::Delete => {
                archive::discard(db, self.id).await?;
                return Ok(Reply::Private(Post::text("Deleted, with its stories and pictures.")).into());
            }
            TableCommand::Join => return self.join(engine, db, request).await,
            TableCommand::Undo => return self.undo(engine, db, request).await,

            TableCommand::Unclaim(name) => return self.unclaim(engine, db, request, *name).await,
            TableCommand::Admit(world, may) => return self.admit(engine, db, request, (*world, *may)).await,
            TableCommand::MoveHere => {
                self.move_here(db, request).await?;
                Mover::Caller(request)
            }
            // The press goes on to forget its presser, which a move of its own would make a repeat.
            TableCommand::Bequeath(_) => Mover::Absent(request),
            TableCommand::XCard(_) | TableCommand::Line(_) | TableCommand::Unseat(_) => {
                Mover::Nobody { now: request.now }
            }
            _ => Mover::Caller(request),
        };
        let is_host = self.is_hosted_by(request);
        let (id, last_gm) = (self.id, self.last_gm());
        if command.may_change_gm() {
            self.look_for_secret_lore(engine.games, db).await?;
        }
        let outcome =
            engine.advance(db, self, mover, &|step| step.apply(id, command, request, is_host, departed)).await?;
        if let Some(heir) = self.state.gm().filter(|&gm| Some(gm) != last_gm) {
            keepers::hand_over_worlds(db, engine.games, id, last_gm, heir).await?;
        }
        Ok(outcome)
    }

    fn own_keeper(&self) -> Option<UserId> {
        if self.state.status.is_running() { self.state.gm() } else { self.last_gm() }
    }

    fn last_gm(&self) -> Option<UserId> {
        self.state.last_gm()?.user
    }

    async fn bequest(&mut self, games: Games, db: &mut Db, user: UserId) -> Result<Option<Bequest>, Error> {
        let roster = &self.state.roster;
        let others = roster.seated().filter(|&(_, other)| other != user);
        let heirs: Vec<_> = others.map(|(_, other)| (other, roster.name_of(other))).collect();
        if self.state.gm() != Some(user) || heirs.is_empty() {
            return Ok(None);
        }
        self.look_for_secret_lore(games, db).await?;
        if !self.state.has_secrets() {
            return Ok(None);
        }
        let title = self.with_texts(db, |table| table.show(&Faces::default(), None, G::title)).await?;
        Ok(Some(Bequest { table: self.id, title, heirs, is_lobby: self.state.status == Status::Lobby }))
    }

    async fn unseat(&mut self, engine: &Engine, db: &mut Db, request: &Request) -> Result<(), Error> {
        self.look_for_secret_lore(engine.games, db).await?;
        let leave = |step: &mut Step<G>| {
            if step.state.gm() == Some(request.person.user) {
                step.state.common.succession.vouch();
            }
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
    async fn look_for_secret_lore(&mut self, games: Games, db: &mut Db) -> Result<(), Error> {
        if G::KEEPS_LORE {
            let has_any = keepers::has_secret_lore(db, games, self.id, self.last_gm()).await?;
            self.state.common.succession.lore_is_all_open = !has_any;
        }
        Ok(())
    }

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
