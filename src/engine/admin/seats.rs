//! Leaving a seat, taking one over, and handing over the hosting.

use super::apply::end;
use crate::{
    engine::{
        Error, Person, Status,
        play::{Rejected, Remark, Step},
        table::MemberStatus,
    },
    ids::{Seat, UserId},
    posts::{Post, Reply, Spans, say},
    referee::{SeatChange, TableEvent},
};

/// Whose seat is meant. Someone who has left the server can only be named by their seat.
#[derive(Clone, Copy, Debug)]
pub enum Leaver {
    User(UserId),
    Seat(Seat),
}

pub fn leave(step: &mut Step, user: UserId) {
    let Some(seat) = step.state.roster.seat_of(user) else { return };
    let leaves_secrets = step.state.game.keeper() == Some(seat) && step.state.has_secrets();
    step.state.roster.vacate(seat);
    step.state.common.silence.end(seat);
    step.events.push(TableEvent::Left { seat });
    if leaves_secrets && step.state.status == Status::Lobby {
        // The rules would make another player the GM, or whoever joins next.
        end(step);
        return step.done(say!("done-left-table-closed"));
    }
    let was_host = step.state.game.host() == Some(seat);
    step.notice(SeatChange::Left(seat));
    // Who hosts next is for the rules to say. A campaign goes on without a GM, or even a player.
    if let Some(heir) = step.state.game.host().filter(|heir| was_host && *heir != seat) {
        step.events.push(TableEvent::Hosts { seat: heir });
    }
    if step.state.roster.seated().next().is_none() {
        if step.state.kind.has_roster { unlock(step) } else { end(step) }
    }
    step.done(match step.state.status {
        Status::Playing if leaves_secrets => say!("done-left-secrets-hidden"),
        Status::Playing => say!("done-left-seat-empty"),
        _ => say!("done-left"),
    });
    if step.state.status == Status::Lobby {
        step.state.roster.withdraw(user);
    }
}

/// Resumes and opens an empty table, since nobody is left who could resume it or let a newcomer in.
fn unlock(step: &mut Step) {
    step.state.common.pause = None;
    if std::mem::take(&mut step.state.common.is_closed) {
        step.events.push(TableEvent::Closed { is_closed: false });
    }
}

/// Hands the table to the heir that the GM has chosen, if they chose any.
pub fn bequeath(step: &mut Step, heir: Option<UserId>) -> Result<(), Rejected> {
    if !step.is_by_gm() {
        return Err(Error::refuse(say!("refused-no-longer-gm")).into());
    }
    heir.map_or(Ok(()), |heir| hand_over_hosting(step, heir))
}

pub fn offer(step: &mut Step, leaver: Leaver, newcomer: &Person) -> Result<(), Rejected> {
    let roster = &step.state.roster;
    let seat = match leaver {
        Leaver::User(user) => roster.seat_of(user).or_else(|| roster.empty_seat_of(user)),
        Leaver::Seat(seat) => roster.holders().iter().any(|holder| holder.seat == seat).then_some(seat),
    };
    let seat = seat.ok_or_else(|| Error::refuse(say!("refused-nobodys-seat")))?;
    let may_pass_on = step.may_pass_on(seat);
    let roster = &mut step.state.roster;
    let player = Spans::player(&newcomer.name, newcomer.user);
    let objection = if step.state.status == Status::Lobby {
        Some(say!("refused-offer-in-lobby"))
    } else if !may_pass_on {
        Some(say!("refused-offer-of-insider"))
    } else if roster.seat_of(newcomer.user).is_some() {
        Some(say!("refused-offer-to-seated", player = player))
    } else if roster.held_another(newcomer.user, seat) {
        Some(say!("refused-offer-of-second-seat", player = player))
    } else {
        None
    };
    if let Some(objection) = objection {
        return Err(Error::refuse(objection).into());
    }
    roster.withdraw_offers(seat);
    roster.0.retain(|member| member.standing != MemberStatus::Offered || member.user != Some(newcomer.user));
    roster.add(newcomer, Some(seat), MemberStatus::Offered);
    if step.state.game.keeper() == Some(seat) {
        step.state.common.succession.is_offered_by_gm = step.is_by_gm();
    }
    step.events.push(TableEvent::Offered { seat });
    step.remarks.push(Remark::Offer(newcomer.user, seat));
    step.done(say!("done-seat-offered"));
    Ok(())
}

pub fn accept(step: &mut Step, newcomer: &Person) -> Result<(), Rejected> {
    let roster = &step.state.roster;
    let offered = roster.offered_to(newcomer.user);
    let is_waiting = |seat: &Seat| roster.user_in(*seat).is_none() && !step.state.common.removed.contains(seat);
    let own = roster.former_seat_of(newcomer.user).filter(is_waiting);
    let seat = offered.or(own).ok_or_else(no_offer)?;
    if offered.is_some() && offered == step.state.game.keeper() && step.state.common.succession.is_offered_by_gm {
        step.events.push(TableEvent::Entrusted { seat });
    }
    step.take_over(seat, newcomer)
}

pub fn check_offered(step: &Step, seat: Seat, user: UserId) -> Result<(), Error> {
    if step.state.roster.offered_to(user) == Some(seat) { Ok(()) } else { Err(no_offer()) }
}

pub fn decline(step: &mut Step, seat: Seat, user: UserId) -> Result<(), Rejected> {
    check_offered(step, seat, user)?;
    step.state.roster.withdraw_offers(seat);
    step.remarks.push(Remark::Declined(seat));
    step.reply = Some(Reply::Private(Post::text(say!("done-seat-declined"))));
    Ok(())
}

pub fn hand_over_hosting(step: &mut Step, user: UserId) -> Result<(), Rejected> {
    let seat = step.state.roster.seat_of(user).ok_or_else(|| Error::refuse(say!("refused-host-unseated")))?;
    // Whoever only stands in for the GM can still be made the GM.
    if step.state.game.keeper() == Some(seat) {
        return Err(Error::refuse(say!("refused-host-already")).into());
    }
    let is_by_gm = step.is_by_gm();
    step.notice(SeatChange::Hosts(seat));
    step.events.push(TableEvent::Hosts { seat });
    step.events.extend(is_by_gm.then_some(TableEvent::Entrusted { seat }));
    Ok(())
}

fn no_offer() -> Error {
    Error::refuse(say!("refused-no-offer"))
}
