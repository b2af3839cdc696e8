//! Looking after a bot from outside. All of it is safe beside a running one.

use std::{net::TcpListener, path::Path};

use anyhow::{Context, anyhow};

use crate::{
    Settings, discord,
    store::{DatabaseFile, StoreError},
};

/// One thing that [`examine`] looked at.
#[derive(Debug)]
pub struct Finding {
    pub subject: &'static str,
    /// What was found, or what is wrong and how to mend it.
    pub verdict: anyhow::Result<String>,
}

/// Checks the settings, the database, the token and the gateway, and gives the invite link. It changes nothing.
pub async fn examine(settings: &Settings) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut found = |subject, verdict| findings.push(Finding { subject, verdict });
    let file = DatabaseFile::at(&settings.database_url);
    let is_running = file.as_ref().is_ok_and(DatabaseFile::is_claimed);
    let file = file.with_context(|| format!("change DATABASE_URL, which is {}", settings.database_url));
    found("Database", async { examine_database(&file?, is_running).await }.await);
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
        _ => anyhow!("{path}: {error}; restore a backup, or point DATABASE_URL at another file"),
    })?;
    let (plural, bot) = (if tables == 1 { "" } else { "s" }, if is_running { "a" } else { "no" });
    Ok(format!("{path} is sound and keeps {tables} table{plural}; {bot} bot is running on it"))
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
