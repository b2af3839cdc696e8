//! The sandbox itself, against a tiny serenity bot.
#![cfg(test)]

mod bot;
mod chat;
mod faults;
mod forms;
mod limits;
mod page;
mod play;
