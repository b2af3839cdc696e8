//! The folder of backups. A file's name says when and why it was made, and a file with any other name is left alone.

use std::{
    fmt, fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use anyhow::Context;
use jiff::{Timestamp, civil::DateTime, tz::TimeZone};

use crate::store::file::log_of;

/// In UTC, and without the colons that Windows forbids.
const STAMP: &str = "%Y-%m-%d-%H%M%S";
const STAMP_LENGTH: usize = "2026-12-30-120000".len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Daily,
    /// The database had this many migrations, and was about to get more.
    Upgrade {
        from: usize,
    },
    /// A restore took the database's place. It may be damaged, so it does not count as one of those that are kept.
    Replaced,
}

impl Occasion {
    fn parse(text: &str) -> Option<Self> {
        match text {
            "daily" => Some(Self::Daily),
            "replaced" => Some(Self::Replaced),
            _ => Some(Self::Upgrade { from: text.strip_prefix("before-upgrade-from-")?.parse().ok()? }),
        }
    }
}

impl fmt::Display for Occasion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily => f.write_str("daily"),
            Self::Upgrade { from } => write!(f, "before-upgrade-from-{from}"),
            Self::Replaced => f.write_str("replaced"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Backup {
    pub path: PathBuf,
    pub occasion: Occasion,
    pub(super) made_at: i64,
    pub(super) bytes: u64,
}

impl Backup {
    /// In seconds. It is negative if the clock has gone back since.
    pub fn age(&self, now: i64) -> i64 {
        now - self.made_at
    }

    /// By this measure, a backup that a wrong clock dated next year does not pass for the newest.
    pub(super) fn distance(&self, now: i64) -> i64 {
        self.age(now).abs()
    }

    pub(super) fn delete(&self) -> anyhow::Result<()> {
        drop(fs::remove_file(log_of(&self.path)));
        fs::remove_file(&self.path).with_context(|| format!("cannot delete {}", self.path.display()))
    }
}

#[derive(Clone)]
pub(super) struct Folder {
    pub path: PathBuf,
    /// The database's name, with which each backup's starts.
    pub stem: String,
}

impl Folder {
    pub fn create(&self) -> io::Result<()> {
        create_private_folder(&self.path)
    }

    pub fn list(&self) -> anyhow::Result<Vec<Backup>> {
        let backup = |(name, path): (String, PathBuf)| {
            let (made_at, occasion) = self.parse(name.strip_suffix(".db")?)?;
            Some(Backup { bytes: fs::metadata(&path).ok()?.len(), path, occasion, made_at })
        };
        Ok(self.files()?.into_iter().filter_map(backup).collect())
    }

    /// The backups that count among those that are kept, the newest first.
    pub fn in_rotation(&self, now: i64) -> anyhow::Result<Vec<Backup>> {
        let mut backups = self.list()?;
        backups.retain(|backup| backup.occasion != Occasion::Replaced);
        backups.sort_by_key(|backup| backup.distance(now));
        Ok(backups)
    }

    pub fn free_name(&self, occasion: Occasion, now: i64) -> PathBuf {
        let stamp = Timestamp::from_second(now).unwrap_or_default().strftime(STAMP);
        let path = self.path.join(format!("{}-{stamp}-{occasion}.db", self.stem));
        if path.exists() && now > 0 { self.free_name(occasion, now - 1) } else { path }
    }

    /// Deletes the backups that were never finished.
    pub fn sweep(&self) -> anyhow::Result<()> {
        for (name, path) in self.files()? {
            if name.rsplit_once(".db.").is_some_and(|(name, end)| end.contains("partial") && self.parse(name).is_some())
            {
                fs::remove_file(&path).with_context(|| format!("cannot delete {}", path.display()))?;
            }
        }
        Ok(())
    }

    fn files(&self) -> anyhow::Result<Vec<(String, PathBuf)>> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            read => {
                read.with_context(|| format!("cannot read the folder {}; check BACKUP_DIR", self.path.display()))?
            }
        };
        Ok(entries.flatten().filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path()))).collect())
    }

    fn parse(&self, name: &str) -> Option<(i64, Occasion)> {
        let (stamp, rest) = name.strip_prefix(&self.stem)?.strip_prefix('-')?.split_at_checked(STAMP_LENGTH)?;
        let made_at = TimeZone::UTC.to_timestamp(DateTime::strptime(STAMP, stamp).ok()?).ok()?;
        Some((made_at.as_second(), Occasion::parse(rest.strip_prefix('-')?)?))
    }
}

pub(super) fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
