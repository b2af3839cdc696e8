//! The outbox as the courier drains it.

use std::time::Duration;

use super::{
    Destination, Haste, KeptPost, Outbox, OutboxJob, OutgoingPost, Redraw, Version, address_host, hush, redraw,
};
use crate::{
    engine::{Error, Games, Hours, heavy::UploadSpace, now},
    ids::{Address, ChannelId, MessageId, OutboxId, PictureId, Seat, TableId, UserId},
    language::Key,
    posts::{File, Post, common},
    referee::Picture,
    store::{
        Db,
        outbox::{self, MessageRow, OutboxRow},
        people, posts, texts,
    },
};

/// How long, in seconds, an edit that Discord puts off is tried again.
const EDIT_LIFE: i64 = 24 * 60 * 60;

/// The next job of a destination, with all that it takes to run it.
pub struct LoadedJob {
    row: OutboxRow,
    destination: Address,
    pub job: OutboxJob,
    /// The messages that an earlier post with the same key became.
    pub edits: Vec<MessageId>,
    /// Whom those messages have pinged.
    pub pinged: Vec<UserId>,
    /// A later version is waiting or shown, so this edit can be left out.
    pub is_outdated: bool,
    /// The edit that an [`OutboxJob::Redraw`] has to make, if any is still due.
    pub redraw: Option<Redraw>,
    /// That edit is routine, and the last one was too recent.
    pub wait: Option<Duration>,
    pub pictures: LoadedPictures,
    pub wants_dms: bool,
    /// Everyone whom the post would notify is in their quiet hours.
    pub is_silent: bool,
    pub dm_channel: Option<ChannelId>,
}

/// The pictures that go with a post.
#[derive(Default)]
pub struct LoadedPictures {
    pub files: Vec<(PictureId, File)>,
    _space: UploadSpace,
}

impl LoadedJob {
    pub fn id(&self) -> OutboxId {
        self.row.id
    }

    pub fn table(&self) -> TableId {
        self.row.table_id
    }

    pub fn written_at(&self) -> i64 {
        self.row.created_at
    }
}

/// How a job ended.
pub enum Delivery {
    Sent {
        /// The messages that the post became, in order.
        messages: Vec<MessageId>,
        /// The place among them of the one that takes any coins.
        teller: usize,
        shape: Shape,
    },
    Redrawn(Version),
    /// The edit has to wait for this long.
    Later(Duration),
    /// Discord refuses it for good. The reason is for the host.
    Refused(Key),
    /// There is nothing to note.
    Done,
}

/// How a post went out, which its edits must keep to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Whole,
    /// The post's panels went out as text.
    Plain,
    /// Only a notice that there was a post went out.
    StandIn,
}

impl Outbox {
    pub async fn ready_destinations(&self) -> Result<Vec<Address>, Error> {
        Ok(outbox::ready_destinations(&mut *self.store.read().await?).await?)
    }

    pub async fn next_job(&self, destination: Address, after: Option<OutboxId>) -> Result<Option<LoadedJob>, Error> {
        let mut reader = self.store.read().await?;
        let db = &mut *reader;
        let Some(row) = outbox::next(db, destination, after).await? else { return Ok(None) };
        let job = serde_json::from_str(&row.payload).unwrap_or_else(|_| {
            tracing::error!(table = row.table_id.0, "dropped an unreadable post");
            OutboxJob::Send(OutgoingPost::new(Destination::Channel(destination.channel()), Post::default()))
        });
        let mut loaded = LoadedJob {
            row,
            destination,
            job,
            edits: Vec::new(),
            pinged: Vec::new(),
            is_outdated: false,
            redraw: None,
            wait: None,
            pictures: LoadedPictures::default(),
            wants_dms: true,
            is_silent: false,
            dm_channel: None,
        };
        if let OutboxJob::Redraw { post, haste } = loaded.job
            && let Some(row) = posts::load(db, post).await?
        {
            loaded.redraw = Redraw::of(db, &row, &self.commands).await?;
            loaded.wait = self.routine_wait(post).filter(|_| haste == Haste::Routine && loaded.redraw.is_some());
        }
        let (OutboxJob::Send(outgoing), table) = (&mut loaded.job, loaded.row.table_id) else {
            return Ok(Some(loaded));
        };
        // The table may have moved to another channel since this was written.
        outgoing.destination = outgoing.destination.moved_to(destination);

        if let Some(key) = &outgoing.post.key {
            loaded.edits.extend(outbox::keyed_message(db, table, destination, key).await?);
        }
        if let (Some(&first), Some(kept)) = (loaded.edits.first(), outgoing.kept) {
            let shown = posts::messages(db, kept.post).await?;
            loaded.edits.extend(shown.into_iter().map(|(message, _)| message).filter(|&message| message > first));
            if let Some(row) = posts::load(db, kept.post).await? {
                loaded.is_outdated = row.panels_version.max(row.shown_version) > kept.number;
                loaded.pinged = redraw::pinged(&row);
            }
        }
        if let Destination::Direct(user) = outgoing.destination {
            let preferences = people::preferences(db, user).await?;
            loaded.wants_dms = preferences.dms && !self.has_closed_dms(user, now());
            loaded.dm_channel = preferences.dm_channel;
            loaded.is_silent = preferences.wakes_at(now()).is_some();
        } else {
            loaded.is_silent = hush(db, &mut outgoing.pings, now()).await?;
        }
        drop(reader);
        loaded.pictures = self.load_pictures(table, &outgoing.post).await?;
        Ok(Some(loaded))
    }

    /// What has to be uploaded with a reply. A portrait that Discord has is given its address instead.
    pub async fn pictures(&self, table: TableId, post: &mut Post) -> Result<LoadedPictures, Error> {
        for panel in post.panels.iter_mut().filter(|panel| panel.is_portrait) {
            let Some(picture) = panel.picture else { continue };
            panel.portrait_url = self.portrait_url(table, picture).await?;
        }
        self.load_pictures(table, post).await
    }

    /// Waits until memory has space for them.
    async fn load_pictures(&self, table: TableId, post: &Post) -> Result<LoadedPictures, Error> {
        let ids = pictures_to_upload(post);
        if ids.is_empty() {
            return Ok(LoadedPictures::default());
        }
        let bytes = texts::picture_bytes(&mut *self.store.read().await?, table, ids).await?;
        let space = UploadSpace::reserve(bytes).await?;
        Ok(LoadedPictures { files: pictures_of(&mut *self.store.read().await?, table, post).await?, _space: space })
    }

    /// Whether the courier has noted this message as one that it sent.
    pub async fn knows_message(&self, message: MessageId) -> Result<bool, Error> {
        Ok(outbox::message(&mut *self.store.read().await?, message).await?.is_some())
    }

    /// The newest message that the job's table is known to have in its destination.
    pub async fn last_noted(&self, loaded: &LoadedJob) -> Result<Option<MessageId>, Error> {
        Ok(outbox::last_message(&mut *self.store.read().await?, loaded.row.table_id, loaded.destination).await?)
    }

    /// Takes the job out of the outbox, unless its destination must wait for it.
    pub async fn delivered(&self, loaded: &LoadedJob, delivery: &Delivery) -> Result<(), Error> {
        let mut tx = self.store.write().await?;
        match (&loaded.job, delivery) {
            (OutboxJob::Send(outgoing), Delivery::Refused(reason)) if outgoing.vital => {
                stall(&mut tx, self.games, loaded, *reason).await?
            }
            (_, Delivery::Later(wait)) if now() < loaded.written_at() + EDIT_LIFE => {
                outbox::hold(&mut tx, &loaded.row).await?;
                tx.commit().await?;
                // An edit that is refused again and again is tried ever more seldom.
                let wait = (wait.as_secs().cast_signed() + 1).max((now() - loaded.written_at()) / 4);
                self.free_at(now() + wait, loaded.id());
                return Ok(());
            }
            _ => close(&mut tx, loaded, delivery).await?,
        }
        tx.commit().await?;
        self.release_claim(loaded.destination);
        match (&loaded.job, delivery) {
            (_, Delivery::Refused(_)) => self.wake(),
            (&OutboxJob::Redraw { post, haste: Haste::Routine }, Delivery::Redrawn(_)) => self.note_routine_edit(post),
            _ => {}
        }
        Ok(())
    }
}

async fn close(db: &mut Db, loaded: &LoadedJob, delivery: &Delivery) -> Result<(), Error> {
    match (&loaded.job, delivery) {
        (OutboxJob::Send(outgoing), Delivery::Sent { messages, teller, shape }) => {
            note_sent(db, loaded, outgoing, messages, *teller).await?;
            if let Some(kept) = outgoing.kept {
                posts::set_messages(db, kept.post, if *shape == Shape::StandIn { &[] } else { messages }).await?;
                posts::note_shown(db, kept.post, kept.number, Some(*shape == Shape::Plain)).await?;
            }
        }
        (_, Delivery::Redrawn(version)) => {
            // A post that grows again must not put its words or its controls in a message that was deleted.
            for deleted in loaded.redraw.as_ref().map(Redraw::emptied).unwrap_or_default() {
                outbox::forget_message(db, deleted).await?;
            }
            posts::note_shown(db, version.post, version.number, None).await?;
        }
        (OutboxJob::Send(outgoing @ OutgoingPost { otherwise: Some(destination), .. }), Delivery::Refused(_)) => {
            OutgoingPost { destination: *destination, otherwise: None, kept: None, ..outgoing.clone() }
                .push(db, loaded.table(), now())
                .await?;
        }
        _ => {}
    }
    Ok(outbox::remove(db, &loaded.row).await?)
}

async fn stall(db: &mut Db, games: Games, loaded: &LoadedJob, reason: Key) -> Result<(), Error> {
    if outbox::next(db, loaded.destination, None).await?.is_none_or(|row| row.table_id != loaded.row.table_id) {
        return Ok(()); // The table was deleted or moved meanwhile, and its posts with it.
    }
    outbox::stall(db, loaded.destination).await?;
    // A table that cannot be read has no host to tell, but its destination must still stop.
    let table = games.load(db, loaded.table()).await.inspect_err(Error::log);
    let Ok(table) = table else { return Ok(()) };
    match address_host(&table, &table.state, common::stalled(reason)) {
        Some(outgoing @ OutgoingPost { destination: Destination::Direct(_), .. }) => {
            OutgoingPost { otherwise: None, ..outgoing }.send(db, table.id, table.language(), now()).await
        }
        _ => Ok(()),
    }
}

async fn note_sent(
    db: &mut Db,
    loaded: &LoadedJob,
    outgoing: &OutgoingPost,
    messages: &[MessageId],
    teller: usize,
) -> Result<(), Error> {
    let table_id = loaded.row.table_id;
    let destination = loaded.destination;
    let mut key = outgoing.post.key.clone();
    let story_of = present_teller(db, outgoing).await?;
    for (place, &id) in messages.iter().enumerate() {
        let story_of = story_of.filter(|_| place == teller);
        if story_of.is_some()
            && matches!(outgoing.destination, Destination::Channel(_))
            && outbox::message(db, id).await?.is_none_or(|noted| noted.story_of.is_none())
        {
            OutboxJob::Coin { message: id }.push(db, destination.channel(), table_id, now()).await?;
        }
        outbox::note_message(db, MessageRow { id, table_id, destination, key: key.take(), story_of }).await?;
    }
    Ok(())
}

/// Whose story the post is. It may have been struck out while it waited to be sent.
async fn present_teller(db: &mut Db, outgoing: &OutgoingPost) -> Result<Option<Seat>, Error> {
    let (Some(_), Some(kept)) = (outgoing.post.story_of, outgoing.kept) else { return Ok(outgoing.post.story_of) };
    let present = posts::load(db, kept.post).await?.as_ref().and_then(KeptPost::read);
    Ok(present.map_or(outgoing.post.story_of, |present| present.post.story_of))
}

fn pictures_to_upload(post: &Post) -> Vec<PictureId> {
    post.panels.iter().filter(|panel| panel.portrait_url.is_none()).filter_map(|panel| panel.picture).collect()
}

pub(super) async fn pictures_of(db: &mut Db, table: TableId, post: &Post) -> Result<Vec<(PictureId, File)>, Error> {
    let mut pictures = Vec::<(PictureId, File)>::new();
    for id in pictures_to_upload(post) {
        if pictures.iter().all(|(known, _)| *known != id)
            && let Some(row) = texts::picture(db, table, id).await?
        {
            let mark = if row.is_spoiler { Picture::SPOILER_MARK } else { "" };
            pictures.push((
                id,
                File { name: format!("{mark}picture-{}.{}", id.0, row.extension), bytes: row.bytes.into() },
            ));
        }
    }
    Ok(pictures)
}
