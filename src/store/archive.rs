//! Whole tables at once, for exports and imports.

use sqlx::{Connection, Sqlite, query, query_as, query_scalar};

use super::{
    Db, Result, log,
    log::MoveRow,
    texts::{PictureRow, TextRow},
};
use crate::ids::{Address, InteractionId, TableId};

/// A table's rows besides its own.
pub struct Contents {
    pub moves: Vec<MoveRow>,
    pub texts: Vec<TextRow>,
    pub pictures: Vec<PictureRow>,
}

/// Until it is dropped, every query sees the database as the first one did.
pub async fn freeze(db: &mut Db) -> Result<sqlx::Transaction<'_, Sqlite>> {
    Ok(db.begin().await?)
}

pub async fn contents(db: &mut Db, table: TableId) -> Result<Contents> {
    let texts = query_as("SELECT id, kind, body FROM texts WHERE table_id = ? ORDER BY id").bind(table);
    let pictures = query_as("SELECT id, extension, bytes FROM pictures WHERE table_id = ? ORDER BY id").bind(table);
    Ok(Contents {
        moves: log::range(db, table, 0, i64::MAX).await?,
        texts: texts.fetch_all(&mut *db).await?,
        pictures: pictures.fetch_all(db).await?,
    })
}

/// A channel's newest table of this kind, and of this status or any.
pub async fn newest(db: &mut Db, home: Address, kind: &str, status: Option<&str>) -> Result<Option<TableId>> {
    let sql = "SELECT max(id) FROM tables WHERE home = ? AND kind = ? AND status = coalesce(?, status)";
    Ok(query_scalar(sql).bind(home).bind(kind).bind(status).fetch_one(db).await?)
}

/// The id and kind of every table that is in a channel, oldest first.
pub async fn all_shared(db: &mut Db) -> Result<Vec<(TableId, String)>> {
    Ok(query_as("SELECT id, kind FROM tables WHERE guild IS NOT NULL ORDER BY id").fetch_all(db).await?)
}

/// A whole log in one statement, since the writer waits for it. `moves` is a JSON array of `[at, record]`.
pub async fn insert_moves(
    db: &mut Db,
    table: TableId,
    cause: Option<InteractionId>,
    format: i64,
    moves: String,
) -> Result<i64> {
    let sql = "INSERT INTO moves (table_id, number, cause, at, format, record)
               SELECT ?, key + 1, CASE key WHEN 0 THEN ? END, value ->> 0, ?, value ->> 1 FROM json_each(?)";
    Ok(query(sql).bind(table).bind(cause).bind(format).bind(moves).execute(db).await?.rows_affected().cast_signed())
}

/// `texts` is a JSON array of objects with `id`, `kind` and `body`. They get no author.
pub async fn insert_texts(db: &mut Db, table: TableId, texts: String) -> Result<()> {
    let sql = "INSERT INTO texts (table_id, id, move, kind, body)
               SELECT ?, value ->> 'id', 0, value ->> 'kind', value ->> 'body' FROM json_each(?)";
    query(sql).bind(table).bind(texts).execute(db).await?;
    Ok(())
}
