//! All that a player or the GM can do.

use super::{CharacterId, Record, Source};
use crate::{
    cards::{Card, Suit},
    ids::PromptId,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Who {
    /// The character that the mover is playing.
    #[default]
    Mine,
    Id(CharacterId),
    Named(String),
}

/// One character, or every player's that is in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whom {
    One(Who),
    Party,
}

/// An uncertain action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub suit: Suit,
    /// `None` is the standard four, or what was called for.
    pub cards: Option<u8>,
    pub purpose: Option<String>,
}

/// The GM's changes to a sheet. `None` leaves a thing as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edit {
    pub name: Option<String>,
    pub cards: Option<Vec<Card>>,
    pub determination: Option<u16>,
    /// How much of the Determination has rerolled this session.
    pub determination_used: Option<u16>,
    pub xp: Vec<(Suit, u16)>,
    pub out: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Takes the empty GM seat. It changes nothing for the GM.
    Claim,
    /// The actor, seated if new, gets these cards of a God phase for their next character.
    Inherit {
        pool: Vec<Card>,
    },

    /// Exactly these twelve, or else Auto's choice from the actor's pool or from random cards.
    Create {
        name: String,
        cards: Option<Vec<Card>>,
    },
    /// Chooses again from the same pool; `None` is Auto.
    Keep {
        who: Who,
        cards: Option<Vec<Card>>,
    },
    /// Plays one's own character, or an unclaimed one.
    Use {
        who: Who,
    },
    Rename {
        who: Who,
        name: String,
    },
    Retire {
        who: Who,
    },
    /// A blank text takes the story element away.
    Note {
        who: Who,
        card: Card,
        text: String,
    },
    Upgrade {
        who: Who,
        from: Card,
        to: Card,
        story: String,
    },
    /// With `party`, the characters wait for their players instead of becoming the actor's.
    Import {
        records: Vec<Record>,
        party: bool,
    },

    /// An actor without a character is dealt one, named `newcomer`.
    Flip {
        who: Who,
        attempt: Attempt,
        secret: bool,
        newcomer: String,
    },
    /// A new flip like the latest.
    Again {
        who: Who,
    },
    /// `None` pays with Determination while there is any.
    Reroll {
        who: Who,
        using: Option<Source>,
    },
    /// Draws the extra card, or tells the story of one already drawn.
    Extra {
        who: Who,
        story: Option<String>,
    },
    Judge {
        who: Who,
        allow: bool,
    },
    Contest {
        who: Who,
        opponent: Who,
        attempt: Attempt,
    },
    /// Flips as called for. A challenge may be met in another suit, or with another number of cards.
    Answer {
        call: PromptId,
        suit: Option<Suit>,
        cards: Option<u8>,
    },
    Decline {
        call: PromptId,
    },
    /// Accepts a contest's result as it is, or else declines the oldest call.
    Stand {
        who: Who,
    },

    Session,
    Request {
        whom: Whom,
        attempt: Attempt,
    },
    Award {
        whom: Whom,
        suit: Suit,
        amount: u16,
    },
    Injure {
        who: Who,
        cards: u8,
    },
    Heal {
        who: Who,
        cards: u8,
    },
    Npc {
        name: String,
        cards: Option<Vec<Card>>,
    },
    Edit {
        who: Who,
        edit: Edit,
    },
}
