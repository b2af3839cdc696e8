//! The endings that a name can take and still be that name: a plural's, and Korean's particles.

use std::{iter, sync::LazyLock};

use itertools::Itertools;

use crate::{
    language::{Language, key},
    typed::{Lexicon, bare, is_hangul},
};

static PLURALS: LazyLock<Lexicon<()>> = LazyLock::new(|| Lexicon::new(|words| words.list(key!("input-plurals"), ())));

/// No other language shares their script, so they count at any table.
static PARTICLES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let lists = [
        "은,는,이,가,을,를,의,에,에서,에게,에게서,한테,한테서,께,께서,로,으로,로서,으로서,로써,으로써",
        "와,과,랑,이랑,하고,도,만,부터,까지,조차,마저,밖에,마다,처럼,보다,같이,나,이나,라도,이라도",
        "아,야,여,이여,들,님,다,이다,였다,이었다,입니다,라고,이라고,라는,이라는",
    ];
    lists.iter().flat_map(|list| list.split(',')).map(bare).collect()
});

/// Particles stack, as in `들에게는`.
const MAX_PARTICLES: usize = 3;
/// A shorter name and an ending too often make another word.
const SHORTEST_SINGULAR: usize = 3;

/// The plurals of one language, and of English. With all languages' at once, Anne would be the plural of Ann.
pub struct Endings {
    /// Each has the end of a singular, which may be empty, and what the plural has in its place.
    plurals: Vec<(&'static str, &'static str)>,
}

impl Endings {
    pub fn of(language: Language) -> Self {
        let rules = PLURALS.of(language).iter().chain(PLURALS.of(Language::ENGLISH));
        let rules = rules.map(|(rule, ())| rule.split_once('>').unwrap_or(("", rule.as_str())));
        Self { plurals: rules.map(|(singular, plural)| (singular.trim(), plural.trim())).unique().collect() }
    }

    /// Lists a bare word, and then each word that it could be a form of.
    pub fn stems(&self, word: &str) -> Vec<String> {
        if word.ends_with(is_hangul) {
            return without_particles(word);
        }
        let singulars =
            self.plurals.iter().filter_map(|&(own, plural)| Some([word.strip_suffix(plural)?, own].concat()));
        let singulars = singulars.filter(|singular| singular.chars().count() >= SHORTEST_SINGULAR);
        iter::once(word.to_owned()).chain(singulars).collect()
    }

    /// Finds what all the forms of a bare word start with.
    pub fn root<'a>(&self, word: &'a str) -> &'a str {
        let kept = |&(own, plural): &(&str, &str)| {
            let shared = own.chars().zip(plural.chars()).take_while(|(one, other)| one == other);
            Some(word.strip_suffix(own)?.len() + shared.map(|(letter, _)| letter.len_utf8()).sum::<usize>())
        };
        self.plurals.iter().filter_map(kept).filter(|&end| end > 0).min().map_or(word, |end| &word[..end])
    }
}

fn without_particles(word: &str) -> Vec<String> {
    let mut stems = vec![word];
    for _ in 0..MAX_PARTICLES {
        let shorter =
            stems.iter().cartesian_product(PARTICLES.iter()).filter_map(|(&stem, it)| stem.strip_suffix(it.as_str()));
        stems = stems.iter().copied().chain(shorter).filter(|stem| !stem.is_empty()).unique().collect();
    }
    stems.into_iter().map(String::from).collect()
}
