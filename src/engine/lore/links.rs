//! The entries that a text names, and those that name an entry.

use std::collections::HashSet;

use itertools::Itertools;

use super::Lore;
use crate::{
    engine::Error,
    ids::EntryId,
    posts::lore::{Entry, Linker, Name},
    store::{
        Db, lore,
        lore_index::{Index, Sought},
    },
};

/// How many of the newest entries that may tell of one are read, and how many of those that it names.
const MAX_MENTIONS: u32 = 200;
const MAX_NAMED: usize = 25;
/// How many of an entry's names and aliases are looked for in the others. Each is a search of its own.
const MAX_NAMES: usize = 12;

impl Lore<'_> {
    /// The entries that name this one or tell more of it, the newest first.
    pub(super) async fn told_in(&self, db: &mut Db, index: &Index<'_>, entry: &Entry) -> Result<Vec<Entry>, Error> {
        let follow_ups = match entry.stored.number {
            Some(number) => lore::about(db, entry.table, number).await?,
            None => Vec::new(),
        };
        let ids = self.might_name(db, index, entry).await?.into_iter().chain(follow_ups.iter().copied());
        let ids = ids.filter(|&id| id != entry.id).sorted().rev().dedup().collect_vec();
        let mut others = self.load(db, &ids).await?;
        let linker = self.linker(db, index, &others.iter().flat_map(Entry::prose).collect_vec()).await?;
        let names_it = |other: &Entry| other.prose().iter().any(|text| linker.find(text).contains(&entry.id));
        others.retain(|other| follow_ups.contains(&other.id) || names_it(other));
        Ok(others)
    }

    async fn might_name(&self, db: &mut Db, index: &Index<'_>, entry: &Entry) -> Result<Vec<EntryId>, Error> {
        let names = entry.names().filter_map(Name::new).take(MAX_NAMES).collect_vec();
        let mut found = Vec::new();
        for name in &names {
            found.extend(index.find(db, Sought::Anywhere(&name.roots(self.language)), MAX_MENTIONS).await?);
        }
        let mut found = found.into_iter().sorted().rev().dedup().take(MAX_MENTIONS as usize).collect_vec();
        // Words that merely start like a name must not crowd out the name itself.
        if found.len() == MAX_MENTIONS as usize {
            let phrases = names.iter().map(Name::phrase).collect_vec();
            found.extend(index.find(db, Sought::Phrases(&phrases), MAX_MENTIONS).await?);
        }
        Ok(found)
    }

    pub(super) async fn named_in(&self, db: &mut Db, index: &Index<'_>, texts: &[&str]) -> Result<Vec<EntryId>, Error> {
        let linker = self.linker(db, index, texts).await?;
        Ok(texts.iter().flat_map(|text| linker.find(text)).unique().take(MAX_NAMED).collect())
    }

    /// Makes a linker of only the names that could be in these texts, so it costs the same however large the lore is.
    pub(super) async fn linker(
        &self,
        db: &mut Db,
        index: &Index<'_>,
        texts: &[&str],
    ) -> Result<Linker<EntryId>, Error> {
        let starts: HashSet<String> = texts.iter().flat_map(|text| Name::starts_in(text, self.language)).collect();
        let names = if starts.is_empty() { Vec::new() } else { index.names(db, starts).await? };
        Ok(Linker::new(names.iter().map(|(name, entry)| (name.as_str(), *entry)), self.language))
    }
}
