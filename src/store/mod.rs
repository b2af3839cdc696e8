//! SQLite. It keeps the games as opaque payloads, and knows nothing of what they mean.

pub mod access;
pub mod aliases;
pub mod archive;
pub mod backups;
pub mod bot;
mod checkpoints;
pub mod coins;
pub mod erasure;
mod file;
pub mod forgetting;
pub mod forgotten;
pub mod former_holders;
pub mod headings;
pub mod keepers;
pub mod launches;
pub mod ledger;
pub mod log;
mod long_write;
pub mod lore;
pub mod lore_index;
mod migrations;
pub mod nearby;
pub mod open_scenes;
pub mod outbox;
pub mod people;
pub mod posts;
pub mod recorded_players;
mod row;
pub mod scenes;
pub mod servers;
pub mod sweep;
pub mod tables;
pub mod taken;
pub mod texts;
pub mod ties;
pub mod usage;
pub mod voices;
pub mod word_waits;
pub mod wordings;
mod writer;

use std::{str::FromStr, sync::Arc, time::Duration};

pub use backups::Backups;
use checkpoints::Checkpoints;
pub use file::DatabaseFile;
use sqlx::{
    ConnectOptions, SqliteConnection, SqlitePool,
    migrate::MigrateError,
    pool::PoolConnection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tokio::sync::Mutex;
use tokio_util::task::AbortOnDropHandle;
use writer::Writer;
pub use writer::{Holds, Transaction};

/// What the queries in this module run on: a reader, or the writer inside a [`Transaction`].
pub type Db = SqliteConnection;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database is locked")]
    Busy,
    #[error("the disk is full")]
    Full,
    #[error("it was written by a newer release of Demiurge; upgrade, or restore a backup made by this release")]
    Newer,
    #[error("it belongs to another program; point DATABASE_URL at a new file")]
    Foreign,
    #[error("{0}")]
    Other(Arc<sqlx::Error>),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        // The low byte of an extended result code is its family: <https://sqlite.org/rescode.html>.
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
        match (code.map(|code| code & 0xff), &error) {
            (Some(5 | 6), _) | (_, sqlx::Error::PoolTimedOut) => Self::Busy,
            (Some(13), _) => Self::Full,
            _ => Self::Other(Arc::new(error)),
        }
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            MigrateError::Execute(error) => error.into(),
            other => sqlx::Error::from(other).into(),
        }
    }
}

pub struct Store {
    readers: SqlitePool,
    writer: Arc<Writer>,
    checkpoints: Arc<Checkpoints>,
    /// The turn of a long write to ask for the writer.
    long_writes: Mutex<()>,
    /// Keeps two callers from deleting the same rows.
    sweeping: Mutex<()>,
    _checkpointing: AbortOnDropHandle<()>,
}

impl Store {
    /// Creates the database if it is missing, and migrates it.
    pub async fn open(url: &str) -> Result<Self> {
        Self::open_with(options(url)?).await
    }

    pub async fn open_file(file: &DatabaseFile) -> Result<Self> {
        Self::open_with(file.options.clone()).await
    }

    async fn open_with(options: SqliteConnectOptions) -> Result<Self> {
        file::refuse_strangers(&options).await?;
        // It usually exists. SQLite reports any other fault.
        drop(file::create_private(options.get_filename()));
        let writing = options
            .clone()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // What a user has erased must not linger in free pages.
            .pragma("secure_delete", "on")
            .pragma("wal_autocheckpoint", "0");
        let mut db = writing.connect().await?;
        migrations::run(&mut db).await?;
        // The savepoints of a batch would spill into a temporary file. A migration's must, since they have no bound.
        sqlx::query("PRAGMA temp_store = memory").execute(&mut db).await?;
        let readers = SqlitePoolOptions::new()
            .max_connections(4)
            .acquire_timeout(Duration::from_secs(5))
            .test_before_acquire(false)
            // A sort must not need the disk, which may be full.
            .connect_lazy_with(options.read_only(true).pragma("temp_store", "memory"));
        let writer = Arc::new(Writer::spawn(db));
        let db = writing.busy_timeout(checkpoints::READER_WAIT).connect().await?;
        let checkpoints = Arc::new(Checkpoints::new(db, writer.clone()));
        let store = Self {
            readers,
            writer,
            _checkpointing: AbortOnDropHandle::new(tokio::spawn(checkpoints.clone().run())),
            checkpoints,
            long_writes: Mutex::default(),
            sweeping: Mutex::default(),
        };
        // SQLite opens a read-only file without complaint; better to learn of it now than at the first move.
        store.write().await?.commit().await?;
        Ok(store)
    }

    /// Sees what is committed, and never waits for the writer.
    pub async fn read(&self) -> Result<PoolConnection<sqlx::Sqlite>> {
        Ok(self.readers.acquire().await?)
    }

    /// Waits for its turn at the one writer, or gives up with [`StoreError::Busy`].
    pub async fn write(&self) -> Result<Transaction> {
        self.writer.lend().await
    }

    /// Folds the write-ahead log into the database file, so that nothing erased stays in the log.
    pub async fn checkpoint(&self) {
        self.checkpoints.empty().await;
    }

    pub fn holds(&self) -> Holds {
        self.writer.holds()
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.checkpoint().await;
    }
}

fn options(url: &str) -> Result<SqliteConnectOptions> {
    Ok(tuned(SqliteConnectOptions::from_str(url)?))
}

fn tuned(options: SqliteConnectOptions) -> SqliteConnectOptions {
    options.busy_timeout(Duration::from_secs(1)).disable_statement_logging()
}

/// A list of ids as one parameter, for `json_each`.
fn id_list(ids: impl IntoIterator<Item = impl Into<serde_json::Value>>) -> String {
    serde_json::Value::from_iter(ids).to_string()
}
