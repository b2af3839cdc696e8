//! Coin reactions that have been seen.

use sqlx::{query, query_scalar};

use super::{Db, Result};
use crate::ids::{MessageId, TableId, UserId};

/// Whether this reaction gave a token; `None` if it is new.
pub async fn granted(db: &mut Db, message: MessageId, giver: UserId) -> Result<Option<bool>> {
    let sql = "SELECT granted FROM coins WHERE message = ? AND giver = ?";
    Ok(query_scalar(sql).bind(message).bind(giver).fetch_optional(db).await?)
}

pub async fn note(db: &mut Db, message: MessageId, giver: UserId, table: TableId, granted: bool) -> Result<()> {
    let insert = query("INSERT OR REPLACE INTO coins VALUES (?, ?, ?, ?)");
    insert.bind(message).bind(giver).bind(table).bind(granted).execute(db).await?;
    Ok(())
}
