//! One connection to the gateway, from the dial to its first trouble. It dials once; what follows is up to its shard.
//!
//! See <https://discord.com/developers/docs/events/gateway#connections>.

use std::{env::consts::OS, time::Duration};

use anyhow::Context as _;
use futures_util::{SinkExt, StreamExt};
use rand::{TryRng, rngs::SysRng};
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};
use tokio::{net::TcpStream, task, time, time::Instant};
use tokio_websockets::{ClientBuilder, CloseCode, Connector, MaybeTlsStream, Message, WebSocketStream};

use super::{events, shard::ShardId, trouble::Trouble};

/// How long anything that is due may take. With the pause after it, a stalled try costs less than ten seconds.
pub const LONGEST_PATIENCE: Duration = Duration::from_secs(6);
const SHORTEST_PATIENCE: Duration = Duration::from_secs(2);
/// How long a bot that is stopping waits for its close to be answered.
const FAREWELL: Duration = Duration::from_millis(200);

/// <https://discord.com/developers/docs/topics/opcodes-and-status-codes#gateway-gateway-opcodes>
mod op {
    pub const DISPATCH: u8 = 0;
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
    pub const HEARTBEAT_ACK: u8 = 11;
}

/// What the data is stays unread until someone wants it.
#[derive(Deserialize)]
struct Payload<'a> {
    op: u8,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    name: Option<&'a str>,
    #[serde(rename = "d", borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u32,
}

/// What it takes to resume.
pub struct Session {
    pub id: String,
    pub url: String,
    /// The number of the last event that arrived.
    pub sequence: Option<u64>,
}

/// What a connection has to tell its shard.
pub enum ConnectionEvent<'a> {
    Event { name: &'a str, data: &'a RawValue },
    Acknowledged,
    Nothing,
}

pub struct Connection {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    heartbeat: Duration,
    /// `None` until HELLO.
    next_beat: Option<Instant>,
    sequence: Option<u64>,
    /// The last payload, from which [`ConnectionEvent`] borrows.
    received: Message,
}

/// Trusts the system's root certificates, and Mozilla's.
pub async fn tls() -> anyhow::Result<Connector> {
    let connector = task::spawn_blocking(Connector::new).await?;
    connector.context("cannot read the root certificates: correct SSL_CERT_FILE, or the system's own")
}

impl Connection {
    /// Dials, and waits for HELLO.
    pub async fn open(url: &str, tls: &Connector, patience: Duration) -> Result<Self, Trouble> {
        let (deadline, due) = (Instant::now() + patience, "HELLO");
        let client = ClientBuilder::new().uri(&format!("{url}/?v=10&encoding=json")).map_err(Trouble::unreachable)?;
        let dialled = time::timeout_at(deadline, client.connector(tls).connect()).await;
        let (socket, _) = dialled.map_err(|_| Trouble::Overdue(due))?.map_err(Trouble::unreachable)?;
        let mut connection =
            Self { socket, heartbeat: Duration::ZERO, next_beat: None, sequence: None, received: Message::text("") };
        while connection.next_beat.is_none() {
            connection.next((deadline, due)).await?;
        }
        Ok(connection)
    }

    pub async fn identify(&mut self, token: &str, shard: ShardId, reads_messages: bool) -> Result<(), Trouble> {
        let properties = json!({ "os": OS, "browser": "demiurge", "device": "demiurge" });
        let (intents, shard) = (events::intents(reads_messages).bits(), [shard.number, shard.total]);
        self.send(op::IDENTIFY, json!({ "token": token, "intents": intents, "shard": shard, "properties": properties }))
            .await
    }

    pub async fn resume(&mut self, token: &str, session: &Session) -> Result<(), Trouble> {
        self.sequence = session.sequence;
        self.send(op::RESUME, json!({ "token": token, "session_id": session.id, "seq": session.sequence })).await
    }

    /// The time between heartbeats.
    pub fn heartbeat(&self) -> Duration {
        self.heartbeat
    }

    /// A gateway that wants quick heartbeats is expected to answer as quickly.
    pub fn patience(&self) -> Duration {
        self.heartbeat.clamp(SHORTEST_PATIENCE, LONGEST_PATIENCE)
    }

    /// The number of the last event that arrived.
    pub fn sequence(&self) -> Option<u64> {
        self.sequence
    }

    /// Waits for one payload, until the time by which the named thing is due. It sends the heartbeats meanwhile.
    pub async fn next(&mut self, (deadline, due): (Instant, &'static str)) -> Result<ConnectionEvent<'_>, Trouble> {
        self.received = time::timeout_at(deadline, self.receive()).await.map_err(|_| Trouble::Overdue(due))??;
        let Some(payload) = self.received.as_text().and_then(|text| events::parse::<Payload>("a payload", text)) else {
            return Ok(ConnectionEvent::Nothing);
        };
        let data = payload.data.unwrap_or(RawValue::NULL);
        match payload.op {
            op::DISPATCH => {
                self.sequence = payload.sequence.or(self.sequence);
                return Ok(ConnectionEvent::Event { name: payload.name.unwrap_or_default(), data });
            }
            op::HEARTBEAT_ACK => return Ok(ConnectionEvent::Acknowledged),
            op::RECONNECT => return Err(Trouble::AskedToReconnect),
            op::INVALID_SESSION => return Err(Trouble::InvalidSession { is_resumable: data.get() == "true" }),
            // Discord asks for one at once.
            op::HEARTBEAT => self.next_beat = self.next_beat.map(|_| Instant::now()),
            op::HELLO => {
                if let Some(Hello { heartbeat_interval: millis @ 1.. }) = events::parse("HELLO", data.get()) {
                    self.heartbeat = Duration::from_millis(millis.into());
                    // The first comes at a random time, so that bots that return together do not beat together.
                    let first = SysRng.try_next_u32().unwrap_or_default() % millis;
                    self.next_beat = Some(Instant::now() + Duration::from_millis(first.into()));
                }
            }
            _ => {}
        }
        Ok(ConnectionEvent::Nothing)
    }

    async fn receive(&mut self) -> Result<Message, Trouble> {
        loop {
            // This is asked before each read, so that no flood of events holds a heartbeat back.
            if self.next_beat.is_some_and(|beat| beat <= Instant::now()) {
                self.next_beat = Some(Instant::now() + self.heartbeat);
                self.send(op::HEARTBEAT, json!(self.sequence)).await?;
            }
            let received = match self.next_beat {
                Some(beat) => time::timeout_at(beat, self.socket.next()).await,
                None => Ok(self.socket.next().await),
            };
            let Ok(received) = received else { continue };
            let message = received.and_then(Result::ok).ok_or(Trouble::Cut)?;
            return match message.as_close() {
                Some((CloseCode::NO_STATUS_RECEIVED, _)) => Err(Trouble::ClosedWithoutCode),
                Some((code, _)) => Err(Trouble::Closed(code.into())),
                None => Ok(message),
            };
        }
    }

    async fn send(&mut self, op: u8, data: Value) -> Result<(), Trouble> {
        let sending = self.socket.send(Message::text(json!({ "op": op, "d": data }).to_string()));
        time::timeout(LONGEST_PATIENCE, sending).await.ok().and_then(Result::ok).ok_or(Trouble::Cut)
    }

    /// Ends the session, so that the bot shows as offline at once. Merely dropping a connection keeps its session.
    pub async fn close(mut self) {
        let farewell = async {
            _ = self.socket.send(Message::close(Some(CloseCode::NORMAL_CLOSURE), "")).await;
            while let Some(Ok(_)) = self.socket.next().await {}
        };
        drop(time::timeout(FAREWELL, farewell).await);
    }
}
