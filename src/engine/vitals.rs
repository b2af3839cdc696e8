//! How the engine is doing, for whoever hosts it.

use std::sync::atomic::Ordering;

use super::{Engine, Error};

impl Engine {
    /// Since the process started.
    pub fn moves_made(&self) -> u64 {
        self.moves_made.load(Ordering::Relaxed)
    }

    /// Waits for a turn at the writer, as a move would.
    pub async fn check_writer(&self) -> Result<(), Error> {
        Ok(self.store.write().await?.commit().await?)
    }
}
