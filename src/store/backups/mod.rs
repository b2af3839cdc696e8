//! The backups that the bot makes by itself.

mod erasures;
mod folder;
mod restore;
#[cfg(test)]
mod tests;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use anyhow::{Context, ensure};
use sqlx::query_scalar;
use tokio::task;

use self::folder::Folder;
pub use self::folder::{Backup, Occasion};
use super::{DatabaseFile, Db, Store, forgotten, migrations::MIGRATIONS};

pub const DAY: i64 = 24 * 60 * 60;
/// No backup is kept for longer. `/help` and the privacy policy promise this.
const LIFE: i64 = 30 * DAY;
/// How many bytes a backup leaves free, besides what the database may need.
const RESERVE: u64 = 64 << 20;

/// One database's backups. The files are worked on off the thread that answers, and never with the writer held.
#[derive(Clone)]
pub struct Backups {
    database: DatabaseFile,
    folder: Folder,
    /// How many are kept. With 0, none is made.
    kept: usize,
    /// The turn to add to the list of erasures.
    listing: Arc<Mutex<()>>,
}

impl Backups {
    /// Without a `folder`, the backups of `games.db` are beside it in `games-backups`.
    pub fn new(database: DatabaseFile, folder: Option<&Path>, kept: u32) -> Self {
        let stem = database.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let path = folder.map_or_else(|| database.path.with_file_name(format!("{stem}-backups")), Path::to_owned);
        Self { database, folder: Folder { path, stem }, kept: kept as usize, listing: Arc::default() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder.path
    }

    pub fn are_on(&self) -> bool {
        self.kept > 0
    }

    /// Tries the folder, or the place where it would be made.
    pub fn check_writable(&self) -> anyhow::Result<()> {
        let folder = std::path::absolute(self.folder())?;
        let nearest = folder.ancestors().find(|place| place.exists()).unwrap_or(&folder);
        tempfile::tempfile_in(nearest).map(drop).with_context(|| self.unwritable())
    }

    /// Fails if the disk has no room for the next daily backup, even with old ones deleted.
    pub fn check_room(&self, now: i64) -> anyhow::Result<()> {
        if self.folder().exists() { self.in_the_way(Occasion::Daily, now).map(drop) } else { Ok(()) }
    }

    pub async fn newest(&self, now: i64) -> anyhow::Result<Option<Backup>> {
        Ok(self.on_disk(move |backups| backups.folder.in_rotation(now)).await?.into_iter().next())
    }

    /// Makes a backup if there is something to keep and none of the last day. Returns its path if it did.
    pub async fn make_daily(&self, now: i64) -> anyhow::Result<Option<PathBuf>> {
        if !self.are_on() || self.newest(now).await?.is_some_and(|newest| newest.distance(now) < DAY) {
            return Ok(None);
        }
        // Copies of a database that was lost and made anew would only push out the good ones.
        let has_tables = self.database.read(has_tables).await?;
        if has_tables { self.make(Occasion::Daily, now).await.map(Some) } else { Ok(None) }
    }

    /// Makes a backup if opening the database would migrate it. Returns its path if it did.
    pub async fn make_before_upgrade(&self, now: i64) -> anyhow::Result<Option<PathBuf>> {
        // Whatever keeps the database from being read is reported when it is opened.
        match self.database.migrations_applied().await {
            Ok(from) if self.are_on() && (1..MIGRATIONS.iter().len()).contains(&from) => {
                self.make(Occasion::Upgrade { from }, now).await.map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Deletes the backups that are too old, whether or not new ones are made.
    pub async fn expire(&self, now: i64) -> anyhow::Result<()> {
        self.on_disk(move |backups| {
            backups.folder.list()?.iter().filter(|backup| backup.age(now) >= LIFE).try_for_each(Backup::delete)
        })
        .await
    }

    /// Deletes what a crash left of a backup or a restore. Neither may be under way.
    pub async fn sweep(&self) -> anyhow::Result<()> {
        self.on_disk(|backups| {
            drop(fs::remove_dir_all(backups.workshop()));
            backups.folder.sweep()
        })
        .await
    }

    /// Adds the database's erasures to the list beside the backups, where they outlast its loss.
    pub async fn list_erasures(&self, store: &Store) -> anyhow::Result<()> {
        let all = forgotten::all(&mut *store.read().await?).await?;
        if all.is_empty() {
            return Ok(());
        }
        self.on_disk(move |backups| {
            let _turn = backups.listing.lock();
            backups.folder.create().and_then(|()| erasures::add(backups.folder(), &all)).context(backups.unwritable())
        })
        .await
    }

    async fn make(&self, occasion: Occasion, now: i64) -> anyhow::Result<PathBuf> {
        let path = self
            .on_disk(move |backups| {
                backups.folder.create().with_context(|| backups.unwritable())?;
                backups.check_writable()?;
                backups.in_the_way(occasion, now)?.iter().try_for_each(Backup::delete)?;
                Ok(backups.folder.free_name(occasion, now))
            })
            .await?;
        self.database.back_up(&path).await?;
        let made = path.clone();
        self.on_disk(move |backups| backups.rotate(&made, occasion, now)).await?;
        Ok(path)
    }

    /// Keeps the newest backups, of which `made` is one.
    fn rotate(&self, made: &Path, occasion: Occasion, now: i64) -> anyhow::Result<()> {
        let others = self.folder.in_rotation(now)?.into_iter().filter(|backup| backup.path != made);
        // An upgrade that fails at every start must not push out the other backups with copies of one state.
        let (repeats, others): (Vec<_>, Vec<_>) =
            others.partition(|backup| occasion != Occasion::Daily && backup.occasion == occasion);
        repeats.iter().chain(others.iter().skip(self.kept.saturating_sub(1))).try_for_each(Backup::delete)
    }

    /// The backups that must go before another fits on the disk.
    fn in_the_way(&self, occasion: Occasion, now: i64) -> anyhow::Result<Vec<Backup>> {
        // Besides the copy, there must be room for the database to grow, and for a migration to rewrite it.
        let copies = if occasion == Occasion::Daily { 2 } else { 3 };
        let needed = self.database.size() * copies + RESERVE;
        make_room(self.folder.in_rotation(now)?, fs4::available_space(self.folder())?, needed)
    }

    fn unwritable(&self) -> String {
        format!("let this user write to {}, or point BACKUP_DIR at another folder", self.folder().display())
    }

    async fn on_disk<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let backups = self.clone();
        task::spawn_blocking(move || work(&backups)).await?
    }
}

async fn has_tables(db: &mut Db) -> anyhow::Result<bool> {
    Ok(query_scalar("SELECT EXISTS (SELECT 1 FROM tables)").fetch_one(db).await?)
}

/// Picks the oldest backups to delete, until `needed` bytes are free. The newest, which comes first, is never one.
fn make_room(mut backups: Vec<Backup>, mut free: u64, needed: u64) -> anyhow::Result<Vec<Backup>> {
    let mut oldest = Vec::new();
    while free < needed {
        ensure!(
            backups.len() > 1,
            "the disk is too full for a backup: free {} MiB, or point BACKUP_DIR at another disk",
            (needed - free).div_ceil(1 << 20)
        );
        oldest.extend(backups.pop().inspect(|backup| free += backup.bytes));
    }
    Ok(oldest)
}
