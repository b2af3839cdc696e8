//! The list of erasures that is kept beside the backups, one to a line.

use std::{
    collections::BTreeSet,
    fs,
    io::{self, ErrorKind, Write},
    path::Path,
};

use anyhow::Context;
use itertools::Itertools;
use tempfile::NamedTempFile;

use crate::{ids::InteractionId, store::forgotten::Erasure};

pub const NAME: &str = "erasures.txt";
const HEADING: &str = "# Keep this file with the backups. By it, `demiurge restore` forgets those who used /forget-me.";

/// A folder without a list has no erasures. A line that cannot be read is an error, since it may stand for a person.
pub fn read(folder: &Path) -> anyhow::Result<BTreeSet<Erasure>> {
    let path = folder.join(NAME);
    let text = text(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let damaged = |number: u32| {
        format!("line {number} of {} is damaged; copy that file again, or else delete the line", path.display())
    };
    lines.map(|(line, number)| parse(line).with_context(|| damaged(number))).collect()
}

/// Adds those that the list lacks. It is replaced whole, so that no crash leaves half a line.
pub fn add(folder: &Path, erasures: &BTreeSet<Erasure>) -> io::Result<()> {
    let path = folder.join(NAME);
    let old = text(&path)?;
    let listed: BTreeSet<Erasure> = old.lines().filter_map(parse).collect();
    if erasures.is_subset(&listed) {
        return Ok(());
    }
    let old = if old.is_empty() { HEADING } else { old.trim_end() };
    let mut file = NamedTempFile::new_in(folder)?;
    writeln!(file, "{old}\n{}", erasures.difference(&listed).map(line).join("\n"))?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

fn text(path: &Path) -> io::Result<String> {
    match fs::read(path) {
        Ok(bytes) => Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        Err(error) => Err(error),
    }
}

fn line(erasure: &Erasure) -> String {
    format!("{} {} {}", erasure.id, erasure.digest, if erasure.keep_stories { "keep" } else { "erase" })
}

fn parse(line: &str) -> Option<Erasure> {
    let (id, digest, words) = line.split_whitespace().collect_tuple()?;
    let keep_stories = match words {
        "keep" => true,
        "erase" => false,
        _ => return None,
    };
    let digest: [u8; 32] = hex::FromHex::from_hex(digest).ok()?;
    Some(Erasure { id: InteractionId(id.parse().ok()?), digest: hex::encode(digest), keep_stories })
}
