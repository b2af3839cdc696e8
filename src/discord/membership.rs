//! Whether someone is still in a server. Nothing is cached, so that leaving and coming back count at once.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use backon::Retryable;
use serde::de::IgnoredAny;
use serenity::http::{LightMethod, Route};
use tokio::time;

use super::http::{Call, Failure, Sender, body::snowflake, brief_pauses};
use crate::{
    engine::{Error, Membership},
    ids::{GuildId, UserId},
};

/// A form or a suggestion cannot be deferred, and must still fit into Discord's three seconds.
const PATIENCE: Duration = Duration::from_secs(2);
/// Unknown Member and Unknown User.
const GONE: [isize; 2] = [10_007, 10_013];

pub struct Members(pub Arc<Sender>);

#[async_trait]
impl Membership for Members {
    async fn has_left(&self, guild: GuildId, user: UserId) -> Result<bool, Error> {
        let (Some(guild_id), Some(user_id)) = (snowflake(guild.0), snowflake(user.0)) else { return Ok(false) };
        let ask = || self.0.send(Call::new(LightMethod::Get, Route::GuildMember { guild_id, user_id }));
        let asked = time::timeout(PATIENCE, ask.retry(brief_pauses()).when(|failure| failure.is_passing())).await;
        match asked.unwrap_or(Err(Failure::Silence)) {
            Ok(IgnoredAny) => Ok(false),
            Err(failure) if failure.is_passing() => Err(Error::refuse(
                "Discord did not tell me whether you are still in that game's server. Try again, or use its channel.",
            )),
            // A server that has removed the bot refuses too. Its players keep their games.
            Err(failure) => Ok(failure.code().is_some_and(|code| GONE.contains(&code))),
        }
    }
}
