//! An Icon and its traits.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::{
    cards::Suit,
    ids::TextId,
    language::{Phrase, phrase},
    referee::used_as,
    typed::{bare, is_comma, is_semicolon},
};

/// The suits, in the order of a sheet.
pub const CATEGORIES: [Suit; 4] = [Suit::Hearts, Suit::Clubs, Suit::Spades, Suit::Diamonds];

/// Messages choose their wording by this. It also names the inputs of a sheet's form, so it must never change.
pub const fn category(suit: Suit) -> &'static str {
    match suit {
        Suit::Hearts => "convincers",
        Suit::Clubs => "adherents",
        Suit::Spades => "domain",
        Suit::Diamonds => "ideals",
    }
}

/// Written `H3`. An Icon never gives the same id to two traits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TraitId {
    pub suit: Suit,
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trait {
    pub id: TraitId,
    #[serde(serialize_with = "used_as::a_trait")]
    pub text: TextId,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Icon {
    /// `None` until the sheet is written.
    #[serde(serialize_with = "used_as::name")]
    pub name: Option<TextId>,
    /// Oldest first.
    pub traits: Vec<Trait>,
    /// How many traits each suit has ever had.
    numbered: [u32; 4],
}

impl Icon {
    pub fn named(name: TextId) -> Self {
        Self { name: Some(name), ..Self::default() }
    }

    pub fn of_suit(&self, suit: Suit) -> impl Iterator<Item = &Trait> {
        self.traits.iter().filter(move |each| each.id.suit == suit)
    }

    pub fn find(&self, id: TraitId) -> Result<Trait, Refusal> {
        self.traits.iter().copied().find(|each| each.id == id).ok_or(Refusal::NoSuchTrait(id))
    }

    pub(super) fn gain(&mut self, suit: Suit, text: TextId) -> Trait {
        let number = &mut self.numbered[suit as usize];
        *number = number.saturating_add(1);
        let gained = Trait { id: TraitId { suit, number: *number }, text };
        self.traits.push(gained);
        gained
    }

    pub(super) fn lose(&mut self, lost: &[Trait]) {
        self.traits.retain(|each| !lost.contains(each));
    }

    pub(super) fn has_numbered(&self, id: TraitId) -> bool {
        id.number <= self.numbered[id.suit as usize]
    }
}

/// Reads ids split by spaces, commas, semicolons or plus signs.
pub fn parse_traits(typed: &str) -> Result<Vec<TraitId>, Refusal> {
    let words = typed.split(|c: char| c.is_whitespace() || is_comma(c) || is_semicolon(c) || c == '+');
    words.filter(|word| !word.is_empty()).map(str::parse).collect()
}

impl FromStr for TraitId {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let read = || {
            let letters = bare(typed);
            let mut chars = letters.chars();
            let first = chars.next()?.to_ascii_uppercase();
            let suit = Suit::ALL.into_iter().find(|suit| first == suit.initial() || first == suit.symbol())?;
            Some(Self { suit, number: chars.as_str().trim_end_matches('.').parse().ok()? })
        };
        read().ok_or_else(|| Refusal::NotATraitId(typed.chars().take(40).collect()))
    }
}

impl fmt::Display for TraitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.suit.initial(), self.number)
    }
}

impl From<TraitId> for String {
    fn from(id: TraitId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for TraitId {
    type Error = Phrase;

    fn try_from(stored: String) -> Result<Self, Phrase> {
        stored.parse().map_err(|_| phrase!("beginning-invalid-trait-id"))
    }
}
