//! One entry with its words, as one reader may see it.

use std::collections::HashMap;

use itertools::Itertools;

use super::Subject;
use crate::{
    ids::{EntryId, PictureId, TableId, TextId},
    posts::{Choice, SPOILER_COVER, clip, cover_spoilers},
    referee::lore::{Filing, Standing},
    typed::is_comma,
};

/// How much of its text stands for an entry that has neither a name nor a question.
const MAKESHIFT_TITLE: usize = 40;

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: EntryId,
    pub table: TableId,
    pub filing: Filing,
    pub about: Option<u32>,
    pub facts: Option<String>,
    pub words: HashMap<TextId, String>,
    pub picture: Option<PictureId>,
}

impl Entry {
    pub fn read(&self, text: impl Into<Option<TextId>>) -> &str {
        text.into().and_then(|text| self.words.get(&text)).map_or("", String::as_str)
    }

    pub fn text(&self) -> &str {
        self.read(self.filing.text)
    }

    /// Its name, and then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let aliases = self.read(self.filing.aliases).split(is_comma);
        [self.read(self.filing.name)].into_iter().chain(aliases).map(str::trim).filter(|name| !name.is_empty())
    }

    /// The texts in which it can name another entry.
    pub fn prose(&self) -> [&str; 3] {
        [self.read(self.filing.question), self.text(), self.read(self.filing.secret_part)]
    }

    /// The newest first, from the one that stands.
    pub fn wordings(&self) -> Vec<TextId> {
        let replaced = self.filing.earlier.iter().chain(&self.filing.edited).copied().sorted().rev();
        [self.filing.text].into_iter().chain(replaced).collect()
    }

    /// Plain text, with no spoiler.
    pub fn subject(&self) -> String {
        match (self.filing.name, self.filing.question) {
            (Some(name), _) => self.read(name).into(),
            (None, Some(question)) => cover_spoilers(self.read(question), SPOILER_COVER).into(),
            (None, None) => clip(&self.gist(), MAKESHIFT_TITLE),
        }
    }

    /// `Q4 · Ilu`, as plain text.
    pub fn title(&self) -> String {
        let mark = match self.filing.standing {
            Standing::Open => "",
            Standing::Secret => "🔒 ",
            Standing::Waiting => "⏳ ",
        };
        let number = self.filing.number.map(|number| format!("Q{number} · ")).unwrap_or_default();
        format!("{mark}{number}{}", self.subject())
    }

    /// Its text on one line, with no spoiler.
    pub fn gist(&self) -> String {
        cover_spoilers(self.text(), SPOILER_COVER).split_whitespace().join(" ")
    }

    /// Its kind and its first words, which tell it from another of its name.
    pub fn summary(&self) -> String {
        self.filing.kind.map(|kind| kind.name().to_owned()).into_iter().chain([self.gist()]).join(" · ")
    }

    pub fn choice(&self) -> Choice {
        Choice::new(&self.title(), Subject::Entry(self.id).value()).describe(&self.summary())
    }

    /// A suggestion has no description, so its label says it all.
    pub fn suggestion(&self) -> Choice {
        Choice::new(&format!("{} · {}", self.title(), self.summary()), Subject::Entry(self.id).value())
    }
}
