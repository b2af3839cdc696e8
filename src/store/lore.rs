//! The entries of the lore. Their words are in `wordings`.

use macro_rules_attribute::derive;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, id_list, row::from_row};
use crate::ids::{EntryId, PictureId, Seat, TableId, TextId};

#[derive(Debug, from_row!)]
pub struct EntryRow {
    pub id: EntryId,
    pub table_id: TableId,
    pub details: String,
    pub about: Option<u32>,
    pub facts: Option<String>,
    pub stamp: u32,
    pub picture: Option<PictureId>,
}

/// Selects [`EntryRow`]s.
macro_rules! select_entries {
    ($rest:literal) => {
        concat!(
            "SELECT entries.*, (SELECT max(pictures.id) FROM pictures
                                WHERE pictures.table_id = entries.table_id AND text = details ->> 'text') AS picture ",
            $rest
        )
    };
}

pub struct NewEntry {
    pub details: String,
    pub texts: Vec<TextId>,
    pub era: Option<u32>,
    pub about: Option<u32>,
    pub facts: Option<String>,
}

/// The tables whose lore one reader has before them.
#[derive(Clone, Debug, Default)]
pub struct Shelves {
    pub tables: Vec<TableId>,
    /// The tables whose secrets the reader keeps.
    pub kept: Vec<TableId>,
}

impl Shelves {
    pub(super) fn lists(&self) -> [String; 2] {
        [&self.tables, &self.kept].map(|tables| id_list(tables.iter().map(|table| table.0)))
    }
}

/// The condition that an entry is readable. Its query must bind [`Shelves::lists`] first.
macro_rules! is_readable {
    () => {
        "entries.table_id IN (SELECT value FROM json_each(?1))
         AND (standing = 'open' OR entries.table_id IN (SELECT value FROM json_each(?2)))"
    };
}
pub(super) use is_readable;

/// An entry with the number of an earlier one takes its place.
pub async fn save(db: &mut Db, table: TableId, move_number: i64, new: NewEntry) -> Result<EntryId> {
    let sql = "INSERT INTO entries (table_id, move, details, era, about, facts, stamp)
               VALUES (?, ?, ?, ?, ?, ?, 1 + (random() & 0x7fffffff))
               ON CONFLICT (table_id, number) DO UPDATE
               SET details = excluded.details, era = excluded.era, about = excluded.about, facts = excluded.facts,
                   stale = 1, stamp = excluded.stamp
               RETURNING id";
    let insert = query_scalar(sql).bind(table).bind(move_number).bind(new.details).bind(new.era).bind(new.about);
    let id = insert.bind(new.facts).fetch_all(&mut *db).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
    set_texts(db, id, &new.texts).await?;
    Ok(id)
}

pub async fn refile(db: &mut Db, id: EntryId, details: String, texts: &[TextId]) -> Result<()> {
    let sql = "UPDATE entries SET details = ?, stale = 1, stamp = 1 + (random() & 0x7fffffff) WHERE id = ?";
    query(sql).bind(details).bind(id).execute(&mut *db).await?;
    set_texts(db, id, texts).await
}

async fn set_texts(db: &mut Db, id: EntryId, texts: &[TextId]) -> Result<()> {
    let sql = "DELETE FROM entry_texts WHERE entry = ?1;
               INSERT OR IGNORE INTO entry_texts SELECT ?1, table_id, value FROM entries, json_each(?2)
               WHERE entries.id = ?1";
    query(sql).bind(id).bind(id_list(texts.iter().map(|text| text.0))).execute(db).await?;
    Ok(())
}

/// Deletes an entry, with these of its texts and their pictures.
pub async fn remove(db: &mut Db, table: TableId, id: EntryId, texts: &[TextId]) -> Result<()> {
    let sql = "DELETE FROM entries WHERE id = ?2;
               DELETE FROM pictures WHERE table_id = ?1 AND text IN (SELECT value FROM json_each(?3));
               DELETE FROM texts WHERE table_id = ?1 AND id IN (SELECT value FROM json_each(?3))";
    query(sql).bind(table).bind(id).bind(id_list(texts.iter().map(|text| text.0))).execute(db).await?;
    Ok(())
}

/// The entries that this move of the game settled for the first time.
pub async fn settled_by(db: &mut Db, table: TableId, move_number: i64) -> Result<Vec<EntryId>> {
    let select = query_scalar("SELECT id FROM entries WHERE table_id = ? AND move = ? AND number NOTNULL");
    Ok(select.bind(table).bind(move_number).fetch_all(db).await?)
}

pub async fn numbered(db: &mut Db, table: TableId, number: u32) -> Result<Option<EntryRow>> {
    let select = query_as(select_entries!("FROM entries WHERE table_id = ? AND number = ?"));
    Ok(select.bind(table).bind(number).fetch_optional(db).await?)
}

/// The oldest first.
pub async fn all_of(db: &mut Db, table: TableId) -> Result<Vec<EntryRow>> {
    Ok(query_as(select_entries!("FROM entries WHERE table_id = ? ORDER BY id")).bind(table).fetch_all(db).await?)
}

pub async fn count_all(db: &mut Db, table: TableId) -> Result<u32> {
    Ok(query_scalar("SELECT count(*) FROM entries WHERE table_id = ?").bind(table).fetch_one(db).await?)
}

/// Loads each of these entries that exists, in the order given, whoever may read it.
pub async fn load(db: &mut Db, ids: &[EntryId]) -> Result<Vec<EntryRow>> {
    let sql =
        select_entries!("FROM json_each(?) AS wanted CROSS JOIN entries ON entries.id = value ORDER BY wanted.key");
    Ok(query_as(sql).bind(id_list(ids.iter().map(|id| id.0))).fetch_all(db).await?)
}

/// How many readable entries there are of each standing and kind.
pub async fn tally(db: &mut Db, shelves: &Shelves) -> Result<Vec<(String, Option<String>, u32)>> {
    let sql = concat!("SELECT standing, kind, count(*) FROM entries WHERE ", is_readable!(), " GROUP BY 1, 2");
    let [tables, kept] = shelves.lists();
    Ok(query_as(sql).bind(tables).bind(kept).fetch_all(db).await?)
}

/// Which entries to list. What is `None` is no condition.
#[derive(Default)]
pub struct Filter<'a> {
    /// `""` lists the entries that have no kind.
    pub kind: Option<&'a str>,
    pub standing: Option<&'a str>,
    /// Only what this table's game settled.
    pub settled_at: Option<TableId>,
    pub era: Option<u32>,
}

/// The oldest first.
pub async fn list(db: &mut Db, shelves: &Shelves, filter: Filter<'_>) -> Result<Vec<EntryId>> {
    let sql = concat!(
        "SELECT id FROM entries WHERE ",
        is_readable!(),
        " AND (?3 ISNULL OR coalesce(kind, '') = ?3) AND (?4 ISNULL OR standing = ?4)
          AND (?5 ISNULL OR table_id = ?5 AND number NOTNULL) AND (?6 ISNULL OR era = ?6)
          ORDER BY table_id, coalesce(number, 1 << 32), id"
    );
    let [tables, kept] = shelves.lists();
    let select = query_scalar(sql).bind(tables).bind(kept).bind(filter.kind).bind(filter.standing);
    Ok(select.bind(filter.settled_at).bind(filter.era).fetch_all(db).await?)
}

pub async fn newest(db: &mut Db, shelves: &Shelves, limit: u32) -> Result<Vec<EntryId>> {
    let sql = concat!("SELECT id FROM entries WHERE ", is_readable!(), " ORDER BY id DESC LIMIT ?3");
    let [tables, kept] = shelves.lists();
    Ok(query_scalar(sql).bind(tables).bind(kept).bind(limit).fetch_all(db).await?)
}

/// The entries that tell more of the one with this number.
pub async fn about(db: &mut Db, table: TableId, number: u32) -> Result<Vec<EntryId>> {
    let select = query_scalar("SELECT id FROM entries WHERE table_id = ? AND about = ? ORDER BY id DESC LIMIT 200");
    Ok(select.bind(table).bind(number).fetch_all(db).await?)
}

/// The details of each entry that one of these texts is part of.
pub async fn details_with(db: &mut Db, table: TableId, texts: &[TextId]) -> Result<Vec<(TextId, String)>> {
    let sql = "SELECT text, details FROM entry_texts JOIN entries ON entries.id = entry
               WHERE entry_texts.table_id = ? AND text IN (SELECT value FROM json_each(?))";
    Ok(query_as(sql).bind(table).bind(id_list(texts.iter().map(|text| text.0))).fetch_all(db).await?)
}

/// The greatest number of any entry, or 0.
pub async fn last_number(db: &mut Db, shelves: &Shelves) -> Result<u32> {
    let sql = "SELECT coalesce(max((SELECT max(number) FROM entries WHERE table_id = value)), 0) FROM json_each(?)";
    let [tables, _] = shelves.lists();
    Ok(query_scalar(sql).bind(tables).fetch_one(db).await?)
}

/// The readable events that have a year, the earliest first.
pub async fn dated(db: &mut Db, shelves: &Shelves) -> Result<Vec<EntryId>> {
    let sql = concat!(
        "SELECT id FROM entries WHERE ",
        is_readable!(),
        " AND kind = 'event' AND details ->> 'year' NOTNULL ORDER BY details ->> 'year', id"
    );
    let [tables, kept] = shelves.lists();
    Ok(query_scalar(sql).bind(tables).bind(kept).fetch_all(db).await?)
}

/// The seats that have an added god as their own.
pub async fn devotees(db: &mut Db, table: TableId) -> Result<Vec<Seat>> {
    let sql = "SELECT DISTINCT details ->> 'devotee' AS seat FROM entries
               WHERE table_id = ? AND standing = 'open' AND kind = 'god' AND seat NOTNULL ORDER BY seat";
    Ok(query_scalar(sql).bind(table).fetch_all(db).await?)
}
