//! Tables as files: chronicles, JSON exports, imports, and the check of their shuffles.

mod export;
mod format;
mod import;
mod layout;
mod pack;
mod read;
#[cfg(test)]
mod tests;
mod verify;

pub use export::{Export, ExportSet, Format, Reader, list_tables};
pub use import::Import;
pub use read::{ExportReader, MAX_MIB as MAX_IMPORT_MIB, read_as};
use tokio::{sync::Semaphore, task};
pub use verify::verify;

use super::{Engine, Error};

#[derive(Clone, Copy)]
pub struct Archives<'a> {
    pub(super) engine: &'a Engine,
}

/// Exports and imports take turns, so that they never hold all the readers or all the cores.
static BULK_WORK: Semaphore = Semaphore::const_new(2);

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T, Error> + Send + 'static) -> Result<T, Error> {
    task::spawn_blocking(work).await.map_err(|_| Error::fault("an export or import panicked"))?
}
