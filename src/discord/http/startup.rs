//! The requests that the bot cannot start without. The operator reads their failures, so each says what went wrong.
//!
//! They go past serenity's limiter, which would sleep through a limit of hours without a word.

use std::{fmt, time::Duration};

use anyhow::{Context as _, anyhow};
use backon::Retryable;
use itertools::Itertools;
use reqwest::{RequestBuilder, StatusCode, header::RETRY_AFTER};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use serenity::{
    all::{BotGateway, DiscordJsonError},
    http::{LightMethod, Request, Route},
};
use tokio::time;

use super::{REQUEST_TIME, Transport, brief_pauses};
use crate::Settings;

pub const TOKEN_REJECTED: &str =
    "Discord rejected DISCORD_TOKEN: reset the token on the Bot page of your application, and copy it again";

/// How long a limit is taken to last if Discord does not say, and the least that is waited.
const SHORTEST_LIMIT: Duration = Duration::from_secs(1);
/// The limit on new commands is by the day, and none is longer.
const LONGEST_LIMIT: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone)]
pub struct Startup {
    transport: Transport,
    authorization: String,
    /// For how long in all one request waits out Discord's limits.
    patience: Duration,
}

/// A rate limit that outlasts a request's patience.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("Discord is rate-limiting the bot, and will not {purpose} for {} more seconds", lasts.as_secs_f64().ceil())]
pub struct Limited {
    purpose: &'static str,
    lasts: Duration,
}

impl Limited {
    pub async fn wait_out(self) {
        tracing::warn!("{self}; waiting");
        time::sleep(self.lasts).await;
    }
}

/// Discord does not know the token.
#[derive(Debug, thiserror::Error)]
#[error("{TOKEN_REJECTED}")]
pub struct Rejected;

/// Discord's own refusal, with each field that it objects to.
#[derive(Debug, thiserror::Error)]
pub struct Refused {
    purpose: &'static str,
    status: StatusCode,
    pub reason: DiscordJsonError,
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { purpose, status, reason: DiscordJsonError { code, message, errors, .. } } = self;
        let fields = errors.iter().map(|field| format!("; {}: {}", field.path, field.message)).join("");
        write!(f, "Discord refused to {purpose}: {message} (HTTP {}, code {code}){fields}", status.as_u16())
    }
}

/// Whatever came back.
struct Answer {
    status: StatusCode,
    retry_after: Option<f64>,
    body: Vec<u8>,
}

impl Startup {
    /// Its requests wait out any limit.
    pub fn new(transport: Transport, settings: &Settings) -> Self {
        Self { transport, authorization: format!("Bot {}", settings.token), patience: Duration::MAX }
    }

    /// For a check that someone is watching.
    pub fn for_check(settings: &Settings) -> anyhow::Result<Self> {
        Ok(Self::new(Transport::new(settings.check()?, reqwest::Client::builder())?, settings).impatient())
    }

    /// Its requests wait out a short limit, and fail with [`Limited`] on a long one.
    pub fn impatient(&self) -> Self {
        Self { patience: REQUEST_TIME, ..self.clone() }
    }

    pub async fn gateway(&self) -> anyhow::Result<BotGateway> {
        self.get("name its gateway", Route::GatewayBot).await
    }

    pub async fn get<T: DeserializeOwned>(&self, purpose: &'static str, route: Route<'_>) -> anyhow::Result<T> {
        self.ask(purpose, Request::new(route, LightMethod::Get)).await
    }

    /// `purpose` finishes the sentence "Discord refused to". The request must be safe to repeat.
    pub async fn ask<T: DeserializeOwned>(&self, purpose: &'static str, request: Request<'_>) -> anyhow::Result<T> {
        self.ask_built(purpose, self.build(request)?).await
    }

    /// Edit Current Application, for which serenity has no route.
    pub async fn edit_application(&self, changes: &Value) -> anyhow::Result<()> {
        let like_it = Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Patch);
        let (client, request) = self.build(like_it.body(Some(changes.to_string().into())))?.build_split();
        let mut request = request?;
        let path = request.url().path().replace("/oauth2/", "/");
        request.url_mut().set_path(&path);
        let edited = self.ask_built("edit the application", RequestBuilder::from_parts(client, request));
        edited.await.map(|IgnoredAny| ())
    }

    fn build(&self, request: Request<'_>) -> anyhow::Result<RequestBuilder> {
        let Transport { client, origin } = &self.transport;
        Ok(request.build(client, &self.authorization, origin.as_ref().map(|url| url.as_str()))?)
    }

    async fn ask_built<T: DeserializeOwned>(
        &self,
        purpose: &'static str,
        request: RequestBuilder,
    ) -> anyhow::Result<T> {
        let mut patience = self.patience;
        loop {
            let answer = Self::send(&request).await?;
            let Some(lasts) = answer.limit() else { return answer.read(purpose) };
            let limited = Limited { purpose, lasts };
            patience = patience.checked_sub(lasts).ok_or(limited)?;
            limited.wait_out().await;
        }
    }

    /// Tries a few times while there is no answer, or one that may pass.
    async fn send(request: &RequestBuilder) -> anyhow::Result<Answer> {
        let once = || async {
            match Self::send_once(request).await {
                Ok(answer) if !answer.may_pass() => Ok(answer),
                failed => Err(failed),
            }
        };
        once.retry(brief_pauses()).await.or_else(|last| last).context("cannot reach Discord")
    }

    async fn send_once(request: &RequestBuilder) -> anyhow::Result<Answer> {
        let request = request.try_clone().context("the request cannot be repeated")?;
        let response = request.timeout(REQUEST_TIME).send().await.map_err(reqwest::Error::without_url)?;
        Ok(Answer {
            status: response.status(),
            retry_after: response.headers().get(RETRY_AFTER).and_then(|seconds| seconds.to_str().ok()?.parse().ok()),
            body: response.bytes().await.map_err(reqwest::Error::without_url)?.into(),
        })
    }
}

impl Answer {
    fn may_pass(&self) -> bool {
        self.status.is_server_error() || self.status == StatusCode::REQUEST_TIMEOUT
    }

    fn limit(&self) -> Option<Duration> {
        (self.status == StatusCode::TOO_MANY_REQUESTS).then(|| {
            let in_body = || serde_json::from_slice::<Value>(&self.body).ok()?.get("retry_after")?.as_f64();
            let lasts = self.retry_after.or_else(in_body).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            lasts.unwrap_or_default().clamp(SHORTEST_LIMIT, LONGEST_LIMIT)
        })
    }

    fn read<T: DeserializeOwned>(self, purpose: &'static str) -> anyhow::Result<T> {
        let Self { status, body, .. } = self;
        if status.is_success() {
            let unreadable = |error| anyhow!("asked to {purpose}, Discord gave an answer that cannot be read: {error}");
            return serde_json::from_slice(&body).map_err(unreadable);
        }
        Err(match serde_json::from_slice(&body) {
            _ if status == StatusCode::UNAUTHORIZED => Rejected.into(),
            Ok(reason) => Refused { purpose, status, reason }.into(),
            Err(_) => anyhow!("something other than Discord answered, perhaps a proxy (HTTP {})", status.as_u16()),
        })
    }
}
