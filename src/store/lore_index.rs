//! Finding entries by their words and their names.

use itertools::Itertools;
use serde_json::json;
use sqlx::{query, query_as, query_scalar};

use super::{
    Db, Result, id_list,
    lore::{Shelves, is_readable},
};
use crate::ids::{EntryId, TableId};

/// Every word in it is bare, and holds no ASCII but letters and digits.
pub struct Indexed {
    pub name: String,
    pub body: String,
    pub secret: String,
    /// Each name and alias, behind its first words.
    pub names: Vec<(String, String)>,
    /// Each word of those, behind a spelling of it.
    pub spellings: Vec<(String, String)>,
}

pub async fn stale(db: &mut Db, tables: &[TableId], limit: u32) -> Result<Vec<EntryId>> {
    let sql = "SELECT id FROM entries INDEXED BY entries_stale
               WHERE stale AND table_id IN (SELECT value FROM json_each(?)) LIMIT ?";
    Ok(query_scalar(sql).bind(id_list(tables.iter().map(|table| table.0))).bind(limit).fetch_all(db).await?)
}

/// For an entry that is stale.
pub async fn add(db: &mut Db, table: TableId, id: EntryId, words: Indexed) -> Result<()> {
    let sql = "INSERT INTO entry_index (rowid, shelf, name, body, secret) VALUES (?1, 't' || ?2, ?3, ?4, ?5);
               UPDATE entries SET stale = 0 WHERE id = ?1";
    query(sql).bind(id).bind(table).bind(words.name).bind(words.body).bind(words.secret).execute(&mut *db).await?;
    let names = "INSERT OR IGNORE INTO entry_names SELECT ?, value ->> 0, ?, value ->> 1 FROM json_each(?)";
    let spellings = "INSERT OR IGNORE INTO entry_spellings SELECT ?, value ->> 0, ?, value ->> 1 FROM json_each(?)";
    for (sql, pairs) in [(names, words.names), (spellings, words.spellings)] {
        query(sql).bind(table).bind(id).bind(json!(pairs).to_string()).execute(&mut *db).await?;
    }
    Ok(())
}

/// What to look for, in words as [`Indexed`] has them.
pub enum Sought<'a> {
    /// A name that begins with just these words.
    NameIs(&'a [String]),
    /// A name with a word that starts with each.
    NameHas(&'a [String]),
    /// As `NameHas`, anywhere in the entry.
    Anywhere(&'a [String]),
    /// One of these runs of words.
    Phrases(&'a [String]),
}

/// The newest first.
pub async fn find(db: &mut Db, shelves: &Shelves, sought: Sought<'_>, limit: u32) -> Result<Vec<EntryId>> {
    let starts = |words: &[String]| words.iter().map(|word| format!("\"{word}\"*")).join(" ");
    let (is_by_name, terms) = match sought {
        Sought::NameIs(words) => (true, format!("^\"{}\"", words.join(" "))),
        Sought::NameHas(words) => (true, starts(words)),
        Sought::Anywhere(words) => (false, starts(words)),
        Sought::Phrases(phrases) => (false, phrases.iter().map(|phrase| format!("\"{phrase}\"")).join(" OR ")),
    };
    let on_shelf = |table: &TableId| {
        let columns = match (is_by_name, shelves.kept.contains(table)) {
            (true, _) => "name",
            (false, false) => "name body",
            (false, true) => "name body secret",
        };
        format!("(shelf: t{table} AND {{{columns}}}: ({terms}))")
    };
    let sql = concat!(
        "SELECT id FROM entry_index CROSS JOIN entries ON id = entry_index.rowid WHERE entry_index MATCH ?3 AND ",
        is_readable!(),
        " ORDER BY entry_index.rowid DESC LIMIT ?4"
    );
    let [tables, kept] = shelves.lists();
    let select = query_scalar(sql).bind(tables).bind(kept).bind(shelves.tables.iter().map(on_shelf).join(" OR "));
    Ok(select.bind(limit).fetch_all(db).await?)
}

/// The readable names that begin with one of these `starts`.
pub async fn names(db: &mut Db, shelves: &Shelves, starts: Vec<String>) -> Result<Vec<(String, EntryId)>> {
    let sql = concat!(
        "SELECT name, entry FROM entry_names CROSS JOIN entries ON id = entry
         WHERE entry_names.table_id IN (SELECT value FROM json_each(?1))
             AND start IN (SELECT value FROM json_each(?3)) AND ",
        is_readable!(),
        " LIMIT 2000"
    );
    let [tables, kept] = shelves.lists();
    Ok(query_as(sql).bind(tables).bind(kept).bind(id_list(starts)).fetch_all(db).await?)
}

/// The words of readable names that have a spelling with this prefix.
pub async fn spelled(db: &mut Db, shelves: &Shelves, prefix: &str) -> Result<Vec<(String, EntryId)>> {
    let sql = concat!(
        "SELECT word, entry FROM entry_spellings CROSS JOIN entries ON id = entry
         WHERE entry_spellings.table_id IN (SELECT value FROM json_each(?1))
             AND spelling >= ?3 AND spelling < ?3 || char(1114111) AND ",
        is_readable!(),
        " LIMIT 300"
    );
    let [tables, kept] = shelves.lists();
    Ok(query_as(sql).bind(tables).bind(kept).bind(prefix).fetch_all(db).await?)
}
