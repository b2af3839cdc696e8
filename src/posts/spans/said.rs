//! Messages of the catalogue among spans, and how they become spans themselves.
//!
//! Players' words never pass through Fluent. A placeholder goes in for each span, and the span takes its place in what
//! comes out, wherever the translation has put it.

use std::{borrow::Cow, mem};

use itertools::Itertools;

use super::{Format, Span, Spans};
use crate::{
    cards::{Card, Rank, Suit},
    ids::{ChannelId, RoleId, UserId},
    language::{Conjunction, Key, Language, Phrase, Value},
};

/// Unicode keeps these for use inside a program, so no catalogue holds one.
const PLACEHOLDERS: [&str; 12] = [
    "\u{fdd0}", "\u{fdd1}", "\u{fdd2}", "\u{fdd3}", "\u{fdd4}", "\u{fdd5}", "\u{fdd6}", "\u{fdd7}", "\u{fdd8}",
    "\u{fdd9}", "\u{fdda}", "\u{fddb}",
];

/// A message of the catalogue, as in `say!("traits-lost", icon = icon, traits = 3)`.
///
/// The message can choose its wording by a number, a `bool` or a `&'static str`. Any other argument is only shown.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::posts::Spans::from(
            $crate::posts::Said::of($crate::language::Key($id).into())$(.with(stringify!($name), $value))*
        )
    };
}
pub(crate) use say;

/// Spans that wait for their language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Said {
    pub frame: Frame,
    pub(super) parts: Vec<Spans>,
}

/// What goes round the parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    Message(Phrase),
    List(Conjunction),
}

pub enum Argument {
    Value(Value),
    Spans(Spans),
}

impl Said {
    pub fn of(phrase: Phrase) -> Self {
        Self { frame: Frame::Message(phrase), parts: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Self {
        let value = match argument.into() {
            Argument::Value(value) => value,
            Argument::Spans(spans) => {
                self.parts.push(spans);
                Value::Word(PLACEHOLDERS[self.parts.len() - 1])
            }
        };
        if let Frame::Message(phrase) = &mut self.frame {
            phrase.values.push((name, value));
        }
        self
    }

    fn translated(mut self, language: Language) -> Spans {
        self.parts.iter_mut().for_each(|part| part.translate(language));
        match self.frame {
            Frame::Message(phrase) => read_lines(&phrase.in_language(language), &self.parts),
            Frame::List(conjunction) => {
                let last = self.parts.last().map(|last| last.plain(language)).unwrap_or_default();
                let joints = language.joints(conjunction, self.parts.len(), &last);
                let joints = joints.into_iter().map(|joint| Span::Words(joint.into()).into());
                self.parts.into_iter().interleave(joints).fold(Spans::NONE, Spans::then)
            }
        }
    }
}

impl Spans {
    /// `Ann`, `Ann and Bo`, `Ann, Bo and Cy`.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::listed(Conjunction::And, items.into_iter().map(Into::into).collect())
    }

    /// `Ann`, `Ann or Bo`, `Ann, Bo or Cy`.
    pub fn alternatives(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::listed(Conjunction::Or, items.into_iter().map(Into::into).collect())
    }

    /// `Warm mornings; Salt, and the sea`. It leaves out the items that are empty.
    pub fn clauses(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let items = items.into_iter().map(Into::into).filter(|item: &Self| !item.is_empty());
        items.tree_reduce(|first, second| say!("clauses", first = first, second = second)).unwrap_or_default()
    }

    fn listed(conjunction: Conjunction, mut parts: Vec<Self>) -> Self {
        if parts.len() > 1 { Said { frame: Frame::List(conjunction), parts }.into() } else { parts.pop().into() }
    }

    /// Puts every message into this language. What has a language already keeps it.
    pub fn translate(&mut self, language: Language) {
        if self.is_translated() {
            return;
        }
        for mut span in mem::take(&mut self.0) {
            if let Span::Said(said) = span {
                self.push(said.translated(language));
            } else if !(span == Span::Words(" ".into()) && self.ends_with_own_space()) {
                span.inner_mut().iter_mut().for_each(|inner| inner.translate(language));
                self.0.push(span);
            }
        }
    }

    pub(super) fn translated(&self, language: Language) -> Cow<'_, Self> {
        let mut spans = Cow::Borrowed(self);
        if !self.is_translated() {
            spans.to_mut().translate(language);
        }
        spans
    }

    /// Japanese punctuation has its space built in.
    fn ends_with_own_space(&self) -> bool {
        matches!(self.0.last(), Some(Span::Words(words)) if words.ends_with(['。', '、', '！', '？']))
    }

    fn is_translated(&self) -> bool {
        self.0.iter().all(|span| !matches!(span, Span::Said(_)) && span.inner().iter().all(Self::is_translated))
    }

    /// Whether it holds this message, in any wording. It knows that only until it is translated.
    #[cfg(test)]
    pub fn says(&self, key: Key) -> bool {
        let is_it = |span| matches!(span, &Span::Said(Said { frame: Frame::Message(ref it), .. }) if it.key == key);
        self.walk().into_iter().any(is_it)
    }
}

/// Reads the little markup that a message may have: `-# ` or `> ` before a line, and what [`read_line`] reads.
fn read_lines(message: &str, parts: &[Spans]) -> Spans {
    let mut spans = Spans::NONE;
    for (number, line) in message.split('\n').enumerate() {
        spans.0.extend((number > 0).then_some(Span::Break));
        spans.push(match (line.strip_prefix("-# "), line.strip_prefix("> ")) {
            (Some(rest), _) => read_line(rest, parts).small(),
            (_, Some(rest)) => read_line(rest, parts).quotation(),
            _ => read_line(line, parts),
        });
    }
    spans
}

/// Reads placeholders, `**bold**`, `*italic*` and code. Code that starts with a slash is a command.
fn read_line(mut line: &str, parts: &[Spans]) -> Spans {
    let mut spans = Spans::NONE;
    let words = |words: &str| (!words.is_empty()).then(|| Span::Words(words.to_owned().into()));
    while let Some(start) = line.find(is_mark) {
        let (before, rest) = line.split_at(start);
        spans.0.extend(words(before));
        let between = |mark: &str| rest.strip_prefix(mark)?.split_once(mark);
        let placed = || PLACEHOLDERS.iter().zip(parts).find_map(|(mark, part)| Some((part, rest.strip_prefix(mark)?)));
        let next;
        (next, line) = if let Some((inner, after)) = between("**") {
            (read_line(inner, parts).styled(Format::Bold), after)
        } else if let Some((inner, after)) = between("*") {
            (read_line(inner, parts).styled(Format::Italic), after)
        } else if let Some((code, after)) = between("`") {
            (if code.starts_with('/') { Spans::command(code) } else { Spans::code(code) }, after)
        } else if let Some((part, after)) = placed() {
            match after.strip_prefix('.').filter(|after| !after.starts_with('.')) {
                Some(after) => (part.clone().then(Span::FullStop), after),
                None => (part.clone(), after),
            }
        } else {
            (words(rest).into(), "")
        };
        spans.push(next);
    }
    spans.then(words(line))
}

fn is_mark(character: char) -> bool {
    matches!(character, '*' | '`' | '\u{fdd0}'..='\u{fdef}')
}

impl From<Said> for Spans {
    fn from(said: Said) -> Self {
        Span::Said(said).into()
    }
}

impl From<Phrase> for Spans {
    fn from(phrase: Phrase) -> Self {
        Said::of(phrase).into()
    }
}

impl From<Key> for Spans {
    fn from(key: Key) -> Self {
        Phrase::from(key).into()
    }
}

impl<T: Into<Value>> From<T> for Argument {
    fn from(value: T) -> Self {
        Self::Value(value.into())
    }
}

macro_rules! shown_arguments {
    ($($shown:ty),*) => {$(
        impl From<$shown> for Argument {
            fn from(shown: $shown) -> Self {
                Self::Spans(shown.into())
            }
        }
    )*};
}
shown_arguments!(Spans, &Spans, Key, Phrase, Card, &[Card], &Vec<Card>, Suit, Rank, UserId, ChannelId, RoleId);
