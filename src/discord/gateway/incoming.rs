//! An interaction, read from the gateway's JSON.

use std::collections::BTreeMap;

use serde::{
    Deserialize,
    de::{Error as _, IgnoredAny},
};
use serde_json::value::RawValue;
use serenity::all::{self, ChannelType, InteractionId, Permissions};

use crate::{
    discord::{
        http::{body::modal::Submission, directory::is_thread},
        interaction::{ControlInput, Surroundings, named},
        model::{CommandData, Component, Granted, Member, Message, User, or_default},
    },
    engine::{self, Origin, Request, Sharing},
    ids::{self, ChannelId, GuildId, RoleId},
    language::Language,
};

const COMMAND: u64 = 2;
const COMPONENT: u64 = 3;
const AUTOCOMPLETE: u64 = 4;
const FORM: u64 = 5;

/// How Discord names a server's install among those that an interaction comes by.
const SERVER_INSTALL: &str = "0";

/// Enough to answer an interaction, even if the rest of it cannot be read.
#[derive(Deserialize)]
pub struct InteractionHead {
    pub id: InteractionId,
    pub token: String,
    #[serde(default, deserialize_with = "or_default")]
    pub locale: String,
    #[serde(rename = "type", default)]
    kind: u64,
}

impl InteractionHead {
    pub fn is_autocomplete(&self) -> bool {
        self.kind == AUTOCOMPLETE
    }
}

pub struct Incoming {
    pub request: Request,
    pub surroundings: Surroundings,
    pub deed: Deed,
}

/// What the user did.
pub enum Deed {
    Command(CommandData),
    Autocomplete(CommandData),
    Press { custom_id: String, input: ControlInput, message: Box<Message> },
    Form { custom_id: String, fields: Submission, message: Option<Box<Message>> },
}

impl Incoming {
    pub fn read(head: &InteractionHead, json: &str) -> serde_json::Result<Self> {
        let sent: Sent = serde_json::from_str(json)?;
        Ok(Self { request: sent.request(head)?, surroundings: sent.surroundings(head), deed: sent.deed(head)? })
    }
}

#[derive(Deserialize)]
struct Sent<'a> {
    /// Its shape depends on the kind of interaction.
    #[serde(borrow)]
    data: &'a RawValue,
    message: Option<Box<Message>>,
    guild_id: Option<all::GuildId>,
    /// Discord may send this, the channel, or both.
    channel_id: Option<all::ChannelId>,
    channel: Option<Channel>,
    /// In a server, the user is in the member.
    member: Option<Member>,
    user: Option<User>,
    app_permissions: Option<Granted>,
    #[serde(default, deserialize_with = "or_default")]
    authorizing_integration_owners: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
struct Channel {
    id: Option<all::ChannelId>,
    #[serde(rename = "type")]
    kind: Option<ChannelType>,
    /// A thread's channel, or a channel's category.
    parent_id: Option<all::ChannelId>,
}

#[derive(Deserialize)]
struct Pressed {
    custom_id: String,
    component_type: u64,
    #[serde(default, deserialize_with = "or_default")]
    values: Vec<String>,
}

#[derive(Deserialize)]
struct Submitted {
    custom_id: String,
}

impl Sent<'_> {
    fn request(&self, head: &InteractionHead) -> serde_json::Result<Request> {
        let member = self.member.as_ref();
        let user = member.and_then(|member| member.user.as_ref()).or(self.user.as_ref());
        let user = user.ok_or_else(|| serde_json::Error::missing_field("user"))?;
        let powers = member.map(|member| member.permissions.0).unwrap_or_default();
        Ok(Request {
            id: ids::InteractionId(head.id.into()),
            person: named(user, member.and_then(|member| member.nick.as_deref())),
            manages_server: powers.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
            origin: self.origin().ok_or_else(|| serde_json::Error::missing_field("channel_id"))?,
            now: engine::now(),
            language: Language::of_locale(&head.locale),
            sharing: Sharing::Unasked,
        })
    }

    fn origin(&self) -> Option<Origin> {
        let thread = self.channel.as_ref().filter(|channel| channel.is_thread());
        let installs = &self.authorizing_integration_owners;
        Some(Origin {
            guild: self.guild_id.map(|guild| GuildId(guild.into())),
            channel: ChannelId(self.channel_id.or_else(|| self.channel.as_ref()?.id)?.into()),
            parent: thread.and_then(Channel::parent),
            is_private_thread: thread.is_some_and(|thread| thread.kind == Some(ChannelType::PrivateThread)),
            bot_is_here: installs.is_empty() || installs.contains_key(SERVER_INSTALL),
        })
    }

    fn surroundings(&self, head: &InteractionHead) -> Surroundings {
        let channel = self.channel.as_ref().filter(|channel| !channel.is_thread());
        Surroundings {
            permissions: self.app_permissions.map_or(Permissions::all(), |granted| granted.0),
            roles: self.member.iter().flat_map(|member| &member.roles).map(|&role| RoleId(role.into())).collect(),
            category: channel.and_then(Channel::parent),
            language: Language::of_locale(&head.locale),
            takes_threads: channel.is_some_and(|channel| channel.kind == Some(ChannelType::Text)),
        }
    }

    fn deed(self, head: &InteractionHead) -> serde_json::Result<Deed> {
        let Self { data, message, .. } = self;
        match head.kind {
            COMMAND => CommandData::deserialize(data).map(Deed::Command),
            AUTOCOMPLETE => CommandData::deserialize(data).map(Deed::Autocomplete),
            COMPONENT => {
                let Pressed { custom_id, component_type, values } = Pressed::deserialize(data)?;
                let is_button = component_type == Component::BUTTON;
                let input = if is_button { ControlInput::Click } else { ControlInput::Picks(values) };
                let message = message.ok_or_else(|| serde_json::Error::missing_field("message"))?;
                Ok(Deed::Press { custom_id, input, message })
            }
            FORM => {
                let Submitted { custom_id } = Submitted::deserialize(data)?;
                Ok(Deed::Form { custom_id, fields: Submission::deserialize(data)?, message })
            }
            _ => Err(serde_json::Error::custom("an unknown kind of interaction")),
        }
    }
}

impl Channel {
    fn is_thread(&self) -> bool {
        self.kind.is_some_and(is_thread)
    }

    fn parent(&self) -> Option<ChannelId> {
        self.parent_id.map(|parent| ChannelId(parent.into()))
    }
}
