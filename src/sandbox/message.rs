//! Messages and their parts, in the shapes that Discord gives them.

use std::fmt;

use axum::body::Bytes;
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::id::{ChannelId, Id, MessageId, UserId};

pub(super) const EPHEMERAL: u64 = 1 << 6;
pub(super) const LOADING: u64 = 1 << 7;
pub(super) const SILENT: u64 = 1 << 12;

/// A copy of a message as it stood when it was read.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    pub author: UserId,
    pub content: String,
    pub embeds: Vec<Embed>,
    pub files: Vec<File>,
    pub reactions: Vec<Reaction>,
    /// The one user who sees it, if it is ephemeral.
    pub only_for: Option<UserId>,
    /// The users whom it mentions and was allowed to ping.
    pub pinged: Vec<UserId>,
    /// The users for whom it is highlighted: those whom it pinged, until an edit sets them anew.
    pub highlighted: Vec<UserId>,
    /// Whether it pinged `@everyone`, `@here` or a role.
    pub mass_ping: bool,
    pub is_pinned: bool,
    pub(super) rows: Vec<Row>,
    pub(super) flags: u64,
    pub(super) sent: Timestamp,
    pub(super) edited: Option<Timestamp>,
    pub(super) nonce: Option<String>,
    pub(super) replies_to: Option<MessageId>,
    pub(super) forwards: Option<Box<Self>>,
    pub(super) sticker: Option<String>,
    pub(super) cause: Option<Cause>,
    pub(super) from_webhook: bool,
}

/// The interaction that a message answers.
#[derive(Clone, Debug)]
pub(super) struct Cause {
    pub interaction: Id,
    pub user: UserId,
    pub command: Option<String>,
}

impl Message {
    /// Everything that can be read in its content and embeds, a line for each part.
    pub fn text(&self) -> String {
        let embeds = self.embeds.iter().flat_map(Embed::texts);
        [self.content.as_str()].into_iter().chain(embeds).filter(|text| !text.is_empty()).join("\n")
    }

    /// Its buttons and selects, disabled ones too.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().flat_map(|row| &row.components)
    }

    /// Whether it was sent without a push notification.
    pub fn is_silent(&self) -> bool {
        self.flags & SILENT != 0
    }

    /// Whether it was changed after it was sent.
    pub fn is_edited(&self) -> bool {
        self.edited.is_some()
    }

    pub(super) fn is_loading(&self) -> bool {
        self.flags & LOADING != 0
    }
}

/// A message's coloured box.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Embed {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) color: Option<u32>,
    #[serde(default)]
    pub fields: Vec<Field>,
    /// The author, footer, pictures and link, as sent.
    #[serde(flatten)]
    pub(super) trimmings: Map<String, Value>,
}

impl Embed {
    pub(super) fn trimming(&self, part: &str, key: &str) -> Option<&str> {
        self.trimmings.get(part)?.get(key)?.as_str()
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        let head = [self.trimming("author", "name"), self.title.as_deref(), self.description.as_deref()];
        let fields = self.fields.iter().flat_map(|field| [field.name.as_str(), field.value.as_str()]);
        head.into_iter().flatten().chain(fields).chain(self.trimming("footer", "text"))
    }
}

/// A titled part of an [`Embed`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Field {
    pub name: String,
    pub value: String,
    #[serde(default)]
    pub(super) inline: bool,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Row {
    #[serde(rename = "type")]
    pub kind: u8,
    pub components: Vec<Control>,
}

/// A button, a select, or a field of a form.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Control {
    #[serde(rename = "type")]
    pub(super) kind: u8,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub custom_id: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emoji: Option<Emoji>,
    #[serde(default)]
    pub disabled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<SelectOption>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) min_values: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) max_values: Option<usize>,
    /// What a text box holds when its form opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) required: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) min_length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) max_length: Option<usize>,
    /// Whether a checkbox is ticked when its form opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default: Option<bool>,
    /// What a select of channels is limited to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) channel_types: Vec<u8>,
    /// What a select of users, roles or channels has picked already.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) default_values: Vec<DefaultValue>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct DefaultValue {
    pub id: Id,
    #[serde(rename = "type")]
    kind: String,
}

impl Control {
    pub(super) const BUTTON: u8 = 2;
    pub(super) const STRING_SELECT: u8 = 3;
    pub(super) const TEXT_BOX: u8 = 4;
    pub(super) const USER_SELECT: u8 = 5;
    pub(super) const ROLE_SELECT: u8 = 6;
    pub(super) const CHANNEL_SELECT: u8 = 8;
    pub(super) const FILE_UPLOAD: u8 = 19;
    pub(super) const RADIO_GROUP: u8 = 21;
    pub(super) const CHECKBOX_GROUP: u8 = 22;
    pub(super) const CHECKBOX: u8 = 23;

    pub fn is_button(&self) -> bool {
        self.kind == Self::BUTTON
    }

    pub fn is_select(&self) -> bool {
        matches!(self.kind, Self::STRING_SELECT | Self::USER_SELECT..=Self::CHANNEL_SELECT)
    }

    /// What a user reads on it: its emoji, then its label or else its placeholder.
    pub fn caption(&self) -> String {
        let words = if self.label.is_empty() { self.placeholder.as_deref().unwrap_or_default() } else { &self.label };
        match &self.emoji {
            Some(emoji) => format!("{emoji} {words}").trim_end().to_owned(),
            None => words.to_owned(),
        }
    }
}

/// One line of a select, a radio group or a checkbox group.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct SelectOption {
    pub label: String,
    pub value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emoji: Option<Emoji>,
    #[serde(default)]
    pub default: bool,
}

/// A Unicode emoji, or one that the bot uploaded. It prints as `🪙` or `:name:`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Emoji {
    pub(super) id: Option<Id>,
    pub(super) name: Option<String>,
}

impl Emoji {
    /// Reads `🪙` or `name:id`, as a reaction's address spells them.
    pub(super) fn parse(text: &str) -> Self {
        match text.rsplit_once(':').and_then(|(name, id)| Some((name, id.parse().ok()?))) {
            Some((name, id)) => Self { id: Some(Id(id)), name: Some(name.to_owned()) },
            None => Self { id: None, name: Some(text.to_owned()) },
        }
    }
}

impl fmt::Display for Emoji {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name.as_deref().unwrap_or_default();
        if self.id.is_some() { write!(formatter, ":{name}:") } else { formatter.write_str(name) }
    }
}

/// One user's reaction to a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reaction {
    pub emoji: Emoji,
    pub user: UserId,
    /// Whether it is a super reaction.
    pub burst: bool,
}

/// An upload, by a user or by the bot.
#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Bytes,
    /// Its alt text.
    pub description: Option<String>,
    pub(super) id: Id,
}

impl File {
    pub fn new(name: impl Into<String>, bytes: impl Into<Bytes>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), description: None, id: Id(0) }
    }

    /// Discord goes by the name's ending.
    pub(super) fn content_type(&self) -> &'static str {
        match self.name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase().as_str() {
            "png" => "image/png",
            "jpg" | "jpeg" => "image/jpeg",
            "gif" => "image/gif",
            "webp" => "image/webp",
            "json" => "application/json; charset=utf-8",
            "csv" => "text/csv; charset=utf-8",
            "html" => "text/html; charset=utf-8",
            "md" | "txt" => "text/plain; charset=utf-8",
            "zip" => "application/zip",
            _ => "application/octet-stream",
        }
    }
}
