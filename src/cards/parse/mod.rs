//! Cards as people type them: `KS`, `k♠`, `♠️K`, `10h`, `king of spades`, `rey de picas`, `Pik-Dame`.

use std::str::FromStr;

use itertools::Itertools;

use super::{
    Card, Rank, Suit,
    words::{Part, RANK_LETTERS, SUIT_LETTERS, SYMBOLS, WORDS},
};
use crate::{
    language::Language,
    typed::{Term, bare, is_comma, is_semicolon, is_unspaced, leading_term},
};

/// Unicode's own cards come in rows of sixteen, from the ace of spades. Each has a knight before its queen.
const ACE_OF_SPADES: u32 = 0x1f0a1;
const SYMBOL_SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

/// Each holds the start of what was typed in place of a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardError {
    Unknown(String),
    /// It could be any of these.
    Ambiguous(String, Vec<Card>),
}

impl CardError {
    /// The cards that may have been meant.
    pub fn candidates(&self) -> &[Card] {
        match self {
            Self::Unknown(_) => &[],
            Self::Ambiguous(_, cards) => cards,
        }
    }
}

/// Reads any number of cards in English, split by spaces, commas or semicolons. Repeats are kept.
pub fn parse_cards(text: &str) -> Result<Vec<Card>, CardError> {
    settle(read(text, &terms_of(Language::ENGLISH)))
}

/// As [`parse_cards`], for someone who reads `language`. Their letters and the English ones may disagree: in Spanish,
/// `KC` is a heart. Nothing is guessed then, unless the rest of the text reads in only one of the two.
pub fn read_cards(text: &str, language: Language) -> Result<Vec<Card>, CardError> {
    let (english, own) = (terms_of(Language::ENGLISH), terms_of(language));
    let reading = match (read(text, &english), read(text, &own)) {
        (Ok(mut named), Ok(others)) => {
            named.iter_mut().zip(others).for_each(|(one, other)| one.cards.extend(other.cards));
            Ok(named)
        }
        (Ok(named), Err(_)) | (Err(_), Ok(named)) => Ok(named),
        (Err(one), Err(other)) => {
            // A name means the same to everyone, so those of other languages do no harm. Their letters would.
            let names = WORDS.all().chain([SYMBOLS.as_slice(), RANK_LETTERS.of(Language::ENGLISH)]).collect_vec();
            read(text, &[english, own].concat()).or_else(|_| read(text, &names)).map_err(|last| {
                [other, last].into_iter().fold(one, |one, other| if other.after > one.after { other } else { one })
            })
        }
    };
    settle(reading)
}

/// Reads one card, or a label such as `K♠ · A scar`.
pub fn read_card(text: &str, language: Language) -> Result<Card, CardError> {
    match read_cards(text.split_once(" · ").map_or(text, |(card, _)| card), language)?[..] {
        [card] => Ok(card),
        _ => Err(CardError::Unknown(start_of(text))),
    }
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        read_card(text, Language::ENGLISH)
    }
}

/// The word that ends a card's name, and each card that the name can mean.
struct Named<'a> {
    word: &'a str,
    cards: Vec<Card>,
}

/// The word that is no card, after so many cards.
struct Stop<'a> {
    word: &'a str,
    after: usize,
}

type Reading<'a> = Result<Vec<Named<'a>>, Stop<'a>>;

fn terms_of(language: Language) -> [&'static [Term<Part>]; 4] {
    [SYMBOLS.as_slice(), WORDS.of(language), RANK_LETTERS.of(language), SUIT_LETTERS.of(language)]
}

fn settle(reading: Reading) -> Result<Vec<Card>, CardError> {
    let only = |Named { word, cards }: Named| match cards.into_iter().unique().collect_vec().as_slice() {
        &[card] => Ok(card),
        several => Err(CardError::Ambiguous(start_of(word), several.to_vec())),
    };
    reading.map_err(|stop| CardError::Unknown(start_of(stop.word)))?.into_iter().map(only).collect()
}

fn start_of(typed: &str) -> String {
    typed.trim().chars().take(40).collect()
}

fn read<'a>(text: &'a str, terms: &[&[Term<Part>]]) -> Reading<'a> {
    let is_separator = |c: char| is_comma(c) || is_semicolon(c);
    let mut named = Vec::new();
    for group in text.split(is_separator) {
        let mut half: Option<(Vec<Part>, &str)> = None;
        for word in group.split_whitespace() {
            for piece in spelled(word).split(|c: char| c.is_ascii_punctuation() || matches!(c, '·' | '・')) {
                for next in halves(piece, terms, half.is_some()).ok_or(Stop { word, after: named.len() })? {
                    let Some((first, unpaired)) = half.take() else {
                        half = Some((next, word));
                        continue;
                    };
                    match pairs(&first, &next) {
                        cards if cards.is_empty() => return Err(Stop { word: unpaired, after: named.len() }),
                        cards => named.push(Named { word, cards }),
                    }
                }
            }
        }
        if let Some((_, word)) = half {
            return Err(Stop { word, after: named.len() });
        }
    }
    // A lone `?` or `-` must not pass for a choice of no cards.
    if named.is_empty() && text.contains(|c: char| !c.is_whitespace() && !is_separator(c)) {
        return Err(Stop { word: text, after: 0 });
    }
    Ok(named)
}

/// Lists the ranks and suits in a run of letters and symbols, each with all that it can mean.
fn halves(piece: &str, terms: &[&[Term<Part>]], is_within_card: bool) -> Option<Vec<Vec<Part>>> {
    // A filler stands alone, except in a script without spaces.
    let fits = |(word, part): &Term<Part>, _: &str| *part != Part::Filler || word.starts_with(is_unspaced);
    let (mut found, mut rest) = (Vec::new(), piece);
    while let Some((parts, after)) = leading_term(rest, terms, fits) {
        found.extend(Some(parts).filter(|parts| !parts.contains(&Part::Filler)));
        rest = after;
    }
    // In Portuguese, `DE` is a queen, except in `rei de copas`.
    let is_card = rest.is_empty() && matches!(&found[..], [one, other] if !pairs(one, other).is_empty());
    let is_filler = terms.iter().copied().flatten().any(|(word, part)| *part == Part::Filler && word == piece);
    if is_filler && (is_within_card || !is_card) { Some(Vec::new()) } else { rest.is_empty().then_some(found) }
}

fn pairs(one: &[Part], other: &[Part]) -> Vec<Card> {
    let card = |(one, other): (&Part, &Part)| match (*one, *other) {
        (Part::Rank(rank), Part::Suit(suit)) | (Part::Suit(suit), Part::Rank(rank)) => Some(Card::new(rank, suit)),
        _ => None,
    };
    one.iter().cartesian_product(other).filter_map(card).collect()
}

/// Makes a word bare, with `k♠` in place of `🂮`.
fn spelled(word: &str) -> String {
    let written = |symbol: char| whole_card(symbol).map_or_else(|| symbol.to_string(), |card| card.to_string());
    if word.is_ascii() { bare(word) } else { bare(&word.chars().map(written).collect::<String>()) }
}

fn whole_card(symbol: char) -> Option<Card> {
    let place = u32::from(symbol).checked_sub(ACE_OF_SPADES)? as usize;
    let rank = match place % 16 {
        0 => Rank::Ace,
        pips @ 1..=10 => Rank::ALL[pips - 1],
        12 => Rank::Queen,
        13 => Rank::King,
        _ => return None,
    };
    Some(Card::new(rank, *SYMBOL_SUITS.get(place / 16)?))
}

#[cfg(test)]
mod tests;
