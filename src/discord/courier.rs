//! Drains the outbox: each lane in order, and no lane waiting for another.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::Duration,
};

use serenity::all::{ChannelId, Message, MessageFlags, MessageId, MessageInteractionMetadata};
use tokio::{task::JoinSet, time};

use super::{
    App, coins,
    transport::{self, Failure, code, within},
    wire::{Body, snowflake},
};
use crate::{
    engine::{Delivery, Errand, Lane, Letter, Parcel, Trouble},
    present::{self, Post},
};

/// How often spares are settled and the outbox is looked at, if nothing rings.
const ROUND: Duration = Duration::from_millis(250);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const LOOK_BACK: u8 = 50;

pub async fn run(app: Arc<App>) {
    // The last run may have sent the first post of any of these without living to note it.
    let mut doubtful: HashSet<i64> = app.engine.ready_lanes().await.unwrap_or_default().into_iter().collect();
    let (mut tasks, mut busy) = (JoinSet::new(), HashMap::new());
    let mut rounds = time::interval(ROUND);
    rounds.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            () = app.engine.mail_arrives() => {}
            _ = rounds.tick() => drop(app.engine.settle_replies().await.inspect_err(Trouble::log)),
            Some(ended) = tasks.join_next_with_id() => drop(busy.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id))),
        }
        let served: HashSet<i64> = busy.values().copied().collect();
        for lane in app.engine.ready_lanes().await.inspect_err(Trouble::log).unwrap_or_default() {
            if !served.contains(&lane) {
                let round = Round { app: app.clone(), lane, in_doubt: doubtful.remove(&lane), dress: Dress::Full };
                busy.insert(tasks.spawn(round.run()).id(), lane);
            }
        }
    }
}

pub async fn drained(app: &App) {
    while app.engine.ready_lanes().await.is_ok_and(|lanes| !lanes.is_empty()) {
        time::sleep(Duration::from_millis(20)).await;
    }
}

/// How much of a post the channel's permissions let through.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dress {
    Full,
    NoPictures,
    TextOnly,
}

/// One lane's posts, until there are no more.
struct Round {
    app: Arc<App>,
    lane: i64,
    /// The next post may be in the channel already.
    in_doubt: bool,
    dress: Dress,
}

impl Round {
    async fn run(mut self) {
        let mut pause = FIRST_PAUSE;
        loop {
            match self.deliver_next().await {
                Ok(true) => pause = FIRST_PAUSE,
                Ok(false) => return,
                Err(()) => {
                    time::sleep(pause).await;
                    pause = (pause * 2).min(LONGEST_PAUSE);
                }
            }
        }
    }

    /// Whether there was anything to deliver. After an error, the same post is next.
    async fn deliver_next(&mut self) -> Result<bool, ()> {
        let Some(parcel) = self.app.engine.next_parcel(self.lane).await.map_err(|trouble| trouble.log())? else {
            return Ok(false);
        };
        let attempt = match &parcel.errand {
            Errand::Send(letter) => self.send(&parcel, letter).await,
            Errand::Coin { message } => self.put_coin(*message).await,
        };
        let delivery = match attempt {
            Ok(delivery) => delivery,
            // A rejected token is no fault of this lane's, and a new one brings a restart.
            Err(failure) if failure.is_passing() || matches!(failure, Failure::Answer { status: 401, .. }) => {
                tracing::warn!(%failure, lane = self.lane, "a post will be tried again");
                self.in_doubt |= failure.may_have_worked();
                return Err(());
            }
            Err(failure) if failure.code() == Some(code::INVALID_BODY) => {
                tracing::error!(%failure, lane = self.lane, "dropped a post that Discord cannot take in any form");
                Delivery::Done
            }
            Err(failure) => Delivery::Refused(reason(failure)),
        };
        // Until this is noted the post stays in the outbox, so only the noting is tried again.
        let mut pause = FIRST_PAUSE;
        while let Err(trouble) = self.app.engine.delivered(&parcel, &delivery).await {
            trouble.log();
            time::sleep(pause).await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
        self.in_doubt = false;
        Ok(true)
    }

    async fn put_coin(&self, message: i64) -> Result<Delivery, Failure> {
        if let (Some(channel), Some(message)) = (snowflake(self.lane), snowflake(message)) {
            let coin = coins::coin();
            within(transport::REQUEST_TIME, self.app.http.create_reaction(channel, message, &coin)).await?;
        }
        Ok(Delivery::Done)
    }

    async fn send(&mut self, parcel: &Parcel, letter: &Letter) -> Result<Delivery, Failure> {
        if !parcel.wants_dms {
            return Ok(Delivery::Refused("DMs are off"));
        }
        let Some(channel) = self.channel(parcel, letter).await?.filter(|_| !letter.post.is_empty()) else {
            return Ok(Delivery::Done);
        };
        loop {
            let failure = match self.send_as_dressed(channel, parcel, letter).await {
                Ok(messages) => return Ok(Delivery::Sent { channel: present::ChannelId(channel.into()), messages }),
                Err(failure) => failure,
            };
            let may_be_the_dress = matches!(failure.code(), Some(code::MISSING_PERMISSIONS | code::INVALID_BODY))
                || matches!(failure, Failure::Answer { status: 413, .. });
            self.dress = match self.dress {
                Dress::Full if may_be_the_dress && !parcel.pictures.is_empty() => Dress::NoPictures,
                Dress::Full | Dress::NoPictures if may_be_the_dress && !letter.post.panels.is_empty() => {
                    Dress::TextOnly
                }
                _ => return Err(failure),
            };
        }
    }

    async fn channel(&self, parcel: &Parcel, letter: &Letter) -> Result<Option<ChannelId>, Failure> {
        match (letter.lane, parcel.dm_channel) {
            (Lane::Channel(channel), _) | (Lane::Direct(_), Some(channel)) => Ok(snowflake(channel.0)),
            (Lane::Direct(user), None) => {
                let recipient = serde_json::json!({ "recipient_id": user.0.to_string() });
                Ok(Some(within(transport::REQUEST_TIME, self.app.http.create_private_channel(&recipient)).await?.id))
            }
        }
    }

    async fn send_as_dressed(
        &mut self,
        channel: ChannelId,
        parcel: &Parcel,
        letter: &Letter,
    ) -> Result<Vec<i64>, Failure> {
        let post = letter.post.clone();
        let parts = if self.dress == Dress::TextOnly { post.without_panels() } else { post.fit() };
        let pictures = if self.dress == Dress::Full { parcel.pictures.as_slice() } else { &[] };
        let mut strays =
            if self.in_doubt || letter.reply_to.is_some() { self.strays(channel).await? } else { Vec::new() };
        if strays.iter().any(|message| letter.reply_to.is_some() && answered(message) == letter.reply_to) {
            return Ok(Vec::new());
        }
        let mut messages = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let body = Body::new(part, pictures);
            let limit = if body.upload_size() > 0 { transport::UPLOAD_TIME } else { transport::REQUEST_TIME };
            if let Some(old) = parcel.edits.filter(|_| index == 0).and_then(snowflake::<MessageId>) {
                match within(limit, channel.edit_message(&self.app.http, old, body.edit())).await {
                    Ok(_) => {
                        messages.push(old.into());
                        continue;
                    }
                    Err(failure) if failure.is_passing() => return Err(failure),
                    // Deleted, too old, or in an archived thread: a new post does as well.
                    Err(_) => {}
                }
            }
            if let Some(at) = strays.iter().position(|message| says_the_same(message, part)) {
                messages.push(strays.remove(at).id.into());
                continue;
            }
            let is_routine = letter.pings.is_empty() && matches!(letter.lane, Lane::Channel(_));
            let flags = if is_routine { MessageFlags::SUPPRESS_NOTIFICATIONS } else { MessageFlags::empty() };
            let message = body.message(&letter.pings, format!("{:x}-{index}", letter.nonce)).flags(flags);
            messages.push(within(limit, channel.send_message(&self.app.http, message)).await?.id.into());
            self.in_doubt = true;
        }
        Ok(messages)
    }

    /// Our latest messages in the channel that were never noted. A nonce is good for minutes; this is for longer.
    async fn strays(&self, channel: ChannelId) -> Result<Vec<Message>, Failure> {
        let latest =
            match within(transport::REQUEST_TIME, self.app.http.get_messages(channel, None, Some(LOOK_BACK))).await {
                Err(failure) if failure.is_passing() => return Err(failure),
                // Without leave to read the history, the nonce has to do.
                listed => listed.unwrap_or_default(),
            };
        let mut strays = Vec::new();
        for message in latest.into_iter().filter(|message| message.author.id == self.app.me) {
            if !self.app.engine.knows_message(message.id.into()).await.map_err(|_| Failure::Silence)? {
                strays.push(message);
            }
        }
        Ok(strays)
    }
}

/// The interaction that a message is the reply to.
fn answered(message: &Message) -> Option<i64> {
    Some(match message.interaction_metadata.as_deref()? {
        MessageInteractionMetadata::Command(command) => command.id.into(),
        MessageInteractionMetadata::Component(press) => press.id.into(),
        MessageInteractionMetadata::ModalSubmit(form) => form.id.into(),
        _ => return None,
    })
}

fn says_the_same(message: &Message, post: &Post) -> bool {
    let sent = message.embeds.iter().filter(|embed| embed.kind.as_deref().is_none_or(|kind| kind == "rich"));
    let same_panel = |(embed, panel): (&serenity::all::Embed, &present::Panel)| {
        embed.title.as_deref().unwrap_or_default() == panel.title
            && (panel.body.is_empty() || embed.description.as_deref() == Some(&panel.body))
    };
    message.interaction_metadata.is_none()
        && message.content == post.text
        && sent.clone().count() == post.panels.len()
        && sent.zip(&post.panels).all(same_panel)
}

fn reason(failure: Failure) -> &'static str {
    match failure.code() {
        Some(code::UNKNOWN_CHANNEL) => "the channel has been deleted",
        Some(code::THREAD_LOCKED | code::THREAD_ARCHIVED) => "the thread is locked",
        Some(code::MISSING_ACCESS) => "I lack View Channel",
        Some(code::MISSING_PERMISSIONS) => "I lack the permission to send messages",
        _ => "Discord refuses my posts",
    }
}
