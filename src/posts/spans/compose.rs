//! Making spans, and putting them together.

use std::fmt::Display;

use super::{Format, Span, Spans};
use crate::{
    cards::{Card, Rank, Suit},
    ids::{ChannelId, RoleId, UserId},
    posts::{Until, chronicle::Tone},
};

/// Puts spans and punctuation side by side, as in `spans![name, " · ", cards]`. A sentence belongs in the catalogue.
macro_rules! spans {
    ($($part:expr),* $(,)?) => {
        $crate::posts::Spans::NONE$(.then($part))*
    };
}
pub(crate) use spans;

impl Spans {
    /// A number, a code such as `H1`, or a sign: anything of the bot's own that reads the same in every language.
    pub fn figure(figure: impl Display) -> Self {
        Span::Words(figure.to_string().into()).into()
    }

    pub fn code(code: impl Display) -> Self {
        Span::Code(code.to_string()).into()
    }

    /// `command` starts with its slash. It can be pressed wherever Discord allows that.
    pub fn command(command: impl Into<String>) -> Self {
        Span::Command(command.into()).into()
    }

    pub fn address(address: impl Into<String>) -> Self {
        Span::Address(address.into()).into()
    }

    pub fn player(name: impl Into<String>, user: impl Into<Option<UserId>>) -> Self {
        Span::Player(name.into(), user.into()).into()
    }

    pub fn moment(time: i64) -> Self {
        Span::Moment(time).into()
    }

    pub fn countdown(time: i64) -> Self {
        Span::Countdown(time).into()
    }

    pub fn then(mut self, next: impl Into<Self>) -> Self {
        self.push(next);
        self
    }

    pub fn push(&mut self, next: impl Into<Self>) {
        let Self(next) = next.into();
        if self.is_empty() { self.0 = next } else { self.0.extend(next) }
    }

    /// Starts a new line, unless there is nothing before it. An empty `line` makes a gap.
    pub fn line(mut self, line: impl Into<Self>) -> Self {
        if !self.is_empty() {
            self.0.push(Span::Break);
        }
        self.then(line)
    }

    /// Joins the parts that are not empty.
    pub fn join(parts: impl IntoIterator<Item = impl Into<Self>>, between: &'static str) -> Self {
        let parts = parts.into_iter().map(Into::into).filter(|part: &Self| !part.is_empty());
        parts.reduce(|joined, part| joined.then(between).then(part)).unwrap_or_default()
    }

    /// Gives a line to each part that is not empty.
    pub fn lines(parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join(parts, "\n")
    }

    pub fn bold(self) -> Self {
        self.styled(Format::Bold)
    }

    pub fn italic(self) -> Self {
        self.styled(Format::Italic)
    }

    pub fn struck(self) -> Self {
        self.styled(Format::Struck)
    }

    /// Sets whole lines in small print.
    pub fn small(self) -> Self {
        self.styled(Format::Small)
    }

    /// Sets whole lines off as a quotation.
    pub fn quotation(self) -> Self {
        self.styled(Format::Quotation)
    }

    /// Sets a name in its owner's colour. This is only for a book.
    pub fn toned(self, tone: Tone) -> Self {
        self.styled(Format::Toned(tone))
    }

    /// Links to the part that has this anchor. This is only for a book.
    pub fn linked(self, anchor: String) -> Self {
        self.styled(Format::Link(anchor))
    }

    /// Makes a request of these spans, which leaves its post once `until` has come.
    pub fn until(self, until: Until) -> Self {
        Span::Ask(vec![until], self).into()
    }

    pub(super) fn styled(self, format: Format) -> Self {
        if self.is_empty() { self } else { Span::Styled(format, self).into() }
    }
}

impl From<Span> for Spans {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

/// A literal is punctuation or an emoji.
impl From<&'static str> for Spans {
    fn from(signs: &'static str) -> Self {
        let mut spans = Vec::new();
        for (number, line) in signs.split('\n').enumerate() {
            spans.extend((number > 0).then_some(Span::Break));
            spans.extend((!line.is_empty()).then(|| Span::Words(line.into())));
        }
        Self(spans)
    }
}

impl From<&Self> for Spans {
    fn from(spans: &Self) -> Self {
        spans.clone()
    }
}

impl<T: Into<Self>> From<Option<T>> for Spans {
    fn from(spans: Option<T>) -> Self {
        spans.map(Into::into).unwrap_or_default()
    }
}

impl From<Card> for Spans {
    fn from(card: Card) -> Self {
        Span::Cards(vec![card]).into()
    }
}

impl From<&[Card]> for Spans {
    fn from(cards: &[Card]) -> Self {
        (!cards.is_empty()).then(|| Span::Cards(cards.into())).into()
    }
}

impl From<&Vec<Card>> for Spans {
    fn from(cards: &Vec<Card>) -> Self {
        cards.as_slice().into()
    }
}

impl From<Suit> for Spans {
    fn from(suit: Suit) -> Self {
        Self::figure(suit)
    }
}

impl From<Rank> for Spans {
    fn from(rank: Rank) -> Self {
        Self::figure(rank)
    }
}

impl From<UserId> for Spans {
    fn from(user: UserId) -> Self {
        Span::Mention(user).into()
    }
}

impl From<ChannelId> for Spans {
    fn from(channel: ChannelId) -> Self {
        Span::Channel(channel).into()
    }
}

impl From<RoleId> for Spans {
    fn from(role: RoleId) -> Self {
        Span::Role(role).into()
    }
}
