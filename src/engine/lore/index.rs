//! Keeping the lore's index up to date. No move waits for that, and a reader makes up for what the index lacks.

use itertools::Itertools;
use tokio::task;

use super::rows;
use crate::{
    engine::{Engine, Error, heavy::step_aside},
    ids::TableId,
    posts::{
        cover_spoilers,
        lore::{Entry, Name},
    },
    referee::{
        Readership, Wording,
        lore::{StoredEntry, Visibility},
    },
    store::{
        Db,
        lore::Shelves,
        lore_index::{self, Index, Indexed, WordList},
    },
    typed::{Word, emojis_in, words},
};

/// How many whole entries are loaded at once.
const AT_ONCE: usize = 100;
/// A reader who has to make up for more entries than this leaves the thread that answers.
const FEW: usize = 10;
/// How many of an entry's words can be found by a near miss.
const MAX_MENTIONED: usize = 60;
pub const SHORTEST_NEAR: usize = 4;
const LONGEST_NEAR: usize = 40;

impl Engine {
    /// Indexes the entries that are new or changed, at every table. One table's failure does not stop the next.
    pub async fn index_lore(&self) -> Result<(), Error> {
        let tables = lore_index::stale_tables(&mut *self.store.read().await?).await?;
        let mut outcome = Ok(());
        for table in tables {
            outcome = outcome.and(self.index_lore_of(table).await);
        }
        outcome
    }

    pub(in crate::engine) async fn index_lore_of(&self, table: TableId) -> Result<(), Error> {
        let stale = lore_index::stale(&mut *self.store.read().await?, &[table]).await?;
        for ids in stale.chunks(AT_ONCE) {
            let entries = rows::load(&mut *self.store.read().await?, ids).await?;
            let entries = task::spawn_blocking(move || entries.iter().map(indexed).collect_vec()).await;
            let mut write = self.store.long_write();
            for entry in entries.map_err(|_| Error::fault("indexing an entry panicked"))? {
                lore_index::add(write.step().await?, entry).await?;
            }
            write.commit().await?;
        }
        Ok(())
    }
}

/// The index of these shelves, with the entries that it has yet to take in.
pub async fn open<'a>(db: &mut Db, shelves: &'a Shelves) -> Result<Index<'a>, Error> {
    let stale = lore_index::stale(db, &shelves.tables).await?;
    if stale.len() > FEW {
        step_aside().await;
    }
    let is_readable =
        |entry: &&Entry| entry.stored.visibility == Visibility::Open || shelves.kept.contains(&entry.table);
    let mut unindexed = Vec::new();
    for ids in stale.chunks(AT_ONCE) {
        unindexed.extend(rows::load(db, ids).await?.iter().filter(is_readable).map(indexed));
    }
    Ok(Index { shelves, unindexed })
}

/// Lists an entry's words for the index. Spoilers are left out, since a hit would give them away.
fn indexed(entry: &Entry) -> Indexed {
    let StoredEntry { question, secret_part, ref revealed, .. } = entry.stored;
    let parts = question.into_iter().chain(secret_part).chain(revealed.iter().copied());
    let all = parts.filter_map(|text| entry.wording(text)).chain(entry.wordings());
    let (open, secret): (Vec<_>, Vec<_>) = all.partition(|wording| wording.readership == Readership::Table);
    let (open, secret) = (Contents::of(&open), Contents::of(&secret));
    let in_names = entry.names().flat_map(words).map(|word| word.bare).collect_vec();
    // Spellings are as open as their entry, so they must not hold an open entry's secret part.
    let secrets = secret.words.iter().filter(|_| entry.stored.visibility != Visibility::Open);
    let capitalised = open.words.iter().chain(secrets).filter(|word| !word.is_lowercase).map(|word| &word.bare);
    let mentioned = in_names.iter().chain(capitalised).filter(|word| can_be_misspelled(word)).unique();
    Indexed {
        id: entry.id,
        table: entry.table,
        stamp: entry.stamp,
        names: entry.names().filter_map(|name| Some((Name::new(name)?.start(), name.into()))).collect(),
        spellings: Spelled::InName
            .pairs(in_names.iter())
            .chain(Spelled::Anywhere.pairs(mentioned.take(MAX_MENTIONED)))
            .collect(),
        body: open.list(),
        secret: secret.list(),
        name: in_names.into_iter().chain(entry.names().flat_map(emojis_in)).collect(),
    }
}

/// What some wordings hold outside their spoilers.
#[derive(Default)]
struct Contents {
    words: Vec<Word>,
    emojis: Vec<String>,
}

impl Contents {
    fn of(wordings: &[&Wording]) -> Self {
        let mut contents = Self::default();
        for text in wordings.iter().map(|wording| cover_spoilers(&wording.body, " ")) {
            contents.words.extend(words(&text));
            contents.emojis.extend(emojis_in(&text));
        }
        contents
    }

    /// The emojis come last, where they part no name's words.
    fn list(self) -> WordList {
        self.words.into_iter().map(|word| word.bare).chain(self.emojis).collect()
    }
}

/// A number that is one digit off is another number, and a short word is one slip away from too many others.
pub fn can_be_misspelled(word: &str) -> bool {
    (SHORTEST_NEAR..=LONGEST_NEAR).contains(&word.chars().count()) && !word.contains(char::is_numeric)
}

/// The two lists in which a near miss is looked up. A word is in one forwards and backwards, since a slip leaves its
/// first half or its second as it was.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelled {
    InName,
    /// In a name, or written like one in the entry's text.
    Anywhere,
}

impl Spelled {
    /// Spells a word forwards and backwards, behind marks that keep the lists and the directions apart.
    pub fn spellings(self, word: &str) -> [String; 2] {
        let (forwards, backwards) = if self == Self::InName { ("", "<") } else { (">", "^") };
        [forwards.chars().chain(word.chars()).collect(), backwards.chars().chain(word.chars().rev()).collect()]
    }

    fn pairs<'a>(self, words: impl Iterator<Item = &'a String>) -> impl Iterator<Item = (String, String)> {
        words.flat_map(move |word| self.spellings(word).map(|spelling| (spelling, word.clone())))
    }
}
