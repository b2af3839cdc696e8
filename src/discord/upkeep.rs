//! The work that nobody waits for. It is apart from the clock, so that no reminder waits for it either.

use std::{sync::Arc, time::Duration};

use tokio::time;

use super::app::App;
use crate::engine::{self, Error};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);

pub async fn index_lore(app: Arc<App>) {
    loop {
        let indexed = app.engine.index_lore().await.inspect_err(Error::log);
        time::sleep(if indexed.is_ok() { SECOND } else { MINUTE }).await;
    }
}

/// Finishes the deletions that a failure or a crash cut short.
pub async fn clear_up(app: Arc<App>) {
    loop {
        let app = app.clone();
        let round = async move {
            let (engine, now) = (&app.engine, engine::now());
            engine.users().finish_forgetting(now).await.inspect_err(Error::log).ok();
            engine.sweep_discarded().await.inspect_err(Error::log).ok();
        };
        engine::serve(round).await;
        time::sleep(MINUTE).await;
    }
}

pub async fn keep_backups(app: Arc<App>) {
    app.engine.keep_backups().await;
}
