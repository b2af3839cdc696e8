//! One seat's face-down cards.

use std::mem;

use serde::{Deserialize, Serialize};

use super::Answer;
use crate::{
    cards::{Card, Dealer, Deck},
    ids::Seat,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Piles {
    pub deck: Deck,
    pub discards: Vec<Card>,
    /// Highest first.
    pub hand: Vec<Card>,
    /// What the bank added to this conflict's hand.
    #[serde(default)]
    pub banked: Vec<Card>,
    /// What tokens bought in this conflict, oldest first, whether or not it is still in the hand.
    #[serde(default)]
    pub bought: Vec<Card>,
    /// Drawn for an exchange.
    pub offered: Option<Card>,
}

/// What only one seat may see.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Secrets {
    /// Highest first.
    pub hand: Vec<Card>,
    pub banked: Vec<Card>,
    pub bought: Vec<Card>,
    pub offered: Option<Card>,
    pub can_draw: bool,
    pub answer: Option<Answer>,
}

impl Piles {
    pub fn secrets(&self, answer: Option<Answer>) -> Secrets {
        Secrets {
            hand: self.hand.clone(),
            banked: self.banked.clone(),
            bought: self.bought.clone(),
            offered: self.offered,
            can_draw: self.can_draw(),
            answer,
        }
    }

    pub fn can_draw(&self) -> bool {
        !self.deck.is_empty() || !self.discards.is_empty()
    }

    /// Remakes an empty deck from the discards, and draws what exists.
    pub fn draw(&mut self, owner: Seat, count: usize, dealer: &mut Dealer) -> Vec<Card> {
        let mut cards = dealer.draw(&mut self.deck, count);
        if cards.len() < count && !self.discards.is_empty() {
            self.deck = dealer.shuffle(&format!("seat {}", owner.index() + 1), mem::take(&mut self.discards));
            cards.extend(dealer.draw(&mut self.deck, count - cards.len()));
        }
        cards
    }

    pub fn take_into_hand(&mut self, cards: impl IntoIterator<Item = Card>) {
        self.hand.extend(cards);
        self.hand.sort_unstable_by(|a, b| b.cmp(a));
    }

    /// Discards the hand but for `kept`.
    pub fn discard_all_but(&mut self, kept: &[Card]) {
        self.discards.extend(self.hand.extract_if(.., |card| !kept.contains(card)));
        if self.hand.is_empty() {
            self.banked.clear();
            self.bought.clear();
        }
    }
}
