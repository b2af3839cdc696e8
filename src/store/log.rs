//! Each table's moves, in order.

use sqlx::{FromRow, query, query_as, query_scalar};

use super::{Db, Result};

#[derive(Debug, FromRow)]
pub struct MoveRow {
    pub number: i64,
    pub seat: Option<u16>,
    pub at: i64,
    pub undone: bool,
    pub format: i64,
    pub record: String,
}

/// False, and nothing is written, if an earlier move has this cause.
pub async fn append(db: &mut Db, table: i64, cause: Option<i64>, row: MoveRow) -> Result<bool> {
    let sql = "INSERT INTO moves (table_id, number, cause, seat, at, undone, format, record)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (cause) WHERE cause IS NOT NULL DO NOTHING";
    let insert = query(sql).bind(table).bind(row.number).bind(cause).bind(row.seat).bind(row.at);
    Ok(insert.bind(row.undone).bind(row.format).bind(row.record).execute(db).await?.rows_affected() > 0)
}

pub async fn has_cause(db: &mut Db, cause: i64) -> Result<bool> {
    Ok(query_scalar("SELECT EXISTS (SELECT 1 FROM moves WHERE cause = ?)").bind(cause).fetch_one(db).await?)
}

/// Moves `first..=last`.
pub async fn range(db: &mut Db, table: i64, first: i64, last: i64) -> Result<Vec<MoveRow>> {
    let sql = "SELECT number, seat, at, undone, format, record FROM moves
               WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number";
    Ok(query_as(sql).bind(table).bind(first).bind(last).fetch_all(db).await?)
}

pub async fn mark_undone(db: &mut Db, table: i64, number: i64) -> Result<()> {
    query("UPDATE moves SET undone = 1 WHERE table_id = ? AND number = ?").bind(table).bind(number).execute(db).await?;
    Ok(())
}
