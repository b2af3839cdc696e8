//! Exports and their check, for the command line. Neither needs a token or a running bot.

use anyhow::{Context, anyhow};
use tempfile::TempDir;

pub use crate::engine::Format;
use crate::{
    engine::{self, Error, ExportSet, HeavyJob, Order, Recipient, Room},
    games,
    ids::TableId,
    language::Language,
    store::{DatabaseFile, Db, tables},
};

/// A database that is open for reading only.
pub struct Library {
    db: Db,
    _copy: Option<TempDir>,
}

impl Library {
    pub async fn open(database_url: &str) -> anyhow::Result<Self> {
        let opened = async { DatabaseFile::at(database_url)?.open_up_to_date().await };
        let (db, _copy) = opened.await.with_context(|| format!("could not open the database at {database_url}"))?;
        Ok(Self { db, _copy })
    }

    /// One line for each table, starting with its id.
    pub async fn list(&mut self) -> anyhow::Result<Vec<String>> {
        engine::list_tables(&mut self.db, games::ALL).await.map_err(plainly)
    }

    /// With `as_host`, a JSON export also holds what only the table's host has seen.
    /// The notes say what was shrunk or left out, or why the file cannot be imported.
    pub async fn export(
        &mut self,
        table: i64,
        format: Format,
        as_host: bool,
    ) -> anyhow::Result<(Vec<u8>, Vec<String>)> {
        self.write(table, format, as_host, Room::on_disk(format)).await
    }

    /// As [`Self::export`], with no picture shrunk, even if no import will take it.
    pub async fn export_whole(
        &mut self,
        table: i64,
        format: Format,
        as_host: bool,
    ) -> anyhow::Result<(Vec<u8>, Vec<String>)> {
        self.write(table, format, as_host, Room::ANY).await
    }

    async fn write(
        &mut self,
        table: i64,
        format: Format,
        as_host: bool,
        room: Room,
    ) -> anyhow::Result<(Vec<u8>, Vec<String>)> {
        let job = HeavyJob::start().await.map_err(plainly)?;
        let head = tables::head(&mut self.db, TableId(table)).await?.filter(|head| head.guild.is_some());
        let head = head.with_context(|| format!("there is no table {table}: `demiurge export` alone lists them"))?;
        let order = Order { format, recipient: if as_host { Recipient::Host } else { Recipient::Public }, room };
        let set = ExportSet::load(&mut self.db, games::ALL, head.id, order, &job).await.map_err(plainly)?;
        let (files, notes) = set.write().map_err(plainly)?;
        let notes = notes.sentences().iter().map(|note| note.plain(Language::ENGLISH)).collect();
        Ok((files.iter().flat_map(|file| &*file.bytes).copied().collect(), notes))
    }
}

/// Checks the shuffles of a JSON export, or a zip of one, and says what was checked.
pub fn verify(file: &[u8]) -> anyhow::Result<String> {
    engine::verify(games::ALL, file).map(|report| report.to_string()).map_err(|failure| anyhow!("{failure}"))
}

fn plainly(error: Error) -> anyhow::Error {
    anyhow!("could not read the database: {error}")
}
