//! Why a move can be refused.

use itertools::Itertools;

use super::QuestionId;
use crate::{cards::Card, referee::TextError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Text(TextError),

    NoWorld,
    AlreadyOpen,
    NotBegun,
    AlreadyBegun,
    Finished,
    NotSeated,
    AlreadySeated,
    Full,
    NotGm,
    NoPlayers,
    NotAlone,
    TooManyAutomas,
    NoSuchAutoma,

    AgeCount(usize),
    UnknownAge(String),
    AgeGone,
    Years,
    ThemeWithoutSuit(String),
    GodTaken(QuestionId),
    NotYourGod(QuestionId),
    HasAGod(QuestionId),
    HasAnAddedGod,
    HeirGone,
    LastAge,
    StillOpen(Vec<QuestionId>),

    TooManyPrepared,
    OutOfIdeas,
    IdeaGone,
    TooManyOpen,
    NoClosing,
    ClosingAsked(QuestionId),
    NoSuchEntry(QuestionId),
    AlreadyChallenged { entry: QuestionId, by: QuestionId },

    NotANumber(String),
    NothingOpen,
    NotOpen(QuestionId),
    WhichQuestion(Vec<QuestionId>),
    BiddingOver(QuestionId),
    StillBidding(QuestionId),

    NotAsker(QuestionId),
    OfferNeedsQuestion,
    AlreadyOffered(QuestionId),
    NothingToPass,
    NoCards,
    NotInHand(Card),
    HandChanged,
    NamedTwice(Card),
    SealedElsewhere { card: Card, question: QuestionId },

    NotWinner(QuestionId),
    GodNeedsName,
    NotAGod(QuestionId),
    NotAChallenge(QuestionId),
    Decreed(QuestionId),
    NoDraft(QuestionId),
    AlreadyAgreed,
    NoDiscard,
    TooManyDiscards,
    CannotWithdraw(QuestionId),

    NotGmsDeck,
    DeckNotEmpty(usize),
    NoReshufflesLeft,
    NothingToReshuffle,
}

impl Refusal {
    /// Enough of what was typed to recognise it.
    pub fn quote(typed: &str) -> String {
        typed.split_whitespace().join(" ").chars().take(40).collect()
    }
}

impl From<TextError> for Refusal {
    fn from(error: TextError) -> Self {
        Self::Text(error)
    }
}
