//! Drains the outbox: each destination in order, and no destination waiting for another.

mod portraits;
mod posting;
mod redrawing;
mod sent_lookup;
mod worker;

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::Duration,
};

use tokio::{task, task::JoinSet, time};

use self::worker::Worker;
use super::app::App;
use crate::{engine::Error, ids::Address};

/// How often backups are settled, and the outbox is looked at if nothing rings.
const TICK: Duration = Duration::from_millis(250);

pub async fn run(app: Arc<App>) {
    tokio::join!(serve_destinations(&app), settle_backups(&app), portraits::check_portraits(&app));
}

/// Returns once nothing is left that could be sent.
pub async fn drained(app: &App) {
    while app.engine.outbox().ready_destinations().await.is_ok_and(|destinations| !destinations.is_empty()) {
        time::sleep(Duration::from_millis(20)).await;
    }
}

/// Keeps one [`Worker`] going for each destination that has posts.
async fn serve_destinations(app: &Arc<App>) {
    let mut workers = JoinSet::new();
    let mut serving = HashMap::<Address, task::Id>::new();
    // Destinations whose next post may be in the channel already: at first, all that the last run left behind.
    let mut doubtful: Option<HashSet<Address>> = None;
    loop {
        if let Ok(destinations) = app.engine.outbox().ready_destinations().await.inspect_err(Error::log) {
            let doubtful = doubtful.get_or_insert_with(|| destinations.iter().copied().collect());
            for destination in destinations {
                let begin =
                    || workers.spawn(Worker::new(app.clone(), destination, doubtful.remove(&destination)).run()).id();
                serving.entry(destination).or_insert_with(begin);
            }
        }
        let mut ended = tokio::select! {
            () = app.engine.outbox().job_arrives() => None,
            () = time::sleep(TICK) => None,
            Some(ended) = workers.join_next() => Some(ended),
        };
        while let Some(worker) = ended.take().or_else(|| workers.try_join_next()) {
            match worker {
                Ok(Worker { destination, in_doubt, .. }) => {
                    serving.remove(&destination);
                    if in_doubt && let Some(doubtful) = &mut doubtful {
                        doubtful.insert(destination);
                    }
                }
                Err(panic) => serving.retain(|_, task| *task != panic.id()),
            }
        }
    }
}

/// This runs apart from the destinations, since it may have to wait for the writer.
async fn settle_backups(app: &App) {
    loop {
        time::sleep(TICK).await;
        app.engine.outbox().settle_replies().await.inspect_err(Error::log).ok();
    }
}
