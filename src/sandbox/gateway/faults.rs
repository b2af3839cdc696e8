//! Making the gateway misbehave, and setting it up.

use std::time::{Duration, Instant};

use super::{Gateway, INVALID_SESSION, RECONNECT};
use crate::sandbox::{
    id::{BOT, FIRST_GUILD, GuildId},
    server::Sandbox,
};

/// What can befall a connection that is up. What happens meanwhile is replayed, unless the session has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GatewayFault {
    /// It ends with no close frame.
    Cut,
    /// It is closed with this code, or with none. The session ends if it would on Discord.
    Closed(Option<u16>),
    /// It stays open, and nothing more passes either way.
    Frozen,
    /// Events go on, but no heartbeat is acknowledged.
    Unacknowledged,
    /// The bot is asked to reconnect, and its close is never answered.
    Reconnect,
    /// The session is called invalid, and the bot's close is never answered.
    InvalidSession,
}

/// What can befall a new connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionFault {
    /// 503 in place of the handshake, as in an outage.
    Refused,
    /// The handshake is never answered.
    NoHandshake,
    /// Nothing follows the handshake.
    NoHello,
    /// A close frame follows the handshake.
    Closed,
    /// It ends after the handshake, with no close frame.
    Cut,
    /// Heartbeats are acknowledged, but the identify or resume is never answered.
    NoWelcome,
    /// The identify or resume is answered with Invalid Session.
    InvalidSession,
}

impl Gateway {
    pub(super) fn next_fault(&mut self) -> Option<ConnectionFault> {
        let (fault, times) = self.planned.pop_front()?;
        if times > 1 {
            self.planned.push_front((fault, times - 1));
        }
        Some(fault)
    }

    pub fn strike(&mut self, shard: u32, fault: GatewayFault) {
        let Some(session) = self.sessions.get_mut(&shard) else { return };
        if fault == GatewayFault::Unacknowledged {
            session.is_acknowledged = false;
        } else if let Some(socket) = session.socket.take() {
            match fault {
                GatewayFault::Cut => return socket.cut(),
                GatewayFault::Closed(code) => socket.close(code),
                GatewayFault::Reconnect => socket.send(RECONNECT),
                GatewayFault::InvalidSession => socket.send(INVALID_SESSION),
                GatewayFault::Frozen | GatewayFault::Unacknowledged => {}
            }
            if !matches!(fault, GatewayFault::Closed(_)) {
                socket.freeze();
            }
        }
        if matches!(fault, GatewayFault::InvalidSession | GatewayFault::Closed(Some(4003 | 4004 | 4007 | 4009..=4014)))
        {
            self.sessions.remove(&shard);
            self.abandoned.cancel();
        }
    }
}

/// The gateway's settings and faults.
impl Sandbox {
    /// Strikes every shard.
    pub fn break_gateway(&self, fault: GatewayFault) {
        self.change(|world| (0..world.gateway.shards).for_each(|shard| world.gateway.strike(shard, fault)));
    }

    /// Strikes one shard.
    pub fn break_shard(&self, shard: u32, fault: GatewayFault) {
        self.change(|world| world.gateway.strike(shard, fault));
    }

    /// Fails the next `times` connections, after those for which a fault is planned already.
    pub fn fail_connections(&self, fault: ConnectionFault, times: usize) {
        self.change(|world| world.gateway.planned.extend((times > 0).then_some((fault, times))));
    }

    /// Replaces one field in the data of the next event of this name, as a change in Discord's API might.
    pub fn garble_event(&self, name: &str, field: &str, value: &str) {
        self.change(|world| world.gateway.garble = Some([name, field, value].map(str::to_owned)));
    }

    /// Has `distort` rewrite the JSON of every event and reply from now on. It is given the event's name, such as
    /// `READY`, or the [route's](crate::sandbox::Route), such as `GetMember`.
    pub fn distort(&self, distort: impl Fn(&str, &mut serde_json::Value) + Send + 'static) {
        self.change(|world| world.gateway.distortion = Some(Box::new(distort)));
    }

    /// The time between heartbeats that new connections are told. Discord's 41.25 seconds by default.
    pub fn set_heartbeat(&self, interval: Duration) {
        self.change(|world| world.gateway.heartbeat = interval);
    }

    /// What the bot is told of the day's sessions. It is not enforced.
    pub fn set_session_limit(&self, total: u32, remaining: u32, reset_after: Duration) {
        self.change(|world| world.gateway.session_limit = (total, remaining, reset_after));
    }

    /// Recommends this many shards, and turns fewer away. A bot that is connected is closed with 4011.
    pub fn set_shards(&self, shards: u32) {
        self.break_gateway(GatewayFault::Closed(Some(4011)));
        self.change(|world| world.gateway.shards = shards.max(1));
    }

    /// Adds a server, with the bot in it, whose events go to this one of the shards that are recommended now.
    pub fn add_guild_on_shard(&self, name: &str, shard: u32) -> GuildId {
        self.change(|world| {
            let (usual, shards) = (FIRST_GUILD + world.guilds.len() as u64, u64::from(world.gateway.shards));
            let id = GuildId(usual + ((shards - (usual >> 22) % shards + u64::from(shard)) << 22));
            world.guilds.insert(id, name.to_owned());
            world.people.entry(BOT).and_modify(|bot| _ = bot.guilds.insert(id));
            let guild = world.guild_json(id, &[]);
            world.gateway.dispatch(super::GUILDS, "GUILD_CREATE", &guild);
            id
        })
    }

    /// Names other addresses than the sandbox's own, to connect at and to resume at.
    pub fn set_gateway_urls(&self, first: &str, resume: &str) {
        self.change(|world| world.gateway.urls = Some([first, resume].map(str::to_owned)));
    }

    /// When each connection to the gateway was tried, oldest first.
    pub fn connections(&self) -> Vec<Instant> {
        self.world().gateway.connections.clone()
    }

    /// How many times the bot has resumed a session.
    pub fn resumes(&self) -> usize {
        self.world().gateway.resumes
    }
}
