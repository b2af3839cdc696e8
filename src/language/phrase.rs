//! A message of the catalogue, before it is put into any language.

use std::fmt;

use super::Language;

/// Names a message that takes no arguments. Make one with [`key!`], so that a test can check it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub &'static str);

/// A message with its arguments. Make one with [`phrase!`], so that a test can check it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub key: Key,
    pub values: Vec<(&'static str, Value)>,
}

/// What a message can show, or choose its wording by. It cannot hold anything that a player typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Word(&'static str),
}

/// `key!("table-paused")`
macro_rules! key {
    ($id:literal) => {
        $crate::language::Key($id)
    };
}
pub(crate) use key;

/// `phrase!("too-many-cards", cards = 7)`
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Phrase {
            key: $crate::language::Key($id),
            values: vec![$((stringify!($name), $crate::language::Value::from($value))),*],
        }
    };
}
pub(crate) use phrase;

impl Key {
    pub fn in_language(self, language: Language) -> String {
        Phrase::from(self).in_language(language)
    }

    /// Reads a message that is a table to pick from, with one choice on each line.
    pub fn choices(self, language: Language) -> Vec<String> {
        self.in_language(language).lines().map(String::from).collect()
    }
}

impl Phrase {
    pub fn in_language(&self, language: Language) -> String {
        let Key(id) = self.key;
        let words = language.look_up(id, None, &self.values);
        debug_assert!(words.is_some(), "the catalogue lacks {id}");
        words.unwrap_or_else(|| id.into())
    }
}

impl From<Key> for Phrase {
    fn from(key: Key) -> Self {
        Self { key, values: Vec::new() }
    }
}

/// The command line and the log are in English.
impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.in_language(Language::ENGLISH))
    }
}

impl From<&'static str> for Value {
    fn from(word: &'static str) -> Self {
        Self::Word(word)
    }
}

impl From<bool> for Value {
    fn from(is_so: bool) -> Self {
        Self::Word(if is_so { "yes" } else { "no" })
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}
numbers!(i8, i16, i32, i64, u8, u16, u32, u64, usize);
