//! A chronicle before it has a format.

use std::sync::Arc;

use crate::{
    language::Key,
    posts::{Spans, say},
    referee::Picture,
};

pub struct Book {
    /// The title of the game that was played.
    pub game: Key,
    pub title: Spans,
    pub summary: Spans,
    pub byline: Vec<Spans>,
    pub chapters: Vec<Section>,
}

/// A chapter, or a part of one. A part with no title is only set off from the part before it.
#[derive(Default)]
pub struct Section {
    pub title: Spans,
    /// A few words beside the title.
    pub note: Spans,
    pub tone: Tone,
    pub blocks: Vec<Block>,
    /// The number of the lore entry that the section tells, until that entry has given the section an anchor.
    pub entry: Option<u32>,
    pub anchor: Option<String>,
}

pub enum Block {
    /// What the cards did, in small print.
    Line(Spans),
    /// A player's own Markdown.
    Story {
        text: String,
        pictures: Vec<Picture>,
        credit: Spans,
        tone: Tone,
    },
    Passage(Passage),
    /// The lines of one flip or contest, set apart from the story.
    Aside(Vec<Spans>),
    List(Vec<Spans>),
    Picture {
        picture: Picture,
        caption: Spans,
    },
    Section(Section),
    /// Parts that stand side by side where there is room.
    Plates(Vec<Section>),
    Timeline(Vec<Bar>),
    Ranking(Vec<Bar>),
    /// Counts at the start, and after each turn.
    Chart(Vec<Series>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Green,
    Gold,
    Red,
    Violet,
    Blue,
    Orange,
}

/// A player's own Markdown, in the voice of one of the story's speakers.
pub struct Passage {
    pub voice: Arc<Voice>,
    /// Who wrote it, where that has yet to be said, and any applause.
    pub credit: Spans,
    pub text: String,
    pub pictures: Vec<Picture>,
}

pub struct Voice {
    pub name: Spans,
    pub portrait: Option<Picture>,
    pub tone: Tone,
    /// A narrator's words are the body of the page.
    pub is_narrator: bool,
}

pub struct Bar {
    pub title: Spans,
    pub figure: Spans,
    pub note: Spans,
    /// The bar's length, from 0 to 1.
    pub length: f64,
    pub tone: Tone,
}

pub struct Series {
    pub name: Spans,
    pub counts: Vec<usize>,
    pub tone: Tone,
}

impl Section {
    pub fn new(title: impl Into<Spans>, note: impl Into<Spans>, blocks: impl IntoIterator<Item = Block>) -> Self {
        Self { title: title.into(), note: note.into(), blocks: blocks.into_iter().collect(), ..Self::default() }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

impl Block {
    /// `None` for a list or a figure with nothing in it.
    pub fn unless_empty(self) -> Option<Self> {
        let is_empty = match &self {
            Self::List(lines) => lines.is_empty(),
            Self::Plates(parts) => parts.is_empty(),
            Self::Timeline(bars) | Self::Ranking(bars) => bars.is_empty(),
            _ => false,
        };
        (!is_empty).then_some(self)
    }
}

impl Book {
    /// Appends the chapters of a later book, each under that book's title.
    pub fn followed_by(mut self, later: Self) -> Self {
        self.add(
            later
                .chapters
                .into_iter()
                .map(|part| Section { title: say!("labelled", label = &later.title, words = part.title), ..part }),
        );
        self
    }

    pub fn add(&mut self, chapters: impl IntoIterator<Item = Section>) {
        self.chapters.extend(chapters.into_iter().filter(|chapter| !chapter.blocks.is_empty()));
    }
}
