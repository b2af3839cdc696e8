//! Ordinary messages: saying, replying, editing, deleting and proxying, and what the bot hears of each.

use std::mem;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    Sandbox,
    error::{Error, impossible},
    gateway::{DM_MESSAGES, GUILD_MESSAGES, MESSAGE_CONTENT},
    id::{BOT, MessageId, UserId},
    limits::{self, USER_FILE_BYTES},
    message::{File, Message},
    rest::mentioned_users,
    user::User,
    wire::merged,
    world::World,
};

/// A message before it is sent.
#[derive(Default)]
pub(super) struct Speech<'a> {
    pub text: &'a str,
    pub files: &'a [File],
    /// The name under which a webhook posts it.
    pub webhook: Option<&'a str>,
    pub replies_to: Option<MessageId>,
    /// Whether a reply mentions the author whom it answers.
    pub pings: bool,
    pub sticker: Option<&'a str>,
    pub forwards: Option<&'a Message>,
}

/// The bot owes no answer to any of these, so wait for what must follow with [`Sandbox::until`](super::Sandbox::until).
impl User {
    /// Posts an ordinary message. The bot gets its words only if it is mentioned, or has the Message Content intent.
    pub fn say(&self, text: &str) -> Result<Message, Error> {
        self.say_with_files(text, &[])
    }

    /// Posts an ordinary message with uploads.
    pub fn say_with_files(&self, text: &str, files: &[File]) -> Result<Message, Error> {
        self.speak(&Speech { text, files, ..Speech::default() })
    }

    /// Posts through a webhook under another name, as proxy bots do for people.
    pub fn say_by_webhook(&self, name: &str, text: &str) -> Result<Message, Error> {
        self.speak(&Speech { text, webhook: Some(name), ..Speech::default() })
    }

    /// Replies to a message, which mentions its author. As on Discord, an interaction's response has none to mention.
    pub fn reply(&self, to: &Message, text: &str) -> Result<Message, Error> {
        self.reply_with_files(to, text, &[])
    }

    /// Replies with uploads.
    pub fn reply_with_files(&self, to: &Message, text: &str, files: &[File]) -> Result<Message, Error> {
        self.at(to.channel).speak(&Speech { text, files, replies_to: Some(to.id), pings: true, ..Speech::default() })
    }

    /// Replies with the ping switched off, so that the bot gets the reply without its words.
    pub fn reply_without_ping(&self, to: &Message, text: &str) -> Result<Message, Error> {
        self.at(to.channel).speak(&Speech { text, replies_to: Some(to.id), ..Speech::default() })
    }

    /// Replies with a sticker, and nothing else.
    pub fn reply_with_sticker(&self, to: &Message, name: &str) -> Result<Message, Error> {
        self.at(to.channel).speak(&Speech {
            sticker: Some(name),
            replies_to: Some(to.id),
            pings: true,
            ..Speech::default()
        })
    }

    /// Forwards a message to this channel.
    pub fn forward(&self, message: &Message) -> Result<Message, Error> {
        if message.only_for.is_some() || !self.sandbox.world().can_see(self.id, message) {
            return Err(impossible("that message cannot be forwarded"));
        }
        self.speak(&Speech { forwards: Some(message.forwards.as_deref().unwrap_or(message)), ..Speech::default() })
    }

    /// Changes the words of a message of theirs.
    pub fn edit(&self, message: &Message, text: &str) -> Result<Message, Error> {
        self.sandbox.change(|world| {
            let old = world.own_message(self.id, message.id)?;
            check_speech(text, &old.files)?;
            world.enter(self.id, old.channel)?;
            world.journal.acted(self.id, old.channel, &format!("edits a message to {text}"));
            let answered = old.pinged.iter().copied().filter(|user| !mentioned_users(&old.content).contains(user));
            let pinged = mentioned_users(text).chain(answered).unique().collect_vec();
            let new = Message {
                content: text.trim().to_owned(),
                highlighted: pinged.clone(),
                pinged,
                edited: Some(world.ids.now()),
                ..old
            };
            world.messages.insert(new.id, new.clone());
            world.tell_of("MESSAGE_UPDATE", &new);
            Ok(new)
        })
    }

    /// Deletes a message of theirs.
    pub fn delete(&self, message: &Message) -> Result<(), Error> {
        self.sandbox.change(|world| {
            let channel = world.own_message(self.id, message.id)?.channel;
            world.journal.acted(self.id, channel, "deletes a message");
            world.delete_message(message.id);
            Ok(())
        })
    }

    /// Does what a proxy bot does with a message of theirs: posts it again by webhook under `name`, and deletes it.
    pub fn proxy(&self, name: &str, message: &Message) -> Result<Message, Error> {
        let present = self.sandbox.world().own_message(self.id, message.id)?;
        self.repost(name, message, &present.content)
    }

    /// As [`Self::proxy`], by a bot that drops the `tag` which set it off. A webhook cannot reply, so the post opens with a
    /// link to the message that was answered, and a quote of it.
    pub fn proxy_with_quote(&self, name: &str, tag: &str, reply: &Message) -> Result<Message, Error> {
        let answered = reply.replies_to.and_then(|id| self.sandbox.message(id));
        let answered = answered.ok_or_else(|| impossible("that message answers nothing"))?;
        let guild = self.sandbox.world().guild_of(reply.channel).unwrap_or_default();
        let link = format!("https://discord.com/channels/{guild}/{}/{}", answered.channel, answered.id);
        let start = answered.text().split_whitespace().take(12).join(" ");
        let words = reply.content.strip_prefix(tag).unwrap_or(&reply.content);
        self.repost(name, reply, &format!("> [Reply to]({link}): <@{}>\n> {start}\n{words}", answered.author))
    }

    fn repost(&self, name: &str, message: &Message, text: &str) -> Result<Message, Error> {
        let Message { files, channel, .. } = self.sandbox.world().own_message(self.id, message.id)?;
        let repeated =
            self.at(channel).speak(&Speech { text, files: &files, webhook: Some(name), ..Speech::default() })?;
        self.sandbox.delete_message(message.id);
        Ok(repeated)
    }

    pub(super) fn speak(&self, speech: &Speech) -> Result<Message, Error> {
        let Speech { mut text, files, webhook, replies_to, pings, sticker, forwards } = *speech;
        let mut files = files.to_vec();
        // Discord's clients send words that are too long as a file.
        if webhook.is_none() && text.chars().count() > limits::CONTENT {
            files.push(File::new("message.txt", mem::take(&mut text).to_owned()));
        }
        if sticker.is_none() && forwards.is_none() {
            check_speech(text, &files)?;
        }
        self.sandbox.change(|world| {
            world.enter(self.id, self.channel)?;
            if webhook.is_some() && world.guild_of(self.channel).is_none() {
                return Err(impossible("a DM has no webhooks"));
            }
            let target = replies_to.map(|id| world.public_message(self.channel, id)).transpose();
            let target = target.map_err(|_| impossible("that message is deleted or ephemeral"))?;
            let answered = target.filter(|it| pings && it.cause.is_none() && !it.from_webhook).map(|it| it.author);
            let verb = if target.is_some() { "replies" } else { "says" };
            world.notice_mention(self.channel, text);
            if replies_to.is_some() {
                // A reply may be a move, whose cards follow from its id.
                world.ids.next_move();
            }
            let message = Message {
                channel: self.channel,
                author: webhook.map_or(self.id, |name| world.add_person(name, true)),
                content: text.trim().to_owned(),
                files: files.iter().map(|file| world.host(file.clone())).collect(),
                pinged: mentioned_users(text).chain(answered).unique().collect(),
                from_webhook: webhook.is_some(),
                sticker: sticker.map(str::to_owned),
                forwards: forwards.cloned().map(Box::new),
                replies_to,
                ..Message::default()
            };
            world.journal.acted(message.author, self.channel, &format!("{verb} {text}"));
            let id = world.post(message);
            world.messages.get(&id).cloned().ok_or_else(|| impossible("the message was not kept"))
        })
    }
}

impl Sandbox {
    /// Puts a picture beside every post that a webhook makes under this name.
    pub fn set_avatar(&self, name: &str, picture: File) {
        self.change(|world| {
            let picture = world.host(picture);
            world.avatars.insert(name.to_owned(), picture);
        });
    }
}

fn check_speech(text: &str, files: &[File]) -> Result<(), Error> {
    if text.trim().is_empty() && files.is_empty() || text.chars().count() > limits::CONTENT {
        return Err(impossible(format!("a message takes 1 to {} characters", limits::CONTENT)));
    }
    if files.iter().any(|file| file.bytes.len() > USER_FILE_BYTES) {
        return Err(impossible("a file is over 20 MiB"));
    }
    Ok(())
}

impl World {
    fn own_message(&self, user: UserId, id: MessageId) -> Result<Message, Error> {
        let message = self.messages.get(&id).ok_or_else(|| impossible("that message was deleted"))?;
        if message.author == user { Ok(message.clone()) } else { Err(impossible("that message is someone else's")) }
    }

    /// A message as the bot gets it outside an interaction, with the one that it replies to.
    pub(super) fn redacted_json(&self, message: &Message) -> Value {
        let Some(target) = message.replies_to else { return self.readable_json(message) };
        let target = self.messages.get(&target).map(|target| self.readable_json(target));
        merged(self.readable_json(message), json!({ "referenced_message": target }))
    }

    /// Without the message content intent, what others write in a server is blank.
    fn readable_json(&self, message: &Message) -> Value {
        let payload = self.message_json(message, BOT);
        let has_intent = self.allows_message_content() && self.gateway.wants(MESSAGE_CONTENT);
        if has_intent
            || message.author == BOT
            || message.pinged.contains(&BOT)
            || self.guild_of(message.channel).is_none()
        {
            return payload;
        }
        let blank = || json!({ "content": "", "attachments": [] });
        let mut payload = merged(payload, blank());
        if let Some(copy) = payload.pointer_mut("/message_snapshots/0/message") {
            *copy = merged(copy.take(), blank());
        }
        payload
    }

    /// Sends the bot this event about a message, its own too, if it listens for messages and can see that one.
    pub(super) fn tell_of(&mut self, event: &str, message: &Message) {
        let guild = self.guild_of(message.channel);
        let intent = if guild.is_some() { GUILD_MESSAGES } else { DM_MESSAGES };
        if !self.gateway.wants(intent) || message.only_for.is_some() || self.bot_channel(message.channel).is_err() {
            return;
        }
        let mut data = match event {
            "MESSAGE_DELETE" => json!({ "id": message.id, "channel_id": message.channel }),
            _ => self.redacted_json(message),
        };
        if let Some(guild) = guild {
            data["guild_id"] = json!(guild);
            if event != "MESSAGE_DELETE" && !message.from_webhook {
                data["member"] = self.member_json(message.author, guild);
                data["member"].as_object_mut().and_then(|member| member.remove("user"));
            }
        }
        self.gateway.dispatch(intent, event, &data);
    }
}
