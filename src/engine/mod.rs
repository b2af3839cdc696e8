//! The one route that every move takes, and all that tables have in common.

mod archive;
mod call;
mod characters;
mod clocks;
mod coins;
mod corrections;
mod delivery;
mod export;
mod find;
mod game;
mod handover;
mod herald;
mod hosting;
mod import;
mod links;
mod mail;
mod obey;
mod overview;
pub mod picture;
mod privacy;
mod reminders;
mod roster;
mod route;
mod seats;
mod spare;
mod step;
mod table;
#[cfg(test)]
mod tests;
mod throttle;
mod trouble;
mod verify;
mod vitals;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::AtomicU64},
    time::{SystemTime, UNIX_EPOCH},
};

pub use archive::MOST_MIB as MOST_IMPORT_MIB;
pub use call::{Call, Person, Spot};
pub use characters::Usable;
pub use coins::{Author, Coin, Credit};
pub use delivery::{Delivery, Parcel};
pub use export::{Format, Reader, Saga, catalogue};
pub use find::{Found, Target};
pub(crate) use game::with_game;
pub use game::{Game, Kind, Slot};
pub use hosting::Order;
pub use mail::{Errand, Lane, Letter};
pub use overview::{Aspect, Summary};
pub use privacy::Wishes;
use rand::{TryRng, rngs::SysRng};
pub use route::Outcome;
pub use seats::Leaver;
pub use spare::Spare;
pub use table::Status;
use tokio::sync::Notify;
pub use trouble::Trouble;
pub use verify::verify;

use self::{spare::Replies, throttle::Throttle};
use crate::{cards::Seed, present::Faces, store::Store};

pub struct Engine {
    store: Store,
    /// Makes every shuffle repeatable. For trying the bot out, never for real games.
    fixed_seed: Option<Seed>,
    throttle: Mutex<Throttle>,
    faces: Mutex<Arc<Faces>>,
    replies: Mutex<Replies>,
    mail_is_waiting: Notify,
    moves_made: AtomicU64,
}

impl Engine {
    pub fn new(store: Store, moves_per_minute: u32, fixed_seed: Option<u64>) -> Self {
        Self {
            store,
            fixed_seed: fixed_seed.map(|seed| Seed::default().derive(&seed.to_string())),
            throttle: Mutex::new(Throttle::new(moves_per_minute)),
            faces: Mutex::default(),
            replies: Mutex::default(),
            mail_is_waiting: Notify::new(),
            moves_made: AtomicU64::new(0),
        }
    }

    pub fn set_faces(&self, faces: Faces) {
        *lock(&self.faces) = Arc::new(faces);
    }

    pub async fn close(&self) {
        if let Err(trouble) = self.settle_replies().await {
            trouble.log();
        }
        self.store.close().await;
    }

    fn faces(&self) -> Arc<Faces> {
        lock(&self.faces).clone()
    }

    fn entropy(&self, table: i64, move_number: i64) -> Result<Seed, Trouble> {
        if let Some(seed) = self.fixed_seed {
            return Ok(seed.derive(&format!("{table} {move_number}")));
        }
        let mut seed = Seed::default();
        SysRng.try_fill_bytes(&mut seed.0).map_err(Trouble::fault)?;
        Ok(seed)
    }
}

/// Unix time in seconds.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs().cast_signed())
}

/// For data that is whole after every single change, so that a panic elsewhere need not spread.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
