//! A book as CommonMark with tables, for Obsidian or a wiki.

use itertools::Itertools;

use super::{
    book::{Bar, Block, Book, Passage, Section, Series},
    html::{self, ON_A_PAGE, WITH_A_STORY, data_url},
    voices::goes_on,
};
use crate::{
    language::{Key, Language, key},
    posts::{Spans, markers::worded_story, say, text::commonmark},
    referee::Picture,
};

const TIMELINE_COLUMNS: [Key; 3] =
    [key!("book-timeline-age"), key!("book-timeline-length"), key!("book-timeline-when")];
const RANKING_COLUMNS: [Key; 3] =
    [key!("book-ranking-god"), key!("book-ranking-standing"), key!("book-ranking-origin")];

impl Book {
    pub fn to_markdown(&self, language: Language) -> String {
        let paragraphs = vec![
            format!("# {}", self.title.markdown(language)),
            say!("book-game-of", game = self.game).italic().markdown(language),
            self.summary.markdown(language),
            self.byline.iter().map(|line| line.markdown(language)).join(" · "),
        ];
        let mut page = Document { paragraphs, language };
        self.chapters.iter().for_each(|chapter| page.part(chapter, 2));
        page.paragraphs.join("\n\n") + "\n"
    }
}

struct Document {
    paragraphs: Vec<String>,
    language: Language,
}

impl Document {
    fn part(&mut self, part: &Section, level: usize) {
        // Obsidian follows a link to a paragraph that ends in `^id`, and a code host to an element of that id.
        let id = part.anchor.as_ref().map(|anchor| format!("^{anchor}"));
        self.paragraphs.extend(id.iter().map(|id| format!("<a id=\"{id}\"></a>")));
        let heading = format!("{} {}", "#".repeat(level), self.line(&part.title));
        self.paragraphs.push(if part.title.is_empty() { "* * *".into() } else { heading });
        let note = (!part.note.is_empty()).then(|| format!("*{}*", self.line(&part.note)));
        if note.is_some() || id.is_some() {
            self.paragraphs.push(note.into_iter().chain(id).join(" "));
        }
        for run in part.blocks.chunk_by(|a, b| goes_on(a, b) || matches!((a, b), (Block::Line(_), Block::Line(_)))) {
            let between = match run.first() {
                Some(Block::Passage(Passage { voice, credit, .. })) => {
                    let speaker = Spans::join([voice.name.clone().bold(), credit.clone().italic()], " · ");
                    self.paragraphs.push(self.line(&speaker));
                    "\n\n"
                }
                _ => "  \n",
            };
            let text = run.iter().filter_map(|block| self.block(block, level)).join(between);
            if !text.is_empty() {
                self.paragraphs.push(text);
            }
        }
    }

    /// `None` for a block of parts, which add their own paragraphs.
    fn block(&mut self, block: &Block, level: usize) -> Option<String> {
        Some(match block {
            Block::Line(spans) => self.line(spans),
            Block::Story { text, pictures, credit, .. } => self.story(text, pictures, credit),
            Block::Passage(Passage { text, pictures, .. }) => self.story(text, pictures, &Spans::NONE),
            Block::Aside(lines) => lines.iter().map(|line| self.line(line)).join("  \n"),
            Block::List(items) => items.iter().map(|item| format!("- {}", self.line(item))).join("\n"),
            Block::Picture { picture, caption } => {
                let between = if picture.is_spoiler { "\n\n" } else { "  \n" };
                [self.image(picture, ON_A_PAGE), self.line(caption)].join(between)
            }
            Block::Section(part) => {
                self.part(part, level + 1);
                return None;
            }
            Block::Plates(parts) => {
                parts.iter().for_each(|part| self.part(part, level + 1));
                return None;
            }
            Block::Timeline(bars) => self.bar_table(TIMELINE_COLUMNS, bars),
            Block::Ranking(bars) => self.bar_table(RANKING_COLUMNS, bars),
            Block::Chart(series) => self.chart_table(series),
        })
    }

    fn story(&self, text: &str, pictures: &[Picture], credit: &Spans) -> String {
        let mut parts = vec![commonmark::of_story(&worded_story(text, self.language))];
        parts.extend(pictures.iter().map(|picture| self.image(picture, WITH_A_STORY)));
        if !credit.is_empty() {
            parts.push(format!("— {}", self.line(credit)));
        }
        parts.iter().filter(|part| !part.is_empty()).join("\n\n")
    }

    /// Obsidian shows no picture whose data stands elsewhere in the file, and reads no Markdown inside HTML.
    fn image(&self, picture: &Picture, alt: Key) -> String {
        if picture.is_spoiler {
            html::image(picture, alt, self.language).into_string()
        } else {
            format!("![{}]({})", self.line(&alt.into()), data_url(picture))
        }
    }

    fn bar_table(&self, columns: [Key; 3], bars: &[Bar]) -> String {
        let rows = bars.iter().map(|bar| [&bar.title, &bar.figure, &bar.note].map(|cell| self.line(cell)).into());
        table(columns.map(|heading| self.line(&heading.into())).into(), rows)
    }

    fn chart_table(&self, all: &[Series]) -> String {
        let names = all.iter().map(|series| self.line(&series.name));
        let header = [self.line(&say!("book-chart-turn"))].into_iter().chain(names);
        let row = |turn: usize| {
            let when = if turn == 0 { self.line(&say!("book-chart-start")) } else { turn.to_string() };
            let counts = all.iter().map(|series| series.counts.get(turn).unwrap_or(&0).to_string());
            [when].into_iter().chain(counts).collect()
        };
        table(header.collect(), (0..all.first().map_or(0, |series| series.counts.len())).map(row))
    }

    fn line(&self, spans: &Spans) -> String {
        spans.markdown(self.language)
    }
}

fn table(header: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rule = vec!["---".into(); header.len()];
    [header, rule].into_iter().chain(rows).map(|cells| format!("| {} |", cells.join(" | "))).join("\n")
}
