//! What one reader has seen of a table. Recaps, books and exports are all made from this.

use serde::de::DeserializeOwned;

use crate::{
    engine::{
        Error, Game, Request,
        table::{Record, State, Table},
    },
    ids::{ChannelId, Seat},
    referee::Reader,
    store::{Db, log::MoveRow, scenes},
};

/// A move that stands, with only the events that its reader was told of.
pub struct Seen<E> {
    pub number: i64,
    /// Unix time in seconds.
    pub at: i64,
    /// The seat that played, if this was a move of the game.
    pub seat: Option<Seat>,
    pub record: Record<E>,
}

/// The reader's history, out of these rows of the log. Each row is let go of as it is read.
pub fn history<E: DeserializeOwned>(
    rows: Vec<MoveRow>,
    reader: &Reader,
) -> impl Iterator<Item = Result<Seen<E>, Error>> {
    rows.into_iter().filter(|row| !row.undone).map(|MoveRow { number, at, seat, record, .. }| {
        let mut record: Record<E> = serde_json::from_str(&record)?;
        record.notices.retain(|notice| reader.was_told(&notice.audience));
        Ok(Seen { number, at, seat, record })
    })
}

impl<G: Game> Table<G> {
    /// The caller as a reader of this table, but for its secret lore.
    pub(super) async fn reader(&self, db: &mut Db, request: &Request) -> Result<Reader, Error> {
        let mut places = scenes::visited(db, self.id, request.person.user).await?;
        places.push(request.origin.channel);
        Ok(self.state.reader(self.state.roster.seat_of(request.person.user), places))
    }
}

impl<G: Game> State<G> {
    pub fn reader(&self, seat: Option<Seat>, places: Vec<ChannelId>) -> Reader {
        Reader { seat, places, is_staff: seat.is_some_and(|seat| self.staff().contains(&seat)), keeps_secrets: false }
    }

    /// The host, and the assistants.
    pub fn staff(&self) -> Vec<Seat> {
        self.game.host().into_iter().chain(self.game.assistants()).collect()
    }
}
