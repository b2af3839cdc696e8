//! `/healthz` and `/metrics`. They give counts only: no id, name or card.

use std::{fmt, sync::Arc};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::{
    encoding::text::encode,
    metrics::{counter::ConstCounter, gauge::ConstGauge},
    registry::Registry,
};
use tokio::net::TcpListener;

use super::{app::App, tally::Tally};
use crate::{engine, engine::Error};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Clone)]
pub struct Monitor {
    pub app: Arc<App>,
}

impl Monitor {
    pub async fn serve(self, listener: TcpListener) {
        let router = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
        if let Err(error) = axum::serve(listener, router.with_state(self)).await {
            tracing::error!(%error, "stopped serving metrics");
        }
    }

    async fn report(&self) -> Result<String, Error> {
        let Tally { refusals, failures, reply_seconds } = &self.app.tally;
        let engine = &self.app.engine;
        let backlog = engine.outbox().backlog().await?;
        let age = backlog.oldest.map_or(0, |oldest| engine::now().saturating_sub(oldest));
        let count = |shards| i64::try_from(shards).unwrap_or(i64::MAX);

        let mut registry = Registry::with_prefix("demiurge");
        registry.register("moves", "Moves that were stored", ConstCounter::new(engine.moves_made()));
        registry.register("refusals", "Requests that were turned down", refusals.clone());
        registry.register("failures", "Requests that the bot or its database failed", failures.clone());
        registry.register("reply_seconds", "From an interaction's arrival to its answer", reply_seconds.clone());
        let holds = engine.writer_holds();
        registry.register(
            "writer_holds",
            "Commits and checkpoints that held the writer",
            ConstCounter::new(holds.count),
        );
        let longest = ConstGauge::new(holds.longest.as_secs_f64());
        registry.register("writer_longest_hold_seconds", "The longest of them", longest);
        for (name, help, value) in [
            ("outbox_posts", "Posts waiting to be sent", backlog.waiting),
            ("outbox_oldest_seconds", "How long the oldest of them has waited", age),
            ("outbox_stalled_posts", "Posts kept for channels that refuse the bot", backlog.stalled),
            ("gateway_shards", "Gateway connections wanted", count(self.app.pulses.wanted())),
            ("gateway_shards_connected", "Gateway connections that are up", count(self.app.pulses.alive())),
        ] {
            registry.register(name, help, ConstGauge::new(value));
        }
        if let Some(age) = engine.backup_age().await {
            registry.register("backup_age_seconds", "How old the newest backup is", ConstGauge::new(age));
        }
        let mut text = String::new();
        encode(&mut text, &registry).map_err(Error::fault)?;
        Ok(text)
    }
}

async fn health(State(monitor): State<Monitor>) -> Result<&'static str, (StatusCode, String)> {
    monitor.app.engine.check_writer().await.map_err(unavailable)?;
    if monitor.app.pulses.alive() < monitor.app.pulses.wanted() {
        return Err(unavailable("not connected to Discord's gateway"));
    }
    Ok("ok\n")
}

async fn metrics(State(monitor): State<Monitor>) -> impl IntoResponse {
    monitor.report().await.map(|text| ([(header::CONTENT_TYPE, OPEN_METRICS)], text)).map_err(unavailable)
}

fn unavailable(cause: impl fmt::Display) -> (StatusCode, String) {
    (StatusCode::SERVICE_UNAVAILABLE, format!("{cause}\n"))
}
