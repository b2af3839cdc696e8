//! Spans as CommonMark on one line, for a book or a vault.

use super::{Format, Span, Spans, escape::isolate};
use crate::{cards::spell, language::Language, posts::text::commonmark};

impl Spans {
    pub fn markdown(&self, language: Language) -> String {
        let mut markdown = String::new();
        // Neighbouring words are escaped together, since what is markup depends on what stands beside it.
        let mut words = String::new();
        for span in self.translated(language).shown() {
            let marked_up = match span {
                Span::Cards(cards) => format!("`{}`", spell(cards)),
                Span::Styled(format, inner) => styled(format, &inner.markdown(language)),
                Span::Quote(quote) => {
                    words += &isolate(quote.words_in(language).into());
                    continue;
                }
                Span::Player(name, _) => {
                    words += &isolate(name.clone());
                    continue;
                }
                _ => {
                    words += &span.plain(language);
                    continue;
                }
            };
            markdown += &(commonmark::of_words(&words) + &marked_up);
            words.clear();
        }
        markdown + &commonmark::of_words(&words)
    }
}

fn styled(format: &Format, inner: &str) -> String {
    match format {
        Format::Bold | Format::Toned(_) => format!("**{inner}**"),
        Format::Italic => format!("*{inner}*"),
        Format::Struck => format!("~~{inner}~~"),
        Format::Link(anchor) => format!("[{inner}](#^{anchor})"),
        Format::Small | Format::Quotation => inner.into(),
    }
}

/// Markdown that shows these words as they are, on one line.
pub fn escape(words: &str) -> String {
    isolate(commonmark::of_words(words))
}
