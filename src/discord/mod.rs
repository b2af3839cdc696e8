//! The edge: from Discord's events to the engine, and from the outbox to Discord.

mod app;
pub mod commands;
mod courier;
mod emojis;
mod gateway;
mod http;
pub mod interaction;
mod monitor;
mod presses;
mod tally;
#[cfg(test)]
mod tests;

use std::{
    pin::pin,
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::{Context as _, anyhow};
pub use http::introduce;
use serenity::all::{ClientBuilder, GatewayIntents};
use tokio::{net::TcpListener, task::JoinSet, time};
use tokio_util::task::TaskTracker;

use self::{
    app::App,
    gateway::Dispatcher,
    http::{Failure, Transport, prune_buckets, retry},
    interaction::Catalogue,
    monitor::Monitor,
    tally::Tally,
};
use crate::{
    Settings, engine,
    engine::{Engine, Error},
    store::{DatabaseFile, Store},
};

/// How long moves under way, and then their posts, may take once the bot is told to stop.
const GRACE: Duration = Duration::from_secs(2);

pub async fn run(catalogue: Catalogue, settings: Settings, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let transport = Transport::new(settings.check()?, reqwest::Client::builder())?;
    run_over(transport, catalogue, settings, stop).await
}

async fn run_over(
    transport: Transport,
    catalogue: Catalogue,
    settings: Settings,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let url = &settings.database_url;
    let claim = DatabaseFile::at(url).and_then(|file| file.claim());
    let _claim = claim.with_context(|| format!("cannot use the database at {url}"))?;
    let listener = match settings.metrics_addr {
        Some(address) => Some(TcpListener::bind(address).await.context("cannot listen on METRICS_ADDR")?),
        None => None,
    };
    let mut stop = pin!(stop);
    let (app, mut client) = tokio::select! {
        started = start(transport, catalogue, &settings) => started?,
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
async fn start(
    transport: Transport,
    catalogue: Catalogue,
    settings: &Settings,
) -> anyhow::Result<(Arc<App>, serenity::Client)> {
    let url = &settings.database_url;
    let store = Store::open(url).await.with_context(|| format!("cannot use the database at {url}"))?;
    let engine = Engine::new(store, catalogue.games, settings.moves_per_minute, settings.seed);
    engine.outbox().release_backups().await.with_context(|| format!("cannot use the database at {url}"))?;

    let http = transport.http(&settings.token);
    let me = retry(|| http.get_current_user()).await.map_err(Failure::at_start)?.id;
    let application = retry(|| http.get_current_application_info()).await.map_err(Failure::at_start)?;
    http.set_application_id(application.id);
    let gateway = retry(|| http.get_bot_gateway()).await.map_err(Failure::at_start)?;
    gateway::wait_for_turn(&gateway).await;
    let definitions = poise::builtins::create_application_commands(&catalogue.commands);
    retry(|| http.create_global_commands(&definitions)).await.map_err(Failure::at_start)?;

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
    dispatcher.serve(app.clone(), catalogue, client.shard_manager.clone());
    Ok((app, client))
}

async fn keep_time(app: Arc<App>) {
    let mut seconds = time::interval(Duration::from_secs(1));
    seconds.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
    for tick in 0_u64.. {
        seconds.tick().await;
        app.engine.tick(engine::now()).await.inspect_err(Error::log).ok();
        if tick % 60 == 0 {
            prune_buckets(&app.http).await;
        }
        if tick % 3600 == 0 {
            app.engine.users().expire_drafts(engine::now()).await.inspect_err(Error::log).ok();
        }
    }
}
