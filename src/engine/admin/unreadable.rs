//! Ending or deleting a table that cannot be read. It has no known host, but must not hold its channel for good.

use super::TableCommand;
use crate::{
    engine::{Error, Outcome, Request, Status},
    ids::TableId,
    posts::{Post, Reply, say},
    store::{Db, sweep, tables},
};

/// Passes on the `error` of loading the table, unless a manager of its server is clearing it away.
pub async fn check_may_clear(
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

pub async fn clear_away(
    db: &mut Db,
    request: &Request,
    id: TableId,
    command: &TableCommand,
    error: Error,
) -> Result<Outcome, Error> {
    check_may_clear(db, request, id, command, error).await?;
    if matches!(command, TableCommand::Delete) {
        sweep::discard(db, id).await?;
    } else {
        tables::set_status(db, id, Status::Ended.stored()).await?;
        tables::postpone(db, id, None).await?;
    }
    Ok(Reply::Private(Post::text(say!("done-unreadable-cleared"))).into())
}
