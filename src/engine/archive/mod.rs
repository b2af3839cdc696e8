//! The JSON export. `docs/chronicle.md` describes it, and files already out there must stay readable.

mod layout;
mod mentions;
mod pack;
mod read;
#[cfg(test)]
mod tests;

use std::num::ParseIntError;

pub use layout::to_json;
pub use mentions::Mentions;
pub use pack::pack;
pub use read::{AnyArchive, FileError, MOST_MIB};
use serde::{Deserialize, Serialize};

use super::{Kind, Status};
use crate::{
    cards::{Card, Dealt, Seed},
    rules::{HouseEvent, PictureId, Rules, Seat, TextId, TextKind, gods::Gods},
};

pub const FORMAT_VERSION: u64 = 1;

/// One table, as one reader may see it.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Archive<G: Rules> {
    pub format_version: u64,
    pub game: String,
    /// Tells the two phases of Of Gods and Mortals apart.
    pub table: String,
    pub status: Status,
    pub title: String,
    pub began_at: i64,
    pub seats: Vec<Sitter>,
    pub events: Vec<Logged<G::Event>>,
    pub texts: Vec<Text>,
    pub pictures: Vec<Image>,
    pub ledger: Vec<LedgerLine>,
    /// `None` while a game runs.
    pub state: Option<G>,
    /// A campaign's lore.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub world: Option<Box<Archive<Gods>>>,
}

impl Kind {
    /// The `game` of an export.
    pub const fn exported(self) -> &'static str {
        match self {
            Self::Beginning => "beginning",
            Self::Gods | Self::Mortals => "gods-and-mortals",
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Sitter {
    pub seat: Seat,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
pub struct Logged<E> {
    /// Counts only the moves that the reader knows of, so that no gap betrays a secret one.
    #[serde(rename = "move")]
    pub number: u32,
    pub at: i64,
    /// Who was told, if not the whole table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only: Option<Vec<Seat>>,
    #[serde(flatten)]
    pub what: Happening<E>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening<E> {
    Event(E),
    House(HouseEvent),
}

#[derive(Serialize, Deserialize)]
pub struct Text {
    pub id: TextId,
    pub kind: TextKind,
    pub body: String,
}

#[derive(Serialize, Deserialize)]
pub struct Image {
    pub id: PictureId,
    pub extension: String,
    pub base64: String,
}

#[derive(Serialize, Deserialize)]
pub struct LedgerLine {
    #[serde(rename = "move")]
    pub number: u32,
    pub at: i64,
    #[serde(flatten)]
    pub deal: Deal,
}

/// [`Dealt`], for checkers in other languages: with each shuffle's input, and a salt that no parser rounds.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Deal {
    Committed { fingerprint: String },
    Shuffled { number: u64, deck: String, cards: Vec<Card>, order: Vec<Card> },
    Drawn { shuffle: u64, cards: Vec<Card> },
    Revealed { seed: Seed, salt: Option<Salt> },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Salt(pub u64);

impl From<Salt> for String {
    fn from(salt: Salt) -> Self {
        salt.0.to_string()
    }
}

impl TryFrom<String> for Salt {
    type Error = ParseIntError;

    fn try_from(digits: String) -> Result<Self, ParseIntError> {
        digits.parse().map(Self)
    }
}

impl From<Dealt> for Deal {
    fn from(dealt: Dealt) -> Self {
        match dealt {
            Dealt::Committed { fingerprint } => Self::Committed { fingerprint },
            Dealt::Shuffled { number, deck, order } => {
                let mut cards = order.clone();
                cards.sort_unstable();
                Self::Shuffled { number, deck, cards, order }
            }
            Dealt::Drawn { shuffle, cards } => Self::Drawn { shuffle, cards },
            Dealt::Revealed { seed, salt } => Self::Revealed { seed, salt: salt.map(Salt) },
        }
    }
}

impl From<Deal> for Dealt {
    fn from(deal: Deal) -> Self {
        match deal {
            Deal::Committed { fingerprint } => Self::Committed { fingerprint },
            Deal::Shuffled { number, deck, order, .. } => Self::Shuffled { number, deck, order },
            Deal::Drawn { shuffle, cards } => Self::Drawn { shuffle, cards },
            Deal::Revealed { seed, salt } => Self::Revealed { seed, salt: salt.map(|salt| salt.0) },
        }
    }
}
