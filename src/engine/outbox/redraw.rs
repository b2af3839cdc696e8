//! Bringing a message up to date with its kept post: by the courier, or for free in answer to a press on it.

use std::time::Duration;

use super::{Destination, KeptPost, Outbox, Version, delivery::pictures_of};
use crate::{
    engine::{Error, lock, now},
    ids::{ChannelId, MessageId, PictureId, PostId, UserId},
    posts::{CommandIds, File, Part},
    store::{
        Db, people,
        posts::{self, PostRow},
    },
};

/// The seconds between two routine edits of a post.
const ROUTINE_GAP: i64 = 60;

/// The newest version of a post that Discord does not have yet. However many came before it, one edit will do.
pub struct Redraw {
    pub version: Version,
    pub channel: ChannelId,
    pub destination: Destination,
    /// Each message of the post, with what it is to show. An empty one is to be deleted.
    pub parts: Vec<(MessageId, Part)>,
    /// The post is edited in place by its key, too.
    is_keyed: bool,
    /// Without new panels, an edit of the text and the controls is enough, and uploads nothing.
    pub has_new_panels: bool,
    pub pictures: Vec<(PictureId, File)>,
}

impl Redraw {
    /// The messages that the post no longer needs.
    pub(super) fn emptied(&self) -> Vec<MessageId> {
        self.parts.iter().filter(|(_, part)| part.is_empty()).map(|(message, _)| *message).collect()
    }

    /// Returns `None` if the post is up to date in Discord, or was never sent.
    pub(super) async fn of(db: &mut Db, row: &PostRow, commands: &CommandIds) -> Result<Option<Self>, Error> {
        if row.shown_version >= row.version {
            return Ok(None);
        }
        let Some(kept) = KeptPost::read(row) else { return Ok(None) };
        let messages = posts::messages(db, row.id).await?;
        // A table that has moved leaves its messages behind.
        let channel = match (kept.destination, messages.first()) {
            (_, None) => None,
            (Destination::Channel(_), Some((_, sent_to))) => Some(sent_to.channel()),
            (Destination::Direct(user), _) => people::preferences(db, user).await?.dm_channel,
        };
        let Some(channel) = channel else { return Ok(None) };
        // In a post of several messages, shorter text can move the panels to another of them.
        let has_new_panels = !row.plain && (row.shown_version < row.panels_version || messages.len() > 1);
        let pictures = if has_new_panels { pictures_of(db, kept.table, &kept.post).await? } else { Vec::new() };
        let parts = if row.plain { kept.post.parts_without_embeds(commands) } else { kept.post.parts(commands) };
        let pinged = pinged(row);
        let parts = spread(parts, messages.len()).into_iter().map(|part| Part { pinged: pinged.clone(), ..part });
        Ok(Some(Self {
            version: Version { post: row.id, number: row.version },
            channel,
            destination: kept.destination,
            parts: messages.into_iter().map(|(message, _)| message).zip(parts).collect(),
            is_keyed: kept.post.key.is_some(),
            has_new_panels,
            pictures,
        }))
    }
}

/// Whom the post has pinged.
pub(super) fn pinged(row: &PostRow) -> Vec<UserId> {
    serde_json::from_str(&row.pinged).unwrap_or_default()
}

/// Exactly one part for each message. A post that has outgrown its messages is cut short, and keeps its controls.
fn spread(mut parts: Vec<Part>, messages: usize) -> Vec<Part> {
    let cut = parts.split_off(messages.min(parts.len()));
    if let (Some(last), Some(end)) = (parts.last_mut(), cut.into_iter().next_back()) {
        last.rows = end.rows;
    }
    parts.resize(messages, Part::default());
    parts
}

/// Keeps the courier off a message until this is dropped, since the answer to a press on it may edit it.
pub struct Pressed<'a> {
    outbox: &'a Outbox,
    message: MessageId,
}

impl Drop for Pressed<'_> {
    fn drop(&mut self) {
        let mut pressed = lock(&self.outbox.pressed);
        if let Some(at) = pressed.iter().position(|message| *message == self.message) {
            pressed.swap_remove(at);
        }
        self.outbox.press_answered.notify_waiters();
    }
}

impl Outbox {
    pub fn press(&self, message: MessageId) -> Pressed<'_> {
        lock(&self.pressed).push(message);
        Pressed { outbox: self, message }
    }

    pub fn is_pressed(&self, message: MessageId) -> bool {
        lock(&self.pressed).contains(&message)
    }

    pub(super) async fn presses_answered(&self, message: MessageId) {
        loop {
            let answered = self.press_answered.notified();
            if !self.is_pressed(message) {
                return;
            }
            answered.await;
        }
    }

    /// The edit that the courier would make to this one message. Its job stays, in case the answer is lost.
    pub async fn redraw_of(&self, message: MessageId) -> Result<Option<Redraw>, Error> {
        if self.is_claimed(message) {
            return Ok(None);
        }
        let db = &mut *self.store.read().await?;
        let Some(row) = posts::of_message(db, message).await? else { return Ok(None) };
        // A keyed post's next version may be on its way already.
        let is_all_of_it = |redraw: &Redraw| redraw.parts.len() == 1 && !redraw.is_keyed;
        Ok(Redraw::of(db, &row, &self.commands).await?.filter(is_all_of_it))
    }

    /// How long a routine edit of this post has to wait, if at all.
    pub(super) fn routine_wait(&self, post: PostId) -> Option<Duration> {
        let since = now() - lock(&self.routine_edits).get(&post)?;
        (0..ROUTINE_GAP).contains(&since).then(|| Duration::from_secs((ROUTINE_GAP - since).cast_unsigned()))
    }

    pub(super) fn note_routine_edit(&self, post: PostId) {
        let (mut edits, now) = (lock(&self.routine_edits), now());
        edits.retain(|_, at| now - *at < ROUTINE_GAP);
        edits.insert(post, now);
    }

    pub async fn redrawn(&self, version: Version) -> Result<(), Error> {
        let mut tx = self.store.write().await?;
        posts::note_shown(&mut tx, version.post, version.number, None).await?;
        Ok(tx.commit().await?)
    }
}
