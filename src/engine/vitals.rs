//! How the engine is doing, for whoever hosts it.

use std::sync::atomic::Ordering;

use super::{Engine, Trouble};
use crate::store::outbox::{self, Backlog};

impl Engine {
    /// Since the process started.
    pub fn moves_made(&self) -> u64 {
        self.moves_made.load(Ordering::Relaxed)
    }

    pub async fn backlog(&self) -> Result<Backlog, Trouble> {
        Ok(outbox::backlog(&mut *self.store.read().await?).await?)
    }

    /// Waits for a turn at the writer, as a move would.
    pub async fn check_writer(&self) -> Result<(), Trouble> {
        Ok(self.store.write().await?.commit().await?)
    }
}
