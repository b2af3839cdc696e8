//! The lore of a table. It lives in rows, and a state holds only the entries that its next move needs.

use serde::{Deserialize, Serialize};

use super::used_as;
use crate::{
    ids::{Seat, TextId},
    language::{Key, key},
    referee::Readership,
};

pub const MAX_ENTRIES: usize = 20_000;
/// The furthest year of an event, either way from 0.
pub const MAX_YEAR: i64 = 999_999_999_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryKind {
    God,
    Person,
    Place,
    Faction,
    Thing,
    Event,
}

impl EntryKind {
    pub const ALL: [Self; 6] = [Self::God, Self::Person, Self::Place, Self::Faction, Self::Thing, Self::Event];

    /// How the kind is stored and exported. Players read its [noun](Self::noun).
    pub const fn name(self) -> &'static str {
        ["god", "person", "place", "faction", "thing", "event"][self as usize]
    }

    pub const fn noun(self) -> Key {
        match self {
            Self::God => key!("lore-kind-god"),
            Self::Person => key!("lore-kind-person"),
            Self::Place => key!("lore-kind-place"),
            Self::Faction => key!("lore-kind-faction"),
            Self::Thing => key!("lore-kind-thing"),
            Self::Event => key!("lore-kind-event"),
        }
    }

    /// The heading over all the entries of this kind.
    pub const fn plural(self) -> Key {
        match self {
            Self::God => key!("lore-heading-gods"),
            Self::Person => key!("lore-heading-people"),
            Self::Place => key!("lore-heading-places"),
            Self::Faction => key!("lore-heading-factions"),
            Self::Thing => key!("lore-heading-things"),
            Self::Event => key!("lore-heading-events"),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

/// Who may read an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    #[default]
    Open,
    Secret,
    /// A player's entry is hidden until the GM lets it in.
    Waiting,
}

/// What an entry is, and which texts make it. It is stored and exported as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredEntry {
    /// Only an entry that the game's own moves settled has a number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<EntryKind>,
    #[serde(default, rename = "standing")]
    pub visibility: Visibility,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::name")]
    pub name: Option<TextId>,
    /// The entry's other names, in one text with commas between them.
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::note")]
    pub aliases: Option<TextId>,
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::question")]
    pub question: Option<TextId>,
    #[serde(serialize_with = "used_as::story")]
    pub text: TextId,
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::story")]
    pub secret_part: Option<TextId>,
    /// The texts that the game's moves replaced, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty", serialize_with = "used_as::story")]
    pub earlier: Vec<TextId>,
    /// Secret parts that the GM has revealed, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty", serialize_with = "used_as::story")]
    pub revealed: Vec<TextId>,
    /// When an event happened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub year: Option<i64>,
    /// Who has an added god as their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub devotee: Option<Seat>,
}

impl StoredEntry {
    pub fn texts(&self) -> impl Iterator<Item = TextId> {
        let single = [self.name, self.aliases, self.question, Some(self.text), self.secret_part];
        single.into_iter().flatten().chain(self.earlier.iter().chain(&self.revealed).copied())
    }

    /// Says who may read what is written on the entry now, apart from its secret part.
    pub fn readership(&self) -> Readership {
        match self.visibility {
            Visibility::Open => Readership::Table,
            Visibility::Secret => Readership::Gm,
            Visibility::Waiting => Readership::Staff(self.by.into_iter().collect()),
        }
    }

    /// Joins the game's account of an entry with all that people have added to the entry.
    pub fn with_additions(self, tended: Self) -> Self {
        let Self { aliases, secret_part, revealed, year, .. } = tended;
        let name = self.name.or(tended.name);
        let kind = tended.kind.or(self.kind);
        Self { name, kind, aliases, secret_part, revealed, year, ..self }
    }

    /// Makes the entry of this kind. Only an event keeps its year, and only a god its devotee.
    pub fn of_kind(self, kind: Option<EntryKind>) -> Self {
        let year = self.year.filter(|_| kind == Some(EntryKind::Event));
        let devotee = self.devotee.filter(|_| kind == Some(EntryKind::God));
        Self { kind, year, devotee, ..self }
    }
}

/// An entry that a game's own moves have settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settled {
    pub stored: StoredEntry,
    /// The entry's place in the game's own timeline.
    pub era: u32,
    /// The number of another entry that this entry tells more of.
    pub about: Option<u32>,
    /// All that the game knows of the entry, as JSON. [`Turn::recall`](super::Turn::recall) gives it back.
    pub facts: String,
}

/// A game at whose tables lore can be written.
pub trait KeepsLore {
    /// Who alone sees the secret entries. Whoever only stands in for the host does not.
    fn keeper(&self) -> Option<Seat>;

    /// Whether the state holds something that only the keeper may see.
    fn has_secrets(&self) -> bool {
        false
    }

    /// Whether the seat has a god that the game settled as its own. A player has one god at a time.
    fn has_god(&self, _seat: Seat) -> bool {
        false
    }

    /// Takes note of the seats that now have an added god as their own.
    fn set_devotees(&mut self, _seats: &[Seat]) {}

    /// Lists the entries that the state holds now. Each new or changed entry is written to its row.
    fn settled(&self) -> Vec<Settled> {
        Vec::new()
    }

    /// Drops from the state the entries that no move needs.
    fn shelve(&mut self) {}

    /// Takes all shelved entries back from their facts, for an export.
    fn unshelve(&mut self, _facts: &[&str]) {}
}
