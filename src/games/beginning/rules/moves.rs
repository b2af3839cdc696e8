//! What a player can ask for.

use serde::{Deserialize, Serialize};

use super::{CATEGORIES, Topic, TraitId};
use crate::{
    cards::{Card, Suit},
    ids::Seat,
    referee::Picture,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Opens the table and sits down, keeping `kept` seats for people who were named.
    Open {
        length: Length,
        kept: usize,
    },
    Join,
    /// With no seat, the first that the automa may take.
    SeatAutoma {
        seat: Option<Seat>,
    },
    Inspire {
        text: Option<String>,
        picture: Option<Picture>,
    },
    WriteSheet(Sheet),
    Confirm,
    Bank,
    /// Takes a trait, for an Advance or a fated win.
    Expand {
        suit: Suit,
        text: String,
        story: Option<String>,
    },
    SetScene {
        first: Seat,
        story: Option<String>,
    },
    /// Spends a token on a card.
    Draw,
    /// With no cards, the best five.
    Lock {
        cards: Vec<Card>,
    },
    /// Opens, matches, goes all-in or raises. With no traits, the cheapest payment.
    Bid {
        raise: bool,
        traits: Vec<TraitId>,
        story: Option<String>,
    },
    /// With no trait, the last one bid.
    Fold {
        forfeit: Option<TraitId>,
    },
    Keep {
        cards: Vec<Card>,
    },
    /// Tells the story that is owed, else adds to that of one's last move.
    Narrate {
        story: Option<String>,
    },
    /// Takes a text as the story of one's current move, else of one's last.
    Adopt {
        story: String,
    },
    /// Adds to a joint story, or embellishes an automa's cue.
    AddTo {
        turn: u32,
        about: Topic,
        story: String,
    },
    /// Passes over the banking and the story that one owes.
    Skip,
    Give {
        to: Seat,
    },
    Exchange(Exchange),
    CallTwilight,
}

impl Move {
    pub fn story(&self) -> Option<&str> {
        let story = match self {
            Self::Expand { story, .. }
            | Self::SetScene { story, .. }
            | Self::Bid { story, .. }
            | Self::Narrate { story } => story.as_deref(),
            Self::Adopt { story } | Self::AddTo { story, .. } => Some(story.as_str()),
            _ => None,
        };
        story.filter(|story| !story.trim().is_empty())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exchange {
    Draw,
    /// Puts the drawn card into an empty bank.
    Bank,
    /// Gives up this banked card for the drawn one.
    Swap(Card),
    Decline,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    #[default]
    AsWritten,
    Standard,
    Short,
}

impl Length {
    /// The last turn before Twilight falls by itself.
    pub const fn last_turn_of_day(self) -> Option<u32> {
        match self {
            Self::AsWritten => None,
            Self::Standard => Some(15),
            Self::Short => Some(4),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub name: String,
    pub traits: Vec<(Suit, String)>,
}

impl Sheet {
    /// `lists` follow [`CATEGORIES`], each with its traits split by semicolons or lines.
    pub fn from_lists(name: &str, lists: [&str; 4]) -> Self {
        let traits = CATEGORIES.into_iter().zip(lists).flat_map(|(suit, list)| {
            let texts = list.split([';', '\n']).map(str::trim).filter(|text| !text.is_empty());
            texts.map(move |text| (suit, text.to_owned()))
        });
        Self { name: name.into(), traits: traits.collect() }
    }
}
