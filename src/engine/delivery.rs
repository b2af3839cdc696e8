//! The outbox as the courier drains it.

use super::{Engine, Errand, Found, Lane, Letter, Trouble, now, table::Table, with_game};
use crate::{
    present::{ChannelId, File, Post, TableId, house},
    rules::PictureId,
    store::{
        Db,
        outbox::{self, MessageRow, OutboxRow},
        people, tables, texts,
    },
};

/// The next errand of a lane, with all that it takes to run it.
pub struct Parcel {
    row: OutboxRow,
    lane: i64,
    pub errand: Errand,
    /// The message that an earlier post with the same key became.
    pub edits: Option<i64>,
    pub pictures: Vec<(PictureId, File)>,
    pub wants_dms: bool,
    pub dm_channel: Option<ChannelId>,
}

impl Parcel {
    pub fn table(&self) -> TableId {
        TableId(self.row.table_id)
    }

    pub fn written_at(&self) -> i64 {
        self.row.created_at
    }
}

/// How an errand ended.
pub enum Delivery {
    /// The messages that the letter became, in order.
    Sent { channel: ChannelId, messages: Vec<i64> },
    /// Discord refuses it for good. The reason is for the host.
    Refused(&'static str),
    /// There is nothing to note.
    Done,
}

impl Engine {
    pub async fn mail_arrives(&self) {
        self.mail_is_waiting.notified().await;
    }

    pub async fn ready_lanes(&self) -> Result<Vec<i64>, Trouble> {
        Ok(outbox::ready_lanes(&mut *self.store.read().await?).await?)
    }

    pub async fn next_parcel(&self, lane: i64) -> Result<Option<Parcel>, Trouble> {
        let db = &mut *self.store.read().await?;
        let Some(row) = outbox::next(db, lane).await? else { return Ok(None) };
        let errand = serde_json::from_str(&row.payload).unwrap_or_else(|_| {
            tracing::error!(table = row.table_id, "dropped an unreadable post");
            Errand::Send(Letter::new(Lane::Channel(ChannelId(lane)), Post::default()))
        });
        let mut parcel =
            Parcel { row, lane, errand, edits: None, pictures: Vec::new(), wants_dms: true, dm_channel: None };
        let (Errand::Send(letter), table) = (&mut parcel.errand, parcel.row.table_id) else { return Ok(Some(parcel)) };
        // The table may have moved to another channel since this was written.
        letter.lane = letter.lane.with_id(lane);
        if let Some(key) = &letter.post.key {
            parcel.edits = outbox::keyed_message(db, table, lane, key).await?;
        }
        parcel.pictures = pictures_of(db, TableId(table), &letter.post).await?;
        if let Lane::Direct(user) = letter.lane {
            let preferences = people::preferences(db, user.0).await?;
            (parcel.wants_dms, parcel.dm_channel) = (preferences.dms, preferences.dm_channel.map(ChannelId));
        }
        Ok(Some(parcel))
    }

    pub async fn pictures(&self, table: TableId, post: &Post) -> Result<Vec<(PictureId, File)>, Trouble> {
        if post.panels.iter().all(|panel| panel.picture.is_none()) {
            return Ok(Vec::new());
        }
        pictures_of(&mut *self.store.read().await?, table, post).await
    }

    /// Whether the courier has noted this message as one that it sent.
    pub async fn knows_message(&self, message: i64) -> Result<bool, Trouble> {
        Ok(outbox::message(&mut *self.store.read().await?, message).await?.is_some())
    }

    /// The newest message that the parcel's table is known to have in its lane.
    pub async fn last_noted(&self, parcel: &Parcel) -> Result<Option<i64>, Trouble> {
        Ok(outbox::last_message(&mut *self.store.read().await?, parcel.row.table_id, parcel.lane).await?)
    }

    /// Takes the errand out of the outbox, unless its lane must wait for it.
    pub async fn delivered(&self, parcel: &Parcel, delivery: &Delivery) -> Result<(), Trouble> {
        let mut tx = self.store.write().await?;
        match (&parcel.errand, delivery) {
            (Errand::Send(letter), Delivery::Refused(reason)) if letter.vital => stall(&mut tx, parcel, reason).await?,
            _ => close(&mut tx, parcel, delivery).await?,
        }
        tx.commit().await?;
        if matches!(delivery, Delivery::Refused(_)) {
            self.mail_is_waiting.notify_one();
        }
        Ok(())
    }
}

async fn close(db: &mut Db, parcel: &Parcel, delivery: &Delivery) -> Result<(), Trouble> {
    match (&parcel.errand, delivery) {
        (Errand::Send(letter), Delivery::Sent { channel, messages }) => {
            note_sent(db, parcel, letter, *channel, messages).await?;
        }
        (Errand::Send(letter @ Letter { otherwise: Some(lane), .. }), Delivery::Refused(_)) => {
            Letter { lane: *lane, otherwise: None, ..letter.clone() }.push(db, parcel.table(), now()).await?;
        }
        _ => {}
    }
    Ok(outbox::remove(db, &parcel.row).await?)
}

async fn stall(db: &mut Db, parcel: &Parcel, reason: &str) -> Result<(), Trouble> {
    if outbox::next(db, parcel.lane).await?.is_none_or(|row| row.table_id != parcel.row.table_id) {
        return Ok(()); // The table was deleted or moved meanwhile, and its posts with it.
    }
    outbox::stall(db, parcel.lane).await?;
    // A table that cannot be read has no host to tell, but its lane must still stop.
    match warning(db, parcel.table(), reason).await.inspect_err(Trouble::log) {
        Ok(Some(letter @ Letter { lane: Lane::Direct(_), .. })) => {
            Letter { otherwise: None, ..letter }.send(db, parcel.table(), now()).await
        }
        _ => Ok(()),
    }
}

async fn warning(db: &mut Db, id: TableId, reason: &str) -> Result<Option<Letter>, Trouble> {
    let Some(head) = tables::head(db, id.0).await? else { return Ok(None) };
    with_game!(Found::try_from(&head)?.kind, G => {
        let table = Table::<G>::load(db, id).await?;
        Ok(table.to_host(&table.state, house::stalled(reason)))
    })
}

async fn note_sent(
    db: &mut Db,
    parcel: &Parcel,
    letter: &Letter,
    channel: ChannelId,
    messages: &[i64],
) -> Result<(), Trouble> {
    let (table_id, lane) = (parcel.row.table_id, parcel.lane);
    let (mut key, mut story_of) = (letter.post.key.clone(), letter.post.story_of.map(|seat| seat.0));
    for &id in messages {
        if story_of.is_some() && parcel.edits != Some(id) && matches!(letter.lane, Lane::Channel(_)) {
            outbox::push(db, lane, table_id, now(), serde_json::to_string(&Errand::Coin { message: id })?).await?;
        }
        outbox::note_message(db, MessageRow { id, table_id, lane, key: key.take(), story_of: story_of.take() }).await?;
    }
    // A user who asked to be forgotten meanwhile has no seat left, and gets no new row.
    if let (Lane::Direct(user), None) = (letter.lane, parcel.dm_channel)
        && !tables::of_user(db, user.0, None).await?.is_empty()
    {
        let preferences = people::preferences(db, user.0).await?;
        people::set_preferences(db, user.0, people::Preferences { dm_channel: Some(channel.0), ..preferences }).await?;
    }
    Ok(())
}

async fn pictures_of(db: &mut Db, table: TableId, post: &Post) -> Result<Vec<(PictureId, File)>, Trouble> {
    let mut pictures = Vec::<(PictureId, File)>::new();
    for id in post.panels.iter().filter_map(|panel| panel.picture) {
        if pictures.iter().all(|(known, _)| *known != id)
            && let Some(row) = texts::picture(db, table.0, id.0).await?
        {
            pictures.push((id, File { name: format!("picture-{}.{}", id.0, row.extension), bytes: row.bytes.into() }));
        }
    }
    Ok(pictures)
}
