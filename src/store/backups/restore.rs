//! Putting a backup in the database's place. All is done on a copy, until one rename at the end.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use backon::{ConstantBuilder, Retryable};
use sqlx::query_scalar;

use super::{Backups, Occasion, erasures, folder::create_private_folder};
use crate::store::{
    DatabaseFile, Db, StoreError,
    file::{beside, create_private, log_of},
    forgotten::{self, Erasure},
};

const MAGIC: &[u8] = b"SQLite format 3\0";
const HEADER_BYTES: u64 = 100;

const CUT_SHORT: &str = "it is cut short; copy it again, or choose another backup";
const DAMAGED: &str = "it is damaged; copy it again, or choose another backup";
const NOT_OURS: &str = "it is not a backup of Demiurge; choose one of the .db files that the bot made";

impl Backups {
    /// The folder of a restore's copies. It is on the database's disk, so that a rename can finish the job.
    pub(super) fn workshop(&self) -> PathBuf {
        self.database.path.with_added_extension("restoring")
    }

    /// Copies a backup to where it can be changed, and checks it. The caller holds the database's claim.
    pub async fn stage(&self, backup: &Path) -> anyhow::Result<DatabaseFile> {
        check_length(backup)?;
        let workshop = self.workshop();
        drop(fs::remove_dir_all(&workshop));
        let copy = workshop.join("staged.db");
        let copied = create_private_folder(&workshop).and_then(|()| copy_with_log(backup, &copy));
        copied.with_context(|| format!("cannot copy it to {}; make room there", workshop.display()))?;

        let staged = DatabaseFile::from_path(&copy);
        ensure!(staged.read(is_ours).await.map_err(|_| anyhow!(DAMAGED))?, NOT_OURS);
        staged.examine().await.map_err(|error| match error.downcast_ref() {
            Some(StoreError::Newer) => {
                anyhow!("it was made by a newer release of Demiurge; upgrade first, or choose an earlier backup")
            }
            Some(StoreError::Foreign) => anyhow!(NOT_OURS),
            _ => anyhow!(DAMAGED),
        })?;
        Ok(staged)
    }

    /// The erasures that the staged copy of `backup` has not seen, by the lists beside it and beside this database's
    /// backups, and by the database itself if that can still be read.
    pub async fn erasures_since(&self, backup: &Path, staged: &DatabaseFile) -> anyhow::Result<BTreeSet<Erasure>> {
        let mut all = erasures::read(self.folder())?;
        all.extend(erasures::read(backup.parent().unwrap_or(backup))?);
        all.extend(erasures_in(&self.database).await.unwrap_or_default());
        Ok(&all - &erasures_in(staged).await?)
    }

    /// Makes the staged copy the database. Returns where the one that it replaces is kept, if there was one.
    pub async fn replace_with(&self, staged: &DatabaseFile, now: i64) -> anyhow::Result<Option<PathBuf>> {
        let database = &self.database.path;
        let is_foreign = |error: anyhow::Error| matches!(error.downcast_ref(), Some(StoreError::Foreign));
        ensure!(
            !self.database.migrations_applied().await.is_err_and(is_foreign),
            "{} belongs to another program; point DATABASE_URL at a new file",
            database.display()
        );
        // This copy is one file, with no log and nothing erased in its free pages.
        let ready = self.workshop().join("ready.db");
        staged.back_up(&ready).await?;

        let mut kept = None;
        if database.exists() {
            let path = self.folder.free_name(Occasion::Replaced, now);
            let copied = self.folder.create().and_then(|()| copy_with_log(database, &path));
            copied.with_context(|| format!("cannot keep the present database; {}", self.unwritable()))?;
            kept = Some(path);
        }
        // SQLite would apply the old database's log to the new one.
        for leftover in ["-wal", "-shm", "-journal"].map(|end| beside(database, end)).iter().filter(|it| it.exists()) {
            fs::remove_file(leftover).with_context(|| format!("close the program that uses {}", leftover.display()))?;
        }
        fs::rename(ready, database).with_context(|| format!("close the program that uses {}", database.display()))?;
        Ok(kept)
    }

    /// Deletes the copies of a restore, whether or not it worked.
    pub async fn unstage(&self) {
        let workshop = self.workshop();
        // Windows deletes no open file, and a dropped connection takes a moment to close.
        let pauses = ConstantBuilder::new().with_delay(Duration::from_millis(100)).with_max_times(20);
        let removed = (|| tokio::fs::remove_dir_all(&workshop)).retry(pauses);
        drop(removed.when(|error| error.kind() != ErrorKind::NotFound).await);
    }
}

/// SQLite reads the missing end of a page as zeros, so the length is compared with the one in the file's header:
/// <https://sqlite.org/fileformat.html#the_database_header>.
fn check_length(backup: &Path) -> anyhow::Result<()> {
    let mut header = Vec::new();
    let read = File::open(backup).and_then(|file| file.take(HEADER_BYTES).read_to_end(&mut header));
    read.context("let this user read it")?;
    ensure!(header.starts_with(MAGIC) || MAGIC.starts_with(&header), "{NOT_OURS}, unpacked if it is in an archive");
    let number = |bytes: &[u8]| bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
    let (Some(page_size), Some(pages)) = (header.get(16..18).map(number), header.get(28..32).map(number)) else {
        bail!(CUT_SHORT);
    };
    // The last pages of a database that was in use may be in its log.
    ensure!(fs::metadata(backup)?.len() >= page_size * pages || log_of(backup).exists(), CUT_SHORT);
    Ok(())
}

/// Another program may have a list of migrations too, which would pass for a newer release's.
async fn is_ours(db: &mut Db) -> anyhow::Result<bool> {
    let sql = "SELECT count(*) = 3 FROM sqlite_schema WHERE name IN ('_sqlx_migrations', 'tables', 'moves')";
    Ok(query_scalar(sql).fetch_one(db).await?)
}

async fn erasures_in(file: &DatabaseFile) -> anyhow::Result<BTreeSet<Erasure>> {
    file.read(async |db| Ok(forgotten::all(db).await?)).await
}

/// Copies a database that nobody writes to, byte for byte, since it may be too damaged for SQLite to read.
fn copy_with_log(from: &Path, to: &Path) -> io::Result<()> {
    let copy = |from: &Path, to: &Path| {
        let mut file = create_private(to)?;
        io::copy(&mut File::open(from)?, &mut file)?;
        file.sync_all()
    };
    let has_log = fs::metadata(log_of(from)).is_ok_and(|log| log.len() > 0);
    let copied = copy(from, to).and_then(|()| if has_log { copy(&log_of(from), &log_of(to)) } else { Ok(()) });
    copied.inspect_err(|_| drop((fs::remove_file(to), fs::remove_file(log_of(to)))))
}
