//! A server that has removed the bot: its games wait for nobody, come back with the bot, or are deleted in the end.

use itertools::Itertools;

use super::Servers;
use crate::{
    engine::{
        Destination, Error, OutgoingPost,
        clock::{DAY, LEAP},
        table::language_of,
        tables::summary,
    },
    ids::{GuildId, UserId},
    posts::listing,
    store::{
        servers::{self, DayCount, Known},
        sweep,
    },
};

impl Servers<'_> {
    /// Every server of which anything is kept.
    pub async fn known(self) -> Result<Vec<Known>, Error> {
        Ok(servers::known(&mut *self.engine.store.read().await?).await?)
    }

    /// Only a bot that was seen in a server can later count as removed from it.
    pub async fn note_bot(self, guilds: &[GuildId], bot: UserId) -> Result<(), Error> {
        let mut write = self.engine.store.long_write();
        for &guild in guilds {
            servers::note_bot(write.step().await?, guild, bot).await?;
        }
        Ok(write.commit().await?)
    }

    /// Stops the games of a server that this bot has never been in. Nobody is told, and nothing will be deleted.
    pub async fn await_bot(self, guild: GuildId) -> Result<(), Error> {
        servers::stop_clocks(&self.engine.store, guild).await?;
        self.engine.briefly(async |db| servers::note_awaiting(db, guild).await).await
    }

    /// Notes that the bot is still removed, and returns on how many days it has seen that.
    pub async fn count_day(self, guild: GuildId, now: i64) -> Result<u32, Error> {
        let stored = servers::day_count(&mut *self.engine.store.read().await?, guild).await?;
        let Some(before) = stored else { return Ok(0) };
        let count = counted(before, now);
        if count != before {
            self.engine.briefly(async |db| servers::set_day_count(db, guild, count).await).await?;
        }
        Ok(count.days)
    }

    /// Each host gets one DM, which says when their games will be deleted.
    pub async fn note_removal(self, guild: GuildId, now: i64, deleted_at: Option<i64>) -> Result<(), Error> {
        let Self { engine } = self;
        let mut hosted = Vec::new();
        let mut db = engine.store.read().await?;
        for (id, ..) in servers::tables(&mut db, guild).await? {
            // A table that cannot be read has no host to tell.
            let Ok(mut table) = engine.games.load(&mut db, id).await.inspect_err(Error::log) else { continue };
            if let Some(host) = table.state.host_user() {
                hosted.push((host, summary(&mut db, &mut table, None).await?));
            }
        }
        drop(db);

        // Clocks stop first, so that a crash leaves none running in a server that is known to be gone.
        servers::stop_clocks(&engine.store, guild).await?;
        let mut write = engine.store.long_write();
        if servers::note_removal(write.step().await?, guild, now).await? {
            for (host, games) in hosted.into_iter().into_group_map() {
                let Some(first) = games.first() else { continue };
                let post = listing::stranded(&games, deleted_at);
                let db = write.step().await?;
                let language = language_of(db, first.id).await?;
                OutgoingPost::new(Destination::Direct(host), post).send(db, first.id, language, now).await?;
            }
        }
        write.commit().await?;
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

    /// Deletes all that is kept of a server, with its games.
    pub async fn forget(self, guild: GuildId) -> Result<(), Error> {
        let Self { engine } = self;
        let tables = servers::tables(&mut *engine.store.read().await?, guild).await?;
        let mut write = engine.store.long_write();
        for (id, ..) in tables {
            sweep::discard(write.step().await?, id).await?;
        }
        write.commit().await?;
        servers::forget(&engine.store, guild).await?;
        engine.sweep_discarded().await?;
        engine.store.checkpoint().await;
        Ok(())
    }
}

/// However far the clock has moved, at most one day is added.
fn counted(before: DayCount, now: i64) -> DayCount {
    let DayCount { days, counted_at } = before;
    match now - counted_at {
        0..DAY => before,
        // The day ended before the bot looked, and the next began then.
        passed @ DAY..LEAP if passed < 2 * DAY => DayCount { days: days + 1, counted_at: counted_at + DAY },
        DAY..LEAP => DayCount { days: days + 1, counted_at: now },
        // The clock is wrong, or was.
        _ => DayCount { days, counted_at: now },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn days_after(hours: impl IntoIterator<Item = i64>) -> u32 {
        hours.into_iter().map(|hour| hour * 3600).fold(DayCount { days: 0, counted_at: 0 }, counted).days
    }

    #[test]
    fn only_days_on_which_the_bot_ran_are_counted() {
        assert_eq!(days_after(0..24), 0);
        assert_eq!(days_after((0..=90 * 24).step_by(5)), 90);
        assert_eq!(days_after([10 * 24, 10 * 24 + 1, 20 * 24]), 2);
        assert_eq!(days_after([100 * 24, 1, 2]), 0);
        assert_eq!(days_after([100 * 24, 1, 25]), 1);
    }
}
