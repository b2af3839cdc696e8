//! When backups are made and deleted.

use std::time::Duration;

use tokio::time::{self, Instant};

use super::{Engine, clock::DAY, now};
use crate::store::Backups;

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);

impl Engine {
    /// Looks after the backups for as long as the bot runs.
    pub async fn keep_backups(&self) {
        let Some(backups) = &self.backups else { return };
        let started = Instant::now();
        succeeded("delete an unfinished backup", backups.sweep().await);
        loop {
            let has_listed = self.list_erasures().await;
            let has_backed_up = succeeded("make the day's backup", make_daily(backups).await);
            // A host who starts the bot after a long time and finds the database gone gets an hour to restore it.
            let has_fresh = self.backup_age().await.is_some_and(|age| age < 2 * DAY);
            let may_expire = has_fresh || !backups.are_on() || started.elapsed() >= HOUR;
            let has_expired = !may_expire || succeeded("delete an old backup", backups.expire(now()).await);
            time::sleep(if has_listed && has_backed_up && has_expired { MINUTE } else { HOUR }).await;
        }
    }

    /// How many seconds old the newest backup is, if there is one.
    pub async fn backup_age(&self) -> Option<i64> {
        let newest = self.backups.as_ref()?.newest(now()).await.ok()??;
        Some(newest.age(now()).max(0))
    }

    /// Says whether it worked. A failure keeps nobody from being forgotten, and is made good by a later round.
    pub(super) async fn list_erasures(&self) -> bool {
        let Some(backups) = &self.backups else { return true };
        succeeded("list the erasures beside the backups", backups.list_erasures(&self.store).await)
    }
}

async fn make_daily(backups: &Backups) -> anyhow::Result<()> {
    if let Some(path) = backups.make_daily(now()).await? {
        tracing::info!("backed up the games to {}", path.display());
    }
    Ok(())
}

fn succeeded(job: &str, outcome: anyhow::Result<()>) -> bool {
    outcome.inspect_err(|error| tracing::error!("could not {job}: {error:#}")).is_ok()
}
