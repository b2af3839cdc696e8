//! An awaited player who has left the server: noticing it, and telling the table.

use futures_util::future::join_all;

use super::TableCommand;
use crate::{
    engine::{
        Engine, Error, Request, Summary,
        play::{Remark, Step},
    },
    ids::{Seat, TableId, UserId},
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
