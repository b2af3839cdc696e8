//! Filling a seat that nobody plays: opening it, giving it to the automa, and taking it.

use super::seats::leave;
use crate::{
    engine::{
        Aspect, Engine, Error, Outcome, Person, Request, Status,
        play::{Mover, Rejected, Remark, Step},
        table::{MemberStatus, Table},
    },
    ids::{RoleId, Seat, TableId},
    posts::{
        Reply, say,
        seats::{self, Vacancy},
    },
    referee::SeatChange,
    store::{Db, log::Previous, servers},
};

/// A server's role is pinged for an open seat at most once in this many seconds.
const PING_GAP: i64 = 60 * 60;

/// Opens a seat to anyone. The role is pinged unless the server had such a ping lately.
pub async fn open_with_call(
    engine: &Engine,
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    (seat, handovers): (Seat, usize),
    role: Option<RoleId>,
) -> Result<Outcome, Error> {
    let Some(home) = table.place else { return Err(seen_to()) };
    // A mention in a private thread would bring all who have the role into it.
    let is_public = request.origin.channel == home.channel && !request.origin.is_private_thread;
    let has_advert = table.state.common.listing.is_some_and(|listing| listing.advert.is_some());
    let wants_ping = role.is_some() && table.state.status == Status::Playing && (has_advert || is_public);
    let pings = wants_ping && servers::take_seat_ping(db, home.guild, request.now, PING_GAP).await?;
    let is_host = table.is_hosted_by(request);
    let open = |step: &mut Step| open(step, seat, handovers, is_host, role.filter(|_| pings));
    engine.advance(db, table, Mover::Caller(request), &open).await
}

fn open(step: &mut Step, seat: Seat, handovers: usize, is_host: bool, role: Option<RoleId>) -> Result<(), Rejected> {
    if step.state.common.open_seats.contains(&seat) {
        return Err(seen_to().into());
    }
    check_vacancy(step, seat, handovers, is_host)?;
    let may_pass_on = step.may_pass_on(seat);
    if !may_pass_on && step.state.is_empty(seat) {
        return Err(Error::refuse(say!("refused-offer-of-insider")).into());
    }
    unseat(step, seat)?;
    // In a lobby the seat is simply free to join.
    if step.state.status == Status::Playing && may_pass_on {
        step.state.common.open_seats.insert(seat);
        step.remarks.push(Remark::Open { seat, role });
    }
    step.done(say!("done-seat-freed"));
    Ok(())
}

pub fn give_to_automa(
    step: &mut Step,
    table: TableId,
    (seat, handovers): (Seat, usize),
    is_host: bool,
) -> Result<(), Rejected> {
    if !check_vacancy(step, seat, handovers, is_host)?.suits_automa {
        return Err(Error::refuse(say!("refused-automa-cannot-play")).into());
    }
    step.state.check_in_play()?;
    unseat(step, seat)?;
    step.notice(SeatChange::Automa(seat));
    step.remarks.push(Remark::Opening(seats::with_automa(seat, table)));
    step.done(say!("done-seat-to-automa"));
    Ok(())
}

/// A vacancy is the host's to fill. It is any player's if the host is absent, or has left a seat unplayed for a day.
fn check_vacancy(step: &Step, seat: Seat, handovers: usize, is_host: bool) -> Result<Vacancy, Error> {
    let state = &step.state;
    let vacancy = state.vacancy(seat).filter(|vacancy| vacancy.handovers == handovers).ok_or_else(seen_to)?;
    let has_gone = state.is_empty(seat) || state.common.deserted.contains(&seat);
    let is_neglected = has_gone && state.common.silence.is_a_day_old(seat, step.turn.now);
    if is_host || is_neglected || state.present_host().is_none() || step.turn.actor.seat == Some(seat) {
        Ok(vacancy)
    } else {
        Err(Error::refuse(say!("refused-vacancy-is-hosts")))
    }
}

/// Takes the seat from its absent player, if it still has one.
fn unseat(step: &mut Step, seat: Seat) -> Result<(), Error> {
    let Some(user) = step.state.roster.user_in(seat) else { return Ok(()) };
    let is_unasked = !step.state.common.deserted.remove(&seat) && step.turn.actor.seat != Some(seat);
    if is_unasked && step.state.game.keeper() == Some(seat) {
        // Such a lobby would close.
        if step.state.status == Status::Lobby && step.state.has_secrets() {
            return Err(Error::refuse(say!("refused-lobby-is-gms")));
        }
        step.state.common.succession.is_gm_ousted = true;
    }
    leave(step, user);
    step.remarks.extend((is_unasked && step.state.status == Status::Playing).then_some(Remark::Lost(user)));
    Ok(())
}

/// Lets anyone have the seats that a lobby kept for those who were invited.
pub fn open_kept(step: &mut Step) -> Result<(), Rejected> {
    if step.state.game.kept_seats() == 0 {
        return Err(seen_to().into());
    }
    step.state.roster.0.retain(|member| member.standing != MemberStatus::Invited);
    step.state.game.release_kept_seats();
    step.previous = Previous::Clear;
    step.remarks.push(Remark::KeyedPosts);
    step.done(say!("done-kept-seats-opened"));
    Ok(())
}

/// Takes a free seat, from anywhere in the server.
pub async fn take_from_anywhere(
    engine: &Engine,
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    seat: Seat,
) -> Result<Outcome, Error> {
    let is_away = table.place.is_some_and(|home| home.channel != request.origin.channel);
    if is_away && table.stalled {
        return Err(Error::refuse(say!("refused-join-stalled")));
    }
    let take = |step: &mut Step| {
        take(step, seat, &request.person)?;
        step.remarks.extend(is_away.then_some(Remark::Greet(request.person.user)));
        Ok(())
    };
    // Someone who is elsewhere counts as absent, so that the table's posts ping them.
    engine.advance(db, table, if is_away { Mover::Absent(request) } else { Mover::Caller(request) }, &take).await
}

fn take(step: &mut Step, wanted: Seat, newcomer: &Person) -> Result<(), Rejected> {
    let (state, user) = (&step.state, newcomer.user);
    let (own, former) = (state.roster.seat_of(user), state.roster.former_seat_of(user));
    if own.is_some_and(|own| state.game.holds_cards(own)) {
        return Err(Error::refuse(say!("refused-seated-already")).into());
    } else if former.is_some_and(|former| state.common.removed.contains(&former)) {
        return Err(Error::refuse(say!("refused-seat-after-removal")).into());
    }
    let dealt = former.filter(|&former| state.game.holds_cards(former));
    // Someone who has seen a seat's cards can have no seat but that one.
    let seat = dealt.filter(|&dealt| state.is_free(dealt)).unwrap_or(wanted);
    if !state.is_free(seat) {
        return Err(Error::refuse(say!("refused-seat-taken")).into());
    }
    if dealt.is_none() {
        step.state.roster.withdraw(user);
    }
    if let Some(own) = own {
        step.notice(SeatChange::Left(own));
    }
    step.take_over(seat, newcomer)
}

impl Engine {
    /// Answers someone who has just taken over a seat with the story so far.
    pub(super) async fn brief_newcomer(&self, request: &Request, id: TableId) -> Result<Reply, Error> {
        let elsewhere = self.tables().place_of(id).await?.filter(|home| home.channel != request.origin.channel);
        let story = self.tables().view(request, id, Aspect::Recap(0)).await?;
        Ok(Reply::Private(seats::welcome(elsewhere).followed_by(story).translated(request.language)))
    }
}

fn seen_to() -> Error {
    Error::refuse(say!("refused-seat-seen-to"))
}
