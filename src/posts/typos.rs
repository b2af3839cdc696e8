//! What is wrong with a text, a card or a file that someone has sent.

use super::{Spans, quote, say};
use crate::{cards::UnknownCard, referee::TextError, typed::Undecodable};

impl From<TextError> for Spans {
    fn from(error: TextError) -> Self {
        match error {
            TextError::Blank(kind) => say!("typo-blank", kind = kind.name()),
            TextError::TooLong { kind, length } => {
                say!("typo-too-long", kind = kind.name(), length = length, limit = kind.limit())
            }
        }
    }
}

impl From<UnknownCard> for Spans {
    fn from(UnknownCard(typed): UnknownCard) -> Self {
        say!("typo-unknown-card", typed = quote(&typed).exact())
    }
}

impl From<Undecodable> for Spans {
    fn from(Undecodable(encoding): Undecodable) -> Self {
        say!("typo-undecodable", encoding = encoding)
    }
}
