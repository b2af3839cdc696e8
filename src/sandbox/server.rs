//! Starting the sandbox, looking into it, and waiting on it.

use std::{
    net::Ipv4Addr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{any, get},
    serve::ListenerExt,
};
use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use futures_util::future::BoxFuture;
use tokio::{net::TcpListener, sync::Notify};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{
    error::Error,
    gateway,
    id::{BOT, ChannelId, MessageId, UserId},
    limits,
    message::{File, Message},
    page,
    rest::{self, Call},
    world::World,
};

/// How a [`Sandbox`] behaves. Start from the default, and set what differs.
#[derive(Clone, Debug)]
pub struct Options {
    /// The port on 127.0.0.1; 0, the default, takes any free one.
    pub port: u16,
    /// What the bot is called.
    pub bot_name: String,
    /// The time allowed for an interaction's first response. Discord's 3 seconds by default.
    pub answer_within: Duration,
    /// How long any other wait lasts before it fails. A minute by default.
    pub patience: Duration,
    /// Without an [idle probe](Sandbox::set_idle_probe), an action ends after this long without a request.
    /// With zero it ends at the bot's answer.
    pub quiet: Duration,
    /// Gives the n-th command, press or form the same id in every run. Ids then date from 2040, a second apart.
    pub fixed_ids: bool,
    /// How many seconds Discord's clock is ahead of the system's. It dates messages, and ids unless they are fixed.
    pub clock_offset: i32,
    /// On by default. Without it only each channel's last messages are kept, and no calls or transcript.
    pub history: bool,
    /// Serves a chat client at `/`, opening with this hint in Markdown. Requests from other sites are then refused.
    pub page: Option<String>,
    /// A button under the page's hint.
    pub offers: Vec<page::Offer>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            port: 0,
            bot_name: "Demiurge".to_owned(),
            answer_within: Duration::from_secs(3),
            patience: Duration::from_secs(60),
            quiet: Duration::from_millis(100),
            fixed_ids: false,
            clock_offset: 0,
            history: true,
            page: None,
            offers: Vec::new(),
        }
    }
}

pub(super) type Probe = Arc<dyn Fn() -> BoxFuture<'static, bool> + Send + Sync>;

/// What the handlers and the handles share.
pub(super) struct Shared {
    world: Mutex<World>,
    probe: Mutex<Option<Probe>>,
    pub changed: Notify,
    pub closing: CancellationToken,
}

impl Shared {
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn probe(&self) -> MutexGuard<'_, Option<Probe>> {
        self.probe.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the world and wakes whoever waits on it.
    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let mut world = self.world();
        world.version += 1;
        let outcome = change(&mut world);
        drop(world);
        self.changed.notify_waiters();
        outcome
    }
}

/// Shaped like a real token, since libraries read the bot's id from it.
pub(super) fn token() -> &'static str {
    static TOKEN: std::sync::LazyLock<String> =
        std::sync::LazyLock::new(|| format!("{}.sandbox.not-a-secret", STANDARD_NO_PAD.encode(BOT.to_string())));
    &TOKEN
}

/// A running local Discord. Clones share it, and it stops when the last clone and [`User`](super::User) are dropped.
#[derive(Clone)]
pub struct Sandbox {
    pub(super) shared: Arc<Shared>,
    _running: Option<Arc<DropGuard>>,
}

impl Sandbox {
    /// Starts with the default [`Options`].
    pub async fn start() -> Result<Self, Error> {
        Self::start_with(Options::default()).await
    }

    /// Starts listening on loopback.
    pub async fn start_with(options: Options) -> Result<Self, Error> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port)).await?;
        let world = World::new(format!("http://{}", listener.local_addr()?), options);
        let closing = CancellationToken::new();
        let shared = Shared {
            world: Mutex::new(world),
            probe: Mutex::new(None),
            changed: Notify::new(),
            closing: closing.clone(),
        };
        let sandbox = Self { shared: Arc::new(shared), _running: Some(Arc::new(closing.clone().drop_guard())) };
        let has_page = sandbox.world().options.page.is_some();
        let router = if has_page { page::serve_beside(sandbox.router(), &sandbox) } else { sandbox.router() };
        let server = axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), router);
        tokio::spawn(server.with_graceful_shutdown(closing.cancelled_owned()).into_future());
        Ok(sandbox)
    }

    /// REST, the gateway and downloads, to serve on a listener of your own.
    pub fn router(&self) -> Router {
        Router::new()
            .route("/api/v10/{*path}", any(rest::serve))
            .route("/ws", get(gateway::connect))
            .route("/ws/", get(gateway::connect))
            .route("/attachments/{channel}/{id}/{name}", get(rest::download))
            .route("/avatars/{user}/{file}", get(rest::download_avatar))
            .route("/emojis/{file}", get(rest::download_emoji))
            .layer(DefaultBodyLimit::max(limits::REQUEST_BYTES))
            .with_state(Arc::clone(&self.shared))
    }

    /// A handle that does not keep the sandbox running, for the server's own use.
    pub(super) fn unowned(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), _running: None }
    }

    pub(super) fn world(&self) -> MutexGuard<'_, World> {
        self.shared.world()
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        self.shared.change(change)
    }

    /// Where it listens, such as `http://127.0.0.1:4000`. REST is under `/api/v10`, the gateway at `/ws`.
    pub fn origin(&self) -> String {
        self.world().origin.clone()
    }

    /// The one token that it accepts.
    pub fn token(&self) -> &'static str {
        token()
    }

    /// The bot's user id, which is also its application's.
    pub fn bot_id(&self) -> UserId {
        BOT
    }

    /// The bot's own mistakes so far: requests that break Discord's rules, and interactions left unanswered.
    pub fn violations(&self) -> Vec<String> {
        self.world().violations.clone()
    }

    /// Every REST request so far, oldest first.
    pub fn calls(&self) -> Vec<Call> {
        self.world().calls.clone()
    }

    /// What everyone in a channel sees, oldest first.
    pub fn messages(&self, channel: ChannelId) -> Vec<Message> {
        self.world().messages_in(channel).filter(|message| message.only_for.is_none()).cloned().collect()
    }

    /// A message as it stands now, unless it is deleted.
    pub fn message(&self, id: MessageId) -> Option<Message> {
        self.world().messages.get(&id).cloned()
    }

    /// The application's emojis, each under its name.
    pub fn emojis(&self) -> Vec<File> {
        self.world().emojis.values().cloned().collect()
    }

    /// How many gateway sessions the bot has begun. A resume begins none.
    pub fn identifies(&self) -> usize {
        self.world().gateway.identifies
    }

    /// Waits until a live bot is on the gateway and commands are registered. One that was just killed does not count.
    pub async fn ready(&self) -> Result<(), Error> {
        let ping = self.change(|world| world.gateway.ping());
        let ready = || {
            let world = self.world();
            world.gateway.has_heard(ping) && world.gateway.is_connected() && world.commands.is_some()
        };
        self.wait_for("the bot to connect and register its commands", ready).await
    }

    /// Waits until `condition` holds, checking it whenever anything in the sandbox changes.
    pub async fn until(&self, condition: impl FnMut() -> bool) -> Result<(), Error> {
        self.wait_for("a condition", condition).await
    }

    pub(super) async fn wait_for(&self, what: &'static str, mut condition: impl FnMut() -> bool) -> Result<(), Error> {
        let patience = self.world().options.patience;
        let wait = async {
            loop {
                let changed = self.shared.changed.notified();
                if condition() {
                    return;
                }
                changed.await;
            }
        };
        tokio::time::timeout(patience, wait).await.map_err(|_| Error::TimedOut(what))
    }

    /// Makes every action wait until `is_idle` says that the bot has nothing left to send.
    pub fn set_idle_probe<F>(&self, is_idle: impl Fn() -> F + Send + Sync + 'static)
    where
        F: Future<Output = bool> + Send + 'static,
    {
        *self.shared.probe() = Some(Arc::new(move || Box::pin(is_idle())));
    }

    /// Goes back to waiting for a quiet period, as a test must while it keeps the bot from sending.
    pub fn clear_idle_probe(&self) {
        *self.shared.probe() = None;
    }
}
