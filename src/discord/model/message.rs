use serde::{Deserialize, Serialize, de::IgnoredAny};
use serenity::all::{
    ButtonStyle, ChannelId, EmojiId, GuildId, InteractionId, MessageFlags, MessageId, Timestamp, WebhookId,
};

use super::{Attachment, Identified, Member, User, bits, or_default};
use crate::posts::Route;

/// The type of an ordinary message.
const PLAIN: u64 = 0;
/// The type of a message that replies to another.
const REPLY: u64 = 19;

/// A draft stores what its author said. It leaves out the post that they answered, and what was added to theirs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub channel_id: ChannelId,
    /// Only the gateway's own events about a message have it, and the member.
    pub guild_id: Option<GuildId>,
    pub member: Option<Member>,
    pub author: User,
    pub webhook_id: Option<WebhookId>,
    /// The interaction that it answers.
    pub interaction_metadata: Option<Identified<InteractionId>>,
    #[serde(rename = "type", default, deserialize_with = "or_default")]
    kind: u64,
    #[serde(default, deserialize_with = "bits")]
    flags: u64,
    pub timestamp: Timestamp,
    pub edited_timestamp: Option<Timestamp>,
    #[serde(default, deserialize_with = "or_default")]
    pub content: String,
    #[serde(default, deserialize_with = "or_default")]
    pub mentions: Vec<User>,
    #[serde(default, deserialize_with = "or_default")]
    pub attachments: Vec<Attachment>,
    #[serde(default, deserialize_with = "or_default")]
    pub sticker_items: Vec<Sticker>,
    /// What it replies to or forwards.
    pub message_reference: Option<Reference>,
    /// What it forwards.
    #[serde(default, deserialize_with = "or_default")]
    pub message_snapshots: Vec<Snapshot>,
    #[serde(skip_serializing)]
    pub referenced_message: Option<Box<Self>>,
    #[serde(skip_serializing, default, deserialize_with = "or_default")]
    pub embeds: Vec<Embed>,
    #[serde(skip_serializing, default, deserialize_with = "or_default")]
    pub components: Vec<Component>,
    #[serde(skip_serializing, default, deserialize_with = "or_default")]
    pub reactions: Vec<Reactions>,
}

impl Message {
    pub fn is_ephemeral(&self) -> bool {
        self.flags & MessageFlags::EPHEMERAL.bits() != 0
    }

    /// Whether it is a deferred answer, which says only that the bot is thinking.
    pub fn is_loading(&self) -> bool {
        self.flags & MessageFlags::LOADING.bits() != 0
    }

    /// A forward and a notice of a pin refer to a message too, but do not reply to it.
    pub fn replies_to(&self) -> Option<MessageId> {
        self.message_reference.as_ref().filter(|_| self.kind == REPLY)?.message_id
    }

    /// Whether someone wrote it. Discord's own notices, such as of a pin, have an author too.
    pub fn is_speech(&self) -> bool {
        matches!(self.kind, PLAIN | REPLY)
    }

    /// Its buttons and menus.
    pub fn controls(&self) -> impl Iterator<Item = &Component> {
        self.components.iter().flat_map(|row| &row.components)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reference {
    pub message_id: Option<MessageId>,
    pub channel_id: Option<ChannelId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    #[serde(default, deserialize_with = "or_default")]
    pub message: Forwarded,
}

/// A message as it stood when it was forwarded. Discord does not say who wrote it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Forwarded {
    #[serde(default, deserialize_with = "or_default")]
    pub content: String,
    #[serde(default, deserialize_with = "or_default")]
    pub mentions: Vec<User>,
    #[serde(default, deserialize_with = "or_default")]
    pub attachments: Vec<Attachment>,
    #[serde(default, deserialize_with = "or_default")]
    pub sticker_items: Vec<Sticker>,
}

/// It matters only that there is one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sticker {}

#[derive(Clone, Debug, Deserialize)]
pub struct Embed {
    #[serde(rename = "type")]
    kind: Option<String>,
    pub title: Option<String>,
    pub description: Option<String>,
    pub image: Option<IgnoredAny>,
}

impl Embed {
    /// Whether it was sent with its message. Discord adds embeds of other kinds for links.
    pub fn is_rich(&self) -> bool {
        self.kind.as_deref().is_none_or(|kind| kind == "rich")
    }
}

/// A row, a button, a menu, or any other part of a message's layout.
#[derive(Clone, Debug, Deserialize)]
pub struct Component {
    #[serde(rename = "type", default, deserialize_with = "or_default")]
    kind: u64,
    #[serde(default, deserialize_with = "or_default")]
    pub components: Vec<Self>,
    pub custom_id: Option<String>,
    pub label: Option<String>,
    pub style: Option<ButtonStyle>,
    pub emoji: Option<Emoji>,
}

impl Component {
    pub const BUTTON: u64 = 2;

    pub fn is_button(&self) -> bool {
        self.kind == Self::BUTTON
    }

    pub fn route(&self) -> Option<Route> {
        self.custom_id.as_ref()?.parse().ok()
    }
}

/// One of Unicode's has no id, and one that was deleted has no name.
#[derive(Clone, Debug, Deserialize)]
pub struct Emoji {
    pub id: Option<EmojiId>,
    #[serde(default, deserialize_with = "or_default")]
    pub name: String,
}

impl Emoji {
    /// As a message's text would show it.
    pub fn markup(&self) -> String {
        self.id.map_or_else(|| self.name.clone(), |id| format!("<:{}:{id}>", self.name))
    }
}

/// All of a message's reactions with one emoji.
#[derive(Clone, Debug, Deserialize)]
pub struct Reactions {
    pub emoji: Emoji,
    #[serde(default, deserialize_with = "or_default")]
    pub count_details: Counts,
    /// Whether the bot's own is among the plain ones.
    #[serde(default, deserialize_with = "or_default")]
    pub me: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Counts {
    #[serde(default, deserialize_with = "or_default")]
    pub normal: u64,
    /// Super reactions.
    #[serde(default, deserialize_with = "or_default")]
    pub burst: u64,
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_draft_that_serenity_wrote_is_read_and_so_is_our_own() {
        let mut earlier = serenity::all::Message::default();
        earlier.content = "Roots.".into();
        earlier.kind = serenity::all::MessageType::InlineReply;
        earlier.message_reference = Some((ChannelId::new(5), MessageId::new(7)).into());
        let read: Message = serde_json::from_value(json!(earlier)).unwrap();
        let again: Message = serde_json::from_value(json!(read)).unwrap();
        assert_eq!((again.replies_to(), &*again.content), (Some(MessageId::new(7)), "Roots."));
    }
}
