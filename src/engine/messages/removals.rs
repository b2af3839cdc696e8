//! Taking a passage out of the story. Its words and pictures are erased, and the log keeps only its place.

use super::edits::pictures_of;
use crate::{
    engine::{Engine, Error, OutboxJob, Outcome, Request},
    ids::{ChannelId, MessageId, TableId, TextId},
    posts::{Post, Reply, say},
    referee::ERASED,
    store::{
        Db,
        taken::{self, TakenAs, TakenRow},
        texts, wordings,
    },
};

/// How many passages are taken out with the writer held.
const AT_ONCE: i64 = 20;

impl Engine {
    /// Takes out a passage for its writer, who needs no seat for that.
    pub async fn take_out(&self, request: &Request, message: MessageId) -> Result<Outcome, Error> {
        let mut tx = self.begin(request).await?;
        let is_own_passage = |row: &TakenRow| row.author == request.person.user && row.taken_as != TakenAs::Move;
        let row = taken::find(&mut tx, message).await?.filter(is_own_passage);
        let row = row.ok_or_else(|| Error::refuse(say!("refused-passage-not-kept")))?;
        take_out(&mut tx, &row).await?;
        unmark(&mut tx, &row, request.now).await?;
        self.commit(tx, Outcome::from(Reply::Private(Post::text(say!("passage-taken-out")))).with_posts()).await
    }

    /// Takes out each passage of the caller's that was recorded, or that the GM added.
    pub async fn take_all_out(&self, request: &Request, table: TableId) -> Result<Outcome, Error> {
        let mut passages = 0;
        loop {
            let mut tx = self.store.write().await?;
            let rows = taken::not_given(&mut tx, table, request.person.user, AT_ONCE).await?;
            if rows.is_empty() {
                self.outbox.wake();
                return Ok(Reply::Private(Post::text(say!("passage-all-taken-out", passages = passages))).into());
            }
            for row in &rows {
                take_out(&mut tx, row).await?;
                if row.taken_as == TakenAs::Added {
                    unmark(&mut tx, row, request.now).await?;
                }
            }
            tx.commit().await?;
            passages += rows.len();
        }
    }

    /// A passage goes with its message, unless its writer gave it: a proxy bot deletes such replies as a matter of course.
    ///
    /// Most deletions are of no passage, and cost only a read.
    pub async fn follow_deletion(&self, message: MessageId) -> Result<(), Error> {
        let goes = |row: &TakenRow| matches!(row.taken_as, TakenAs::Added | TakenAs::Recorded);
        if taken::find(&mut *self.store.read().await?, message).await?.filter(goes).is_none() {
            return Ok(());
        }
        let mut tx = self.store.write().await?;
        if let Some(row) = taken::find(&mut tx, message).await?.filter(goes) {
            take_out(&mut tx, &row).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Lists the messages that were recorded in a channel after this one, which was sent at this time.
    pub async fn recorded_after(
        &self,
        channel: ChannelId,
        message: MessageId,
        at: i64,
    ) -> Result<Vec<MessageId>, Error> {
        Ok(taken::recorded_after(&mut *self.store.read().await?, channel, message, at).await?)
    }
}

/// The texts of a passage, in order.
pub fn texts_of(row: &TakenRow) -> Result<Vec<TextId>, Error> {
    Ok(row.text.into_iter().chain(serde_json::from_str::<Vec<TextId>>(&row.more)?).collect())
}

pub async fn erase_passage(db: &mut Db, row: &TakenRow) -> Result<(), Error> {
    wordings::take_out(db, row.table_id, texts_of(row)?, ERASED).await?;
    Ok(texts::delete_pictures(db, row.table_id, pictures_of(row)?.into_iter().map(|(_, picture)| picture.0)).await?)
}

/// Only its writer can bring the message back: neither an edit, nor a search for what was missed, nor the GM.
async fn take_out(db: &mut Db, row: &TakenRow) -> Result<(), Error> {
    erase_passage(db, row).await?;
    Ok(taken::release_for_good(db, row.id).await?)
}

async fn unmark(db: &mut Db, row: &TakenRow, now: i64) -> Result<(), Error> {
    OutboxJob::CheckMark { message: row.id, is_taken: false }.push(db, row.channel, row.table_id, now).await
}
