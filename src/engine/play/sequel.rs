//! From a finished table to the game that goes on from it, in the same channel.

use super::{Mover, Step};
use crate::{
    engine::{
        Engine, Error, Origin, Person, Request, Sequel, Target,
        table::{Member, Standing, Table},
    },
    ids::TableId,
    store::Db,
};

/// Runs in the transaction of the move that finishes the earlier game.
pub async fn open<G: Sequel>(engine: &Engine, db: &mut Db, finished: TableId, request: &Request) -> Result<(), Error> {
    let finished = Table::<G::Prequel>::load(db, finished).await?;
    // The last move may have come from a DM, so the place is the table's and not the request's.
    let Some(place) = finished.place else { return Ok(()) };
    let origin = Origin { guild: Some(place.guild), channel: place.channel, parent: None, bot_is_here: true };
    let request = Request { origin, manages_server: false, ..request.clone() };
    let mut sequel = Target::HereOrNew.open::<G>(db, &request).await?;

    for (seat, chosen) in G::opening_moves(&finished.state.game) {
        let member = finished.state.roster.with(Standing::Seated).find(|member| member.seat == Some(seat));
        let Some(Member { user: Some(user), name, .. }) = member.cloned() else { continue };
        let request = Request { person: Person { user, name }, ..request.clone() };
        let play = |step: &mut Step<G>| step.play(chosen.clone());
        match engine.advance(db, &mut sequel, Mover::Absent(&request), &play).await {
            // A sequel that has its own host, or no room, must not keep the earlier game from ending.
            Ok(_) | Err(Error::Refused(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
