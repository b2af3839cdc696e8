//! `demiurge backup`

use std::{io, io::Write, path::PathBuf};

use clap::Args;
use demiurge::Settings;

#[derive(Args)]
pub struct Backup {
    /// A new file. It will hold every secret of every game
    file: PathBuf,
}

impl Backup {
    pub async fn run(self) -> anyhow::Result<()> {
        let settings = Settings::from_env()?;
        demiurge::back_up(&settings, &self.file).await?;
        Ok(writeln!(io::stdout(), "Copied {} to {}", settings.database_url, self.file.display())?)
    }
}
