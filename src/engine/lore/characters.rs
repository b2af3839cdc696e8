//! The pages of characters. An NPC and the entry that has its name are one page.

use super::{Lore, Shown};
use crate::{
    engine::{Error, game::AnyView},
    ids::UserId,
    posts::{Post, lore::Entry, say},
};

impl Lore<'_> {
    pub(super) async fn open_character(&self, id: u32) -> Result<Shown, Error> {
        let gone = || Error::refuse(say!("lore-character-gone"));
        let character = self.cast(false).await?.into_iter().find(|each| each.id == id).ok_or_else(gone)?;
        let entries = if character.is_lore { self.best(&character.name.words, None).await? } else { Vec::new() };
        if let Some(entry) = entries.iter().find(|entry| character.is_subject_of(entry)) {
            return self.show(entry.id, 0).await;
        }
        let page = self.draw_campaign(Some(self.request.person.user), |view| view.character(id)).await?;
        Ok(Shown { post: page.flatten().ok_or_else(gone)?, table: self.campaign.ok_or_else(gone)? })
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
        Ok(Some(campaign.with_texts(db, |table| table.show(&faces, reader, &draw)).await?))
    }
}
