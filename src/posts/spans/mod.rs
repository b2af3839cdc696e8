//! All that the bot says is made of typed spans, so nothing ever has to search what was rendered.
//!
//! Spans are composed in no language, and [translated](Spans::translate) once their reader is known. Only a renderer
//! escapes anything, and there is one for each medium: [`discord`], [`plain`], [`markdown`] and [`html`].

mod compose;
mod discord;
mod escape;
mod html;
mod markdown;
mod plain;
mod quote;
mod remove;
mod said;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, mem};

use serde::{Deserialize, Serialize};

pub(crate) use self::{compose::spans, said::say};
pub use self::{
    discord::{CommandIds, Discord},
    markdown::escape as markdown_of_words,
    quote::{Quotable, Quote, Rewording, Source, quote},
    said::Said,
};
use super::{Until, chronicle::Tone};
use crate::{
    cards::Card,
    ids::{ChannelId, RoleId, UserId},
};

/// Words for players. A `String` does not convert to them: it must say whose words it holds, by way of [`quote`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Spans(pub(super) Vec<Span>);

/// Posts are stored with these, so a variant's name must never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Span {
    /// The bot's own words, on one line.
    Words(Cow<'static, str>),
    Break,
    /// It is left out after words that bring their own.
    FullStop,
    Quote(Quote),
    /// A player's name, with the user if that is known.
    Player(String, Option<UserId>),
    /// It pings only in a post's text, and only if the post lists the seat.
    Mention(UserId),
    Channel(ChannelId),
    Role(RoleId),
    Cards(Vec<Card>),
    /// The pictures of cards, as emojis' markup. Only Discord shows them.
    Faces(String),
    /// A command with any options, such as `/table export format:json`.
    Command(String),
    Code(String),
    Address(String),
    /// A Unix time, shown as a date and a time.
    Moment(i64),
    /// A Unix time, shown as `in 3 hours`.
    Countdown(i64),
    Styled(Format, Spans),
    /// These spans stay for as long as one of the conditions has not come.
    Ask(Vec<Until>, Spans),
    /// These spans are drawn again, by their name, as the game goes on.
    Named(String, Spans),
    /// This is never stored, since that would freeze the message's name and its arguments.
    #[serde(skip)]
    Said(Said),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Bold,
    Italic,
    Struck,
    /// Whole lines in small print.
    Small,
    /// Whole lines, set off as a quotation.
    Quotation,
    /// A name in bold, which a book gives its owner's colour.
    #[serde(skip)]
    Toned(Tone),
    /// A link to the part of a book that has this anchor.
    #[serde(skip)]
    Link(String),
}

impl Spans {
    pub const NONE: Self = Self(Vec::new());

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Lists every span, however deep, in reading order. A message's arguments come in the order of the code.
    pub fn walk(&self) -> Vec<&Span> {
        fn collect<'a>(spans: &'a Spans, found: &mut Vec<&'a Span>) {
            for span in &spans.0 {
                found.push(span);
                span.inner().iter().for_each(|inner| collect(inner, found));
            }
        }
        let mut found = Vec::new();
        collect(self, &mut found);
        found
    }

    /// Lets `change` at every span, however deep.
    pub fn edit(&mut self, change: &mut impl FnMut(&mut Span)) {
        for span in &mut self.0 {
            change(span);
            span.inner_mut().iter_mut().for_each(|inner| inner.edit(change));
        }
    }

    /// Takes it apart into lines, without their requests, small print or quotation. A message counts as one line until
    /// it is translated.
    pub fn into_bare_lines(self) -> Vec<Self> {
        fn unwrap(spans: Spans, bare: &mut Vec<Span>) {
            for span in spans.0 {
                match span {
                    Span::Ask(_, inner)
                    | Span::Named(_, inner)
                    | Span::Styled(Format::Small | Format::Quotation, inner) => unwrap(inner, bare),
                    span => bare.push(span),
                }
            }
        }
        let mut bare = Vec::new();
        unwrap(self, &mut bare);
        let lines = bare.split_mut(|span| *span == Span::Break).filter(|line| !line.is_empty());
        lines.map(|line| Self(line.iter_mut().map(|span| mem::replace(span, Span::Break)).collect())).collect()
    }

    /// The spans that a renderer writes.
    fn shown(&self) -> impl Iterator<Item = &Span> {
        let is_needless = |place: usize| place > 0 && self.0[place - 1].ends_a_sentence();
        let shown = self.0.iter().enumerate().filter(move |&(at, span)| *span != Span::FullStop || !is_needless(at));
        shown.map(|(_, span)| span)
    }
}

impl Span {
    fn inner(&self) -> &[Spans] {
        match self {
            Self::Styled(_, inner) | Self::Ask(_, inner) | Self::Named(_, inner) => std::slice::from_ref(inner),
            Self::Said(said) => &said.parts,
            _ => &[],
        }
    }

    fn inner_mut(&mut self) -> &mut [Spans] {
        match self {
            Self::Styled(_, inner) | Self::Ask(_, inner) | Self::Named(_, inner) => std::slice::from_mut(inner),
            Self::Said(said) => &mut said.parts,
            _ => &mut [],
        }
    }

    fn ends_a_sentence(&self) -> bool {
        let words = match self {
            Self::Words(words) => &**words,
            Self::Quote(quote) => &quote.words,
            Self::Player(name, _) => name,
            _ => return false,
        };
        words.ends_with(['.', '!', '?', '…', '。'])
    }
}
