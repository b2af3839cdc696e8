//! One try at one post: as an edit or a new message, and as richly as the channel allows.

use std::time::Duration;

use serenity::all::{ChannelId, MessageFlags, MessageId};

use super::sent_lookup::SentLookup;
use crate::{
    discord::{
        app::App,
        http::{
            Failure, REQUEST_TIME, UPLOAD_TIME,
            body::{Body, Pictures, snowflake},
            code, within,
        },
    },
    engine::{Delivery, Destination, LoadedJob, OutgoingPost},
    ids,
    posts::{Post, common},
};

/// `in_doubt` says, before and after, whether some of the destination's next post may be in the channel already.
pub async fn send(
    app: &App,
    loaded: &LoadedJob,
    outgoing: &OutgoingPost,
    in_doubt: &mut bool,
) -> Result<Delivery, Failure> {
    if !loaded.wants_dms {
        return Ok(Delivery::Refused("DMs are off"));
    }
    if outgoing.post.is_empty() {
        return Ok(Delivery::Done);
    }
    let Some(channel) = channel_of(app, loaded, outgoing).await? else { return Ok(Delivery::Done) };
    let is_backup = outgoing.reply_to.is_some();
    let sent = if *in_doubt || is_backup {
        SentLookup::of(app, channel, loaded, outgoing).await?
    } else {
        SentLookup::default()
    };
    if outgoing.reply_to.is_some_and(|interaction| sent.has_reply_to(interaction)) {
        return Ok(Delivery::Done);
    }
    let mut posting = Posting { app, loaded, outgoing, channel, sent, has_posted: false };
    match posting.send().await {
        Ok(messages) => {
            // A backup may have overtaken the post that is in doubt.
            *in_doubt &= is_backup;
            Ok(Delivery::Sent { channel: ids::ChannelId(channel.into()), messages })
        }
        Err(failure) => {
            *in_doubt |= posting.has_posted || failure.may_have_worked();
            Err(failure)
        }
    }
}

async fn channel_of(app: &App, loaded: &LoadedJob, outgoing: &OutgoingPost) -> Result<Option<ChannelId>, Failure> {
    match (outgoing.destination, loaded.dm_channel) {
        (Destination::Channel(channel), _) | (Destination::Direct(_), Some(channel)) => Ok(snowflake(channel.0)),
        (Destination::Direct(user), None) => {
            let recipient = serde_json::json!({ "recipient_id": user.0.to_string() });
            Ok(Some(within(REQUEST_TIME, app.http.create_private_channel(&recipient)).await?.id))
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

struct Posting<'a> {
    app: &'a App,
    loaded: &'a LoadedJob,
    outgoing: &'a OutgoingPost,
    channel: ChannelId,
    sent: SentLookup,
    has_posted: bool,
}

impl Posting<'_> {
    /// Returns the messages that the post became.
    async fn send(&mut self) -> Result<Vec<ids::MessageId>, Failure> {
        let mut fallback = Fallback::Full;
        loop {
            match self.send_in(fallback).await {
                Err(failure) => fallback = self.plainer(fallback, failure).ok_or(failure)?,
                sent => return sent,
            }
        }
    }

    /// The next fallback that might escape this failure. Discord does not say which permission it missed.
    fn plainer(&self, fallback: Fallback, failure: Failure) -> Option<Fallback> {
        match fallback {
            _ if !may_need_fallback(failure) => None,
            Fallback::Full if !self.loaded.pictures.is_empty() => Some(Fallback::NoPictures),
            Fallback::Full | Fallback::NoPictures if !self.outgoing.post.panels.is_empty() => Some(Fallback::TextOnly),
            Fallback::StandIn => None,
            _ => failure.is_about_content().then_some(Fallback::StandIn),
        }
    }

    async fn send_in(&mut self, fallback: Fallback) -> Result<Vec<ids::MessageId>, Failure> {
        let post = self.outgoing.post.clone();
        let (parts, pictures): (Vec<Post>, &Pictures) = match fallback {
            Fallback::Full => (post.fit(), &self.loaded.pictures),
            Fallback::NoPictures => (post.fit(), &[]),
            Fallback::TextOnly => (post.without_panels(), &[]),
            Fallback::StandIn => (vec![common::refused_post(self.loaded.table())], &[]),
        };
        let mut old = self.loaded.edits.and_then(|old| snowflake(old.0));
        let mut messages = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let body = Body::new(part, pictures);
            let message = if let Some(edited) = self.edit(old.take(), &body).await? {
                edited
            } else if let Some(found) = self.sent.claim(part) {
                found
            } else {
                self.post(&body, format!("{:x}-{}-{index}", self.outgoing.nonce, fallback as u8)).await?
            };
            messages.push(ids::MessageId(message.into()));
        }
        Ok(messages)
    }

    /// `None` if there is nothing to edit, or it is deleted, too old or in an archived thread.
    async fn edit(&self, old: Option<MessageId>, body: &Body<'_>) -> Result<Option<MessageId>, Failure> {
        let Some(old) = old else { return Ok(None) };
        match within(time_for(body), self.channel.edit_message(&self.app.http, old, body.edit())).await {
            Ok(_) => Ok(Some(old)),
            Err(failure) if failure.code() == Some(code::TOO_OLD_TO_EDIT) => Ok(None),
            Err(failure) if failure.is_passing() || may_need_fallback(failure) => Err(failure),
            Err(_) => Ok(None),
        }
    }

    async fn post(&mut self, body: &Body<'_>, nonce: String) -> Result<MessageId, Failure> {
        let is_routine = self.outgoing.pings.is_empty() && matches!(self.outgoing.destination, Destination::Channel(_));
        let flags = if is_routine { MessageFlags::SUPPRESS_NOTIFICATIONS } else { MessageFlags::empty() };
        let message = body.message(&self.outgoing.pings, nonce).flags(flags);
        let posted = within(time_for(body), self.channel.send_message(&self.app.http, message)).await?;
        self.has_posted = true;
        Ok(posted.id)
    }
}

fn may_need_fallback(failure: Failure) -> bool {
    failure.code() == Some(code::MISSING_PERMISSIONS) || failure.is_about_content()
}

fn time_for(body: &Body<'_>) -> Duration {
    if body.upload_size() > 0 { UPLOAD_TIME } else { REQUEST_TIME }
}
