//! Who asks, and from where.

use crate::present::{ChannelId, GuildId, Place, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub user: UserId,
    pub name: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// `None` in a DM.
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// For a thread or a forum post, the channel that it is in.
    pub parent: Option<ChannelId>,
    /// False where only a user has installed the app, so that it can answer but not post.
    pub bot_is_here: bool,
}

impl Spot {
    /// The channel, if it is in a server that has the bot.
    pub fn place(&self) -> Option<Place> {
        self.guild.filter(|_| self.bot_is_here).map(|guild| Place { guild, channel: self.channel })
    }
}

#[derive(Clone, Debug)]
pub struct Call {
    /// The interaction's id.
    pub id: i64,
    pub person: Person,
    pub manages_server: bool,
    pub spot: Spot,
    /// Unix time in seconds.
    pub now: i64,
}
