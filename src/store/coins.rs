//! Coin reactions that have been seen.

use sqlx::{query, query_as, query_scalar};

use super::{Db, Result};
use crate::ids::{MessageId, TableId, TextId, UserId};

/// Whether this reaction gave a token; `None` if it is new.
pub async fn granted(db: &mut Db, message: MessageId, giver: UserId) -> Result<Option<bool>> {
    let sql = "SELECT granted FROM coins WHERE message = ? AND giver = ?";
    Ok(query_scalar(sql).bind(message).bind(giver).fetch_optional(db).await?)
}

pub async fn note(db: &mut Db, message: MessageId, giver: UserId, table: TableId, granted: bool) -> Result<()> {
    let insert = query("INSERT OR REPLACE INTO coins (message, giver, table_id, granted) VALUES (?, ?, ?, ?)");
    insert.bind(message).bind(giver).bind(table).bind(granted).execute(db).await?;
    Ok(())
}

/// Notes a coin as applause for this text, unless its giver wrote the text or has made a token of the coin.
pub async fn note_applause(db: &mut Db, message: MessageId, giver: UserId, table: TableId, text: TextId) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO coins (message, giver, table_id, granted, text)
               SELECT ?1, ?2, table_id, 0, text FROM wordings
               WHERE table_id = ?3 AND text = ?4 AND version = 1 AND author IS NOT ?2";
    query(sql).bind(message).bind(giver).bind(table).bind(text).execute(db).await?;
    Ok(())
}

/// How many people applauded each story of a table, for the stories that were applauded and not undone.
pub async fn applause(db: &mut Db, table: TableId) -> Result<Vec<(TextId, u32)>> {
    let sql = "SELECT id, min(coalesce(imported_applause, 0) + coalesce(givers, 0), 1000000) AS people FROM texts
               LEFT JOIN (SELECT text, count(DISTINCT giver) AS givers FROM coins WHERE table_id = ?1 GROUP BY text)
               ON text = id
               WHERE table_id = ?1 AND kind = 'story' AND people > 0
               AND NOT EXISTS (SELECT 1 FROM moves WHERE moves.table_id = ?1 AND number = move AND undone)";
    Ok(query_as(sql).bind(table).fetch_all(db).await?)
}

/// `counts` is a JSON array of `[text, people]`.
pub async fn import_applause(db: &mut Db, table: TableId, counts: String) -> Result<()> {
    let sql = "WITH counts AS MATERIALIZED (SELECT value ->> 0 AS text, value ->> 1 AS people FROM json_each(?2))
               UPDATE texts SET imported_applause = people FROM counts WHERE table_id = ?1 AND id = text";
    query(sql).bind(table).bind(counts).execute(db).await?;
    Ok(())
}
