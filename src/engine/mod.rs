//! The one route that every move takes, and all that tables have in common.

mod admin;
mod archive;
mod clock;
mod error;
mod game;
mod heavy;
mod history;
mod keepers;
mod lore;
mod messages;
mod outbox;
pub mod picture;
mod play;
mod quota;
mod request;
mod servers;
mod table;
mod texts;
mod throttle;
mod users;
mod vitals;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::AtomicU64};

pub use admin::{Amendable, Amendment, DoorCommand, Leaver, TableCommand};
pub use archive::{Archives, ExportSet, Format, MAX_IMPORT_MIB, Order, Recipient, Room, list_tables, verify};
pub use clock::{now, set_clock_offset};
pub use error::Error;
pub use game::{Game, Games, Kind, Role, Sequel, Slot, TokenRules};
pub use heavy::HeavyJob;
pub use lore::{Change, Draft, Lore, Revision, Shown};
pub use messages::{Needs, Said, Uploads, Via, WatchedChannel};
pub use outbox::{
    Delivery, Destination, LoadedJob, Outbox, OutboxJob, OutgoingPost, Pressed, Redraw, ReplyBackup, Shape,
};
pub use play::{Author, Coin, Credit, Outcome};
pub use quota::Quotas;
use rand::{TryRng, rngs::SysRng};
pub use request::{Origin, Person, Request};
pub use servers::{Launch, Servers, Unfinished};
pub use table::{Access, Aspect, Finder, Membership, Nearby, Purpose, Sight, Status, Tables, Target};
pub use texts::{Sharing, Unshared};
pub use users::{Hours, PreferencesPatch, Users};

use self::throttle::Throttle;
use crate::{
    cards::Seed,
    ids::TableId,
    posts::{CommandIds, Faces},
    store::Store,
};
pub use crate::{
    posts::listing::Summary,
    store::nearby::{Candidate, Reach},
};

/// Makes moves. [`Tables`], [`Users`], [`Servers`], [`Archives`] and the [`Outbox`] do the rest.
pub struct Engine {
    store: Arc<Store>,
    games: Games,
    outbox: Outbox,
    /// Makes every shuffle repeatable. For trying the bot out, never for real games.
    fixed_seed: Option<Seed>,
    /// Without it, nobody ever leaves a server.
    membership: Option<Box<dyn Membership>>,
    throttle: Mutex<Throttle>,
    quotas: Quotas,
    faces: Mutex<Arc<Faces>>,
    moves_made: AtomicU64,
}

impl Engine {
    pub fn new(store: Store, games: Games, moves_per_minute: u32, fixed_seed: Option<u64>) -> Self {
        let store = Arc::new(store);
        Self {
            outbox: Outbox::new(store.clone(), games),
            store,
            games,
            fixed_seed: fixed_seed.map(|seed| Seed::default().derive(&seed.to_string())),
            membership: None,
            throttle: Mutex::new(Throttle::new(moves_per_minute)),
            quotas: Quotas::default(),
            faces: Mutex::default(),
            moves_made: AtomicU64::new(0),
        }
    }

    pub fn with_membership(self, membership: impl Membership + 'static) -> Self {
        Self { membership: Some(Box::new(membership)), ..self }
    }

    pub fn with_quotas(self, quotas: Quotas) -> Self {
        Self { quotas, ..self }
    }

    pub fn with_commands(mut self, commands: CommandIds) -> Self {
        self.outbox.commands = commands;
        self
    }

    pub fn games(&self) -> Games {
        self.games
    }

    pub fn tables(&self) -> Tables<'_> {
        Tables { engine: self }
    }

    pub fn users(&self) -> Users<'_> {
        Users { engine: self }
    }

    pub fn servers(&self) -> Servers<'_> {
        Servers { engine: self }
    }

    pub fn archives(&self) -> Archives<'_> {
        Archives { engine: self }
    }

    pub fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    pub fn set_faces(&self, faces: Faces) {
        *lock(&self.faces) = Arc::new(faces);
    }

    pub async fn close(&self) {
        if let Err(error) = self.outbox.settle_replies().await {
            error.log();
        }
        self.store.close().await;
    }

    fn faces(&self) -> Arc<Faces> {
        lock(&self.faces).clone()
    }

    fn entropy(&self, table: TableId, move_number: i64) -> Result<Seed, Error> {
        if let Some(seed) = self.fixed_seed {
            return Ok(seed.derive(&format!("{table} {move_number}")));
        }
        let mut seed = Seed::default();
        SysRng.try_fill_bytes(&mut seed.0).map_err(Error::fault)?;
        Ok(seed)
    }
}

/// For data that is whole after every single change, so that a panic elsewhere need not spread.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
