//! One shard's life: a connection, then another, with its session carried from each to the next.

use std::{sync::Arc, time::Duration};

use backon::{BackoffBuilder, ExponentialBackoff};
use serde::Deserialize;
use tokio::{task::JoinSet, time, time::Instant};
use tokio_util::sync::CancellationToken;

use super::{
    Gateway,
    connection::{Connection, ConnectionEvent, LONGEST_PATIENCE, Session},
    events, reactions,
    sessions::Identifies,
    trouble::{Fatal, Trouble},
};
use crate::{discord::http::backoff, ids::GuildId};

const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
/// The longest pause between tries, which chance may double. It is short, so that the network's return is soon noticed.
const LONGEST_PAUSE: Duration = Duration::from_millis(1500);
/// The host for resuming may itself be what failed, so one try in this many goes to the first address.
const TRIES_AT_RESUME_ADDRESS: u32 = 6;

#[derive(Clone, Copy)]
pub struct ShardId {
    pub number: u32,
    pub total: u32,
}

impl ShardId {
    pub fn serves(self, guild: GuildId) -> bool {
        (guild.0 >> 22) % i64::from(self.total) == i64::from(self.number)
    }
}

#[derive(Deserialize)]
struct Ready {
    session_id: String,
    resume_gateway_url: Option<String>,
}

pub struct Shard {
    gateway: Arc<Gateway>,
    id: ShardId,
    session: Option<Session>,
    identifies: Identifies,
    patience: Duration,
    pauses: ExponentialBackoff,
    next_dial: Instant,
    /// How many tries have failed since the shard was last online.
    failures: u32,
    /// What was logged last, unless it has been online since.
    trouble: Option<Trouble>,
    catching_up: JoinSet<()>,
    /// Whether it last identified with the Message Content intent.
    reads_messages: bool,
}

impl Shard {
    pub fn new(gateway: Arc<Gateway>, id: ShardId) -> Self {
        Self {
            gateway,
            id,
            session: None,

            identifies: Identifies::default(),
            patience: LONGEST_PATIENCE,
            pauses: pauses(),
            next_dial: Instant::now(),
            failures: 0,
            trouble: None,
            catching_up: JoinSet::new(),
            reads_messages: false,
        }
    }

    pub async fn run(mut self, stop: CancellationToken) -> Result<(), Fatal> {
        while let Some(opened) = stop.run_until_cancelled(self.connect()).await {
            let trouble = match opened {
                Ok(mut connection) => {
                    let Some(trouble) = stop.run_until_cancelled(self.listen(&mut connection)).await else {
                        connection.close().await;
                        break;
                    };
                    if let Some(session) = &mut self.session {
                        session.sequence = connection.sequence();
                    }
                    trouble
                }
                Err(trouble) => trouble,
            };
            self.go_offline(trouble)?;
        }
        Ok(())
    }

    async fn connect(&mut self) -> Result<Connection, Trouble> {
        time::sleep_until(self.next_dial).await;
        let turn = match self.session {
            Some(_) => None,
            None => Some(self.gateway.sessions.turn(&self.identifies).await),
        };
        let opened = Connection::open(self.url(), &self.gateway.tls, self.patience).await;
        self.next_dial = Instant::now() + self.pauses.next().unwrap_or(LONGEST_PAUSE);
        let mut connection = opened?;
        if let Some(turn) = turn {
            turn.spend(&mut self.identifies);
        }
        self.patience = connection.patience();
        match &self.session {
            Some(session) => connection.resume(&self.gateway.token, session).await?,
            None => {
                self.reads_messages = self.gateway.app.engine.reads_messages();
                connection.identify(&self.gateway.token, self.id, self.reads_messages).await?;
            }
        }
        Ok(connection)
    }

    fn url(&self) -> &str {
        match &self.session {
            Some(session) if !(self.failures + 1).is_multiple_of(TRIES_AT_RESUME_ADDRESS) => &session.url,
            _ => self.gateway.address.first(),
        }
    }

    /// Hands on events until there is trouble.
    async fn listen(&mut self, connection: &mut Connection) -> Trouble {
        let patience = self.patience;
        let between_acknowledgements = connection.heartbeat() + patience;
        let mut alive_until = Instant::now() + between_acknowledgements;
        // Giving up on READY costs a session, so the shard waits longer for it.
        let (wait, awaited) = if self.session.is_some() { (patience, "RESUMED") } else { (3 * patience, "READY") };
        let mut welcome = Some((Instant::now() + wait, awaited));
        loop {
            let heartbeat = (alive_until, "answer to a heartbeat");
            match connection.next(welcome.map_or(heartbeat, |welcome| welcome.min(heartbeat))).await {
                Ok(ConnectionEvent::Event { name: "READY", data }) => {
                    self.gateway.reporter.ready(self.id, data.get());
                    welcome = None;
                    self.begin_session(events::parse("READY", data.get()));
                }
                Ok(ConnectionEvent::Event { name: "RESUMED", .. }) => {
                    welcome = None;
                    self.go_online("resumed");
                }
                Ok(ConnectionEvent::Event { name, data }) => {
                    // A long replay is no stall.
                    welcome = welcome.map(|_| (Instant::now() + wait, awaited));
                    events::dispatch(&self.gateway, name, data);
                    continue;
                }
                Ok(ConnectionEvent::Acknowledged) => alive_until = Instant::now() + between_acknowledgements,
                Ok(ConnectionEvent::Nothing) => continue,
                Err(trouble) => return trouble,
            }
            if welcome.is_none() {
                self.gateway.app.pulses.set(self.id.number, Some(alive_until));
            }
        }
    }

    fn begin_session(&mut self, ready: Option<Ready>) {
        self.go_online("connected");
        self.identifies.began();
        self.gateway.app.engine.outbox().doubt_channels();
        self.session = ready.map(|Ready { session_id, resume_gateway_url }| Session {
            id: session_id,
            url: self.gateway.address.for_resuming(&resume_gateway_url.unwrap_or_default()),
            sequence: None,
        });
        let gateway = self.gateway.clone();
        let held = gateway.listener.hold_recorded_channels();
        let shard = self.id;
        let is_ours = move |guild| shard.serves(guild);
        // This drops the last session's search, which ends that search.
        self.catching_up = JoinSet::from_iter([async move {
            tokio::join!(gateway.listener.catch_up(held, is_ours), reactions::catch_up(&gateway.app, is_ours));
        }]);
    }

    fn go_online(&mut self, how: &str) {
        tracing::info!(shard = self.id.number, "{how}");
        (self.failures, self.trouble, self.pauses) = (0, None, pauses());
    }

    fn go_offline(&mut self, trouble: Trouble) -> Result<(), Fatal> {
        let shard = self.id.number;
        let was_online = self.gateway.app.pulses.set(shard, None).is_some();
        match trouble.fatal() {
            Some(Fatal::BarredIntent) if self.reads_messages => {
                tracing::warn!(shard, "the Message Content intent was turned off; going on without recording");
                self.gateway.app.engine.set_reads_messages(false);
                self.session = None;
            }
            Some(fatal) => return Err(fatal),
            None => {}
        }
        if trouble.ends_session() || self.session.is_none() {
            self.session = None;
            self.identifies.ended();
        }
        self.failures += u32::from(!was_online);
        // A long outage is one line, not one for each try.
        if self.trouble.as_ref() != Some(&trouble) {
            let next = if self.session.is_some() { "resume" } else { "identify" };
            let state = if was_online { "disconnected" } else { "cannot connect" };
            tracing::warn!(shard, "{state}: {trouble}; will {next}");
        }
        self.trouble = Some(trouble);
        Ok(())
    }
}

fn pauses() -> ExponentialBackoff {
    backoff(SHORTEST_PAUSE, LONGEST_PAUSE).build()
}
