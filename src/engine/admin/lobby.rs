//! Finding players: joining from anywhere in the server, and closing a lobby that stays short.

use super::{DoorCommand, door::apply_door_command};
use crate::{
    engine::{
        Engine, Error, Outcome, Request, Status,
        play::{Mover, Remark, Step},
        table::{Alarm, Clock, State, Table, not_seated},
    },
    ids::TableId,
    posts::{Post, Reply, launch, say},
    referee::TableEvent,
    store::Db,
};

/// After its host is told, a short lobby lasts this many of the table's intervals.
const LAST_INTERVALS: i64 = 6;

pub async fn join(engine: &Engine, db: &mut Db, table: &mut Table, request: &Request) -> Result<Outcome, Error> {
    let user = request.person.user;
    let home = table.place.ok_or_else(not_seated)?;
    if table.state.roster.seat_of(user).is_some() {
        return Err(Error::refuse(say!("refused-joined-already", channel = home.link())));
    } else if table.stalled {
        return Err(Error::refuse(say!("refused-join-stalled")));
    }
    let id = table.id;
    let join = |step: &mut Step| {
        match (step.state.kind.joining_move)() {
            None => apply_door_command(step, &DoorCommand::Knock, &request.person, false)?,
            Some(_) if step.state.game.vacancies() == 0 && !step.turn.actor.invited => {
                return Err(no_seat_to_join(&step.state, id).into());
            }
            Some(chosen) => {
                step.state.check_in_play()?;
                step.play(&chosen)?;
                step.remarks.extend((request.origin.channel != home.channel).then_some(Remark::Greet(user)));
            }
        }
        let is_seated = step.turn.actor.seat.or(step.state.roster.seat_of(user)).is_some();
        step.reply =
            Some(Reply::Private(if is_seated { launch::joined(home) } else { Post::text(say!("done-gm-asked")) }));
        Ok(())
    };
    // The newcomer counts as absent, so that the table's posts ping them.
    engine.advance(db, table, Mover::Absent(request), &join).await
}

fn no_seat_to_join(state: &State, table: TableId) -> Error {
    match state.with_way_in(Post::default(), table) {
        way_in if !way_in.is_empty() => way_in.into(),
        _ if state.game.kept_seats() > 0 => Error::refuse(say!("refused-seats-kept")),
        _ => Error::refuse(say!("refused-table-full")),
    }
}

pub async fn warn_or_close_lobby(engine: &Engine, db: &mut Db, table: &mut Table, now: i64) -> Result<(), Error> {
    let Some(clock) = table.state.common.clocks.lobby().filter(|clock| clock.is_due(now)) else { return Ok(()) };
    let warn_or_close = |step: &mut Step| {
        if clock.alarm == Alarm::LobbyClosing {
            step.state.status = Status::Ended;
            step.events.push(TableEvent::Lapsed);
        } else {
            let due_at = now + LAST_INTERVALS * step.state.common.pace.interval();
            step.state.common.clocks.set_lobby(Some(Clock::new(Alarm::LobbyClosing, due_at)));
            step.remarks.push(Remark::ShortLobby { closes_at: due_at });
        }
        Ok(())
    };
    engine.advance(db, table, Mover::Nobody { now }, &warn_or_close).await.map(drop)
}
