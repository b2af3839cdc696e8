//! Players' words and pictures.

use sqlx::{FromRow, query, query_as};

use super::{Db, Result, id_list};

#[derive(Debug, FromRow)]
pub struct TextRow {
    pub id: u32,
    pub kind: String,
    pub body: String,
}

#[derive(Debug, FromRow)]
pub struct PictureRow {
    pub extension: String,
    pub bytes: Vec<u8>,
}

pub async fn load(db: &mut Db, table: i64, ids: impl IntoIterator<Item = i64>) -> Result<Vec<TextRow>> {
    let sql = "SELECT id, kind, body FROM texts WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))";
    Ok(query_as(sql).bind(table).bind(id_list(ids)).fetch_all(db).await?)
}

pub async fn insert(db: &mut Db, table: i64, move_number: i64, author: Option<i64>, text: TextRow) -> Result<()> {
    let insert = query("INSERT INTO texts (table_id, id, move, author, kind, body) VALUES (?, ?, ?, ?, ?, ?)");
    insert.bind(table).bind(text.id).bind(move_number).bind(author).bind(text.kind).bind(text.body).execute(db).await?;
    Ok(())
}

/// The last text of one of these kinds that a user wrote at a table, in a move that stands.
pub async fn latest_by(db: &mut Db, table: i64, author: i64, kinds: [&str; 2]) -> Result<Option<TextRow>> {
    let sql = "SELECT id, kind, body FROM texts JOIN moves ON moves.table_id = texts.table_id AND number = move
               WHERE texts.table_id = ? AND author = ? AND kind IN (?, ?) AND NOT undone ORDER BY id DESC LIMIT 1";
    Ok(query_as(sql).bind(table).bind(author).bind(kinds[0]).bind(kinds[1]).fetch_optional(db).await?)
}

pub async fn amend(db: &mut Db, table: i64, id: u32, body: &str) -> Result<()> {
    query("UPDATE texts SET body = ? WHERE table_id = ? AND id = ?")
        .bind(body)
        .bind(table)
        .bind(id)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn picture(db: &mut Db, table: i64, id: u32) -> Result<Option<PictureRow>> {
    let sql = "SELECT extension, bytes FROM pictures WHERE table_id = ? AND id = ?";
    Ok(query_as(sql).bind(table).bind(id).fetch_optional(db).await?)
}

pub async fn insert_picture(db: &mut Db, table: i64, id: u32, author: Option<i64>, picture: PictureRow) -> Result<()> {
    let insert = query("INSERT INTO pictures (table_id, id, author, extension, bytes) VALUES (?, ?, ?, ?, ?)");
    insert.bind(table).bind(id).bind(author).bind(picture.extension).bind(picture.bytes).execute(db).await?;
    Ok(())
}
