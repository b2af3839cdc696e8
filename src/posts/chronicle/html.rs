//! A book as one HTML file, with no script and no outside request.

use base64::{Engine, engine::general_purpose::STANDARD};
use maud::{DOCTYPE, Markup, PreEscaped, Render, html};

use super::{
    book::{Block, Book, Section, Tone},
    figures,
    voices::{Portraits, goes_on, speech},
};
use crate::{
    language::{Key, Language, key},
    posts::{markers::worded_story, say, text::html::of_story},
    referee::Picture,
};

/// Should our escaping ever fail, the browser still loads and runs nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// What stands in for a picture that cannot be seen.
pub(super) const ON_A_PAGE: Key = key!("book-picture-on-a-page");
pub(super) const WITH_A_STORY: Key = key!("book-picture-with-a-story");

impl Book {
    pub fn to_html(&self, language: Language) -> String {
        let portraits = &Portraits::of(&self.chapters);
        let page = html! {
            (DOCTYPE)
            html lang=(language.tag()) {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title.plain(language)) }
                    link rel="icon" href="data:,";
                    style { (PreEscaped(include_str!("book.css"))) (portraits.styles()) }
                }
                body {
                    (self.cover(language))
                    main {
                        @for (number, chapter) in (1..).zip(&self.chapters) {
                            section.chapter.(chapter.tone) #{ "chapter-" (number) } {
                                header { h2 dir="auto" { (chapter.title.html(language)) } (note(chapter, language)) }
                                (blocks(&chapter.blocks, Depth::Chapter, portraits, language))
                            }
                            "\n"
                        }
                    }
                    footer { (say!("book-footer", game = self.game).html_with_citation(language)) }
                }
            }
        };
        page.into_string() + "\n"
    }

    fn cover(&self, language: Language) -> Markup {
        html! {
            header.cover {
                (figures::emblem())
                p.note { (self.game.in_language(language)) }
                h1 dir="auto" { (self.title.html(language)) }
                p.summary { (self.summary.html(language)) }
                @for line in &self.byline { p.byline { (line.html(language)) } }
            }
            nav aria-label=(key!("book-contents").in_language(language)) {
                @for (number, chapter) in (1..).zip(&self.chapters) {
                    a.(chapter.tone) href={ "#chapter-" (number) } { (chapter.title.html(language)) }
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    Chapter,
    Section,
}

fn blocks(blocks: &[Block], depth: Depth, portraits: &Portraits, language: Language) -> Markup {
    html! {
        @for run in blocks.chunk_by(goes_on) {
            @if let [only] = run { (block(only, depth, portraits, language)) } @else { (speech(run, portraits, language)) }
            "\n"
        }
    }
}

fn block(block: &Block, depth: Depth, portraits: &Portraits, language: Language) -> Markup {
    let heading = |part: &Section| match depth {
        Depth::Chapter => html! { h3 dir="auto" { (part.title.html(language)) } },
        Depth::Section => html! { h4 dir="auto" { (part.title.html(language)) } },
    };
    html! {
        @match block {
            Block::Line(spans) => p.line { (spans.html(language)) }
            Block::Story { text, pictures, credit, tone } => figure.story.(tone) {
                blockquote dir="auto" { (of_story(&worded_story(text, language))) }
                @for picture in pictures { div.picture { (image(picture, WITH_A_STORY, language)) } }
                @if !credit.is_empty() { figcaption { (credit.html(language)) } }
            }
            Block::Passage(_) => (speech(std::slice::from_ref(block), portraits, language)),
            Block::Aside(lines) => aside { @for line in lines { p { (line.html(language)) } } }
            Block::List(items) => ul.list { @for item in items { li { (item.html(language)) } } }
            Block::Picture { picture, caption } => figure.picture {
                (image(picture, ON_A_PAGE, language))
                figcaption.line { (caption.html(language)) }
            }
            Block::Section(part) => article.(part.tone) id=[&part.anchor] {
                @if !part.title.is_empty() { header { (note(part, language)) (heading(part)) } }
                (blocks(&part.blocks, Depth::Section, portraits, language))
            }
            Block::Plates(parts) => div.plates {
                @for part in parts {
                    div.plate.(part.tone) {
                        header { (heading(part)) (note(part, language)) }
                        (blocks(&part.blocks, Depth::Section, portraits, language))
                    }
                }
            }
            Block::Timeline(bars) => ol.bars.timeline { @for bar in bars { (figures::bar(bar, language)) } }
            Block::Ranking(bars) => ol.bars { @for bar in bars { (figures::bar(bar, language)) } }
            Block::Chart(series) => (figures::chart(series, language)),
        }
    }
}

pub(super) fn image(picture: &Picture, alt: Key, language: Language) -> Markup {
    let image = html! { img src=(data_url(picture)) alt=(alt.in_language(language)); };
    html! {
        @if picture.is_spoiler { details { summary { (say!("book-spoiler").html(language)) } (image) } } @else { (image) }
    }
}

fn note(part: &Section, language: Language) -> Markup {
    html! { @if !part.note.is_empty() { p.note { (part.note.html(language)) } } }
}

pub(super) fn data_url(picture: &Picture) -> String {
    let format = if picture.extension == "jpg" { "jpeg" } else { &picture.extension };
    format!("data:image/{format};base64,{}", STANDARD.encode(&picture.bytes))
}

/// A tone is rendered as the name of its class in the style sheet.
impl Render for Tone {
    fn render_to(&self, buffer: &mut String) {
        buffer.push_str(match self {
            Self::Plain => "plain",
            Self::Green => "green",
            Self::Gold => "gold",
            Self::Red => "red",
            Self::Violet => "violet",
            Self::Blue => "blue",
            Self::Orange => "orange",
        });
    }
}
