//! Looking after a bot from outside. All of it but a restore is safe beside a running one.

mod restore;

use std::{net::TcpListener, path::Path};

use anyhow::{Context, anyhow, ensure};
pub use restore::{Restored, restore};

use crate::{
    Settings, discord, engine,
    store::{Backups, DatabaseFile, StoreError, backups::DAY},
};

const BACKUPS: &str = "Backups";
const PRIVACY_POLICY: &str = "Privacy policy";

/// One thing that [`examine`] looked at.
#[derive(Debug)]
pub struct Finding {
    pub subject: &'static str,
    /// What was found, or what is wrong and how to mend it.
    pub verdict: anyhow::Result<String>,
    /// Whether the bot works even if this is wrong.
    pub can_wait: bool,
}

/// Checks the settings, the database, the token and the gateway, and gives the invite link. It changes nothing.
pub async fn examine(settings: &Settings) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut found = |subject, verdict| {
        findings.push(Finding { subject, verdict, can_wait: [BACKUPS, PRIVACY_POLICY].contains(&subject) });
    };
    let file = DatabaseFile::at(&settings.database_url);
    let is_running = file.as_ref().is_ok_and(DatabaseFile::is_claimed);
    let backups = file.as_ref().ok().map(|file| backups_of(file, settings));
    let file = file.with_context(|| format!("change DATABASE_URL, which is {}", settings.database_url));
    found("Database", async { examine_database(&file?, is_running).await }.await);
    if let Some(backups) = backups {
        found(BACKUPS, examine_backups(&backups, is_running).await);
    }
    if let Some(address) = settings.metrics_addr {
        let bound = if is_running { Ok(()) } else { TcpListener::bind(address).map(drop) };
        let bound = bound.with_context(|| format!("change METRICS_ADDR, since nothing can listen on {address}"));
        found("Metrics", bound.map(|()| format!("http://{address}/metrics")));
    }
    match discord::introduce(settings).await {
        Ok(bot) => {
            found("Token", Ok(format!("Discord knows it as {}", bot.name)));
            found("Application", bot.check_portal().map(Into::into));
            found("Gateway", discord::probe(settings).await);
            found("Install settings", bot.check_server_install().map(Into::into));
            found(PRIVACY_POLICY, async { discord::Profile::fetch(settings).await?.check_privacy_policy() }.await);
            found("Invite link", Ok(bot.invite_link()));
            found("User install link", Ok(bot.user_install_link()));
        }
        Err(error) => found("Token", Err(error)),
    }
    findings
}

async fn examine_database(file: &DatabaseFile, is_running: bool) -> anyhow::Result<String> {
    let path = file.path.display();
    file.check_writable().with_context(|| format!("let this user write to {path} and to its folder"))?;
    if !file.path.exists() {
        return Ok(format!("{path} will be made at the first start"));
    }
    let tables = file.examine().await.map_err(|error| match error.downcast_ref() {
        Some(StoreError::Newer | StoreError::Foreign | StoreError::Busy) => anyhow!("{path}: {error}"),
        _ => {
            anyhow!("{path}: {error}; restore a backup with `demiurge restore`, or point DATABASE_URL at another file")
        }
    })?;
    let (plural, bot) = (if tables == 1 { "" } else { "s" }, if is_running { "a" } else { "no" });
    Ok(format!("{path} is sound and keeps {tables} table{plural}; {bot} bot is running on it"))
}

fn backups_of(database: &DatabaseFile, settings: &Settings) -> Backups {
    Backups::new(database.clone(), settings.backup_dir.as_deref(), settings.backups_kept)
}

async fn examine_backups(backups: &Backups, is_running: bool) -> anyhow::Result<String> {
    if !backups.are_on() {
        return Ok("they are turned off".into());
    }
    let now = engine::now();
    let found = match backups.newest(now).await? {
        Some(newest) => {
            let found = format!("the newest is {} old: {}", in_words(newest.age(now)), newest.path.display());
            ensure!(!is_running || newest.age(now) < 2 * DAY, "the bot's log says why it makes no more; {found}");
            found
        }
        None => format!("none yet; from the first game on, one a day goes to {}", backups.folder().display()),
    };
    let checked = backups.check_writable().and_then(|()| backups.check_room(now));
    checked.map_err(|fault| anyhow!("{fault:#}; {found}"))?;
    Ok(found)
}

fn in_words(seconds: i64) -> String {
    let (count, unit) = match seconds.max(0) / 60 {
        minutes @ ..120 => (minutes, "minute"),
        minutes @ ..2880 => (minutes / 60, "hour"),
        minutes => (minutes / 1440, "day"),
    };
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}

/// Writes a consistent copy of the database to a new file.
///
/// # Errors
///
/// If `copy` exists or cannot be written, or the database cannot be read. No part of a copy is left behind.
pub async fn back_up(settings: &Settings, copy: &Path) -> anyhow::Result<()> {
    let url = &settings.database_url;
    let copied = async { DatabaseFile::at(url)?.back_up(copy).await };
    copied.await.with_context(|| format!("cannot copy {url} to {}", copy.display()))
}
