//! What every step changes at a table, whatever it was: seats, counters, the undo and the clocks.

use super::Mover;
use crate::{
    engine::{
        Error, Status,
        table::{Alarm, Clock, MemberStatus, State, Undoable},
    },
    referee::{Effects, Seating},
    store::log::Previous,
};

pub fn reseat(state: &mut State, effects: &Effects, mover: Mover) -> Result<(), Error> {
    if let Mover::Caller(request) | Mover::Replier(request) = mover {
        state.roster.rename(&request.person);
    }
    for seating in &effects.seatings {
        match (seating, mover.request()) {
            (Seating::Actor(seat), Some(request)) => state.roster.sit(&request.person, *seat)?,
            (Seating::Actor(_), None) => return Err(Error::fault("the rules seated nobody")),
            (Seating::Automa(seat, names), _) => state.roster.seat_automa(*seat, names, state.common.language),
            (Seating::Dismissed(seat), _) if state.status == Status::Lobby && state.roster.is_automa(*seat) => {
                state.roster.withdraw_automa(*seat);
            }
            (Seating::Dismissed(seat), _) => {
                state.roster.vacate(*seat);
                state.common.removed.insert(*seat);
            }
        }
    }
    if state.status != Status::Lobby {
        state.roster.0.retain(|member| member.standing != MemberStatus::Invited);
    }
    Ok(())
}

pub fn update_common(state: &mut State, effects: &Effects, previous: Previous, this_move: Undoable, mover: Mover) {
    let common = &mut state.common;
    common.counters = effects.counters.clone();
    common.undoable = match previous {
        Previous::Shift => Some(this_move),
        Previous::Keep => common.undoable,
        Previous::Clear => None,
    };
    if mover.request().is_some() {
        common.moved_at = mover.now();
        common.idle_deadlines = 0;
    }
    // Whoever moves is back in the server.
    if let Some(seat) = mover.request().and_then(|request| state.roster.seat_of(request.person.user)) {
        common.deserted.remove(&seat);
        common.silence.end(seat);
    }
    let is_live = state.status.is_running() && common.pause.is_none();
    common.clocks.follow(&if is_live { state.game.waits() } else { Vec::new() }, common.pace, mover.now());
    watch_seats(state, mover.now());
    watch_lobby(state, mover);
}

fn watch_seats(state: &mut State, now: i64) {
    let awaited = state.awaited();
    state.common.silence.follow(&awaited, now);
    let open = state.common.open_seats.iter().copied();
    state.common.open_seats = open.filter(|&seat| state.is_empty(seat) && state.game.is_worth_taking(seat)).collect();
}

/// Runs after every step. Whatever a person does gives a short lobby its full time again.
fn watch_lobby(state: &mut State, mover: Mover) {
    let common = &mut state.common;
    let is_offered = state.status == Status::Lobby || (state.status == Status::Playing && common.listing.is_some());
    common.vacancies = if is_offered && !common.is_closed { state.game.vacancies() } else { 0 };

    let is_waiting = state.status == Status::Lobby && common.pause.is_none() && common.clocks.waits().next().is_none();
    let fresh = Clock::new(Alarm::LobbyWarning, mover.now() + common.pace.interval());
    let clock = if mover.request().is_some() { fresh } else { common.clocks.lobby().unwrap_or(fresh) };
    common.clocks.set_lobby((is_waiting && common.listing.is_some()).then_some(clock));
}
