//! Examples of each ruling, and the helpers that the tests of posts share.

pub mod council;
mod decks;
mod flips;
mod growth;
mod prep;
mod random;
mod scenes;
mod solo;
mod story;
mod tracker;

pub use random::random_move;

use super::*;
use crate::{
    cards::{Suit, parse_cards},
    referee::testing::TestTable,
};

pub const GM: Seat = Seat(0);
pub const ANN: Seat = Seat(1);
pub const BO: Seat = Seat(2);
/// Three of each suit and two letters. It sums to 58, for a Determination of 3.
pub const EVEN: &str = "KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D 2D";

pub fn cards(typed: &str) -> Vec<Card> {
    parse_cards(typed).unwrap()
}

pub fn card(typed: &str) -> Card {
    typed.parse().unwrap()
}

pub fn named(name: &str) -> Who {
    Who::Named(name.into())
}

pub fn attempt(suit: Suit, cards: u8) -> Attempt {
    Attempt { suit, cards: Some(cards), purpose: None }
}

pub fn flip(suit: Suit, cards: u8) -> Move {
    Move::Flip { who: Who::Mine, attempt: attempt(suit, cards), secret: false, newcomer: "Cy".into() }
}

pub fn create(name: &str, deck: &str) -> Move {
    Move::Create { name: name.into(), cards: Some(cards(deck)) }
}

/// A GM, Ann with Sun and Bo with Sun King.
pub fn campaign(seed: u64) -> TestTable<Campaign> {
    let mut bench = TestTable::new(seed);
    for opening in [Move::Claim, create("Sun", EVEN), create("Sun King", EVEN)] {
        bench.play(None, opening).unwrap();
    }
    bench
}

impl Campaign {
    pub fn sheet_of(&self, seat: Seat) -> &Sheet {
        &self.character(self.players[seat.index()].playing.unwrap()).unwrap().sheet
    }

    pub fn flip_of(&self, seat: Seat) -> Option<&Flip> {
        self.character(self.sheet_of(seat).id).unwrap().flip()
    }

    /// Makes the seat's latest flip these cards, with `next` as its extra card.
    pub fn rig(&mut self, seat: Seat, drawn: &str, next: &str) {
        let character = self.character_mut(self.sheet_of(seat).id).unwrap();
        let latest = character.latest.as_mut().unwrap();
        latest.flip.cards = cards(drawn);
        let rest = latest.rest.cards_mut();
        *rest = character.sheet.cards().into_iter().filter(|card| !latest.flip.cards.contains(card)).collect();
        rest.sort_by_key(|&each| each != card(next));
        let flip = latest.flip.clone();
        self.carry_into_contest(&flip);
    }

    /// The same campaign with all that `reader` may not see dealt again: NPCs' sheets and others' secret flips.
    pub fn redealt_for(&self, reader: Option<Seat>) -> Self {
        let mut twin = self.clone();
        twin.council.iter_mut().for_each(|council| council.redeal_for(reader));
        for character in twin.characters.iter_mut().filter(|each| !self.controls(reader, &each.sheet)) {
            let Character { sheet, pool, latest, .. } = character.to_mut();
            pool.reverse();
            if sheet.owner == Owner::Npc {
                let others: Vec<Card> = Card::all().filter(|&card| !sheet.holds(card)).take(DECK_SIZE).collect();
                *sheet = Sheet::new(sheet.named(), Owner::Npc, &others);
                sheet.determination.set(0);
            }
            if let Some(Latest { flip, rest }) = latest {
                rest.cards_mut().reverse();
                if flip.secret {
                    (flip.cards, flip.extra, flip.first) = (rest.cards().to_vec(), None, None);
                }
            }
        }
        twin
    }
}
