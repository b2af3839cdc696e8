//! A player's leaving, where the GM's secrets may go with it.

use super::seats::leave;
use crate::{
    engine::{
        Engine, Error, Games, Person, Request, Status, keepers,
        play::{Mover, Step},
        table::{MemberStatus, Table},
    },
    ids::UserId,
    posts::door::secrets::Bequest,
    store::Db,
};

/// Returns the choice of heir that the user must make before leaving, if they keep secrets here that another player
/// could take over.
pub async fn bequest(games: Games, db: &mut Db, table: &mut Table, user: UserId) -> Result<Option<Bequest>, Error> {
    let others = table.state.roster.with(MemberStatus::Seated).filter(|member| member.user != Some(user));
    let heirs: Vec<_> = others.filter_map(|member| Some((member.user?, member.name.clone()))).collect();
    if table.state.gm() != Some(user) || heirs.is_empty() {
        return Ok(None);
    }
    look_for_secret_lore(games, db, table).await?;
    if !table.state.has_secrets() {
        return Ok(None);
    }
    let title = table.title(db).await?;
    Ok(Some(Bequest { table: table.id, title, heirs, is_lobby: table.state.status == Status::Lobby }))
}

/// Empties the caller's seat, and names nobody in saying so.
pub async fn unseat(engine: &Engine, db: &mut Db, table: &mut Table, request: &Request) -> Result<(), Error> {
    look_for_secret_lore(engine.games, db, table).await?;
    let leave_unnamed = |step: &mut Step| {
        if step.state.gm() == Some(request.person.user) {
            step.state.common.succession.vouch();
        }
        step.state.roster.rename(&Person { name: String::new(), ..request.person.clone() });
        leave(step, request.person.user);
        Ok(())
    };
    engine.advance(db, table, Mover::Nobody { now: request.now }, &leave_unnamed).await.map(drop)
}

/// Notes in the state whether the lore has secrets, since a step cannot read the database.
pub async fn look_for_secret_lore(games: Games, db: &mut Db, table: &mut Table) -> Result<(), Error> {
    if table.state.kind.keeps_lore {
        let has_any = keepers::has_secret_lore(db, games, table.id, table.last_gm()).await?;
        table.state.common.succession.lore_is_all_open = !has_any;
    }
    Ok(())
}
