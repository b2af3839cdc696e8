//! Entries to rows and back, and keeping their index up to date.

use std::collections::HashMap;

use itertools::Itertools;

use super::Lore;
use crate::{
    engine::{
        Error, Game,
        table::Table,
        texts::{self, Wordings},
    },
    ids::EntryId,
    posts::{
        cover_spoilers,
        lore::{Entry, Name},
    },
    referee::{
        Readership, Wording,
        lore::{Filing, Settled},
    },
    store::{
        Db, lore,
        lore::{EntryRow, NewEntry},
        lore_index,
        lore_index::Indexed,
        wordings,
    },
    typed::words,
};

/// How many entries are indexed in one transaction. Moves at other tables wait for one batch at most.
const BATCH: u32 = 25;

/// These entries whole, whoever may read them.
pub async fn load(db: &mut Db, ids: &[EntryId]) -> Result<Vec<Entry>, Error> {
    let rows = if ids.is_empty() { Vec::new() } else { lore::load(db, ids).await? };
    let mut entries: Vec<Entry> = rows.into_iter().map(without_words).try_collect()?;
    for (table, entries) in entries.iter_mut().into_group_map_by(|entry| entry.table) {
        let wanted = entries.iter().flat_map(|entry| entry.filing.texts()).collect_vec();
        let words = texts::by_text(wordings::of_texts(db, table, wanted).await?)?;
        entries.into_iter().for_each(|entry| fill_in(entry, &words));
    }
    Ok(entries)
}

pub fn without_words(row: EntryRow) -> Result<Entry, Error> {
    let EntryRow { id, table_id, filing, about, facts, stamp, picture } = row;
    Ok(Entry {
        id,
        table: table_id,
        filing: serde_json::from_str(&filing)?,
        about,
        facts,
        words: Wordings::new(),
        stamp,
        picture,
    })
}

pub fn fill_in(entry: &mut Entry, words: &Wordings) {
    entry.words = entry.filing.texts().filter_map(|text| Some((text, words.get(&text)?.clone()))).collect();
}

pub fn new_row(filing: &Filing) -> serde_json::Result<NewEntry> {
    let texts = filing.texts().collect();
    Ok(NewEntry { filing: serde_json::to_string(filing)?, texts, era: None, about: None, facts: None })
}

/// `tended` is the entry as it was, with what people have added to it.
pub fn settled_row(settled: Settled, tended: Option<Filing>) -> serde_json::Result<NewEntry> {
    let Settled { filing, era, about, facts } = settled;
    let filing = tended.into_iter().fold(filing, Filing::with_additions);
    Ok(NewEntry { era: Some(era), about, facts: Some(facts), ..new_row(&filing)? })
}

impl<G: Game> Table<G> {
    /// Writes the entries that the next move, which leads to `after`, has settled or changed.
    pub(in crate::engine) async fn file_settled(&self, db: &mut Db, after: &G) -> Result<(), Error> {
        let before = self.state.game.settled();
        let numbered = before.iter().map(|entry| (entry.filing.number, entry)).collect::<HashMap<_, _>>();
        for settled in after.settled().into_iter().filter(|it| numbered.get(&it.filing.number) != Some(&it)) {
            let row = lore::numbered(db, self.id, settled.filing.number.unwrap_or_default()).await?;
            let tended = row.map(|row| serde_json::from_str(&row.filing)).transpose()?;
            lore::save(db, self.id, self.moves + 1, settled_row(settled, tended)?).await?;
        }
        Ok(())
    }
}

impl Lore<'_> {
    /// Indexing waits for the first reader, so that no move, import or erasure has to know of it.
    pub(super) async fn index(&self) -> Result<(), Error> {
        let (store, tables) = (&self.engine.store, &self.shelves.tables);
        while !lore_index::stale(&mut *store.read().await?, tables, 1).await?.is_empty() {
            let mut tx = store.write().await?;
            let stale = lore_index::stale(&mut tx, tables, BATCH).await?;
            for entry in load(&mut tx, &stale).await? {
                lore_index::add(&mut tx, entry.table, entry.id, indexed(&entry)).await?;
            }
            tx.commit().await?;
        }
        Ok(())
    }
}

/// A hit in a spoiler would give it away.
fn indexed(entry: &Entry) -> Indexed {
    let Filing { question, secret_part, ref revealed, .. } = entry.filing;
    let parts = question.into_iter().chain(secret_part).chain(revealed.iter().copied());
    let all = parts.filter_map(|text| entry.wording(text)).chain(entry.wordings());
    let (open, secret): (Vec<_>, Vec<_>) = all.partition(|wording| wording.readership == Readership::Table);
    let bare_words = |wordings: Vec<&Wording>| {
        let texts = wordings.into_iter().map(|wording| cover_spoilers(&wording.body, " "));
        texts.flat_map(|text| words(&text)).map(|word| word.bare).join(" ")
    };
    let in_names = entry.names().flat_map(words).map(|word| word.bare).collect_vec();
    let spellings = |word: &String| [word.clone(), backwards(word)].map(|spelling| (spelling, word.clone()));
    Indexed {
        name: in_names.join(" "),
        body: bare_words(open),
        secret: bare_words(secret),
        names: entry.names().filter_map(|name| Some((Name::new(name)?.start(), name.into()))).collect(),
        spellings: in_names.iter().flat_map(spellings).collect(),
    }
}

/// Marked, so that it is never taken for the start of a word.
pub fn backwards(word: &str) -> String {
    ['<'].into_iter().chain(word.chars().rev()).collect()
}
