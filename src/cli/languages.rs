//! `demiurge languages`: what each translation lacks, and what is wrong with it.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::ensure;
use demiurge::Review;

#[derive(clap::Args)]
pub struct Languages {
    /// One language's folder, such as locales/it [default: the languages that are built in]
    folder: Option<PathBuf>,
}

impl Languages {
    pub fn run(self) -> anyhow::Result<()> {
        let reviews = match self.folder {
            Some(folder) => vec![Review::of_folder(&folder)?],
            None => Review::of_all(),
        };
        reviews.iter().try_for_each(|review| writeln!(io::stdout(), "{review}"))?;
        ensure!(reviews.iter().all(Review::is_sound), "some messages are faulty");
        Ok(())
    }
}
