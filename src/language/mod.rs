//! The bot's own words. Each folder of `locales/` is a language, written in [Fluent](https://projectfluent.org).

mod catalogue;
mod phrase;
mod pseudo;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::catalogue::{CATALOGUES, Catalogue};
pub use self::phrase::{Key, Phrase, Value};
pub(crate) use self::phrase::{key, phrase};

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

    pub fn tag(self) -> &'static str {
        self.catalogue().tag
    }

    pub fn is_english(&self) -> bool {
        *self == Self::ENGLISH
    }

    /// What stands between each two of so many items, such as `, ` and ` and `.
    pub fn joints(self, conjunction: Conjunction, items: usize) -> Vec<String> {
        self.catalogue().joints(conjunction, items)
    }

    /// Words a message that is named only at run time, or one of its attributes. English fills any gap.
    pub fn look_up(self, id: &str, attribute: Option<&str>, values: &[(&str, Value)]) -> Option<String> {
        [self, Self::ENGLISH].into_iter().find_map(|language| language.catalogue().format(id, attribute, values))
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
