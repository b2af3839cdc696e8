//! What is wrong with a text, a card or a file that someone has sent.

use super::{Spans, quote, say};
use crate::{cards::CardError, referee::TextError, typed::Undecodable};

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

impl From<CardError> for Spans {
    fn from(error: CardError) -> Self {
        match error {
            CardError::Unknown(typed) => say!("typo-unknown-card", typed = quote(&typed).exact()),
            CardError::Ambiguous(typed, cards) => {
                say!("typo-ambiguous-card", typed = quote(&typed).exact(), cards = Self::alternatives(cards))
            }
        }
    }
}

impl From<Undecodable> for Spans {
    fn from(Undecodable(encoding): Undecodable) -> Self {
        say!("typo-undecodable", encoding = encoding)
    }
}
