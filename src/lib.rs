//! A Discord bot that referees two story games played with cards.

mod cards;
mod discord;
mod engine;
#[cfg(test)]
mod pins;
mod present;
pub mod records;
mod rules;
pub mod sandbox;
mod settings;
mod store;
mod upkeep;

pub use discord::run;
pub use settings::Settings;
pub use upkeep::{Finding, back_up, examine};
