//! A game's place: making one thread or forum post for it, and clearing up after it.

use std::time::Duration;

use backon::Retryable;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::json;
use serenity::{
    all::{self, ChannelType},
    http::{LightMethod, Route},
};
use tokio::{sync::broadcast, time};

use super::{
    Call, Sender,
    body::{Body, snowflake},
    brief_pauses,
};
use crate::{
    discord::model::or_default,
    ids::{ChannelId, InteractionId, MessageId},
    posts::{CommandIds, Part, Post},
    typed,
};

const TRIES: usize = 3;
/// How long the gateway may take to report a thread whose answer was lost.
const SIGHTING_TIME: Duration = Duration::from_secs(2);
/// Rather than wait longer for Discord's limit on new threads, the game does without one.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// The longest that Discord offers: a game by post can be silent for days.
const ARCHIVE_MINUTES: u16 = 7 * 24 * 60;

/// A thread, as Discord reports it.
#[derive(Clone, Debug, Deserialize)]
pub struct Thread {
    id: all::ChannelId,
    parent_id: Option<all::ChannelId>,
    pub owner_id: Option<all::UserId>,
    #[serde(default, deserialize_with = "or_default")]
    name: String,
}

impl Thread {
    pub fn id(&self) -> ChannelId {
        ChannelId(self.id.into())
    }

    pub fn is(&self, name: &str, parent: ChannelId) -> bool {
        self.parent_id.map(i64::from) == Some(parent.0) && typed::bare(&self.name) == typed::bare(name)
    }
}

/// The bot's own new threads, as the gateway reports them.
pub struct Sightings(broadcast::Sender<Thread>);

impl Default for Sightings {
    fn default() -> Self {
        Self(broadcast::Sender::new(64))
    }
}

impl Sightings {
    pub fn report(&self, thread: Thread) {
        _ = self.0.send(thread);
    }
}

impl Sender {
    /// Tries once to delete a message. A message that stays does no harm, since its controls say that their table is
    /// gone.
    pub async fn take_down(&self, channel: ChannelId, message: MessageId) {
        let Some((channel_id, message_id)) = snowflake(channel.0).zip(snowflake(message.0)) else { return };
        let call = Call::new(LightMethod::Delete, Route::ChannelMessage { channel_id, message_id });
        _ = self.send::<IgnoredAny>(call).await;
    }

    /// Posts about a table that is gone, and so has no outbox. The nonce makes it safe to try again.
    pub async fn post_last_word(&self, channel: ChannelId, post: &Post, cause: InteractionId) {
        let Some(channel_id) = snowflake(channel.0) else { return };
        let part = only_part(post);
        let message = Body::new(&part, &[]).message(&[], None, cause.0.to_string());
        let send = || {
            self.send::<IgnoredAny>(Call::new(LightMethod::Post, Route::ChannelMessages { channel_id }).json(&message))
        };
        if let Err(failure) = send.retry(brief_pauses()).when(|failure| failure.is_passing()).await {
            tracing::info!(%failure, "could not tell a channel that its table was deleted");
        }
    }

    /// A forum's post needs a first message. The request has no nonce, so it is repeated only if no thread was sighted.
    pub async fn make_thread(
        &self,
        parent: ChannelId,
        name: &str,
        first_message: Option<&Post>,
        sightings: &Sightings,
    ) -> Option<ChannelId> {
        let mut body = json!({ "name": name, "auto_archive_duration": ARCHIVE_MINUTES });
        match first_message {
            Some(post) => {
                let content = only_part(post).text;
                body["message"] = json!({ "content": content, "allowed_mentions": { "parse": [] } });
            }
            None => body["type"] = json!(ChannelType::PublicThread),
        }
        let mut sighted = sightings.0.subscribe();
        for _ in 0..TRIES {
            let call =
                Call::new(LightMethod::Post, Route::ChannelThreads { channel_id: snowflake(parent.0)? }).json(&body);
            if self.closed_for(&call) > LONGEST_WAIT {
                break;
            }
            let failure = match self.send::<Thread>(call).await {
                Ok(thread) => return Some(thread.id()),
                Err(failure) if failure.is_passing() => failure,
                Err(_) => break,
            };
            if failure.may_have_worked()
                && let Ok(Some(thread)) = time::timeout(SIGHTING_TIME, sight(&mut sighted, name, parent)).await
            {
                return Some(thread);
            }
        }
        None
    }
}

async fn sight(sighted: &mut broadcast::Receiver<Thread>, name: &str, parent: ChannelId) -> Option<ChannelId> {
    loop {
        let thread = sighted.recv().await.ok()?;
        if thread.is(name, parent) {
            return Some(thread.id());
        }
    }
}

/// What opens a thread is a line or two.
fn only_part(post: &Post) -> Part {
    post.parts(&CommandIds::default()).into_iter().next().unwrap_or_default()
}
