//! The lore in the chronicle: a chapter of the entries that people added, links between all, and an index.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Entry, Linker};
use crate::{
    ids::{PictureId, TableId},
    language::{Key, Language, key},
    posts::{
        Spans,
        chronicle::{Block, Book, Section, Tone},
        say, spans,
    },
    referee::{Picture, lore::EntryKind},
    typed::bare,
};

/// More links than this, each way, would bury an entry.
const MAX_LINKS: usize = 30;

/// All the entries that one reader may see. An entry is referred to by its place in `entries`.
pub struct Compendium {
    pub entries: Vec<Entry>,
    pub pictures: HashMap<(TableId, PictureId), Picture>,
    /// For each entry, the places of the entries that it names. The next field holds the reverse.
    pub names: Vec<Vec<usize>>,
    pub named_by: Vec<Vec<usize>>,
}

impl Compendium {
    pub fn new(entries: Vec<Entry>, pictures: HashMap<(TableId, PictureId), Picture>, language: Language) -> Self {
        let linker = Linker::new(
            entries.iter().enumerate().flat_map(|(at, it)| it.names().map(move |name| (name, at))),
            language,
        );
        let numbered: HashMap<_, _> = entries
            .iter()
            .enumerate()
            .filter_map(|(at, entry)| Some(((entry.table, entry.stored.number?), at)))
            .collect();
        let named = |(at, entry): (usize, &Entry)| {
            let subject = entry.about.and_then(|about| numbered.get(&(entry.table, about)).copied());
            let named = subject.into_iter().chain(entry.prose().into_iter().flat_map(|text| linker.find(text)));
            named.filter(|&other| other != at).unique().take(MAX_LINKS).collect_vec()
        };
        let names = entries.iter().enumerate().map(named).collect_vec();
        let mut named_by = vec![Vec::new(); entries.len()];
        for (at, &other) in names.iter().enumerate().flat_map(|(at, named)| named.iter().map(move |it| (at, it))) {
            named_by[other].push(at);
        }
        Self { entries, pictures, names, named_by }
    }

    pub fn picture(&self, entry: &Entry) -> Option<&Picture> {
        self.pictures.get(&(entry.table, entry.picture?))
    }

    /// Lists the places of the entries that have a name, kind by kind and in the order of the alphabet.
    pub fn by_kind(&self) -> Vec<(Key, Vec<usize>)> {
        let named = self.entries.iter().enumerate().filter(|(_, entry)| entry.stored.name.is_some());
        let sorted = named.sorted_by_cached_key(|(_, entry)| {
            (entry.stored.kind.is_none(), entry.stored.kind, bare(entry.read(entry.stored.name)))
        });
        let kinds =
            sorted.chunk_by(|(_, entry)| entry.stored.kind.map_or(key!("book-heading-others"), EntryKind::plural));
        kinds.into_iter().map(|(kind, of)| (kind, of.map(|(at, _)| at).collect())).collect()
    }

    /// Gives an anchor and its links to each part that tells an entry which this table's game settled.
    pub fn link_settled(&self, book: &mut Book, table: TableId) {
        let own = self.entries.iter().enumerate().filter(|(_, entry)| entry.table == table);
        let places: HashMap<u32, usize> = own.filter_map(|(at, entry)| Some((entry.stored.number?, at))).collect();
        for block in book.chapters.iter_mut().flat_map(|chapter| &mut chapter.blocks) {
            if let Block::Section(part) = block
                && let Some(&at) = part.entry.take().and_then(|number| places.get(&number))
            {
                part.anchor = Some(anchor(at));
                let entry = &self.entries[at];
                let edited = self.credits(at).map(Block::Line);
                part.blocks.extend(edited.into_iter().chain(revealed(entry)).chain(self.links(at)));
            }
        }
    }

    /// Lists the events that have a year under the book's timeline, or else in a chapter of their own.
    pub fn add_events(&self, book: &mut Book) {
        let dated = self.entries.iter().enumerate().filter(|(_, entry)| entry.stored.year.is_some());
        let dated = dated.sorted_by_key(|(_, entry)| entry.stored.year);
        let lines = dated.map(|(at, entry)| spans![entry.year().bold(), " · ", self.linked([&at])]);
        let events = Block::List(lines.collect()).unless_empty();
        let has_timeline =
            |chapter: &&mut Section| chapter.blocks.iter().any(|block| matches!(block, Block::Timeline(_)));
        match book.chapters.iter_mut().rfind(has_timeline) {
            Some(chapter) => chapter.blocks.extend(events),
            None => book.add([Section::new(say!("lore-heading-timeline"), "", events)]),
        }
    }

    pub fn chapters(&self) -> [Section; 2] {
        let kinds = self.by_kind();
        let added = kinds.iter().flat_map(|(_, places)| places).filter(|&&at| self.entries[at].stored.number.is_none());
        let index = kinds
            .iter()
            .map(|(kind, places)| Block::Line(say!("book-index-line", heading = *kind, entries = self.linked(places))));
        [
            Section::new(say!("book-lore"), say!("book-lore-note"), added.map(|&at| Block::Section(self.section(at))))
                .toned(Tone::Gold),
            Section::new(say!("book-index"), "", index),
        ]
    }

    fn section(&self, at: usize) -> Section {
        let entry = &self.entries[at];
        let pictures = self.picture(entry).cloned().into_iter().collect();
        let story =
            Block::Story { text: entry.text().into(), pictures, credit: self.credits(at).into(), tone: Tone::Gold };
        let blocks = [story].into_iter().chain(revealed(entry)).chain(self.links(at));
        Section { anchor: Some(anchor(at)), ..Section::new(entry.subject(), entry.nature(), blocks) }
    }

    /// Who added the entry and who edited it, where no move of the game says so.
    pub fn credits(&self, at: usize) -> Option<Spans> {
        let entry = &self.entries[at];
        let credits = entry.credits(entry.wording(entry.stored.text)?);
        (!credits.is_empty()).then(|| Spans::join(credits, ", "))
    }

    fn links(&self, at: usize) -> impl Iterator<Item = Block> {
        let some = |places: &[usize]| (!places.is_empty()).then(|| self.linked(places.iter().take(MAX_LINKS)));
        let lines = [
            some(&self.names[at]).map(|entries| say!("book-see-also", entries = entries)),
            some(&self.named_by[at]).map(|entries| say!("book-told-of-in", entries = entries)),
        ];
        lines.into_iter().flatten().map(Block::Line)
    }

    fn linked<'a>(&self, places: impl IntoIterator<Item = &'a usize>) -> Spans {
        Spans::join(places.into_iter().map(|&at| self.entries[at].subject().linked(anchor(at))), " · ")
    }
}

fn revealed(entry: &Entry) -> impl Iterator<Item = Block> {
    entry.revealed().map(|part| Block::Story {
        text: part.into(),
        pictures: Vec::new(),
        credit: Spans::NONE,
        tone: Tone::Gold,
    })
}

fn anchor(place: usize) -> String {
    format!("entry-{}", place + 1)
}
