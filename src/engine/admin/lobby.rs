//! Finding players: joining from anywhere in the server, and closing a lobby that stays short.

use super::DoorCommand;
use crate::{
    engine::{
        Engine, Error, Game, Outcome, Request, Status,
        play::{Mover, Remark, Step},
        table::{LobbyClock, State, Table},
    },
    posts::{Post, Reply, launch},
    referee::TableEvent,
    store::Db,
};

/// After its host is told, a short lobby lasts this many of the table's intervals.
const LAST_INTERVALS: i64 = 6;

impl<G: Game> State<G> {
    /// Runs after every step. Whatever a person does gives a short lobby its full time again.
    pub(in crate::engine) fn watch_lobby(&mut self, mover: Mover) {
        let common = &mut self.common;
        let is_offered = self.status == Status::Lobby || (self.status == Status::Playing && common.listing.is_some());
        common.vacancies = if is_offered && !common.is_closed { self.game.vacancies() } else { 0 };

        let is_waiting = self.status == Status::Lobby && common.pause.is_none() && common.clocks.0.is_empty();
        let fresh = LobbyClock { due_at: mover.now() + common.interval(), is_last: false };
        let running = common.lobby_clock.filter(|_| mover.request().is_none());
        common.lobby_clock = (is_waiting && common.listing.is_some()).then(|| running.unwrap_or(fresh));
    }
}

impl<G: Game> Table<G> {
    pub(super) async fn join(&mut self, engine: &Engine, db: &mut Db, request: &Request) -> Result<Outcome, Error> {
        let (user, home) = (request.person.user, self.place.ok_or_else(super::not_seated)?);
        if self.state.roster.seat_of(user).is_some() {
            return Err(Error::refuse(format!("You have a seat already. The game is in {}", home.link())));
        } else if self.stalled {
            return Err(Error::refuse("I can't post in that game's channel, so it takes nobody for now."));
        }
        let join = |step: &mut Step<G>| {
            match G::joining_move() {
                None => step.mind_door(&DoorCommand::Knock, &request.person, false)?,
                Some(_) if step.state.game.vacancies() == 0 && !step.turn.actor.invited => {
                    return Err(Error::refuse("That table is full. `/games` shows other open seats.").into());
                }
                Some(chosen) => {
                    step.state.check_in_play()?;
                    step.play(chosen)?;
                    step.remarks.extend((request.origin.channel != home.channel).then_some(Remark::Greet(user)));
                }
            }
            let is_seated = step.turn.actor.seat.or(step.state.roster.seat_of(user)).is_some();
            step.reply =
                Some(Reply::Private(if is_seated { launch::joined(home) } else { Post::text("I have asked the GM.") }));
            Ok(())
        };
        // As for someone who is elsewhere, so that the table's posts ping them.
        engine.advance(db, self, Mover::Absent(request), &join).await
    }

    pub(super) async fn mind_lobby(&mut self, engine: &Engine, db: &mut Db, now: i64) -> Result<(), Error> {
        let Some(clock) = self.state.common.lobby_clock.filter(|clock| clock.due_at <= now) else { return Ok(()) };
        let mind = |step: &mut Step<G>| {
            if clock.is_last {
                step.state.status = Status::Ended;
                step.events.push(TableEvent::Lapsed);
            } else {
                let due_at = now + LAST_INTERVALS * step.state.common.interval();
                step.state.common.lobby_clock = Some(LobbyClock { due_at, is_last: true });
                step.remarks.push(Remark::ShortLobby(due_at));
            }
            Ok(())
        };
        engine.advance(db, self, Mover::Nobody { now }, &mind).await.map(drop)
    }
}
