//! What is settled about a world. The state keeps the gods and the few answers that a move may need.

use serde::{Deserialize, Serialize};

use super::{Decree, Gods, Purpose, QuestionId, Refusal, Turn};
use crate::{
    cards::Card,
    ids::{Seat, TextId},
    referee::{
        lore::{EntryKind, KeepsLore, Settled, StoredEntry},
        used_as,
    },
};

/// How many of the newest answers stay in the state, for a second message to add to.
pub(super) const AT_HAND: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorldEntry {
    pub id: QuestionId,
    /// A place in the world's ages.
    pub age: usize,
    pub source: EntrySource,
    pub wording: AnswerVersion,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub god: Option<God>,
    /// What challenges replaced, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<AnswerVersion>,
    /// The god that the entry's question was about, or the answer that it followed up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub about: Option<QuestionId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntrySource {
    Question(#[serde(serialize_with = "used_as::question")] TextId),
    Closing(#[serde(serialize_with = "used_as::question")] TextId),
    /// Agreed without a bid, and noted by the GM.
    Note,
    /// Handed down by an earlier game, as is a forgotten cult.
    FirstGod,
    ForgottenCult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnswerVersion {
    #[serde(serialize_with = "used_as::answer")]
    pub text: TextId,
    pub by: Vec<Seat>,
    /// The cards that won the right to write this version.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<Card>,
    /// What this version had to obey.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decree: Option<Decree>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct God {
    #[serde(serialize_with = "used_as::name")]
    pub name: TextId,
    /// 0 for a first god, who came before any bid.
    pub power: u32,
    pub creators: Vec<Seat>,
}

impl AnswerVersion {
    /// The winning cards, unless a decree has the credit for them.
    pub fn writers_cards(&self) -> Vec<Card> {
        if self.decree.is_some() { Vec::new() } else { self.cards.clone() }
    }
}

impl WorldEntry {
    /// How it was worded before any challenge.
    pub fn first_text(&self) -> TextId {
        self.earlier.first().unwrap_or(&self.wording).text
    }

    pub fn settled(&self) -> Settled {
        let stored = StoredEntry {
            number: Some(self.id.0),
            kind: self.god.as_ref().map(|_| EntryKind::God),
            name: self.god.as_ref().map(|god| god.name),
            question: self.question(),
            text: self.wording.text,
            earlier: self.earlier.iter().map(|wording| wording.text).collect(),
            ..StoredEntry::default()
        };
        let facts = serde_json::to_string(self).unwrap_or_default();
        Settled { stored, era: self.age as u32, about: self.about.map(|about| about.0), facts }
    }

    pub fn question(&self) -> Option<TextId> {
        match self.source {
            EntrySource::Question(text) | EntrySource::Closing(text) => Some(text),
            EntrySource::Note | EntrySource::FirstGod | EntrySource::ForgottenCult => None,
        }
    }
}

impl Gods {
    pub fn has_prepared_topics(&self) -> bool {
        !self.ideas.prepared.is_empty()
    }
}

impl KeepsLore for Gods {
    fn has_secrets(&self) -> bool {
        self.has_prepared_topics()
    }

    fn keeper(&self) -> Option<Seat> {
        Some(self.gm)
    }

    fn has_god(&self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(|player| player.god.is_some())
    }

    fn set_devotees(&mut self, seats: &[Seat]) {
        self.devotees = seats.into();
    }

    fn settled(&self) -> Vec<Settled> {
        self.lore.iter().map(WorldEntry::settled).collect()
    }

    fn shelve(&mut self) {
        let closing = self.closing();
        let older = self.lore.len().saturating_sub(AT_HAND);
        let is_quoted = |id| {
            let mut topics = self.open.iter().map(|open| open.topic);
            topics.any(|topic| topic.purpose == Purpose::Challenge(id) || topic.by_automa && topic.about == Some(id))
        };
        let is_idle = |entry: &mut WorldEntry| entry.god.is_none() && Some(entry.id) != closing && !is_quoted(entry.id);
        for entry in self.lore.extract_if(..older, is_idle) {
            self.ages[entry.age].shelved += 1;
        }
    }

    fn unshelve(&mut self, facts: &[&str]) {
        let shelved = facts.iter().filter_map(|facts| serde_json::from_str::<WorldEntry>(facts).ok());
        let shelved: Vec<WorldEntry> = shelved.filter(|entry| find(&self.lore, entry.id).is_none()).collect();
        self.lore.extend(shelved);
        self.lore.sort_by_key(|entry| entry.id);
        self.ages.iter_mut().for_each(|age| age.shelved = 0);
    }
}

pub(super) fn find(lore: &[WorldEntry], id: QuestionId) -> Option<&WorldEntry> {
    lore.get(lore.binary_search_by_key(&id, |entry| entry.id).ok()?)
}

impl Gods {
    pub(super) fn next_number(&mut self) -> QuestionId {
        self.numbered = self.numbered.saturating_add(1);
        QuestionId(self.numbered)
    }

    /// Makes sure that the state holds this entry, until the next move that does not need it.
    pub(super) fn recall(&mut self, id: QuestionId, turn: &Turn) -> Result<(), Refusal> {
        if find(&self.lore, id).is_none() {
            let entry: WorldEntry = turn.recall(id.0).ok_or(Refusal::NoSuchEntry(id))?;
            let age = self.ages.get_mut(entry.age).ok_or(Refusal::NoSuchEntry(id))?;
            age.shelved = age.shelved.saturating_sub(1);
            self.inscribe(entry);
        }
        Ok(())
    }

    /// Adds an entry, or replaces the one with its number.
    pub(super) fn inscribe(&mut self, entry: WorldEntry) {
        match self.lore.binary_search_by_key(&entry.id, |each| each.id) {
            Ok(at) => self.lore[at] = entry,
            Err(at) => self.lore.insert(at, entry),
        }
    }
}
