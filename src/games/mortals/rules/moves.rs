//! All that a player or the GM can do.

use super::{
    CharacterId, DuelMove, FaceChange, Filed, ImportAs, Proceed, RerollSource, SessionWords, Tending, TrackerMove,
};
use crate::{
    cards::{Card, Suit},
    games::gods::rules as gods,
    ids::{PromptId, TextId},
    referee::{Recording, Voice},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Who {
    /// The character that the mover is playing.
    #[default]
    Mine,
    Id(CharacterId),
    Named(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whom {
    One(Who),
    Several(Vec<Who>),
    /// Every player's character that is in the game.
    Party,
    /// A name, a word for the party, or names with commas between.
    Typed(String),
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
    /// Claims the GM's seat, and names the campaign if it has no name.
    Found {
        name: String,
    },
    /// Names the campaign if it has no name, and leaves the GM's seat as it is.
    NameAfterWorld {
        name: String,
    },
    Title {
        name: String,
    },
    /// The actor, seated if new, gets these cards of a God phase for their next character.
    Inherit {
        pool: Vec<Card>,
    },

    /// Makes a character of exactly these twelve cards, or else of Auto's choice from the actor's pool or from random
    /// cards.
    Create {
        name: String,
        cards: Option<Vec<Card>>,
    },
    /// Chooses again from the same pool; `None` is Auto.
    Keep {
        who: Who,
        cards: Option<Vec<Card>>,
    },
    /// Picks the suits of the low cards that fill the deck.
    Fill {
        who: Who,
        cards: Vec<Card>,
    },
    Portray {
        who: Who,
        change: FaceChange,
    },
    /// Makes these the belongings of a character.
    Equip {
        who: Who,
        items: Vec<String>,
    },
    Notes {
        who: Who,
        notes: Vec<(Card, String)>,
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
    Import {
        records: Vec<Filed>,
        how: ImportAs,
    },
    /// An actor without a character is dealt one, named `newcomer`.
    Flip {
        who: Who,
        attempt: Attempt,
        secret: bool,
        newcomer: String,
    },
    /// Goes on with a flip that had to ask whose it was.
    Proceed {
        how: Proceed,
        newcomer: String,
    },
    /// Flips for someone who has no character.
    FlipAs {
        name: String,
        attempt: Attempt,
        secret: bool,
    },
    FlipAsAgain {
        name: TextId,
        attempt: Attempt,
        secret: bool,
    },
    /// A new flip that answers no call.
    Repeat {
        who: Who,
        attempt: Attempt,
        secret: bool,
    },
    /// `None` pays with Determination while there is any.
    Reroll {
        who: Who,
        using: Option<RerollSource>,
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
    Duel(DuelMove),
    /// With no GM, a player changes their own sheet.
    Tend {
        who: CharacterId,
        how: Tending,
        reason: Option<String>,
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
    /// Accepts a contest's result as it is, and does nothing else.
    Accept {
        who: CharacterId,
    },

    /// Flips or passes for the mover's own part in a call on several.
    AnswerGroup {
        group: PromptId,
        flips: bool,
    },
    Narrate {
        story: String,
    },
    /// Opens a scene where the GM is, in place of the one that was open there.
    OpenScene {
        title: String,
        text: Option<String>,
    },
    EndScene {
        scene: PromptId,
    },
    /// Tells a player's message, whose texts the engine has written.
    Tell {
        stories: Vec<TextId>,
        voice: Option<Voice>,
    },
    /// Only the engine makes this move, once it has checked who asks.
    SetRecording {
        scene: PromptId,
        recording: Recording,
    },
    /// `numbered` is the last number that the campaign's worlds have given to an answer.
    AskGods {
        question: String,
        numbered: u32,
    },
    /// A move on the question that the gods are being asked.
    Council(gods::Move),
    Session(SessionWords),
    /// Gives this session its title and its summary.
    NameSession(SessionWords),
    Request {
        whom: Whom,
        attempt: Attempt,
        secret: bool,
    },
    Award {
        whom: Whom,
        suit: Suit,
        amount: u16,
        reason: Option<String>,
    },
    Injure {
        whom: Whom,
        cards: u8,
        reason: Option<String>,
    },
    Heal {
        whom: Whom,
        cards: u8,
        reason: Option<String>,
    },
    Npc {
        name: String,
        cards: Option<Vec<Card>>,
    },
    /// Shows the scene an NPC, which the players know of from then on.
    Show {
        who: Who,
    },
    Track {
        scene: PromptId,
        chosen: TrackerMove,
    },
    Edit {
        who: Who,
        edit: Edit,
    },
}
