//! What was written while the bot was away. Discord replays missed events only on a resume, so each new session looks.

use std::{
    collections::{HashMap, HashSet},
    iter, mem,
    time::Duration,
};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;
use serenity::{
    all::{ChannelId, MessageId},
    http::{LightMethod, Route},
};
use tokio::time;

use super::messages::{Listener, PAUSE, TRIES, Turn};
use crate::{
    discord::{
        http::{Call, Cursor, Failure, Pages, body::snowflake, code},
        model::{Identified, Message},
    },
    engine::{self, Error, WatchedChannel},
    ids,
};

/// How far back a channel is searched for missed replies.
const MAX_PAGES: usize = 10;
/// How far back a recorded channel is.
const MAX_RECORDED_PAGES: usize = 50;

/// The end of a channel, as Discord has it now.
#[derive(Default)]
struct Tail {
    /// Every message of it, even one that cannot be read.
    ids: HashSet<ids::MessageId>,
    /// The oldest message, and when it was sent.
    oldest: Option<(ids::MessageId, i64)>,
    /// Those that may be moves, the newest first.
    missed: Vec<Message>,
}

impl Listener {
    /// Takes the next turn in each recorded channel, so that what was missed there is kept before anything new.
    pub fn hold_recorded_channels(&self) -> HashMap<ChannelId, Turn> {
        let channels = self.ear.app.engine.recorded_channels().into_iter().filter_map(|channel| snowflake(channel.0));
        channels.map(|channel| (channel, self.queue(channel))).collect()
    }

    pub async fn catch_up(&self, mut held: HashMap<ChannelId, Turn>, is_ours: impl Fn(ids::GuildId) -> bool) {
        let engine = &self.ear.app.engine;
        engine.offer_recording(engine::now()).await.inspect_err(Error::log).ok();
        let mut channels = engine.watched_channels(engine::now()).await.inspect_err(Error::log).unwrap_or_default();
        channels.retain(|watched| is_ours(watched.place.guild));
        let recorded = channels.iter().filter(|watched| watched.recorded_since.is_some());
        let recorded: HashSet<i64> = recorded.map(|watched| watched.place.channel.0).collect();
        for (channel, turn) in mem::take(&mut held) {
            if recorded.contains(&channel.into()) {
                held.insert(channel, turn);
            } else {
                // A turn that is dropped before it has come would let later messages overtake earlier ones.
                tokio::spawn(turn.come());
            }
        }
        for pause in iter::once(Duration::ZERO).chain(iter::repeat_n(PAUSE, TRIES)) {
            if channels.is_empty() {
                break;
            }
            time::sleep(pause).await;
            for watched in mem::take(&mut channels) {
                let Some(channel) = snowflake(watched.place.channel.0) else { continue };
                let Err(failure) = self.catch_up_in(channel, watched, held.remove(&channel)).await else { continue };
                if failure.is_deleted_channel() {
                    continue;
                }
                tracing::warn!(%failure, channel = watched.place.channel.0, "could not look for missed replies");
                if failure.is_passing() {
                    channels.push(watched);
                }
            }
        }
    }

    async fn catch_up_in(
        &self,
        channel: ChannelId,
        watched: WatchedChannel,
        held: Option<Turn>,
    ) -> Result<(), Failure> {
        // Nothing may be recorded while the channel is read, or it would seem to have been deleted.
        let early = match held.or_else(|| watched.recorded_since.map(|_| self.queue(channel))) {
            Some(turn) => Some(turn.come().await),
            None => None,
        };
        let tail = self.read_tail(channel, watched).await?;
        let is_recorded = early.is_some();
        let turn = match early {
            Some(turn) => turn,
            None => self.queue(channel).come().await,
        };
        if let Some(newest) = tail.missed.first() {
            for message in tail.missed.iter().rev() {
                self.ear.hear(watched.place, message, newest.id).await;
            }
        }
        // Without Read Message History the channel seems empty, and has no oldest message.
        if let Some((oldest, sent_at)) = tail.oldest.filter(|_| is_recorded) {
            let recorded = self.ear.app.engine.recorded_after(watched.place.channel, oldest, sent_at).await;
            for message in recorded.inspect_err(Error::log).unwrap_or_default() {
                if !tail.ids.contains(&message) {
                    self.ear.follow_deletion(message).await;
                }
            }
        }
        drop(turn);
        if let Some(post) = watched.scene_post.filter(|post| !tail.ids.contains(post)) {
            self.look_for_scene_post(channel, post).await;
        }
        Ok(())
    }

    async fn read_tail(&self, channel_id: ChannelId, watched: WatchedChannel) -> Result<Tail, Failure> {
        let WatchedChannel { asked_at, recorded_since, .. } = watched;
        let most = if recorded_since.is_some() { MAX_RECORDED_PAGES } else { MAX_PAGES };
        let route = Route::ChannelMessages { channel_id };
        let mut pages = Pages::new(&self.ear.app.sender, route, Cursor::Before(None)).at_most(most);
        let mut tail = Tail::default();
        while let Some(page) = pages.next::<Box<RawValue>>().await? {
            let listed = page.iter().filter_map(|json| Identified::<MessageId>::deserialize(&**json).ok());
            tail.ids.extend(listed.map(|message| ids::MessageId(message.id.into())));
            for message in page.iter().filter_map(|json| Message::deserialize(&**json).ok()) {
                tail.oldest = Some((ids::MessageId(message.id.into()), message.timestamp.unix_timestamp()));
                if self.may_be_move(&message) {
                    tail.missed.push(message);
                }
            }
            let goes_on = tail.oldest.is_some_and(|(oldest, sent_at)| {
                asked_at.is_some_and(|asked_at| sent_at >= asked_at)
                    || recorded_since.is_some_and(|since| oldest > since)
            });
            if !goes_on {
                break;
            }
        }
        Ok(tail)
    }

    /// Has a scene's post come back if it was deleted.
    async fn look_for_scene_post(&self, channel_id: ChannelId, post: ids::MessageId) {
        let app = &self.ear.app;
        let Some(message_id) = snowflake(post.0) else { return };
        let get = Call::new(LightMethod::Get, Route::ChannelMessage { channel_id, message_id });
        let found = app.sender.send_when_idle::<IgnoredAny>(get).await;
        if found.is_err_and(|failure| failure.code() == Some(code::UNKNOWN_MESSAGE)) {
            app.engine.outbox().note_deleted(post).await.inspect_err(Error::log).ok();
        }
    }
}
