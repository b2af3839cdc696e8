//! One seat's 52 cards.

use serde::{Deserialize, Serialize};

use super::{HAND, QuestionId};
use crate::cards::{Card, Dealer, Deck};

/// A card's place in a hand: 1 for the first that the seat drew, and so on.
///
/// It tells nothing of the card and is never given out again, so an old menu cannot pick a card that it did not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct HandSlot(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub slot: HandSlot,
    pub card: Card,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    pub vacant: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_automa: bool,
    pub deck: Deck,
    /// Sealed cards stay here until their reveal.
    pub hand: Vec<Held>,
    pub pool: Vec<Card>,
    /// The cards that were burned or discarded.
    pub spent: Vec<Card>,
    pub drawn: u16,
    /// Bids that stood in this age, and their cards.
    pub bids: u32,
    pub cards_bid: u32,
    /// The god that the player has taken as their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub god: Option<QuestionId>,
}

impl Player {
    pub fn is_dealt(&self) -> bool {
        self.drawn > 0
    }

    /// Draws back up to a full hand, as far as the deck allows.
    pub fn refill(&mut self, dealer: &mut Dealer) -> Vec<Card> {
        let cards = dealer.draw(&mut self.deck, HAND.saturating_sub(self.hand.len()));
        for &card in &cards {
            self.drawn = self.drawn.saturating_add(1);
            self.hand.push(Held { slot: HandSlot(self.drawn), card });
        }
        cards
    }

    /// Returns how many cards there were to burn.
    pub fn burn(&mut self, count: usize, dealer: &mut Dealer) -> usize {
        let cards = dealer.draw(&mut self.deck, count);
        self.spent.extend(&cards);
        cards.len()
    }

    /// Removes cards from the hand, and returns them highest first.
    pub fn take(&mut self, slots: &[HandSlot]) -> Vec<Card> {
        let cards = self.cards_in(slots);
        self.hand.retain(|held| !slots.contains(&held.slot));
        cards
    }

    /// Returns the cards in these slots, the highest first.
    pub fn cards_in(&self, slots: &[HandSlot]) -> Vec<Card> {
        let mut cards: Vec<Card> =
            self.hand.iter().filter(|held| slots.contains(&held.slot)).map(|held| held.card).collect();
        cards.sort_unstable_by(|a, b| b.cmp(a));
        cards
    }
}
