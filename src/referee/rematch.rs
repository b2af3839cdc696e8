//! Opening the next game like the one that is over.

use super::{ERASED, Rules, TextKind, Texts};
use crate::{ids::TextId, language::Language};

/// A game that offers **Play again** once it is over.
pub trait Rematch: Rules {
    /// The moves with which a host opens a table with the same settings as this one, the automa's seats included.
    fn moves_to_reopen(&self, earlier: &Earlier) -> Vec<Self::Move>;
}

/// What a table that is over hands on to the next.
pub struct Earlier<'a> {
    pub texts: &'a Texts,
    /// How many of its players, besides the new host, are to have a seat kept.
    pub guests: usize,
    pub language: Language,
}

impl Earlier<'_> {
    /// The words of a text, unless they were erased or are not for everyone.
    pub fn words(&self, text: Option<TextId>) -> Option<String> {
        let words = self.texts.get(text?);
        (!words.is_empty() && words != ERASED && !self.texts.is_withheld(text?)).then(|| words.into())
    }

    /// The name with the next number, so that the two tables can be told apart.
    pub fn next_name(&self, name: Option<TextId>) -> Option<String> {
        self.words(name).map(|name| numbered_on(&name))
    }
}

fn numbered_on(name: &str) -> String {
    let counted = name.rsplit_once(' ').and_then(|(stem, number)| Some((stem, number.parse::<u8>().ok()?)));
    let (stem, number) = counted.unwrap_or((name, 1));
    let suffix = format!(" {}", u16::from(number) + 1);
    stem.chars().take(TextKind::Name.limit() - suffix.len()).chain(suffix.chars()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_counts_on_within_its_limit() {
        assert_eq!(["Salt", "Salt 2", "Salt 1999"].map(numbered_on), ["Salt 2", "Salt 3", "Salt 1999 2"]);
        let longest = numbered_on(&"é".repeat(TextKind::Name.limit()));
        assert!(longest.ends_with("é 2") && TextKind::Name.tidy(&longest).is_ok(), "{longest}");
    }
}
