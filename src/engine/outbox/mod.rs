//! Posts on their way to Discord. A move stores them with its state, and the courier sends them afterwards.

mod backup;
mod deletions;
mod delivery;
mod dms;
mod job;
mod kept;
mod portraits;
mod quiet;
mod redraw;
mod reuse;
#[cfg(test)]
mod tests;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

pub use backup::ReplyBackup;
pub use delivery::{Delivery, LoadedJob, LoadedPictures, Shape};
pub use job::{Destination, OutboxJob, OutgoingPost, address_host};
pub use kept::{Haste, KeptPost, Occasion, Version};
pub use quiet::{Hours, hush};
pub use redraw::{Pressed, Redraw};
pub use reuse::Spent;
use tokio::sync::Notify;

use self::{backup::Replies, portraits::Holders, reuse::Bottoms};
use super::{Error, Games};
use crate::{
    ids::{Address, MessageId, PostId},
    posts::CommandIds,
    store::{
        Store,
        outbox::{self, Backlog},
    },
};

pub struct Outbox {
    store: Arc<Store>,
    games: Games,
    pub(super) commands: CommandIds,
    replies: Mutex<Replies>,
    /// Until when each of these users gets no DM.
    closed_dms: Mutex<HashMap<Address, i64>>,
    /// Messages on which a press is being answered, once for each press.
    pressed: Mutex<Vec<MessageId>>,
    press_answered: Notify,
    bottoms: Mutex<Bottoms>,
    holders: Mutex<Holders>,
    /// When each post had its last routine edit, if that was lately.
    routine_edits: Mutex<HashMap<PostId, i64>>,
    has_jobs: Notify,
}

impl Outbox {
    pub(super) fn new(store: Arc<Store>, games: Games) -> Self {
        Self {
            store,
            games,
            commands: CommandIds::default(),
            replies: Mutex::default(),
            closed_dms: Mutex::default(),
            pressed: Mutex::default(),
            press_answered: Notify::new(),
            bottoms: Mutex::default(),
            holders: Mutex::default(),
            routine_edits: Mutex::default(),
            has_jobs: Notify::new(),
        }
    }

    /// The commands' ids. Posts are stored without them, since Discord may give a command a new id.
    pub fn commands(&self) -> &CommandIds {
        &self.commands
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
