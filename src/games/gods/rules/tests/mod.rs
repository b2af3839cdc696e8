//! Worlds to test with, for the rules and for their posts.

mod answers;
mod automa;
mod bids;
mod offers;
pub mod random;
mod seats;
mod worlds;

use std::ops::{Deref, DerefMut};

use super::{view::PlayerView, *};
use crate::{
    cards::{Card, parse_cards},
    referee::{Notice, seen_by, testing::TestTable},
};

pub const GM: Seat = Seat(0);
pub const ANN: Seat = Seat(1);
pub const BO: Seat = Seat(2);

pub struct World(pub TestTable<Gods>);

impl Deref for World {
    type Target = TestTable<Gods>;

    fn deref(&self) -> &TestTable<Gods> {
        &self.0
    }
}

impl DerefMut for World {
    fn deref_mut(&mut self) -> &mut TestTable<Gods> {
        &mut self.0
    }
}

pub fn cards(typed: &str) -> Vec<Card> {
    parse_cards(typed).unwrap()
}

pub fn picks(typed: &str) -> Vec<Pick> {
    cards(typed).into_iter().map(Pick::Card).collect()
}

pub fn bid(question: QuestionId, typed: &str) -> Move {
    Move::Bid { question: Some(question), cards: picks(typed) }
}

pub fn answer(text: &str, name: Option<&str>, discard: &str) -> Move {
    Move::Answer { question: None, text: text.into(), name: name.map(Into::into), discard: picks(discard) }
}

pub fn public(notices: &[Notice<Event>]) -> Vec<Event> {
    seen_by(notices, None).into_iter().cloned().collect()
}

impl World {
    pub fn lobby(seed: u64, ages: Option<&str>, players: usize) -> Self {
        let mut world = Self(TestTable::new(seed));
        world.make(None, Move::Open { name: "Aerth".into(), ages: ages.map(Into::into), legacy: None });
        for _ in 0..players {
            world.make(None, Move::Join);
        }
        world
    }

    /// A GM, Ann and Bo, in the first of these ages.
    pub fn begun(ages: &str) -> Self {
        let mut world = Self::lobby(1, Some(ages), 2);
        world.make(GM, Move::Begin);
        world
    }

    pub fn make(&mut self, seat: impl Into<Option<Seat>>, chosen: Move) -> Vec<Notice<Event>> {
        let notices = self.play(seat, chosen).unwrap();
        self.check();
        notices
    }

    pub fn refuse(&mut self, seat: impl Into<Option<Seat>>, chosen: Move) -> Refusal {
        self.play(seat, chosen).unwrap_err()
    }

    pub fn view(&self) -> WorldView {
        self.game.table_view()
    }

    pub fn counts(&self, seat: Seat) -> PlayerView {
        *self.view().player(seat).unwrap()
    }

    pub fn hand(&self, seat: Seat) -> Vec<Card> {
        self.game.seat_view(seat).hand.iter().map(|held| held.card).collect()
    }

    pub fn awaited(&self) -> Vec<Seat> {
        self.blocking_waits().iter().map(|wait| wait.seat).collect()
    }

    /// Swaps these cards into the first places of a hand, from wherever they are.
    pub fn give(&mut self, seat: Seat, typed: &str) {
        let player = self.game.player_mut(seat);
        for (place, wanted) in cards(typed).into_iter().enumerate() {
            let unwanted = player.hand[place].card;
            let hand = player.hand.iter_mut().map(|held| &mut held.card);
            let mut all = hand.chain(player.deck.cards_mut()).chain(&mut player.spent).chain(&mut player.pool);
            *all.find(|card| **card == wanted).unwrap() = unwanted;
            player.hand[place].card = wanted;
        }
    }

    /// Burns and discards until only so many cards are left.
    pub fn wear_down(&mut self, seat: Seat, deck: usize, hand: usize) {
        let player = self.game.player_mut(seat);
        player.spent.extend(player.deck.cards_mut().drain(deck..));
        player.spent.extend(player.hand.drain(hand..).map(|held| held.card));
    }

    pub fn ask(&mut self, seat: Seat, kind: QuestionKind) -> QuestionId {
        self.make(seat, Move::Ask { text: "What then?".into(), kind, offer: None });
        QuestionId(self.game.numbered)
    }

    /// The GM, Ann and Bo are given these cards and bid them; none is a pass. Returns the reveal's notices.
    pub fn respond(&mut self, question: QuestionId, bids: [&str; 3]) -> Vec<Notice<Event>> {
        let mut notices = Vec::new();
        for (seat, typed) in [GM, ANN, BO].into_iter().zip(bids) {
            self.give(seat, typed);
            let chosen = if typed.is_empty() { Move::Pass { question: Some(question) } } else { bid(question, typed) };
            notices = self.make(seat, chosen);
        }
        notices
    }

    /// The GM asks, and all three respond.
    pub fn round(&mut self, kind: QuestionKind, bids: [&str; 3]) -> QuestionId {
        let question = self.ask(GM, kind);
        self.respond(question, bids);
        question
    }

    pub fn answering(&self, question: QuestionId) -> Answering {
        self.view().question(question).unwrap().answering().unwrap().clone()
    }

    pub fn text_of(&self, entry: QuestionId) -> &str {
        self.texts.get(self.view().entry(entry).unwrap().wording.text)
    }
}
