//! Which servers the bot is in. One task takes the news in order, since a removal and a return must not cross.

use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    sync::Arc,
    time::Duration,
};

use backon::Retryable;
use serde::Deserialize;
use serenity::all;
use tokio::{sync::mpsc, time};
use twilight_gateway::ShardId;

use super::events::parse;
use crate::{
    discord::{
        app::App,
        http::{Thread, backoff},
    },
    engine::{self, Error, Unfinished},
    ids::GuildId,
};

const DAY: i64 = 24 * 60 * 60;
const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

pub fn serves(shard: ShardId, guild: GuildId) -> bool {
    (guild.0 >> 22) % i64::from(shard.total()) == i64::from(shard.number())
}

#[derive(Deserialize)]
struct Server {
    id: all::GuildId,
    /// An outage, which is no removal.
    #[serde(default)]
    unavailable: bool,
    /// Those that are not archived.
    #[serde(default)]
    threads: Vec<Thread>,
}

enum News {
    /// Every server of a shard, those in an outage too.
    Ready(ShardId, HashSet<GuildId>),
    Here(GuildId, Vec<Thread>),
    Removed(GuildId),
}

/// The gateway's end.
pub struct Reporter(mpsc::UnboundedSender<News>);

impl Reporter {
    pub fn ready(&self, shard: ShardId, json: &str) {
        #[derive(Deserialize)]
        struct Ready {
            guilds: Vec<Server>,
        }
        if let Some(Ready { guilds }) = parse("READY", json) {
            _ = self.0.send(News::Ready(shard, guilds.iter().map(|server| GuildId(server.id.into())).collect()));
        }
    }

    pub fn server(&self, event: &str, json: &str) {
        if let Some(Server { id, unavailable: false, threads }) = parse(event, json) {
            let guild = GuildId(id.into());
            _ = self.0.send(if event == "GUILD_DELETE" { News::Removed(guild) } else { News::Here(guild, threads) });
        }
    }
}

pub struct Presence {
    app: Arc<App>,
    news: mpsc::UnboundedReceiver<News>,
    /// How long a server's games are kept after a removal, if not for good.
    grace: Option<i64>,
    /// When the bot was removed from each server that Discord has confirmed it is not in.
    removed: HashMap<GuildId, i64>,
    /// From before this start.
    unfinished: Vec<Unfinished>,
}

impl Presence {
    pub async fn new(app: Arc<App>, days: u32) -> Result<(Self, Reporter), Error> {
        let (sender, news) = mpsc::unbounded_channel();
        let unfinished = app.engine.servers().unfinished().await?;
        let grace = (days > 0).then(|| i64::from(days) * DAY);
        Ok((Self { app, news, grace, removed: HashMap::new(), unfinished }, Reporter(sender)))
    }

    pub async fn run(mut self) {
        let mut sweeps = time::interval(SWEEP_EVERY);
        loop {
            tokio::select! {
                Some(news) = self.news.recv() => self.take(news).await,
                // While a shard is offline, the bot may have been added again unseen.
                _ = sweeps.tick() => {
                    let is_online = self.app.pulses.alive() == self.app.pulses.wanted();
                    self.sweep(|_| is_online).await;
                }
            }
        }
    }

    async fn take(&mut self, news: News) {
        match news {
            News::Ready(shard, present) => {
                let known = persist(|| self.app.engine.servers().known()).await.unwrap_or_default();
                for (guild, removed_at) in known.into_iter().filter(|(guild, _)| serves(shard, *guild)) {
                    self.removed.extend(removed_at.map(|time| (guild, time)));
                    if present.contains(&guild) { self.come_back(guild).await } else { self.leave(guild).await }
                }
                self.sweep(|guild| serves(shard, guild)).await;
            }
            News::Here(guild, threads) => {
                self.come_back(guild).await;
                self.finish_launches(guild, &threads).await;
            }
            News::Removed(guild) => self.leave(guild).await,
        }
    }

    async fn leave(&mut self, guild: GuildId) {
        let now = engine::now();
        if let Entry::Vacant(unknown) = self.removed.entry(guild) {
            tracing::info!(server = guild.0, "removed from a server");
            unknown.insert(now);
            let deleted_at = self.grace.map(|grace| now + grace);
            persist(|| self.app.engine.servers().note_removal(guild, now, deleted_at)).await;
        }
    }

    async fn come_back(&mut self, guild: GuildId) {
        if self.removed.remove(&guild).is_some() {
            tracing::info!(server = guild.0, "back in a server");
            persist(|| self.app.engine.servers().note_return(guild, engine::now())).await;
        }
    }

    /// A launch whose thread was made gets its game. Any other is dropped: its host saw it fail.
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
        let Some(grace) = self.grace else { return };
        let due: Vec<_> =
            self.removed.extract_if(|&guild, since| is_certain(guild) && *since + grace <= engine::now()).collect();
        for (guild, _) in due {
            tracing::info!(server = guild.0, "deleting the games of a server that removed the bot");
            persist(|| self.app.engine.servers().forget(guild)).await;
        }
    }
}

/// Waits out a database that is locked or full, since such news does not come twice.
async fn persist<T, F: Future<Output = Result<T, Error>>>(work: impl Fn() -> F) -> Option<T> {
    let pauses = backoff(Duration::from_millis(250), Duration::from_secs(30));
    let done = work.retry(pauses).when(|error| matches!(error, Error::Store(_))).notify(|error, _| error.log()).await;
    done.inspect_err(Error::log).ok()
}
