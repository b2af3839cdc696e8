//! An interaction, from the user's move until its token expires.

use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{
    commands::Choice,
    error::{Error, impossible},
    form::Modal,
    gateway::ALWAYS,
    id::{BOT, ChannelId, Id, MessageId, UserId},
    limits::FILE_BYTES,
    message::Message,
    places::ChannelKind,
    wire::merged,
    world::World,
};

/// Without history, only this many interactions keep their tokens. A slow job must outlast minutes of flips.
const RECENT_INTERACTIONS: usize = 50_000;

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Kind {
    Command { name: String },
    Press,
    Autocomplete { option_kind: u8 },
    Form,
}

impl Kind {
    pub fn code(&self) -> u8 {
        match self {
            Self::Command { .. } => 2,
            Self::Press => 3,
            Self::Autocomplete { .. } => 4,
            Self::Form => 5,
        }
    }
}

/// What a user's client sends.
pub(super) struct Request {
    pub kind: Kind,
    pub data: Value,
    /// The message whose control was used.
    pub source: Option<Message>,
    /// The move in words, such as `presses [Join]`.
    pub description: String,
}

/// What the bot has made of an interaction so far.
#[derive(Clone, Default)]
pub(super) struct Answer {
    pub latency: Option<Duration>,
    pub thinking: bool,
    pub reply: Option<MessageId>,
    pub modal: Option<Modal>,
    pub choices: Vec<Choice>,
}

pub(super) struct Interaction {
    pub user: UserId,
    pub channel: ChannelId,
    pub kind: Kind,
    pub source: Option<MessageId>,
    /// The message that `@original` names.
    pub original: Option<MessageId>,
    pub follow_ups: usize,
    pub began: Instant,
    /// When its token was issued, by the clock that can be aged.
    pub issued: Duration,
    /// Whether a fault makes a late, repeated or missing answer no mistake of the bot's.
    pub excused: bool,
    pub answer: watch::Sender<Answer>,
}

/// A form on a user's screen.
#[derive(Clone)]
pub(super) struct OpenModal {
    pub modal: Modal,
    pub channel: ChannelId,
    pub source: Option<MessageId>,
}

/// An interaction on its way to the bot.
pub(super) struct Sent {
    pub id: Id,
    pub answer: watch::Receiver<Answer>,
    pub abandoned: Option<CancellationToken>,
}

const TOKEN_PREFIX: &str = "interaction-token-";

pub(super) fn id_in_token(token: &str) -> Option<Id> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok().map(Id)
}

impl World {
    /// Checks that a user can act in a channel, and wakes it if it is an archived thread.
    pub fn enter(&mut self, user: UserId, id: ChannelId) -> Result<(), Error> {
        match self.channels.get(&id).filter(|_| self.can_enter(user, id)) {
            None => return Err(impossible(format!("{} cannot see that channel", self.name(user)))),
            Some(channel) if channel.locked => return Err(impossible("the thread is locked")),
            Some(channel) if channel.kind == ChannelKind::Forum => return Err(impossible("a forum has only posts")),
            Some(_) => self.reopen(id),
        }
        Ok(())
    }

    pub fn interact(&mut self, user: UserId, channel: ChannelId, request: Request) -> Result<Sent, Error> {
        self.enter(user, channel)?;
        let id = if matches!(request.kind, Kind::Autocomplete { .. }) {
            Id(self.ids.next())
        } else {
            self.journal.acted(user, channel, &request.description);
            Id(self.ids.next_move())
        };
        let mut payload = merged(
            self.setting_json(user, channel),
            json!({
                "id": id, "application_id": BOT, "type": request.kind.code(), "data": request.data,
                "token": format!("{TOKEN_PREFIX}{id}"), "version": 1,
                "locale": self.locale(user),
                "entitlements": [], "attachment_size_limit": FILE_BYTES,
            }),
        );
        if let Some(source) = &request.source {
            payload = merged(payload, json!({ "message": self.message_json(source, BOT) }));
        }
        let (answer, awaited) = watch::channel(Answer::default());
        let interaction = Interaction {
            user,
            channel,
            kind: request.kind,
            source: request.source.map(|source| source.id),
            original: None,
            follow_ups: 0,
            began: Instant::now(),
            issued: self.clock(),
            excused: self.gateway.duplicate_events || !self.gateway.is_connected(),
            answer,
        };
        self.interactions.insert(id, interaction);
        if !self.options.history && self.interactions.len() > RECENT_INTERACTIONS {
            self.interactions.pop_first();
        }
        self.gateway.dispatch(ALWAYS, "INTERACTION_CREATE", &payload);
        Ok(Sent { id, answer: awaited, abandoned: self.gateway.abandoned() })
    }

    /// Who acts, where, and by which installation of the app.
    fn setting_json(&self, user: UserId, id: ChannelId) -> Value {
        let Some(channel) = self.channels.get(&id) else { return json!({}) };
        let mut owners = Map::new();
        match channel.guild {
            Some(guild) if self.is_member(BOT, guild) => owners.insert("0".to_owned(), json!(guild)),
            None if self.shares_guild_with_bot(user) => owners.insert("0".to_owned(), json!("0")),
            _ => None,
        };
        if self.people.get(&user).is_some_and(|person| person.installed_app) {
            owners.insert("1".to_owned(), json!(user));
        }
        let place = json!({
            "channel_id": id, "channel": self.channel_json(channel), "authorizing_integration_owners": owners,
            "app_permissions": self.bot_permissions(channel).to_string(),
        });
        let actor = match channel.guild {
            Some(guild) => json!({
                "context": 0, "guild_id": guild, "guild_locale": "en-US", "member": self.member_json(user, guild),
                "guild": { "id": guild, "locale": "en-US", "features": [] },
            }),
            None => json!({ "context": 1, "user": self.user_json(user) }),
        };
        merged(place, actor)
    }
}
