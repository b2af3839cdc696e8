//! Each table's moves, in order.

use sqlx::{FromRow, query, query_as, query_scalar};

use super::{Db, Result};

#[derive(Debug, FromRow)]
pub struct MoveRow {
    pub seat: Option<u16>,
    pub at: i64,
    pub undone: bool,
    pub record: String,
}

/// What becomes of the snapshot that is kept for an undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Previous {
    Clear = 0,
    Keep = 1,
    /// The snapshot being replaced takes its place.
    Shift = 2,
}

/// A move, and the table as it leaves it.
pub struct NewMove {
    pub table: i64,
    pub number: i64,
    pub cause: Option<i64>,
    pub seat: Option<u16>,
    pub at: i64,
    pub format: i64,
    pub record: String,
    pub house: String,
    pub snapshot: String,
    pub previous: Previous,
    pub due_at: Option<i64>,
    /// The lane and payload of a post to hold in the outbox.
    pub spare: Option<(i64, String)>,
}

pub enum Appended {
    Move {
        spare_id: Option<i64>,
    },
    /// An earlier move has this cause, so nothing was written.
    Repeat,
}

/// All that most moves write, in one trip to SQLite's thread.
pub async fn append(db: &mut Db, new: NewMove) -> Result<Appended> {
    const CAUSE_IS_TAKEN: &str = "2067"; // SQLITE_CONSTRAINT_UNIQUE; a taken number has another code.
    let sql = "INSERT INTO moves (table_id, number, cause, seat, at, format, record) VALUES (?, ?, ?, ?, ?, ?, ?);
               UPDATE tables SET moves = ?, format = ?, house = ?, snapshot = ?, due_at = ?,
                   previous = CASE ? WHEN 1 THEN previous WHEN 2 THEN snapshot END
               WHERE id = ?;
               INSERT INTO outbox (lane, table_id, held, created_at, payload) SELECT ?, ?, 1, ?, ? WHERE ?";
    let NewMove { table, number, cause, seat, at, format, record, house, snapshot, previous, due_at, spare } = new;
    let (has_spare, (lane, payload)) = (spare.is_some(), spare.unzip());
    let log = query(sql).bind(table).bind(number).bind(cause).bind(seat).bind(at).bind(format).bind(record);
    let update =
        log.bind(number).bind(format).bind(house).bind(snapshot).bind(due_at).bind(previous as i64).bind(table);
    match update.bind(lane).bind(table).bind(at).bind(payload).bind(has_spare).execute(db).await {
        Ok(done) => Ok(Appended::Move { spare_id: has_spare.then_some(done.last_insert_rowid()) }),
        Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(CAUSE_IS_TAKEN) => Ok(Appended::Repeat),
        Err(error) => Err(error.into()),
    }
}

pub async fn has_cause(db: &mut Db, cause: i64) -> Result<bool> {
    Ok(query_scalar("SELECT EXISTS (SELECT 1 FROM moves WHERE cause = ?)").bind(cause).fetch_one(db).await?)
}

/// Moves `first..=last`.
pub async fn range(db: &mut Db, table: i64, first: i64, last: i64) -> Result<Vec<MoveRow>> {
    let sql = "SELECT seat, at, undone, record FROM moves
               WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number";
    Ok(query_as(sql).bind(table).bind(first).bind(last).fetch_all(db).await?)
}

pub async fn mark_undone(db: &mut Db, table: i64, number: i64) -> Result<()> {
    query("UPDATE moves SET undone = 1 WHERE table_id = ? AND number = ?").bind(table).bind(number).execute(db).await?;
    Ok(())
}
