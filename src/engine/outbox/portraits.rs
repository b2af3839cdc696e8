//! Portraits that Discord has already. A reply names their address, and so uploads nothing.
//!
//! An address lasts as long as the message that brought it, and a deletion can go unreported. So an address is used only
//! while its message is known to stand. Otherwise the reply uploads the portrait, and the courier looks for the message.

use std::{collections::HashSet, mem};

use super::Outbox;
use crate::{
    engine::{Error, lock},
    ids::{ChannelId, GuildId, MessageId, PictureId, TableId},
    store::{outbox, texts},
};

/// The messages that hold portraits.
#[derive(Default)]
pub(super) struct Holders {
    standing: HashSet<MessageId>,
    /// The courier is to look for these.
    doubted: HashSet<MessageId>,
}

impl Outbox {
    pub async fn note_portrait(
        &self,
        table: TableId,
        picture: PictureId,
        message: MessageId,
        url: &str,
    ) -> Result<(), Error> {
        let mut tx = self.store.write().await?;
        texts::note_picture_address(&mut tx, table, picture, message, url).await?;
        tx.commit().await?;
        self.note_standing(message);
        Ok(())
    }

    /// Notes that Discord has this message, and so its portrait.
    pub fn note_standing(&self, message: MessageId) {
        lock(&self.holders).standing.insert(message);
    }

    pub(super) async fn portrait_url(&self, table: TableId, picture: PictureId) -> Result<Option<String>, Error> {
        let address = texts::picture_address(&mut *self.store.read().await?, table, picture).await?;
        let Some((message, url)) = address else { return Ok(None) };
        let Holders { standing, doubted } = &mut *lock(&self.holders);
        if standing.contains(&message) {
            return Ok(Some(url));
        }
        doubted.insert(message);
        Ok(None)
    }

    /// Takes the messages that the courier is to look for.
    pub async fn doubted_portraits(&self) -> Result<Vec<(ChannelId, MessageId)>, Error> {
        let doubted = mem::take(&mut lock(&self.holders).doubted);
        let mut found = Vec::new();
        for message in doubted {
            let noted = outbox::message(&mut *self.store.read().await?, message).await?;
            found.extend(noted.map(|noted| (noted.destination.channel(), message)));
        }
        Ok(found)
    }

    /// Discord reports none of the messages that go with a channel, and none of its threads.
    pub async fn note_channel_deleted(&self, guild: GuildId) -> Result<(), Error> {
        let holders = texts::picture_holders(&mut *self.store.read().await?, guild).await?;
        let standing = &mut lock(&self.holders).standing;
        for message in &holders {
            standing.remove(message);
        }
        Ok(())
    }

    pub(super) fn doubt_all_portraits(&self) {
        lock(&self.holders).standing.clear();
    }
}
