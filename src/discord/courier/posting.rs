//! One try at one letter: as an edit or a new message, and as richly as the channel allows.

use std::time::Duration;

use serenity::all::{ChannelId, MessageFlags, MessageId};

use super::traces::Traces;
use crate::{
    discord::{
        App,
        transport::{Failure, REQUEST_TIME, UPLOAD_TIME, code, within},
        wire::{Body, Pictures, snowflake},
    },
    engine::{Delivery, Lane, Letter, Parcel},
    present::{self, Post, house},
};

/// `in_doubt` says, before and after, whether some of the lane's next post may be in the channel already.
pub async fn send(app: &App, parcel: &Parcel, letter: &Letter, in_doubt: &mut bool) -> Result<Delivery, Failure> {
    if !parcel.wants_dms {
        return Ok(Delivery::Refused("DMs are off"));
    }
    if letter.post.is_empty() {
        return Ok(Delivery::Done);
    }
    let Some(channel) = channel_of(app, parcel, letter).await? else { return Ok(Delivery::Done) };
    let is_spare = letter.reply_to.is_some();
    let traces =
        if *in_doubt || is_spare { Traces::of(app, channel, parcel, letter).await? } else { Traces::default() };
    if letter.reply_to.is_some_and(|interaction| traces.has_reply_to(interaction)) {
        return Ok(Delivery::Done);
    }
    let mut posting = Posting { app, parcel, letter, channel, traces, has_posted: false };
    match posting.send().await {
        Ok(messages) => {
            // A spare may have overtaken the post that is in doubt.
            *in_doubt &= is_spare;
            Ok(Delivery::Sent { channel: present::ChannelId(channel.into()), messages })
        }
        Err(failure) => {
            *in_doubt |= posting.has_posted || failure.may_have_worked();
            Err(failure)
        }
    }
}

async fn channel_of(app: &App, parcel: &Parcel, letter: &Letter) -> Result<Option<ChannelId>, Failure> {
    match (letter.lane, parcel.dm_channel) {
        (Lane::Channel(channel), _) | (Lane::Direct(_), Some(channel)) => Ok(snowflake(channel.0)),
        (Lane::Direct(user), None) => {
            let recipient = serde_json::json!({ "recipient_id": user.0.to_string() });
            Ok(Some(within(REQUEST_TIME, app.http.create_private_channel(&recipient)).await?.id))
        }
    }
}

/// How much of a post is sent.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dress {
    Full,
    NoPictures,
    TextOnly,
    /// Only word that there was a post, since what Discord will never take must not stop the game.
    StandIn,
}

struct Posting<'a> {
    app: &'a App,
    parcel: &'a Parcel,
    letter: &'a Letter,
    channel: ChannelId,
    traces: Traces,
    has_posted: bool,
}

impl Posting<'_> {
    /// Returns the messages that the letter became.
    async fn send(&mut self) -> Result<Vec<i64>, Failure> {
        let mut dress = Dress::Full;
        loop {
            match self.send_in(dress).await {
                Err(failure) => dress = self.plainer(dress, failure).ok_or(failure)?,
                sent => return sent,
            }
        }
    }

    /// The next dress that might escape this failure. Discord does not say which permission it missed.
    fn plainer(&self, dress: Dress, failure: Failure) -> Option<Dress> {
        match dress {
            _ if !may_be_the_dress(failure) => None,
            Dress::Full if !self.parcel.pictures.is_empty() => Some(Dress::NoPictures),
            Dress::Full | Dress::NoPictures if !self.letter.post.panels.is_empty() => Some(Dress::TextOnly),
            Dress::StandIn => None,
            _ => failure.is_about_content().then_some(Dress::StandIn),
        }
    }

    async fn send_in(&mut self, dress: Dress) -> Result<Vec<i64>, Failure> {
        let post = self.letter.post.clone();
        let (parts, pictures): (Vec<Post>, &Pictures) = match dress {
            Dress::Full => (post.fit(), &self.parcel.pictures),
            Dress::NoPictures => (post.fit(), &[]),
            Dress::TextOnly => (post.without_panels(), &[]),
            Dress::StandIn => (vec![house::refused_post(self.parcel.table())], &[]),
        };
        let mut old = self.parcel.edits.and_then(snowflake);
        let mut messages = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let body = Body::new(part, pictures);
            let message = if let Some(edited) = self.edit(old.take(), &body).await? {
                edited
            } else if let Some(found) = self.traces.claim(part) {
                found
            } else {
                self.post(&body, format!("{:x}-{}-{index}", self.letter.nonce, dress as u8)).await?
            };
            messages.push(message.into());
        }
        Ok(messages)
    }

    /// `None` if there is nothing to edit, or it is deleted, too old or in an archived thread.
    async fn edit(&self, old: Option<MessageId>, body: &Body<'_>) -> Result<Option<MessageId>, Failure> {
        let Some(old) = old else { return Ok(None) };
        match within(time_for(body), self.channel.edit_message(&self.app.http, old, body.edit())).await {
            Ok(_) => Ok(Some(old)),
            Err(failure) if failure.code() == Some(code::TOO_OLD_TO_EDIT) => Ok(None),
            Err(failure) if failure.is_passing() || may_be_the_dress(failure) => Err(failure),
            Err(_) => Ok(None),
        }
    }

    async fn post(&mut self, body: &Body<'_>, nonce: String) -> Result<MessageId, Failure> {
        let is_routine = self.letter.pings.is_empty() && matches!(self.letter.lane, Lane::Channel(_));
        let flags = if is_routine { MessageFlags::SUPPRESS_NOTIFICATIONS } else { MessageFlags::empty() };
        let message = body.message(&self.letter.pings, nonce).flags(flags);
        let posted = within(time_for(body), self.channel.send_message(&self.app.http, message)).await?;
        self.has_posted = true;
        Ok(posted.id)
    }
}

fn may_be_the_dress(failure: Failure) -> bool {
    failure.code() == Some(code::MISSING_PERMISSIONS) || failure.is_about_content()
}

fn time_for(body: &Body<'_>) -> Duration {
    if body.upload_size() > 0 { UPLOAD_TIME } else { REQUEST_TIME }
}
