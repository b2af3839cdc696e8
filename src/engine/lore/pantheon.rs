//! Who has an added god as their own, and how a game asks about any god of the lore.

use itertools::Itertools;

use super::Lore;
use crate::{
    engine::{Error, Status, table::Table},
    ids::{EntryId, Seat},
    posts::{
        Button, Faces, Post, Spans,
        lore::{
            Description, Entry,
            pantheon::{self, Devotion},
        },
        say,
    },
    store::{Db, lore},
};

impl Lore<'_> {
    /// Loads a god that the whole table knows of.
    pub async fn open_god(&self, id: EntryId) -> Result<Entry, Error> {
        Some(self.entry(id).await?).filter(Entry::is_open_god).ok_or_else(not_a_god)
    }

    /// The greatest number that any of these tables has given to an answer.
    pub async fn last_number(&self) -> Result<u32, Error> {
        Ok(lore::last_number(&mut *self.engine.store.read().await?, &self.shelves).await?)
    }

    /// Asks whom to hand an added god on to, among the players who have none.
    pub async fn heirs(&self, id: EntryId) -> Result<Post, Error> {
        let entry = self.open_god(id).await?;
        let db = &mut *self.engine.store.read().await?;
        let table = self.engine.games.load(db, entry.table).await?;
        let devotees = lore::devotees(db, table.id).await?;
        let free = table.state.roster.holders().into_iter().filter(|holder| !has_god(&table, &devotees, holder.seat));
        Ok(pantheon::heirs(self.home, &entry, free))
    }

    /// Adds to a god's page whose own it is, and what the reader can do about it. `table` is the entry's.
    pub(super) async fn describe_god(
        &self,
        db: &mut Db,
        table: &Table,
        entry: &Entry,
        description: &mut Description,
    ) -> Result<(), Error> {
        // A running game that settled the god has offered to ask about it already.
        let is_offered = entry.facts.is_some() && table.state.status.is_running() && Some(table.id) != self.campaign;
        if entry.is_open_god() && !is_offered {
            description.buttons.extend(self.way_to_ask_about(db, entry.id).await?);
        }
        if !entry.is_added_god() {
            return Ok(());
        }

        let reader = table.state.roster.seat_of(self.request.person.user).filter(|_| has_devotion(table));
        let devotees = lore::devotees(db, table.id).await?;
        let devotee = devotee_of(table, entry);
        let offer = match (devotee, reader) {
            (Some(devotee), Some(reader)) if devotee == reader => Some(Devotion::HandOn),
            (None, Some(reader)) if !has_god(table, &devotees, reader) => Some(Devotion::Adopt),
            _ => None,
        };
        description.credits.extend(devotee.map(|seat| say!("lore-own-god", player = name(table, seat))));
        description.buttons.extend(offer.map(|offer| offer.button(self.home, entry)));
        Ok(())
    }

    async fn way_to_ask_about(&self, db: &mut Db, god: EntryId) -> Result<Option<Button>, Error> {
        for id in [self.home].into_iter().chain(self.campaign).unique().collect_vec() {
            let table = self.engine.games.load(db, id).await?;
            let reader = table.state.roster.seat_of(self.request.person.user);
            let button = table.show(&Faces::default(), reader, |view| view.ask_about_god(god));
            if button.is_some() && table.state.status.is_running() {
                return Ok(button);
            }
        }
        Ok(None)
    }
}

/// Checks that the mover may give an added god to `heir`, and returns the news of it.
///
/// A player takes a god that is nobody's, and hands on only their own.
pub async fn check_devotion(
    db: &mut Db,
    table: &Table,
    entry: &Entry,
    mover: Seat,
    heir: Option<Seat>,
) -> Result<Spans, Error> {
    if !entry.is_added_god() {
        return Err(not_a_god());
    }
    let (player, god) = (name(table, mover), entry.subject());
    let devotees = lore::devotees(db, table.id).await?;
    let refusal = match (devotee_of(table, entry), heir) {
        _ if !has_devotion(table) => say!("lore-god-not-in-play"),
        (Some(devotee), _) if devotee != mover => say!("lore-god-is-taken", player = name(table, devotee)),
        (None, _) if heir != Some(mover) => say!("lore-god-is-not-yours"),
        (_, Some(heir)) if table.state.roster.user_in(heir).is_none() => say!("lore-heir-gone"),
        (_, Some(heir)) if has_god(table, &devotees, heir) => say!("lore-has-a-god", player = name(table, heir)),
        (None, _) => return Ok(say!("lore-god-adopted", player = player, god = god)),
        (_, Some(heir)) => {
            return Ok(say!("lore-god-handed-on", player = player, god = god, heir = mention(table, heir)));
        }
        (_, None) => return Ok(say!("lore-god-let-go", player = player, god = god)),
    };
    Err(Error::refuse(refusal))
}

/// An empty seat keeps its god for a replacement, until someone else takes it.
fn devotee_of(table: &Table, entry: &Entry) -> Option<Seat> {
    entry.stored.devotee.filter(|&seat| table.state.roster.user_in(seat).is_some())
}

/// A lobby gives its seats out again, and a god must not come with one.
fn has_devotion(table: &Table) -> bool {
    matches!(table.state.status, Status::Playing | Status::Finished)
}

fn has_god(table: &Table, devotees: &[Seat], seat: Seat) -> bool {
    devotees.contains(&seat) || table.state.game.lore().is_some_and(|game| game.has_god(seat))
}

fn name(table: &Table, seat: Seat) -> Spans {
    table.views(&table.state, &table.texts, &Faces::default()).names().name(seat)
}

fn mention(table: &Table, seat: Seat) -> Spans {
    table.state.roster.user_in(seat).map(Spans::from).into()
}

fn not_a_god() -> Error {
    Error::refuse(say!("lore-not-a-god"))
}
