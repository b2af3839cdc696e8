//! Whether someone is still in a server. Nothing is cached, so that leaving and coming back count at once.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use serenity::all::Http;
use tokio::time;

use super::http::{Failure, body::snowflake, retry};
use crate::{
    engine::{Error, Membership},
    ids::{GuildId, UserId},
};

/// A form or a suggestion cannot be deferred, and must still fit into Discord's three seconds.
const PATIENCE: Duration = Duration::from_secs(2);
/// Unknown Member and Unknown User.
const GONE: [isize; 2] = [10_007, 10_013];

pub struct Members(pub Arc<Http>);

#[async_trait]
impl Membership for Members {
    async fn has_left(&self, guild: GuildId, user: UserId) -> Result<bool, Error> {
        let (Some(guild), Some(user)) = (snowflake(guild.0), snowflake(user.0)) else { return Ok(false) };
        let asked = time::timeout(PATIENCE, retry(|| self.0.get_member(guild, user))).await;
        match asked.unwrap_or(Err(Failure::Silence)) {
            Ok(_) => Ok(false),
            Err(failure) if failure.is_passing() => Err(Error::refuse(
                "Discord did not tell me whether you are still in that game's server. Try again, or use its channel.",
            )),
            // A server that has removed the bot refuses too. Its players keep their games.
            Err(failure) => Ok(failure.code().is_some_and(|code| GONE.contains(&code))),
        }
    }
}
