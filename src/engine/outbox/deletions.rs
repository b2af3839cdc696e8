//! The bot's messages and their deletion: what comes back, and what goes with its table.

use super::{KeptPost, Outbox, OutgoingPost, Version};
use crate::{
    engine::{Error, now},
    ids::{ChannelId, MessageId, TableId},
    posts::board::{ADVERT, BOARD, is_pinned},
    store::{Db, outbox, posts, tables, texts},
};

impl Outbox {
    /// The board and the advert of a table from `/play`.
    pub async fn standing_messages(&self, table: TableId) -> Result<Vec<(MessageId, ChannelId)>, Error> {
        Ok(outbox::keyed_messages(&mut *self.store.read().await?, table, [BOARD, ADVERT]).await?)
    }

    /// Most deletions are of other people's messages, and cost only a read.
    pub async fn note_deleted(&self, message: MessageId) -> Result<(), Error> {
        let mut db = self.store.read().await?;
        let pinned = outbox::message(&mut db, message).await?.and_then(|noted| noted.key).filter(|key| is_pinned(key));
        if pinned.is_none() && !texts::holds_a_picture(&mut db, message).await? {
            return Ok(());
        }
        drop(db);

        let mut tx = self.store.write().await?;
        texts::forget_picture_addresses(&mut tx, message).await?;
        if let Some(key) = pinned {
            post_again(&mut tx, message, &key).await?;
        }
        tx.commit().await?;
        self.wake();
        Ok(())
    }
}

/// Posts a deleted board or scene again, unless it is over, or its table has moved on from that channel.
async fn post_again(db: &mut Db, message: MessageId, key: &str) -> Result<(), Error> {
    let Some(row) = posts::of_message(db, message).await? else { return Ok(()) };
    outbox::forget_message(db, message).await?;
    let is_current = posts::keyed(db, row.table_id, row.destination, key).await?.is_some_and(|it| it.id == row.id);
    let is_running = tables::head(db, row.table_id).await?.is_some_and(|head| head.running);
    if !is_current || !is_running {
        return Ok(());
    }
    let Some(KeptPost { destination, post, table, .. }) = KeptPost::read(&row) else { return Ok(()) };
    if key != BOARD && !post.is_live() {
        return Ok(());
    }
    let kept = Some(Version { post: row.id, number: row.version });
    OutgoingPost { kept, ..OutgoingPost::new(destination, post) }.push(db, table, now()).await
}
