//! What the bot is told by its environment.

use std::{env, fmt};

use anyhow::{Context, bail};
use reqwest::Url;

/// All that [`run`](crate::run) needs.
#[derive(Clone)]
#[non_exhaustive]
pub struct Settings {
    pub token: String,
    pub database_url: String,
    /// An origin to use in place of Discord's.
    pub api_url: Option<String>,
    /// For each user; 0 is no limit.
    pub moves_per_minute: u32,
    /// Makes every shuffle repeatable. Refused unless `api_url` is set, since it would let anyone predict the cards.
    pub seed: Option<u64>,
}

impl Settings {
    /// The defaults, with this token.
    pub fn new(token: impl Into<String>) -> Self {
        Self {
            token: token.into(),
            database_url: "sqlite://demiurge.db".into(),
            api_url: None,
            moves_per_minute: 120,
            seed: None,
        }
    }

    /// Reads the environment, and `.env` for whatever that lacks.
    pub fn from_env() -> anyhow::Result<Self> {
        // The error of a bad line quotes it, and the line may hold the token.
        if dotenvy::from_path(".env").is_err_and(|error| !error.not_found()) {
            bail!("could not read .env: each line must look like NAME=value");
        }
        let get = |name| env::var(name).ok().filter(|value| !value.trim().is_empty());
        let token = get("DISCORD_TOKEN").context(
            "DISCORD_TOKEN is not set: put your bot's token from https://discord.com/developers/applications in .env, \
             or play without one by `demiurge try`",
        )?;
        let mut settings = Self::new(token.trim());
        settings.database_url = get("DATABASE_URL").unwrap_or(settings.database_url);
        settings.api_url = get("DISCORD_API_URL");
        if let Some(limit) = get("MOVES_PER_MINUTE") {
            settings.moves_per_minute = limit.trim().parse().context("MOVES_PER_MINUTE must be a whole number")?;
        }
        Ok(settings)
    }

    /// Checks all that can be checked without the network, and returns the origin of `api_url`.
    pub(crate) fn check(&self) -> anyhow::Result<Option<Url>> {
        let is_token_part = |part: &str| {
            !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        };
        if self.token.split('.').count() != 3 || !self.token.split('.').all(is_token_part) {
            bail!(
                "DISCORD_TOKEN is malformed: a bot's token is three parts joined by dots, from the Bot page of your application"
            );
        }
        if self.seed.is_some() && self.api_url.is_none() {
            bail!("--seed makes the cards predictable, so it needs DISCORD_API_URL: it is not for real games");
        }
        let origin = |text: &String| {
            let url = Url::parse(text.trim())
                .ok()
                .filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/");
            url.context("DISCORD_API_URL must be an origin, such as http://127.0.0.1:8080")
        };
        self.api_url.as_ref().map(origin).transpose()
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
