//! Who asks, and from where.

use serde::{Deserialize, Serialize};

use crate::{
    engine::Error,
    ids::{ChannelId, GuildId, InteractionId, TableId, UserId},
    language::Language,
    posts::{Place, say},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub user: UserId,
    pub name: String,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Origin {
    /// `None` in a DM.
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// For a thread or a forum post, the channel that it is in.
    pub parent: Option<ChannelId>,
    pub is_private_thread: bool,
    /// False where only a user has installed the app, so that it can answer but not post.
    pub bot_is_here: bool,
}

impl From<Place> for Origin {
    fn from(Place { guild, channel }: Place) -> Self {
        Self { guild: Some(guild), channel, parent: None, is_private_thread: false, bot_is_here: true }
    }
}

impl Origin {
    /// Whether this is that channel, or a public thread of it.
    pub fn is_within(&self, channel: ChannelId) -> bool {
        self.channel == channel || (self.parent == Some(channel) && !self.is_private_thread)
    }

    /// The channel, if it is in a server that has the bot.
    pub fn place(&self) -> Option<Place> {
        self.bot_is_here.then_some(Place { guild: self.guild?, channel: self.channel })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub id: InteractionId,
    pub person: Person,
    pub manages_server: bool,
    pub origin: Origin,
    /// Unix time in seconds.
    pub now: i64,
    /// The language in which its maker is answered.
    #[serde(default)]
    pub language: Language,
    #[serde(skip)]
    pub sharing: Sharing,
}

/// Whether the words of a request may leave the place where they were typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sharing {
    #[default]
    Unasked,
    /// They answer a prompt that asked for words for its table.
    Prompted,
    /// Their writer has agreed that this table gets them, or its readers can all see that place anyway.
    With(TableId),
}

impl Request {
    /// Returns the server that the caller manages. A server can offer `/server` to anyone, so Discord's own check is
    /// not enough.
    pub fn managed_server(&self) -> Result<GuildId, Error> {
        match self.origin.place() {
            Some(place) if self.manages_server => Ok(place.guild),
            _ => Err(Error::refuse(say!("refused-not-manager"))),
        }
    }
}
