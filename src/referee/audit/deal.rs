//! The ledger as an export writes it.

use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

use crate::cards::{Card, Dealt, Seed};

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
