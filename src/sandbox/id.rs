//! Snowflakes: ids that carry the time at which they were made.

use std::fmt;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;
/// New Year 2040. It lies ahead so that nothing a bot schedules from a fixed id is already overdue.
const FIXED_START_MS: u64 = 2_208_988_800_000;

/// Reads an id, which Discord accepts as a string or as a number.
pub(super) fn snowflake<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Written {
        Number(u64),
        Text(String),
    }
    match Written::deserialize(deserializer)? {
        Written::Number(id) => Ok(id),
        Written::Text(text) => text.parse().map_err(de::Error::custom),
    }
}

macro_rules! ids {
    ($($(#[$doc:meta])* $visibility:vis $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                snowflake(deserializer).map(Self)
            }
        }
    )*};
}

ids! {
    /// A server. The n-th one added has the same id in every run.
    pub GuildId;
    /// A channel, thread or DM. The n-th one added has the same id in every run.
    pub ChannelId;
    /// A user. The n-th one added has the same id in every run.
    pub UserId;
    /// A role. The n-th one added has the same id in every run.
    pub RoleId;
    /// A message.
    pub MessageId;
    /// An interaction, command, file or emoji.
    pub(super) Id;
}

/// The bot's user id, which is also its application's id.
pub(super) const BOT: UserId = UserId(900_000_000_000_000_000);
pub(super) const FIRST_GUILD: u64 = 910_000_000_000_000_001;
pub(super) const FIRST_CHANNEL: u64 = 920_000_000_000_000_001;
pub(super) const FIRST_USER: u64 = 930_000_000_000_000_001;
pub(super) const FIRST_COMMAND: u64 = 950_000_000_000_000_001;
pub(super) const FIRST_ROLE: u64 = 960_000_000_000_000_001;
/// Of every server. Nobody acts as them.
pub(super) const OWNER: UserId = UserId(FIRST_USER - 1);

impl UserId {
    /// The id of this user's DM with the bot.
    pub(super) fn dm(self) -> ChannelId {
        ChannelId(self.0.saturating_add(10_000_000_000_000_000))
    }
}

/// Hands out rising snowflakes.
pub(super) struct Snowflakes {
    last: u64,
    fixed: bool,
    clock_offset: SignedDuration,
}

impl Snowflakes {
    pub(super) fn new(fixed: bool, clock_offset: i32) -> Self {
        let last = if fixed { (FIXED_START_MS - DISCORD_EPOCH_MS) << TIME_SHIFT } else { 0 };
        Self { last, fixed, clock_offset: SignedDuration::from_secs(clock_offset.into()) }
    }

    /// The time by Discord's clock.
    pub(super) fn now(&self) -> Timestamp {
        Timestamp::now() + self.clock_offset
    }

    pub(super) fn next(&mut self) -> u64 {
        let now_ms = if self.fixed { 0 } else { self.now().as_millisecond().unsigned_abs() };
        self.last = (self.last + 1).max(now_ms.saturating_sub(DISCORD_EPOCH_MS) << TIME_SHIFT);
        self.last
    }

    /// With fixed ids each move takes one second, and all else is numbered within that second's first millisecond.
    pub(super) fn next_move(&mut self) -> u64 {
        if !self.fixed {
            return self.next();
        }
        self.last = ((self.last >> TIME_SHIFT) + 1000) << TIME_SHIFT;
        self.last
    }
}
