//! Playing cards: what they are, how people type them, how they are shuffled, and how poker ranks them.

mod card;
mod chance;
mod parse;
mod poker;
mod shuffle;
mod words;

pub use card::{Card, Rank, Suit, spell};
pub use chance::{Chance, Dealer, Dealt, Deck};
pub use parse::{CardError, parse_cards, read_card, read_cards};
pub use poker::{Category, best_five, strength};
pub use shuffle::{Seed, shuffled};
