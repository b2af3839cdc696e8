//! Whether a table's readers can also see the place where someone is typing.

use super::Interaction;
use crate::{
    discord::http::Failure,
    ids::{ChannelId, GuildId, UserId},
};

impl Interaction {
    /// Whether everyone who can see `home` can also see this place. It is false whenever Discord cannot say.
    ///
    /// A public thread counts as its parent. Discord is not asked in `home` itself, nor in its public threads.
    pub async fn is_open_to_readers_of(&self, home: ChannelId) -> bool {
        let origin = self.request.origin;
        let Some(here) = origin.place() else { return false };
        if here.channel == home {
            return true;
        }
        if origin.is_private_thread {
            return false;
        }
        let place = origin.parent.unwrap_or(here.channel);
        place == home || self.admits_readers_of(here.guild, place, home).await.unwrap_or(false)
    }

    async fn admits_readers_of(&self, guild: GuildId, place: ChannelId, home: ChannelId) -> Result<bool, Failure> {
        let directory = self.app.sender.urgent_directory();
        let home = async {
            let home = directory.channel(home).await?;
            match home.thread_parent() {
                Some(parent) => directory.channel(parent).await,
                None => Ok(home),
            }
        };
        let (server, place, home) = tokio::try_join!(directory.server(guild), directory.channel(place), home)?;
        Ok(server.admits_readers_of(&place, &home, UserId(self.app.me.into())))
    }
}
