//! Making threads and posts in forums, and pinning.

use serde::Deserialize;
use serde_json::Value;

use super::{Reply, body::Payload, draft::Draft};
use crate::sandbox::{
    error::{Checked, Rejection, require},
    id::{ChannelId, MessageId},
    limits::length,
    places::{ChannelKind, Permission},
    world::World,
};

const PUBLIC_THREAD: u8 = 11;

#[derive(Deserialize)]
struct NewThread {
    name: String,
    #[serde(rename = "type")]
    kind: Option<u8>,
    auto_archive_duration: Option<u16>,
    message: Option<Draft>,
}

impl World {
    pub(super) fn create_thread(&mut self, parent: ChannelId, payload: Payload) -> Checked<Value> {
        let NewThread { name, kind, auto_archive_duration, message } = payload.parse()?;
        length("length of thread name", &name, 1..=100)?;
        let is_offered = |minutes| matches!(minutes, 60 | 1440 | 4320 | 10080);
        require(auto_archive_duration.is_none_or(is_offered), "no such auto_archive_duration")?;
        let channel = self.bot_channel(parent)?;
        match channel.kind {
            ChannelKind::Forum => {
                require(message.is_some(), "a forum's post needs a message")?;
                self.bot_may(channel, Permission::SendMessages)?;
            }
            ChannelKind::Text => {
                require(kind == Some(PUBLIC_THREAD), "the sandbox lets the bot make only public threads")?;
                self.bot_may(channel, Permission::CreatePublicThreads)?;
            }
            _ => return Err(Rejection::WRONG_CHANNEL_TYPE.blame("only a text channel or a forum has threads")),
        }
        let (guild, is_forum) = (channel.guild, channel.kind == ChannelKind::Forum);
        let first = message.filter(|_| is_forum).map(|draft| self.compose(parent, draft)).transpose()?;
        let id = self.add_place_by(true, guild, &name, ChannelKind::Thread { parent, is_private: false });
        if let Some(mut first) = first {
            first.channel = id;
            self.post(first);
        }
        Ok(self.channel_json(self.bot_channel(id)?))
    }

    pub(super) fn set_pinned(&mut self, channel: ChannelId, id: MessageId, is_pinned: bool) -> Reply {
        let place = self.bot_channel(channel)?;
        self.bot_may(place, Permission::PinMessages)?;
        if place.kind == ChannelKind::Voice {
            return Err(Rejection::WRONG_CHANNEL_TYPE);
        }
        self.public_message(channel, id)?;
        self.messages.entry(id).and_modify(|message| message.is_pinned = is_pinned);
        Ok(None)
    }
}
