//! The real bot, as a process of its own, against the sandbox.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a helper's panic is a test's failure")]

mod access;
mod backups;
mod beginning;
mod beginning_edges;
mod beginning_trio;
mod campaign;
mod catalogue;
mod coins;
mod community;
mod corrections;
mod credit;
mod drawings;
mod faces;
mod fair_deal;
mod faults;
#[cfg(target_os = "linux")]
mod first_run;
mod forgetting;
mod formats;
mod gateway;
mod gods;
mod guidance;
mod harness;
mod hosting;
mod jobs;
mod language;
mod lore;
mod mortals;
mod mortals_play;
mod old_controls;
mod open_prompts;
mod privacy;
mod record;
mod replies;
mod sight;
mod soak;
mod startup;
mod story;
mod tables;
#[cfg(target_os = "linux")]
mod terminal;
mod trial;
mod trust;
mod typing;
mod words;
