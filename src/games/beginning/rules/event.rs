//! What happens. The public events, in order, tell the whole game.

use serde::{Deserialize, Serialize};

use super::{Answer, Call, Cue, Flip, Length, PageEntry, ShownCard, Topic, Trait};
use crate::{
    cards::{Card, Suit},
    ids::{Seat, TextId},
    referee::used_as,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Opened {
        length: Length,
    },
    BriskSet {
        brisk: bool,
    },
    Joined {
        seat: Seat,
    },
    LeftLobby {
        seat: Seat,
    },
    AutomaSeated {
        seat: Seat,
    },
    NarratorJoined,
    NarratorLeft,
    PagesOpened,
    /// The bot filled the page of the seat `page`, in a quick set-up.
    PageDealt {
        page: Seat,
        entries: Vec<PageEntry>,
    },
    /// `seat` added to the page that belongs to `page`.
    Inspired {
        seat: Seat,
        page: Seat,
        entry: PageEntry,
    },
    /// Replaces any earlier sheet of this seat.
    SheetWritten {
        seat: Seat,
        #[serde(serialize_with = "used_as::name")]
        name: TextId,
        traits: Vec<Trait>,
    },
    Confirmed {
        seat: Seat,
    },
    TwilightCalled {
        seat: Seat,
    },
    TwilightFell,
    /// The seat had no other card to flip.
    BankShuffledIn {
        seat: Seat,
    },
    /// The flip that starts a turn.
    Flipped {
        turn: u32,
        cards: Vec<ShownCard>,
        result: Flip,
    },
    /// A seat banked cards after an Advance or a win by folds.
    Banked {
        seat: Seat,
        cards: Vec<Card>,
    },
    TraitGained {
        seat: Seat,
        gained: Trait,
    },
    /// These contenders get their hands before the scene is set. The others get theirs with it.
    DealtEarly {
        seats: Vec<Seat>,
    },
    /// Others may now set the scene, in the place of the eliminated player or the narrator.
    SceneShared,
    /// An eliminated player leaves the scenes to the contenders from now on, or takes them back.
    ScenesHandedOver {
        seat: Seat,
        handed: bool,
    },
    /// The automas play the rest of the game by themselves, from this turn on.
    PlayedOut {
        turn: u32,
    },
    SceneSet {
        seat: Seat,
        first: Seat,
    },
    /// Private: the seat's hand as it now is.
    HandHeld {
        seat: Seat,
        cards: Vec<Card>,
    },
    TokenSpent {
        seat: Seat,
        giver: Seat,
    },
    /// Private: the card that the token bought.
    Bought {
        seat: Seat,
        card: Card,
    },
    Locked {
        seat: Seat,
    },
    /// This event is private.
    AnswerLeft {
        seat: Seat,
        answer: Answer,
    },
    /// This event is private.
    AnswerWithdrawn {
        seat: Seat,
    },
    /// Private: the standing answer gave no legal move, so its player is asked.
    AnswerDropped {
        seat: Seat,
    },
    BiddingOpened,
    Bid {
        seat: Seat,
        call: Call,
        traits: Vec<Trait>,
    },
    Folded {
        seat: Seat,
    },
    TraitsLost {
        seat: Seat,
        traits: Vec<Trait>,
    },
    WonByFolds {
        winner: Seat,
    },
    /// The hands were shown. Without a winner, all who showed lose what they bid.
    Showdown {
        hands: Vec<Hand>,
        winner: Option<Seat>,
        by_tokens: bool,
    },
    Fated {
        seat: Seat,
    },
    /// A fated Icon won, and stands again.
    Reprieved {
        seat: Seat,
    },
    /// An Icon dissolved. `traits` holds the traits that it had not bid.
    Dissolved {
        seat: Seat,
        traits: Vec<Trait>,
    },
    /// A story about `turn`, which may be an earlier turn. A `cue` is an automa's, from before [`Self::Cued`].
    Told {
        seat: Seat,
        turn: u32,
        about: Topic,
        #[serde(serialize_with = "used_as::story")]
        story: TextId,
        cue: bool,
    },
    /// An automa tells a story.
    Cued {
        seat: Seat,
        turn: u32,
        cue: Cue,
    },
    /// Play goes on, and the seat can tell this story later.
    StoryDeferred {
        seat: Seat,
        turn: u32,
        about: Topic,
    },
    TokenGiven {
        from: Seat,
        to: Seat,
    },
    /// Private: the seat may now exchange.
    OfferOpened {
        seat: Seat,
    },
    /// Private: the seat has earned an exchange, which opens when it locks its hand.
    OfferWaits {
        seat: Seat,
    },
    /// Private: the Icon has dissolved, and has no bank left for these exchanges.
    OffersLost {
        seat: Seat,
        count: usize,
    },
    /// This event is private.
    OfferDrawn {
        seat: Seat,
        card: Card,
    },
    /// This event is private.
    OfferDeclined {
        seat: Seat,
    },
    Exchanged {
        seat: Seat,
        banked: Card,
        discarded: Option<Card>,
    },
    LastStanding {
        seat: Seat,
    },
    Finished {
        winner: Seat,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub seat: Seat,
    pub cards: Vec<Card>,
    /// The part of `cards` that came from the bank.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub banked: Vec<Card>,
    /// The part of `cards` that tokens bought.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bought: Vec<Card>,
    /// The suits of the traits that were bid.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stake: Vec<Suit>,
    /// The suits of the Icon's other traits.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reserve: Vec<Suit>,
}
