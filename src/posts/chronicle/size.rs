//! Keeping a written book in proportion to its words.

use super::{
    book::{Block, Book, Part, Span},
    story,
};

/// The bytes of the tags round a block, a span or a card.
const TAGS: usize = 40;
/// No story that was meant to be read grows more than this as HTML. One of nothing but `>` grows 27 times.
const MAX_GROWTH: usize = 8;

impl Book {
    /// About how many bytes it takes when written, without its pictures.
    pub fn size(&self) -> usize {
        self.chapters.iter().map(part_size).sum()
    }

    /// As [`Self::to_html`], but a story whose Markdown would grow out of all proportion shows as it was typed.
    pub fn into_html(mut self) -> String {
        self.chapters.iter_mut().for_each(flatten_runaways);
        self.to_html()
    }
}

fn part_size(part: &Part) -> usize {
    TAGS + text_size(&part.title) + text_size(&part.note) + part.blocks.iter().map(block_size).sum::<usize>()
}

fn block_size(block: &Block) -> usize {
    TAGS + match block {
        Block::Line(line) | Block::Picture { caption: line, .. } => line_size(line),
        Block::Story { text, credit, .. } => story::to_html(text).0.len().min(most_html(text)) + line_size(credit),
        Block::List(lines) => lines.iter().map(|line| line_size(line)).sum(),
        Block::Section(part) => part_size(part),
        Block::Plates(parts) => parts.iter().map(part_size).sum(),
        Block::Timeline(bars) | Block::Ranking(bars) => {
            bars.iter().map(|bar| TAGS + text_size(&bar.title) + text_size(&bar.note)).sum()
        }
        Block::Chart(series) => series.iter().map(|each| TAGS * each.counts.len()).sum(),
    }
}

fn line_size(line: &[Span]) -> usize {
    let span_size = |span: &Span| match span {
        Span::Text(text) => text_size(text),
        Span::Name(text, _) | Span::Term(text) => TAGS + text_size(text),
        Span::Cards(cards) => TAGS * cards.len(),
    };
    line.iter().map(span_size).sum()
}

fn text_size(text: &str) -> usize {
    text.len() + "quot;".len() * text.matches(['&', '<', '>', '"']).count()
}

fn most_html(story: &str) -> usize {
    MAX_GROWTH * (story.len() + TAGS)
}

fn flatten_runaways(part: &mut Part) {
    for block in &mut part.blocks {
        match block {
            Block::Story { text, .. } if story::to_html(text).0.len() > most_html(text) => *text = as_typed(text),
            Block::Section(part) => flatten_runaways(part),
            Block::Plates(parts) => parts.iter_mut().for_each(flatten_runaways),
            _ => {}
        }
    }
}

/// Spoilers stay covered.
fn as_typed(story: &str) -> String {
    let escaped = |c: char| (c.is_ascii_punctuation() && c != '|').then_some('\\').into_iter().chain([c]);
    story.chars().flat_map(escaped).collect()
}
