//! How many bytes each user and each server has stored.

use sqlx::{query, query_as, query_scalar};

use super::{Db, Result};
use crate::ids::{GuildId, TableId, UserId};

pub async fn charge(db: &mut Db, table: TableId, user: Option<UserId>, bytes: usize) -> Result<()> {
    let sql = "INSERT INTO usage VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET bytes = bytes + excluded.bytes";
    query(sql).bind(table).bind(user).bind(bytes as i64).execute(db).await?;
    Ok(())
}

/// The bytes of a table's moves that come after this one.
pub async fn log_after(db: &mut Db, table: TableId, number: i64) -> Result<usize> {
    let sql = "SELECT coalesce(sum(octet_length(record)), 0) FROM moves WHERE table_id = ? AND number > ?";
    Ok(query_scalar::<_, u32>(sql).bind(table).bind(number).fetch_one(db).await? as usize)
}

/// The user's bytes everywhere, and everyone's in the server.
pub async fn totals(db: &mut Db, user: UserId, guild: Option<GuildId>) -> Result<(u64, u64)> {
    let sql = "SELECT (SELECT coalesce(sum(bytes), 0) FROM usage WHERE user = ?),
                      (SELECT coalesce(sum(bytes), 0) FROM usage JOIN tables ON id = table_id WHERE guild = ?)";
    Ok(query_as(sql).bind(user).bind(guild).fetch_one(db).await?)
}
