//! The wordings of players' texts. A change adds one, and only erasure and taking out write over one.

use macro_rules_attribute::derive;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, id_list, row::from_row};
use crate::ids::{Signature, TableId, TextId, UserId};

#[derive(Debug, from_row!)]
pub struct WordingRow {
    pub table_id: TableId,
    pub text: TextId,
    pub kind: String,
    pub version: u32,
    pub number: i64,
    pub at: i64,
    pub author: Option<UserId>,
    pub signature: Option<Signature>,
    pub byline: Option<String>,
    pub source: String,
    pub readership: String,
    pub body: String,
}

/// Selects [`WordingRow`]s.
macro_rules! select_wordings {
    ($rest:literal) => {
        concat!(
            "SELECT wordings.*, wordings.move AS number, kind
             FROM wordings JOIN texts ON texts.table_id = wordings.table_id AND id = text ",
            $rest
        )
    };
}
pub(super) use select_wordings;

/// Stores wordings that are one table's. A text that has none yet begins with the first of them.
///
/// `wordings` is a JSON array of objects, with the fields of a [`WordingRow`] and perhaps `in_channel`. One statement
/// takes them all, since a party's import has thousands.
pub async fn add(db: &mut Db, table: TableId, wordings: String) -> Result<()> {
    let sql = "INSERT INTO texts (table_id, id, move, kind, in_channel)
               SELECT ?1, value ->> 'text', value ->> 'number', value ->> 'kind', coalesce(value ->> 'in_channel', 0)
               FROM jsonb_each(?2) WHERE value ->> 'version' = 1;
               INSERT INTO wordings
               SELECT ?1, value ->> 'text', value ->> 'version', value ->> 'number', value ->> 'at', value ->> 'author',
                      value ->> 'signature', value ->> 'byline', value ->> 'source', value -> 'readership', value ->> 'body'
               FROM jsonb_each(?2)";
    query(sql).bind(table).bind(wordings).execute(db).await?;
    Ok(())
}

/// The user's signature, which is made at first need.
pub async fn signature_of(db: &mut Db, user: UserId) -> Result<Signature> {
    let sql = "INSERT OR IGNORE INTO signatures (user) VALUES (?1); SELECT signature FROM signatures WHERE user = ?1";
    Ok(query_scalar(sql).bind(user).fetch_all(db).await?.pop().ok_or(sqlx::Error::RowNotFound)?)
}

/// Every wording of these texts: text by text, and the oldest first.
pub async fn of_texts(db: &mut Db, table: TableId, ids: impl IntoIterator<Item = TextId>) -> Result<Vec<WordingRow>> {
    let sql = select_wordings!(
        "WHERE wordings.table_id = ? AND text IN (SELECT value FROM json_each(?)) ORDER BY text, version"
    );
    Ok(query_as(sql).bind(table).bind(id_list(ids.into_iter().map(|id| id.0))).fetch_all(db).await?)
}

/// Every wording that a table had by move `until`, in the order of [`of_texts`].
pub async fn of_table(db: &mut Db, table: TableId, until: i64) -> Result<Vec<WordingRow>> {
    let sql = select_wordings!("WHERE wordings.table_id = ? AND wordings.move <= ? ORDER BY text, version");
    Ok(query_as(sql).bind(table).bind(until).fetch_all(db).await?)
}

/// The wording that stood at move `until`, for each of these texts that had one.
pub async fn as_of(
    db: &mut Db,
    table: TableId,
    ids: impl IntoIterator<Item = TextId>,
    until: i64,
) -> Result<Vec<WordingRow>> {
    // Beside max(), a bare column comes from the row that has the maximum.
    let sql = "SELECT wordings.*, wordings.move AS number, kind, max(version)
               FROM wordings JOIN texts ON texts.table_id = wordings.table_id AND id = text
               WHERE wordings.table_id = ? AND text IN (SELECT value FROM json_each(?)) AND wordings.move <= ? GROUP BY text";
    Ok(query_as(sql).bind(table).bind(id_list(ids.into_iter().map(|id| id.0))).bind(until).fetch_all(db).await?)
}

/// Loads the present wordings of the newest texts whose moves were not undone. `begun_by` narrows that to the texts
/// that one user began, and `only` to one text.
pub async fn newest(
    db: &mut Db,
    table: TableId,
    begun_by: Option<UserId>,
    only: Option<TextId>,
    limit: u32,
) -> Result<Vec<WordingRow>> {
    let sql = "SELECT present.* FROM wordings AS earliest CROSS JOIN present USING (table_id, text)
               LEFT JOIN moves ON moves.table_id = earliest.table_id AND moves.number = first_move
               WHERE earliest.table_id = ?1 AND earliest.version = 1 AND (?2 ISNULL OR earliest.author = ?2)
                 AND NOT coalesce(undone, 0) AND earliest.text BETWEEN coalesce(?3, 0) AND coalesce(?3, 1 << 32)
               ORDER BY earliest.text DESC LIMIT ?4";
    Ok(query_as(sql).bind(table).bind(begun_by).bind(only).bind(limit).fetch_all(db).await?)
}

/// Gives the present wording of each of these texts another readership. Their earlier wordings keep theirs.
pub async fn readdress(
    db: &mut Db,
    table: TableId,
    ids: impl IntoIterator<Item = TextId>,
    readership: String,
) -> Result<()> {
    let sql = "UPDATE wordings SET readership = ?3 WHERE table_id = ?1 AND (text, version) IN (
                   SELECT text, max(version) FROM wordings
                   WHERE table_id = ?1 AND text IN (SELECT value FROM json_each(?2)) GROUP BY text)";
    query(sql).bind(table).bind(id_list(ids.into_iter().map(|id| id.0))).bind(readership).execute(db).await?;
    Ok(())
}

/// The names and notes that people typed at the user's tables, and the stories that are short enough to describe a
/// character, each with its signature.
pub async fn typed_around(db: &mut Db, user: UserId) -> Result<Vec<(String, Signature)>> {
    let sql = "SELECT DISTINCT body, signature FROM texts CROSS JOIN wordings ON wordings.table_id = texts.table_id AND text = id
               WHERE texts.table_id IN (SELECT table_id FROM members WHERE user = ?)
                 AND (kind IN ('name', 'note') OR (kind = 'story' AND NOT in_channel AND length(body) <= 1000))
                 AND source IN ('typed', 'nickname', 'file') AND signature NOTNULL";
    Ok(query_as(sql).bind(user).fetch_all(db).await?)
}

/// Writes `stand_in` over every wording of these texts, which are then nobody's.
pub async fn take_out(db: &mut Db, table: TableId, ids: Vec<TextId>, stand_in: &str) -> Result<()> {
    // The author goes last, so that it is they who get the bytes back.
    let sql = "UPDATE wordings SET body = ?3, source = 'taken_out'
               WHERE table_id = ?1 AND text IN (SELECT value FROM json_each(?2));
               UPDATE wordings SET author = NULL, signature = NULL, byline = NULL
               WHERE table_id = ?1 AND text IN (SELECT value FROM json_each(?2))";
    query(sql).bind(table).bind(id_list(ids.into_iter().map(|id| id.0))).bind(stand_in).execute(db).await?;
    Ok(())
}
