//! Turning what the bot sent into a new or an edited message.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::body::Payload;
use crate::sandbox::{
    error::{Checked, Rejection, require},
    id::{BOT, ChannelId, Id, MessageId, UserId},
    limits::{check_message, count},
    message::{EPHEMERAL, Embed, File, LOADING, Message, Row, SILENT},
    world::World,
};

const SUPPRESS_EMBEDS: u64 = 1 << 2;

/// The parts of a message that a request sets. An edit leaves the others as they are.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Draft {
    content: Option<String>,
    pub embeds: Option<Vec<Embed>>,
    components: Option<Vec<Row>>,
    attachments: Option<Vec<Attachment>>,
    allowed_mentions: Option<AllowedMentions>,
    pub flags: u64,
    nonce: Option<Value>,
    pub enforce_nonce: bool,
    pub message_reference: Option<Reference>,
    #[serde(skip)]
    pub files: Vec<File>,
}

#[derive(Deserialize)]
struct Attachment {
    id: Id,
    description: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Reference {
    pub message_id: MessageId,
    pub fail_if_not_exists: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct AllowedMentions {
    parse: Vec<String>,
    users: Vec<UserId>,
    roles: Vec<Id>,
    replied_user: bool,
}

impl AllowedMentions {
    fn everything() -> Self {
        Self { parse: ["users", "roles", "everyone"].map(str::to_owned).into(), replied_user: true, ..Self::default() }
    }

    fn parses(&self, kind: &str) -> bool {
        self.parse.iter().any(|parsed| parsed == kind)
    }

    fn users_in(&self, text: &str) -> impl Iterator<Item = UserId> {
        mentioned_users(text).filter(|user| self.parses("users") || self.users.contains(user))
    }

    fn check(&self) -> Checked {
        count("allowed users", self.users.len(), 0..=100)?;
        require(self.users.iter().all_unique(), "allowed_mentions lists a user twice")?;
        let overlaps = self.parses("users") && !self.users.is_empty() || self.parses("roles") && !self.roles.is_empty();
        require(!overlaps, "allowed_mentions both parses and lists one kind")
    }
}

pub(in crate::sandbox) fn mentioned_users(text: &str) -> impl Iterator<Item = UserId> {
    let id = |rest: &str| rest.split_once('>')?.0.trim_start_matches('!').parse().ok().map(UserId);
    text.split("<@").skip(1).filter_map(id).unique()
}

impl Draft {
    pub fn read(payload: Payload) -> Checked<Self> {
        let draft: Self = if payload.json.is_null() { Self::default() } else { payload.parse()? };
        require(draft.flags & !(SUPPRESS_EMBEDS | EPHEMERAL | SILENT) == 0, "a flag that a bot cannot set")?;
        draft.allowed_mentions.iter().try_for_each(AllowedMentions::check)?;
        Ok(Self { files: payload.files, ..draft })
    }

    pub fn nonce(&self) -> Option<String> {
        self.nonce.as_ref().map(|nonce| nonce.as_str().map_or_else(|| nonce.to_string(), str::to_owned))
    }
}

impl World {
    /// A checked message of the bot's, ready to post.
    pub(super) fn compose(&mut self, channel: ChannelId, mut draft: Draft) -> Checked<Message> {
        let reference = draft.message_reference.as_ref().map(|reference| reference.message_id);
        let replied = reference.and_then(|id| self.messages.get(&id)).map(|replied| (replied.id, replied.author));
        let allowed = draft.allowed_mentions.take().unwrap_or_else(AllowedMentions::everything);
        let mut message = Message {
            channel,
            author: BOT,
            flags: draft.flags,
            nonce: draft.nonce(),
            replies_to: replied.map(|(id, _)| id),
            ..Message::default()
        };
        self.fill(&mut message, draft)?;
        let text = &message.content;
        let named = allowed.users_in(text);
        let answered = replied.map(|(_, author)| author).filter(|_| allowed.replied_user);
        message.pinged =
            named.chain(answered).unique().filter(|&user| user != BOT && self.can_enter(user, channel)).collect();
        message.mass_ping = allowed.parses("everyone") && (text.contains("@everyone") || text.contains("@here"))
            || (allowed.parses("roles") || !allowed.roles.is_empty()) && text.contains("<@&");
        Ok(message)
    }

    /// Edits a message, which pings nobody. New content highlights only those whom the edit itself allows.
    pub(super) fn revise(&mut self, id: MessageId, mut draft: Draft) -> Checked<Value> {
        let before = self.messages.get(&id).ok_or(Rejection::UNKNOWN_MESSAGE)?.clone();
        let edited = (!before.is_loading()).then(|| self.ids.now());
        let mut message = Message { flags: before.flags & !LOADING, edited, ..before.clone() };
        if let Some(content) = &draft.content {
            let allowed = draft.allowed_mentions.take().unwrap_or_else(AllowedMentions::everything);
            message.highlighted = allowed.users_in(content).collect();
        }
        self.fill(&mut message, draft)?;
        self.journal.edited(&before, &message);
        let payload = self.message_json(&message, BOT);
        self.tell_of("MESSAGE_UPDATE", &message);
        self.messages.insert(id, message);
        Ok(payload)
    }

    fn fill(&mut self, message: &mut Message, draft: Draft) -> Checked {
        if let Some(content) = draft.content {
            content.trim().clone_into(&mut message.content);
        }
        if let Some(embeds) = draft.embeds {
            message.embeds = embeds;
        }
        if let Some(rows) = draft.components {
            message.rows = rows;
        }
        let listed = |file: &File| draft.attachments.iter().flatten().find(|attachment| attachment.id == file.id);
        message.files.retain(|file| draft.attachments.is_none() || listed(file).is_some());
        let kept = message.files.len();
        for file in draft.files {
            let description = listed(&file).and_then(|attachment| attachment.description.clone());
            message.files.push(File { description, ..file });
        }
        check_message(message, &self.emojis)?;
        for file in message.files.iter_mut().skip(kept) {
            *file = self.host(file.clone());
        }
        Ok(())
    }

    pub(super) fn stored_json(&self, id: MessageId) -> Checked<Value> {
        self.messages.get(&id).map(|message| self.message_json(message, BOT)).ok_or(Rejection::UNKNOWN_MESSAGE)
    }
}
