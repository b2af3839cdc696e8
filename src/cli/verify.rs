//! `demiurge verify`: checks the shuffles of an export.

use std::{
    fs::File,
    io,
    io::{Read, Write},
    path::PathBuf,
};

use anyhow::Context;

/// Past the limit of an import, so that a larger file is refused as one without being read whole.
const MAX_READ: u64 = 33 << 20;

#[derive(clap::Args)]
pub struct Verify {
    /// A JSON export, or the zip that it came in
    file: PathBuf,
}

impl Verify {
    pub fn run(self) -> anyhow::Result<()> {
        let mut bytes = Vec::new();
        let read = File::open(&self.file).and_then(|file| file.take(MAX_READ).read_to_end(&mut bytes));
        read.with_context(|| format!("could not read {}", self.file.display()))?;
        Ok(writeln!(io::stdout(), "{}", demiurge::records::verify(&bytes)?)?)
    }
}
