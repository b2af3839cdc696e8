//! `demiurge restore`

use std::{io, io::Write, path::PathBuf};

use clap::Args;
use demiurge::{Restored, Settings};

#[derive(Args)]
pub struct Restore {
    /// A backup. `demiurge doctor` names the newest
    file: PathBuf,
}

impl Restore {
    pub async fn run(self) -> anyhow::Result<()> {
        let Restored { tables, forgotten, replaced } = demiurge::restore(&Settings::from_env()?, &self.file).await?;
        let mut out = io::stdout().lock();
        writeln!(out, "Restored {}, with {tables} table{}.", self.file.display(), if tables == 1 { "" } else { "s" })?;
        match forgotten {
            0 => {}
            1 => writeln!(out, "1 person has used /forget-me since, and stays forgotten.")?,
            _ => writeln!(out, "{forgotten} people have used /forget-me since, and stay forgotten.")?,
        }
        if let Some(replaced) = replaced {
            writeln!(out, "The database that it replaces is kept for 30 days, as {}.", replaced.display())?;
        }
        Ok(writeln!(out, "Start the bot. In each game, /status shows where play now stands.")?)
    }
}
