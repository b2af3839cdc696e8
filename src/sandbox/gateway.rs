//! The gateway: one session for each shard, which the bot can resume.

mod faults;
mod socket;

use std::{
    borrow::Cow,
    collections::{BTreeMap, VecDeque},
    time::{Duration, Instant},
};

use axum::extract::ws::Utf8Bytes;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

pub use self::faults::{ConnectionFault, GatewayFault};
use self::socket::Socket;
pub(super) use self::socket::connect;
use super::{id::BOT, server::token, world::World};

/// For events that need no intent.
pub(super) const ALWAYS: u64 = 0;
pub(super) const GUILDS: u64 = 1;
pub(super) const GUILD_MESSAGES: u64 = 1 << 9;
pub(super) const GUILD_REACTIONS: u64 = 1 << 10;
pub(super) const DM_MESSAGES: u64 = 1 << 12;
pub(super) const DM_REACTIONS: u64 = 1 << 13;
pub(super) const MESSAGE_CONTENT: u64 = 1 << 15;
/// Members, presences and message content.
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | MESSAGE_CONTENT;

const REPLAYABLE_EVENTS: usize = 1024;

const ACKNOWLEDGEMENT: &str = r#"{"op":11,"d":null,"s":null,"t":null}"#;
const RECONNECT: &str = r#"{"op":7,"d":null,"s":null,"t":null}"#;
const INVALID_SESSION: &str = r#"{"op":9,"d":false,"s":null,"t":null}"#;

/// Rewrites an event or a reply, given its name.
type Distortion = Box<dyn Fn(&str, &mut Value) + Send>;

pub(super) struct Gateway {
    /// By shard.
    sessions: BTreeMap<u32, Session>,
    shards: u32,
    heartbeat: Duration,
    /// The day's sessions, how many of them are said to be left, and the time until they are renewed.
    session_limit: (u32, u32, Duration),
    /// To connect at and to resume at, if not the sandbox's own.
    urls: Option<[String; 2]>,
    /// Cancelled when the bot hangs up or a session ends: whatever it has not answered, it may never answer.
    abandoned: CancellationToken,
    pub duplicate_events: bool,
    /// Faults for the next connections, and how often each is still to strike.
    pub planned: VecDeque<(ConnectionFault, usize)>,
    /// An event's name, one of its fields, and what to put there.
    garble: Option<[String; 3]>,
    pub distortion: Option<Distortion>,
    connections: Vec<Instant>,
    pub identifies: usize,
    resumes: usize,
    pings: u64,
}

struct Session {
    id: String,
    intents: u64,
    sequence: u64,
    replay: VecDeque<(u64, Utf8Bytes)>,
    socket: Option<Socket>,
    /// Whether its heartbeats are.
    is_acknowledged: bool,
    /// The last ping that was answered.
    heard: u64,
}

impl Default for Gateway {
    fn default() -> Self {
        Self {
            sessions: BTreeMap::new(),
            shards: 1,
            heartbeat: Duration::from_millis(41_250),
            session_limit: (1000, 1000, Duration::ZERO),
            urls: None,
            abandoned: CancellationToken::new(),
            duplicate_events: false,
            planned: VecDeque::new(),
            garble: None,
            distortion: None,
            connections: Vec::new(),
            identifies: 0,
            resumes: 0,
            pings: 0,
        }
    }
}

impl Session {
    fn send(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let event = Utf8Bytes::from(format!(r#"{{"op":0,"t":"{name}","s":{},"d":{data}}}"#, self.sequence));
        if let Some(socket) = &self.socket {
            socket.send(event.clone());
        }
        if self.replay.len() == REPLAYABLE_EVENTS {
            self.replay.pop_front();
        }
        self.replay.push_back((self.sequence, event));
    }
}

impl Gateway {
    /// Sends an event to its server's shard, or keeps it for a resume. Without a session it is lost.
    pub fn dispatch(&mut self, intent: u64, name: &str, data: &Value) {
        if let Some([_, field, value]) = self.garble.take_if(|[garbled, ..]| garbled == name) {
            let mut data = data.clone();
            data[field] = value.into();
            return self.dispatch(intent, name, &data);
        }
        let guild = &data[if name.starts_with("GUILD_") && data["guild_id"].is_null() { "id" } else { "guild_id" }];
        let shard = self.shard_of(guild.as_str().and_then(|id| id.parse().ok()).unwrap_or(0));
        let data = self.distorted(name, data);
        let Some(session) = self.sessions.get_mut(&shard).filter(|session| session.intents & intent == intent) else {
            return;
        };
        let repeated = self.duplicate_events && (name.starts_with("INTERACTION") || name.starts_with("MESSAGE"));
        for _ in 0..=u8::from(repeated) {
            session.send(name, &data);
        }
    }

    fn distorted<'a>(&self, name: &str, data: &'a Value) -> Cow<'a, Value> {
        let mut data = Cow::Borrowed(data);
        if let Some(distort) = &self.distortion {
            distort(name, data.to_mut());
        }
        data
    }

    pub fn wants(&self, intent: u64) -> bool {
        self.sessions.values().any(|session| session.intents & intent == intent)
    }

    fn shard_of(&self, guild: u64) -> u32 {
        u32::try_from((guild >> 22) % u64::from(self.shards)).unwrap_or(0)
    }

    /// Whether every shard is.
    pub fn is_connected(&self) -> bool {
        self.sockets().count() == self.shards as usize
    }

    fn sockets(&self) -> impl Iterator<Item = &Socket> {
        self.sessions.values().filter_map(|session| session.socket.as_ref())
    }

    fn session_on(&mut self, socket: &Socket) -> Option<&mut Session> {
        self.sessions.values_mut().find(|session| session.socket.as_ref().is_some_and(|own| own.is(socket)))
    }

    /// Fires once the bot can no longer be expected to answer what is dispatched now.
    pub fn abandoned(&self) -> Option<CancellationToken> {
        (self.sessions.len() == self.shards as usize).then(|| self.abandoned.clone())
    }

    /// Pings the bot. [`Self::has_heard`] then tells when it has read all that came before, or has connected anew.
    pub fn ping(&mut self) -> u64 {
        self.pings += 1;
        self.sockets().for_each(|socket| socket.ping(self.pings));
        self.pings
    }

    fn heard(&mut self, socket: &Socket, ping: u64) {
        if let Some(session) = self.session_on(socket) {
            session.heard = session.heard.max(ping);
        }
    }

    pub fn has_heard(&self, ping: u64) -> bool {
        self.sessions.values().all(|session| session.heard >= ping)
    }

    fn hung_up(&mut self, socket: &Socket) {
        if let Some(session) = self.session_on(socket) {
            session.socket = None;
            // A bot that was denied its acknowledgements has left only to resume.
            if session.is_acknowledged {
                self.abandoned.cancel();
            }
        }
    }

    fn expect_answers(&mut self) {
        if self.abandoned.is_cancelled() {
            self.abandoned = CancellationToken::new();
        }
    }
}

#[derive(Deserialize)]
struct Payload {
    op: u8,
    #[serde(default)]
    d: Value,
}

/// An Identify or a Resume.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Greeting {
    token: String,
    intents: u64,
    shard: Option<[u32; 2]>,
    session_id: String,
    seq: u64,
}

impl World {
    /// To connect at, and to resume at.
    fn gateway_urls(&self) -> [String; 2] {
        let own = || format!("{}/ws", self.origin.replacen("http", "ws", 1));
        self.gateway.urls.clone().unwrap_or_else(|| [own(), own()])
    }

    /// Identifies are not limited here, so the bot is told what Discord tells its largest.
    pub fn gateway_json(&self) -> Value {
        let (total, remaining, reset_after) = self.gateway.session_limit;
        json!({
            "url": self.gateway_urls()[0], "shards": self.gateway.shards,
            "session_start_limit": {
                "total": total, "remaining": remaining, "reset_after": reset_after.as_millis(), "max_concurrency": 16,
            },
        })
    }

    fn receive(&mut self, socket: &Socket, text: &str) {
        match serde_json::from_str(text) {
            Ok(Payload { op: 1, .. }) => {
                if self.gateway.session_on(socket).is_none_or(|session| session.is_acknowledged) {
                    socket.send(ACKNOWLEDGEMENT);
                }
            }
            Ok(Payload { op: op @ (2 | 6), d }) => {
                let greeting: Greeting = serde_json::from_value(d).unwrap_or_default();
                match socket.fault {
                    _ if greeting.token.trim_start_matches("Bot ") != token() => socket.close(Some(4004)),
                    Some(ConnectionFault::InvalidSession) => socket.send(INVALID_SESSION),
                    Some(_) => {}
                    None if op == 2 => self.identify(socket, &greeting),
                    None => self.resume(socket, &greeting),
                }
            }
            Ok(_) => {}
            Err(error) => {
                self.violations.push(format!("unreadable gateway payload: {error}"));
                socket.close(Some(4002));
            }
        }
    }

    fn identify(&mut self, socket: &Socket, greeting: &Greeting) {
        let allowed = if self.allows_message_content() { MESSAGE_CONTENT } else { 0 };
        if greeting.intents & PRIVILEGED & !allowed != 0 {
            self.violations.push("identified with a privileged intent that is not turned on".to_owned());
            return socket.close(Some(4014));
        }
        let [shard, shards] = greeting.shard.unwrap_or([0, 1]);
        if shard >= shards {
            return socket.close(Some(4010));
        }
        if shards < self.gateway.shards {
            return socket.close(Some(4011));
        }
        self.gateway.shards = shards;
        self.gateway.strike(shard, GatewayFault::Closed(Some(4009)));
        self.gateway.expect_answers();
        self.gateway.identifies += 1;
        let mut session = Session {
            id: format!("session-{}", self.gateway.identifies),
            intents: greeting.intents,
            sequence: 0,
            replay: VecDeque::new(),
            socket: Some(socket.clone()),
            is_acknowledged: true,
            heard: self.gateway.pings,
        };
        let guilds = self.guilds.keys().copied().filter(|&guild| self.is_member(BOT, guild));
        let guilds = guilds.filter(|guild| self.gateway.shard_of(guild.0) == shard).collect_vec();
        let ready = json!({
            "v": 10, "user": self.user_json(BOT), "session_id": session.id,
            "resume_gateway_url": self.gateway_urls()[1],
            "guilds": guilds.iter().map(|id| json!({ "id": id, "unavailable": true })).collect_vec(),
            "shard": [shard, shards], "application": { "id": BOT, "flags": self.application_json()["flags"] },
        });
        session.send("READY", &self.gateway.distorted("READY", &ready));
        self.gateway.sessions.insert(shard, session);
        let places = self.channels.values().into_group_map_by(|channel| channel.guild);
        for guild in guilds {
            let payload = self.guild_json(guild, places.get(&Some(guild)).map_or(&[], Vec::as_slice));
            self.gateway.dispatch(GUILDS, "GUILD_CREATE", &payload);
        }
    }

    fn resume(&mut self, socket: &Socket, greeting: &Greeting) {
        let resumable = |session: &&mut Session| {
            let missed = session.sequence.saturating_sub(greeting.seq);
            session.id == greeting.session_id && missed <= session.replay.len() as u64
        };
        let Some(session) = self.gateway.sessions.values_mut().find(resumable) else {
            return socket.send(INVALID_SESSION);
        };
        for (_, event) in session.replay.iter().filter(|(sequence, _)| *sequence > greeting.seq) {
            socket.send(event.clone());
        }
        (session.socket, session.is_acknowledged, session.heard) = (Some(socket.clone()), true, self.gateway.pings);
        session.send("RESUMED", &json!({}));
        self.gateway.resumes += 1;
        self.gateway.expect_answers();
    }
}
