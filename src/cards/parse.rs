//! Cards as people type them: `KS`, `k♠`, `♠️K`, `10h`, `Th`, `king of spades`.

use std::str::FromStr;

use super::{Card, Rank, Suit};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a card. Write cards like KS, 10h, Q♦ or king of spades.")]
pub struct UnknownCard(String);

impl UnknownCard {
    fn new(typed: &str) -> Self {
        Self(typed.trim().chars().take(40).collect())
    }
}

/// Reads any number of cards, split by spaces, commas or semicolons. Repeats are kept.
pub fn parse_cards(text: &str) -> Result<Vec<Card>, UnknownCard> {
    let mut cards = Vec::new();
    for group in text.split([',', ';']) {
        let mut half: Option<(Half, &str)> = None;
        for word in group.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("of")) {
            for next in halves(word).ok_or_else(|| UnknownCard::new(word))? {
                half = match (half, next) {
                    (None, _) => Some((next, word)),
                    (Some((Half::Rank(rank), _)), Half::Suit(suit))
                    | (Some((Half::Suit(suit), _)), Half::Rank(rank)) => {
                        cards.push(Card::new(rank, suit));
                        None
                    }
                    (Some((_, unpaired)), _) => return Err(UnknownCard::new(unpaired)),
                };
            }
        }
        if let Some((_, unpaired)) = half {
            return Err(UnknownCard::new(unpaired));
        }
    }
    Ok(cards)
}

impl FromStr for Card {
    type Err = UnknownCard;

    fn from_str(text: &str) -> Result<Self, UnknownCard> {
        match parse_cards(text)?[..] {
            [card] => Ok(card),
            _ => Err(UnknownCard::new(text)),
        }
    }
}

#[derive(Clone, Copy)]
enum Half {
    Rank(Rank),
    Suit(Suit),
}

fn halves(word: &str) -> Option<Vec<Half>> {
    let word = word.to_lowercase().replace(['\u{fe0e}', '\u{fe0f}'], "");
    if let Some(half) = spelled_out(&word) {
        return Some(vec![half]);
    }
    let mut rest = word.as_str();
    let mut found = Vec::new();
    while !rest.is_empty() {
        let (half, after) = leading_symbol(rest)?;
        found.push(half);
        rest = after;
    }
    Some(found)
}

fn spelled_out(word: &str) -> Option<Half> {
    let singular = word.strip_suffix('s').unwrap_or(word);
    let is_suit = |suit: &Suit| suit.name().trim_end_matches('s').eq_ignore_ascii_case(singular);
    let rank = Rank::ALL.into_iter().find(|rank| rank.name() == word);
    rank.map(Half::Rank).or_else(|| Suit::ALL.into_iter().find(is_suit).map(Half::Suit))
}

fn leading_symbol(text: &str) -> Option<(Half, &str)> {
    if let Some(rest) = text.strip_prefix("10") {
        return Some((Half::Rank(Rank::Ten), rest));
    }
    let mut chars = text.chars();
    let half = match chars.next()? {
        'c' | '♣' | '♧' => Half::Suit(Suit::Clubs),
        'd' | '♦' | '♢' => Half::Suit(Suit::Diamonds),
        'h' | '♥' | '♡' | '❤' => Half::Suit(Suit::Hearts),
        's' | '♠' | '♤' => Half::Suit(Suit::Spades),
        't' => Half::Rank(Rank::Ten),
        other => Half::Rank(Rank::ALL.into_iter().find(|rank| rank.symbol().chars().eq(other.to_uppercase()))?),
    };
    Some((half, chars.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::spell;

    #[test]
    fn reads_every_way_to_write_a_card() {
        for typed in ["KS", "k♠", "♠️K", "king of spades", "King Spade", "K s", " sk "] {
            assert_eq!(typed.parse(), Ok(Card::new(Rank::King, Suit::Spades)), "{typed}");
        }
        let cards = parse_cards("10h,Th; two of clubs  A♦️Q♥").unwrap();
        assert_eq!(spell(&cards), "10♥ 10♥ 2♣ A♦ Q♥");
    }

    #[test]
    fn reads_back_what_it_writes() {
        for card in Card::all() {
            assert_eq!(card.to_string().parse(), Ok(card));
            assert_eq!(serde_json::from_value::<Card>(serde_json::json!(card)).unwrap(), card);
        }
    }

    #[test]
    fn names_the_word_that_is_no_card() {
        for (typed, culprit) in [("KS 1h", "1h"), ("KS Q", "Q"), ("K, S", "K"), ("K Q S", "K"), ("joker", "joker")] {
            assert_eq!(parse_cards(typed), Err(UnknownCard(culprit.into())), "{typed}");
        }
    }
}
