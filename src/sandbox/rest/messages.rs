//! Routes under a channel: messages and reactions.

use std::time::Instant;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Parameters, Reply, body::Payload, draft::Draft};
use crate::sandbox::{
    error::{Checked, Rejection, require},
    id::{BOT, ChannelId, MessageId},
    limits::{count, is_emoji},
    message::{EPHEMERAL, Emoji, Message, Reaction},
    places::{Channel, ChannelKind, Permission},
    wire::merged,
    world::World,
};

fn number(query: &Parameters, name: &str) -> Checked<Option<u64>> {
    let parsed = query.get(name).map(|text| text.parse()).transpose();
    parsed.map_err(|_| Rejection::INVALID_FORM.blame(format!("{name} is not a number")))
}

fn page_size(query: &Parameters, default: u64) -> Checked<usize> {
    let size = usize::try_from(number(query, "limit")?.unwrap_or(default)).unwrap_or(usize::MAX);
    count("limit", size, 1..=100).map(|()| size)
}

impl World {
    pub(super) fn create_message(&mut self, id: ChannelId, payload: Payload) -> Checked<Value> {
        let draft = Draft::read(payload)?;
        require(draft.flags & EPHEMERAL == 0, "only an interaction's response can be ephemeral")?;
        let channel = self.bot_channel(id)?;
        self.may_post(channel)?;
        self.may_include(channel, &draft)?;
        if let Some(reference) = &draft.message_reference {
            self.bot_may(channel, Permission::ReadMessageHistory)?;
            if reference.fail_if_not_exists != Some(false) && self.public_message(id, reference.message_id).is_err() {
                return Err(Rejection::INVALID_FORM);
            }
        }
        let nonce = draft.nonce();
        let message = match nonce.as_deref().filter(|_| draft.enforce_nonce).and_then(|nonce| self.sent_with(nonce)) {
            Some(earlier) => earlier,
            None => {
                let message = self.compose(id, draft)?;
                self.reopen(id);
                self.post(message)
            }
        };
        // Only this reply names the nonce: messages read back later have none.
        Ok(merged(self.stored_json(message)?, json!({ "nonce": nonce })))
    }

    fn may_post(&self, channel: &Channel) -> Checked {
        match channel.kind {
            ChannelKind::Forum => Err(Rejection::FORUM_PARENT.blame("a forum takes messages only inside its posts")),
            ChannelKind::Dm(user) => match self.people.get(&user) {
                Some(person) if !person.installed_app && !self.shares_guild_with_bot(user) => {
                    Err(Rejection::NO_SHARED_GUILD)
                }
                Some(person) if person.dms_open => Ok(()),
                _ => Err(Rejection::DMS_CLOSED),
            },
            ChannelKind::Thread { .. } if channel.locked => Err(Rejection::LOCKED),
            ChannelKind::Thread { .. } => self.bot_may(channel, Permission::SendMessagesInThreads),
            ChannelKind::Text | ChannelKind::Voice => self.bot_may(channel, Permission::SendMessages),
        }
    }

    fn may_include(&self, channel: &Channel, draft: &Draft) -> Checked {
        if draft.embeds.as_ref().is_some_and(|embeds| !embeds.is_empty()) {
            self.bot_may(channel, Permission::EmbedLinks)?;
        }
        if draft.files.is_empty() { Ok(()) } else { self.bot_may(channel, Permission::AttachFiles) }
    }

    /// The channel, if the bot may read its past.
    fn readable(&self, id: ChannelId) -> Checked<&Channel> {
        let channel = self.bot_channel(id)?;
        if channel.kind == ChannelKind::Voice {
            self.bot_may(channel, Permission::Connect)?;
        }
        self.bot_may(channel, Permission::ReadMessageHistory).map(|()| channel)
    }

    pub(in crate::sandbox) fn public_message(&self, channel: ChannelId, id: MessageId) -> Checked<&Message> {
        let found = self.messages.get(&id).filter(|message| message.channel == channel && message.only_for.is_none());
        found.ok_or(Rejection::UNKNOWN_MESSAGE)
    }

    pub(super) fn get_message(&self, channel: ChannelId, id: MessageId) -> Checked<Value> {
        self.readable(channel)?;
        Ok(self.redacted_json(self.public_message(channel, id)?))
    }

    pub(super) fn list_messages(&self, id: ChannelId, query: &Parameters) -> Checked<Value> {
        let size = page_size(query, 50)?;
        require(!query.contains_key("around"), "the sandbox does not list messages around another")?;
        let ids = match self.readable(id) {
            Ok(channel) => &channel.messages,
            // Discord answers with an empty list when only Read Message History is missing.
            Err(rejection) if rejection.code == Rejection::MISSING_PERMISSIONS.code => return Ok(json!([])),
            Err(rejection) => return Err(rejection),
        };
        let public = |message: &MessageId| self.public_message(id, *message).ok();
        let mut page = match (number(query, "after")?, number(query, "before")?) {
            (Some(after), _) => {
                ids.range(MessageId(after.saturating_add(1))..).filter_map(public).take(size).collect_vec()
            }
            (None, before) => {
                ids.range(..MessageId(before.unwrap_or(u64::MAX))).rev().filter_map(public).take(size).collect()
            }
        };
        page.sort_by_key(|message| std::cmp::Reverse(message.id));
        Ok(page.into_iter().map(|message| self.redacted_json(message)).collect())
    }

    pub(super) fn edit_message(&mut self, channel: ChannelId, id: MessageId, payload: Payload) -> Checked<Value> {
        let draft = Draft::read(payload)?;
        let place = self.bot_channel(channel)?;
        if self.public_message(channel, id)?.author != BOT {
            return Err(Rejection::NOT_THE_AUTHOR.blame("the message is someone else's"));
        }
        if place.archived {
            return Err(Rejection::ARCHIVED);
        }
        if let Some(left) = place.edits_capped_until.and_then(|until| until.checked_duration_since(Instant::now())) {
            return Err(Rejection::EDITS_CAPPED.lasting(left));
        }
        self.may_include(place, &draft)?;
        self.revise(id, draft)
    }

    pub(super) fn remove_message(&mut self, channel: ChannelId, id: MessageId) -> Reply {
        if self.bot_channel(channel)?.locked {
            return Err(Rejection::LOCKED);
        }
        if self.public_message(channel, id)?.author != BOT {
            return Err(Rejection::MISSING_PERMISSIONS);
        }
        self.delete_message(id);
        Ok(None)
    }

    fn known_emoji(&self, text: &str) -> Checked<Emoji> {
        let emoji = Some(Emoji::parse(text)).filter(|emoji| is_emoji(emoji, &self.emojis));
        emoji.ok_or_else(|| Rejection::UNKNOWN_EMOJI.blame(format!("{text} is not an emoji")))
    }

    pub(super) fn add_reaction(&mut self, channel: ChannelId, id: MessageId, emoji: &str) -> Reply {
        let (place, emoji) = (self.readable(channel)?, self.known_emoji(emoji)?);
        let message = self.public_message(channel, id)?;
        if place.archived {
            return Err(Rejection::ARCHIVED);
        }
        if message.reactions.iter().all(|reaction| reaction.emoji != emoji) {
            self.bot_may(place, Permission::AddReactions)?;
        }
        if !message.has_room_for(&emoji) {
            return Err(Rejection::TOO_MANY_REACTIONS);
        }
        self.set_reaction(id, Reaction { emoji, user: BOT, burst: false }, true);
        Ok(None)
    }

    pub(super) fn remove_reaction(&mut self, channel: ChannelId, id: MessageId, emoji: &str) -> Reply {
        let (place, emoji) = (self.readable(channel)?, self.known_emoji(emoji)?);
        self.public_message(channel, id)?;
        if place.archived {
            return Err(Rejection::ARCHIVED);
        }
        self.set_reaction(id, Reaction { emoji, user: BOT, burst: false }, false);
        Ok(None)
    }

    pub(super) fn list_reactions(
        &self,
        channel: ChannelId,
        id: MessageId,
        emoji: &str,
        query: &Parameters,
    ) -> Checked<Value> {
        self.readable(channel)?;
        let (emoji, size) = (self.known_emoji(emoji)?, page_size(query, 25)?);
        let (burst, after) = (number(query, "type")? == Some(1), number(query, "after")?.unwrap_or(0));
        let reactions = self.public_message(channel, id)?.reactions.iter();
        let users =
            reactions.filter(|it| it.emoji == emoji && it.burst == burst && it.user.0 > after).map(|it| it.user);
        Ok(users.sorted().take(size).map(|user| self.user_json(user)).collect())
    }
}
