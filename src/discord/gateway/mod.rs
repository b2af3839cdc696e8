//! Discord's gateway: staying connected to it, and its events on their way to their handlers.

mod address;
mod catch_up;
mod commands;
mod connection;
mod controls;

mod drafts;
mod events;
mod incoming;
mod inert;
mod messages;
mod presence;
mod reactions;
mod reposts;
mod router;
mod sessions;
mod shard;
mod sharing;
mod trouble;

use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use serenity::all::{BotGateway, SessionStartLimit};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tokio_websockets::Connector;

pub use self::presence::Presence;
use self::{
    address::Address,
    messages::Listener,
    presence::Reporter,
    router::Router,
    sessions::Sessions,
    shard::{Shard, ShardId},
    trouble::Fatal,
};
use super::{app::App, http::Startup, interaction::Catalogue};
use crate::Settings;

pub struct Gateway {
    app: Arc<App>,
    router: Arc<Router>,
    listener: Listener,
    reporter: Reporter,
    startup: Startup,
    token: String,
    tls: Connector,
    address: Address,
    sessions: Sessions,
    /// How many Discord recommended at the start.
    shards: u32,
}

impl Gateway {
    /// Does all that can fail before the first connection.
    pub async fn new(
        app: Arc<App>,
        catalogue: Catalogue,
        reporter: Reporter,
        settings: &Settings,
        startup: Startup,
        offer: &BotGateway,
    ) -> anyhow::Result<Self> {
        let shards = offer.shards.max(1);
        app.pulses.reset(shards);
        Ok(Self {
            router: Arc::new(Router::new(app.clone(), catalogue).await?),
            listener: Listener::new(app.clone()),
            reporter,
            startup,
            app,
            token: settings.token.clone(),
            tls: connection::tls().await?,
            address: Address::new(&offer.url, settings)?,
            sessions: Sessions::new(&offer.session_start_limit, shards),
            shards,
        })
    }

    /// Stays connected until `stop`, or until Discord turns the bot away for good.
    pub async fn run(self, stop: CancellationToken) -> anyhow::Result<()> {
        let gateway = Arc::new(self);
        let mut count = gateway.shards;
        while let Some(fatal) = gateway.run_shards(count, &stop).await? {
            if fatal != Fatal::TooFewShards {
                bail!("{fatal}");
            }

            let Some(offer) = stop.run_until_cancelled(gateway.startup.gateway()).await else { break };
            let recommended = offer.context(fatal)?.shards;
            ensure!(recommended > count, "{fatal}");
            tracing::info!(shards = recommended, "Discord wants more shards; connecting anew");
            count = recommended;
            gateway.app.pulses.reset(count);
        }
        Ok(())
    }

    /// Ends with the first shard that is turned away, or once all have stopped.
    async fn run_shards(self: &Arc<Self>, count: u32, stop: &CancellationToken) -> anyhow::Result<Option<Fatal>> {
        let shard = |number| Shard::new(self.clone(), ShardId { number, total: count }).run(stop.clone());
        let mut shards: JoinSet<_> = (0..count).map(shard).collect();
        while let Some(ended) = shards.join_next().await {
            if let Err(fatal) = ended.context("a connection to Discord's gateway failed")? {
                shards.shutdown().await;
                return Ok(Some(fatal));
            }
        }
        Ok(None)
    }
}

/// Connects to the gateway and waits for its HELLO. It does not identify, so it spends no session.
pub async fn probe(settings: &Settings) -> anyhow::Result<String> {
    let offer = Startup::for_check(settings)?.gateway().await?;
    let address = Address::new(&offer.url, settings)?;

    match connection::Connection::open(address.first(), &connection::tls().await?, connection::LONGEST_PATIENCE).await {
        Ok(_) => {
            let SessionStartLimit { remaining, total, .. } = offer.session_start_limit;
            Ok(format!("{} answers; {remaining} of today's {total} sessions are left", address.first()))
        }
        Err(trouble) => bail!(
            "cannot connect to {}: {trouble}; let this machine open WebSockets to it, with no proxy between",
            address.first()
        ),
    }
}
