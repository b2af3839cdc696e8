//! The names under which players post through proxy bots. Each is a text of its table.

use macro_rules_attribute::derive;
use sqlx::{query, query_as};

use super::{Db, Result, row::from_row};
use crate::ids::{TableId, TextId, UserId};

#[derive(Clone, Debug, from_row!)]
pub struct AliasRow {
    pub text: TextId,
    pub name: String,
    pub user: UserId,
    /// The move that claimed it.
    pub number: i64,
}

/// Newest first.
pub async fn all(db: &mut Db, table: TableId) -> Result<Vec<AliasRow>> {
    let sql = "SELECT text, body AS name, user, aliases.move AS number FROM aliases JOIN present USING (table_id, text)
               WHERE table_id = ? ORDER BY text DESC";
    Ok(query_as(sql).bind(table).fetch_all(db).await?)
}

pub async fn insert(db: &mut Db, table: TableId, text: TextId, user: UserId, number: i64) -> Result<()> {
    query("INSERT INTO aliases VALUES (?, ?, ?, ?)").bind(table).bind(text).bind(user).bind(number).execute(db).await?;
    Ok(())
}

pub async fn delete(db: &mut Db, table: TableId, text: TextId) -> Result<()> {
    query("DELETE FROM aliases WHERE table_id = ? AND text = ?").bind(table).bind(text).execute(db).await?;
    Ok(())
}
