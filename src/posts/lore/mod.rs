//! How the lore looks: its entries, the links between them, and their pages in Discord, in the book and in a vault.

pub mod book;
mod endings;
mod entry;
pub mod forms;
mod links;
pub mod lists;
pub mod news;
pub mod page;
pub mod pantheon;
pub mod timeline;
pub mod vault;

pub use entry::{Entry, label_of};
pub use links::{Linker, Name};
use serde::{Deserialize, Serialize};

use super::{Action, Button, Names, Quotable, Route, Spans, as_list, quote};
use crate::{
    ids::{EntryId, InteractionId, TableId, TextId},
    language::Key,
    referee::lore::EntryKind,
    typed::bare,
};

const COLOUR: u32 = 0xB0_8D_57;

/// What the lore's controls ask for. A control's route names the table through which its reader came to the lore, and
/// an entry may belong to another table that is tied to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LoreAction {
    Index,
    #[serde(serialize_with = "as_list::two")]
    List {
        selection: Selection,
        page: usize,
    },
    #[serde(serialize_with = "as_list::two")]
    Show {
        entry: EntryId,
        wordings_ago: usize,
    },
    /// A menu of [`Subject`]s.
    Open,
    /// Posts the page for the whole table.
    Share(ShownEntry),
    Admit(ShownEntry),
    /// Lets this entry in, and every later entry too.
    AdmitAll(ShownEntry),
    Decline(ShownEntry),
    /// Whether players' entries go in without waiting.
    LetAllIn(bool),
    /// Reveals a secret entry, but not its secret part.
    Reveal(ShownEntry),
    RevealPart(ShownEntry),
    AskRemove(EntryId),
    Remove(ShownEntry),
    /// Takes an added god as the presser's own.
    Adopt(ShownEntry),
    /// Asks whom to hand an added god on to.
    Heirs(EntryId),
    /// A menu of seats.
    HandOn(ShownEntry),
    // Forms.
    Search,
    /// Adds an entry. The draft is a message whose words and picture it takes.
    Add(Option<InteractionId>),
    Edit(ShownEntry),
    EditSecret(ShownEntry),
    Year(ShownEntry),
}

impl Action for LoreAction {
    const SCOPE: char = 'l';
}

impl LoreAction {
    pub fn button(&self, label: impl Into<Spans>, home: TableId) -> Button {
        Button::new(label, Route::new(home, None, self))
    }
}

/// An entry as a control's post showed it. The control is refused once the entry has another stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(EntryId, u32)", into = "(EntryId, u32)")]
pub struct ShownEntry {
    pub id: EntryId,
    pub stamp: u32,
}

/// In a control it is a pair, since an id has room for 100 characters.
impl From<(EntryId, u32)> for ShownEntry {
    fn from((id, stamp): (EntryId, u32)) -> Self {
        Self { id, stamp }
    }
}

impl From<ShownEntry> for (EntryId, u32) {
    fn from(ShownEntry { id, stamp }: ShownEntry) -> Self {
        (id, stamp)
    }
}

/// Which entries a list holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Selection {
    Kind(Option<EntryKind>),
    /// What the game at the control's table settled, in one era or in all.
    Settled(Option<u32>),
    Secret,
    Waiting,
    About(EntryId),
    Found(String),
    /// The events that have a year, the earliest first.
    Timeline,
}

/// What has a page, as the value of a suggestion or of a menu's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Entry(EntryId),
    Character(u32),
}

impl Subject {
    pub fn value(self) -> String {
        match self {
            Self::Entry(id) => format!("entry:{id}"),
            Self::Character(id) => format!("character:{id}"),
        }
    }

    pub fn of_value(value: &str) -> Option<Self> {
        match value.trim().split_once(':')? {
            ("entry", id) => id.parse().ok().map(EntryId).map(Self::Entry),
            ("character", id) => id.parse().ok().map(Self::Character),
            _ => None,
        }
    }
}

/// Someone who is played at a table, as its reader may know them.
#[derive(Clone, Debug)]
pub struct Character {
    pub id: u32,
    pub name: Passage,
    /// It shares its page with the entry that has its name.
    pub is_lore: bool,
    /// Each note, after what it is written on, such as a card.
    pub notes: Vec<(Spans, Passage)>,
}

/// A text that outlives its table's view, and still knows which text it is.
#[derive(Clone, Debug)]
pub struct Passage {
    pub words: String,
    table: TableId,
    text: TextId,
    stand_in: Option<Key>,
}

impl Passage {
    pub fn new(text: TextId, names: &Names) -> Self {
        Self { words: names.raw(text).into(), table: names.table, text, stand_in: names.texts.stand_in(text) }
    }

    pub fn quote(&self) -> Quotable<'_> {
        let quotable = quote(&self.words).of(self.table, self.text);
        self.stand_in.map_or(quotable, |stand_in| quotable.withheld(stand_in))
    }
}

/// What a game has to say of an entry that it settled.
#[derive(Default)]
pub struct Description {
    pub credits: Vec<Spans>,
    pub colour: Option<u32>,
    pub buttons: Vec<Button>,
}

impl Character {
    pub fn is_subject_of(&self, entry: &Entry) -> bool {
        self.is_lore && entry.names().any(|name| bare(name) == bare(&self.name.words))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn named_fields_keep_their_json() {
        crate::pins::check_json([
            (LoreAction::List { selection: Selection::Secret, page: 2 }, r#"{"list":["secret",2]}"#),
            (LoreAction::Show { entry: EntryId(5), wordings_ago: 1 }, r#"{"show":[5,1]}"#),
        ]);
    }
}
