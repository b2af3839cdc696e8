//! Cards as people type them: `KS`, `k♠`, `♠️K`, `10h`, `Th`, `king of spades`.

use std::str::FromStr;

use super::{Card, Rank, Suit};
use crate::typed::{bare, is_comma, is_semicolon};

/// Unicode's own cards come in rows of sixteen, from the ace of spades. The gap in each is the knight.
const ACE_OF_SPADES: u32 = 0x1f0a1;
const SYMBOL_SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];
const SYMBOL_RANKS: &str = "a23456789tj qk";

/// It holds the start of what was typed in place of a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownCard(pub String);

impl UnknownCard {
    fn new(typed: &str) -> Self {
        Self(typed.trim().chars().take(40).collect())
    }
}

/// Reads any number of cards, split by spaces, commas or semicolons. Repeats are kept.
pub fn parse_cards(text: &str) -> Result<Vec<Card>, UnknownCard> {
    let mut cards = Vec::new();
    for group in text.split(|c| is_comma(c) || is_semicolon(c)) {
        let mut half: Option<(Half, &str)> = None;
        for word in group.split_whitespace() {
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
    // A lone `?` or `-` must not pass for a choice of no cards.
    if cards.is_empty() && text.contains(|c: char| !c.is_whitespace() && !is_comma(c) && !is_semicolon(c)) {
        return Err(UnknownCard::new(text));
    }
    Ok(cards)
}

impl FromStr for Card {
    type Err = UnknownCard;

    /// Also reads a label such as `K♠ · A scar`.
    fn from_str(text: &str) -> Result<Self, UnknownCard> {
        match parse_cards(text.split_once(" · ").map_or(text, |(card, _)| card))?[..] {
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
    let mut found = Vec::new();
    for mut rest in bare(word).split(|c: char| c.is_ascii_punctuation() || c == '·') {
        match spelled_out(rest) {
            Some(half) => found.push(half),
            None if matches!(rest, "of" | "the" | "and") => {}
            None => {
                while !rest.is_empty() {
                    rest = take_symbol(rest, &mut found)?;
                }
            }
        }
    }
    Some(found)
}

fn spelled_out(word: &str) -> Option<Half> {
    let singular = word.strip_suffix('s').unwrap_or(word);
    let is_suit = |suit: &Suit| suit.name().trim_end_matches('s').eq_ignore_ascii_case(singular);
    let rank = Rank::ALL.into_iter().find(|rank| rank.name() == word);
    rank.map(Half::Rank).or_else(|| Suit::ALL.into_iter().find(is_suit).map(Half::Suit))
}

/// Reads the symbol with which `text` starts, and gives the rest.
fn take_symbol<'a>(text: &'a str, found: &mut Vec<Half>) -> Option<&'a str> {
    if let Some(rest) = text.strip_prefix("10") {
        found.push(Half::Rank(Rank::Ten));
        return Some(rest);
    }
    let mut chars = text.chars();
    let symbol = chars.next()?;
    match half(symbol) {
        Some(half) => found.push(half),
        None => found.extend(whole_card(symbol)?),
    }
    Some(chars.as_str())
}

fn half(symbol: char) -> Option<Half> {
    Some(match symbol {
        'c' | '♣' | '♧' => Half::Suit(Suit::Clubs),
        'd' | '♦' | '♢' => Half::Suit(Suit::Diamonds),
        'h' | '♥' | '♡' | '❤' => Half::Suit(Suit::Hearts),
        's' | '♠' | '♤' => Half::Suit(Suit::Spades),
        't' | '🔟' => Half::Rank(Rank::Ten),
        other => Half::Rank(Rank::ALL.into_iter().find(|rank| rank.symbol().chars().eq(other.to_uppercase()))?),
    })
}

/// `🂮`.
fn whole_card(symbol: char) -> Option<[Half; 2]> {
    let place = u32::from(symbol).checked_sub(ACE_OF_SPADES)? as usize;
    Some([half(SYMBOL_RANKS.chars().nth(place % 16)?)?, Half::Suit(*SYMBOL_SUITS.get(place / 16)?)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::spell;

    #[test]
    fn reads_every_way_to_write_a_card() {
        for typed in [
            "KS",
            "k♠",
            "♠️K",
            "king of spades",
            "King Spade",
            "K s",
            " sk ",
            "Ｋ♠︎",
            "\u{200b}K\u{a0}♠\u{200e}",
            "\u{41a}♠",
            "K-S",
            "KS.",
            "“KS”",
            "the king of spades",
            "🂮",
            "K♠ · A scar",
        ] {
            assert_eq!(typed.parse(), Ok(Card::new(Rank::King, Suit::Spades)), "{typed}");
        }
        let cards = parse_cards("10h,Th; two of clubs  A♦️Q♥").unwrap();
        assert_eq!(spell(&cards), "10♥ 10♥ 2♣ A♦ Q♥");
    }

    #[test]
    fn reads_what_other_keyboards_type() {
        let cards = parse_cards("１０Ｈ，7️⃣♣️、🔟♦️；🃁 and QS/JS + 2h").unwrap();
        assert_eq!(spell(&cards), "10♥ 7♣ 10♦ A♦ Q♠ J♠ 2♥");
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
        for (typed, culprit) in
            [("KS 1h", "1h"), ("KS Q", "Q"), ("K, S", "K"), ("K Q S", "K"), ("joker", "joker"), ("?", "?")]
        {
            assert_eq!(parse_cards(typed), Err(UnknownCard(culprit.into())), "{typed}");
        }
    }
}
