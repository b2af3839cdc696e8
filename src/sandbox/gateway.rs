//! The gateway: one session at a time, which the bot can resume.

use std::collections::VecDeque;
use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};
use tokio_util::sync::CancellationToken;

use super::id::BOT;
use super::server::{Shared, token};
use super::world::World;

/// For events that need no intent.
pub(super) const ALWAYS: u64 = 0;
pub(super) const GUILDS: u64 = 1;
pub(super) const GUILD_REACTIONS: u64 = 1 << 10;
pub(super) const DM_REACTIONS: u64 = 1 << 13;
/// Members, presences and message content.
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;

const REPLAYABLE_EVENTS: usize = 1024;

type Socket = UnboundedSender<Frame>;

#[derive(Default)]
pub(super) struct Gateway {
    session: Option<Session>,
    pub duplicate_events: bool,
    pub identifies: usize,
    pings: u64,
    pongs: u64,
}

struct Session {
    id: String,
    intents: u64,
    sequence: u64,
    replay: VecDeque<(u64, Utf8Bytes)>,
    socket: Option<Socket>,
    /// Cancelled when the bot hangs up or the session ends: whatever it has not answered, it may never answer.
    abandoned: CancellationToken,
}

impl Gateway {
    /// Sends an event, or keeps it for a resume. Without a session it is lost.
    pub fn dispatch(&mut self, intent: u64, name: &str, data: &Value) {
        let Some(session) = self.session.as_mut().filter(|session| session.intents & intent == intent) else { return };
        let repeated = self.duplicate_events && (name.starts_with("INTERACTION") || name.starts_with("MESSAGE"));
        for _ in 0..=u8::from(repeated) {
            session.sequence += 1;
            let event = Utf8Bytes::from(format!(r#"{{"op":0,"t":"{name}","s":{},"d":{data}}}"#, session.sequence));
            if let Some(socket) = &session.socket {
                _ = socket.send(Frame::Text(event.clone()));
            }
            if session.replay.len() == REPLAYABLE_EVENTS {
                session.replay.pop_front();
            }
            session.replay.push_back((session.sequence, event));
        }
    }

    pub fn is_connected(&self) -> bool {
        self.socket().is_some()
    }

    fn socket(&self) -> Option<&Socket> {
        self.session.as_ref()?.socket.as_ref()
    }

    /// Fires once the bot can no longer be expected to answer what is dispatched now.
    pub fn abandoned(&self) -> Option<CancellationToken> {
        self.session.as_ref().map(|session| session.abandoned.clone())
    }

    /// Pings the bot. [`Self::has_heard`] then tells when it has read all that came before, or has connected anew.
    pub fn ping(&mut self) -> u64 {
        self.pings += 1;
        if let Some(socket) = self.socket() {
            _ = socket.send(Frame::Ping(self.pings.to_be_bytes().to_vec().into()));
        }
        self.pings
    }

    pub fn has_heard(&self, ping: u64) -> bool {
        self.pongs >= ping
    }

    pub fn disconnect(&mut self, resumable: bool) {
        if let Some(socket) = self.session.as_mut().and_then(|session| session.socket.take()) {
            _ = socket.send(if resumable { close(4000, "Unknown error.") } else { close(4009, "Session timed out.") });
        }
        if !resumable && let Some(session) = self.session.take() {
            session.abandoned.cancel();
        }
    }

    fn hung_up(&mut self, socket: &Socket) {
        if let Some(session) = &mut self.session
            && session.socket.take_if(|current| current.same_channel(socket)).is_some()
        {
            session.abandoned.cancel();
        }
    }
}

fn close(code: u16, reason: &'static str) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: reason.into() }))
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
    pub fn gateway_url(&self) -> String {
        format!("{}/ws", self.origin.replacen("http", "ws", 1))
    }

    fn receive(&mut self, socket: &Socket, text: &str) {
        let reply = match serde_json::from_str(text) {
            Ok(Payload { op: 1, .. }) => Some(Frame::text(r#"{"op":11,"d":null,"s":null,"t":null}"#)),
            Ok(Payload { op: op @ (2 | 6), d }) => {
                let greeting: Greeting = serde_json::from_value(d).unwrap_or_default();
                if greeting.token.trim_start_matches("Bot ") != token() {
                    Some(close(4004, "Authentication failed."))
                } else if op == 2 {
                    self.identify(socket, &greeting)
                } else {
                    self.resume(socket, &greeting)
                }
            }
            Ok(_) => None,
            Err(error) => {
                self.violations.push(format!("unreadable gateway payload: {error}"));
                Some(close(4002, "Error while decoding payload."))
            }
        };
        if let Some(reply) = reply {
            _ = socket.send(reply);
        }
    }

    fn identify(&mut self, socket: &Socket, greeting: &Greeting) -> Option<Frame> {
        if greeting.intents & PRIVILEGED != 0 {
            self.violations.push("identified with a privileged intent".to_owned());
            return Some(close(4014, "Disallowed intent(s)."));
        }
        self.gateway.disconnect(false);
        self.gateway.identifies += 1;
        self.gateway.pongs = self.gateway.pings;
        let id = format!("session-{}", self.gateway.identifies);
        let guilds = self.guilds.keys().copied().filter(|&guild| self.is_member(BOT, guild)).collect_vec();
        let ready = json!({
            "v": 10, "user": self.user_json(BOT), "session_id": id, "resume_gateway_url": self.gateway_url(),
            "guilds": guilds.iter().map(|id| json!({ "id": id, "unavailable": true })).collect_vec(),
            "shard": greeting.shard.unwrap_or([0, 1]), "application": { "id": BOT, "flags": 0 },
        });
        self.gateway.session = Some(Session {
            id,
            intents: greeting.intents,
            sequence: 0,
            replay: VecDeque::new(),
            socket: Some(socket.clone()),
            abandoned: CancellationToken::new(),
        });
        self.gateway.dispatch(ALWAYS, "READY", &ready);
        let places = self.channels.values().into_group_map_by(|channel| channel.guild);
        for guild in guilds {
            let payload = self.guild_json(guild, places.get(&Some(guild)).map_or(&[], Vec::as_slice));
            self.gateway.dispatch(GUILDS, "GUILD_CREATE", &payload);
        }
        None
    }

    fn resume(&mut self, socket: &Socket, greeting: &Greeting) -> Option<Frame> {
        let resumable = |session: &&mut Session| {
            let missed = session.sequence.saturating_sub(greeting.seq);
            session.id == greeting.session_id && missed <= session.replay.len() as u64
        };
        let Some(session) = self.gateway.session.as_mut().filter(resumable) else {
            return Some(Frame::text(r#"{"op":9,"d":false,"s":null,"t":null}"#));
        };
        for (_, event) in session.replay.iter().filter(|(sequence, _)| *sequence > greeting.seq) {
            _ = socket.send(Frame::Text(event.clone()));
        }
        session.socket = Some(socket.clone());
        if session.abandoned.is_cancelled() {
            session.abandoned = CancellationToken::new();
        }
        self.gateway.pongs = self.gateway.pings;
        self.gateway.dispatch(ALWAYS, "RESUMED", &json!({}));
        None
    }
}

pub(super) async fn connect(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|connection| converse(shared, connection))
}

async fn converse(shared: Arc<Shared>, connection: WebSocket) {
    let (mut writer, mut reader) = connection.split();
    let (socket, mut outgoing) = mpsc::unbounded_channel();
    _ = socket.send(Frame::text(r#"{"op":10,"d":{"heartbeat_interval":41250},"s":null,"t":null}"#));
    let write = async {
        while let Some(frame) = outgoing.recv().await {
            // A failed write ends nothing by itself: the reader sees the connection close.
            _ = writer.send(frame).await;
        }
    };
    let read = async {
        while let Some(Ok(frame)) = reader.next().await {
            match frame {
                Frame::Text(text) => shared.change(|world| world.receive(&socket, &text)),
                Frame::Pong(number) => {
                    let number = <[u8; 8]>::try_from(&*number).map_or(0, u64::from_be_bytes);
                    shared.change(|world| world.gateway.pongs = world.gateway.pongs.max(number));
                }
                Frame::Close(_) => shared.change(|world| world.gateway.hung_up(&socket)),
                Frame::Binary(_) | Frame::Ping(_) => {}
            }
        }
    };
    tokio::select! {
        () = write => {}
        () = read => {}
        () = shared.closing.cancelled() => {}
    }
    shared.change(|world| world.gateway.hung_up(&socket));
}
