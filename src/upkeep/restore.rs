//! Restoring a backup.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::backups_of;
use crate::{
    Settings, engine,
    engine::Engine,
    games,
    store::{Backups, DatabaseFile, Store},
};

/// What [`restore`] did.
#[derive(Debug)]
pub struct Restored {
    pub tables: i64,
    /// How many people in the backup had since asked to be forgotten, and now are.
    pub forgotten: usize,
    /// Where the database that was replaced is kept, if there was one.
    pub replaced: Option<PathBuf>,
}

/// Makes a backup the database, without those who have been forgotten since it was made.
///
/// # Errors
///
/// If the bot is running, or the backup is damaged, another program's or a newer release's. Nothing has changed then.
pub async fn restore(settings: &Settings, backup: &Path) -> anyhow::Result<Restored> {
    let restored = async {
        let url = &settings.database_url;
        let database = DatabaseFile::at(url).with_context(|| format!("change DATABASE_URL, which is {url}"))?;
        if database.is_claimed() {
            bail!("the bot is running; stop it first");
        }
        let backups = backups_of(&database, settings);
        let backup = find(&backups, backup).await?;
        let path = database.path.display();
        database.check_writable().with_context(|| format!("let this user write to {path} and to its folder"))?;
        let _claim = database.claim()?;
        let restored = put_in_place(&backups, &backup).await;
        backups.unstage().await;
        restored
    };
    restored.await.with_context(|| format!("cannot restore {}", backup.display()))
}

/// The name of one of the bot's own backups is enough.
async fn find(backups: &Backups, given: &Path) -> anyhow::Result<PathBuf> {
    if let Some(found) = [given.to_owned(), backups.folder().join(given)].into_iter().find(|path| path.is_file()) {
        return Ok(found);
    }
    let fault = if given.is_dir() { "it is a folder, so name a file in it" } else { "there is no such file" };
    match backups.newest(engine::now()).await? {
        Some(newest) => bail!("{fault}; the newest backup is {}", newest.path.display()),
        None => bail!("{fault}; check the name, and that this is the bot's folder"),
    }
}

async fn put_in_place(backups: &Backups, backup: &Path) -> anyhow::Result<Restored> {
    let staged = backups.stage(backup).await?;
    let erasures = backups.erasures_since(backup, &staged).await?;
    let mut forgotten = 0;
    // Opening it migrates it, which would keep an earlier release from going back to it.
    if !erasures.is_empty() {
        let engine = Engine::new(Store::open_file(&staged).await?, games::ALL, 0, None);
        let outcome = engine.users().forget_again(&erasures, engine::now()).await;
        engine.close().await;
        forgotten = outcome.context("those who were forgotten since cannot be erased from it")?;
    }
    let tables = staged.examine().await?;
    Ok(Restored { tables, forgotten, replaced: backups.replace_with(&staged, engine::now()).await? })
}
