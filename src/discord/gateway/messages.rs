//! Messages: the few that may be moves, as they are sent or edited, and those that were sent while the bot was away.

use std::{
    collections::HashMap,
    iter, mem,
    sync::{Arc, Mutex},
    time::Duration,
};

use serenity::{all::ChannelId, http::Route};
use tokio::{sync::oneshot, time};

use super::events;
use crate::{
    discord::{
        app::App,
        http::{Cursor, Failure, Pages, body::snowflake},
        interaction::{Interaction, named},
        model::Message,
    },
    engine::{self, Error, Origin, Request, Sharing, WatchedChannel, lock},
    ids,
    language::Language,
    posts::Place,
};

/// How far back a channel is searched for missed replies.
const MAX_PAGES: usize = 10;
/// A reply has no answer in which to say "try again", so a busy database or a failing Discord is waited out.
const TRIES: usize = 12;
const PAUSE: Duration = Duration::from_secs(5);

/// Picks out the messages that may be moves, and hands those of each channel to the engine in order.
pub struct Listener {
    app: Arc<App>,
    /// The bot's id, as it stands in JSON.
    me: String,
    /// For each channel, a receiver that closes once the channel's latest message has been dealt with.
    latest: Mutex<HashMap<ChannelId, oneshot::Receiver<()>>>,
}

impl Listener {
    pub fn new(app: Arc<App>) -> Self {
        Self { me: app.me.to_string(), app, latest: Mutex::default() }
    }

    /// Takes a message, new or edited, and deals with it after the earlier ones of its channel.
    pub fn receive(&self, event: &str, json: &str) {
        // Nearly every message ends here, unparsed: it does not hold the bot's id, or is the bot's own new post.
        if !(json.contains(&self.me) && (json.contains("\"message_reference\"") || has_edit_time(json))) {
            return;
        }
        let Some(message) = events::parse(event, json).filter(|message| self.may_be_move(message)) else { return };
        let Some(guild) = message.guild_id else { return };
        let app = self.app.clone();
        let earlier = self.queue(message.channel_id);
        self.app.handlers.spawn(async move {
            let _turn = earlier.await;
            hear(&app, ids::GuildId(guild.into()), &message).await;
        });
    }

    /// Resolves when it is the caller's turn in the channel, to a value that ends the turn when it is dropped.
    fn queue(&self, channel: ChannelId) -> impl Future<Output = oneshot::Sender<()>> + use<> {
        let (turn, ended) = oneshot::channel();
        let mut latest = lock(&self.latest);
        latest.retain(|_, ended| ended.try_recv() == Err(oneshot::error::TryRecvError::Empty));
        let earlier = latest.insert(channel, ended);
        async move {
            if let Some(earlier) = earlier {
                _ = earlier.await;
            }
            turn
        }
    }

    /// Whether it is a person's reply to the bot, or their edit of a message that mentions the bot.
    fn may_be_move(&self, message: &Message) -> bool {
        let is_by_a_person = !message.author.bot && message.webhook_id.is_none();
        let calls_on_me = message.mentions.iter().any(|user| user.id == self.app.me);
        let is_edited = message.edited_timestamp.is_some();
        let is_for_me = match &message.referenced_message {
            Some(answered) => answered.author.id == self.app.me || (calls_on_me && is_edited),
            None => calls_on_me && (is_edited || message.message_reference.is_some()),
        };
        is_by_a_person && is_for_me
    }

    /// Discord replays missed events only on a resume, so each new session looks for itself.
    pub async fn catch_up(&self, is_ours: impl Fn(ids::GuildId) -> bool) {
        let channels = self.app.engine.watched_channels(engine::now()).await;
        let mut channels = channels.inspect_err(Error::log).unwrap_or_default();
        channels.retain(|watched| is_ours(watched.place.guild));
        for pause in iter::once(Duration::ZERO).chain(iter::repeat_n(PAUSE, TRIES)) {
            if channels.is_empty() {
                break;
            }
            time::sleep(pause).await;
            for watched in mem::take(&mut channels) {
                let Err(failure) = self.catch_up_in(watched).await else { continue };
                tracing::warn!(%failure, channel = watched.place.channel.0, "could not look for missed replies");
                if failure.is_passing() {
                    channels.push(watched);
                }
            }
        }
    }

    async fn catch_up_in(&self, WatchedChannel { place, asked_at }: WatchedChannel) -> Result<(), Failure> {
        let Some(channel_id) = snowflake::<ChannelId>(place.channel.0) else { return Ok(()) };
        let route = Route::ChannelMessages { channel_id };
        let mut pages = Pages::new(&self.app.sender, route, Cursor::Before(None)).at_most(MAX_PAGES);
        let mut missed = Vec::new();
        while let Some(page) = pages.next::<Message>().await? {
            let oldest = page.last().map(|oldest| oldest.timestamp.unix_timestamp());
            missed.extend(page.into_iter().filter(|message| self.may_be_move(message)));
            let is_after_the_prompt = oldest.zip(asked_at).is_some_and(|(oldest, asked_at)| oldest >= asked_at);
            if !is_after_the_prompt {
                break;
            }
        }
        let _turn = self.queue(channel_id).await;
        for message in missed.iter().rev() {
            hear(&self.app, place.guild, message).await;
        }
        Ok(())
    }
}

fn has_edit_time(json: &str) -> bool {
    let value = json.split_once("\"edited_timestamp\":").map(|(_, rest)| rest.trim_start());
    value.is_some_and(|value| value.starts_with('"'))
}

/// Hands one message to the engine, and tries again while the database fails.
async fn hear(app: &Arc<App>, guild: ids::GuildId, message: &Message) {
    let channel = ids::ChannelId(message.channel_id.into());
    for _ in 0..TRIES {
        let request = Request {
            id: ids::InteractionId(message.id.into()),
            person: named(&message.author, message.member.as_ref().and_then(|member| member.nick.as_deref())),
            manages_server: false,
            origin: Origin::from(Place { guild, channel }),
            now: engine::now(),
            language: Language::default(),
            // Only a reply to a prompt gets this far, or an edit of a message that was taken.
            sharing: Sharing::Prompted,
        };
        match Interaction::unanswerable(app.clone(), request).hear(message).await.inspect_err(Error::log) {
            Err(Error::Store(_)) => time::sleep(PAUSE).await,
            _ => return,
        }
    }
}
