//! HTTP to Discord: where it goes, how long it may take, and what a failure means.

use std::{
    fmt,
    sync::Arc,
    time::{Duration, SystemTime},
};

use anyhow::anyhow;
use reqwest::{Client, ClientBuilder, Url, redirect};
use serenity::all::{Attachment, CreateAllowedMentions, Http, HttpBuilder, HttpError};
use tokio::time;

use crate::engine::Trouble;

pub const REQUEST_TIME: Duration = Duration::from_secs(10);
pub const UPLOAD_TIME: Duration = Duration::from_secs(60);

pub struct Transport {
    client: Client,
    /// In place of Discord's.
    origin: Option<Url>,
}

impl Transport {
    pub fn new(origin: Option<Url>, client: ClientBuilder) -> anyhow::Result<Self> {
        let client = client.redirect(redirect::Policy::none()).timeout(UPLOAD_TIME);
        let client = if origin.is_some() { client.no_proxy() } else { client };
        Ok(Self { client: client.build()?, origin })
    }

    pub fn http(&self, token: &str) -> Http {
        let http =
            HttpBuilder::new(token).client(self.client.clone()).default_allowed_mentions(CreateAllowedMentions::new());
        match &self.origin {
            // serenity honours `proxy` only with its rate limiter off.
            Some(origin) => http.proxy(origin.as_str()).ratelimiter_disabled(true).build(),
            None => http.build(),
        }
    }

    /// Fetches an upload now, since its address expires.
    pub async fn download(&self, upload: &Attachment, most_mib: usize) -> Result<Vec<u8>, Trouble> {
        let too_large = || Trouble::refuse(format!("That file is larger than the limit of {most_mib} MiB."));
        let failed = || Trouble::refuse("I couldn't fetch that file from Discord. Upload it again.");
        if upload.size as usize > most_mib << 20 {
            return Err(too_large());
        }
        let url = Url::parse(&upload.url)
            .ok()
            .filter(|url| self.origin.as_ref().is_none_or(|ours| ours.origin() == url.origin()));
        let response =
            self.client.get(url.ok_or_else(failed)?).send().await.and_then(reqwest::Response::error_for_status);
        let mut response = response.map_err(|_| failed())?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|_| failed())? {
            bytes.extend_from_slice(&chunk);
            if bytes.len() > most_mib << 20 {
                return Err(too_large());
            }
        }
        Ok(bytes)
    }
}

/// A failed request, without its address: that can hold an interaction's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// No answer, or one that could not be read. The request may have taken effect.
    Silence,
    Answer {
        status: u16,
        code: isize,
    },
    /// The gateway closed the connection, and will not have us back.
    TurnedAway,
}

/// <https://discord.com/developers/docs/topics/opcodes-and-status-codes#json>
pub mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const DMS_TOO_FAST: isize = 40003;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const MISSING_ACCESS: isize = 50001;
    pub const MISSING_PERMISSIONS: isize = 50013;
    pub const INVALID_BODY: isize = 50035;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const THREAD_LOCKED: isize = 160_005;
}

impl Failure {
    pub fn code(self) -> Option<isize> {
        if let Self::Answer { code, .. } = self { Some(code) } else { None }
    }

    /// Whether the same request may succeed later.
    pub fn is_passing(self) -> bool {
        matches!(
            self,
            Self::Silence
                | Self::Answer { status: 408 | 429 | 500.., .. }
                | Self::Answer { code: code::DMS_TOO_FAST, .. }
        )
    }

    pub fn may_have_worked(self) -> bool {
        matches!(self, Self::Silence | Self::Answer { status: 500.., .. })
    }

    pub fn at_start(self) -> anyhow::Error {
        match self {
            Self::Answer { status: 401, .. } => {
                anyhow!(
                    "Discord rejected DISCORD_TOKEN: reset the token on the Bot page of your application, and copy it again"
                )
            }
            _ => anyhow!("cannot reach Discord: {self}"),
        }
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
                Self::Answer { status: response.status_code.as_u16(), code: response.error.code }
            }
            serenity::Error::Gateway(_) => Self::TurnedAway,
            // serenity checks some of Discord's limits itself, before sending.
            serenity::Error::Model(_) => Self::Answer { status: 400, code: code::INVALID_BODY },
            _ => Self::Silence,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Silence => f.write_str("no answer"),
            Self::Answer { status, code } => write!(f, "HTTP {status}, code {code}"),
            Self::TurnedAway => f.write_str("the connection was refused; check DISCORD_TOKEN"),
        }
    }
}

/// serenity sets no deadline of its own, and waits out rate limits for ever.
pub async fn within<T>(limit: Duration, request: impl Future<Output = serenity::Result<T>>) -> Result<T, Failure> {
    Ok(time::timeout(limit, request).await.map_err(|_| Failure::Silence)??)
}

/// Tries a request that is safe to repeat a few times, all within Discord's three seconds if it fails fast.
pub async fn persist<T, F: Future<Output = serenity::Result<T>>>(request: impl Fn() -> F) -> Result<T, Failure> {
    persist_within(REQUEST_TIME, request).await
}

pub async fn persist_within<T, F>(limit: Duration, request: impl Fn() -> F) -> Result<T, Failure>
where
    F: Future<Output = serenity::Result<T>>,
{
    for pause in [200, 600, 1000] {
        match within(limit, request()).await {
            Err(failure) if failure.is_passing() => time::sleep(Duration::from_millis(pause)).await,
            settled => return settled,
        }
    }
    within(limit, request()).await
}

/// serenity keeps a rate-limit bucket for every interaction that it has ever answered.
pub async fn prune_buckets(http: &Http) {
    let Some(limiter) = &http.ratelimiter else { return };
    let now = SystemTime::now();
    limiter.routes().write().await.retain(|_, bucket| {
        Arc::strong_count(bucket) > 1
            || bucket.try_lock().map_or(true, |bucket| bucket.reset().is_some_and(|reset| reset > now))
    });
}
