//! Players' words and pictures. States and events hold only their ids, so that they can be amended or erased.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet, HashMap},
    fmt, mem,
    sync::{Arc, Mutex, PoisonError},
};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    ids::{PictureId, TextId},
    language::{Key, Language, key},
    referee::{Reader, Readership, TextSource},
    typed,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextKind {
    /// Narration, an answer or lore: the one kind that keeps its lines and its Markdown.
    Story,
    Name,
    Trait,
    /// An entry on an inspiration page.
    Entry,
    Question,
    Note,
}

impl TextKind {
    pub const ALL: [Self; 6] = [Self::Story, Self::Name, Self::Trait, Self::Entry, Self::Question, Self::Note];

    /// The greatest length of such a text, in characters.
    pub const fn limit(self) -> usize {
        match self {
            Self::Story => 4000,
            Self::Name => 80,
            Self::Trait | Self::Entry => 100,
            Self::Question | Self::Note => 300,
        }
    }

    /// How the kind is stored, and what a message chooses its wording by.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Story => "story",
            Self::Name => "name",
            Self::Trait => "trait",
            Self::Entry => "entry",
            Self::Question => "question",
            Self::Note => "note",
        }
    }

    /// What stands in the place of a text for someone who may not read it.
    pub const fn stand_in(self) -> Key {
        if matches!(self, Self::Name) { key!("withheld-name") } else { key!("withheld-words") }
    }

    /// The text as it is kept: trimmed, without control characters, and on one line unless it is a story.
    pub fn tidy(self, typed: &str) -> Result<String, TextError> {
        let printable: String = typed.chars().filter(|c| !c.is_control() || matches!(c, '\n' | '\t')).collect();
        let text = match self {
            Self::Story => printable.trim().to_owned(),
            _ => printable.split_whitespace().join(" "),
        };
        // The text must fit both with ids in its mentions, as it is sent, and with names, as it is exported.
        match typed::shown(&text).chars().count().max(typed::named(&text).chars().count()) {
            _ if is_blank(&text) => Err(TextError::Blank(self)),
            length if length > self.limit() => Err(TextError::TooLong { kind: self, length }),
            _ => Ok(text),
        }
    }
}

pub(super) fn is_blank(text: &str) -> bool {
    let is_invisible =
        |c| matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    text.chars().all(|c| c.is_whitespace() || c.is_control() || is_invisible(c))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextError {
    Blank(TextKind),
    TooLong { kind: TextKind, length: usize },
}

/// A text that a move has added.
#[derive(Clone, Debug)]
pub struct Writing {
    pub id: TextId,
    pub kind: TextKind,
    pub body: String,
    pub source: TextSource,
    /// The engine narrows the readership once it knows who is told of the move.
    pub readership: Readership,
    pub pictures: Vec<PictureId>,
    pub is_in_channel: bool,
}

/// What a post must know of a text besides its words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextDetails {
    /// The first picture that came with the text.
    pub picture: Option<PictureId>,
    /// The text stands in the channel as its writer's own message.
    pub is_in_channel: bool,
    /// Its words are gone, and the story goes on without it.
    pub is_taken_out: bool,
}

/// An upload, already checked for its format and size.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    /// `png`, `jpg`, `gif` or `webp`.
    pub extension: String,
    pub bytes: Arc<[u8]>,
    /// The picture was sent covered, and is shown covered.
    pub is_spoiler: bool,
}

impl Picture {
    /// Discord covers a file whose name starts with this.
    pub const SPOILER_MARK: &str = "SPOILER_";
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} bytes of {})", self.bytes.len(), self.extension)
    }
}

/// The part of a table's texts that has been loaded.
///
/// Asking for any other gives `""` and is noted. The caller then loads what was missed and runs the same pure code
/// again, so a move reads only the texts that it shows, however long the game has run.
#[derive(Clone, Debug, Default)]
pub struct Texts {
    loaded: Arc<HashMap<TextId, String>>,
    /// Holds only the few texts that have any details.
    details: Arc<HashMap<TextId, TextDetails>>,
    /// The few that are not for the whole table.
    restricted: Arc<HashMap<TextId, (TextKind, Readership)>>,
    withheld: BTreeMap<TextId, TextKind>,
    /// The language of the stand-ins for those.
    language: Language,
    missed: Arc<Mutex<BTreeSet<TextId>>>,
    /// The facts of settled entries, by the entry's number. They are loaded on demand, like texts.
    facts: Arc<HashMap<u32, String>>,
    missed_facts: Arc<Mutex<BTreeSet<u32>>>,
}

impl Texts {
    pub fn in_language(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    pub fn get(&self, id: TextId) -> &str {
        self.loaded.get(&id).map_or_else(
            || {
                self.missed.lock().unwrap_or_else(PoisonError::into_inner).insert(id);
                ""
            },
            String::as_str,
        )
    }

    pub fn insert(&mut self, id: TextId, body: String) {
        Arc::make_mut(&mut self.loaded).insert(id, body);
    }

    pub fn restrict(&mut self, id: TextId, kind: TextKind, readership: Readership) {
        if readership != Readership::Table {
            Arc::make_mut(&mut self.restricted).insert(id, (kind, readership));
        }
    }

    /// Lifts the restrictions on these texts.
    pub fn publish(&mut self, ids: &[TextId]) {
        for id in ids {
            Arc::make_mut(&mut self.restricted).remove(id);
        }
    }

    /// Returns these texts with a stand-in, and no pictures, for each text that the reader may not read.
    pub fn for_reader(&self, reader: impl Fn() -> Reader) -> Cow<'_, Self> {
        let mut texts = Cow::Borrowed(self);
        for (&id, (kind, readership)) in self.restricted.iter() {
            if !reader().may_read(readership) {
                texts.to_mut().withhold(id, *kind);
            }
        }
        texts
    }

    /// Puts a stand-in in the place of a text that the reader may not read.
    pub fn withhold(&mut self, id: TextId, kind: TextKind) {
        self.insert(id, kind.stand_in().in_language(self.language));
        Arc::make_mut(&mut self.details).remove(&id);
        self.withheld.insert(id, kind);
    }

    pub fn is_withheld(&self, id: TextId) -> bool {
        self.withheld.contains_key(&id)
    }

    /// The message that a post shows in place of a withheld text.
    pub fn stand_in(&self, id: TextId) -> Option<Key> {
        self.withheld.get(&id).map(|kind| kind.stand_in())
    }

    /// `""` for an entry that does not exist.
    pub fn facts(&self, number: u32) -> &str {
        let facts = self.facts.get(&number);
        if facts.is_none() {
            self.missed_facts.lock().unwrap_or_else(PoisonError::into_inner).insert(number);
        }
        facts.map_or("", String::as_str)
    }

    pub fn insert_facts(&mut self, number: u32, facts: String) {
        Arc::make_mut(&mut self.facts).insert(number, facts);
    }

    pub fn take_missed_facts(&mut self) -> BTreeSet<u32> {
        mem::take(&mut self.missed_facts.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn details(&self, id: TextId) -> TextDetails {
        // Details are loaded with the words, so this asks for the words.
        self.get(id);
        self.details.get(&id).copied().unwrap_or_default()
    }

    pub fn set_details(&mut self, id: TextId, details: TextDetails) {
        if details != TextDetails::default() {
            Arc::make_mut(&mut self.details).insert(id, details);
        }
    }

    /// Returns a copy that also holds a move's new texts. A text that the copy misses is noted in the original too.
    pub fn with(&self, writings: &[Writing]) -> Self {
        let mut texts = self.clone();
        for writing in writings {
            texts.insert(writing.id, writing.body.clone());
            texts.restrict(writing.id, writing.kind, writing.readership.clone());
            let picture = writing.pictures.first().copied();
            texts.set_details(
                writing.id,
                TextDetails { picture, is_in_channel: writing.is_in_channel, is_taken_out: false },
            );
        }
        texts
    }

    pub fn take_missed(&mut self) -> BTreeSet<TextId> {
        mem::take(&mut self.missed.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_count_characters_and_hold_at_the_edge() {
        for kind in TextKind::ALL {
            assert!(kind.tidy(&"é".repeat(kind.limit())).is_ok());
            let length = kind.limit() + 1;
            assert_eq!(kind.tidy(&"é".repeat(length)), Err(TextError::TooLong { kind, length }));
            assert_eq!(kind.tidy(" \u{200b}\n"), Err(TextError::Blank(kind)));
        }
    }

    #[test]
    fn a_mention_counts_as_its_id_or_its_name_but_not_both() {
        let name = |mention: &str| TextKind::Name.tidy(&format!("{}{mention}", "a".repeat(75)));
        assert!(name("<@12:Wren>").is_ok());
        assert_eq!(name("<@12:Wrenna>"), Err(TextError::TooLong { kind: TextKind::Name, length: 82 }));
    }

    #[test]
    fn only_stories_keep_their_lines() {
        assert_eq!(TextKind::Story.tidy(" a\r\n\r\nb\0 ").unwrap(), "a\n\nb");
        assert_eq!(TextKind::Name.tidy(" a\r\n\r\nb\0 ").unwrap(), "a b");
    }
}
