//! Posts on their way to Discord. A move stores them with its state, and the courier sends them afterwards.

mod backup;
mod delivery;
mod dms;
mod job;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

pub use backup::ReplyBackup;
pub use delivery::{Delivery, LoadedJob};
pub use job::{Destination, OutboxJob, OutgoingPost};
use tokio::sync::Notify;

use self::backup::Replies;
use super::{Error, Games};
use crate::{
    ids::Address,
    store::{Store, outbox, outbox::Backlog},
};

pub struct Outbox {
    store: Arc<Store>,
    games: Games,
    replies: Mutex<Replies>,
    /// Until when each of these users gets no DM.
    closed_dms: Mutex<HashMap<Address, i64>>,
    has_jobs: Notify,
}

impl Outbox {
    pub(super) fn new(store: Arc<Store>, games: Games) -> Self {
        Self { store, games, replies: Mutex::default(), closed_dms: Mutex::default(), has_jobs: Notify::new() }
    }

    pub async fn job_arrives(&self) {
        self.has_jobs.notified().await;
    }

    pub async fn backlog(&self) -> Result<Backlog, Error> {
        Ok(outbox::backlog(&mut *self.store.read().await?).await?)
    }

    /// Tells the courier that new jobs are committed.
    pub(super) fn wake(&self) {
        self.has_jobs.notify_one();
    }
}
