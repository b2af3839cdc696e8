//! Drains the outbox: each lane in order, and no lane waiting for another.

mod posting;
mod round;
mod traces;

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::Duration,
};

use tokio::{
    task::{self, JoinSet},
    time,
};

use self::round::Round;
use super::App;
use crate::engine::Trouble;

/// How often spares are settled, and the outbox is looked at if nothing rings.
const TICK: Duration = Duration::from_millis(250);

pub async fn run(app: Arc<App>) {
    tokio::join!(serve_lanes(&app), settle_spares(&app));
}

/// Returns once nothing is left that could be sent.
pub async fn drained(app: &App) {
    while app.engine.ready_lanes().await.is_ok_and(|lanes| !lanes.is_empty()) {
        time::sleep(Duration::from_millis(20)).await;
    }
}

/// Keeps one [`Round`] going for each lane that has posts.
async fn serve_lanes(app: &Arc<App>) {
    let mut rounds = JoinSet::new();
    let mut serving = HashMap::<i64, task::Id>::new();
    // Lanes whose next post may be in the channel already: at first, all that the last run left behind.
    let mut doubtful: Option<HashSet<i64>> = None;
    loop {
        if let Ok(lanes) = app.engine.ready_lanes().await.inspect_err(Trouble::log) {
            let doubtful = doubtful.get_or_insert_with(|| lanes.iter().copied().collect());
            for lane in lanes {
                let begin = || rounds.spawn(Round::new(app.clone(), lane, doubtful.remove(&lane)).run()).id();
                serving.entry(lane).or_insert_with(begin);
            }
        }
        let mut ended = tokio::select! {
            () = app.engine.mail_arrives() => None,
            () = time::sleep(TICK) => None,
            Some(ended) = rounds.join_next() => Some(ended),
        };
        while let Some(round) = ended.take().or_else(|| rounds.try_join_next()) {
            match round {
                Ok(Round { lane, in_doubt, .. }) => {
                    serving.remove(&lane);
                    doubtful.iter_mut().filter(|_| in_doubt).for_each(|doubtful| _ = doubtful.insert(lane));
                }
                Err(panic) => serving.retain(|_, task| *task != panic.id()),
            }
        }
    }
}

/// Apart from the lanes, since it may have to wait for the writer.
async fn settle_spares(app: &App) {
    loop {
        time::sleep(TICK).await;
        app.engine.settle_replies().await.inspect_err(Trouble::log).ok();
    }
}
