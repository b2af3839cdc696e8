//! Which servers the bot is in. One task takes the changes in order, since a removal and a return must not cross.

use std::{collections::HashSet, sync::Arc, time::Duration};

use backon::Retryable;
use serde::Deserialize;
use serenity::all;
use tokio::{sync::mpsc, time};

use super::{events::parse, shard::ShardId};
use crate::{
    discord::{
        app::App,
        http::{Thread, backoff},
        model::{Identified, or_default},
    },
    engine::{self, Error, Unfinished},
    ids::{GuildId, UserId},
};

const DAY: i64 = 24 * 60 * 60;
const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

#[derive(Deserialize)]
struct Server {
    id: all::GuildId,
    /// An outage, which is no removal.
    #[serde(default, deserialize_with = "or_default")]
    unavailable: bool,
    /// The threads that are not archived.
    #[serde(default, deserialize_with = "or_default")]
    threads: Vec<Thread>,
}

enum PresenceChange {
    /// Lists every server of a shard, including the servers in an outage.
    Ready(ShardId, HashSet<GuildId>),
    Here(GuildId, Vec<Thread>),
    Removed(GuildId),
}

/// The gateway sends changes of presence through this.
pub struct Reporter(mpsc::UnboundedSender<PresenceChange>);

impl Reporter {
    pub fn ready(&self, shard: ShardId, json: &str) {
        #[derive(Deserialize)]
        struct Ready {
            guilds: Vec<Identified<all::GuildId>>,
        }
        if let Some(Ready { guilds }) = parse("READY", json) {
            _ = self
                .0
                .send(PresenceChange::Ready(shard, guilds.iter().map(|server| GuildId(server.id.into())).collect()));
        }
    }

    pub fn server(&self, event: &str, json: &str) {
        if let Some(Server { id, unavailable: false, threads }) = parse(event, json) {
            let guild = GuildId(id.into());
            _ = self.0.send(if event == "GUILD_DELETE" {
                PresenceChange::Removed(guild)
            } else {
                PresenceChange::Here(guild, threads)
            });
        }
    }
}

pub struct Presence {
    app: Arc<App>,
    changes: mpsc::UnboundedReceiver<PresenceChange>,
    /// For how many days a server's games are kept after a removal, if not for good.
    grace_days: Option<u32>,
    /// The servers in which the bot is, and is noted to be.
    joined: HashSet<GuildId>,
    /// The servers that removed this bot, and that Discord has confirmed it is not in.
    removed: HashSet<GuildId>,
    /// The servers whose games are stopped, because they removed a bot or have yet to invite this one.
    asleep: HashSet<GuildId>,
    /// Work that was left unfinished before this start.
    unfinished: Vec<Unfinished>,
}

impl Presence {
    pub async fn new(app: Arc<App>, days: u32) -> Result<(Self, Reporter), Error> {
        let (sender, changes) = mpsc::unbounded_channel();
        let unfinished = app.engine.servers().unfinished().await?;
        let presence = Self {
            app,
            changes,
            grace_days: (days > 0).then_some(days),
            joined: HashSet::new(),
            removed: HashSet::new(),
            asleep: HashSet::new(),
            unfinished,
        };
        Ok((presence, Reporter(sender)))
    }

    /// Calls `invited` once the bot is in a server.
    pub async fn run(mut self, invited: impl FnOnce()) {
        let mut invited = Some(invited);
        let mut sweeps = time::interval(SWEEP_EVERY);
        loop {
            tokio::select! {
                Some(change) = self.changes.recv() => self.take(change).await,
                // While a shard is offline, the bot may have been added again unseen.
                _ = sweeps.tick() => {
                    let is_online = self.app.pulses.alive() == self.app.pulses.wanted();
                    self.sweep(|_| is_online).await;
                }
            }
            if let Some(invited) = invited.take_if(|_| !self.joined.is_empty()) {
                invited();
            }
        }
    }

    async fn take(&mut self, change: PresenceChange) {
        match change {
            PresenceChange::Ready(shard, present) => {
                if present.is_empty() && shard.total == 1 {
                    tracing::info!("no server has added the bot yet; `demiurge doctor` prints the link that does");
                }
                self.take_stock(shard, &present).await;
                self.arrive(present).await;
                self.sweep(|guild| shard.serves(guild)).await;
            }
            PresenceChange::Here(guild, threads) => {
                self.arrive([guild]).await;
                self.finish_launches(guild, &threads).await;
            }
            PresenceChange::Removed(guild) => self.leave(guild).await,
        }
    }

    fn me(&self) -> UserId {
        UserId(self.app.me.into())
    }

    /// Finds out what has become of each of the shard's servers of which anything is kept.
    async fn take_stock(&mut self, shard: ShardId, present: &HashSet<GuildId>) {
        let known = persist(|| self.app.engine.servers().known()).await.unwrap_or_default();
        for server in known.into_iter().filter(|server| shard.serves(server.guild)) {
            let guild = server.guild;
            if server.is_removed || server.awaits_bot {
                self.asleep.insert(guild);
            }
            if present.contains(&guild) {
                continue;
            }
            let was_here = server.bot == Some(self.me());
            if was_here && server.is_removed {
                self.removed.insert(guild);
            } else if was_here {
                self.leave(guild).await;
            } else if self.asleep.insert(guild) {
                tracing::warn!(server = guild.0, "a server's games wait until it invites this bot");
                persist(|| self.app.engine.servers().await_bot(guild)).await;
            }
        }
    }

    async fn leave(&mut self, guild: GuildId) {
        self.joined.remove(&guild);
        self.asleep.insert(guild);
        if self.removed.insert(guild) {
            tracing::info!(server = guild.0, "removed from a server");
            let now = engine::now();
            let deleted_at = self.grace_days.map(|days| now + i64::from(days) * DAY);
            persist(|| self.app.engine.servers().note_removal(guild, now, deleted_at)).await;
        }
    }

    async fn arrive(&mut self, guilds: impl IntoIterator<Item = GuildId>) {
        let new: Vec<GuildId> = guilds.into_iter().filter(|&guild| self.joined.insert(guild)).collect();
        for &guild in &new {
            self.removed.remove(&guild);
            if self.asleep.remove(&guild) {
                tracing::info!(server = guild.0, "back in a server");
                persist(|| self.app.engine.servers().note_return(guild, engine::now())).await;
            }
        }
        if !new.is_empty() {
            persist(|| self.app.engine.servers().note_bot(&new, self.me())).await;
        }
    }

    /// A launch whose thread was made gets its game. Any other launch is dropped, since its host saw it fail.
    async fn finish_launches(&mut self, guild: GuildId, threads: &[Thread]) {
        let servers = self.app.engine.servers();
        let cut_short: Vec<_> =
            self.unfinished.extract_if(.., |each| each.request.origin.guild == Some(guild)).collect();
        for Unfinished { request, launch } in cut_short {
            let is_made_for_it = |thread: &&Thread| {
                thread.owner_id == Some(self.app.me)
                    && launch.parents.iter().any(|&parent| thread.is(&launch.thread_name(), parent))
            };
            let finished = match threads.iter().filter(is_made_for_it).map(Thread::id).max() {
                Some(thread) => servers.launch(&request, &launch, Some(thread)).await.map(drop),
                None => servers.abandon(request.id).await,
            };
            finished.inspect_err(Error::log).ok();
        }
    }

    async fn sweep(&mut self, is_certain: impl Fn(GuildId) -> bool) {
        let Some(grace_days) = self.grace_days else { return };
        let servers = self.app.engine.servers();
        let certain: Vec<GuildId> = self.removed.iter().copied().filter(|&guild| is_certain(guild)).collect();
        for guild in certain {
            if persist(|| servers.count_day(guild, engine::now())).await.is_some_and(|days| days >= grace_days) {
                tracing::info!(server = guild.0, "deleting the games of a server that removed the bot");
                persist(|| servers.forget(guild)).await;
                self.removed.remove(&guild);
                self.asleep.remove(&guild);
            }
        }
    }
}

/// Waits out a database that is locked or full, since Discord reports a change only once.
async fn persist<T, F: Future<Output = Result<T, Error>>>(work: impl Fn() -> F) -> Option<T> {
    let pauses = backoff(Duration::from_millis(250), Duration::from_secs(30));
    let done = work.retry(pauses).when(|error| matches!(error, Error::Store(_))).notify(|error, _| error.log()).await;
    done.inspect_err(Error::log).ok()
}
