//! From a finished table to the game that goes on from it.

use itertools::Itertools;

use super::{Mover, Remark, Step};
use crate::{
    engine::{
        Engine, Error, Game, Origin, Outcome, Person, Request, Sequel, Target,
        admin::MAX_LINES,
        table::{Member, Standing, Table},
    },
    ids::TableId,
    posts::{Faces, Present, Reply, common},
    referee::{TableEvent, TextKind},
    store::{Db, tables, ties, wordings},
};

/// Runs in the transaction of the move that finishes the earlier game. If the channel has a sequel with another
/// host, they are asked, and it runs again with the table that they have `admitted` it to.
pub async fn open<G: Sequel>(
    engine: &Engine,
    db: &mut Db,
    finished: TableId,
    admitted: Option<TableId>,
    request: &Request,
) -> Result<(), Error> {
    let mut finished = Table::<G::Prequel>::load(db, finished).await?;
    // The last move may have come from a DM, so the place is the table's and not the request's.
    let Some(place) = finished.place else { return Ok(()) };
    let origin = Origin::from(place);
    let request = &Request { origin, manages_server: false, ..request.clone() };
    let mut sequel = admitted.map_or(Target::HereOrNew, Target::Table).open::<G>(db, request).await?;

    let title = finished.with_texts(db, |table| table.show(&Faces::default(), None, G::Prequel::title)).await?;
    if admitted.is_none() && sequel.state.host_user().is_some_and(|host| Some(host) != finished.state.host_user()) {
        let ask = |step: &mut Step<G>| {
            step.remarks.push(Remark::Knocking(finished.id, title.clone()));
            Ok(())
        };
        return engine.advance(db, &mut sequel, Mover::Absent(request), &ask).await.map(drop);
    }
    let is_another = !ties::worlds_of(db, sequel.id).await?.is_empty();
    for (seat, chosen) in G::opening_moves(&finished.state.game, &title) {
        let member = finished.state.roster.with(Standing::Seated).find(|member| member.seat == Some(seat));
        let Some(Member { user: Some(user), name, .. }) = member.cloned() else { continue };
        let request = Request { person: Person { user, name }, ..request.clone() };
        let play = |step: &mut Step<G>| {
            // Its host has let the whole table in.
            step.turn.actor.is_guest = false;
            step.play(chosen.clone())
        };
        match engine.advance(db, &mut sequel, Mover::Absent(&request), &play).await {
            // A sequel that has its own host, or no room, must not keep the earlier game from ending.
            Ok(_) | Err(Error::Refused(_)) => {}
            Err(error) => return Err(error),
        }
    }
    ties::tie(db, sequel.id, finished.id).await?;
    let lines = wordings::as_of(db, finished.id, finished.state.common.lines.clone(), i64::MAX).await?;
    sequel.take_over(engine, db, request.now, &lines.into_iter().map(|line| line.body).collect_vec(), is_another).await
}

impl<G: Game> Table<G> {
    /// Adds an earlier game's lines and veils to its own.
    async fn take_over(
        &mut self,
        engine: &Engine,
        db: &mut Db,
        now: i64,
        lines: &[String],
        is_another: bool,
    ) -> Result<(), Error> {
        let take_over = |step: &mut Step<G>| {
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
            engine.advance(db, self, Mover::Nobody { now }, &take_over).await?;
        }
        Ok(())
    }

    /// The host's answer to a game that asked to join.
    pub(in crate::engine) async fn admit(
        &mut self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
        (world, may_join): (TableId, bool),
    ) -> Result<Outcome, Error> {
        if self.state.host_user() != Some(request.person.user) {
            return Err(Error::refuse("Only this campaign's GM can decide that."));
        }
        let prequel = engine.games.named(G::NAME)?.prequel.ok_or_else(|| Error::fault("no sequel was asked"))?;
        if ties::worlds_of(db, self.id).await?.contains(&world) {
            return Err(Error::refuse("That world is part of this campaign already."));
        }
        let title = engine.games.load(db, world).await?.summary(db, None).await?.title;
        let answer = |step: &mut Step<G>| {
            step.remarks.push(Remark::Post(common::knocking_answered(world, &title, may_join)));
            step.reply = Some(Reply::NOTHING);
            Ok(())
        };
        let outcome = engine.advance(db, self, Mover::Caller(request), &answer).await?;
        if may_join {
            (prequel.hand_over)(engine, db, world, Some(self.id), request).await?;
        }
        Ok(outcome)
    }

    /// A sequel that is opened by hand draws on the last game that its channel finished.
    pub(in crate::engine) async fn tie_to_predecessor(&self, engine: &Engine, db: &mut Db) -> Result<(), Error> {
        let (Some(prequel), Some(place)) = (engine.games.named(G::NAME)?.prequel, self.place) else { return Ok(()) };
        if let Some(world) = tables::last_finished(db, place.channel.into(), prequel.name).await? {
            ties::tie(db, self.id, world).await?;
        }
        Ok(())
    }
}
