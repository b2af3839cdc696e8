//! Messages as they are sent, edited and deleted: the few that may be moves, and those of a recorded scene.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use serenity::all::{ChannelId, GuildId, MessageId};
use tokio::{sync::oneshot, time};

use super::{
    events,
    reposts::{Reposts, Words},
};
use crate::{
    discord::{
        app::App,
        interaction::{Contents, Interaction, is_proxied, named},
        model::Message,
    },
    engine::{self, Error, Origin, Person, ProxyWriter, Request, Sharing, lock},
    ids,
    language::Language,
    posts::Place,
};

/// A reply has no answer in which to say "try again", so a busy database or a failing Discord is waited out.
pub const TRIES: usize = 12;
pub const PAUSE: Duration = Duration::from_secs(5);

/// Picks out the messages that may be moves, and hands those of each channel to the engine in order.
pub struct Listener {
    pub(super) ear: Ear,
    /// The bot's id, as it stands in JSON.
    me: String,
    /// For each channel, a receiver that closes once the channel's latest message has been dealt with.
    latest: Mutex<HashMap<ChannelId, oneshot::Receiver<()>>>,
}

/// A place in the queue of a channel. Dropping it lets the next one go.
pub struct Turn {
    earlier: Option<oneshot::Receiver<()>>,
    _ended: oneshot::Sender<()>,
}

impl Turn {
    pub async fn come(mut self) -> Self {
        if let Some(earlier) = self.earlier.take() {
            _ = earlier.await;
        }
        self
    }
}

impl Listener {
    pub fn new(app: Arc<App>) -> Self {
        Self { me: app.me.to_string(), ear: Ear { app, reposts: Reposts::default() }, latest: Mutex::default() }
    }

    /// Takes a message, new or edited, and deals with it after the earlier ones of its channel.
    pub fn receive(&self, event: &str, channel: ChannelId, json: &str) {
        let engine = &self.ear.app.engine;
        let is_recorded = engine.may_record(ids::ChannelId(channel.into()));
        let is_edit = event == "MESSAGE_UPDATE";
        let may_call_on_me =
            || json.contains(&self.me) && (json.contains("\"message_reference\"") || has_edit_time(json));
        // Nearly every message ends here, unparsed: it does not hold the bot's id, or is the bot's own new post.
        if !(is_recorded || (is_edit && engine.reads_messages()) || may_call_on_me()) {
            return;
        }
        let Some(message) = events::parse(event, json).filter(|message| self.may_be_move(message)) else { return };
        let Some(guild) = message.guild_id else { return };
        let (ear, turn) = (self.ear.clone(), self.queue(channel));
        self.ear.app.handlers.spawn(async move {
            let _turn = turn.come().await;
            ear.hear_live(place(guild, channel), message).await;
        });
    }

    /// Takes the deletion of these messages, after all that came before it in their channel.
    pub fn receive_deletion(&self, guild: GuildId, channel: ChannelId, messages: Vec<MessageId>) {
        let place = place(guild, channel);
        let (ear, turn) = (self.ear.clone(), self.queue(channel));
        self.ear.app.handlers.spawn(async move {
            let _turn = turn.come().await;
            for message in messages {
                ear.follow_deletion(ids::MessageId(message.into())).await;
                for (writer, post) in ear.reposts.note_deleted(channel, message) {
                    ear.hand_over(place, &post, behind_proxy(ids::UserId(writer.into())), post.id).await;
                }
            }
        });
    }

    pub(super) fn queue(&self, channel: ChannelId) -> Turn {
        let (_ended, ended) = oneshot::channel();
        let mut latest = lock(&self.latest);
        latest.retain(|_, ended| ended.try_recv() == Err(oneshot::error::TryRecvError::Empty));
        Turn { earlier: latest.insert(channel, ended), _ended }
    }

    /// Whether it is a person's reply to the bot, an edit that the bot can read, or written in a recorded channel.
    pub(super) fn may_be_move(&self, message: &Message) -> bool {
        let App { me, engine, .. } = &*self.ear.app;
        let is_by_a_person = !message.author.bot && message.webhook_id.is_none();
        let is_edited = message.edited_timestamp.is_some();
        if engine.reads_messages() && (is_edited || engine.may_record(ids::ChannelId(message.channel_id.into()))) {
            return message.is_speech() && (is_by_a_person || is_proxied(message));
        }
        let calls_on_me = message.mentions.iter().any(|user| user.id == *me);
        let is_for_me = match &message.referenced_message {
            Some(answered) => answered.author.id == *me || (calls_on_me && is_edited),
            None => calls_on_me && (is_edited || message.message_reference.is_some()),
        };
        is_by_a_person && is_for_me
    }
}

fn place(guild: GuildId, channel: ChannelId) -> Place {
    Place { guild: ids::GuildId(guild.into()), channel: ids::ChannelId(channel.into()) }
}

fn has_edit_time(json: &str) -> bool {
    let value = json.split_once("\"edited_timestamp\":").map(|(_, rest)| rest.trim_start());
    value.is_some_and(|value| value.starts_with('"'))
}

/// What deals with a message once its turn has come.
#[derive(Clone)]
pub struct Ear {
    pub app: Arc<App>,
    reposts: Reposts,
}

impl Ear {
    async fn hear_live(&self, place: Place, message: Message) {
        if persist(|| self.app.engine.is_recording(place.channel)).await != Some(true) {
            return self.hear(place, &message, message.id).await;
        }
        let contents = Contents::of(&message, self.app.me);
        let words = Words { id: message.id, text: contents.typed, has_files: !message.attachments.is_empty() };
        if !is_proxied(&message) {
            self.reposts.note_original(message.channel_id, message.author.id, words);
            return self.hear(place, &message, message.id).await;
        }
        let original = self.reposts.original_of(message.channel_id, &words);
        let author = original.as_ref().map(|original| ids::UserId(original.author.into()));
        let writer = match (self.proxy_writer(place, &message).await, original) {
            (ProxyWriter::Taken(writer), _) => writer,
            (_, Some(original)) if original.is_deleted => ids::UserId(original.author.into()),
            // Two people may use the same name, and then the words say whose post it is.
            (ProxyWriter::Claimed(writer), _) if author.is_none_or(|author| author == writer) => writer,
            _ => return self.reposts.hold(words, message),
        };
        self.hand_over(place, &message, behind_proxy(writer), message.id).await;
    }

    /// Hands over a message whose writer the engine can name. `newest` is the newest that its channel is known to have.
    pub async fn hear(&self, place: Place, message: &Message, newest: MessageId) {
        let person = if is_proxied(message) {
            match self.proxy_writer(place, message).await {
                ProxyWriter::Taken(user) | ProxyWriter::Claimed(user) => behind_proxy(user),
                ProxyWriter::Unknown => return,
            }
        } else {
            named(&message.author, message.member.as_ref().and_then(|member| member.nick.as_deref()))
        };
        self.hand_over(place, message, person, newest).await;
    }

    async fn proxy_writer(&self, place: Place, post: &Message) -> ProxyWriter {
        let ask = || self.app.engine.proxy_writer(place.channel, ids::MessageId(post.id.into()), &post.author.name);
        persist(ask).await.unwrap_or(ProxyWriter::Unknown)
    }

    async fn hand_over(&self, place: Place, message: &Message, person: Person, newest: MessageId) {
        let person = &person;
        let hear = || async move {
            let request = Request {
                id: ids::InteractionId(message.id.into()),
                person: person.clone(),
                manages_server: false,
                origin: Origin::from(place),
                now: engine::now(),
                language: Language::default(),
                // A message is taken only where its writer was told that it would be.
                sharing: Sharing::Prompted,
            };
            Interaction::unanswerable(self.app.clone(), request).hear(message, ids::MessageId(newest.into())).await
        };
        persist(hear).await;
    }

    pub async fn follow_deletion(&self, message: ids::MessageId) {
        persist(|| self.app.engine.follow_deletion(message)).await;
    }
}

/// A webhook's post does not say what its writer is called. Their table knows.
fn behind_proxy(user: ids::UserId) -> Person {
    Person { user, name: String::new() }
}

/// Tries again while the database fails.
async fn persist<T, F: Future<Output = Result<T, Error>>>(work: impl Fn() -> F) -> Option<T> {
    for _ in 0..TRIES {
        match work().await.inspect_err(Error::log) {
            Err(Error::Store(_)) => {}
            done => return done.ok(),
        }
        time::sleep(PAUSE).await;
    }
    None
}
