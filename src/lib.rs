//! A Discord bot that referees two story games played with cards.

mod cards;
mod discord;
mod engine;
mod games;
mod ids;
mod language;
#[cfg(test)]
mod layers;
#[cfg(test)]
mod pins;
mod posts;
pub mod records;
mod referee;
pub mod sandbox;
mod settings;
pub mod setup;
mod store;
mod typed;
mod upkeep;

pub use language::Review;
/// For the benchmarks, and free to change.
#[doc(hidden)]
pub use posts::drawing::samples::all as sample_drawings;
pub use settings::Settings;
pub use upkeep::{Finding, Restored, back_up, examine, restore};

/// Runs the bot until `stop` completes.
///
/// # Errors
///
/// If a setting is wrong, the database cannot be written, or Discord cannot be reached or rejects the token.
pub async fn run(settings: Settings, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    run_expecting_invite(settings, stop, || {}).await
}

/// As [`run`], and calls `invited` once the bot is in a server.
///
/// # Errors
///
/// As for [`run`].
pub async fn run_expecting_invite(
    settings: Settings,
    stop: impl Future<Output = ()>,
    invited: impl FnOnce() + Send + 'static,
) -> anyhow::Result<()> {
    discord::run(games::catalogue(), settings, stop, invited).await
}
