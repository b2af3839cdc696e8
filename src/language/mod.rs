//! The bot's own words. Each folder of `locales/` is a language, written in [Fluent](https://projectfluent.org).

mod catalogue;
mod entries;
mod locales;
mod phrase;
mod pseudo;
mod recent;
mod review;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

use self::catalogue::{CATALOGUES, Catalogue};
pub(crate) use self::phrase::{key, phrase};
pub use self::{
    locales::DISCORD_LOCALES,
    phrase::{Key, Phrase, Value},
    review::Review,
    words::Words,
};

/// It is stored as its tag, such as `en`. A tag that has no catalogue reads as English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "&str")]
pub struct Language(usize);

/// The word that joins a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conjunction {
    And,
    Or,
}

impl Language {
    pub const ENGLISH: Self = Self(0);

    /// The language of a reader with this Discord locale. A regional form, such as `en-US`, finds its language.
    pub fn of_locale(locale: &str) -> Self {
        let find = |tag: &str| CATALOGUES.iter().position(|catalogue| catalogue.tag == tag);
        find(locale).or_else(|| find(locale.split_once('-')?.0)).map_or(Self::ENGLISH, Self)
    }

    /// Each language that has a folder, with English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self).filter(|language| language.tag() != pseudo::TAG)
    }

    /// Finds a language by what it calls itself, by its tag, or by one of its locales.
    pub fn named(typed: &str) -> Option<Self> {
        let typed = typed.trim().to_lowercase();
        let is_typed = |name: &str| name.to_lowercase() == typed;
        let is_meant = |it: &Self| is_typed(it.tag()) || is_typed(it.name()) || it.locales().any(is_typed);
        (0..CATALOGUES.len()).map(Self).find(is_meant)
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.catalogue().name()
    }

    /// Those of Discord's locales that are its own. One that is only answered in English is not English's.
    pub fn locales(self) -> impl Iterator<Item = &'static str> {
        let is_own = move |locale: &&str| locale.starts_with(self.tag()) && Self::of_locale(locale) == self;
        DISCORD_LOCALES.into_iter().filter(is_own)
    }

    /// Reads some of its messages without loading the rest. English fills no gap among them.
    pub fn excerpt(self, is_wanted: impl Fn(&str) -> bool) -> Words {
        self.catalogue().excerpt(is_wanted)
    }

    pub fn tag(self) -> &'static str {
        self.catalogue().tag
    }

    pub fn is_english(&self) -> bool {
        *self == Self::ENGLISH
    }

    /// What stands between each two of so many items, such as `, ` and ` and `. In Spanish it depends on the `last` item.
    pub fn joints(self, conjunction: Conjunction, items: usize, last: &str) -> Vec<String> {
        self.catalogue().joints(conjunction, items, last)
    }

    /// Words a message that is named only at run time, or one of its attributes. English fills any gap.
    pub fn look_up(self, id: &str, attribute: Option<&str>, values: &[(&str, Value)]) -> Option<String> {
        [self, Self::ENGLISH].into_iter().find_map(|language| language.catalogue().look_up(id, attribute, values))
    }

    fn catalogue(self) -> &'static Catalogue {
        &CATALOGUES[self.0]
    }
}

impl From<String> for Language {
    fn from(tag: String) -> Self {
        Self::of_locale(&tag)
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.tag()
    }
}
