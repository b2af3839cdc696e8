//! How large the parts of a book will be, found before it is written.

use std::{iter::Sum, ops::Add};

use super::book::{Block, Passage, Section};
use crate::{
    language::Language,
    posts::{Spans, text::html},
    referee::Picture,
};

/// The bytes of the tags round a block, or of a chart's step.
const TAGS: usize = 60;

/// An estimate in bytes, as HTML.
#[derive(Clone, Copy, Default)]
pub struct Size {
    pub words: usize,
    pub pictures: usize,
}

pub type Weighed<T> = (T, Size);

impl Size {
    pub fn bytes(self) -> usize {
        self.words + self.pictures
    }

    fn of_words(words: usize) -> Self {
        Self { words, pictures: 0 }
    }

    pub fn of_picture(picture: &Picture) -> Self {
        Self { words: 2 * TAGS, pictures: picture.bytes.len().div_ceil(3) * 4 }
    }
}

impl Add for Size {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { words: self.words + other.words, pictures: self.pictures + other.pictures }
    }
}

impl Sum for Size {
    fn sum<I: Iterator<Item = Self>>(sizes: I) -> Self {
        sizes.fold(Self::default(), Self::add)
    }
}

/// A chapter's title stands in the contents too.
pub fn heading_size(part: &Section, language: Language) -> Size {
    [&part.title, &part.title, &part.note].into_iter().map(|line| line_size(line, language)).sum()
}

pub fn block_size(block: &Block, language: Language) -> Size {
    let line = |line: &Spans| line_size(line, language);
    let story = |text: &str, pictures: &[Picture]| {
        Size::of_words(2 * TAGS + html::of_story(text).0.len()) + pictures.iter().map(Size::of_picture).sum()
    };
    let part = |part: &Section| {
        heading_size(part, language) + part.blocks.iter().map(|block| block_size(block, language)).sum()
    };
    match block {
        Block::Line(words) => line(words),
        Block::Picture { picture, caption } => Size::of_picture(picture) + line(caption),
        Block::Story { text, pictures, credit, .. } => story(text, pictures) + line(credit),
        Block::Passage(Passage { voice, credit, text, pictures }) => {
            story(text, pictures) + line(&voice.name) + line(credit)
        }
        Block::List(lines) | Block::Aside(lines) => lines.iter().map(line).sum(),
        Block::Section(inner) => part(inner),
        Block::Plates(parts) => parts.iter().map(part).sum(),
        Block::Timeline(bars) | Block::Ranking(bars) => bars.iter().map(|bar| line(&bar.title) + line(&bar.note)).sum(),
        Block::Chart(series) => Size::of_words(series.iter().map(|each| TAGS * each.counts.len()).sum()),
    }
}

fn line_size(line: &Spans, language: Language) -> Size {
    Size::of_words(TAGS + line.html(language).0.len())
}
