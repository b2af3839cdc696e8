//! The bot's own requests, which count against Discord's limits. Answers to interactions do not, and go by `Http`.
//!
//! serenity builds each request, and it is sent here. serenity's limiter knows no limit for the whole bot, and sleeps
//! through every 429, even one that means "post this anew".

use std::{
    future,
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use backon::Retryable;
use reqwest::{
    RequestBuilder, StatusCode,
    header::CONTENT_LENGTH,
    multipart::{Form, Part},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use serenity::{
    all::{ChannelId, CreateAttachment, MessageId},
    http::{DiscordJsonError, LightMethod, Request, Route},
};
use tokio::time::{self, Instant};
use tokio_util::sync::CancellationToken;

use super::{
    Failure, REQUEST_TIME, Transport, UPLOAD_TIME, brief_pauses, code,
    memory::Memory,
    pace::{Bucket, Pace},
};
use crate::{Settings, engine::lock};

/// How often work that yields to all other looks for a gap.
pub const IDLE_POLL: Duration = Duration::from_millis(50);

/// One request to Discord's REST API.
pub struct Call<'a> {
    request: Request<'a>,
    json: Option<Value>,
    files: Vec<CreateAttachment>,
    /// What follows `/channels/`, for a route that serenity knows only by its deprecated path.
    path: Option<String>,
}

impl<'a> Call<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Self {
        Self { request: Request::new(route, method), json: None, files: Vec::new(), path: None }
    }

    /// See <https://discord.com/developers/docs/resources/message#pin-message>.
    pub fn pin(channel_id: ChannelId, message_id: MessageId) -> Self {
        let path = Some(format!("{channel_id}/messages/pins/{message_id}"));
        Self { path, ..Self::new(LightMethod::Put, Route::ChannelPin { channel_id, message_id }) }
    }

    pub fn unpin(channel_id: ChannelId, message_id: MessageId) -> Self {
        let request = Request::new(Route::ChannelPin { channel_id, message_id }, LightMethod::Delete);
        Self { request, ..Self::pin(channel_id, message_id) }
    }

    pub fn query(self, query: Vec<(&'static str, String)>) -> Self {
        Self { request: self.request.params(Some(query).filter(|query| !query.is_empty())), ..self }
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        Self { json: serde_json::to_value(body).ok(), ..self }
    }

    /// The files that the body lists under `attachments`, in that order.
    pub fn files(self, files: impl IntoIterator<Item = CreateAttachment>) -> Self {
        Self { files: files.into_iter().collect(), ..self }
    }

    fn bucket(&self) -> Bucket {
        (*self.request.method_ref(), self.request.route_ref().ratelimiting_bucket())
    }
}

pub struct Sender {
    transport: Transport,
    authorization: String,
    pace: Mutex<Pace>,
    memory: Mutex<Memory>,
    token_rejected: CancellationToken,
}

impl Sender {
    pub fn new(transport: Transport, settings: &Settings) -> Self {
        Self {
            transport,
            authorization: format!("Bot {}", settings.token),
            pace: Mutex::new(Pace::new(settings.requests_per_second, Instant::now())),
            memory: Mutex::default(),
            token_rejected: CancellationToken::new(),
        }
    }

    pub fn memory(&self) -> MutexGuard<'_, Memory> {
        lock(&self.memory)
    }

    /// Sends a request that a player waits for. It queues for its turn, and waits for as long as Discord has asked.
    pub async fn send<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, Failure> {
        let reopens = || lock(&self.pace).reopens(call.bucket(), Instant::now());
        loop {
            while let Some(time) = reopens() {
                time::sleep_until(time).await;
            }
            let now = Instant::now();
            let turn = lock(&self.pace).take_turn(now);
            if turn > now {
                time::sleep_until(turn).await;
            }
            if reopens().is_none() {
                return self.execute(call).await;
            }
        }
    }

    /// Sends a request that only tidies up. Returns `None` if anything else is waiting, or the route is closed for now.
    pub async fn send_if_idle<T: DeserializeOwned>(&self, call: Call<'_>) -> Option<Result<T, Failure>> {
        if self.is_idle(&call) { Some(self.send(call).await) } else { None }
    }

    /// Sends a request of work in the background, once nothing else is waiting.
    pub async fn send_when_idle<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, Failure> {
        while !self.is_idle(&call) {
            time::sleep(IDLE_POLL).await;
        }
        self.send(call).await
    }

    /// Reads something in the background, and tries again after a passing failure.
    pub async fn get_when_idle<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
        query: Vec<(&'static str, String)>,
    ) -> Result<T, Failure> {
        let once = || self.send_when_idle(Call::new(LightMethod::Get, route).query(query.clone()));
        once.retry(brief_pauses()).when(|failure| failure.is_passing()).await
    }

    /// How much longer Discord has asked that this call not be made.
    pub fn closed_for(&self, call: &Call) -> Duration {
        let now = Instant::now();
        lock(&self.pace).reopens(call.bucket(), now).map_or(Duration::ZERO, |time| time - now)
    }

    /// Completes once Discord has answered 401. No request is made after that: too many get the address banned.
    pub async fn token_rejected(&self) {
        self.token_rejected.cancelled().await;
    }

    /// Whether tidying could go at once, with nothing else waiting.
    pub fn is_idle(&self, call: &Call) -> bool {
        lock(&self.pace).is_idle(call.bucket(), Instant::now())
    }

    async fn execute<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, Failure> {
        if self.token_rejected.is_cancelled() {
            return future::pending().await;
        }
        let bucket = call.bucket();
        let response = self.build(call)?.send().await.map_err(|_| Failure::Silence)?;
        let status = response.status();
        lock(&self.pace).learn(bucket, status, response.headers(), Instant::now());
        let body = response.bytes().await.map_err(|_| Failure::Silence)?;
        if status.is_success() {
            return serde_json::from_slice(if body.is_empty() { b"null" } else { &body }).map_err(|_| Failure::Silence);
        }
        let Ok(error) = serde_json::from_slice::<DiscordJsonError>(&body) else {
            return Err(Failure::Answer { status: status.as_u16(), code: code::NOT_FROM_DISCORD });
        };
        if status == StatusCode::UNAUTHORIZED {
            self.token_rejected.cancel();
            // The caller's job stays in the outbox, for a bot with a new token.
            return future::pending().await;
        }
        Err(Failure::refusal(status.as_u16(), &error))
    }

    fn build(&self, Call { request, json, files, path }: Call) -> Result<RequestBuilder, Failure> {
        let Transport { client, origin } = &self.transport;
        let build =
            |request: Request| request.build(client, &self.authorization, origin.as_ref().map(|url| url.as_str()));
        if let Some(path) = path {
            let mut bare = build(request)?.build().map_err(|_| Failure::Silence)?;
            let api = bare.url().path().rsplit_once("/channels/").map_or("", |(api, _)| api);
            let path = format!("{api}/channels/{path}");
            bare.url_mut().set_path(&path);
            return Ok(RequestBuilder::from_parts(client.clone(), bare).timeout(REQUEST_TIME));
        }
        if files.is_empty() {
            return Ok(build(request.body(json.map(|json| json.to_string().into())))?.timeout(REQUEST_TIME));
        }
        // serenity numbers a message's files only when it sends them itself, so the form is made here.
        let mut bare = build(request)?.build().map_err(|_| Failure::Silence)?;
        bare.headers_mut().remove(CONTENT_LENGTH);
        let form = upload_form(json.unwrap_or_default(), files);
        Ok(RequestBuilder::from_parts(client.clone(), bare).multipart(form).timeout(UPLOAD_TIME))
    }
}

/// See <https://discord.com/developers/docs/reference#uploading-files>.
fn upload_form(mut json: Value, files: Vec<CreateAttachment>) -> Form {
    let listed = json.get_mut("attachments").and_then(Value::as_array_mut).into_iter().flatten();
    for (id, attachment) in listed.enumerate() {
        attachment["id"] = id.into();
    }
    let mut form = Form::new().text("payload_json", json.to_string());
    for (id, file) in files.into_iter().enumerate() {
        form = form.part(format!("files[{id}]"), Part::bytes(file.data).file_name(file.filename));
    }
    form
}
