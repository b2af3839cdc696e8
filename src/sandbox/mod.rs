//! A local Discord on loopback: REST, the gateway, and users to act as.
//!
//! It knows Discord's protocol and nothing of the games. It rejects what Discord rejects, and keeps the bot's own
//! mistakes as [violations](Sandbox::violations).
//!
//! ```no_run
//! # use demiurge::sandbox::{Error, Sandbox};
//! # async fn example() -> Result<(), Error> {
//! let discord = Sandbox::start().await?;
//! let table = discord.add_channel(discord.add_guild("Pantheon"), "table");
//! let ann = discord.add_user("Ann", table);
//! // Start a bot against `discord.origin()` with `discord.token()`, then:
//! discord.ready().await?;
//! let act = ann.command("/flip", &[("suit", "spades")]).await?;
//! println!("{}", act.text());
//! assert!(discord.violations().is_empty());
//! # Ok(())
//! # }
//! ```

mod act;
mod chat;
mod commands;
mod error;
mod faults;
mod form;
mod gateway;
mod id;
mod interaction;
mod invocation;
mod limits;
mod message;
mod page;
mod places;
mod rest;
mod roles;
mod server;
mod sight;
mod transcript;
mod user;
mod wire;
mod world;

pub use act::Act;
pub use commands::Choice;
pub use error::Error;
pub use faults::Fault;
pub use form::Modal;
pub use gateway::{ConnectionFault, GatewayFault};
pub use id::{ChannelId, GuildId, MessageId, RoleId, UserId};
pub use message::{Control, Embed, Emoji, Field, File, Message, Reaction, SelectOption};
pub use page::Offer;
pub use places::Permission;
pub use rest::{Call, Route};
pub use server::{Options, Sandbox};
pub use user::User;
