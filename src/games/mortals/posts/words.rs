//! The phrases that several posts share.

use itertools::Itertools;

use crate::{
    cards::{Card, Suit},
    games::mortals::rules::{Odds, Points, Repair, STANDARD_CARDS, Sheet, Wound},
    language::{Phrase, Value, phrase},
    posts::{Choice, Spans, say, spans, suit_name},
};

/// The order in which suits are shown.
pub const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

/// What a message chooses by, where its wording depends on the suit.
pub const fn selector(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => "clubs",
        Suit::Diamonds => "diamonds",
        Suit::Hearts => "hearts",
        Suit::Spades => "spades",
    }
}

/// `conflict`.
pub fn meaning(suit: Suit) -> Spans {
    say!("mortals-meaning", suit = selector(suit))
}

/// `♠ conflict`.
pub fn nature(suit: Suit) -> Spans {
    spans![suit, " ", meaning(suit)]
}

pub fn card_count(cards: impl Into<usize>) -> Spans {
    say!("mortals-card-count", cards = cards.into())
}

pub fn percent(odds: Odds) -> Phrase {
    phrase!("mortals-percent", whole = odds.per_mille() / 10, tenths = odds.per_mille() % 10)
}

/// The chance of success at the standard difficulty.
pub fn standard_chance(deck: &[Card], suit: Suit) -> Phrase {
    percent(Odds::of(deck, suit, STANDARD_CARDS, 1))
}

/// `♠3 ♥3 ♦2 ♣4` would read as cards, so each count has a times sign.
pub fn spread(cards: &[Card]) -> Spans {
    let held = |suit| cards.iter().filter(|card| card.suit == suit).count();
    Spans::join(SUITS.map(|suit| spans![suit, "×", Spans::figure(held(suit))]), " ")
}

/// `3`, or `1 of 3 left`.
pub fn points(points: Points) -> Spans {
    match points.used {
        0 => Spans::figure(points.held),
        _ => say!("mortals-points-left", left = points.left(), held = points.held),
    }
}

/// `Spades 2, Hearts 1 of 3 left`.
pub fn experience(sheet: &Sheet) -> Spans {
    let earned = SUITS.into_iter().filter(|&suit| sheet.xp[suit].held > 0);
    let earned = earned.map(|suit| say!("mortals-xp-of-suit", suit = suit_name(suit), points = points(sheet.xp[suit])));
    let earned = Spans::join(earned, ", ");
    if earned.is_empty() { say!("mortals-no-xp") } else { earned }
}

/// `drop K♠ Q♥; add 2♣; 9♦ → 2♦`.
pub fn repairs(steps: &[Repair]) -> Spans {
    let runs = steps.chunk_by(|a, b| {
        matches!((a, b), (Repair::Drop { .. }, Repair::Drop { .. }) | (Repair::Add { .. }, Repair::Add { .. }))
    });
    let card = |step: &Repair| match *step {
        Repair::Drop { card } | Repair::Add { card } | Repair::Swap { victim: card, .. } => card,
    };
    let told = runs.filter_map(|run| {
        let cards = run.iter().map(card).collect_vec();
        Some(match *run.first()? {
            Repair::Drop { .. } => say!("mortals-repair-drop", cards = &cards),
            Repair::Add { .. } => say!("mortals-repair-add", cards = &cards),
            Repair::Swap { victim, filler } => becomes(victim, filler),
        })
    });
    Spans::clauses(told)
}

pub fn losses(wounds: &[Wound]) -> Spans {
    Spans::join(wounds.iter().map(|wound| becomes(wound.lost.card, wound.filler)), ", ")
}

pub fn recoveries(wounds: &[Wound]) -> Spans {
    Spans::join(wounds.iter().map(|wound| becomes(wound.filler, wound.lost.card)), ", ")
}

/// `K♠ → 2♠`.
pub fn becomes(before: impl Into<Spans>, after: impl Into<Spans>) -> Spans {
    spans![before, " → ", after]
}

/// A menu of each suit with each of these numbers. [`read_suit_and_number`] reads what was picked.
pub fn suit_and_number_choices(numbers: &[u8], label: impl Fn(Suit, u8) -> Spans) -> Vec<Choice> {
    let pairs = SUITS.into_iter().cartesian_product(numbers.iter().copied());
    pairs.map(|(suit, number)| Choice::new(label(suit, number), format!("{}{number}", suit.initial()))).collect()
}

pub fn read_suit_and_number(value: &str) -> Option<(Suit, u8)> {
    SUITS.into_iter().find_map(|suit| Some((suit, value.strip_prefix(suit.initial())?.parse().ok()?)))
}

pub fn read_suit(value: &str) -> Option<Suit> {
    SUITS.into_iter().find(|suit| suit.initial().to_string() == value)
}

pub fn tally(successes: usize, called: usize) -> Spans {
    say!("mortals-tally", successes = successes, called = called)
}

/// `Session 2: The Ford`.
pub fn session(number: impl Into<Value>, title: Option<Spans>) -> Spans {
    match title {
        Some(title) => say!("mortals-titled-session", session = number, title = title),
        None => say!("mortals-session", session = number),
    }
}
