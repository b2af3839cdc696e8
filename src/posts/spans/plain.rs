//! Spans as plain text, for where nothing is marked up: a label, alt text, a file or the log.

use unicode_width::UnicodeWidthStr;

use super::{Quote, Span, Spans, quote::Manner};
use crate::{
    cards::spell,
    language::{Language, key},
    posts::{clip, cover_spoilers, text::Time},
};

impl Spans {
    /// Plain text can cover nothing, so it leaves spoilers out.
    pub fn plain(&self, language: Language) -> String {
        self.translated(language).shown().map(|span| span.plain(language)).collect()
    }

    /// Plain text of at most `limit` characters, with names for mentions and emojis.
    pub fn label(&self, language: Language, limit: usize) -> String {
        clip(self.plain(language).trim(), limit)
    }

    /// About how many letters wide it is, for judging what fits a screen.
    pub fn width(&self, language: Language) -> usize {
        self.plain(language).width()
    }
}

impl Span {
    pub(super) fn plain(&self, language: Language) -> String {
        match self {
            Self::Words(words) => words.to_string(),
            Self::Break => "\n".into(),
            Self::FullStop => ".".into(),
            Self::Quote(quote @ Quote { manner: Manner::Story, .. }) => quote.gist_in(language),
            Self::Quote(quote @ Quote { manner: Manner::Prose, .. }) => {
                cover_spoilers(&quote.words_in(language), &key!("spoiler").in_language(language)).into()
            }
            Self::Quote(quote) => quote.words_in(language).into(),
            Self::Player(words, _) | Self::Command(words) | Self::Code(words) | Self::Address(words) => words.clone(),
            Self::Mention(_) => key!("unnamed-user").in_language(language),
            Self::Channel(_) => key!("unnamed-channel").in_language(language),
            Self::Role(_) => key!("unnamed-role").in_language(language),
            Self::Cards(cards) => spell(cards),
            Self::Moment(time) | Self::Countdown(time) => Time::at(*time).in_language(language),
            Self::Styled(_, inner) | Self::Ask(_, inner) | Self::Named(_, inner) => inner.plain(language),
            Self::Faces(_) | Self::Said(_) => String::new(),
        }
    }
}
