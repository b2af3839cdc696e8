//! Tables as files: chronicles, JSON exports, imports, and the check of their shuffles.

mod earlier;
mod events;
mod export;
mod format;
mod import;
mod layout;
mod pack;
mod read;
mod restore;
mod room;
mod seats;
mod set;
#[cfg(test)]
mod tests;
mod verify;
mod writings;

pub use export::{Export, Format, Order, Recipient, list_tables};
pub use import::Import;
pub(super) use pack::pack;
pub use read::{ExportReader, MAX_MIB as MAX_IMPORT_MIB, read_as};
pub use room::Room;
pub use set::ExportSet;
pub use verify::verify;

use super::Engine;

#[derive(Clone, Copy)]
pub struct Archives<'a> {
    pub(super) engine: &'a Engine,
}
