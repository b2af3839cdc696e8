//! Cutting a text short.

use std::iter;

use itertools::Either;
use unicode_segmentation::UnicodeSegmentation;

use crate::typed::{self, Piece};

/// A label of at most `limit` characters, with names for mentions and emojis. Only for text shown in full elsewhere.
pub fn clip(text: &str, limit: usize) -> String {
    shorten(&typed::named(text), limit)
}

/// Cuts between whole symbols and tags.
pub fn shorten(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.into();
    }
    let symbols = typed::pieces(text).flat_map(|piece| match piece {
        Piece::Words(words) => Either::Left(words.graphemes(true)),
        Piece::Tag(tag) => Either::Right(iter::once(tag.whole)),
    });
    let mut length = 0;
    let fits = |symbol: &&str| {
        length += symbol.chars().count();
        length < limit
    };
    symbols.take_while(fits).chain(["…"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_keeps_symbols_whole() {
        assert_eq!(clip("abcd", 4), "abcd");
        assert_eq!(clip("abcde", 4), "abc…");
        assert_eq!(clip("a👩‍👩‍👧b", 5), "a…");
        assert_eq!(shorten("ab <:fire:1> cd", 8), "ab …");
    }
}
