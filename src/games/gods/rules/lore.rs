//! What is settled about a world. Any of it can be challenged, so the state lists it all, by text id.

use serde::{Deserialize, Serialize};

use super::{Gods, QuestionId};
use crate::{
    cards::Card,
    ids::{Seat, TextId},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: QuestionId,
    /// A place in the world's ages.
    pub age: usize,
    pub source: Source,
    pub wording: Wording,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub god: Option<God>,
    /// What challenges replaced, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Wording>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Question(TextId),
    Closing(TextId),
    /// Agreed without a bid, and noted by the GM.
    Note,
    /// Handed down by an earlier game, as is a forgotten cult.
    FirstGod,
    ForgottenCult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    pub text: TextId,
    pub by: Vec<Seat>,
    /// The cards that won the right to write it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct God {
    pub name: TextId,
    /// 0 for a first god, who came before any bid.
    pub power: u32,
    pub creators: Vec<Seat>,
}

impl Entry {
    /// How it was worded before any challenge.
    pub fn first_text(&self) -> TextId {
        self.earlier.first().unwrap_or(&self.wording).text
    }

    pub fn question(&self) -> Option<TextId> {
        match self.source {
            Source::Question(text) | Source::Closing(text) => Some(text),
            Source::Note | Source::FirstGod | Source::ForgottenCult => None,
        }
    }
}

pub(super) fn find(lore: &[Entry], id: QuestionId) -> Option<&Entry> {
    lore.get(lore.binary_search_by_key(&id, |entry| entry.id).ok()?)
}

impl Gods {
    pub(super) fn next_number(&mut self) -> QuestionId {
        self.numbered = self.numbered.saturating_add(1);
        QuestionId(self.numbered)
    }

    /// Adds an entry, or replaces the one with its number.
    pub(super) fn inscribe(&mut self, entry: Entry) {
        match self.lore.binary_search_by_key(&entry.id, |each| each.id) {
            Ok(at) => self.lore[at] = entry,
            Err(at) => self.lore.insert(at, entry),
        }
    }
}
