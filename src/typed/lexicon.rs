//! The words by which input is read, from each language's `input.ftl`.

use std::{iter, sync::LazyLock};

use itertools::Itertools;

use super::{bare, is_comma, is_unspaced};
use crate::language::{Key, Language, Words};

/// A text has this many readings only if it is nonsense.
const MAX_READINGS: usize = 64;

static VOCABULARIES: LazyLock<Vec<(Language, Vocabulary)>> = LazyLock::new(|| {
    Language::all().map(|language| (language, Vocabulary(language.excerpt(|id| id.starts_with("input-"))))).collect()
});

/// A bare word, and one thing that it means.
pub type Term<T> = (String, T);

/// One language's lists of words.
pub struct Vocabulary(Words);

impl Vocabulary {
    /// Gives each word of a message this meaning.
    pub fn list<T: Copy>(&self, key: Key, meaning: T) -> Vec<Term<T>> {
        self.terms(key, None, meaning)
    }

    /// Gives the words of each attribute its meaning.
    pub fn lists<'a, T: Copy>(&self, key: Key, meanings: impl IntoIterator<Item = (&'a str, T)>) -> Vec<Term<T>> {
        meanings.into_iter().flat_map(|(attribute, meaning)| self.terms(key, Some(attribute), meaning)).collect()
    }

    fn terms<T: Copy>(&self, Key(id): Key, attribute: Option<&str>, meaning: T) -> Vec<Term<T>> {
        let list = self.0.look_up(id, attribute, &[]).unwrap_or_default();
        let words = list.split(|c| is_comma(c) || c == '\n').map(bare);
        words.filter(|word| !word.is_empty()).map(|word| (word, meaning)).collect()
    }
}

/// The words for one kind of input, in each language.
pub struct Lexicon<T>(Vec<(Language, Vec<Term<T>>)>);

impl<T: Copy + PartialEq> Lexicon<T> {
    pub fn new(read: impl Fn(&Vocabulary) -> Vec<Term<T>>) -> Self {
        Self(VOCABULARIES.iter().map(|(language, vocabulary)| (*language, read(vocabulary))).collect())
    }

    pub fn of(&self, language: Language) -> &[Term<T>] {
        self.0.iter().find(|(each, _)| *each == language).map(|(_, terms)| terms.as_slice()).unwrap_or_default()
    }

    /// Each language's terms, with English first.
    pub fn all(&self) -> impl Iterator<Item = &[Term<T>]> {
        self.0.iter().map(|(_, terms)| terms.as_slice())
    }

    /// Lists each way to read a bare text, word for word. `figure` reads what is written in digits.
    ///
    /// The words are those of `language` and of English. If they don't suffice, another language may, since people do
    /// not always play in the language of their Discord.
    pub fn readings(&self, text: &str, language: Language, figure: impl Fn(&str) -> Option<T>) -> Vec<Vec<T>> {
        let english = self.of(Language::ENGLISH);
        let mut languages = iter::once(self.of(language)).chain(self.all());
        let words = languages.find_map(|terms| meanings(text, &[terms, english], &figure));
        words.into_iter().flat_map(|words| words.into_iter().multi_cartesian_product()).take(MAX_READINGS).collect()
    }
}

/// Finds the longest term that starts the text and `fits` what follows it. Returns all that it means, and that rest.
pub fn leading_term<'a, T: Copy + PartialEq>(
    text: &'a str,
    lists: &[&[Term<T>]],
    fits: impl Fn(&Term<T>, &str) -> bool,
) -> Option<(Vec<T>, &'a str)> {
    let terms = lists.iter().copied().flatten();
    let found = terms.filter_map(|term| Some((term.1, text.strip_prefix(&*term.0).filter(|rest| fits(term, rest))?)));
    let longest = found.min_set_by_key(|(_, rest)| rest.len());
    let mut meanings = Vec::new();
    for (meaning, _) in &longest {
        if !meanings.contains(meaning) {
            meanings.push(*meaning);
        }
    }
    Some((meanings, longest.first()?.1))
}

/// Lists what each word can mean, unless one is unknown. Numbers and words need no space between them: `1.5h2m`.
fn meanings<T: Copy + PartialEq>(
    mut text: &str,
    lists: &[&[Term<T>]],
    figure: &impl Fn(&str) -> Option<T>,
) -> Option<Vec<Vec<T>>> {
    let is_point = |c: char| matches!(c, '.' | ',');
    let is_letter = |c: char| c.is_alphabetic() && !is_unspaced(c);
    let is_whole = |(word, _): &Term<T>, rest: &str| !(word.ends_with(is_letter) && rest.starts_with(is_letter));
    let mut words = Vec::new();
    while !text.is_empty() {
        if text.strip_prefix('.').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit()) {
            let end = text.find(|c: char| !c.is_ascii_digit() && !is_point(c)).unwrap_or(text.len());
            words.push(vec![figure(text[..end].trim_end_matches(is_point))?]);
            text = &text[end..];
        } else if let Some(rest) = text.strip_prefix(|c| c == ' ' || c == '.' || is_comma(c)) {
            text = rest;
        } else {
            let (meanings, rest) = leading_term(text, lists, is_whole)?;
            words.push(meanings);
            text = rest;
        }
    }
    Some(words)
}
