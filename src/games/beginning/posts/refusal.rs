//! Why a move is not made, and what to do instead.

use super::words::{price, suit_name};
use crate::{
    games::beginning::rules::Refusal,
    posts::{Spans, quote, say},
};

impl From<&Refusal> for Spans {
    fn from(refusal: &Refusal) -> Self {
        match refusal {
            Refusal::Text(error) => (*error).into(),
            Refusal::Finished => say!("beginning-refusal-finished"),
            Refusal::NotSeated => say!("beginning-refusal-not-seated"),
            Refusal::NotNow => say!("beginning-refusal-not-now"),
            Refusal::NotStarted => say!("beginning-refusal-not-started"),
            Refusal::AlreadyOpen => say!("beginning-refusal-already-open"),
            Refusal::AlreadySeated => say!("beginning-refusal-already-seated"),
            Refusal::TableFull => say!("beginning-refusal-table-full"),
            Refusal::SeatsKept => say!("beginning-refusal-seats-kept"),
            Refusal::NarratorSeated => say!("beginning-refusal-narrator-seated"),
            Refusal::NarratorUnwanted => say!("beginning-refusal-narrator-unwanted"),
            Refusal::NarratorHasNoIcon => say!("beginning-refusal-narrator-has-no-icon"),
            Refusal::DismissalIsForHost => say!("beginning-refusal-dismissal-is-for-host"),
            Refusal::NoSuchSeat => say!("beginning-refusal-no-such-seat"),
            Refusal::NotHost => say!("beginning-refusal-not-host"),
            Refusal::SeatInUse => say!("beginning-refusal-seat-in-use"),
            Refusal::NoPersonLeft => say!("beginning-refusal-no-person-left"),
            Refusal::OthersTable => say!("beginning-refusal-others-table"),
            Refusal::NotAlone => say!("beginning-refusal-not-alone"),
            Refusal::BriskIsForHost => say!("beginning-refusal-brisk-is-for-host"),
            Refusal::BriskIsFixed => say!("beginning-refusal-brisk-is-fixed"),
            Refusal::EmptyEntry => say!("beginning-refusal-empty-entry"),
            Refusal::EmptyCategory(suit) => say!("beginning-refusal-empty-category", category = suit_name(*suit)),
            Refusal::NotSixTraits(traits) => say!("beginning-refusal-not-six-traits", traits = *traits),
            Refusal::NameTaken => say!("beginning-refusal-name-taken"),
            Refusal::NotEliminated => say!("beginning-refusal-not-eliminated"),
            Refusal::ScenesAlreadyHandedOver => say!("beginning-refusal-scenes-already-handed-over"),
            Refusal::ScenesAlreadyYours => say!("beginning-refusal-scenes-already-yours"),
            Refusal::NotOutAlone => say!("beginning-refusal-not-out-alone"),
            Refusal::AlreadyLocked => say!("beginning-refusal-already-locked"),
            Refusal::NotAContender => say!("beginning-refusal-not-a-contender"),
            Refusal::NothingToDraw => say!("beginning-refusal-nothing-to-draw"),
            Refusal::CardNotHeld(card) => say!("beginning-refusal-card-not-held", card = *card),
            Refusal::CardTwice(card) => say!("beginning-refusal-card-twice", card = *card),
            Refusal::NotFiveCards(cards) => say!("beginning-refusal-not-five-cards", cards = *cards),
            Refusal::TooManyKept(cards) => say!("beginning-refusal-too-many-kept", cards = *cards),
            Refusal::NotATraitId(typed) => say!("beginning-refusal-not-a-trait-id", typed = quote(typed).exact()),
            Refusal::NoSuchTrait(id) => say!("beginning-refusal-no-such-trait", id = Self::figure(id)),
            Refusal::AlreadyBid(id) => say!("beginning-refusal-already-bid", id = Self::figure(id)),
            Refusal::WrongPayment { units, conflict } => {
                say!("beginning-refusal-wrong-payment", price = price(conflict, *units))
            }
            Refusal::MustGoAllIn => say!("beginning-refusal-must-go-all-in"),
            Refusal::RaiseBeforeOpening => say!("beginning-refusal-raise-before-opening"),
            Refusal::CannotAffordRaise => say!("beginning-refusal-cannot-afford-raise"),
            Refusal::NobodyToRaise => say!("beginning-refusal-nobody-to-raise"),
            Refusal::FoldWithoutRaise => say!("beginning-refusal-fold-without-raise"),
            Refusal::FatedCannotFold => say!("beginning-refusal-fated-cannot-fold"),
            Refusal::ForfeitNotBid(id) => say!("beginning-refusal-forfeit-not-bid", id = Self::figure(id)),
            Refusal::NoAnswer => say!("beginning-refusal-no-answer"),
            Refusal::NoStoryOwed => say!("beginning-refusal-no-story-owed"),
            Refusal::NotYourStory => say!("beginning-refusal-not-your-story"),
            Refusal::TokenToSelf => say!("beginning-refusal-token-to-self"),
            Refusal::TokenToDissolved => say!("beginning-refusal-token-to-dissolved"),
            Refusal::TokenToNarrator => say!("beginning-refusal-token-to-narrator"),
            Refusal::NoTokenLeft => say!("beginning-refusal-no-token-left"),
            Refusal::NoOffer => say!("beginning-refusal-no-offer"),
            Refusal::OfferAfterLock => say!("beginning-refusal-offer-after-lock"),
            Refusal::OfferNotDrawn => say!("beginning-refusal-offer-not-drawn"),
            Refusal::OfferAlreadyDrawn => say!("beginning-refusal-offer-already-drawn"),
            Refusal::BankNotEmpty => say!("beginning-refusal-bank-not-empty"),
            Refusal::CardNotBanked(card) => say!("beginning-refusal-card-not-banked", card = *card),
            Refusal::NoRivalLeft => say!("beginning-refusal-no-rival-left"),
            Refusal::AlreadyTwilight => say!("beginning-refusal-already-twilight"),
            Refusal::AlreadyCalled => say!("beginning-refusal-already-called"),
        }
    }
}

impl From<Refusal> for Spans {
    fn from(refusal: Refusal) -> Self {
        Self::from(&refusal)
    }
}
