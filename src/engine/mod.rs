//! The one route that every move takes, and all that tables have in common. `layers.rs` has the order of its parts.

mod admin;
mod archive;
mod backups;
mod clock;
mod error;
mod game;
mod heavy;
mod history;
mod keepers;
mod languages;
mod lock;
mod lore;
mod membership;
mod messages;
mod outbox;
pub mod picture;
mod play;
mod quota;
mod request;
mod servers;
mod shared;
mod table;
mod tables;
mod texts;
mod throttle;
mod users;

pub use admin::{Amendable, Amendment, DoorCommand, Leaver, TableCommand};
pub use archive::{ExportSet, Format, MAX_IMPORT_MIB, Order, Recipient, Room, list_tables, verify};
pub use clock::{now, set_clock_offset};
pub use error::{Error, Unshared};
pub use game::{Abilities, AnyMove, Game, Games, Kind, Narration, Role, Sequel, Slot, Tokens};
pub use heavy::{HeavyJob, serve};
pub use languages::UserLanguage;
pub use lock::lock;
pub use lore::{Change, Draft, Lore, Revision, Shown};
pub use membership::{Membership, Sight};
pub use messages::{Author, Coin, Credit, Needs, PassageNeeds, ProxyWriter, Said, Uploads, Via, WatchedChannel};
pub use outbox::{
    Delivery, Destination, Hours, LoadedJob, LoadedPictures, Outbox, OutboxJob, OutgoingPost, Pressed, Redraw,
    ReplyBackup, Shape, Spent,
};
pub use play::Outcome;
pub use quota::Quotas;
pub use request::{Origin, Person, Request, Sharing};
pub use servers::{Launch, Unfinished};
pub use shared::Engine;
pub use table::{Candidates, Choosing, Nearby, Reach, Status, Target};
pub use tables::{Access, Aspect, Purpose};
pub use users::PreferencesPatch;

pub use crate::posts::listing::Summary;
