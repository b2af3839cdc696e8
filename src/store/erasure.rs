//! Finding a user's words wherever they were copied, and writing over them.

use macro_rules_attribute::derive;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, id_list, row::from_row};
use crate::ids::{OutboxId, Seat, TableId, TextId, UserId};

#[derive(Debug, from_row!)]
pub struct Written {
    pub table_id: TableId,
    pub game: String,
    pub slot: String,
    pub id: TextId,
    pub number: i64,
    pub author: UserId,
    pub kind: String,
    pub body: String,
}

/// The user's names and notes that may hold a mention or an emoji.
pub async fn tagged_texts(db: &mut Db, user: UserId) -> Result<Vec<String>> {
    let sql = "SELECT DISTINCT body FROM texts WHERE author = ? AND kind IN ('name', 'note') AND instr(body, '<')";
    Ok(query_scalar(sql).bind(user).fetch_all(db).await?)
}

/// The user's texts, and those of their fellow players that may repeat them, oldest first: each equal name or note,
/// and all that opened a table. `exported` is a JSON array of further wordings that count as equal.
pub async fn texts_around(db: &mut Db, user: UserId, exported: String) -> Result<Vec<Written>> {
    let sql = "SELECT texts.table_id, tables.kind AS game, slot, texts.id, number, author, texts.kind, body
               FROM texts JOIN tables ON tables.id = texts.table_id
                   JOIN moves ON moves.table_id = texts.table_id AND number = move
               WHERE author IN (SELECT ?1 UNION SELECT user FROM members
                                WHERE table_id IN (SELECT table_id FROM members WHERE user = ?1))
                   AND (author = ?1 OR move = 1
                        OR texts.kind IN ('name', 'note') AND body IN (
                            SELECT body FROM texts WHERE author = ?1 UNION SELECT value FROM json_each(?2)))
               ORDER BY at, cause, texts.table_id, texts.id";
    Ok(query_as(sql).bind(user).bind(exported).fetch_all(db).await?)
}

/// Everyone who has a part in one of the user's tables, with that table.
pub async fn company(db: &mut Db, user: UserId) -> Result<Vec<(TableId, UserId)>> {
    let sql = "SELECT table_id, user FROM members
               WHERE user NOTNULL AND table_id IN (SELECT table_id FROM members WHERE user = ?)";
    Ok(query_as(sql).bind(user).fetch_all(db).await?)
}

/// The user's name and seat at each table.
pub async fn seats(db: &mut Db, user: UserId) -> Result<Vec<(TableId, String, Option<Seat>)>> {
    Ok(query_as("SELECT table_id, name, seat FROM members WHERE user = ?").bind(user).fetch_all(db).await?)
}

pub async fn has_name(db: &mut Db, table: TableId, name: &str) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM texts WHERE table_id = ? AND kind = 'name' AND body = ? COLLATE NOCASE)";
    Ok(query_scalar(sql).bind(table).bind(name).fetch_one(db).await?)
}

/// Each of the user's tables and of these `others`, with each import of it.
/// An import keeps the table's start, and its texts' ids.
pub async fn imports(db: &mut Db, user: UserId, others: Vec<TableId>) -> Result<Vec<(TableId, TableId)>> {
    let sql = "SELECT original.id, copy.id FROM tables AS original JOIN tables AS copy USING (kind, created_at)
               WHERE original.id IN (SELECT table_id FROM members WHERE user = ? UNION SELECT value FROM json_each(?))
                   AND copy.id != original.id
                   AND (SELECT move FROM texts WHERE table_id = copy.id ORDER BY id LIMIT 1) = 0";
    Ok(query_as(sql).bind(user).bind(id_list(others.iter().map(|table| table.0))).fetch_all(db).await?)
}

/// `changes` is a JSON array of `[id, old, new]`. A text that does not read as `old` is left alone.
pub async fn rewrite(db: &mut Db, table: TableId, changes: &str) -> Result<()> {
    let sql = "UPDATE texts SET body = change.new FROM (
                   SELECT texts.rowid AS row, value ->> 2 AS new FROM json_each(?2)
                   CROSS JOIN texts ON table_id = ?1 AND texts.id = value ->> 0 AND body = value ->> 1) AS change
               WHERE texts.rowid = change.row;
               UPDATE headings SET title = NULL WHERE table_id = ?1";
    query(sql).bind(table).bind(changes).execute(db).await?;
    Ok(())
}

pub async fn unname_seat(db: &mut Db, original: TableId, import: TableId, user: UserId) -> Result<()> {
    let sql = "UPDATE members SET name = '' WHERE table_id = ?2 AND (seat, name) IN (
                   SELECT seat, name FROM members WHERE table_id = ?1 AND user = ?3
                   UNION SELECT seat, name FROM former_holders WHERE table_id = ?1 AND user = ?3);
               UPDATE former_holders SET name = '' WHERE table_id = ?2 AND (seat, name) IN (
                   SELECT seat, name FROM members WHERE table_id = ?1 AND user = ?3
                   UNION SELECT seat, name FROM former_holders WHERE table_id = ?1 AND user = ?3)";
    query(sql).bind(original).bind(import).bind(user).execute(db).await?;
    Ok(())
}

/// The user's pictures at `original`, from that table or from an import of it.
pub async fn delete_pictures(db: &mut Db, original: TableId, from: TableId, user: UserId) -> Result<()> {
    let sql = "DELETE FROM pictures WHERE table_id = ?2 AND coalesce(author, ?3) = ?3
                   AND id IN (SELECT id FROM pictures WHERE table_id = ?1 AND author = ?3)";
    query(sql).bind(original).bind(from).bind(user).execute(db).await?;
    Ok(())
}

pub async fn waiting_posts(db: &mut Db, table: TableId) -> Result<Vec<(OutboxId, String)>> {
    Ok(query_as("SELECT id, payload FROM outbox WHERE table_id = ?").bind(table).fetch_all(db).await?)
}

pub async fn rewrite_post(db: &mut Db, id: OutboxId, payload: String) -> Result<()> {
    query("UPDATE outbox SET payload = ? WHERE id = ?").bind(payload).bind(id).execute(db).await?;
    Ok(())
}
