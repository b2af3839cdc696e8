use std::sync::{Arc, Mutex};

use serenity::all::{Http, UserId};
use tokio_util::task::TaskTracker;

use super::{http::Transport, presses::Presses, tally::Tally};
use crate::engine::Engine;

/// What every task of a running bot shares.
pub struct App {
    pub engine: Engine,
    pub http: Arc<Http>,
    pub transport: Transport,
    pub me: UserId,
    /// Events being handled.
    pub handlers: TaskTracker,
    /// As many as Discord recommends.
    pub shard_count: u32,
    pub presses: Mutex<Presses>,
    pub tally: Tally,
}
