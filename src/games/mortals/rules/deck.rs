//! Making a legal deck of twelve out of any pool.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::cards::{Card, Rank, Suit};

pub const DECK_SIZE: usize = 12;
/// The cap holds at creation only, and a character may grow past it.
pub const SUM_CAP: u32 = 80;
/// How many random cards a player without a pool chooses from.
pub const NEWCOMER_POOL: usize = 18;
/// Repair leaves this many letters alone, since a character without any is out of the game.
const LETTERS_SPARED: usize = 2;

/// One step from a pool towards a legal deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Repair {
    Drop { card: Card },
    Add { card: Card },
    Swap { victim: Card, filler: Card },
}

impl Repair {
    pub fn swapped_out(self) -> Option<Card> {
        if let Self::Swap { victim, .. } = self { Some(victim) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Built {
    pub cards: Vec<Card>,
    pub repairs: Vec<Repair>,
}

/// Why some cards make no deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckError {
    Size(usize),
    Twice(Card),
    /// The cards sum to this, which is more than a new deck may.
    Sum(u32),
    NotInPool(Card),
    /// The pool has so few cards that all of them are kept.
    NoChoice(usize),
}

pub fn sum(cards: &[Card]) -> u32 {
    cards.iter().map(|card| card.rank.value()).sum()
}

pub fn letters(cards: &[Card]) -> usize {
    cards.iter().filter(|card| card.rank.is_letter()).count()
}

/// The Determination of a new deck with this sum.
pub fn determination(sum: u32) -> u16 {
    match sum {
        0..=50 => 4,
        51..=60 => 3,
        61..=70 => 2,
        71..=79 => 1,
        _ => 0,
    }
}

pub(super) fn check_twelve(cards: &[Card]) -> Result<(), DeckError> {
    check_different(cards)?;
    if cards.len() == DECK_SIZE { Ok(()) } else { Err(DeckError::Size(cards.len())) }
}

pub(super) fn check_cap(cards: &[Card]) -> Result<(), DeckError> {
    match sum(cards) {
        0..=SUM_CAP => Ok(()),
        over => Err(DeckError::Sum(over)),
    }
}

pub(super) fn check_different(cards: &[Card]) -> Result<(), DeckError> {
    let mut seen = 0;
    for card in cards {
        if seen & bits([card]) != 0 {
            return Err(DeckError::Twice(*card));
        }
        seen |= bits([card]);
    }
    Ok(())
}

/// The cards as a set. Every deck of a campaign is checked with each move, so this has to be quick.
pub(super) fn bits<'a>(cards: impl IntoIterator<Item = &'a Card>) -> u64 {
    cards.into_iter().fold(0, |set, card| set | 1 << (card.rank as u8 * 4 + card.suit as u8))
}

/// Auto's deck: drops victims down to twelve, adds fillers up to twelve, then swaps until the sum is legal.
pub fn repair(pool: &[Card]) -> Built {
    let mut cards = pool.to_vec();
    let mut repairs = Vec::new();
    while cards.len() > DECK_SIZE
        && let Some(card) = victim(&cards)
    {
        cards.retain(|&kept| kept != card);
        repairs.push(Repair::Drop { card });
    }
    while cards.len() < DECK_SIZE
        && let Some(card) = filler(&cards, None)
    {
        cards.push(card);
        repairs.push(Repair::Add { card });
    }
    while sum(&cards) > SUM_CAP
        && let Some(victim) = victim(&cards)
        && let Some(filler) = filler(&cards, Some(victim.suit))
    {
        cards.retain(|&kept| kept != victim);
        cards.push(filler);
        repairs.push(Repair::Swap { victim, filler });
    }
    Built { cards, repairs }
}

/// A player's own choice from a pool. It is repaired only where no choice could have been legal.
pub fn choose(pool: &[Card], kept: &[Card]) -> Result<Built, DeckError> {
    check_different(kept)?;
    if let Some(&stranger) = kept.iter().find(|card| !pool.contains(card)) {
        return Err(DeckError::NotInPool(stranger));
    }
    if pool.len() <= DECK_SIZE {
        return if kept.len() == pool.len() { Ok(repair(kept)) } else { Err(DeckError::NoChoice(pool.len())) };
    }
    check_twelve(kept)?;
    let lowest = pool.iter().copied().sorted().take(DECK_SIZE).collect_vec();
    if sum(&lowest) <= SUM_CAP {
        check_cap(kept)?;
    }
    Ok(repair(kept))
}

/// The one rank among a deck's fillers whose suits are the player's to pick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FillerChoice {
    pub offered: Vec<Card>,
    /// The low cards that the deck holds now. The player must pick just as many.
    pub held: Vec<Card>,
}

/// Fillers are the lowest cards that a deck lacks, so only the highest of them can leave a choice.
pub fn filler_choice(pool: &[Card], deck: &[Card]) -> Option<FillerChoice> {
    let is_free = |card: &Card| !(pool.contains(card) && deck.contains(card));
    let rank = deck.iter().filter(|card| !pool.is_empty() && is_free(card)).map(|card| card.rank).max()?;
    let offered = Card::all().filter(|card| card.rank == rank && is_free(card)).sorted().rev().collect_vec();
    let held = offered.iter().copied().filter(|card| deck.contains(card)).collect_vec();
    (held.len() < offered.len()).then_some(FillerChoice { offered, held })
}

impl FillerChoice {
    pub(super) fn apply(&self, deck: &[Card], picked: &[Card]) -> Result<Vec<Card>, DeckError> {
        if let Some(&stranger) = picked.iter().find(|card| !self.offered.contains(card)) {
            return Err(DeckError::NotInPool(stranger));
        }
        let cards = deck.iter().filter(|card| !self.held.contains(card)).chain(picked).copied().collect_vec();
        check_twelve(&cards).map(|()| cards)
    }
}

/// Tens go first, since they cost as much as a letter and give no extra card.
fn victim(cards: &[Card]) -> Option<Card> {
    let spare_letters = letters(cards) <= LETTERS_SPARED;
    let candidates = cards.iter().copied().filter(|card| !(spare_letters && card.rank.is_letter()));
    candidates.max_by_key(|&card| (card.rank == Rank::Ten, card))
}

/// The lowest card that is not `taken`, in the preferred suit if that is among the lowest.
pub(super) fn filler(taken: &[Card], preferred: Option<Suit>) -> Option<Card> {
    let free = Card::all().filter(|card| !taken.contains(card));
    free.min_by_key(|card| (card.rank, Reverse(Some(card.suit) == preferred), card.suit))
}
