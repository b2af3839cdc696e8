//! One try at one post: as an edit or a new message, and as richly as the channel allows.

use std::time::{Duration, Instant};

use backon::Retryable;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;
use serenity::{
    all::{Builder, ChannelId, MessageFlags, MessageId},
    http::{LightMethod, Route},
};
use tokio::time;

use super::sent_lookup::SentLookup;
use crate::{
    discord::{
        app::App,
        http::{
            Call, Failure, UPLOAD_TIME,
            body::{Body, Pictures, snowflake},
            brief_pauses, code, unread, within,
        },
        membership::Members,
        model::{Identified, or_default},
    },
    engine::{Delivery, Destination, Error, LoadedJob, OutgoingPost, Shape, Spent, lock},
    ids,
    language::{Key, key},
    posts::{Part, Post, board::is_pinned, common, say},
};

/// An edit that would have to wait for longer is set aside, so that the posts behind it can go.
pub const LONGEST_WAIT_TO_EDIT: Duration = Duration::from_secs(10);

/// `in_doubt` says, before and after, whether some of the destination's next post may be in the channel already.
pub async fn send(
    app: &App,
    loaded: &LoadedJob,
    outgoing: &OutgoingPost,
    in_doubt: &mut bool,
) -> Result<Delivery, Failure> {
    if !loaded.wants_dms {
        return Ok(Delivery::Refused(key!("undeliverable-dms-off")));
    }
    if outgoing.post.is_empty() || loaded.is_outdated {
        return Ok(Delivery::Done);
    }
    if is_shut_out(app, loaded.table(), outgoing.destination).await {
        return Ok(Delivery::Refused(key!("undeliverable-shut-out")));
    }
    let Some(channel) = channel_of(app, loaded, outgoing).await? else { return Ok(Delivery::Done) };
    let edits_closed_for = || {
        let Some(message_id) = loaded.edits.first().and_then(|old| snowflake(old.0)) else { return Duration::ZERO };
        app.sender.closed_for(&Call::new(LightMethod::Patch, Route::ChannelMessage { channel_id: channel, message_id }))
    };
    if edits_closed_for() > LONGEST_WAIT_TO_EDIT {
        return Ok(Delivery::Later(edits_closed_for()));
    }
    let is_backup = outgoing.reply_to.is_some();
    let sent = if *in_doubt || is_backup {
        SentLookup::of(app, channel, loaded, outgoing).await?
    } else {
        SentLookup::default()
    };
    if outgoing.reply_to.is_some_and(|interaction| sent.has_reply_to(interaction)) {
        return Ok(Delivery::Done);
    }
    let mut posting = Posting { app, loaded, outgoing, channel, sent, has_posted: false, left_out: None };
    match posting.send().await {
        Ok(sent) => {
            // A backup may have overtaken the post that is in doubt.
            *in_doubt &= is_backup;
            Ok(sent)
        }
        Err(failure) => {
            *in_doubt |= posting.has_posted || failure.may_have_worked();
            if is_cap(failure) { Ok(Delivery::Later(edits_closed_for())) } else { Err(failure) }
        }
    }
}

/// Whether it is a DM to someone who can no longer see its table's channel.
pub async fn is_shut_out(app: &App, table: ids::TableId, destination: Destination) -> bool {
    let Destination::Direct(user) = destination else { return false };
    match app.engine.tables().place_of(table).await.inspect_err(Error::log) {
        Ok(Some(place)) => !Members(app.sender.clone()).may_tell(user, place).await,
        Ok(None) | Err(_) => false,
    }
}

async fn channel_of(app: &App, loaded: &LoadedJob, outgoing: &OutgoingPost) -> Result<Option<ChannelId>, Failure> {
    match (outgoing.destination, loaded.dm_channel) {
        (Destination::Channel(channel), _) | (Destination::Direct(_), Some(channel)) => Ok(snowflake(channel.0)),
        (Destination::Direct(user), None) => {
            let recipient = serde_json::json!({ "recipient_id": user.0.to_string() });
            let open = Call::new(LightMethod::Post, Route::UserMeDmChannels).json(&recipient);
            let Identified::<ChannelId> { id } = app.sender.send(open).await?;
            // If this fails, the DM is only opened once more.
            drop(app.engine.outbox().note_dm_channel(user, ids::ChannelId(id.into())).await.inspect_err(Error::log));
            Ok(Some(id))
        }
    }
}

/// How much of a post is sent.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fallback {
    Full,
    NoPictures,
    TextOnly,
    /// Only word that there was a post, since what Discord will never take must not stop the game.
    StandIn,
}

impl Fallback {
    fn shape(self) -> Shape {
        match self {
            Self::Full | Self::NoPictures => Shape::Whole,
            Self::TextOnly => Shape::Plain,
            Self::StandIn => Shape::StandIn,
        }
    }
}

#[derive(Deserialize)]
struct Posted {
    id: MessageId,
    #[serde(default, deserialize_with = "or_default")]
    embeds: Vec<Value>,
    #[serde(default, deserialize_with = "or_default")]
    attachments: Vec<Value>,
}

struct Posting<'a> {
    app: &'a App,
    loaded: &'a LoadedJob,
    outgoing: &'a OutgoingPost,
    channel: ChannelId,
    sent: SentLookup,
    has_posted: bool,
    /// Why the post goes without its pictures.
    left_out: Option<Key>,
}

impl Posting<'_> {
    async fn send(&mut self) -> Result<Delivery, Failure> {
        let mut fallback = Fallback::Full;
        loop {
            match self.send_in(fallback).await {
                Err(failure) => fallback = self.plainer(fallback, failure).ok_or(failure)?,
                sent => return sent,
            }
        }
    }

    /// The next fallback that might escape this failure. Discord does not say which permission it missed.
    fn plainer(&mut self, fallback: Fallback, failure: Failure) -> Option<Fallback> {
        let has_pictures = !self.loaded.pictures.files.is_empty();
        let parts = self.parts(Fallback::Full);
        match fallback {
            Fallback::Full
                if (has_pictures || parts.iter().any(Part::has_art)) && failure.against_files().is_some() =>
            {
                // Nothing is lost with a post's art, so only a player's picture is worth a word.
                self.left_out = if has_pictures { failure.against_files() } else { None };
                if parts.iter().any(Part::has_drawing) && failure.is_against_all_uploads() {
                    lock(&self.app.upload_refusals).note(self.channel, Instant::now());
                }
                Some(Fallback::NoPictures)
            }
            _ if !may_need_fallback(failure) => None,
            Fallback::Full | Fallback::NoPictures if !self.outgoing.post.panels.is_empty() => Some(Fallback::TextOnly),
            Fallback::StandIn => None,
            _ => failure.is_about_content().then_some(Fallback::StandIn),
        }
    }

    fn parts(&self, fallback: Fallback) -> Vec<Part> {
        let mut post = match fallback {
            Fallback::StandIn => common::refused_post(self.loaded.table()),
            _ => self.outgoing.post.clone(),
        };
        if let Some(reason) = self.left_out.filter(|_| fallback != Fallback::StandIn) {
            post = post.line(say!("picture-refused", reason = reason).small());
        }
        let post = post.translated(self.outgoing.post.language);
        let commands = self.app.engine.outbox().commands();
        let parts =
            if fallback == Fallback::TextOnly { post.parts_without_embeds(commands) } else { post.parts(commands) };
        let is_refused = lock(&self.app.upload_refusals).is_recent(self.channel, Instant::now());
        let plainer = |part: Part| match fallback {
            Fallback::Full if is_refused => part.without_drawings(),
            Fallback::Full => part,
            _ => part.without_art(),
        };
        parts.into_iter().map(|part| Part { pinged: self.loaded.pinged.clone(), ..plainer(part) }).collect()
    }

    async fn send_in(&mut self, fallback: Fallback) -> Result<Delivery, Failure> {
        let parts = self.parts(fallback);
        let pictures: &Pictures = if fallback == Fallback::Full { &self.loaded.pictures.files } else { &[] };
        let mut old = self.loaded.edits.iter().filter_map(|old| snowflake(old.0));
        let mut messages = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let body = Body::new(part, pictures).drawn().await;
            // Once a part is a new message, the rest must follow it to stay in order.
            let is_in_place = messages.iter().all(|message| self.loaded.edits.contains(message));
            let message = if let Some(edited) = self.edit(old.next().filter(|_| is_in_place), &body).await? {
                edited
            } else if let Some(found) = self.sent.claim(part) {
                self.note_posted(found);
                found
            } else if parts.len() == 1
                && fallback != Fallback::StandIn
                && let Some(reused) = self.reuse(&body).await?
            {
                reused
            } else {
                self.post(&body, format!("{:x}-{}-{index}", self.outgoing.nonce, fallback as u8)).await?
            };
            messages.push(ids::MessageId(message.into()));
        }
        for &replaced in self.loaded.edits.iter().filter(|old| !messages.contains(old)) {
            self.delete(replaced).await;
        }
        let is_pinned = self.outgoing.post.key.as_deref().is_some_and(is_pinned);
        if let Some(&first) = messages.first().filter(|first| is_pinned && !self.loaded.edits.contains(first)) {
            self.pin(first).await;
        }
        let teller = parts.iter().position(|part| part.has_story).unwrap_or(0);
        Ok(Delivery::Sent { messages, teller, shape: fallback.shape() })
    }

    /// A post does its job unpinned too, so a refusal is no failure.
    async fn pin(&self, message: ids::MessageId) {
        let Some(message) = snowflake(message.0) else { return };
        let pin = || self.app.sender.send::<IgnoredAny>(Call::pin(self.channel, message));
        let pinned =
            time::timeout(LONGEST_WAIT_TO_EDIT, pin.retry(brief_pauses()).when(|failure| failure.is_passing()));
        if let Err(failure) = pinned.await.unwrap_or(Err(Failure::Silence)) {
            tracing::warn!(%failure, table = self.loaded.table().0, "could not pin a post");
        }
    }

    /// Writes the post over a spent prompt, if there is one and that takes no longer than a new message.
    async fn reuse(&self, body: &Body<'_>) -> Result<Option<MessageId>, Failure> {
        // A portrait's address is noted only from a new message.
        if self.outgoing.post.panels.iter().any(|panel| panel.is_portrait) {
            return Ok(None);
        }
        let spent = self.app.engine.outbox().claim_spent(self.loaded, self.outgoing).await.inspect_err(Error::log);
        let Some(Spent { message, token }) = spent.unwrap_or_default() else { return Ok(None) };
        let Some(message_id) = snowflake(message.0) else { return Ok(None) };
        if let Some(token) = token {
            let edit = body.edit_response().allowed_mentions(body.mentions(&[]));
            return Ok(within(UPLOAD_TIME, unread(edit.execute(&self.app.http, &token)))
                .await
                .ok()
                .map(|()| message_id));
        }
        let edit = Call::new(LightMethod::Patch, Route::ChannelMessage { channel_id: self.channel, message_id });
        if !self.app.sender.closed_for(&edit).is_zero() {
            return Ok(None);
        }
        match self.edit(Some(message_id), body).await {
            // If the edit has worked after all, the prompt's own deletion is still to come.
            Err(failure) if failure.is_passing() || is_cap(failure) => Ok(None),
            edited => edited,
        }
    }

    /// `None` if there is nothing to edit, or it is deleted or in an archived thread.
    async fn edit(&self, old: Option<MessageId>, body: &Body<'_>) -> Result<Option<MessageId>, Failure> {
        let Some(old) = old else { return Ok(None) };
        let route = Route::ChannelMessage { channel_id: self.channel, message_id: old };
        let edit = Call::new(LightMethod::Patch, route).json(&body.edit()).files(body.uploads());

        match self.app.sender.send(edit).await {
            Ok(IgnoredAny) => Ok(Some(old)),
            Err(failure) if failure.is_passing() || is_cap(failure) || may_need_fallback(failure) => Err(failure),
            // Sending the post anew would only meet the same refusal.
            Err(failure) if body.has_drawings() && failure.against_files().is_some() => Err(failure),
            Err(_) => Ok(None),
        }
    }

    /// Tried once, for a message that could not be edited and would go on asking beside its replacement.
    async fn delete(&self, message: ids::MessageId) {
        let Some(message_id) = snowflake(message.0) else { return };
        let delete = Call::new(LightMethod::Delete, Route::ChannelMessage { channel_id: self.channel, message_id });
        if self.app.sender.closed_for(&delete) <= LONGEST_WAIT_TO_EDIT {
            _ = self.app.sender.send::<IgnoredAny>(delete).await;
        }
    }

    async fn post(&mut self, body: &Body<'_>, nonce: String) -> Result<MessageId, Failure> {
        let OutgoingPost { pings, role, destination, .. } = self.outgoing;
        let is_routine = pings.is_empty() && role.is_none() && matches!(destination, Destination::Channel(_));
        let is_silent = is_routine || (self.loaded.is_silent && role.is_none());
        let flags = if is_silent { MessageFlags::SUPPRESS_NOTIFICATIONS } else { MessageFlags::empty() };
        let message = body.message(pings, *role, nonce).flags(flags);
        let post = Call::new(LightMethod::Post, Route::ChannelMessages { channel_id: self.channel });
        let posted: Posted = self.app.sender.send(post.json(&message).files(body.uploads())).await?;
        self.has_posted = true;
        self.note_posted(posted.id);
        self.note_portrait(&posted).await;
        Ok(posted.id)
    }

    /// The gateway's word of it may come too late to keep the next post off a spent prompt above it.
    fn note_posted(&self, message: MessageId) {
        self.app.engine.outbox().note_posted(ids::ChannelId(self.channel.into()), ids::MessageId(message.into()));
    }

    /// Discord signs an address anew whenever a message names it without its signature.
    async fn note_portrait(&self, posted: &Posted) {
        let Post { panels, rows, .. } = &self.outgoing.post;
        // A post without controls is never edited, which would replace its upload.
        let picture =
            panels.iter().filter(|panel| panel.is_portrait && rows.is_empty()).find_map(|panel| panel.picture);
        let shown = posted.embeds.iter().map(|embed| &embed["thumbnail"]).chain(&posted.attachments);
        let url = shown.filter_map(|file| file["url"].as_str()?.split('?').next()).find(|url| url.starts_with("http"));
        if let Some((picture, url)) = picture.zip(url) {
            let noted = self.app.engine.outbox().note_portrait(
                self.loaded.table(),
                picture,
                ids::MessageId(posted.id.into()),
                url,
            );
            noted.await.inspect_err(Error::log).ok();
        }
    }
}

/// Discord caps the edits of a channel's old messages, for some seconds at a time.
fn is_cap(failure: Failure) -> bool {
    failure.code() == Some(code::EDITS_CAPPED)
}

fn may_need_fallback(failure: Failure) -> bool {
    failure.code() == Some(code::MISSING_PERMISSIONS) || failure.is_about_content()
}
