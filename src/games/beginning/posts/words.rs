//! The names of the game's own things, which are the same at every table.

use crate::{
    cards::{Card, Category, Rank, Suit, strength},
    games::beginning::rules::{Call, Conflict, ConflictKind, Topic, category},
    posts::{Spans, say, spans},
};

pub fn category_name(suit: Suit) -> Spans {
    say!("beginning-category", category = category(suit))
}

pub fn suit_name(suit: Suit) -> Spans {
    spans![suit, " ", category_name(suit)]
}

pub fn meaning(suit: Suit) -> Spans {
    say!("beginning-category-meaning", category = category(suit))
}

pub fn at_issue(conflict: &Conflict) -> Spans {
    let meanings = conflict.suits.iter().map(|&suit| spans![suit, "\u{a0}", meaning(suit)]);
    say!("beginning-at-issue", meanings = Spans::list(meanings))
}

pub fn conflict_name(conflict: &Conflict) -> Spans {
    let suits = conflict.suits.iter().copied();
    match conflict.kind {
        ConflictKind::Suit => say!("beginning-suit-conflict", category = Spans::list(suits.map(suit_name))),
        ConflictKind::Rank => say!("beginning-rank-conflict", suits = Spans::join(suits, " ")),
    }
}

/// What `units` cost in this conflict.
pub fn price(conflict: &Conflict, units: usize) -> Spans {
    let suits = Spans::join(conflict.suits.iter().copied(), " ");
    let in_suit = match (conflict.kind, conflict.suits.as_slice()) {
        (ConflictKind::Suit, _) => say!("beginning-price-in-one-suit", traits = units, suit = suits),
        (ConflictKind::Rank, [_]) => say!("beginning-price-in-one-suit", traits = 2 * units, suit = suits),
        (ConflictKind::Rank, &[first, second]) => {
            say!("beginning-price-in-two-suits", pairs = units, first = first, second = second)
        }
        (ConflictKind::Rank, _) => say!("beginning-price-in-three-suits", pairs = units, suits = suits),
    };
    say!("beginning-price", traits = in_suit)
}

/// Cards, with their name in poker if there are five.
pub fn poker_hand(cards: &[Card]) -> Spans {
    Spans::join([cards.into(), hand_name(cards).bold()], " · ")
}

/// It is empty unless there are five cards.
pub fn hand_name(cards: &[Card]) -> Spans {
    let Some(strength) = strength(cards) else { return Spans::NONE };
    let [first, second] = strength.ranks();
    let rank = say!("beginning-rank", rank = first.name());
    let [ranks, others] = [first, second].map(|rank| say!("beginning-rank-plural", rank = rank.name()));
    match strength.category() {
        Category::HighCard => say!("beginning-high-card", rank = rank),
        Category::Pair => say!("beginning-pair", ranks = ranks),
        Category::TwoPair => say!("beginning-two-pair", higher = ranks, lower = others),
        Category::ThreeOfAKind => say!("beginning-three-of-a-kind", ranks = ranks),
        Category::Straight => say!("beginning-straight", rank = rank),
        Category::Flush => say!("beginning-flush", rank = rank),
        Category::FullHouse => say!("beginning-full-house", three = ranks, two = others),
        Category::FourOfAKind => say!("beginning-four-of-a-kind", ranks = ranks),
        Category::StraightFlush if first == Rank::Ace => say!("beginning-royal-flush"),
        Category::StraightFlush => say!("beginning-straight-flush", rank = rank),
    }
}

pub const fn call_selector(call: Call) -> &'static str {
    match call {
        Call::Open => "open",
        Call::Match => "match",
        Call::Raise => "raise",
        Call::AllIn => "all-in",
    }
}

pub const fn topic_selector(about: Topic) -> &'static str {
    match about {
        Topic::Expansion => "expansion",
        Topic::Scene => "scene",
        Topic::Bid => "bid",
        Topic::Defeat => "defeat",
        Topic::Postponement => "postponement",
        Topic::Setback => "setback",
        Topic::Dissolution => "dissolution",
        Topic::Rebirth => "rebirth",
        Topic::Victory => "victory",
        Topic::Embellishment => "embellishment",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cards::parse_cards, language::Language};

    #[test]
    fn each_kind_of_poker_hand_has_its_name() {
        for (hand, name) in [
            ("KS JH 9S 4H 2C", "high card, king"),
            ("6S 6H 9S 4H 2C", "pair, sixes"),
            ("KS KH 4S 4H 2C", "two pair, kings and fours"),
            ("10S 10H 10D 4H 2C", "three of a kind, tens"),
            ("AS 2H 3H 4H 5H", "five-high straight"),
            ("QH 9H 7H 4H 2H", "queen-high flush"),
            ("2S 2H 2D AH AC", "full house, twos over aces"),
            ("JS JH JD JC 2C", "four of a kind, jacks"),
            ("9S 8S 7S 6S 5S", "nine-high straight flush"),
            ("AS KS QS JS 10S", "royal flush"),
            ("AS KS", ""),
        ] {
            assert_eq!(hand_name(&parse_cards(hand).unwrap()).plain(Language::ENGLISH), name);
        }
    }
}
