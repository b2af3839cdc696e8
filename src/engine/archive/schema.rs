//! The JSON export. `docs/contributors/formats.md` describes it, and files already out there must stay readable.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::earlier::ExportedEntry;
use crate::{
    engine::{Status, game::AnyEvent},
    ids::{PictureId, Seat, Signature, TextId},
    referee::{Readership, TableEvent, TextKind, TextSource, audit::LedgerLine},
};

pub const SCHEMA_VERSION: u64 = 1;

/// One table, as one reader may see it.
#[derive(Serialize, Deserialize)]
pub struct Archive<Game> {
    pub format_version: u64,
    pub game: String,
    /// Tells the phases of one game apart.
    pub table: String,
    pub status: Status,
    pub title: String,
    pub began_at: i64,
    pub seats: Vec<SeatName>,
    /// Each is a [`Logged`]. As JSON they take a fraction of the memory, which counts in a campaign of years.
    pub events: Vec<Box<RawValue>>,
    pub texts: Vec<Text>,
    pub pictures: Vec<Image>,
    pub ledger: Vec<LedgerLine>,
    /// The entries that people added, and the settled ones that they added to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lore: Vec<ExportedEntry>,
    /// `None` while a game runs.
    pub state: Option<Game>,
    /// The export of the table that this one goes on from. It is of another game, and so is written and read apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub world: Option<Box<RawValue>>,
    /// The worlds that joined the campaign after `world`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub later_worlds: Vec<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
pub struct SeatName {
    pub seat: Seat,
    pub name: String,
    /// Who held the seat before, the earliest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<EarlierName>,
}

/// Someone who held a seat. The seat's moves and texts are theirs from the previous holder's last, up to `last_move`
/// and `last_text`.
#[derive(Serialize, Deserialize)]
pub struct EarlierName {
    pub name: String,
    pub last_move: u32,
    pub last_text: TextId,
    /// They left before play began.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub withdrew: bool,
}

#[derive(Serialize)]
pub struct Logged {
    /// Counts only the moves that the reader knows of, so that no gap betrays a secret one.
    #[serde(rename = "move")]
    pub number: u32,
    pub at: i64,
    /// Who was told, if not the whole table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only: Option<Vec<Seat>>,
    #[serde(flatten)]
    pub what: Happening,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Event(AnyEvent),
    #[serde(rename = "house")]
    Table(TableEvent),
}

#[derive(Serialize, Deserialize)]
pub struct Text {
    pub id: TextId,
    pub kind: TextKind,
    #[serde(flatten)]
    pub present: ExportedWording,
    /// The earlier wordings, the oldest first. Only a text of the lore has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<ExportedWording>,
    /// How many people applauded it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub applause: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct ExportedWording {
    pub body: String,
    /// Who wrote it and when, where no event says so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signature: Option<HexSignature>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub source: TextSource,
    #[serde(default, skip_serializing_if = "is_default")]
    pub readers: Readership,
}

/// A signature in hexadecimal. As a number, it would not survive the programs that read JSON's numbers as floats.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct HexSignature(#[serde(with = "hex")] [u8; 8]);

impl From<Signature> for HexSignature {
    fn from(signature: Signature) -> Self {
        Self(signature.0.to_be_bytes())
    }
}

impl From<HexSignature> for Signature {
    fn from(hex: HexSignature) -> Self {
        Self(i64::from_be_bytes(hex.0))
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
pub struct Image {
    pub id: PictureId,
    pub extension: String,
    pub base64: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spoiler: bool,
    /// The story that it came with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<TextId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signature: Option<HexSignature>,
}
