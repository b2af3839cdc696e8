//! A text as the words that a search or a link can match.

use unicode_segmentation::UnicodeSegmentation;

use super::{bare, named};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub bare: String,
    /// It began with a small letter, and so is not written as a name.
    pub is_lowercase: bool,
}

/// An apostrophe parts words too, so that `Ilu's` holds `Ilu`.
pub fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for typed in named(text).unicode_words() {
        let is_lowercase = typed.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_lowercase);
        let whole = bare(typed);
        let parts = whole.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
        words.extend(parts.map(|part| Word { bare: part.into(), is_lowercase }));
    }
    words
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    #[test]
    fn markup_accents_and_punctuation_make_no_word() {
        let bare = |text| super::words(text).into_iter().map(|word| word.bare).join(" ");
        assert_eq!(bare("**Zoe\u{308}’s** _salt-pan_, “No.5”!"), "zoe s salt pan no 5");
        assert_eq!(bare("海の神"), "海 の 神");
    }
}
