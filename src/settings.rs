//! What the bot is told by its environment.

mod env_file;
mod token;

use std::{
    env, fmt,
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use reqwest::Url;
pub use token::{check_savable, pasted_token, save_token};

const NAMES: [&str; 12] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_API_URL",
    "MOVES_PER_MINUTE",
    "USER_QUOTA_MIB",
    "SERVER_QUOTA_MIB",
    "REQUESTS_PER_SECOND",
    "REMOVED_SERVER_DAYS",
    "BACKUP_DIR",
    "BACKUPS_KEPT",
    "METRICS_ADDR",
    "RUST_LOG",
];

const ENV_FILE: &str = ".env";

/// All that [`run`](crate::run) needs.
#[derive(Clone)]
pub struct Settings {
    /// Empty if none is set: only what talks to Discord needs one.
    pub token: String,
    pub database_url: String,
    /// An origin to use in place of Discord's.
    pub api_url: Option<String>,
    /// For each user; 0 is no limit.
    pub moves_per_minute: u32,
    /// What one user may store, in MiB; 0 is no limit.
    pub user_quota_mib: u32,
    /// The same for all the tables of one server.
    pub server_quota_mib: u32,
    /// To Discord, answers to interactions aside; 0 is no limit.
    pub requests_per_second: u32,
    /// How long the games of a server that has removed the bot are kept; 0 is for good.
    pub removed_server_days: u32,
    /// Where the backups go, if not beside the database.
    pub backup_dir: Option<PathBuf>,
    /// How many backups are kept; with 0, none is made.
    pub backups_kept: u32,
    /// Where to serve `/healthz` and `/metrics`.
    pub metrics_addr: Option<SocketAddr>,
    /// What to log, in the syntax of `RUST_LOG`. The caller sets up logging.
    pub log_filter: String,
    /// Makes every shuffle repeatable. Refused unless `api_url` is set, since it would let anyone predict the cards.
    pub seed: Option<u64>,
    /// For tests: how many seconds the bot's clock is ahead of the system's. Refused unless `api_url` is set.
    #[doc(hidden)]
    pub clock_offset: i32,
}

impl Settings {
    /// The defaults, with this token.
    pub fn new(token: impl Into<String>) -> Self {
        Self {
            token: token.into(),
            database_url: "sqlite://demiurge.db".into(),
            api_url: None,
            moves_per_minute: 120,
            user_quota_mib: 200,
            server_quota_mib: 1000,
            requests_per_second: 50,
            removed_server_days: 90,
            backup_dir: None,
            backups_kept: 7,
            metrics_addr: None,
            log_filter: "demiurge=info".into(),
            seed: None,
            clock_offset: 0,
        }
    }

    /// Reads the environment, and `.env` in the current folder for whatever that lacks.
    ///
    /// # Errors
    ///
    /// If `.env` or a value cannot be read. The message quotes neither.
    pub fn from_env() -> anyhow::Result<Self> {
        let file = env_file::read(Path::new(ENV_FILE), &NAMES)?;
        Self::from_values(|name| {
            let set = env::var_os(name).map(|value| env_file::unquote(&value.to_string_lossy()).to_owned());
            set.filter(|value| !value.is_empty()).or_else(|| file.get(name).cloned())
        })
    }

    fn from_values(get: impl Fn(&str) -> Option<String>) -> anyhow::Result<Self> {
        let [
            token,
            database_url,
            api_url,
            moves_per_minute,
            user_quota,
            server_quota,
            requests_per_second,
            removed_server_days,
            backup_dir,
            backups_kept,
            metrics_addr,
            log_filter,
        ] = NAMES.map(get);
        let mut settings = Self::new(token::without_scheme(&token.unwrap_or_default()));
        settings.api_url = api_url;
        settings.log_filter = log_filter.unwrap_or(settings.log_filter);
        if let Some(url) = database_url {
            ensure!(
                names_a_file(&url),
                "DATABASE_URL must name an SQLite file, such as sqlite://demiurge.db; no other database is supported"
            );
            settings.database_url = url;
        }
        for (name, value, limit) in [
            ("MOVES_PER_MINUTE", moves_per_minute, &mut settings.moves_per_minute),
            ("REQUESTS_PER_SECOND", requests_per_second, &mut settings.requests_per_second),
            ("REMOVED_SERVER_DAYS", removed_server_days, &mut settings.removed_server_days),
            ("USER_QUOTA_MIB", user_quota, &mut settings.user_quota_mib),
            ("SERVER_QUOTA_MIB", server_quota, &mut settings.server_quota_mib),
        ] {
            if let Some(value) = value {
                let advice = format!("{name} must be a whole number, such as {limit}, or 0 for no limit");
                *limit = value.parse().ok().context(advice)?;
            }
        }
        let is_off = |value: &String| value.eq_ignore_ascii_case("off");
        if backup_dir.iter().chain(&backups_kept).any(is_off) {
            settings.backups_kept = 0;
        } else if let Some(kept) = backups_kept {
            let advice = "BACKUPS_KEPT must be a whole number, such as 7, or 0 to make no backups";
            settings.backups_kept = kept.parse().ok().context(advice)?;
        }
        settings.backup_dir = backup_dir.filter(|folder| !is_off(folder)).map(|folder| in_home(&folder));
        if let Some(address) = metrics_addr.filter(|address| !is_off(address)) {
            settings.metrics_addr = Some(
                socket_address(&address)
                    .context("METRICS_ADDR must be an address and a port, such as 127.0.0.1:9184")?,
            );
        }
        Ok(settings)
    }

    /// Checks all that can be checked without the network, and returns the origin of `api_url`.
    pub(crate) fn check(&self) -> anyhow::Result<Option<Url>> {
        ensure!(
            !self.token.is_empty() || !Path::new(".env.txt").exists(),
            "DISCORD_TOKEN is not set, but there is a file named .env.txt here: rename it to .env"
        );
        ensure!(
            !self.token.is_empty(),
            "DISCORD_TOKEN is not set: put your bot's token from https://discord.com/developers/applications in .env, \
             or run `demiurge` in a terminal to be asked for it, or play without one by `demiurge try`"
        );

        ensure!(
            token::is_well_formed(&self.token),
            "DISCORD_TOKEN is malformed: a bot's token is three parts joined by dots, from the Bot page of your \
             application; the client secret and the public key will not do"
        );
        ensure!(
            self.seed.is_none() || self.api_url.is_some(),
            "--seed makes the cards predictable, so it needs DISCORD_API_URL: it is not for real games"
        );
        ensure!(
            self.clock_offset == 0 || self.api_url.is_some(),
            "--clock-offset is for tests, so it needs DISCORD_API_URL"
        );
        let origin = |text: &String| {
            let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/");
            url.context("DISCORD_API_URL must be an origin, such as http://127.0.0.1:8080")
        };
        self.api_url.as_ref().map(origin).transpose()
    }
}

/// sqlx would take another database's URL for a path, and an error would then show its password.
fn names_a_file(url: &str) -> bool {
    let is_sqlite = url.split_once("://").is_none_or(|(scheme, _)| scheme == "sqlite");
    is_sqlite && !url.contains(":memory:") && !url.contains("mode=memory")
}

/// No shell has expanded a `~` in `.env`, and a folder of that name is a trap for whoever deletes it.
fn in_home(path: &str) -> PathBuf {
    match (Path::new(path).strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// A port alone is on loopback.
fn socket_address(text: &str) -> Option<SocketAddr> {
    match text.trim_start_matches(':').parse::<u16>() {
        Ok(port) => Some((Ipv4Addr::LOCALHOST, port).into()),
        Err(_) => text.to_socket_addrs().ok()?.next(),
    }
}

impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Settings")
            .field("database_url", &self.database_url)
            .field("api_url", &self.api_url)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(name: &str, value: &str) -> anyhow::Result<Settings> {
        Settings::from_values(|asked| (asked == name).then(|| value.into()))
    }

    #[test]
    fn a_metrics_address_may_be_a_port_alone_or_off() {
        let address = |text| with("METRICS_ADDR", text).unwrap().metrics_addr.map(|address| address.to_string());
        assert_eq!(address("9184").unwrap(), "127.0.0.1:9184");
        assert_eq!(address(":9184").unwrap(), "127.0.0.1:9184");
        assert_eq!(address("[::]:9184").unwrap(), "[::]:9184");
        assert_eq!(address("Off"), None);
    }

    #[test]
    fn backups_can_be_moved_and_turned_off() {
        let backups = |name, value| with(name, value).map(|it| (it.backups_kept, it.backup_dir)).unwrap();
        assert_eq!(backups("BACKUP_DIR", "/mnt/safe"), (7, Some("/mnt/safe".into())));
        assert_eq!(backups("BACKUP_DIR", "~/safe"), (7, env::home_dir().map(|home| home.join("safe"))));
        assert_eq!(backups("BACKUPS_KEPT", "3"), (3, None));
        for (name, value) in [("BACKUPS_KEPT", "0"), ("BACKUPS_KEPT", "off"), ("BACKUP_DIR", "Off")] {
            assert_eq!(backups(name, value), (0, None));
        }
    }

    #[test]
    fn a_bad_value_is_named_but_never_quoted() {
        for (name, value) in [
            ("DATABASE_URL", "postgres://me:hunter2@localhost/games"),
            ("DATABASE_URL", "sqlite::memory:"),
            ("BACKUPS_KEPT", "hunter2"),
            ("METRICS_ADDR", "hunter2"),
            ("MOVES_PER_MINUTE", "hunter2"),
            ("USER_QUOTA_MIB", "hunter2"),
            ("SERVER_QUOTA_MIB", "hunter2"),
        ] {
            let error = format!("{:#}", with(name, value).unwrap_err());
            assert!(error.starts_with(name) && !error.contains("hunter2"), "{error}");
        }
    }

    #[test]
    fn the_example_file_names_every_setting_and_gives_the_defaults() {
        let example = include_str!("../.env.example");
        let mut named: Vec<&str> =
            example.lines().filter_map(|line| Some(line.trim_start_matches('#').split_once('=')?.0)).collect();
        let mut known = NAMES;
        named.sort_unstable();
        known.sort_unstable();
        assert_eq!(named, known);
        let values = env_file::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".env.example"), &NAMES).unwrap();
        assert!(values.is_empty(), "{values:?}");

        let shown = |name: &str| example.lines().find_map(|line| line.strip_prefix(&format!("#{name}=")));
        let numbers = |it: Settings| {
            let quotas = (it.user_quota_mib, it.server_quota_mib);
            (
                it.database_url,
                it.moves_per_minute,
                it.requests_per_second,
                quotas,
                it.removed_server_days,
                it.backups_kept,
            )
        };
        let uncommented = Settings::from_values(|name| shown(name).map(Into::into)).unwrap();
        assert_eq!(numbers(uncommented), numbers(Settings::new("")));
    }

    #[test]
    fn compose_hands_on_every_setting_that_the_image_does_not_fix() {
        let image = include_str!("../Dockerfile").lines().find(|line| line.starts_with("ENV ")).unwrap();
        let compose: Vec<&str> = include_str!("../compose.yaml").lines().map(str::trim).collect();
        for name in NAMES {
            let is_fixed = image.contains(&format!(" {name}="));
            let is_handed_on = compose.iter().any(|line| line.starts_with(&format!("{name}: ${{{name}:")));
            assert_eq!(is_fixed, ["DATABASE_URL", "METRICS_ADDR"].contains(&name), "{name}");
            assert_eq!(is_handed_on, !is_fixed, "{name}");
        }
        for (name, _) in compose.iter().filter_map(|line| line.split_once(": ${")) {
            assert!(NAMES.contains(&name), "{name} is no setting");
        }
    }

    #[test]
    fn the_manual_names_every_setting() {
        let rows: Vec<&str> =
            include_str!("../docs/hosts/running.md").lines().filter(|line| line.starts_with("| `")).collect();
        for name in NAMES {
            assert!(rows.iter().any(|row| row.contains(&format!("`{name}`"))), "{name}");
        }
    }

    #[test]
    fn the_clock_cannot_be_set_against_the_real_discord() {
        let mut settings = Settings { clock_offset: 60, ..Settings::new("a.b.c") };
        assert!(settings.check().unwrap_err().to_string().starts_with("--clock-offset"));
        settings.api_url = Some("http://127.0.0.1:8080".into());
        settings.check().unwrap();
    }
}
