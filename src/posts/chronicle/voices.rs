//! Passages in the HTML book. A speaker's portrait is in the file once, as a style, however often they speak.

use std::{collections::HashMap, sync::Arc};

use maud::{Markup, PreEscaped, html};

use super::{
    book::{Block, Passage, Section, Voice},
    html::{WITH_A_STORY, data_url, image},
    size::Size,
};
use crate::{
    language::Language,
    posts::{markers::worded_story, text::html::of_story},
    referee::Picture,
};

/// The portraits of a book's speakers, numbered as they first appear.
#[derive(Default)]
pub struct Portraits<'a> {
    pictures: Vec<&'a Picture>,
    /// The copies of a picture share their bytes, so the address of those tells it from others.
    numbers: HashMap<*const u8, usize>,
}

impl<'a> Portraits<'a> {
    pub fn of(chapters: &'a [Section]) -> Self {
        let mut portraits = Self::default();
        chapters.iter().for_each(|chapter| portraits.gather(chapter));
        portraits
    }

    fn gather(&mut self, part: &'a Section) {
        for block in &part.blocks {
            match block {
                Block::Section(inner) => self.gather(inner),
                Block::Passage(Passage { voice, .. }) => {
                    let Some(picture) = voice.portrait.as_ref().filter(|picture| !picture.is_spoiler) else { continue };
                    self.numbers.entry(picture.bytes.as_ptr()).or_insert_with(|| {
                        self.pictures.push(picture);
                        self.pictures.len()
                    });
                }
                _ => {}
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.pictures.iter().map(|picture| Size::of_picture(picture).bytes()).sum()
    }

    pub fn styles(&self) -> Markup {
        let rule = |(number, picture): (usize, &&Picture)| {
            format!(".face-{number} {{ background-image: url({}); }}\n", data_url(picture))
        };
        PreEscaped((1..).zip(&self.pictures).map(rule).collect())
    }

    /// The speaker's portrait, or else their initial.
    fn likeness(&self, voice: &Voice, language: Language) -> Markup {
        let number = voice.portrait.as_ref().and_then(|picture| self.numbers.get(&picture.bytes.as_ptr()));
        html! {
            @if let Some(number) = number {
                span.face.{ "face-" (number) } {}
            } @else {
                @let initial = voice.name.plain(language).chars().find(|letter| letter.is_alphanumeric());
                span.face aria-hidden="true" { @if let Some(initial) = initial { (initial) } }
            }
        }
    }
}

/// Whether the second block is more from the speaker of the first, and so needs no heading.
pub fn goes_on(before: &Block, next: &Block) -> bool {
    let (Block::Passage(before), Block::Passage(next)) = (before, next) else { return false };
    Arc::ptr_eq(&before.voice, &next.voice) && next.credit.is_empty()
}

/// Passages that one speaker tells in a row.
pub fn speech(run: &[Block], portraits: &Portraits, language: Language) -> Markup {
    let passages =
        || run.iter().filter_map(|block| if let Block::Passage(passage) = block { Some(passage) } else { None });
    let Some(Passage { voice, credit, .. }) = passages().next() else { return Markup::default() };
    html! {
        figure.story.passage.narration[voice.is_narrator].(voice.tone) {
            figcaption {
                @if !voice.is_narrator { (portraits.likeness(voice, language)) }
                b { bdi { (voice.name.html(language)) } }
                @if !credit.is_empty() { " " small { (credit.html(language)) } }
            }
            @for Passage { text, pictures, .. } in passages() {
                blockquote dir="auto" { (of_story(&worded_story(text, language))) }
                @for picture in pictures { div.picture { (image(picture, WITH_A_STORY, language)) } }
            }
        }
    }
}
