//! HTTP to Discord: where it goes, how long it may take, and how often it is tried.

mod application;
mod backoff;
pub mod body;
pub mod directory;
mod failure;
mod memory;
mod pace;
mod pages;
mod profile;
mod refusals;
mod registration;
mod sender;
mod startup;
mod threads;

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

pub use application::{Application, introduce};
pub use backoff::backoff;
use backon::{ExponentialBuilder, Retryable};
pub use memory::Pass;
pub use pages::{Cursor, Pages};
pub use profile::{Profile, Recording};
pub use refusals::UploadRefusals;
pub use registration::Registration;
use reqwest::{Client, ClientBuilder, Url, redirect};
pub use sender::{Call, IDLE_POLL, Sender};
use serenity::all::{CreateAllowedMentions, Http, HttpBuilder, WebhookId};
pub use startup::{Rejected, Startup, TOKEN_REJECTED};
pub use threads::{Sightings, Thread};
use tokio::time;

pub use self::failure::{Failure, code};
use crate::{discord::model::Attachment, engine::Error, posts::say};

const CDN: &str = "https://cdn.discordapp.com";

pub const REQUEST_TIME: Duration = Duration::from_secs(10);
pub const UPLOAD_TIME: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Transport {
    client: Client,
    /// An origin to use in place of Discord's.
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

    /// The picture beside a webhook's post, as a file to fetch.
    pub fn avatar(&self, webhook: WebhookId, hash: &str) -> Option<Attachment> {
        let origin = self.origin.as_ref().map_or(CDN, |origin| origin.as_str().trim_end_matches('/'));
        hash.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_').then(|| Attachment {
            id: webhook.get().into(),
            filename: "avatar.png".into(),
            size: 0,
            url: format!("{origin}/avatars/{webhook}/{hash}.png?size=256"),
            content_type: None,
        })
    }

    /// Fetches an upload now, since its address expires.
    pub async fn download(&self, upload: &Attachment, max_mib: usize) -> Result<Vec<u8>, Error> {
        let too_large = || Error::refuse(say!("upload-too-large", mebibytes = max_mib));
        let failed = || Error::refuse(say!("upload-not-fetched"));
        if upload.size as usize > max_mib << 20 {
            return Err(too_large());
        }
        let url = Url::parse(&upload.url)
            .ok()
            .filter(|url| self.origin.as_ref().is_none_or(|ours| ours.origin() == url.origin()));
        let response =
            self.client.get(url.ok_or_else(failed)?).send().await.and_then(reqwest::Response::error_for_status);
        let mut response = response.map_err(|_| failed())?;
        let mut bytes = Vec::with_capacity(upload.size as usize);
        while let Some(chunk) = response.chunk().await.map_err(|_| failed())? {
            bytes.extend_from_slice(&chunk);
            if bytes.len() > max_mib << 20 {
                return Err(too_large());
            }
        }
        Ok(bytes)
    }
}

/// serenity sets no deadline of its own, and waits out rate limits for ever.
pub async fn within<T>(limit: Duration, request: impl Future<Output = serenity::Result<T>>) -> Result<T, Failure> {
    Ok(time::timeout(limit, request).await.map_err(|_| Failure::Silence)??)
}

/// For a request that Discord answers with a message that nobody wants. serenity parses it all the same, but only after
/// a success, so the request has worked even if that fails.
pub async fn unread<T>(request: impl Future<Output = serenity::Result<T>>) -> serenity::Result<()> {
    match request.await {
        Ok(_) | Err(serenity::Error::Json(_)) => Ok(()),
        Err(error) => Err(error),
    }
}

/// Tries a request until it succeeds or its time is up. The request must be safe to repeat.
pub async fn retry<T, F: Future<Output = serenity::Result<T>>>(request: impl Fn() -> F) -> Result<T, Failure> {
    retry_within(REQUEST_TIME, request).await
}

pub async fn retry_within<T, F>(limit: Duration, request: impl Fn() -> F) -> Result<T, Failure>
where
    F: Future<Output = serenity::Result<T>>,
{
    (|| within(limit, request())).retry(brief_pauses()).when(|failure| failure.is_passing()).await
}

/// Three more tries, all within Discord's three seconds if each fails fast.
pub fn brief_pauses() -> ExponentialBuilder {
    backoff(Duration::from_millis(150), Duration::from_millis(600)).with_max_times(3)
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
