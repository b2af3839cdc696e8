//! The edge: from Discord's events to the engine, and from the outbox to Discord.

mod app;
pub mod commands;
mod courier;
mod emojis;
mod gateway;
mod http;
pub mod interaction;
mod membership;
mod model;
mod monitor;
mod presses;
mod tally;
#[cfg(test)]
mod tests;
mod upkeep;

use std::{
    pin::pin,
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::{Context as _, anyhow};
pub use gateway::probe;
pub use http::{Application, Profile, Recording, Rejected, introduce};
use serenity::http::{LightMethod, Request, Route};
use tokio::{net::TcpListener, task::JoinSet, time};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{
    app::{App, Pulses},
    gateway::{Gateway, Presence},
    http::{Sender, Sightings, Startup, TOKEN_REJECTED, Transport, prune_buckets},
    interaction::Catalogue,
    membership::Members,
    model::Identified,
    monitor::Monitor,
    tally::Tally,
};
use crate::{
    Settings, engine,
    engine::{Engine, Error, Quotas},
    ids::{ChannelId, UserId},
    store::{Backups, DatabaseFile, Store},
};

/// How long moves under way, and then their posts, may take once the bot is told to stop.
const GRACE: Duration = Duration::from_millis(1300);
/// How long the database may then take to close. The two add up to less than two seconds.
const CLOSING: Duration = Duration::from_millis(400);

/// `invited` is called once the bot is in a server.
pub async fn run(
    catalogue: Catalogue,
    settings: Settings,
    stop: impl Future<Output = ()>,
    invited: impl FnOnce() + Send + 'static,
) -> anyhow::Result<()> {
    let transport = Transport::new(settings.check()?, reqwest::Client::builder())?;
    engine::set_clock_offset(settings.clock_offset);
    run_over(transport, catalogue, settings, stop, invited).await
}

async fn run_over(
    transport: Transport,
    catalogue: Catalogue,
    settings: Settings,
    stop: impl Future<Output = ()>,
    invited: impl FnOnce() + Send + 'static,
) -> anyhow::Result<()> {
    let url = &settings.database_url;
    let claimed = DatabaseFile::at(url).and_then(|file| Ok((file.claim()?, file)));
    let (_claim, file) = claimed.with_context(|| format!("cannot use the database at {url}"))?;
    let listener = match settings.metrics_addr {
        Some(address) => Some(TcpListener::bind(address).await.context("cannot listen on METRICS_ADDR")?),
        None => None,
    };
    let mut stop = pin!(stop);
    let mut jobs = JoinSet::new();
    let (app, gateway, presence) = tokio::select! {
        started = start(transport, catalogue, &settings, file, &mut jobs) => started?,
        () = &mut stop => return Ok(()),
    };

    jobs.spawn(courier::run(app.clone()));
    jobs.spawn(emojis::run(app.clone()));
    jobs.spawn(keep_time(app.clone()));
    jobs.spawn(upkeep::index_lore(app.clone()));
    jobs.spawn(upkeep::clear_up(app.clone()));
    jobs.spawn(upkeep::keep_backups(app.clone()));
    jobs.spawn(presence.run(invited));

    if let Some(listener) = listener {
        jobs.spawn(Monitor { app: app.clone() }.serve(listener));
    }
    let stopping = CancellationToken::new();
    let mut online = pin!(gateway.run(stopping.clone()));
    let turned_away = tokio::select! {
            ended = &mut online => Some(ended),
    () = app.sender.token_rejected() => Some(Err(anyhow!(TOKEN_REJECTED))),
            () = &mut stop => None,
        };
    tracing::info!("stopping");
    let deadline = time::Instant::now() + GRACE;
    stopping.cancel();
    let outcome = match turned_away {
        Some(ended) => ended,
        None => online.await,
    };
    app.handlers.close();
    drop(time::timeout_at(deadline, app.handlers.wait()).await);
    drop(time::timeout_at(deadline, courier::drained(&app)).await);
    jobs.shutdown().await;
    // Whatever is cut short here is as safe as after a crash.
    drop(time::timeout_at(deadline + CLOSING, app.engine.close()).await);
    outcome
}

/// Everything that can fail is done here, before the first event can arrive.
async fn start(
    transport: Transport,
    mut catalogue: Catalogue,
    settings: &Settings,
    file: DatabaseFile,
    jobs: &mut JoinSet<()>,
) -> anyhow::Result<(Arc<App>, Gateway, Presence)> {
    let url = &settings.database_url;
    let backups = prepare_backups(file, settings).await?;
    let store = Store::open(url).await.with_context(|| format!("cannot use the database at {url}"))?;
    let quotas = Quotas { user: settings.user_quota_mib, server: settings.server_quota_mib };
    let engine = Engine::new(store, catalogue.games, settings.moves_per_minute, settings.seed)
        .with_quotas(quotas)
        .with_backups(backups);
    engine.outbox().release_backups().await.with_context(|| format!("cannot use the database at {url}"))?;
    engine.sweep_unfinished().await.inspect_err(Error::log).ok();

    let startup = Startup::new(transport.clone(), settings);
    let application = Application::fetch(&startup).await?;
    engine.set_reads_messages(application.reads_messages());
    engine.recall_recordings().await.with_context(|| format!("cannot use the database at {url}"))?;
    engine.users().load_languages().await.with_context(|| format!("cannot use the database at {url}"))?;
    let offer = startup.gateway().await?;
    let me = UserId(application.bot.into());
    let taken_over = engine.servers().take_over(me, async |user| open_dm(&startup, user).await).await;
    taken_over.with_context(|| format!("cannot use the database at {url}"))?;
    let commands = application.registration(&mut catalogue.commands).complete(&startup, jobs).await?;
    let http = transport.http(&settings.token);
    http.set_application_id(application.id);

    let sender = Arc::new(Sender::new(transport.clone(), settings));
    let app = Arc::new(App {
        engine: engine.with_commands(commands).with_membership(Members(sender.clone())),
        http: Arc::new(http),
        sender,
        transport,
        me: application.bot,
        handlers: TaskTracker::new(),
        pulses: Pulses::default(),
        presses: Mutex::default(),
        upload_refusals: Mutex::default(),
        sightings: Sightings::default(),
        tally: Tally::default(),
    });
    let watching = Presence::new(app.clone(), settings.removed_server_days).await;
    let (presence, reporter) = watching.with_context(|| format!("cannot use the database at {url}"))?;
    let gateway = Gateway::new(app.clone(), catalogue, reporter, settings, startup, &offer).await?;
    Ok((app, gateway, presence))
}

/// Comes before the database is opened, which would make a missing one anew and migrate an old one.
async fn prepare_backups(file: DatabaseFile, settings: &Settings) -> anyhow::Result<Backups> {
    let is_missing = !file.path.exists();
    let backups = Backups::new(file, settings.backup_dir.as_deref(), settings.backups_kept);
    if is_missing && let Ok(Some(newest)) = backups.newest(engine::now()).await {
        let newest = newest.path.display();
        tracing::warn!(
            "the database is gone; to get its games back, stop the bot and run: demiurge restore \"{newest}\""
        );
    }
    let made = backups.make_before_upgrade(engine::now()).await;
    let refusal =
        "the database must be upgraded, and cannot be backed up first (BACKUPS_KEPT=0 upgrades it all the same)";
    if let Some(path) = made.context(refusal)? {
        tracing::info!("backed up the games to {} before upgrading the database", path.display());
    }
    Ok(backups)
}

/// This bot's DM channel with a user, if Discord names it. The user sees nothing of this.
async fn open_dm(startup: &Startup, user: UserId) -> Option<ChannelId> {
    let recipient = serde_json::json!({ "recipient_id": user.to_string() });
    let open = Request::new(Route::UserMeDmChannels, LightMethod::Post).body(Some(recipient.to_string().into()));
    let channel: Identified<serenity::all::ChannelId> = startup.ask("open a DM", open).await.ok()?;
    Some(ChannelId(channel.id.into()))
}

async fn keep_time(app: Arc<App>) {
    let mut seconds = time::interval(Duration::from_secs(1));
    seconds.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
    for tick in 0_u64.. {
        seconds.tick().await;
        let now = engine::now();
        if app.engine.follow_clock(now).await.inspect_err(Error::log).is_err() {
            continue;
        }
        app.engine.tick(now).await.inspect_err(Error::log).ok();
        if tick % 60 == 0 {
            prune_buckets(&app.http).await;
        }
        if tick % 3600 == 0 {
            app.engine.users().expire_drafts(now).await.inspect_err(Error::log).ok();
        }
    }
}
