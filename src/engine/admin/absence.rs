//! An awaited player who has left the server: noticing it, and filling their seat.

use futures_util::future::join_all;

use super::{TableCommand, seats::leave};
use crate::{
    engine::{
        Engine, Error, Person, Request, Status, Summary,
        play::{Rejected, Remark, Step},
        table::only_the_host,
    },
    ids::{Seat, TableId, UserId},
    posts::say,
    store::{headings, tables},
};

impl Engine {
    /// Finds the awaited players who have left the server. Whoever Discord cannot tell about just now counts as
    /// present.
    pub(super) async fn departed(&self, id: TableId) -> Vec<UserId> {
        let summary = async {
            let heading = headings::load(&mut *self.store.read().await?, &[id]).await?.pop();
            heading.map(|heading| Summary::read(&heading, None)).transpose()
        };
        let Ok(Some(Summary { place: Some(place), awaited, .. })) = summary.await else { return Vec::new() };
        let ask = |user| async move { self.has_left(place.guild, user).await.unwrap_or(false).then_some(user) };
        join_all(awaited.into_iter().map(ask)).await.into_iter().flatten().collect()
    }

    /// Returns the host if they have left the server. A table that is not waiting for its host would never notice.
    pub(super) async fn departed_host(&self, id: TableId, caller: UserId) -> Option<UserId> {
        let mut db = self.store.read().await.ok()?;
        let guild = tables::head(&mut db, id).await.ok()??.guild?;
        let host = self.games.load(&mut db, id).await.ok()?.state.host_user()?;
        drop(db);
        (host != caller && self.has_left(guild, host).await.unwrap_or(false)).then_some(host)
    }

    /// Empties the seat of a host who has left the server, so that the caller can ask for it.
    pub async fn unseat_departed_host(&self, request: &Request, id: TableId) -> Result<(), Error> {
        match self.departed_host(id, request.person.user).await {
            Some(host) => self.apply(request, id, &TableCommand::Unseat(host)).await.map(drop),
            None => Ok(()),
        }
    }
}

/// Tells the table which of these seats' players have left the server, and stops their reminders. Returns the other
/// seats.
pub fn report_departed(step: &mut Step, seats: Vec<Seat>, departed: &[UserId]) -> Vec<Seat> {
    let is_gone = |seat: &Seat| step.state.roster.user_in(*seat).is_some_and(|user| departed.contains(&user));
    let (gone, present): (Vec<Seat>, Vec<Seat>) = seats.into_iter().partition(is_gone);
    for &seat in &gone {
        step.state.common.clocks.reminders_of(seat).for_each(|clock| clock.due_at = None);
        step.state.common.deserted.insert(seat);
    }
    if !gone.is_empty() {
        step.remarks.push(Remark::Departed(gone));
    }
    present
}

/// Frees the seat of a player who has left the server. Any player may, if it is the host who has gone.
pub fn vacate(step: &mut Step, seat: Seat, handovers: usize, is_host: bool) -> Result<(), Rejected> {
    if step.state.handovers(seat) != handovers {
        return Err(seen_to().into());
    }
    if !is_host && step.state.game.host().is_some_and(|host| !step.state.common.deserted.contains(&host)) {
        return Err(only_the_host().into());
    }
    if !step.state.common.deserted.remove(&seat) {
        return Err(seen_to().into());
    }
    let may_pass_on = step.may_pass_on(seat);
    if let Some(user) = step.state.roster.user_in(seat) {
        leave(step, user);
    }
    // In a lobby the seat is simply free to join.
    if step.state.status == Status::Playing && may_pass_on {
        step.state.common.open_seats.insert(seat);
        step.remarks.push(Remark::Open(seat));
    }
    step.done(say!("done-seat-freed"));
    Ok(())
}

pub fn take_open_seat(step: &mut Step, seat: Seat, newcomer: &Person) -> Result<(), Rejected> {
    if !step.state.common.open_seats.contains(&seat) || step.state.roster.is_automa(seat) {
        return Err(Error::refuse(say!("refused-seat-taken")).into());
    }
    if step.state.roster.seat_of(newcomer.user).is_some() {
        return Err(Error::refuse(say!("refused-seated-already")).into());
    }
    step.take_over(seat, newcomer)
}

fn seen_to() -> Error {
    Error::refuse(say!("refused-seat-seen-to"))
}
