//! The phrases that several posts share.

use itertools::Itertools;

use crate::{
    cards::{Card, Suit},
    games::mortals::rules::{Odds, Points, Repair, STANDARD_CARDS, Sheet, Wound},
    posts::Choice,
};

/// The order in which suits are shown.
pub const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

pub const fn meaning(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => "physical",
        Suit::Diamonds => "intellect",
        Suit::Hearts => "social",
        Suit::Spades => "conflict",
    }
}

/// `♠ conflict`.
pub fn nature(suit: Suit) -> String {
    format!("{suit} {}", meaning(suit))
}

pub fn card_count(count: impl Into<usize>) -> String {
    match count.into() {
        1 => "1 card".into(),
        count => format!("{count} cards"),
    }
}

pub fn percent(odds: Odds) -> String {
    format!("{}.{}%", odds.per_mille() / 10, odds.per_mille() % 10)
}

/// The chance of success at the standard difficulty.
pub fn standard_chance(deck: &[Card], suit: Suit) -> String {
    percent(Odds::of(deck, suit, STANDARD_CARDS, 1))
}

/// `♠3 ♥3 ♦2 ♣4` would read as cards, so each count has a times sign.
pub fn spread(cards: &[Card]) -> String {
    SUITS.iter().map(|&suit| format!("{suit}×{}", cards.iter().filter(|card| card.suit == suit).count())).join(" ")
}

/// `3`, or `1 of 3 left`.
pub fn points(points: Points) -> String {
    if points.used == 0 { points.held.to_string() } else { format!("{} of {} left", points.left(), points.held) }
}

pub fn experience(sheet: &Sheet) -> String {
    let earned = SUITS.into_iter().filter(|&suit| sheet.xp[suit].held > 0);
    let earned = earned.map(|suit| format!("{} {}", suit.name(), points(sheet.xp[suit]))).join(", ");
    if earned.is_empty() { "none".into() } else { earned }
}

pub fn repairs(steps: &[Repair]) -> String {
    let runs = steps.chunk_by(|a, b| {
        matches!((a, b), (Repair::Drop { .. }, Repair::Drop { .. }) | (Repair::Add { .. }, Repair::Add { .. }))
    });
    let step = |(at, step): (usize, &Repair)| match (at, step) {
        (0, Repair::Drop { card }) => format!("drop {card}"),
        (0, Repair::Add { card }) => format!("add {card}"),
        (_, Repair::Drop { card } | Repair::Add { card }) => card.to_string(),
        (_, Repair::Swap { victim, filler }) => format!("{victim} → {filler}"),
    };
    runs.map(|run| run.iter().enumerate().map(step).join(" ")).join("; ")
}

pub fn losses(wounds: &[Wound]) -> String {
    wounds.iter().map(|wound| format!("{} → {}", wound.lost.card, wound.filler)).join(", ")
}

pub fn recoveries(wounds: &[Wound]) -> String {
    wounds.iter().map(|wound| format!("{} → {}", wound.filler, wound.lost.card)).join(", ")
}

/// A menu of each suit with each of these numbers. [`read_suit_and_number`] reads what was picked.
pub fn suit_and_number_choices(numbers: &[u8], label: impl Fn(Suit, u8) -> String) -> Vec<Choice> {
    let pairs = SUITS.into_iter().cartesian_product(numbers.iter().copied());
    pairs.map(|(suit, number)| Choice::new(&label(suit, number), format!("{}{number}", suit.initial()))).collect()
}

pub fn read_suit_and_number(value: &str) -> Option<(Suit, u8)> {
    SUITS.into_iter().find_map(|suit| Some((suit, value.strip_prefix(suit.initial())?.parse().ok()?)))
}

pub fn read_suit(value: &str) -> Option<Suit> {
    SUITS.into_iter().find(|suit| suit.initial().to_string() == value)
}

pub fn tally(successes: usize, called: usize) -> String {
    format!("{successes} of {called} succeeded.")
}
