//! `demiurge export`: a table's record, straight from the database.

use std::{fs, io, io::Write, path::PathBuf};

use anyhow::{Context, ensure};
use demiurge::{
    Settings,
    records::{Format, Library},
};

#[derive(clap::Args)]
pub struct Export {
    /// The table's number; without it, the tables are listed
    table: Option<i64>,
    /// html, markdown, json or vault. Without it, the extension of --output decides, else it is json
    #[arg(short, long, value_parser = format, requires = "table")]
    format: Option<Format>,
    /// Write to this file instead of the standard output
    #[arg(short, long, requires = "table")]
    output: Option<PathBuf>,
    /// Add to the JSON what only the host has seen, such as a GM's NPCs
    #[arg(long, requires = "table")]
    as_host: bool,
    /// Shrink no picture, even if the JSON is then too large to import
    #[arg(long, requires = "table")]
    whole: bool,
}

impl Export {
    pub async fn run(self) -> anyhow::Result<()> {
        let mut library = Library::open(&Settings::from_env()?.database_url).await?;
        let format = self.chosen_format()?;
        let bytes = match self.table {
            Some(table) => {
                let (bytes, notes) = if self.whole {
                    library.export_whole(table, format, self.as_host).await?
                } else {
                    library.export(table, format, self.as_host).await?
                };
                notes.iter().for_each(|note| eprintln!("demiurge: {note}"));
                bytes
            }
            None => library.list().await?.iter().flat_map(|line| [line, "\n"]).collect::<String>().into_bytes(),
        };
        match self.output {
            Some(path) => fs::write(&path, bytes).with_context(|| format!("could not write {}", path.display())),
            None => match io::stdout().write_all(&bytes) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
                written => written.context("could not write the export"),
            },
        }
    }

    fn chosen_format(&self) -> anyhow::Result<Format> {
        let Some(output) = &self.output else { return Ok(self.format.unwrap_or(Format::Json)) };
        let implied = output.extension().map(|extension| format(&extension.to_string_lossy()));
        let refusal = || format!("cannot write {}", output.display());
        // It could be the database.
        let may_replace = matches!(implied, Some(Ok(_))) || !output.is_file();
        ensure!(may_replace, "{}: that file exists, and is not named like an export", refusal());
        self.format.map(Ok).or(implied).unwrap_or(Ok(Format::Json)).map_err(anyhow::Error::msg).with_context(refusal)
    }
}

fn format(typed: &str) -> Result<Format, &'static str> {
    match typed.to_lowercase().as_str() {
        "html" | "htm" => Ok(Format::Html),
        "markdown" | "md" => Ok(Format::Markdown),
        "json" => Ok(Format::Json),
        "vault" | "zip" => Ok(Format::Vault),
        _ => Err("the formats are html, markdown, json and vault"),
    }
}
