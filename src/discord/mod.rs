//! The edge: the only module that knows serenity and poise.

mod answer;
mod application;
mod beginning;
mod coins;
mod commands;
mod courier;
mod dispatch;
mod emojis;
mod exchange;
mod gods;
mod house;
mod monitor;
mod mortals;
mod personal;
mod presses;
mod record;
#[cfg(test)]
mod reference;
mod retry;
mod sessions;
mod table;
#[cfg(test)]
mod tests;
mod transport;
mod wire;

use std::{
    pin::pin,
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::{Context as _, anyhow};
pub use application::introduce;
use serenity::all::{ClientBuilder, GatewayIntents, Http, UserId};
use tokio::{net::TcpListener, task::JoinSet, time};
use tokio_util::task::TaskTracker;

use self::{
    dispatch::Dispatcher,
    monitor::{Monitor, Tally},
    presses::Presses,
    transport::{Failure, Transport},
};
use crate::{
    Settings,
    engine::{self, Engine, Trouble},
    store::{DatabaseFile, Store},
};

/// How long moves under way, and then their posts, may take once the bot is told to stop.
const GRACE: Duration = Duration::from_secs(2);

/// What every task of a running bot shares.
struct App {
    engine: Engine,
    http: Arc<Http>,
    transport: Transport,
    me: UserId,
    /// Events being handled.
    handlers: TaskTracker,
    /// As many as Discord recommends.
    shard_count: u32,
    presses: Mutex<Presses>,
    tally: Tally,
}

/// Runs the bot until `stop` completes.
///
/// # Errors
///
/// If a setting is wrong, the database cannot be written, or Discord cannot be reached or rejects the token.
pub async fn run(settings: Settings, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let transport = Transport::new(settings.check()?, reqwest::Client::builder())?;
    run_over(transport, settings, stop).await
}

async fn run_over(transport: Transport, settings: Settings, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let url = &settings.database_url;
    let claim = DatabaseFile::at(url).and_then(|file| file.claim());
    let _claim = claim.with_context(|| format!("cannot use the database at {url}"))?;
    let listener = match settings.metrics_addr {
        Some(address) => Some(TcpListener::bind(address).await.context("cannot listen on METRICS_ADDR")?),
        None => None,
    };
    let mut stop = pin!(stop);
    let (app, mut client) = tokio::select! {
        started = start(transport, &settings) => started?,
        () = &mut stop => return Ok(()),
    };
    let mut jobs = JoinSet::new();
    jobs.spawn(courier::run(app.clone()));
    jobs.spawn(emojis::run(app.clone()));
    jobs.spawn(keep_time(app.clone()));

    let shards = client.shard_manager.clone();
    if let Some(listener) = listener {
        jobs.spawn(Monitor { app: app.clone(), shards: shards.clone() }.serve(listener));
    }
    let outcome = tokio::select! {
        ended = client.start_shards(app.shard_count) => ended.map_err(|error| anyhow!("lost Discord's gateway: {}", Failure::from(error))),
        () = &mut stop => Ok(()),
    };
    tracing::info!("stopping");
    drop(time::timeout(GRACE, shards.shutdown_all()).await);
    app.handlers.close();
    drop(time::timeout(GRACE, app.handlers.wait()).await);
    drop(time::timeout(GRACE, courier::drained(&app)).await);
    jobs.shutdown().await;
    app.engine.close().await;
    outcome
}

/// Everything that can fail is done here, before the first event can arrive.
async fn start(transport: Transport, settings: &Settings) -> anyhow::Result<(Arc<App>, serenity::Client)> {
    let url = &settings.database_url;
    let store = Store::open(url).await.with_context(|| format!("cannot use the database at {url}"))?;
    let engine = Engine::new(store, settings.moves_per_minute, settings.seed);
    engine.free_spares().await.with_context(|| format!("cannot use the database at {url}"))?;

    let http = transport.http(&settings.token);
    let me = transport::persist(|| http.get_current_user()).await.map_err(Failure::at_start)?.id;
    let application = transport::persist(|| http.get_current_application_info()).await.map_err(Failure::at_start)?;
    http.set_application_id(application.id);
    let gateway = transport::persist(|| http.get_bot_gateway()).await.map_err(Failure::at_start)?;
    sessions::wait_for_turn(&gateway).await;
    let definitions = poise::builtins::create_application_commands(&commands::all());
    transport::persist(|| http.create_global_commands(&definitions)).await.map_err(Failure::at_start)?;

    let dispatcher = Dispatcher::default();
    let intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGE_REACTIONS;
    let client = ClientBuilder::new_with_http(http, intents).framework(dispatcher.clone()).await?;
    // serenity asks for this address too, but falls back to Discord's own if that one request fails.
    *client.ws_url.lock().await = gateway.url;
    let app = Arc::new(App {
        engine,
        http: client.http.clone(),
        transport,
        me,
        handlers: TaskTracker::new(),
        shard_count: gateway.shards.max(1),
        presses: Mutex::default(),
        tally: Tally::default(),
    });
    dispatcher.serve(app.clone(), client.shard_manager.clone());
    Ok((app, client))
}

async fn keep_time(app: Arc<App>) {
    let mut seconds = time::interval(Duration::from_secs(1));
    seconds.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
    for tick in 0_u64.. {
        seconds.tick().await;
        app.engine.tick(engine::now()).await.inspect_err(Trouble::log).ok();
        if tick % 60 == 0 {
            transport::prune_buckets(&app.http).await;
        }
        if tick % 3600 == 0 {
            app.engine.expire_drafts(engine::now()).await.inspect_err(Trouble::log).ok();
        }
    }
}
