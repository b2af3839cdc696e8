//! Players' words and pictures.

use macro_rules_attribute::derive;
use serde::Serialize;
use serde_json::json;
use sqlx::{FromRow, Row, query, query_as, sqlite::SqliteRow};

use super::{Db, Result, id_list, row::from_row};
use crate::ids::{PictureId, TableId, TextId, UserId};

#[derive(Debug, from_row!)]
pub struct TextRow {
    pub id: TextId,
    pub kind: String,
    pub body: String,
}

#[derive(Debug)]
pub struct PictureRow {
    pub id: PictureId,
    pub extension: String,
    pub bytes: Vec<u8>,
    pub is_spoiler: bool,
}

impl FromRow<'_, SqliteRow> for PictureRow {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        // `demiurge export` reads a database as it finds it, and the first release's lacks this column.
        let is_spoiler = row.try_get("spoiler").unwrap_or(false);
        Ok(Self {
            id: row.try_get("id")?,
            extension: row.try_get("extension")?,
            bytes: row.try_get("bytes")?,
            is_spoiler,
        })
    }
}

pub async fn load(db: &mut Db, table: TableId, ids: impl IntoIterator<Item = TextId>) -> Result<Vec<TextRow>> {
    let sql = "SELECT id, kind, body FROM texts WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))";
    Ok(query_as(sql).bind(table).bind(id_list(ids.into_iter().map(|id| id.0))).fetch_all(db).await?)
}

#[derive(Serialize)]
pub struct NewText<'a> {
    pub id: TextId,
    pub author: Option<UserId>,
    pub kind: &'a str,
    pub body: &'a str,
}

/// In one statement, since a party's import has thousands.
pub async fn insert(db: &mut Db, table: TableId, move_number: i64, texts: Vec<NewText<'_>>) -> Result<()> {
    let sql = "INSERT INTO texts (table_id, id, move, author, kind, body)
               SELECT ?, value ->> 'id', ?, value ->> 'author', value ->> 'kind', value ->> 'body' FROM json_each(?)";
    if !texts.is_empty() {
        query(sql).bind(table).bind(move_number).bind(json!(texts).to_string()).execute(db).await?;
    }
    Ok(())
}

/// The last text of one of these kinds that a user wrote at a table, in a move that stands.
pub async fn latest_by(db: &mut Db, table: TableId, author: UserId, kinds: [&str; 2]) -> Result<Option<TextRow>> {
    let sql = "SELECT id, kind, body FROM texts JOIN moves ON moves.table_id = texts.table_id AND number = move
               WHERE texts.table_id = ? AND author = ? AND kind IN (?, ?) AND NOT undone ORDER BY id DESC LIMIT 1";
    Ok(query_as(sql).bind(table).bind(author).bind(kinds[0]).bind(kinds[1]).fetch_optional(db).await?)
}

pub async fn amend(db: &mut Db, table: TableId, id: TextId, body: &str) -> Result<()> {
    query("UPDATE texts SET body = ? WHERE table_id = ? AND id = ?")
        .bind(body)
        .bind(table)
        .bind(id)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn picture(db: &mut Db, table: TableId, id: PictureId) -> Result<Option<PictureRow>> {
    let sql = "SELECT * FROM pictures WHERE table_id = ? AND id = ?";
    Ok(query_as(sql).bind(table).bind(id).fetch_optional(db).await?)
}

pub async fn insert_picture(db: &mut Db, table: TableId, author: Option<UserId>, picture: PictureRow) -> Result<()> {
    let insert =
        query("INSERT INTO pictures (table_id, id, author, extension, bytes, spoiler) VALUES (?, ?, ?, ?, ?, ?)");
    let insert = insert.bind(table).bind(picture.id).bind(author).bind(picture.extension).bind(picture.bytes);
    insert.bind(picture.is_spoiler).execute(db).await?;
    Ok(())
}

pub async fn delete_pictures(db: &mut Db, table: TableId, ids: impl IntoIterator<Item = u32>) -> Result<()> {
    let sql = "DELETE FROM pictures WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))";
    query(sql).bind(table).bind(id_list(ids)).execute(db).await?;
    Ok(())
}
