//! Finding entries by their words and their names.
//!
//! Names are looked up. An entry's other words are one row, and a search reads through the rows of its own tables.
//! An inverted index would be quicker to search, but takes several times the room and is slow to erase from.

use std::{cmp::Reverse, collections::HashSet};

use itertools::Itertools;
use serde_json::json;
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use super::{
    Db, Result, id_list,
    lore::{Shelves, is_readable},
};
use crate::{
    ids::{EntryId, TableId},
    typed::joins_compounds,
};

/// An entry as the index has it. Every word in it is bare.
pub struct Indexed {
    pub id: EntryId,
    pub table: TableId,
    /// The stamp that the entry had when it was read.
    pub stamp: u32,
    pub name: WordList,
    pub body: WordList,
    pub secret: WordList,
    /// Each name and alias, behind its first words.
    pub names: Vec<(String, String)>,
    /// Each word that a near miss can find, behind a spelling of it.
    pub spellings: Vec<(String, String)>,
}

/// Words with a space before and after each, so that a whole word or its start is a plain substring.
pub struct WordList(String);

impl WordList {
    /// The most bytes in a list. Only an entry that was rewritten many times has more, and loses its oldest wordings.
    const LONGEST: usize = 256 << 10;
}

impl FromIterator<String> for WordList {
    fn from_iter<I: IntoIterator<Item = String>>(words: I) -> Self {
        let mut list = String::from(" ");
        for word in words {
            if list.len() > Self::LONGEST {
                break;
            }
            list.extend([&word, " "]);
        }
        Self(list)
    }
}

/// The tables in anyone's reach that have entries which the index lacks.
pub async fn stale_tables(db: &mut Db) -> Result<Vec<TableId>> {
    let sql = "SELECT DISTINCT table_id FROM entries INDEXED BY entries_stale
               WHERE stale AND table_id NOT IN (SELECT id FROM tables WHERE home IN (0, -1))";
    Ok(query_scalar(sql).fetch_all(db).await?)
}

/// The entries of these tables that the index lacks.
pub async fn stale(db: &mut Db, tables: &[TableId]) -> Result<Vec<EntryId>> {
    let sql = "SELECT id FROM entries INDEXED BY entries_stale
               WHERE stale AND table_id IN (SELECT value FROM json_each(?))";
    Ok(query_scalar(sql).bind(id_list(tables.iter().map(|table| table.0))).fetch_all(db).await?)
}

/// Does nothing if the entry has changed since it was read, or is indexed already.
pub async fn add(db: &mut Db, entry: Indexed) -> Result<()> {
    let Indexed { id, table, stamp, name, body, secret, names, spellings } = entry;
    let claim = query("UPDATE entries SET stale = 0 WHERE id = ? AND stale AND stamp = ?").bind(id).bind(stamp);
    if claim.execute(&mut *db).await?.rows_affected() == 0 {
        return Ok(());
    }
    let sql = "INSERT INTO entry_words SELECT id, table_id, details ->> 'text',
                   (octet_length(details) + coalesce(octet_length(facts), 0) + octet_length(?3) + octet_length(?4)) * 4 / 3
                       + 120 + 10 * octet_length(trim(?2)) + ?5,
                   ?2, ?3, ?4
               FROM entries WHERE id = ?1";
    // A spelling's row is in a table and in its index.
    let spelled: usize = spellings.iter().map(|(spelling, word)| 2 * (spelling.len() + word.len() + 12)).sum();
    query(sql).bind(id).bind(name.0).bind(secret.0).bind(body.0).bind(spelled as i64).execute(&mut *db).await?;
    let add_names = "INSERT OR IGNORE INTO entry_names SELECT ?, value ->> 0, ?, value ->> 1 FROM json_each(?)";
    let add_spellings = "INSERT OR IGNORE INTO entry_spellings SELECT ?, value ->> 0, ?, value ->> 1 FROM json_each(?)";
    for (sql, pairs) in [(add_names, names), (add_spellings, spellings)] {
        if !pairs.is_empty() {
            query(sql).bind(table).bind(id).bind(json!(pairs).to_string()).execute(&mut *db).await?;
        }
    }
    Ok(())
}

/// What to look for: at least one word, as [`Indexed`] has them.
#[derive(Clone, Copy)]
pub enum Sought<'a> {
    /// A name that begins with just these words.
    NameIs(&'a [String]),
    /// A name with a word that starts with each, or that holds it where a script makes compounds.
    NameHas(&'a [String]),
    /// As `NameHas`, anywhere in the entry.
    Anywhere(&'a [String]),
    /// One of these runs of words.
    Phrases(&'a [String]),
}

impl Sought<'_> {
    /// The substrings of a [`WordList`] that stand for it.
    fn needles(self) -> Vec<String> {
        match self {
            Self::NameIs(words) => vec![format!(" {} ", words.join(" "))],
            Self::NameHas(words) | Self::Anywhere(words) => {
                words.iter().map(|word| if joins_compounds(word) { word.clone() } else { format!(" {word}") }).collect()
            }
            Self::Phrases(phrases) => phrases.iter().map(|phrase| format!(" {phrase} ")).collect(),
        }
    }
}

/// One reader's way into the lore, whether or not its entries are indexed yet.
pub struct Index<'a> {
    pub shelves: &'a Shelves,
    /// The entries that the index lacks, of those that the reader may read.
    pub unindexed: Vec<Indexed>,
}

impl Index<'_> {
    /// Finds the matching entries, the newest first.
    pub async fn find(&self, db: &mut Db, sought: Sought<'_>, limit: u32) -> Result<Vec<EntryId>> {
        let needles = sought.needles();
        let matching = self.unindexed.iter().filter(|entry| self.matches(entry, sought, &needles));
        let mut found: Vec<EntryId> = matching.map(|entry| entry.id).collect();
        for &table in &self.shelves.tables {
            found.extend(self.find_indexed(db, table, sought, limit).await?);
        }
        found.sort_by_key(|&id| Reverse(id));
        found.dedup();
        found.truncate(limit as usize);
        Ok(found)
    }

    fn matches(&self, entry: &Indexed, sought: Sought<'_>, needles: &[String]) -> bool {
        let is_keeper = self.shelves.kept.contains(&entry.table);
        let is_in_name = |needle: &String| entry.name.0.contains(needle);
        let is_anywhere = |needle: &String| {
            is_in_name(needle) || entry.body.0.contains(needle) || (is_keeper && entry.secret.0.contains(needle))
        };
        match sought {
            Sought::NameIs(_) => needles.iter().all(|needle| entry.name.0.starts_with(needle)),
            Sought::NameHas(_) => needles.iter().all(is_in_name),
            Sought::Anywhere(_) => needles.iter().all(is_anywhere),
            Sought::Phrases(_) => needles.iter().any(is_anywhere),
        }
    }

    /// What [`Self::matches`] does, in SQL.
    async fn find_indexed(&self, db: &mut Db, table: TableId, sought: Sought<'_>, limit: u32) -> Result<Vec<EntryId>> {
        const FIRST_NEEDLE: usize = 4;
        let needles = sought.needles();
        let mut tests = (FIRST_NEEDLE..FIRST_NEEDLE + needles.len()).map(|needle| match sought {
            Sought::NameIs(_) => format!("instr(name, ?{needle}) = 1"),
            Sought::NameHas(_) => format!("instr(name, ?{needle})"),
            Sought::Anywhere(_) | Sought::Phrases(_) => {
                // SQLite stops at each space for a needle that starts with one, so it first looks for the rest.
                let in_body = format!("instr(body, ltrim(?{needle})) AND instr(body, ?{needle})");
                format!("(instr(name, ?{needle}) OR {in_body} OR ?2 AND secret > ' ' AND instr(secret, ?{needle}))")
            }
        });
        let tests = tests.join(if matches!(sought, Sought::Phrases(_)) { " OR " } else { " AND " });
        let sql = format!(
            "SELECT entry FROM entry_words CROSS JOIN entries ON id = entry
             WHERE entry_words.table_id = ?1 AND ({tests}) AND (standing = 'open' OR ?2) ORDER BY entry DESC LIMIT ?3"
        );
        let select = query_scalar(AssertSqlSafe(sql)).bind(table).bind(self.shelves.kept.contains(&table)).bind(limit);
        Ok(needles.into_iter().fold(select, |select, needle| select.bind(needle)).fetch_all(db).await?)
    }

    /// The readable names that begin with one of these `starts`.
    pub async fn names(&self, db: &mut Db, starts: HashSet<String>) -> Result<Vec<(String, EntryId)>> {
        let sql = concat!(
            "SELECT name, entry FROM entry_names CROSS JOIN entries ON id = entry
             WHERE entry_names.table_id IN (SELECT value FROM json_each(?1))
               AND start IN (SELECT value FROM json_each(?3)) AND ",
            is_readable!(),
            " LIMIT 2000"
        );
        let [tables, kept] = self.shelves.lists();
        let select = query_as(sql).bind(tables).bind(kept).bind(id_list(starts.iter().map(String::as_str)));
        let mut found = select.fetch_all(db).await?;
        for entry in &self.unindexed {
            let names = entry.names.iter().filter(|(start, _)| starts.contains(start));
            found.extend(names.map(|(_, name)| (name.clone(), entry.id)));
        }
        Ok(found)
    }

    /// The words that have a spelling with this prefix. Some may be of secret entries, so they are never to be shown.
    pub async fn words_spelled(&self, db: &mut Db, prefix: &str) -> Result<Vec<String>> {
        let sql = "SELECT word FROM entry_spellings
                   WHERE table_id = ?1 AND spelling >= ?2 AND spelling < ?2 || char(1114111) GROUP BY spelling LIMIT 1000";
        let mut found: Vec<String> = Vec::new();
        for &table in &self.shelves.tables {
            found.extend(query_scalar::<_, String>(sql).bind(table).bind(prefix).fetch_all(&mut *db).await?);
        }
        let unindexed = self.unindexed.iter().flat_map(|entry| &entry.spellings);
        found.extend(unindexed.filter(|(spelling, _)| spelling.starts_with(prefix)).map(|(_, word)| word.clone()));
        Ok(found)
    }

    /// The readable entries that have one of these spellings.
    pub async fn entries_spelling(&self, db: &mut Db, spellings: &[String]) -> Result<Vec<EntryId>> {
        if spellings.is_empty() {
            return Ok(Vec::new());
        }
        let sql = concat!(
            "SELECT entry FROM entry_spellings CROSS JOIN entries ON id = entry
             WHERE entry_spellings.table_id IN (SELECT value FROM json_each(?1))
               AND spelling IN (SELECT value FROM json_each(?3)) AND ",
            is_readable!(),
            " LIMIT 300"
        );
        let [tables, kept] = self.shelves.lists();
        let select = query_scalar(sql).bind(tables).bind(kept).bind(id_list(spellings.iter().map(String::as_str)));
        let mut found: Vec<EntryId> = select.fetch_all(db).await?;
        let has_one = |entry: &&Indexed| entry.spellings.iter().any(|(spelling, _)| spellings.contains(spelling));
        found.extend(self.unindexed.iter().filter(has_one).map(|entry| entry.id));
        Ok(found)
    }
}
