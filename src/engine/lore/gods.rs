//! The gods of the lore, as games ask about them.

use super::Lore;
use crate::{
    engine::Error,
    ids::EntryId,
    posts::{lore::Entry, say},
    store::lore,
};

impl Lore<'_> {
    /// Loads a god that the whole table knows of.
    pub async fn open_god(&self, id: EntryId) -> Result<Entry, Error> {
        Some(self.entry(id).await?).filter(Entry::is_open_god).ok_or_else(|| Error::refuse(say!("lore-not-a-god")))
    }

    /// The greatest number that any of these tables has given to an answer.
    pub async fn last_number(&self) -> Result<u32, Error> {
        Ok(lore::last_number(&mut *self.engine.store.read().await?, &self.shelves).await?)
    }
}
