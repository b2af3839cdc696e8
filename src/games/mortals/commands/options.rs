//! The choices that commands offer, and reading what is typed into options and forms.

use crate::{
    cards::{Card, Suit, read_cards},
    engine::Error,
    games::mortals::{
        posts::files::SheetFormat,
        rules::{Attempt, RerollSource, Who},
    },
    language::Language,
};

/// What stands for the whole party where a character is named.
pub const EVERYONE: &str = "@everyone";

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum SuitChoice {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl From<SuitChoice> for Suit {
    fn from(choice: SuitChoice) -> Self {
        match choice {
            SuitChoice::Spades => Self::Spades,
            SuitChoice::Hearts => Self::Hearts,
            SuitChoice::Diamonds => Self::Diamonds,
            SuitChoice::Clubs => Self::Clubs,
        }
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum SourceChoice {
    Determination,
    Xp,
}

impl From<SourceChoice> for RerollSource {
    fn from(choice: SourceChoice) -> Self {
        match choice {
            SourceChoice::Determination => Self::Determination,
            SourceChoice::Xp => Self::Xp,
        }
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum FormatChoice {
    Json,
    Csv,
}

pub fn format(choice: Option<FormatChoice>) -> SheetFormat {
    match choice {
        Some(FormatChoice::Csv) => SheetFormat::Csv,
        Some(FormatChoice::Json) | None => SheetFormat::Json,
    }
}

pub fn attempt(suit: SuitChoice, cards: Option<u8>, purpose: Option<String>) -> Attempt {
    Attempt { suit: suit.into(), cards, purpose }
}

pub fn who(character: Option<String>) -> Who {
    character.map_or(Who::Mine, Who::Named)
}

/// `None` if nothing is typed.
pub fn deck(typed: Option<&str>, language: Language) -> Result<Option<Vec<Card>>, Error> {
    Ok(typed.filter(|typed| !typed.trim().is_empty()).map(|typed| read_cards(typed, language)).transpose()?)
}
