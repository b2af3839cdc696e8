//! Tables set up for a test, here and in the tests of the posts.

mod answers;
mod automa;
mod bidding;
mod brisk;
mod endings;
mod flips;
mod narrator;
mod playouts;
mod quick;
mod random;
mod setup;
mod tokens;
mod waits;
mod words;

use itertools::Itertools;
use rand::{Rng, seq::SliceRandom};
pub use random::{playout, random_move};

use super::*;
use crate::{
    cards::{Card, Suit, parse_cards},
    ids::TextId,
    language::Language,
    referee::{Actor, Notice, testing::TestTable},
};

pub type Table = TestTable<Beginning>;

pub const ANN: Seat = Seat(0);
pub const BO: Seat = Seat(1);
pub const CY: Seat = Seat(2);

pub const BID: Move = Move::Bid { raise: false, traits: Vec::new(), story: None };
pub const RAISE: Move = Move::Bid { raise: true, traits: Vec::new(), story: None };
pub const FOLD: Move = Move::Fold { forfeit: None };
pub const LOCK: Move = Move::Lock { cards: Vec::new() };

pub const WEAK: &str = "2c 3d 4h 6s 8c";
pub const PAIR: &str = "9c 9d 4h 6s 8c";
pub const TRIPS: &str = "Jc Jd Jh 6s 8c";

pub fn cards(typed: &str) -> Vec<Card> {
    parse_cards(typed).unwrap()
}

pub fn card(typed: &str) -> Card {
    typed.parse().unwrap()
}

pub fn pay(raise: bool, traits: &str) -> Move {
    Move::Bid { raise, traits: parse_traits(traits).unwrap(), story: None }
}

pub fn entry(text: &str) -> Move {
    Move::Inspire { text: Some(text.into()), picture: None }
}

/// Gives the traits H1 H2 C1 C2 S1 D1.
pub fn sheet(name: &str) -> Move {
    Move::WriteSheet(Sheet::from_lists(name, ["warmth; light", "farmers\nsailors", "deserts", "rise early"]))
}

pub fn take_trait(suit: Suit) -> Move {
    Move::Expand { suit, text: "something new".into(), story: None }
}

pub fn ahead(limit: usize, past_limit: PastLimit, story: Option<&str>) -> Move {
    Move::AnswerAhead { limit, past_limit, story: story.map(Into::into) }
}

pub fn narrate(story: &str) -> Move {
    Move::Narrate { story: Some(story.into()) }
}

impl Table {
    pub fn lobby(seed: u64, length: Length) -> Self {
        let mut table = Self::new(seed);
        table.ok(None, Move::Open(Opening { length, ..Opening::default() }));
        table
    }

    pub fn seated(seed: u64, length: Length) -> Self {
        let mut table = Self::lobby(seed, length);
        table.ok(None, Move::Join);
        table.ok(None, Move::Join);
        table
    }

    pub fn with_sheets(seed: u64, length: Length) -> Self {
        let mut table = Self::seated(seed, length);
        for seat in SEATS.into_iter().cycle().take(PAGE_ENTRIES * SEATS.len()) {
            table.ok(seat, entry("spark"));
        }
        for (seat, name) in SEATS.into_iter().zip(["Sun", "Moon", "Void"]) {
            table.ok(seat, sheet(name));
        }
        table
    }

    /// A game just after its first flip, which showed `flip`: one card for each seat.
    pub fn flipping(flip: &str) -> Self {
        Self::prepared(flip, |_| {})
    }

    /// As [`Self::flipping`], with changes made before the flip.
    pub fn prepared(flip: &str, prepare: impl FnOnce(&mut Self)) -> Self {
        let mut table = Self::with_sheets(0, Length::AsWritten);
        table.ok(ANN, Move::Confirm);
        table.ok(BO, Move::Confirm);
        prepare(&mut table);
        table.stack_flip(flip);
        table.ok(CY, Move::Confirm);
        table
    }

    /// A brisk conflict of hearts between Ann and Bo, who hold these hands while Cy is asked for the scene.
    pub fn dealt_early(hands: [&str; 2], prepare: impl FnOnce(&mut Self)) -> Self {
        Self::prepared("Kh 5h 9s", |table| {
            table.game.board.brisk = true;
            prepare(table);
            SEATS.into_iter().zip(hands).for_each(|(seat, hand)| table.stack(seat, &cards(hand)));
        })
    }

    pub fn with_words<T>(&self, act: impl FnOnce(Wordsmith) -> T) -> T {
        act(Wordsmith { board: self.board(), language: Language::ENGLISH, read: &|text| self.texts.get(text).into() })
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.log.iter().flat_map(|(notices, _)| notices).map(|notice| &notice.event)
    }

    pub fn board(&self) -> &Board {
        &self.game.board
    }

    pub fn player(&mut self, seat: Seat) -> &mut Player {
        &mut self.game.board.players[seat]
    }

    /// Makes a move that must be legal, and checks the table after it.
    #[track_caller]
    pub fn ok(&mut self, seat: impl Into<Option<Seat>>, chosen: Move) -> Vec<Event> {
        let notices = self.play(seat, chosen).unwrap();
        self.check();
        notices.into_iter().map(|notice| notice.event).collect()
    }

    #[track_caller]
    pub fn refusal(&mut self, seat: impl Into<Option<Seat>>, chosen: Move) -> Refusal {
        self.play(seat, chosen).unwrap_err()
    }

    /// Puts these cards on top of the seat's deck, from wherever they lie face down.
    pub fn stack(&mut self, seat: Seat, top: &[Card]) {
        let piles = &mut self.game.piles[seat];
        let rest = piles.deck.cards().iter().chain(&piles.discards).filter(|card| !top.contains(card));
        *piles.deck.cards_mut() = top.iter().chain(rest).copied().collect();
        piles.discards.clear();
    }

    /// One card for each surviving seat.
    pub fn stack_flip(&mut self, flip: &str) {
        for (seat, card) in self.board().survivors().into_iter().zip(cards(flip)) {
            self.stack(seat, &[card]);
        }
    }

    /// Sets the scene and deals these hands to the contenders, in seat order.
    pub fn deal(&mut self, first: Seat, hands: &[&str]) -> Vec<Event> {
        if let Phase::Scene { dealt, unlocked, .. } = &mut self.game.board.phase {
            unlocked.clear();
            dealt.drain(..).for_each(|seat| self.game.piles[seat].discard_all_but(&[]));
        }
        for (seat, hand) in self.board().conflict().unwrap().seats.clone().into_iter().zip(hands) {
            self.stack(seat, &cards(hand));
        }
        self.ok(self.board().awaited()[0], Move::SetScene { first, story: None })
    }

    pub fn bank(&mut self, seat: Seat, banked: &[Card]) {
        self.stack(seat, banked);
        self.game.piles[seat].deck.cards_mut().drain(..banked.len());
        self.player(seat).bank.extend(banked);
    }

    /// Replaces the seat's traits with one for each of these initials. With none, the Icon is fated.
    pub fn set_traits(&mut self, seat: Seat, initials: &str) {
        let player = self.player(seat);
        let text = player.icon.traits.first().map_or(TextId(1), |first| first.text);
        player.icon = Icon::named(player.icon.name.unwrap());
        for initial in initials.chars() {
            player.icon.gain(Suit::ALL.into_iter().find(|suit| suit.initial() == initial).unwrap(), text);
        }
        if initials.is_empty() {
            player.fate = Fate::Fated;
        }
    }

    pub fn eliminate(&mut self, seat: Seat) {
        self.set_traits(seat, "");
        self.player(seat).fate = Fate::Dissolved;
    }

    pub fn traits(&self, seat: Seat) -> String {
        self.board().players[seat].icon.traits.iter().map(|each| each.id).join(" ")
    }

    /// The same game with every card that `reader` cannot see dealt afresh, and with other standing answers for the others.
    /// `None` is a spectator.
    pub fn redealt(&self, reader: Option<Seat>, rng: &mut impl Rng) -> Beginning {
        let mut twin = self.game.clone();
        for seat in SEATS {
            let Piles { deck, discards, hand, offered, .. } = &mut twin.piles[seat];
            let mut places = deck.cards_mut().iter_mut().chain(discards).collect_vec();
            if reader != Some(seat) {
                places.extend(hand.iter_mut().chain(offered));
            }
            let mut unseen = places.iter().map(|place| **place).collect_vec();
            unseen.shuffle(rng);
            places.into_iter().zip(unseen).for_each(|(place, card)| *place = card);
            twin.piles[seat].take_into_hand([]);
            if reader != Some(seat) {
                let other = Answer {
                    limit: 9,
                    past_limit: PastLimit::Fold,
                    story: Some(TextId(1)),
                    status: AnswerStatus::Standing,
                };
                twin.answers[seat] = twin.answers[seat].xor(Some(other));
            }
        }
        twin
    }
}
