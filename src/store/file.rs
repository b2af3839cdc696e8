//! The database as a file: whose it is, whether it is sound, and copying it.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
    process,
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use sqlx::{ConnectOptions, Connection, query, query_scalar, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::{
    Db, Result, StoreError,
    migrations::{self, MIGRATIONS},
};

#[derive(Clone)]
pub struct DatabaseFile {
    pub(super) options: SqliteConnectOptions,
    /// With links followed, so that all names of a file share one lock.
    pub path: PathBuf,
}

/// Keeps a second bot off the database until it is dropped or the process dies. It keeps no reader out.
pub struct Claim {
    _lock: File,
}

impl DatabaseFile {
    pub fn at(url: &str) -> anyhow::Result<Self> {
        let options = super::options(url)?;
        let given = options.get_filename();
        // On Windows a canonical path starts with `\\?\`, which nobody wants to read in a message.
        let path = if given.is_symlink() && given.exists() { fs::canonicalize(given) } else { path::absolute(given) }?;
        ensure!(!path.is_dir(), "it is a folder, not a file");
        ensure!(path.parent().is_some_and(Path::is_dir), "its folder does not exist");
        Ok(Self { options, path })
    }

    pub(super) fn from_path(path: &Path) -> Self {
        Self { options: super::tuned(SqliteConnectOptions::new().filename(path)), path: path.to_owned() }
    }

    /// In bytes, with its log.
    pub(super) fn size(&self) -> u64 {
        [self.path.clone(), log_of(&self.path)].iter().flat_map(fs::metadata).map(|file| file.len()).sum()
    }

    /// The lock is on a file of its own: on Windows, one on the database would shut SQLite out too.
    pub fn claim(&self) -> anyhow::Result<Claim> {
        let lock =
            File::options().create(true).write(true).truncate(false).open(self.path.with_added_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Claim { _lock: lock }),
            Err(TryLockError::WouldBlock) => bail!("another Demiurge is running on it; stop that one first"),
            Err(TryLockError::Error(error)) => Err(error).context("it cannot be locked; keep it on a local disk"),
        }
    }

    pub fn is_claimed(&self) -> bool {
        let lock = File::open(self.path.with_added_extension("lock"));
        lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Tries the file, if it exists, and its folder, where SQLite keeps its log.
    pub fn check_writable(&self) -> io::Result<()> {
        for path in [self.path.clone(), self.path.with_added_extension("lock")].iter().filter(|path| path.exists()) {
            File::options().write(true).open(path)?;
        }
        let probe = scratch_name(&self.path);
        File::create(&probe).and_then(|_| fs::remove_file(&probe))
    }

    /// A connection that neither creates, migrates nor locks, so it can be used beside a running bot.
    async fn open_to_read(&self) -> anyhow::Result<Db> {
        ensure!(self.path.exists(), "there is no such database; check DATABASE_URL and the current folder");
        Ok(connect_to_read(&self.options).await?)
    }

    /// As [`Self::open_to_read`], but an earlier release's database is read through a migrated copy in that folder.
    pub async fn open_up_to_date(&self) -> anyhow::Result<(Db, Option<TempDir>)> {
        let mut db = self.open_to_read().await?;
        check_release(&mut db).await?;
        let applied: Vec<i64> = query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(&mut db).await?;
        if applied.len() == MIGRATIONS.iter().len() {
            return Ok((db, None));
        }
        let folder = TempDir::new().context("an earlier release wrote it, and there is no room for a copy")?;
        let copy = folder.path().join("copy.db");
        self.back_up(&copy).await?;
        let mut db = SqliteConnectOptions::new().filename(copy).disable_statement_logging().connect().await?;
        migrations::run(&mut db).await?;
        Ok((db, Some(folder)))
    }

    /// Reads every page, and returns how many tables are kept.
    pub async fn examine(&self) -> anyhow::Result<i64> {
        self.read(async |db| {
            let is_migrated = check_release(db).await?;
            check_pages(db).await?;
            Ok(if is_migrated { query_scalar("SELECT count(*) FROM tables").fetch_one(db).await? } else { 0 })
        })
        .await
    }

    /// Fails for another program's database, or a newer release's.
    pub(super) async fn migrations_applied(&self) -> anyhow::Result<usize> {
        self.read(async |db| {
            if !check_release(db).await? {
                return Ok(0);
            }
            let count: u32 = query_scalar("SELECT count(*) FROM _sqlx_migrations").fetch_one(db).await?;
            Ok(count as usize)
        })
        .await
    }

    /// The file is closed when this returns, as Windows demands before it is moved or deleted.
    pub(super) async fn read<T>(&self, read: impl AsyncFnOnce(&mut Db) -> anyhow::Result<T>) -> anyhow::Result<T> {
        let mut db = self.open_to_read().await?;
        let outcome = read(&mut db).await;
        db.close().await?;
        outcome
    }

    /// Copies the database as of one moment, without holding up its writer. `copy` appears only once it is checked.
    pub async fn back_up(&self, copy: &Path) -> anyhow::Result<()> {
        let mut db = self.open_to_read().await?;
        ensure!(!copy.is_dir(), "that is a folder; name a file in it");
        ensure!(!copy.exists(), "that file exists, and a backup replaces nothing; choose a new name");
        let partial = scratch_name(&path::absolute(copy)?);
        // A killed backup may have left one, and in a container each process may have the same id.
        drop(fs::remove_file(&partial));
        let file = match create_private(&partial) {
            Err(error) if error.kind() == ErrorKind::NotFound => bail!("that folder does not exist"),
            created => tokio::fs::File::from_std(created?),
        };
        let outcome = async {
            let name = partial.to_str().context("that name is not Unicode")?;
            tokio::select! {
                copied = query("VACUUM INTO ?").bind(name).execute(&mut db) => { copied.map_err(StoreError::from)?; }
                failure = keep_flushing(&file) => bail!(failure),
            }
            db.close().await?;
            Self::from_path(&partial).read(check_pages).await?;
            file.sync_all().await?;
            Ok(tokio::fs::rename(&partial, copy).await?)
        };
        outcome.await.inspect_err(|_| drop(fs::remove_file(&partial)))
    }
}

/// Refuses a database that is not this release's to change, before a writer can so much as set its journal mode.
pub(super) async fn refuse_strangers(options: &SqliteConnectOptions) -> Result<()> {
    // Any other fault is for the writer to mend or report: a missing file, say, or a journal left by a crash.
    let Ok(mut db) = connect_to_read(options).await else { return Ok(()) };
    let verdict = check_release(&mut db).await;
    db.close().await?;
    match verdict {
        Err(stranger @ (StoreError::Newer | StoreError::Foreign)) => Err(stranger),
        _ => Ok(()),
    }
}

/// Refuses another program's database, or a newer release's. Says whether any migration has been applied.
async fn check_release(db: &mut Db) -> Result<bool> {
    let names: Vec<String> = query_scalar("SELECT name FROM sqlite_schema").fetch_all(&mut *db).await?;
    if !names.iter().any(|name| name == "_sqlx_migrations") {
        return if names.is_empty() { Ok(false) } else { Err(StoreError::Foreign) };
    }
    let applied: Vec<i64> = query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(db).await?;
    let is_known = applied.iter().all(|&version| MIGRATIONS.version_exists(version));
    if is_known { Ok(!applied.is_empty()) } else { Err(StoreError::Newer) }
}

/// Writes a growing copy to the disk bit by bit, since a move's commit would wait behind one large flush at the end.
async fn keep_flushing(file: &tokio::fs::File) -> io::Error {
    loop {
        tokio::time::sleep(Duration::from_millis(20)).await;
        if let Err(failure) = file.sync_data().await {
            return failure;
        }
    }
}

async fn check_pages(db: &mut Db) -> anyhow::Result<()> {
    let verdict: String = query_scalar("PRAGMA quick_check(1)").fetch_one(db).await.map_err(StoreError::from)?;
    ensure!(verdict == "ok", "it is damaged");
    Ok(())
}

async fn connect_to_read(options: &SqliteConnectOptions) -> Result<Db> {
    Ok(options.clone().read_only(true).create_if_missing(false).connect().await?)
}

/// SQLite's write-ahead log, which holds the latest writes.
pub(super) fn log_of(database: &Path) -> PathBuf {
    beside(database, "-wal")
}

/// SQLite names its other files by adding to the database's name.
pub(super) fn beside(database: &Path, ending: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn scratch_name(beside: &Path) -> PathBuf {
    beside.with_added_extension(format!("{}.partial", process::id()))
}

/// A database holds every hand and seed. SQLite gives its log the same permissions.
pub(super) fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}
