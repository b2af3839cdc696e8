//! Undoing the claim of a proxy's name.

use super::undo::undo;
use crate::{
    engine::{
        Engine, Error, Outcome, Request,
        messages::release,
        play::{Mover, Step},
        table::Table,
    },
    ids::TextId,
    posts::{messages, say},
    referee::TableEvent,
    store::{Db, aliases, taken},
};

/// Frees a name. If its claim is the latest move, that is undone, with any story that it took.
pub async fn unclaim(
    engine: &Engine,
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    name: TextId,
) -> Result<Outcome, Error> {
    let claim = aliases::all(db, table.id).await?.into_iter().find(|row| row.text == name);
    let claim = claim.ok_or_else(|| Error::refuse(say!("refused-claim-undone-already")))?;
    if claim.user != request.person.user && !table.is_hosted_by(request) {
        return Err(Error::refuse(say!("refused-claim-of-another")));
    }
    if table.state.common.undoable.is_some_and(|last| last.number == claim.number) {
        return undo(engine, db, table, request).await;
    }
    aliases::delete(db, table.id, name).await?;
    let posts = taken::under_alias(db, table.id, name).await?;
    for row in &posts {
        release(db, row, request.now).await?;
    }
    let unclaim = |step: &mut Step| {
        step.events.push(TableEvent::Unclaimed { name });
        step.reply = Some(messages::unclaimed(posts.len()));
        Ok(())
    };
    engine.advance(db, table, Mover::Caller(request), &unclaim).await
}
