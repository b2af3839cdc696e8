//! Choosing a language.

use super::{Choice, Spans, say};
use crate::language::Language;

/// The value that leaves the choice to someone's Discord.
const AUTOMATIC: &str = "auto";

/// What a language calls itself.
pub fn name(language: Language) -> Spans {
    Spans::figure(language.name())
}

pub fn choices() -> impl Iterator<Item = Choice> {
    Language::all().map(|language| Choice::new(name(language), language.tag()))
}

/// The choice of no language in particular.
pub fn automatic(label: Spans) -> Choice {
    Choice::new(label, AUTOMATIC)
}

pub fn parse(typed: &str) -> Result<Language, Spans> {
    let unknown = || say!("refused-unknown-language", languages = Spans::alternatives(Language::all().map(name)));
    Language::named(typed).ok_or_else(unknown)
}

/// As [`parse`], and gives `None` for the [`automatic`] choice.
pub fn parse_or_automatic(typed: &str) -> Result<Option<Language>, Spans> {
    if typed.trim().eq_ignore_ascii_case(AUTOMATIC) { Ok(None) } else { parse(typed).map(Some) }
}
