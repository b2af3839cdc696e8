//! Spans as HTML, for a book.

use maud::{Markup, html};

use super::{Format, Quote, Span, Spans, quote::Manner};
use crate::{
    cards::{Card, Suit},
    language::Language,
    posts::text::html::of_prose,
};

impl Spans {
    pub fn html(&self, language: Language) -> Markup {
        html! { @for span in self.translated(language).shown() { (span.html(language)) } }
    }

    /// As [`Self::html`], for a line whose italics mark the title of a work.
    pub fn html_with_citation(&self, language: Language) -> Markup {
        html! {
            @for span in self.translated(language).shown() {
                @match span {
                    Span::Styled(Format::Italic, title) => cite { (title.html(language)) }
                    _ => (span.html(language)),
                }
            }
        }
    }
}

impl Span {
    fn html(&self, language: Language) -> Markup {
        match self {
            Self::Quote(quote @ Quote { manner: Manner::Prose, .. }) => of_prose(&quote.words_in(language)),
            Self::Styled(format, inner) => styled(format, &inner.html(language)),
            Self::Cards(cards) => html! {
                @for (place, each) in cards.iter().enumerate() {
                    @if place > 0 { " " }
                    (card(*each))
                }
            },
            _ => html! { (self.plain(language)) },
        }
    }
}

fn styled(format: &Format, inner: &Markup) -> Markup {
    html! {
        @match format {
            Format::Bold => b { bdi { (inner) } }
            Format::Toned(tone) => b.(tone) { bdi { (inner) } }
            Format::Italic => i { bdi { (inner) } }
            Format::Struck => del { (inner) }
            Format::Link(anchor) => a href={ "#" (anchor) } { bdi { (inner) } }
            Format::Small | Format::Quotation => (inner),
        }
    }
}

fn card(card: Card) -> Markup {
    html! { span.card.ruddy[matches!(card.suit, Suit::Hearts | Suit::Diamonds)] { (card) } }
}
