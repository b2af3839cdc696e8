//! Why a move is not made.

use super::{Conflict, TraitId};
use crate::{
    cards::{Card, Suit},
    referee::TextError,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Text(TextError),
    Finished,
    NotSeated,
    NotNow,
    NotStarted,
    AlreadyOpen,
    AlreadySeated,
    TableFull,
    SeatsKept,
    NoSuchSeat,
    NotHost,
    SeatInUse,
    NoPersonLeft,
    OthersTable,
    NotAlone,
    BriskIsForHost,
    BriskIsFixed,
    EmptyEntry,
    EmptyCategory(Suit),
    NotSixTraits(usize),
    NameTaken,
    NotEliminated,
    ScenesAlreadyHandedOver,
    ScenesAlreadyYours,
    AlreadyLocked,
    NotAContender,
    NothingToDraw,
    CardNotHeld(Card),
    CardTwice(Card),
    NotFiveCards(usize),
    TooManyKept(usize),
    NotATraitId(String),
    NoSuchTrait(TraitId),
    AlreadyBid(TraitId),
    WrongPayment { units: usize, conflict: Conflict },
    MustGoAllIn,
    RaiseBeforeOpening,
    CannotAffordRaise,
    NobodyToRaise,
    FoldWithoutRaise,
    FatedCannotFold,
    ForfeitNotBid(TraitId),
    NoStoryOwed,
    NotYourStory,
    TokenToSelf,
    TokenToDissolved,
    NoTokenLeft,
    NoOffer,
    OfferAfterLock,
    OfferNotDrawn,
    OfferAlreadyDrawn,
    BankNotEmpty,
    CardNotBanked(Card),
    NoRivalLeft,
    AlreadyTwilight,
    AlreadyCalled,
}

impl From<TextError> for Refusal {
    fn from(error: TextError) -> Self {
        Self::Text(error)
    }
}
