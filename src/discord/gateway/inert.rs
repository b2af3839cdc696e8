//! The parts of serenity's gateway that poise demands, though no command uses them.
//!
//! serenity makes a context only from a connected shard. So one is connected, with no token, to a listener on loopback
//! that lasts for that handshake, and is never run.

use std::{net::Ipv4Addr, sync::Arc};

use anyhow::bail;
use axum::extract::WebSocketUpgrade;
use serenity::all::{
    Context, GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger,
    ShardRunner, ShardRunnerOptions,
};
use tokio::{net::TcpListener, sync::Mutex};

pub async fn context(http: Arc<Http>) -> anyhow::Result<(Context, Arc<ShardManager>)> {
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 1,
        ws_url: Arc::default(),
        http: http.clone(),
        intents: GatewayIntents::empty(),
        presence: None,
    });
    let runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: None,
        manager: manager.clone(),
        shard: shard().await?,
        http: http.clone(),
    });
    Ok((Context { data: Arc::default(), shard: ShardMessenger::new(&runner), shard_id: ShardId(0), http }, manager))
}

async fn shard() -> anyhow::Result<Shard> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let url = Arc::new(Mutex::new(format!("ws://{}/", listener.local_addr()?)));
    let accept = axum::Router::new().fallback(async |upgrade: WebSocketUpgrade| upgrade.on_upgrade(async |_| {}));
    let info = ShardInfo { id: ShardId(0), total: 1 };
    tokio::select! {
        shard = Shard::new(url, "", info, GatewayIntents::empty(), None) => Ok(shard?),
        _ = axum::serve(listener, accept) => bail!("the listener closed"),
    }
}
