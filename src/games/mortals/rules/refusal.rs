//! Why a move is not made.

use super::{DeckError, Points, Upgrade};
use crate::{
    cards::{Card, Suit},
    games::gods::rules as gods,
    ids::PromptId,
    referee::TextError,
};

/// A `String` is the name of the character in question, unless its variant says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Text(TextError),
    Deck(DeckError),

    NotGm,
    NoGm,
    GmTaken,
    NoSeat,
    /// The campaign holds all the characters that it can.
    Full,
    /// A newcomer needs the GM's consent.
    Closed,

    NoCharacter,
    NoParty,
    /// A question to the gods is open already.
    GodsAsked,
    Council(gods::Refusal),
    /// What was typed is no character's name.
    Unknown(String),
    /// What was typed mentions a player who has no character.
    PlaysNobody(String),
    /// What was typed fits several names, of which these are a few.
    Ambiguous {
        typed: String,
        examples: Vec<String>,
    },
    Retired,
    NotYours(String),
    /// Only the GM may see an NPC's deck.
    Hidden(String),
    NpcNotPlayed(String),
    NameTaken(String),
    Out(String),
    /// The deck can no longer be chosen from a pool.
    DeckFixed(String),

    NotInDeck(Card),
    InDeck(Card),
    WoundCard(Card),
    /// The card was lost to an injury, and is kept for its healing.
    Reserved(Card),
    LostYetHeld(Card),
    NoSuchUpgrade {
        from: Card,
        to: Card,
    },
    CannotAfford {
        upgrade: Upgrade,
        xp: Points,
    },

    CardCount(u8),
    NoFlip(String),
    NoDetermination,
    NoXp(Suit),
    NoReroll(Suit),
    NoLetter,
    ExtraTaken,
    NothingToJudge(String),
    /// The flip of someone without a deck can no longer be repeated.
    NamelessGone,

    OwnOpponent,
    Unavailable(String),
    AlreadyChallenged(String),
    NotAsCalled {
        call: PromptId,
        suit: Suit,
        cards: u8,
    },
    NotCalled,
    NoCall,
    /// The scene has ended, or none is open here.
    NoScene,
    /// A contest between personal characters is over.
    NoDuel,
    NothingToStand(String),
    NothingToAccept(String),

    Zero,
    TooManyPoints,
    TooManyBelongings,
    Overspent(Points),
    /// The character has only so many cards left to lose.
    TooManyWounds {
        name: String,
        cards: usize,
    },
    Unhurt(String),
    AllUnhurt,
    /// The scene has room for only so many more foes.
    TooManyFoes {
        room: usize,
    },
    TooManyClocks,
    ClockSize,
    /// The tracker of this scene is no longer as the control showed it.
    TrackerChanged(PromptId),
    NoChange,

    NothingToImport,
    NoDeckFor(String),
    /// A file would make an NPC of a player's character, or the reverse.
    NpcFixed(String),
    /// A player's file holds this many characters.
    NotOneRecord(usize),
}

impl From<TextError> for Refusal {
    fn from(error: TextError) -> Self {
        Self::Text(error)
    }
}

impl From<DeckError> for Refusal {
    fn from(error: DeckError) -> Self {
        Self::Deck(error)
    }
}
