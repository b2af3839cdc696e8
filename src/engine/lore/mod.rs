//! The lore that a campaign and its worlds share: who may read which of it, finding it, and writing it.

mod characters;
mod editing;
mod index;
mod links;
mod pages;
mod pantheon;
mod rows;
mod search;
#[cfg(test)]
mod tests;
mod writing;

use std::collections::HashMap;

pub use editing::unsettle;
pub use pages::{Shown, credit};
pub(super) use rows::{fill_in, without_words};
pub use writing::{Change, Draft, Revision};

use super::{Access, Engine, Error, Purpose, Request, Slot, keepers::keeper_of, table::Nearby};
use crate::{
    ids::{EntryId, TableId, UserId},
    language::Language,
    posts::{lore::Entry, say},
    store::{
        Db,
        lore::Shelves,
        tables::{self, TableHead},
        ties,
    },
};

/// The lore as one reader has it, from one table.
pub struct Lore<'a> {
    engine: &'a Engine,
    request: &'a Request,
    /// New entries go here.
    pub home: TableId,
    /// Where the characters are.
    campaign: Option<TableId>,
    /// That of `home`, whose plurals a name can take.
    language: Language,
    shelves: Shelves,
    keepers: HashMap<TableId, UserId>,
}

impl Engine {
    /// The lore of the caller's channel. [`Nearby::for_lore`] says which table's that is.
    pub async fn lore_here<'a>(&'a self, request: &'a Request) -> Result<Lore<'a>, Error> {
        let choice = |nearby: &Nearby| nearby.for_lore(self.games);
        let home = Nearby::choose(&mut *self.store.read().await?, request, choice).await?;
        let none = || Error::refuse(say!("lore-none-here", commands = self.games.openers(|kind| kind.keeps_lore)));
        let home = home.ok_or_else(none)?;
        self.tables().allow(request, home, Purpose::Follow).await?;
        self.lore(request, home).await
    }

    /// Gathers the lore of `home` and of the tables that share it. The caller's access to `home` must have been
    /// checked.
    pub async fn lore<'a>(&'a self, request: &'a Request, home: TableId) -> Result<Lore<'a>, Error> {
        let sequel = ties::campaign_of(&mut *self.store.read().await?, home).await?;
        let is_open = match sequel {
            Some(sequel) => self.tables().access(request, sequel).await? == Access::Whole,
            None => true,
        };
        let mut reader = self.store.read().await?;
        let db = &mut *reader;
        let hub = tables::head(db, sequel.unwrap_or(home)).await?.ok_or_else(super::table::gone)?;
        let mut groups = vec![(hub.id, if is_open { ties::worlds_of(db, hub.id).await? } else { vec![home] })];
        let mut campaign = (is_open && self.is_campaign(&hub)).then_some(hub.id);
        if is_open && hub.running {
            for slot in Slot::OF_A_CHANNEL {
                let beside = tables::running(db, hub.home, slot.stored()).await?;
                if let Some(beside) = beside.filter(|beside| beside.id != hub.id && self.keeps_lore(beside)) {
                    groups.push((beside.id, ties::worlds_of(db, beside.id).await?));
                    campaign = campaign.or(self.is_campaign(&beside).then_some(beside.id));
                }
            }
        }
        drop(reader);
        let worlds: Vec<TableId> = groups.iter().flat_map(|(_, worlds)| worlds.clone()).collect();
        let hidden = self.tables().hidden_beside(request, home, &worlds).await?;
        let db = &mut *self.store.read().await?;
        let language = super::table::language_of(db, home).await?;
        let mut lore = Lore {
            engine: self,
            request,
            home,
            campaign,
            language,
            shelves: Shelves::default(),
            keepers: HashMap::new(),
        };
        for (head, worlds) in groups {
            for table in worlds.into_iter().filter(|world| !hidden.contains(world)).chain(is_open.then_some(head)) {
                let keeper = keeper_of(db, self.games, table).await?;
                lore.shelves.tables.push(table);
                lore.shelves.kept.extend((keeper == Some(request.person.user)).then_some(table));
                lore.keepers.extend(keeper.map(|keeper| (table, keeper)));
            }
        }
        Ok(lore)
    }

    fn keeps_lore(&self, head: &TableHead) -> bool {
        self.games.named(&head.kind).is_ok_and(|kind| kind.keeps_lore)
    }

    fn is_campaign(&self, head: &TableHead) -> bool {
        self.games.named(&head.kind).is_ok_and(|kind| kind.has_roster)
    }
}

impl Lore<'_> {
    /// Drops the reader's right to secrets, which leaves the lore as anyone at the table has it.
    pub fn in_public(mut self) -> Self {
        self.shelves.kept.clear();
        self
    }

    pub fn is_keeper_of(&self, table: TableId) -> bool {
        self.shelves.kept.contains(&table)
    }

    pub async fn entry(&self, id: EntryId) -> Result<Entry, Error> {
        self.load_one(&mut *self.engine.store.read().await?, id).await
    }

    async fn load_one(&self, db: &mut Db, id: EntryId) -> Result<Entry, Error> {
        self.load(db, &[id]).await?.pop().ok_or_else(|| Error::refuse(say!("lore-no-such-entry")))
    }

    /// Every entry that is shown comes through here, and so holds only what its reader may see.
    async fn load(&self, db: &mut Db, ids: &[EntryId]) -> Result<Vec<Entry>, Error> {
        let mut entries = rows::load(db, ids).await?;
        entries.retain(|entry| self.shelves.tables.contains(&entry.table));
        let seen = |entry: Entry| {
            let is_keeper = self.is_keeper_of(entry.table);
            entry.seen_by(is_keeper)
        };
        Ok(entries.into_iter().filter_map(seen).collect())
    }
}
