//! Why a connection ended, and what that means for the next.
//!
//! <https://discord.com/developers/docs/topics/opcodes-and-status-codes#gateway-gateway-close-event-codes>

use thiserror::Error;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Trouble {
    #[error("{0}")]
    Unreachable(String),
    #[error("the connection was cut")]
    Cut,
    #[error("closed with no code")]
    ClosedWithoutCode,
    #[error("closed with code {0}")]
    Closed(u16),
    #[error("no {0} came in time")]
    Overdue(&'static str),
    #[error("Discord asked for a new connection")]
    AskedToReconnect,
    #[error("Discord called the session invalid")]
    InvalidSession { is_resumable: bool },
}

impl Trouble {
    pub fn unreachable(cause: impl ToString) -> Self {
        Self::Unreachable(cause.to_string())
    }

    pub fn ends_session(&self) -> bool {
        matches!(self, Self::Closed(4003 | 4007 | 4009) | Self::InvalidSession { is_resumable: false })
    }

    pub fn fatal(&self) -> Option<Fatal> {
        match *self {
            Self::Closed(4004) => Some(Fatal::BadToken),
            Self::Closed(4010) => Some(Fatal::BadShard),
            Self::Closed(4011) => Some(Fatal::TooFewShards),
            Self::Closed(code @ (4012 | 4013)) => Some(Fatal::Outdated(code)),
            Self::Closed(4014) => Some(Fatal::BarredIntent),
            _ => None,
        }
    }
}

/// A close that connecting again in the same way would not mend.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Fatal {
    #[error(
        "Discord's gateway rejected DISCORD_TOKEN (close 4004): reset the token on the Bot page of your application, \
         and copy it again"
    )]
    BadToken,
    #[error("Discord's gateway rejected a shard (close 4010): start the bot again, so that it asks how many to use")]
    BadShard,
    #[error(
        "Discord's gateway wants more shards (close 4011), but Discord has not said how many: start the bot again in \
         a few minutes"
    )]
    TooFewShards,
    #[error("Discord's gateway no longer takes this release's API version or intents (close {0}): upgrade Demiurge")]
    Outdated(u16),
    #[error(
        "Discord's gateway refused an intent (close 4014): allow it under Privileged Gateway Intents on the Bot page \
         of your application, or upgrade Demiurge"
    )]
    BarredIntent,
}
