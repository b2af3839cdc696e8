//! How large a book will be, found before it is written.

use super::book::{Block, Book, Section};
use crate::{
    language::Language,
    posts::{Spans, text::html},
};

/// The bytes of the tags round a block, or of a chart's step.
const TAGS: usize = 40;

impl Book {
    /// Estimates how many bytes the book takes when written, without its pictures.
    pub fn size(&self, language: Language) -> usize {
        self.chapters.iter().map(|chapter| part_size(chapter, language)).sum()
    }
}

fn part_size(part: &Section, language: Language) -> usize {
    let blocks: usize = part.blocks.iter().map(|block| block_size(block, language)).sum();
    TAGS + line_size(&part.title, language) + line_size(&part.note, language) + blocks
}

fn block_size(block: &Block, language: Language) -> usize {
    let size = |line| line_size(line, language);
    TAGS + match block {
        Block::Line(line) | Block::Picture { caption: line, .. } => size(line),
        Block::Story { text, credit, .. } => html::of_story(text).0.len() + size(credit),
        Block::List(lines) => lines.iter().map(size).sum(),
        Block::Section(part) => part_size(part, language),
        Block::Plates(parts) => parts.iter().map(|part| part_size(part, language)).sum(),
        Block::Timeline(bars) | Block::Ranking(bars) => {
            bars.iter().map(|bar| TAGS + size(&bar.title) + size(&bar.note)).sum()
        }
        Block::Chart(series) => series.iter().map(|each| TAGS * each.counts.len()).sum(),
    }
}

fn line_size(line: &Spans, language: Language) -> usize {
    line.html(language).0.len()
}
