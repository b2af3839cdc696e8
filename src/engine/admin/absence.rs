//! An awaited player who has left the server: noticing it, and filling their seat.

use futures_util::future::join_all;

use super::{TableCommand, only_the_host};
use crate::{
    engine::{
        Engine, Error, Game, Person, Request, Status, Summary,
        play::{Rejected, Remark, Step},
    },
    ids::{Seat, TableId, UserId},
    store::{headings, tables},
};

impl Engine {
    /// Those whom a table waits for in vain. Whoever Discord cannot tell about just now counts as present.
    pub(super) async fn departed(&self, id: TableId) -> Vec<UserId> {
        let summary = async {
            let heading = headings::load(&mut *self.store.read().await?, &[id]).await?.pop();
            heading.map(|heading| Summary::read(&heading, None)).transpose()
        };
        let Ok(Some(Summary { place: Some(place), awaited, .. })) = summary.await else { return Vec::new() };
        let ask = |user| async move { self.has_left(place.guild, user).await.unwrap_or(false).then_some(user) };
        join_all(awaited.into_iter().map(ask)).await.into_iter().flatten().collect()
    }

    /// The host, if they have left the server. A table need not be waiting for them, and then would never notice.
    pub(super) async fn departed_host(&self, id: TableId, caller: UserId) -> Option<UserId> {
        let (guild, host) = {
            let db = &mut *self.store.read().await.ok()?;
            (tables::head(db, id).await.ok()??.guild?, self.games.load(db, id).await.ok()?.host()?)
        };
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

impl<G: Game> Step<'_, G> {
    /// Tells the table which of these seats' players are gone, and stops reminding those. Returns the other seats.
    pub(super) fn report_departed(&mut self, seats: Vec<Seat>, departed: &[UserId]) -> Vec<Seat> {
        let is_gone = |seat: &Seat| self.state.roster.user_in(*seat).is_some_and(|user| departed.contains(&user));
        let (gone, present): (Vec<Seat>, Vec<Seat>) = seats.into_iter().partition(is_gone);
        for &seat in &gone {
            self.state.common.clocks.of(seat).for_each(|clock| clock.remind_at = None);
            self.state.common.deserted.insert(seat);
        }
        if !gone.is_empty() {
            self.remarks.push(Remark::Departed(gone));
        }
        present
    }

    /// Any player may, if it is the host who has gone.
    pub(super) fn open_seat(&mut self, seat: Seat, is_host: bool) -> Result<(), Rejected<G>> {
        if !is_host && self.state.game.host().is_some_and(|host| !self.state.common.deserted.contains(&host)) {
            return Err(only_the_host().into());
        }
        if !self.state.common.deserted.remove(&seat) {
            return Err(seen_to().into());
        }
        let may_pass_on = self.may_pass_on(seat);
        if let Some(user) = self.state.roster.user_in(seat) {
            self.leave(user);
        }
        // In a lobby the seat is simply free to join.
        if self.state.status == Status::Playing && may_pass_on {
            self.state.common.open_seats.insert(seat);
            self.remarks.push(Remark::Open(seat));
        }
        self.done("The seat is free.");
        Ok(())
    }

    pub(super) fn check_handovers(&self, seat: Seat, handovers: usize) -> Result<(), Error> {
        let so_far = self.state.former_holders.iter().filter(|former| former.seat == seat).count();
        if so_far == handovers { Ok(()) } else { Err(seen_to()) }
    }

    pub(super) fn take_open_seat(&mut self, seat: Seat, newcomer: &Person) -> Result<(), Rejected<G>> {
        if !self.state.common.open_seats.contains(&seat) || self.state.roster.is_automa(seat) {
            return Err(Error::refuse("That seat has been taken.").into());
        }
        if self.state.roster.seat_of(newcomer.user).is_some() {
            return Err(Error::refuse("You have a seat at this table already.").into());
        }
        self.take_over(seat, newcomer)
    }
}

fn seen_to() -> Error {
    Error::refuse("That seat has been seen to. `/status` shows who sits here.")
}
