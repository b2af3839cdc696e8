//! `/play`. A launch is noted before its thread is made, so that a crash leaves no thread without a game.

use backon::{ConstantBuilder, Retryable};
use serde::{Deserialize, Serialize};

use super::Servers;
use crate::{
    engine::{
        Engine, Error, Kind, Origin, Outcome, Request, Target,
        play::{Mover, Step, tie_to_predecessor},
        table::Listing,
    },
    ids::{ChannelId, InteractionId, RoleId},
    posts::{Place, Reply, launch, quote, say},
    referee::{TableEvent, TextKind},
    store::{
        Db, StoreError,
        launches::{self, NewLaunch},
        servers, tables,
    },
    typed,
};

/// How many tables that nobody has played at one person may have in one server.
const MAX_UNTOUCHED_TABLES: usize = 10;
const PING_GAP: i64 = 60 * 60;
const LIVE_INTERVAL: i64 = 10 * 60;
const BUSY_TRIES: usize = 15;
/// A launch that has no table after this long has failed.
const PATIENCE: i64 = 2 * 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launch {
    /// The game's stored name.
    game: String,
    pub name: String,
    pitch: Option<String>,
    is_live: bool,
    /// Where its thread may be made, best first.
    pub parents: Vec<ChannelId>,
    /// The role to ping, unless the server had such a ping lately.
    pub role: Option<RoleId>,
}

impl Launch {
    pub fn new(kind: &Kind, name: &str, pitch: Option<&str>, is_live: bool) -> Result<Self, Error> {
        let pitch = pitch.filter(|pitch| !pitch.trim().is_empty()).map(|pitch| TextKind::Story.tidy(pitch));
        let name = TextKind::Name.tidy(name)?;
        let pitch = pitch.transpose()?;
        Ok(Self { game: kind.name.into(), name, pitch, is_live, parents: Vec::new(), role: None })
    }

    /// A thread's name can hold no mention.
    pub fn thread_name(&self) -> String {
        typed::named(&self.name).into()
    }
}

/// A launch that a crash cut short.
#[derive(Serialize, Deserialize)]
pub struct Unfinished {
    pub request: Request,
    pub launch: Launch,
}

impl Servers<'_> {
    /// Notes a launch. It refuses now what would be refused later, so that no thread is made in vain.
    pub async fn prepare(self, request: &Request, launch: &Launch) -> Result<(), Error> {
        let id = request.id;
        let user = request.person.user;
        let now = request.now;
        let guild = request.origin.place().ok_or_else(no_server)?.guild;
        let mut tx = self.engine.begin(request).await?;
        self.engine.quotas.check(&mut tx, user, Some(guild), 0).await?;

        let untouched = launches::untouched(&mut tx, user, guild, now - PATIENCE).await?;
        // Whoever got no answer tries again, and must not get a second thread.
        if let Some((name, home)) = untouched.iter().find(|(name, _)| typed::bare(name) == typed::bare(&launch.name)) {
            let name = quote(name).exact();
            return Err(Error::refuse(match *home {
                Some(channel) => {
                    say!("refused-launch-repeated", name = name, channel = Place { guild, channel }.link())
                }
                None => say!("refused-launch-under-way", name = name),
            }));
        }
        if untouched.len() >= MAX_UNTOUCHED_TABLES {
            return Err(Error::refuse(say!("refused-too-many-untouched", tables = MAX_UNTOUCHED_TABLES)));
        }
        let payload = serde_json::to_string(&Unfinished { request: request.clone(), launch: launch.clone() })?;
        launches::add(&mut tx, NewLaunch { id, user, guild, name: &launch.name, created_at: now, payload }).await?;
        Ok(tx.commit().await?)
    }

    /// Opens the table in its new thread, or else where the caller is.
    pub async fn launch(self, request: &Request, launch: &Launch, thread: Option<ChannelId>) -> Result<Outcome, Error> {
        // A thread that is made already is worth waiting for the database.
        let pauses = ConstantBuilder::new().with_max_times(BUSY_TRIES);
        let may_wait = |error: &Error| thread.is_some() && matches!(error, Error::Store(StoreError::Busy));
        let launched = (|| self.open_table(request, launch, thread)).retry(pauses).when(may_wait).await;
        if launched.is_err() {
            self.abandon(request.id).await.inspect_err(Error::log).ok();
        }
        launched
    }

    async fn open_table(self, request: &Request, launch: &Launch, thread: Option<ChannelId>) -> Result<Outcome, Error> {
        let here = request.origin.place().ok_or_else(no_server)?;
        let origin = thread.map_or(request.origin, |channel| Origin::from(Place { channel, ..here }));
        let mut tx = self.engine.store.write().await?;
        // A thread that has a table already is someone else's, with the same name.
        if thread.is_some() && !tables::newest(&mut tx, origin.channel.into(), 1).await?.is_empty() {
            return Err(Error::refuse(say!("failed-thread")));
        }
        let pings = launch.role.is_some() && servers::take_ping(&mut tx, here.guild, request.now, PING_GAP).await?;
        let listing = Listing {
            advert: thread.map(|_| here.channel),
            pitch: None,
            is_live: launch.is_live,
            role: if pings { launch.role } else { None },
        };
        let request = &Request { origin, ..request.clone() };
        let outcome = open(self.engine, &mut tx, request, launch, listing).await?;
        self.engine.commit(tx, outcome).await
    }

    pub async fn abandon(self, launch: InteractionId) -> Result<(), Error> {
        let mut tx = self.engine.store.write().await?;
        launches::abandon(&mut tx, launch).await?;
        Ok(tx.commit().await?)
    }

    pub async fn unfinished(self) -> Result<Vec<Unfinished>, Error> {
        let payloads = launches::unfinished(&mut *self.engine.store.read().await?).await?;
        Ok(payloads.iter().filter_map(|payload| serde_json::from_str(payload).ok()).collect())
    }
}

async fn open(
    engine: &Engine,
    db: &mut Db,
    request: &Request,
    launch: &Launch,
    listing: Listing,
) -> Result<Outcome, Error> {
    let kind = engine.games.named(&launch.game)?;
    let mut table = Target::New(Vec::new()).open(db, kind, request).await?;
    tie_to_predecessor(db, &table).await?;
    launches::finish(db, request.id, table.id).await?;
    let thread = if listing.advert.is_some() { table.place } else { None };
    let open = |step: &mut Step| {
        step.play(&(kind.opening_move)(&launch.name, launch.is_live))?;
        let pitch = step.turn.write_optional(TextKind::Story, launch.pitch.as_deref())?;
        step.events.extend(pitch.map(|text| TableEvent::Pitched { text }));
        step.state.common.listing = Some(Listing { pitch, ..listing });
        if launch.is_live {
            step.state.common.pace.remind_after = Some(LIVE_INTERVAL);
        }
        step.reply = Some(Reply::Private(launch::opened(&launch.name, thread)));
        Ok(())
    };
    engine.advance(db, &mut table, Mover::Caller(request), &open).await
}

fn no_server() -> Error {
    Error::refuse(say!("refused-no-server"))
}
