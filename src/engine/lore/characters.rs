//! The pages of characters. An NPC and the entry that has its name are one page.

use super::{Lore, Shown};
use crate::{
    engine::{Error, game::AnyView},
    ids::UserId,
    posts::{Post, lore::Entry, say},
};

impl Lore<'_> {
    pub(super) async fn open_character(&self, id: u32) -> Result<Shown, Error> {
        if let Some(page) = self.entry_about(id).await? {
            return Ok(page);
        }
        let gone = || Error::refuse(say!("lore-character-gone"));
        let page = self.draw_campaign(Some(self.request.person.user), |view| view.character(id)).await?;
        Ok(Shown { post: page.flatten().ok_or_else(gone)?, table: self.campaign.ok_or_else(gone)? })
    }

    /// The page that an NPC shares with its entry, if the reader may see both.
    pub async fn entry_about(&self, id: u32) -> Result<Option<Shown>, Error> {
        let Some(npc) = self.cast(false).await?.into_iter().find(|each| each.id == id && each.is_lore) else {
            return Ok(None);
        };
        match self.best(&npc.name.words, None).await?.iter().find(|entry| npc.is_subject_of(entry)) {
            Some(entry) => self.show(entry.id, 0).await.map(Some),
            None => Ok(None),
        }
    }

    /// What the NPC that this entry is about adds to its page. It is empty if `reader` knows of no such NPC.
    pub(super) async fn cameo(&self, entry: &Entry, reader: Option<UserId>) -> Result<Post, Error> {
        let cameo = self.draw_campaign(reader, |view| {
            view.cast(false).iter().find(|each| each.is_subject_of(entry)).map(|each| view.cameo(each.id))
        });
        let mut cameo = cameo.await?.flatten().unwrap_or_default();
        // A page takes its pictures from one table.
        if self.campaign != Some(entry.table) {
            cameo.panels = cameo.panels.into_iter().map(|panel| panel.portrait(None)).collect();
        }
        Ok(cameo)
    }

    /// `None` if the lore belongs to no campaign.
    pub(super) async fn draw_campaign<T: Send>(
        &self,
        reader: Option<UserId>,
        draw: impl Fn(&dyn AnyView) -> T + Send + Sync,
    ) -> Result<Option<T>, Error> {
        let Some(campaign) = self.campaign else { return Ok(None) };
        let db = &mut *self.engine.store.read().await?;
        let mut campaign = self.engine.games.load(db, campaign).await?;
        let (faces, reader) = (self.engine.faces(), reader.and_then(|user| campaign.seat_of(user)));
        let language = self.request.language;
        Ok(Some(campaign.with_texts(db, |table| table.show_to(&faces, reader, language, &draw)).await?))
    }
}
