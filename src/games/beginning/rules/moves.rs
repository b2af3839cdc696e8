//! What a player can ask for.

use serde::{Deserialize, Serialize};

use super::{CATEGORIES, PastLimit, Topic, TraitId, setup::STARTING_TRAITS};
use crate::{
    cards::{Card, Suit},
    ids::Seat,
    referee::Picture,
    typed::{is_comma, is_semicolon},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Opens the table and sits down.
    Open(Opening),
    SetBrisk(bool),
    Join,
    JoinAsNarrator,
    DismissNarrator,
    /// Seats the automa. Without a seat, it takes the first that it may.
    SeatAutoma {
        seat: Option<Seat>,
    },
    /// Gives both other seats to the automa.
    PlayAlone,
    /// Gives a lobby's empty seats to the automa.
    FillSeats,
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
    /// An eliminated player leaves the scenes to the contenders, or takes them back.
    HandOverScenes(bool),
    /// The only person at the table is out, and has the automas play to the end.
    PlayOut,
    /// Spends a token on a card.
    Draw,
    /// Locks five cards. If none are named, it locks the best five.
    Lock {
        cards: Vec<Card>,
    },
    /// Opens, matches, goes all-in or raises. With no traits, the cheapest payment.
    Bid {
        raise: bool,
        traits: Vec<TraitId>,
        story: Option<String>,
    },
    /// Folds. If no trait is named, the last trait that was bid is forfeited.
    Fold {
        forfeit: Option<TraitId>,
    },
    /// Leaves a standing answer, in the place of any earlier one.
    AnswerAhead {
        limit: usize,
        past_limit: PastLimit,
        story: Option<String>,
    },
    WithdrawAnswer,
    Keep {
        cards: Vec<Card>,
    },
    /// Tells the story that is awaited, else the latest untold story, else adds to the story of the mover's last move.
    Narrate {
        story: Option<String>,
    },
    /// Takes a text as the story of the mover's current move, or else of their last move.
    Adopt {
        story: String,
    },
    /// Adds to the story of the mover's last move, whatever is asked now.
    GoOn {
        story: String,
    },
    /// Tells an untold story, adds to a joint story, or embellishes an automa's cue.
    AddTo {
        turn: u32,
        about: Topic,
        story: String,
    },
    /// Passes over the banking and the story that the mover owes.
    Skip,
    Give {
        to: Seat,
    },
    Exchange(Exchange),
    CallTwilight,
}

impl Move {
    /// The story that the table hears with this move.
    pub fn story(&self) -> Option<&str> {
        let story = match self {
            Self::Expand { story, .. }
            | Self::SetScene { story, .. }
            | Self::Bid { story, .. }
            | Self::Narrate { story } => story.as_deref(),
            Self::Adopt { story } | Self::GoOn { story } | Self::AddTo { story, .. } => Some(story.as_str()),
            _ => None,
        };
        story.filter(|story| !story.trim().is_empty())
    }
}

/// What the host chooses for a new table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    pub name: Option<String>,
    pub length: Length,
    pub setup: Option<Setup>,
    pub brisk: bool,
    /// How many seats are kept for people who were named.
    pub kept: usize,
}

/// Where the pages that inspire the Icons come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setup {
    /// The players fill the pages, and confirm each other's sheets.
    Pages,
    /// The pages are dealt, and play begins once the third sheet is written.
    Quick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exchange {
    Draw,
    /// Puts the drawn card into an empty bank.
    Bank,
    /// Gives up this banked card for the card that was drawn.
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
    /// `lists` follow [`CATEGORIES`], each with its traits split by semicolons or lines. Commas split them too where
    /// that is what gives six: in the lists that have no other separator, or else in all.
    pub fn from_lists(name: &str, lists: [&str; 4]) -> Self {
        let is_separator = |c| is_semicolon(c) || c == '\n';
        let read = |splits_at_commas: &dyn Fn(&str) -> bool| -> Vec<(Suit, String)> {
            let traits = CATEGORIES.into_iter().zip(lists).flat_map(|(suit, list)| {
                let at_commas = splits_at_commas(list.trim());
                let texts = list.split(move |c| is_separator(c) || (at_commas && is_comma(c))).map(str::trim);
                texts.filter(|text| !text.is_empty()).map(move |text| (suit, text.to_owned()))
            });
            traits.collect()
        };
        let strictly = read(&|_| false);
        let readings = [strictly.clone(), read(&|list| !list.contains(is_separator)), read(&|_| true)];
        let traits = readings.into_iter().find(|traits| traits.len() == STARTING_TRAITS).unwrap_or(strictly);
        Self { name: name.into(), traits }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn commas_split_traits_only_where_that_gives_six() {
        for (lists, traits) in [
            (["a, b", "c，d", "e", "f,"], "a|b|c|d|e|f"),
            (["a\r\nb", "c；d", "e", "f"], "a|b|c|d|e|f"),
            (["a, too; b", "c; d", "e", "f"], "a, too|b|c|d|e|f"),
            (["a, too; b", "c, d", "e", "f"], "a, too|b|c|d|e|f"),
            (["a, b; c", "d", "e", "f"], "a|b|c|d|e|f"),
            (["a, b", "c", "d", "e"], "a, b|c|d|e"),
        ] {
            assert_eq!(Sheet::from_lists("Sun", lists).traits.iter().map(|(_, text)| text).join("|"), traits);
        }
    }
}
