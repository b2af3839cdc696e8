//! Poker ranking, by the `poker` crate.

use std::sync::LazyLock;

use itertools::Itertools;
use poker::{Eval, Evaluator, FiveCard, evaluate::FiveCardHandClass as Class};

use super::{Card, Rank, Suit};

static EVALUATOR: LazyLock<Evaluator> = LazyLock::new(Evaluator::new);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
}

/// The greater wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(Eval<FiveCard>);

impl Strength {
    pub fn category(self) -> Category {
        match self.0.classify() {
            Class::HighCard { .. } => Category::HighCard,
            Class::Pair { .. } => Category::Pair,
            Class::TwoPair { .. } => Category::TwoPair,
            Class::ThreeOfAKind { .. } => Category::ThreeOfAKind,
            Class::Straight { .. } => Category::Straight,
            Class::Flush { .. } => Category::Flush,
            Class::FullHouse { .. } => Category::FullHouse,
            Class::FourOfAKind { .. } => Category::FourOfAKind,
            Class::StraightFlush { .. } => Category::StraightFlush,
        }
    }

    /// The ranks that the hand is named for, the weightier first. They differ only for two pair and a full house.
    pub fn ranks(self) -> [Rank; 2] {
        let ranks = match self.0.classify() {
            Class::TwoPair { high_rank, low_rank } => [high_rank, low_rank],
            Class::FullHouse { trips, pair } => [trips, pair],
            Class::HighCard { rank }
            | Class::Pair { rank }
            | Class::ThreeOfAKind { rank }
            | Class::Straight { rank }
            | Class::Flush { rank }
            | Class::FourOfAKind { rank }
            | Class::StraightFlush { rank } => [rank; 2],
        };
        ranks.map(|rank| Rank::ALL[rank as usize])
    }
}

/// `None` unless these are exactly five different cards.
pub fn strength(hand: &[Card]) -> Option<Strength> {
    let hand: [Card; 5] = hand.try_into().ok()?;
    EVALUATOR.evaluate_five(hand.map(to_poker)).ok().map(Strength)
}

/// The strongest five of `cards`, highest first; `None` if there are fewer than five.
pub fn best_five(cards: &[Card]) -> Option<[Card; 5]> {
    let cards: Vec<Card> = cards.iter().copied().sorted().rev().collect();
    // A large bank has millions of five-card subsets. A best hand is either a flush within one suit, or uses
    // no more than one card of a rank outside its sets, so few of them need a look.
    let flushes = Suit::ALL.map(|suit| cards.iter().copied().filter(|card| card.suit == suit).collect_vec());
    let one_of_each = cards.iter().copied().dedup_by(|a, b| a.rank == b.rank).collect_vec();
    let runs = flushes.iter().chain([&one_of_each]).flat_map(|run| straights_and_top(run));
    let sets = with_sets_first(&cards);
    runs.chain(sets).filter_map(|hand| Some((strength(&hand)?, hand))).max_by_key(|(strength, _)| *strength).map(
        |(_, mut hand)| {
            hand.sort_unstable_by(|a, b| b.cmp(a));
            hand
        },
    )
}

/// Every five neighbours of a descending run, with its top card also tried as a low ace.
fn straights_and_top(run: &[Card]) -> Vec<[Card; 5]> {
    let wrapped = run.iter().chain(run.first()).copied().collect_vec();
    wrapped.windows(5).filter_map(|window| window.try_into().ok()).collect()
}

/// For each choice of a first and a second set, those sets and then the highest kickers.
fn with_sets_first(cards: &[Card]) -> Vec<[Card; 5]> {
    let sets = cards.chunk_by(|a, b| a.rank == b.rank).filter(|set| set.len() > 1).collect_vec();
    let seconds = sets.iter().copied().chain([&[][..]]);
    let hand =
        |(first, second): (&[Card], &[Card])| first.iter().chain(second).chain(cards).copied().unique().next_array();
    sets.iter().copied().cartesian_product(seconds).filter_map(hand).collect()
}

fn to_poker(card: Card) -> poker::Card {
    use poker::{Rank as R, Suit as S};
    const RANKS: [R; Rank::ALL.len()] = [
        R::Two,
        R::Three,
        R::Four,
        R::Five,
        R::Six,
        R::Seven,
        R::Eight,
        R::Nine,
        R::Ten,
        R::Jack,
        R::Queen,
        R::King,
        R::Ace,
    ];
    const SUITS: [S; Suit::ALL.len()] = [S::Clubs, S::Diamonds, S::Hearts, S::Spades];
    poker::Card::new(RANKS[card.rank as usize], SUITS[card.suit as usize])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Seed, parse_cards, shuffled};

    fn rank(hand: &str) -> Strength {
        strength(&parse_cards(hand).unwrap()).unwrap()
    }

    #[test]
    fn all_hands_fall_into_the_known_counts() {
        let mut counts = [0; 9];
        for hand in Card::all().array_combinations::<5>() {
            counts[strength(&hand).unwrap().category() as usize] += 1;
        }
        assert_eq!(counts, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]);
    }

    #[test]
    fn the_wheel_is_the_lowest_straight_and_suits_break_no_ties() {
        assert!(rank("AS 2H 3H 4H 5H") < rank("2S 3H 4H 5H 6H"));
        assert!(rank("AS 2H 3H 4H 5H") > rank("AS AH AD KH QH"));
        assert_eq!(rank("AS KS QS JS 9S"), rank("AC KC QC JC 9C"));
        assert_eq!(rank("AS 2H 3H 4H 5H").ranks(), [Rank::Five; 2]);
    }

    #[test]
    fn best_five_is_as_strong_as_any_five() {
        for number in 0..1500 {
            let deck = shuffled(&Seed::default(), 0, "test", number, Card::all().collect());
            let cards = &deck[..5 + number as usize % 9];
            let strongest = cards.iter().copied().array_combinations::<5>().filter_map(|hand| strength(&hand)).max();
            assert_eq!(best_five(cards).and_then(|hand| strength(&hand)), strongest, "{cards:?}");
        }
        assert_eq!(best_five(&parse_cards("AS KS QS JS").unwrap()), None);
    }
}
