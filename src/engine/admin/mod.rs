//! What people can ask of any table, outside its game.

mod absence;
mod amend;
mod apply;
mod bequest;
mod claims;
mod clock_jumps;
mod command;
mod door;
mod links;
mod lobby;
mod rematch;
mod reminders;
mod seats;

#[cfg(test)]
mod tests;
mod undo;
mod unreadable;
mod vacancies;

pub use amend::{Amendable, Amendment};
pub use bequest::{bequest, unseat};
pub use command::TableCommand;
pub use door::DoorCommand;
pub use seats::Leaver;

use self::{
    apply::apply,
    bequest::look_for_secret_lore,
    claims::unclaim,
    command::check_may,
    lobby::join,
    rematch::play_again,
    undo::undo,
    unreadable::{check_may_clear, clear_away},
    vacancies::{open_with_call, take_from_anywhere},
};
use super::{
    Engine, Error, Outcome, Request, keepers,
    play::{Mover, admit_world},
    table::{Table, occupied},
};
use crate::{
    ids::{TableId, UserId},
    posts::{Post, Reply, board::BOARD, common::pace_words, say},
    store::{Db, posts, sweep, tables},
};

impl Engine {
    /// Carries out a command at a table, if the caller may give it, and commits.
    pub async fn apply(&self, request: &Request, id: TableId, command: &TableCommand) -> Result<Outcome, Error> {
        let departed = match command {
            TableCommand::Pace { remind_after: None, deadline: None } => {
                return self.tell_pace(request, id, command).await;
            }
            TableCommand::Nudge => self.departed(id).await,
            TableCommand::Resume | TableCommand::Unpause { .. } => {
                self.departed_host(id, request.person.user).await.into_iter().collect()
            }
            _ => Vec::new(),
        };
        let mut tx = self.begin(request).await?;
        let moved_from = match command {
            TableCommand::MoveHere => tables::head(&mut tx, id).await?.map(|head| head.home),
            _ => None,
        };
        let mut has_taken_over = false;
        let outcome = match self.games.load(&mut tx, id).await {
            Ok(mut table) => {
                check_may(&table, request, command)?;
                let outcome = carry_out(self, &mut tx, &mut table, request, command, &departed).await?;
                has_taken_over = command.may_take_over() && table.seat_of(request.person.user).is_some();
                outcome
            }
            Err(error) => clear_away(&mut tx, request, id, command, error).await?,
        };
        let mut outcome = self.commit(tx, outcome).await?;
        // The seat is theirs even if the story cannot be read just now.
        if has_taken_over && let Ok(briefing) = self.brief_newcomer(request, id).await.inspect_err(Error::log) {
            outcome.reply = briefing;
        }
        if let Some(from) = moved_from {
            let followed = posts::follow_table(&self.store, id, from, request.origin.channel.into()).await;
            followed.map_err(Error::from).inspect_err(Error::log).ok();
        }
        if matches!(command, TableCommand::Delete) {
            self.sweep_discarded().await.inspect_err(Error::log).ok();
            self.store.checkpoint().await;
        }
        Ok(outcome)
    }

    /// With nothing to change, the command only reads.
    async fn tell_pace(&self, request: &Request, id: TableId, command: &TableCommand) -> Result<Outcome, Error> {
        let table = self.games.load(&mut *self.store.read().await?, id).await?;
        check_may(&table, request, command)?;
        Ok(Reply::Quiet(pace_words(table.state.common.pace)).into())
    }

    /// Refuses now what `command` would be refused for, so that nobody confirms in vain.
    pub async fn check(&self, request: &Request, id: TableId, command: &TableCommand) -> Result<(), Error> {
        let db = &mut *self.store.read().await?;
        match self.games.load(db, id).await {
            Ok(table) => check_may(&table, request, command),
            Err(error) => check_may_clear(db, request, id, command, error).await,
        }
    }
}

async fn carry_out(
    engine: &Engine,
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    command: &TableCommand,
    departed: &[UserId],
) -> Result<Outcome, Error> {
    if matches!(command, TableCommand::Leave)
        && let Some(bequest) = bequest(engine.games, db, table, request.person.user).await?
    {
        return Ok(Reply::Private(bequest.before_leaving()).into());
    }
    let mover = match command {
        TableCommand::Delete => {
            sweep::discard(db, table.id).await?;
            return Ok(Reply::Private(Post::text(say!("done-table-deleted"))).into());
        }
        TableCommand::Join => return join(engine, db, table, request).await,
        TableCommand::PlayAgain => return play_again(engine, db, table, request).await,
        TableCommand::Undo => return undo(engine, db, table, request).await,

        TableCommand::Unclaim(name) => return unclaim(engine, db, table, request, *name).await,
        TableCommand::Admit { world, may_join } => {
            return admit_world(engine, db, table, request, *world, *may_join).await;
        }
        TableCommand::MoveHere => {
            move_here(db, table, request).await?;
            Mover::Caller(request)
        }
        // The same press goes on to forget its presser. If this step were logged under its id, that would look like a
        // repeat.
        TableCommand::Bequeath(_) => Mover::Absent(request),
        TableCommand::XCard(_) | TableCommand::Line(_) | TableCommand::Unseat(_) => Mover::Nobody { now: request.now },
        _ => Mover::Caller(request),
    };
    let is_host = table.is_hosted_by(request);
    let id = table.id;
    let last_gm = table.last_gm();
    if command.may_change_gm() {
        look_for_secret_lore(engine.games, db, table).await?;
    }
    let outcome = match *command {
        TableCommand::Vacate { seat, handovers, role } => {
            open_with_call(engine, db, table, request, (seat, handovers), role).await?
        }
        TableCommand::TakeSeat(seat) => take_from_anywhere(engine, db, table, request, seat).await?,
        _ => engine.advance(db, table, mover, &|step| apply(step, id, command, request, is_host, departed)).await?,
    };
    if let Some(heir) = table.state.gm().filter(|&gm| Some(gm) != last_gm) {
        keepers::hand_over_worlds(db, engine.games, id, last_gm, heir).await?;
    }
    Ok(outcome)
}

async fn move_here(db: &mut Db, table: &mut Table, request: &Request) -> Result<(), Error> {
    let here = request.origin.place().filter(|here| table.place.is_some_and(|place| place.guild == here.guild));
    let here = here.ok_or_else(|| Error::refuse(say!("refused-move-to-other-server")))?;
    if table.place == Some(here) {
        return Err(Error::refuse(say!("refused-move-to-same-channel")));
    }
    if tables::running(db, here.channel.into(), table.state.kind.slot.stored()).await?.is_some() {
        return Err(occupied(table.state.kind.slot));
    }
    tables::rehome(db, table.id, here.channel).await?;
    posts::release_key(db, table.id, BOARD).await?;
    table.place = Some(here);
    table.stalled = false;
    Ok(())
}
