//! A text as the words that a search or a link can match.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::{bare, is_unspaced, named, spelling::straighten};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub bare: String,
    /// It began with a small letter, and so is not written as a name.
    pub is_lowercase: bool,
    /// A sentence or a line ends just before it.
    pub follows_stop: bool,
}

/// An apostrophe parts words too, so that `Ilu's` holds `Ilu` and `l'Ombre` holds `Ombre`.
pub fn words(text: &str) -> Vec<Word> {
    let text = named(text);
    let is_sign = |c: char| straighten(c).is_ascii_punctuation();
    let (mut words, mut end, mut follows_stop) = (Vec::new(), 0, false);
    for (start, whole) in text.unicode_word_indices() {
        follows_stop |= text[end..start].contains(is_stop);
        end = start + whole.len();
        for typed in whole.split_inclusive(is_sign) {
            let is_lowercase = typed.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_lowercase);
            let spelled = bare(typed);
            for part in spelled.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty())
            {
                words.push(Word { bare: part.into(), is_lowercase, follows_stop });
                follows_stop = false;
            }
            follows_stop |= typed.ends_with(is_stop);
        }
    }
    words
}

/// Lists a text's emojis, each once and bare.
pub fn emojis_in(text: &str) -> Vec<String> {
    if text.is_ascii() {
        return Vec::new();
    }
    let signs = text.graphemes(true).filter(|sign| !sign.starts_with(|c: char| c.is_ascii() || c.is_alphanumeric()));
    signs.filter(|sign| emojis::get(sign).is_some()).map(bare).unique().collect()
}

/// Whether a word of this script is often the end of a longer one, as in a compound of katakana or Hangul.
pub fn joins_compounds(word: &str) -> bool {
    word.starts_with(|c: char| is_unspaced(c) || is_hangul(c))
}

/// Whether it is a letter of a bare Korean word.
pub fn is_hangul(c: char) -> bool {
    matches!(c, '\u{1100}'..='\u{11ff}')
}

fn is_stop(c: char) -> bool {
    matches!(c, '.' | '!' | '?' | ';' | '\n' | '…' | '。' | '｡' | '．' | '！' | '？' | '；' | '؟' | '۔' | '।')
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

    #[test]
    fn emojis_are_found_however_a_keyboard_writes_them() {
        assert_eq!(super::emojis_in("☀ A 🐉, a ☀\u{fe0f}… 海。"), ["☀", "🐉"]);
    }
}
