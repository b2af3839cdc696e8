//! From a finished table to the game that goes on from it.

use itertools::Itertools;

use super::{Mover, Remark, Step};
use crate::{
    engine::{
        Engine, Error, Origin, Outcome, Person, Request, Target,
        table::{CommonState, Listing, MAX_LINES, Member, MemberStatus, Table},
    },
    ids::TableId,
    posts::{
        Reply,
        board::{ADVERT, BOARD},
        common, say,
    },
    referee::{TableEvent, TextKind},
    store::{Db, posts, tables, ties, wordings},
};

/// Opens the sequel of a finished game, in the transaction of the move that finished it. If the channel already has a
/// sequel with another host, that host is asked first. Their yes calls this again, with their table as `admitted`.
pub async fn open_sequel(
    engine: &Engine,
    db: &mut Db,
    finished: &mut Table,
    admitted: Option<TableId>,
    request: &Request,
) -> Result<(), Error> {
    let Some((kind, prequel)) = engine.games.sequel_of(finished.state.kind) else { return Ok(()) };
    // The last move may have come from a DM, so the place is the table's and not the request's.
    let Some(place) = finished.place else { return Ok(()) };
    let origin = Origin::from(place);
    let request = &Request { origin, manages_server: false, ..request.clone() };
    let mut sequel = admitted.map_or(Target::HereOrNew, Target::Table).open(db, kind, request).await?;

    let is_new = sequel.moves == 0;
    if is_new {
        sequel.state.common.language = finished.language();
    }
    let title = finished.title(db).await?;
    if admitted.is_none() && sequel.state.host_user().is_some_and(|host| Some(host) != finished.state.host_user()) {
        let ask = |step: &mut Step| {
            step.remarks.push(Remark::Knocking { world: finished.id, title: title.clone() });
            Ok(())
        };
        return engine.advance(db, &mut sequel, Mover::Absent(request), &ask).await.map(drop);
    }
    let is_another = !ties::worlds_of(db, sequel.id).await?.is_empty();
    for (seat, chosen) in (prequel.opening_moves)(&*finished.state.game, &title.plain(finished.language())) {
        let member = finished.state.roster.with(MemberStatus::Seated).find(|member| member.seat == Some(seat));
        let Some(Member { user: Some(user), name, .. }) = member.cloned() else { continue };
        let request = Request { person: Person { user, name }, ..request.clone() };
        let play = |step: &mut Step| {
            // Its host has let the whole table in.
            step.turn.actor.is_guest = false;
            step.play(&chosen)
        };
        match engine.advance(db, &mut sequel, Mover::Absent(&request), &play).await {
            // A sequel that has its own host, or no room, must not keep the earlier game from ending.
            Ok(_) | Err(Error::Refused(_)) => {}
            Err(error) => return Err(error),
        }
    }
    ties::tie(db, sequel.id, finished.id).await?;
    // Another host's campaign is not put before the server without their say.
    if admitted.is_none() {
        pass_on_listing(engine, db, finished, &mut sequel, is_new, request.now).await?;
    }
    let lines = wordings::as_of(db, finished.id, finished.state.common.lines.clone(), i64::MAX).await?;
    let lines = lines.into_iter().map(|line| line.body).collect_vec();
    inherit_lines(engine, db, &mut sequel, request.now, &lines, is_another).await
}

/// Makes a finished game's board and advert those of its sequel, unless that has its own.
///
/// The pitch was for the finished game, and stays in its record. A new sequel also takes its pace and its door.
async fn pass_on_listing(
    engine: &Engine,
    db: &mut Db,
    finished: &mut Table,
    sequel: &mut Table,
    is_new: bool,
    now: i64,
) -> Result<(), Error> {
    let CommonState { listing: Some(listing), pace, is_closed, .. } = finished.state.common else { return Ok(()) };
    if sequel.moves == 0 || sequel.state.common.listing.is_some() {
        return Ok(());
    }
    let give_up = |step: &mut Step| {
        step.state.common.listing = None;
        Ok(())
    };
    engine.advance(db, finished, Mover::Nobody { now }, &give_up).await?;
    posts::pass_on(db, finished.id, sequel.id, [BOARD, ADVERT]).await?;

    let take = |step: &mut Step| {
        let common = &mut step.state.common;
        common.listing = Some(Listing { pitch: None, ..listing });
        if is_new {
            (common.pace, common.is_closed) = (pace, is_closed);
        }
        Ok(())
    };
    engine.advance(db, sequel, Mover::Nobody { now }, &take).await.map(drop)
}

/// Adds an earlier game's lines and veils to those of `table`.
pub async fn inherit_lines(
    engine: &Engine,
    db: &mut Db,
    table: &mut Table,
    now: i64,
    lines: &[String],
    is_another: bool,
) -> Result<(), Error> {
    let inherit = |step: &mut Step| {
        let known = step.state.common.lines.iter().map(|&line| step.turn.read(line).to_owned()).collect_vec();
        for line in lines.iter().filter(|line| !known.contains(line)).take(MAX_LINES.saturating_sub(known.len())) {
            let text = step.turn.write(TextKind::Note, line)?;
            step.state.common.lines.push(text);
            step.events.push(TableEvent::Line { text });
        }
        step.events.extend(is_another.then_some(TableEvent::WorldJoined));
        Ok(())
    };
    if is_another || !lines.is_empty() {
        engine.advance(db, table, Mover::Nobody { now }, &inherit).await?;
    }
    Ok(())
}

/// Takes the host's answer to a finished game that asked to join their campaign.
pub async fn admit_world(
    engine: &Engine,
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    world: TableId,
    may_join: bool,
) -> Result<Outcome, Error> {
    if table.state.host_user() != Some(request.person.user) {
        return Err(Error::refuse(say!("refused-admission-is-gms")));
    }

    if ties::worlds_of(db, table.id).await?.contains(&world) {
        return Err(Error::refuse(say!("refused-world-admitted-already")));
    }
    let mut finished = engine.games.load(db, world).await?;
    let title = finished.title(db).await?;
    let answer = |step: &mut Step| {
        step.remarks.push(Remark::Post(common::knocking_answered(world, &title, may_join)));
        step.reply = Some(Reply::NOTHING);
        Ok(())
    };
    let outcome = engine.advance(db, table, Mover::Caller(request), &answer).await?;
    if may_join {
        open_sequel(engine, db, &mut finished, Some(table.id), request).await?;
    }
    Ok(outcome)
}

/// A sequel that is opened by hand draws on the last game that its channel finished.
pub async fn tie_to_predecessor(db: &mut Db, table: &Table) -> Result<(), Error> {
    let (Some(prequel), Some(place)) = (table.state.kind.prequel, table.place) else { return Ok(()) };
    if let Some(world) = tables::last_finished(db, place.channel.into(), prequel.name).await? {
        ties::tie(db, table.id, world).await?;
    }
    Ok(())
}
