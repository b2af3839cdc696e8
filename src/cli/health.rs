//! `demiurge health`, for a container that has no curl.

use std::{
    io,
    io::Write,
    net::{Ipv4Addr, Ipv6Addr},
    time::Duration,
};

use anyhow::{Context, ensure};
use demiurge::Settings;

/// Longer than the bot waits for its database, so that it can say so.
const PATIENCE: Duration = Duration::from_secs(8);

pub async fn run() -> anyhow::Result<()> {
    let address = Settings::from_env()?.metrics_addr;
    let mut address = address.context("METRICS_ADDR is not set, so there is nowhere to ask the bot")?;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    let client = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build()?;
    let response = client.get(format!("http://{address}/healthz")).send().await;
    let response = response.ok().with_context(|| format!("no bot answers at {address}"))?;
    let (is_healthy, words) = (response.status().is_success(), response.text().await?);
    ensure!(is_healthy, "unhealthy: {}", words.trim());
    Ok(write!(io::stdout(), "{words}")?)
}
