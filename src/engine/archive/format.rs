//! The JSON export. `docs/chronicle.md` describes it, and files already out there must stay readable.

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

use crate::{
    engine::Status,
    ids::{PictureId, Seat, TextId},
    referee::{Rules, TableEvent, TextKind, audit::LedgerLine, lore::Filing},
};

pub const FORMAT_VERSION: u64 = 1;

/// One table, as one reader may see it.
#[derive(Serialize, Deserialize)]
#[serde(bound(serialize = "W: Serialize", deserialize = "W: DeserializeOwned"))]
pub struct Archive<G: Rules, W = IgnoredAny> {
    pub format_version: u64,
    pub game: String,
    /// Tells the phases of one game apart.
    pub table: String,
    pub status: Status,
    pub title: String,
    pub began_at: i64,
    pub seats: Vec<SeatName>,
    pub events: Vec<Logged<G::Event>>,
    pub texts: Vec<Text>,
    pub pictures: Vec<Image>,
    pub ledger: Vec<LedgerLine>,
    /// The entries that people added, and the settled ones that they added to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lore: Vec<Filing>,
    /// `None` while a game runs.
    pub state: Option<G>,
    /// The export of the table that this one goes on from. It is of another game, and so is written and read apart.
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    pub world: Option<W>,
    /// Those that joined after it.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub later_worlds: Vec<W>,
}

#[derive(Serialize, Deserialize)]
pub struct SeatName {
    pub seat: Seat,
    pub name: String,
    /// Who held the seat before, the earliest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<EarlierName>,
}

/// The seat's moves and texts up to these, since the entry before, are theirs.
#[derive(Serialize, Deserialize)]
pub struct EarlierName {
    pub name: String,
    pub last_move: u32,
    pub last_text: TextId,
    /// They left before play began.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub withdrew: bool,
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
    #[serde(rename = "house")]
    Table(TableEvent),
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spoiler: bool,
    /// The story that it came with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<TextId>,
}
