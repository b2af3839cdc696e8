//! A database that is started under another application, whose bot has other servers and other DM channels.

use super::Servers;
use crate::{
    engine::Error,
    ids::{ChannelId, UserId},
    store::{bot, servers},
};

impl Servers<'_> {
    /// Notes which bot runs on this database now.
    ///
    /// Earlier releases did not note theirs. But a DM channel belongs to one bot and one user, so `open_dm`, which
    /// asks Discord for this bot's channel with a user, tells whether it was the same.
    pub async fn take_over(
        self,
        me: UserId,
        open_dm: impl AsyncFnOnce(UserId) -> Option<ChannelId>,
    ) -> Result<(), Error> {
        let store = &self.engine.store;
        let last = bot::user(&mut *store.read().await?).await?;
        if last == Some(me) {
            return Ok(());
        }
        let stored_dm = bot::any_dm(&mut *store.read().await?).await?;
        let predecessor = match (last, stored_dm) {
            (Some(_), _) => Predecessor::Another,
            (None, None) => Predecessor::Unknown,
            (None, Some((user, stored))) => match open_dm(user).await {
                Some(channel) if channel == stored => Predecessor::Same,
                Some(_) => Predecessor::Another,
                None => Predecessor::Unknown,
            },
        };

        let mut tx = store.write().await?;
        if predecessor == Predecessor::Another {
            tracing::warn!(
                "this database was another application's: each server's games wait until it invites this bot"
            );
            bot::forget_dm_channels(&mut tx).await?;
        } else {
            // A removal that was announced goes on. A new one is announced only if it is certain.
            for server in servers::known(&mut tx).await? {
                if predecessor == Predecessor::Same || server.is_removed {
                    servers::note_bot(&mut tx, server.guild, me).await?;
                }
            }
        }
        bot::set_user(&mut tx, me).await?;
        Ok(tx.commit().await?)
    }
}

/// The bot that last ran on the database.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Predecessor {
    Same,
    Another,
    Unknown,
}
