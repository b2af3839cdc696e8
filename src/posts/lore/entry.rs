//! One entry with its words, as one reader may see it.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{ShownEntry, Subject};
use crate::{
    ids::{EntryId, PictureId, TableId, TextId},
    language::Language,
    posts::{Choice, Quotable, Spans, quote, say, spans},
    referee::{
        Readership, TextKind, TextSource, Wording,
        lore::{EntryKind, StoredEntry, Visibility},
    },
    typed::is_comma,
};

/// How much of its text stands for an entry that has neither a name nor a question.
const MAKESHIFT_TITLE: usize = 40;
/// No title reaches this length, so none is cut by it.
const WHOLE: usize = TextKind::Story.limit();
/// How much of its text a summary takes. This fills any label, even where mentions shrink to names.
const SUMMARY: usize = 400;

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: EntryId,
    pub table: TableId,
    pub stored: StoredEntry,
    pub about: Option<u32>,
    pub facts: Option<String>,
    /// The wordings of each of the entry's texts, the oldest first.
    pub words: BTreeMap<TextId, Vec<Wording>>,
    /// The stamp changes whenever the entry does.
    pub stamp: u32,
    pub picture: Option<PictureId>,
}

impl Entry {
    /// What is left for a reader who does, or does not, keep its table's secrets.
    pub fn seen_by(mut self, is_keeper: bool) -> Option<Self> {
        if !is_keeper {
            self.stored.secret_part = None;
            self.words.values_mut().for_each(|wordings| wordings.retain(|each| each.readership == Readership::Table));
        }
        (is_keeper || self.stored.visibility == Visibility::Open).then_some(self)
    }

    pub fn shown(&self) -> ShownEntry {
        ShownEntry { id: self.id, stamp: self.stamp }
    }

    /// The wording that stands.
    pub fn wording(&self, text: impl Into<Option<TextId>>) -> Option<&Wording> {
        self.words.get(&text.into()?)?.last()
    }

    pub fn read(&self, text: impl Into<Option<TextId>>) -> &str {
        self.wording(text).map_or("", |wording| &wording.body)
    }

    /// One of the entry's texts for a post, in the wording that stands.
    pub fn quote(&self, text: TextId) -> Quotable<'_> {
        quote(self.read(text)).of(self.table, text)
    }

    pub fn quote_wording<'a>(&self, wording: &'a Wording) -> Quotable<'a> {
        quote(&wording.body).of(self.table, wording.text)
    }

    /// Takes words that were drawn from what the entry [tells](Self::told), and marks them as its text.
    pub fn quote_told<'a>(&self, words: &'a str) -> Quotable<'a> {
        quote(words).of(self.table, self.stored.text)
    }

    /// Returns the aliases with commas between them, unless they were erased.
    pub fn aliases(&self) -> Option<&str> {
        self.wording(self.stored.aliases)
            .filter(|wording| wording.source != TextSource::Erased)
            .map(|wording| &*wording.body)
    }

    /// The secret parts that have been revealed.
    pub fn revealed(&self) -> impl Iterator<Item = &str> {
        self.stored.revealed.iter().map(|&part| self.read(part))
    }

    /// Returns the entry's text with all its revealed secret parts, for an excerpt.
    pub fn told(&self) -> String {
        [self.text()].into_iter().chain(self.revealed()).join("\n\n")
    }

    /// The entry's kind, its year and its other names.
    pub fn nature(&self) -> Spans {
        let aliases = self.stored.aliases.filter(|_| self.aliases().is_some());
        let aliases = aliases.map(|aliases| say!("lore-also-called", names = self.quote(aliases).exact()));
        Spans::join([self.kind(), self.year(), aliases.into()], " · ")
    }

    pub fn kind(&self) -> Spans {
        self.stored.kind.map(EntryKind::noun).into()
    }

    /// Who added the entry, and who gave it this wording if that was someone else.
    pub fn credits(&self, wording: &Wording) -> Vec<Spans> {
        let writer = |wording: &Wording| Some(Spans::player(wording.byline.as_ref()?, wording.author));
        let added_by = |player| say!("lore-added-by", player = player);
        let first = self.words.get(&wording.text).and_then(|all| all.first()).filter(|first| first.version == 1);
        let adder = if self.stored.number.is_none() { first.and_then(writer) } else { None };
        let editor = match writer(wording) {
            _ if wording.version == 1 => None,
            Some(_) if first.is_some_and(|first| first.signature.is_some() && first.signature == wording.signature) => {
                None
            }
            Some(player) if first.is_none() && self.stored.number.is_none() => Some(added_by(player)),
            Some(player) => Some(say!("lore-edited-by", player = player)),
            None => Some(say!("lore-edited-by-someone")),
        };
        adder.map(added_by).into_iter().chain(editor).collect()
    }

    pub fn text(&self) -> &str {
        self.read(self.stored.text)
    }

    /// Lists the entry's name, and then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let aliases = self.aliases().unwrap_or_default().split(is_comma);
        [self.read(self.stored.name)].into_iter().chain(aliases).map(str::trim).filter(|name| !name.is_empty())
    }

    /// Lists the texts in which the entry can name another entry.
    pub fn prose(&self) -> Vec<&str> {
        let StoredEntry { question, secret_part, .. } = self.stored;
        [self.read(question), self.text()].into_iter().chain(self.revealed()).chain([self.read(secret_part)]).collect()
    }

    /// Lists the wordings from the present one back through every edit and challenge.
    pub fn wordings(&self) -> Vec<&Wording> {
        let texts = self.stored.earlier.iter().chain([&self.stored.text]);
        texts.filter_map(|text| self.words.get(text)).flatten().rev().collect()
    }

    /// The entry's name, or else its question, or else its first words. It shows no spoiler.
    pub fn subject(&self) -> Spans {
        self.subject_within(WHOLE)
    }

    /// `Q4 · Ilu`
    pub fn title(&self) -> Spans {
        self.title_within(WHOLE)
    }

    /// The title in at most `limit` characters.
    pub fn title_within(&self, limit: usize) -> Spans {
        let mark = match self.stored.visibility {
            Visibility::Open => "",
            Visibility::Secret => "🔒 ",
            Visibility::Waiting => "⏳ ",
        };
        let number = self.stored.number.map(|number| spans![label_of(number), " · "]);
        let signs = spans![mark, number];
        // The signs are the same in every language.
        let room = limit.saturating_sub(signs.width(Language::default()));
        signs.then(self.subject_within(room))
    }

    fn subject_within(&self, limit: usize) -> Spans {
        match (self.stored.name, self.stored.question) {
            (Some(name), _) => self.quote(name).start(limit),
            (None, Some(question)) => self.quote(question).prose_excerpt(limit),
            (None, None) => self.quote(self.stored.text).excerpt(limit.min(MAKESHIFT_TITLE)),
        }
    }

    /// Returns the entry's kind and first words, which tell it from another entry of the same name.
    fn summary(&self) -> Spans {
        Spans::join([self.kind(), self.quote(self.stored.text).excerpt(SUMMARY)], " · ")
    }

    pub fn choice(&self) -> Choice {
        Choice::new(self.title(), Subject::Entry(self.id).value()).describe(self.summary())
    }

    /// A suggestion has no description, so its label says it all.
    pub fn suggestion(&self) -> Choice {
        Choice::new(spans![self.title(), " · ", self.summary()], Subject::Entry(self.id).value())
    }
}

/// `Q4`, by which players look up the entry of that number in any language.
pub fn label_of(number: u32) -> Spans {
    Spans::figure(format_args!("Q{number}"))
}
