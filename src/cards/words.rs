//! What ranks and suits are called in each language.

use std::sync::LazyLock;

use super::{Card, Rank, Suit};
use crate::{
    language::{Language, key},
    typed::{Lexicon, Term, bare},
};

/// The names of ranks and suits, and the small words between them.
pub static WORDS: LazyLock<Lexicon<Part>> = LazyLock::new(|| {
    Lexicon::new(|words| {
        let fillers = words.list(key!("input-card-fillers"), Part::Filler);
        [words.lists(key!("input-ranks"), ranks()), words.lists(key!("input-suits"), SUITS), fillers].concat()
    })
});
pub static RANK_LETTERS: LazyLock<Lexicon<Part>> =
    LazyLock::new(|| Lexicon::new(|words| words.lists(key!("input-rank-letters"), ranks())));
pub static SUIT_LETTERS: LazyLock<Lexicon<Part>> =
    LazyLock::new(|| Lexicon::new(|words| words.lists(key!("input-suit-letters"), SUITS)));

/// What is the same in every language.
pub static SYMBOLS: LazyLock<Vec<Term<Part>>> = LazyLock::new(|| {
    let figures = Rank::ALL.into_iter().filter(|rank| !rank.is_letter()).map(|rank| (rank.symbol(), rank));
    let ranks = figures.chain([("🔟", Rank::Ten)]).map(|(symbol, rank)| (symbol.to_owned(), Part::Rank(rank)));
    let suits = ["♣♧", "♦♢", "♥♡❤", "♠♤"].into_iter().zip(Suit::ALL);
    let suits = suits.flat_map(|(symbols, suit)| symbols.chars().map(move |it| (it.to_string(), Part::Suit(suit))));
    ranks.chain(suits).collect()
});

const SUITS: [(&str, Part); 4] = [
    ("clubs", Part::Suit(Suit::Clubs)),
    ("diamonds", Part::Suit(Suit::Diamonds)),
    ("hearts", Part::Suit(Suit::Hearts)),
    ("spades", Part::Suit(Suit::Spades)),
];

/// A part of a card's name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Rank(Rank),
    Suit(Suit),
    Filler,
}

fn ranks() -> [(&'static str, Part); 13] {
    Rank::ALL.map(|rank| (rank.name(), Part::Rank(rank)))
}

impl Suit {
    /// Reads a suit's symbol, or its name in any language.
    pub fn named(typed: &str) -> Option<Self> {
        let typed = bare(typed);
        WORDS.all().flatten().chain(SYMBOLS.iter()).find_map(|(word, part)| match part {
            Part::Suit(suit) if *word == typed => Some(*suit),
            _ => None,
        })
    }
}

impl Card {
    /// Whether someone who has typed this much may be naming the card.
    pub fn is_begun_by(self, typed: &str, language: Language) -> bool {
        let begun = bare(typed);
        let lexicons = [&*WORDS, &*RANK_LETTERS].into_iter();
        let terms = lexicons.flat_map(|words| words.of(language).iter().chain(words.of(Language::ENGLISH)));
        let mut own =
            terms.chain(SYMBOLS.iter()).filter(|(_, it)| [Part::Rank(self.rank), Part::Suit(self.suit)].contains(it));
        own.any(|(word, _)| word.starts_with(&begun))
            || super::read_cards(typed, language).is_err_and(|error| error.candidates().contains(&self))
    }
}
