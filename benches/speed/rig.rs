//! One bot in a process of its own, with a sandbox and a fresh database.

use std::{
    env,
    ffi::OsString,
    fs,
    path::PathBuf,
    process::Stdio,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use demiurge::sandbox::{Fault, GuildId, Options, Route, Sandbox, User};
use futures_util::future::try_join_all;
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::sample::{Sample, millis, percentile};

/// Cargo's scratch folder: on the project's disk, where the system's may be in memory.
pub const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
pub const SUIT: [(&str, &str); 1] = [("suit", "spades")];
/// The unit of the times in `/proc/PID/stat`.
const TICK: Duration = Duration::from_millis(10);

pub struct Rig {
    pub discord: Sandbox,
    pub guild: GuildId,
    command_line: Vec<OsString>,
    process: Option<Child>,
    folder: TempDir,
}

/// `DEMIURGE` replaces the command line, to measure another build.
pub fn demiurge() -> Vec<OsString> {
    match env::var("DEMIURGE") {
        Ok(line) => line.split_whitespace().map(OsString::from).collect(),
        Err(_) => vec![env!("CARGO_BIN_EXE_demiurge").into()],
    }
}

impl Rig {
    pub async fn open(command_line: Vec<OsString>) -> Result<Self> {
        let options = Options {
            history: false,
            quiet: Duration::ZERO,
            answer_within: Duration::from_secs(30),
            patience: Duration::from_secs(600),
            ..Options::default()
        };
        Self::open_with(command_line, options).await
    }

    pub async fn open_with(command_line: Vec<OsString>, options: Options) -> Result<Self> {
        let discord = Sandbox::start_with(options).await?;
        // Drawing and uploading the card faces happens once in a bot's life, and would fall in the measurement.
        discord.fail(Route::ListEmojis, Fault::Forbidden, usize::MAX);
        let (guild, folder) = (discord.add_guild("Pantheon"), TempDir::new_in(SCRATCH)?);
        let mut rig = Self { discord, guild, command_line, process: None, folder };
        rig.start().await?;
        Ok(rig)
    }

    pub async fn start(&mut self) -> Result<()> {
        let (program, arguments) = self.command_line.split_first().context("the command line is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.folder).stdin(Stdio::null()).kill_on_drop(true);
        command.env("DISCORD_API_URL", self.discord.origin()).env("DISCORD_TOKEN", self.discord.token());
        command
            .env("DATABASE_URL", self.database_url())
            .env("MOVES_PER_MINUTE", "0")
            .env("REQUESTS_PER_SECOND", "0")
            .env("BACKUPS_KEPT", "0")
            .env("RUST_LOG", "error");
        self.process = Some(command.spawn().with_context(|| format!("cannot start {}", program.display()))?);
        Ok(self.discord.ready().await?)
    }

    /// From its next start on, the bot is run by this command, such as `env` with a setting.
    pub fn run_under(&mut self, command: &[&str]) {
        self.command_line.splice(..0, command.iter().map(OsString::from));
    }

    pub async fn stop(&mut self) -> Result<()> {
        Ok(self.process.take().context("the bot is not running")?.kill().await?)
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database_url(&self) -> String {
        format!("sqlite://{}", self.file("bot.db").display())
    }

    /// Each in a channel of their own.
    pub fn users(&self, count: usize) -> Vec<User> {
        (0..count).map(|_| self.discord.add_user("Ann", self.discord.add_channel(self.guild, "table"))).collect()
    }

    /// The users take turns at `/flip`, `at_once` of them at a time, until about `count` flips are made.
    pub async fn flips(
        &self,
        users: &[User],
        options: &[(&str, &str)],
        count: usize,
        at_once: usize,
    ) -> Result<Sample> {
        let (began, cpu, commits) = (Instant::now(), self.cpu()?, self.commits()?);
        let lane = async |first: usize| {
            let mut latencies = Vec::new();
            for user in users.iter().skip(first).step_by(at_once).cycle().take(count / at_once) {
                let act = user.command("/flip", options).await?;
                // A refusal is private, and much cheaper than a flip.
                ensure!(act.reply.is_some() && !act.is_private(), "no flip was made: {}", act.text());
                latencies.push(millis(act.latency));
            }
            Ok(latencies)
        };
        let latencies = try_join_all((0..at_once).map(lane)).await?.concat();
        let (flips, seconds) = (latencies.len() as f64, began.elapsed().as_secs_f64());
        ensure!(self.discord.violations().is_empty(), "{:#?}", self.discord.violations());
        Ok(Sample {
            median_ms: percentile(latencies.iter().copied(), 50),
            p99_ms: percentile(latencies, 99),
            per_second: flips / seconds,
            cpu_ms: millis(self.cpu()? - cpu) / flips,
            flips_per_commit: flips / f64::from(self.commits()? - commits),
            peak_mib: self.figure("status", "VmHWM:")? / 1024.0,
        })
    }

    /// In user and kernel mode, on all threads.
    pub fn cpu(&self) -> Result<Duration> {
        let stat = self.read_proc("stat")?;
        let after_name = stat.rsplit(") ").next().unwrap_or_default();
        Ok(TICK * after_name.split(' ').skip(11).take(2).map(str::parse::<u32>).sum::<Result<u32, _>>()?)
    }

    /// The number after `label` in one of the bot's files in `/proc`.
    pub fn figure(&self, file: &str, label: &str) -> Result<f64> {
        let text = self.read_proc(file)?;
        Ok(text.split_whitespace().skip_while(|&word| word != label).nth(1).context("no such figure")?.parse()?)
    }

    fn read_proc(&self, file: &str) -> Result<String> {
        let id = self.process.as_ref().and_then(Child::id).context("the bot is not running")?;
        Ok(fs::read_to_string(format!("/proc/{id}/{file}"))?)
    }

    /// SQLite counts them in the header of the WAL index: <https://sqlite.org/walformat.html>.
    fn commits(&self) -> Result<u32> {
        let index = fs::read(self.file("bot.db-shm"))?;
        Ok(u32::from_ne_bytes(index.get(8..12).context("the WAL index is empty")?.try_into()?))
    }
}
