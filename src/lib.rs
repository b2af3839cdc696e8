//! A Discord bot that referees two story games played with cards.
#![allow(dead_code, unused_imports)]

mod cards;
mod present;
mod rules;
pub mod sandbox;
