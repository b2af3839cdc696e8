//! Posts waiting to be sent, and the messages that they became.

use sqlx::{FromRow, query, query_as, query_scalar};

use super::{Db, Result, id_list};

#[derive(Debug, FromRow)]
pub struct OutboxRow {
    pub id: i64,
    pub table_id: i64,
    pub created_at: i64,
    pub payload: String,
}

pub async fn push(db: &mut Db, lane: i64, table: i64, now: i64, payload: String) -> Result<()> {
    let insert = query("INSERT INTO outbox (lane, table_id, held, created_at, payload) VALUES (?, ?, 0, ?, ?)");
    insert.bind(lane).bind(table).bind(now).bind(payload).execute(db).await?;
    Ok(())
}

pub async fn ready_lanes(db: &mut Db) -> Result<Vec<i64>> {
    let sql = "SELECT DISTINCT lane FROM outbox WHERE NOT held AND lane NOT IN stalls";
    Ok(query_scalar(sql).fetch_all(db).await?)
}

pub async fn next(db: &mut Db, lane: i64) -> Result<Option<OutboxRow>> {
    let sql = "SELECT id, table_id, created_at, payload FROM outbox
               WHERE lane = ? AND NOT held AND lane NOT IN stalls ORDER BY id LIMIT 1";
    Ok(query_as(sql).bind(lane).fetch_optional(db).await?)
}

/// Takes the payload as well as the id: ids are reused, and the row may have gone with its table meanwhile.
pub async fn remove(db: &mut Db, row: &OutboxRow) -> Result<()> {
    query("DELETE FROM outbox WHERE id = ? AND payload = ?").bind(row.id).bind(&row.payload).execute(db).await?;
    Ok(())
}

/// Deletes the spare copies of replies that arrived, and frees those of replies that did not.
pub async fn settle(db: &mut Db, arrived: &[i64], lost: &[i64]) -> Result<()> {
    let sql = "DELETE FROM outbox WHERE held AND id IN (SELECT value FROM json_each(?1));
               UPDATE outbox SET held = 0 WHERE id IN (SELECT value FROM json_each(?2))";
    query(sql).bind(id_list(arrived.iter().copied())).bind(id_list(lost.iter().copied())).execute(db).await?;
    Ok(())
}

pub async fn free_all(db: &mut Db) -> Result<()> {
    query("UPDATE outbox SET held = 0 WHERE held").execute(db).await?;
    Ok(())
}

#[derive(Debug, FromRow)]
pub struct Backlog {
    pub waiting: i64,
    /// When the oldest of those was written.
    pub oldest: Option<i64>,
    pub stalled: i64,
}

pub async fn backlog(db: &mut Db) -> Result<Backlog> {
    let sql = "SELECT count(*) FILTER (WHERE lane NOT IN stalls) AS waiting,
                      min(created_at) FILTER (WHERE lane NOT IN stalls) AS oldest,
                      count(*) FILTER (WHERE lane IN stalls) AS stalled
               FROM outbox WHERE NOT held";
    Ok(query_as(sql).fetch_one(db).await?)
}

pub async fn stall(db: &mut Db, lane: i64) -> Result<()> {
    query("INSERT OR IGNORE INTO stalls VALUES (?)").bind(lane).execute(db).await?;
    Ok(())
}

pub async fn unstall(db: &mut Db, lane: i64) -> Result<()> {
    query("DELETE FROM stalls WHERE lane = ?").bind(lane).execute(db).await?;
    Ok(())
}

#[derive(Debug, FromRow)]
pub struct MessageRow {
    pub id: i64,
    pub table_id: i64,
    pub lane: i64,
    pub key: Option<String>,
    pub story_of: Option<u16>,
}

/// Does nothing if the table is gone.
pub async fn note_message(db: &mut Db, message: MessageRow) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO messages SELECT ?1, id, ?3, ?4, ?5 FROM tables WHERE id = ?2";
    let insert = query(sql).bind(message.id).bind(message.table_id).bind(message.lane);
    insert.bind(message.key).bind(message.story_of).execute(db).await?;
    Ok(())
}

pub async fn message(db: &mut Db, id: i64) -> Result<Option<MessageRow>> {
    let sql = "SELECT id, table_id, lane, key, story_of FROM messages WHERE id = ?";
    Ok(query_as(sql).bind(id).fetch_optional(db).await?)
}

pub async fn last_message(db: &mut Db, table: i64, lane: i64) -> Result<Option<i64>> {
    let sql = "SELECT max(id) FROM messages WHERE table_id = ? AND lane = ?";
    Ok(query_scalar(sql).bind(table).bind(lane).fetch_one(db).await?)
}

pub async fn keyed_message(db: &mut Db, table: i64, lane: i64, key: &str) -> Result<Option<i64>> {
    let sql = "SELECT max(id) FROM messages WHERE table_id = ? AND key = ? AND lane = ?";
    Ok(query_scalar(sql).bind(table).bind(key).bind(lane).fetch_one(db).await?)
}
