//! What a game implements, and the one adapter that hides from the rest of the engine which game it is.

mod abilities;
mod adapter;
mod bulk;
mod erased;
mod kind;
mod view;

pub use abilities::{Abilities, Narration, Sequel, Tokens};
pub use adapter::show_as;
pub use erased::{AnyEvent, AnyGame, AnyMove, AnyRefusal, Snapshot};
pub use kind::{Games, Kind, Slot};
pub use view::{AnyView, PublicView, Recounted};

use crate::{
    posts::{File, Present, View, chronicle::Chronicle},
    referee::{Portable, TextKind, TextUse, audit::Audit},
};

/// A whole game. The engine gives it seats, reminders, undo, status, recap, exports and their check.
pub trait Game: Present + Portable + Chronicle {
    /// Stored with each table and written in each export, so it must never change.
    const NAME: &'static str;
    /// The `game` of an export. The phases of one game share it.
    const FAMILY: &'static str = Self::NAME;
    const SLOT: Slot = Slot::Game;
    const ABILITIES: Abilities<Self> = Abilities::NONE;

    type Audit: Audit<Self>;

    /// The move with which `/play` opens a table. A game by post should wait as little as it can.
    fn opening_move(name: &str, is_live: bool) -> Self::Move;

    /// The move that takes a free seat. If a game has none, the engine seats the newcomer itself, as in a campaign.
    fn joining_move() -> Option<Self::Move> {
        None
    }

    /// What a text is to those who may correct it, given what the state uses it as, if the state holds it.
    /// `None` for a text that is no longer part of the game.
    fn role_of(kind: TextKind, _used_as: Option<TextUse>) -> Option<Role> {
        Some(Role::new(kind.name()))
    }

    /// What the owner of a personal table is handed before it is deleted.
    fn belongings(_view: &View<Self>) -> Vec<File> {
        Vec::new()
    }
}

/// What a text is, for `/table amend`.
#[derive(Clone, Copy, Debug)]
pub struct Role {
    /// A selector, which the message `text-noun` puts into words.
    pub noun: &'static str,
    /// The command may mean it without being told which text.
    pub is_default: bool,
    /// The host may correct it too.
    pub is_lore: bool,
    /// The table is not told when it is corrected.
    pub is_quiet: bool,
    /// No other text of the same use may read the same.
    pub is_unique: bool,
}

impl Role {
    pub const fn new(noun: &'static str) -> Self {
        Self { noun, is_default: false, is_lore: false, is_quiet: false, is_unique: false }
    }
}
