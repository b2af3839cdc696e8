//! The outbox as the engine fills it and the courier drains it.

use std::mem;

use serde::{Deserialize, Serialize};

use super::{Call, Engine, Found, Game, Trouble, lock, now, table::Table, with_game};
use crate::{
    present::{ChannelId, File, Post, TableId, UserId, house},
    rules::PictureId,
    store::{
        Db,
        outbox::{self, MessageRow, OutboxRow},
        people, tables, texts,
    },
};

/// Where posts go, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lane {
    Channel(ChannelId),
    Direct(UserId),
}

impl Lane {
    /// Discord never gives a user and a channel the same id.
    fn id(self) -> i64 {
        match self {
            Self::Channel(channel) => channel.0,
            Self::Direct(user) => user.0,
        }
    }

    fn with_id(self, id: i64) -> Self {
        match self {
            Self::Channel(_) => Self::Channel(ChannelId(id)),
            Self::Direct(_) => Self::Direct(UserId(id)),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Letter {
    pub lane: Lane,
    pub post: Post,
    pub pings: Vec<UserId>,
    /// The game cannot go on without it, so its lane waits if Discord refuses it.
    pub vital: bool,
    /// Where it goes if its lane refuses it.
    pub otherwise: Option<Lane>,
    /// The interaction whose lost reply this stands in for.
    pub reply_to: Option<i64>,
    /// Lets Discord drop a second sending.
    pub nonce: u64,
}

/// One row of the outbox.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Errand {
    Send(Letter),
    /// Put the first coin on a story.
    Coin {
        message: i64,
    },
}

impl Letter {
    pub fn new(lane: Lane, post: Post) -> Self {
        Self { lane, post, pings: Vec::new(), vital: false, otherwise: None, reply_to: None, nonce: 0 }
    }

    /// Puts it in the outbox, in as many parts as Discord needs.
    pub(super) async fn send(mut self, db: &mut Db, table: TableId, now: i64) -> Result<(), Trouble> {
        for post in mem::take(&mut self.post).fit().into_iter().filter(|post| !post.is_empty()) {
            Self { post, ..self.clone() }.push(db, table, false, now).await?;
        }
        Ok(())
    }

    async fn push(self, db: &mut Db, table: TableId, held: bool, now: i64) -> Result<i64, Trouble> {
        let lane = self.lane.id();
        let payload = serde_json::to_string(&Errand::Send(Self { nonce: fresh_nonce(), ..self }))?;
        Ok(outbox::push(db, lane, table.0, held, now, payload).await?)
    }
}

fn fresh_nonce() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}

/// A copy of a public reply, held in the outbox so that a bad flip cannot be dodged by a lost reply.
#[derive(Clone, Debug)]
pub struct Spare {
    id: i64,
    /// Whom the reply pings, and its copy too.
    pub pings: Vec<UserId>,
}

impl Spare {
    pub(super) async fn keep(
        db: &mut Db,
        table: TableId,
        call: &Call,
        reply: &Post,
        pings: Vec<UserId>,
    ) -> Result<Self, Trouble> {
        let (here, direct) = (Lane::Channel(call.spot.channel), Lane::Direct(call.person.user));
        let (lane, otherwise) = if call.spot.place().is_some() { (here, Some(direct)) } else { (direct, None) };
        let letter =
            Letter { otherwise, pings: pings.clone(), reply_to: Some(call.id), ..Letter::new(lane, reply.clone()) };
        Ok(Self { id: letter.push(db, table, true, call.now).await?, pings })
    }
}

/// Spares whose fate is known. Many are settled in one commit, so that a flip costs one sync and not two.
#[derive(Default)]
pub struct Replies {
    arrived: Vec<i64>,
    lost: Vec<i64>,
}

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

/// How an errand ended.
pub enum Delivery {
    /// The messages that the letter became, in order.
    Sent {
        channel: ChannelId,
        messages: Vec<i64>,
    },
    /// Discord refuses it for good. The reason is for the host.
    Refused(&'static str),
    Done,
}

impl Engine {
    pub fn replied(&self, spare: Spare, arrived: bool) {
        let replies = &mut *lock(&self.replies);
        if arrived {
            replies.arrived.push(spare.id);
        } else {
            replies.lost.push(spare.id);
            self.mail_is_waiting.notify_one();
        }
    }

    pub async fn settle_replies(&self) -> Result<(), Trouble> {
        let replies = mem::take(&mut *lock(&self.replies));
        if replies.arrived.is_empty() && replies.lost.is_empty() {
            return Ok(());
        }
        let settled = async {
            let mut tx = self.store.write().await?;
            outbox::settle(&mut tx, &replies.arrived, &replies.lost).await?;
            tx.commit().await
        };
        settled.await.map_err(|error| {
            let unsettled = &mut *lock(&self.replies);
            unsettled.arrived.extend(&replies.arrived);
            unsettled.lost.extend(&replies.lost);
            error.into()
        })
    }

    /// After a restart, nobody knows which replies arrived: the courier has to look.
    pub async fn free_spares(&self) -> Result<(), Trouble> {
        let mut tx = self.store.write().await?;
        outbox::free_all(&mut tx).await?;
        Ok(tx.commit().await?)
    }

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

    pub async fn delivered(&self, parcel: &Parcel, delivery: &Delivery) -> Result<(), Trouble> {
        let mut tx = self.store.write().await?;
        let table = TableId(parcel.row.table_id);
        match (&parcel.errand, delivery) {
            (Errand::Send(letter), Delivery::Refused(reason)) if letter.vital => {
                self.stall(&mut tx, parcel, reason).await?
            }
            (errand, delivery) => {
                match (errand, delivery) {
                    (Errand::Send(letter), Delivery::Sent { channel, messages }) => {
                        note_sent(&mut tx, parcel, letter, *channel, messages).await?;
                    }
                    (Errand::Send(letter @ Letter { otherwise: Some(lane), .. }), Delivery::Refused(_)) => {
                        Letter { lane: *lane, otherwise: None, ..letter.clone() }
                            .push(&mut tx, table, false, now())
                            .await?;
                    }
                    _ => {}
                }
                outbox::remove(&mut tx, &parcel.row).await?;
            }
        }
        tx.commit().await?;
        if matches!(delivery, Delivery::Refused(_)) {
            self.mail_is_waiting.notify_one();
        }
        Ok(())
    }

    async fn stall(&self, db: &mut Db, parcel: &Parcel, reason: &str) -> Result<(), Trouble> {
        let Some(head) = tables::head(db, parcel.row.table_id).await?.filter(|head| head.home == parcel.lane) else {
            return Ok(()); // The table was deleted or moved meanwhile, and its posts with it.
        };
        outbox::stall(db, parcel.lane).await?;
        let found = Found::try_from(&head)?;
        let warning = with_game!(found.kind, G => warn_host::<G>(db, found.id, reason).await);
        // A table that cannot be read has no host to tell, but its lane must still stop.
        match warning.inspect_err(Trouble::log).ok().flatten() {
            Some(letter) => Letter { otherwise: None, ..letter }.send(db, found.id, now()).await,
            None => Ok(()),
        }
    }
}

async fn warn_host<G: Game>(db: &mut Db, id: TableId, reason: &str) -> Result<Option<Letter>, Trouble> {
    let table = Table::<G>::load(db, id).await?;
    Ok(table.to_host(&table.state, house::stalled(reason)).filter(|letter| matches!(letter.lane, Lane::Direct(_))))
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
            outbox::push(db, lane, table_id, false, now(), serde_json::to_string(&Errand::Coin { message: id })?)
                .await?;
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
