//! Everyday drawings and the largest that the games can make, for the test of their size and the benchmark.

use super::{Drawing, DrawnCard, Light, Mat, SeatColour, Symbol, Tally};
use crate::{
    cards::{Card, Suit},
    ids::Seat,
};

pub fn all() -> Vec<(&'static str, Drawing)> {
    let everyday = |seat, cards| Mat { chips: chips(6 - seat), ..mat(seat, cards) };
    let contender = |seat| Mat { stake: chips(2), chips: chips(4), ..everyday(seat, 5) };
    let laden = |seat, cards, aside| Mat {
        aside: dealt(seat + 7, aside, Light::Dim, 1),
        chips: chips(8),
        tallies: vec![Tally(Symbol::Coin, Some(10))],
        ..mat(seat, cards)
    };
    let all_in = |seat| Mat { cards: dealt(seat, 5, Light::Lit, 1), stake: chips(8), ..laden(seat, 5, 0) };
    let tallies = |seat| vec![Tally(Symbol::Flame, Some(10 + seat))];
    let bid = |seat, cards| Mat { tallies: tallies(seat), ..mat(seat, cards) };
    let samples: [(_, Vec<Mat>); _] = [
        ("A flip", (0..3).map(|seat| everyday(seat, 1)).collect()),
        ("A hand", vec![Mat { aside: dealt(4, 2, Light::Dim, 2), ..contender(0) }]),
        ("A showdown", (0..2).map(contender).collect()),
        ("A reveal of four bids", (0..4).map(|seat| bid(seat, 1 + seat % 2)).collect()),
        ("Twelve cards", vec![mat(1, 12)]),
        ("A pool of 52 cards", vec![mat(0, 52)]),
        ("A flip with full banks", (0..3).map(|seat| laden(seat, 1, 51)).collect()),
        ("A hand of 52 cards", vec![laden(0, 5, 47)]),
        ("A showdown of three, all marked", (0..3).map(all_in).collect()),
        ("A showdown for 900 chips", (0..3).map(|seat| Mat { stake: chips(300), ..all_in(seat) }).collect()),
        ("A reveal of 6 bids of five", (0..6).map(|seat| bid(seat, 5)).collect()),
        ("A reveal of 13 bids of five", (0..13).map(|seat| bid(seat, 5)).collect()),
    ];
    samples.into_iter().map(|(name, mats)| (name, Drawing::new("", mats))).collect()
}

/// The first seat wins.
fn mat(seat: usize, cards: usize) -> Mat {
    let (light, crest) = if seat == 0 { (Light::Lit, Some(Symbol::Crown)) } else { (Light::Dim, None) };
    Mat { light, crest, ..Mat::new(SeatColour::of(Seat(seat as u16)).rgb, dealt(seat, cards, light, 4)) }
}

fn dealt(seat: usize, count: usize, light: Light, badge_every: usize) -> Vec<DrawnCard> {
    let cards = Card::all().cycle().skip(50 + 11 * seat).step_by(19).take(count).zip(1..);
    let badge = |place: usize| place.is_multiple_of(badge_every).then_some([Symbol::Bank, Symbol::Coin][seat % 2]);
    cards.map(|(card, place)| DrawnCard::new(card, light).badge(badge(place))).collect()
}

fn chips(count: usize) -> Vec<Suit> {
    (0..count).map(|chip| Suit::ALL[chip * Suit::ALL.len() / count]).collect()
}
