//! The log, on standard error.

use std::io;

use anyhow::Context;
use demiurge::Settings;
use tracing_subscriber::{filter::Targets, fmt, layer::SubscriberExt, util::SubscriberInitExt};

pub fn filter(settings: &Settings) -> anyhow::Result<Targets> {
    settings.log_filter.parse().ok().context("RUST_LOG must be a level, such as warn, info or debug")
}

pub fn start(settings: &Settings) -> anyhow::Result<()> {
    // Whatever RUST_LOG says, only our own lines are written: the libraries' can hold tokens, hands and stories.
    let ours = Targets::new().with_target("demiurge", tracing::Level::TRACE);
    let lines = fmt::layer().with_writer(io::stderr);
    Ok(tracing_subscriber::registry().with(ours).with(filter(settings)?).with(lines).try_init()?)
}
