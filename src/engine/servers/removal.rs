//! A server that has removed the bot: its games wait for nobody, come back with the bot, or are deleted in the end.

use itertools::Itertools;

use super::Servers;
use crate::{
    engine::{Destination, Error, OutgoingPost},
    ids::GuildId,
    posts::listing,
    store::{archive, servers},
};

impl Servers<'_> {
    /// Every server of which anything is kept, and when the bot was removed from it.
    pub async fn known(self) -> Result<Vec<(GuildId, Option<i64>)>, Error> {
        Ok(servers::known(&mut *self.engine.store.read().await?).await?)
    }

    /// Each host gets one DM, which says when their games will be deleted.
    pub async fn note_removal(self, guild: GuildId, now: i64, deleted_at: Option<i64>) -> Result<(), Error> {
        let Self { engine } = self;
        let mut hosted = Vec::new();
        let mut db = engine.store.read().await?;
        for (id, ..) in servers::tables(&mut db, guild).await? {
            // A table that cannot be read has no host to tell.
            let Ok(mut table) = engine.games.load(&mut db, id).await.inspect_err(Error::log) else { continue };
            if let Some(host) = table.host() {
                hosted.push((host, table.summary(&mut db, None).await?));
            }
        }
        drop(db);

        let mut tx = engine.store.write().await?;
        if servers::note_removal(&mut tx, guild, now).await? {
            for (host, games) in hosted.into_iter().into_group_map() {
                let Some(first) = games.first() else { continue };
                let post = listing::stranded(&games, deleted_at);
                OutgoingPost::new(Destination::Direct(host), post).send(&mut tx, first.id, now).await?;
            }
        }
        tx.commit().await?;
        engine.outbox.wake();
        Ok(())
    }

    /// The removal is struck last, so that a crash leaves no game asleep.
    pub async fn note_return(self, guild: GuildId, now: i64) -> Result<(), Error> {
        let tables = servers::tables(&mut *self.engine.store.read().await?, guild).await?;
        for home in tables.into_iter().filter(|(.., is_running)| *is_running).map(|(_, home, _)| home).unique() {
            self.engine.unstall(home.channel(), now).await?;
        }
        self.engine.briefly(async |db| servers::note_return(db, guild).await).await
    }

    /// With all its games.
    pub async fn forget(self, guild: GuildId) -> Result<(), Error> {
        let Self { engine } = self;
        let tables = servers::tables(&mut *engine.store.read().await?, guild).await?;
        for (id, ..) in tables {
            engine.briefly(async |db| archive::discard(db, id).await).await?;
        }
        engine.briefly(async |db| servers::forget(db, guild).await).await?;
        engine.archives().sweep_discarded().await?;
        engine.store.checkpoint().await;
        Ok(())
    }
}
