//! The engine itself: what all of its parts share.

use std::{
    collections::HashSet,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
};

use rand::{TryRng, rngs::SysRng};

use super::{Error, Games, Membership, Outbox, Quotas, languages::UserLanguages, lock, throttle::Throttle};
use crate::{
    cards::Seed,
    ids::{ChannelId, GuildId, TableId, UserId},
    posts::{CommandIds, Faces},
    store::{self, Backups, Db, Holds, Store},
};

/// The handle to all tables. Each part of the engine adds its own methods to it.
pub struct Engine {
    pub(super) store: Arc<Store>,
    pub(super) games: Games,
    pub(super) outbox: Outbox,
    /// Makes every shuffle repeatable. For trying the bot out, never for real games.
    fixed_seed: Option<Seed>,
    /// Without it, nobody ever leaves a server.
    pub(super) membership: Option<Box<dyn Membership>>,
    pub(super) throttle: Mutex<Throttle>,
    pub(super) quotas: Quotas,
    pub(super) languages: UserLanguages,
    pub(super) backups: Option<Backups>,
    faces: Mutex<Arc<Faces>>,
    pub(super) moves_made: AtomicU64,
    pub(super) reads_messages: AtomicBool,
    /// Every channel that is recorded, and some that were until lately.
    pub(super) recorded: Mutex<HashSet<ChannelId>>,
}

impl Engine {
    pub fn new(store: Store, games: Games, moves_per_minute: u32, fixed_seed: Option<u64>) -> Self {
        let store = Arc::new(store);
        Self {
            outbox: Outbox::new(store.clone(), games),
            store,
            games,
            fixed_seed: fixed_seed.map(|seed| Seed::default().derive(&seed.to_string())),
            membership: None,
            throttle: Mutex::new(Throttle::new(moves_per_minute)),
            quotas: Quotas::default(),
            languages: UserLanguages::default(),
            backups: None,
            faces: Mutex::default(),
            moves_made: AtomicU64::new(0),
            reads_messages: AtomicBool::new(false),
            recorded: Mutex::default(),
        }
    }

    pub fn with_membership(self, membership: impl Membership + 'static) -> Self {
        Self { membership: Some(Box::new(membership)), ..self }
    }

    pub fn with_quotas(self, quotas: Quotas) -> Self {
        Self { quotas, ..self }
    }

    pub fn with_backups(self, backups: Backups) -> Self {
        Self { backups: Some(backups), ..self }
    }

    pub fn with_commands(mut self, commands: CommandIds) -> Self {
        self.outbox.commands = commands;
        self
    }

    pub fn games(&self) -> Games {
        self.games
    }

    pub fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    pub fn set_faces(&self, faces: Faces) {
        *lock(&self.faces) = Arc::new(faces);
    }

    pub async fn close(&self) {
        if let Err(error) = self.outbox.settle_replies().await {
            error.log();
        }
        self.store.close().await;
    }

    /// Counts the moves since the process started.
    pub fn moves_made(&self) -> u64 {
        self.moves_made.load(Ordering::Relaxed)
    }

    pub fn writer_holds(&self) -> Holds {
        self.store.holds()
    }

    /// Waits for a turn at the writer, as a move would.
    pub async fn check_writer(&self) -> Result<(), Error> {
        Ok(self.store.write().await?.commit().await?)
    }

    /// One small write, in a transaction of its own. A write that grows with the data needs [`Store::long_write`].
    pub(super) async fn briefly<T>(&self, write: impl AsyncFnOnce(&mut Db) -> store::Result<T>) -> Result<T, Error> {
        let mut tx = self.store.write().await?;
        let written = write(&mut tx).await?;
        tx.commit().await?;
        Ok(written)
    }

    pub(super) async fn has_left(&self, guild: GuildId, user: UserId) -> Result<bool, Error> {
        match &self.membership {
            Some(membership) => membership.has_left(guild, user).await,
            None => Ok(false),
        }
    }

    pub(super) fn faces(&self) -> Arc<Faces> {
        lock(&self.faces).clone()
    }

    pub(super) fn entropy(&self, table: TableId, move_number: i64) -> Result<Seed, Error> {
        if let Some(seed) = self.fixed_seed {
            return Ok(seed.derive(&format!("{table} {move_number}")));
        }
        let mut seed = Seed::default();
        SysRng.try_fill_bytes(&mut seed.0).map_err(Error::fault)?;
        Ok(seed)
    }
}
