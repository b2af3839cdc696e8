//! Players' words and pictures.

use macro_rules_attribute::derive;
use serde::Serialize;
use serde_json::json;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, id_list, row::from_row};
use crate::ids::{MessageId, PictureId, TableId, TextId, UserId};

#[derive(Debug, from_row!)]
pub struct TextRow {
    pub id: TextId,
    pub kind: String,
    pub body: String,
}

#[derive(Debug, from_row!)]
pub struct PictureRow {
    pub id: PictureId,
    pub extension: String,
    pub bytes: Vec<u8>,
    pub is_spoiler: bool,
    /// The story that it came with.
    pub text: Option<TextId>,
}

pub async fn load(db: &mut Db, table: TableId, ids: impl IntoIterator<Item = TextId>) -> Result<Vec<TextRow>> {
    let sql = "SELECT id, kind, body FROM texts WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))";
    Ok(query_as(sql).bind(table).bind(id_list(ids.into_iter().map(|id| id.0))).fetch_all(db).await?)
}

/// A text with what a post needs to know of it.
#[derive(Debug, from_row!)]
pub struct ShownText {
    pub id: TextId,
    pub body: String,
    pub in_channel: bool,
    pub first_picture: Option<PictureId>,
}

pub async fn to_show(db: &mut Db, table: TableId, ids: impl IntoIterator<Item = TextId>) -> Result<Vec<ShownText>> {
    let sql = "SELECT id, body, in_channel,
                      (SELECT min(pictures.id) FROM pictures WHERE table_id = ?1 AND text = texts.id) AS first_picture
               FROM texts WHERE table_id = ?1 AND id IN (SELECT value FROM json_each(?2))";
    Ok(query_as(sql).bind(table).bind(id_list(ids.into_iter().map(|id| id.0))).fetch_all(db).await?)
}

#[derive(Serialize)]
pub struct NewText<'a> {
    pub id: TextId,
    pub author: Option<UserId>,
    pub kind: &'a str,
    pub body: &'a str,
    pub in_channel: bool,
}

/// In one statement, since a party's import has thousands.
pub async fn insert(db: &mut Db, table: TableId, move_number: i64, texts: Vec<NewText<'_>>) -> Result<()> {
    let sql = "INSERT INTO texts (table_id, id, move, author, kind, body, in_channel)
               SELECT ?, value ->> 'id', ?, value ->> 'author', value ->> 'kind', value ->> 'body',
                      value ->> 'in_channel'
               FROM json_each(?)";
    if !texts.is_empty() {
        query(sql).bind(table).bind(move_number).bind(json!(texts).to_string()).execute(db).await?;
    }
    Ok(())
}

#[derive(Debug, from_row!)]
pub struct AuthoredText {
    pub id: TextId,
    pub author: Option<UserId>,
    pub kind: String,
    pub body: String,
}

/// The newest texts of moves that were not undone: by one author or by any, and all or only one.
pub async fn standing(
    db: &mut Db,
    table: TableId,
    author: Option<UserId>,
    only: Option<TextId>,
    limit: u32,
) -> Result<Vec<AuthoredText>> {
    let sql = "SELECT id, author, kind, body
               FROM texts LEFT JOIN moves ON moves.table_id = texts.table_id AND number = move
               WHERE texts.table_id = ?1 AND (?2 ISNULL OR author = ?2) AND NOT coalesce(undone, 0)
                   AND id BETWEEN coalesce(?3, 0) AND coalesce(?3, 1 << 32)
               ORDER BY id DESC LIMIT ?4";
    Ok(query_as(sql).bind(table).bind(author).bind(only).bind(limit).fetch_all(db).await?)
}

pub async fn delete(db: &mut Db, table: TableId, ids: impl IntoIterator<Item = TextId>) -> Result<()> {
    let delete = query("DELETE FROM texts WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))");
    delete.bind(table).bind(id_list(ids.into_iter().map(|id| id.0))).execute(db).await?;
    Ok(())
}

/// For a copy of a text, whose words are still its first writer's.
pub async fn copy_author(db: &mut Db, table: TableId, original: TextId, copy: TextId) -> Result<()> {
    let sql = "UPDATE texts SET author = (SELECT author FROM texts WHERE table_id = ?1 AND id = ?2)
               WHERE table_id = ?1 AND id = ?3";
    query(sql).bind(table).bind(original).bind(copy).execute(db).await?;
    Ok(())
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
    let sql = "SELECT *, spoiler AS is_spoiler FROM pictures WHERE table_id = ? AND id = ?";
    Ok(query_as(sql).bind(table).bind(id).fetch_optional(db).await?)
}

pub async fn insert_picture(db: &mut Db, table: TableId, author: Option<UserId>, picture: PictureRow) -> Result<()> {
    let insert = query(
        "INSERT INTO pictures (table_id, id, author, extension, bytes, spoiler, text) VALUES (?, ?, ?, ?, ?, ?, ?)",
    );
    let insert = insert.bind(table).bind(picture.id).bind(author).bind(picture.extension).bind(picture.bytes);
    insert.bind(picture.is_spoiler).bind(picture.text).execute(db).await?;
    Ok(())
}

pub async fn delete_pictures(db: &mut Db, table: TableId, ids: impl IntoIterator<Item = u32>) -> Result<()> {
    let sql = "DELETE FROM pictures WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))";
    query(sql).bind(table).bind(id_list(ids)).execute(db).await?;
    Ok(())
}

/// Makes these the pictures of a story that is stored already.
pub async fn illustrate(db: &mut Db, table: TableId, story: TextId, pictures: &[PictureId]) -> Result<()> {
    let update = query("UPDATE pictures SET text = ? WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))");
    update.bind(story).bind(table).bind(id_list(pictures.iter().map(|id| id.0))).execute(db).await?;
    Ok(())
}

/// The pictures of the stories that this move wrote.
pub async fn delete_illustrations_of(db: &mut Db, table: TableId, number: i64) -> Result<()> {
    let sql = "DELETE FROM pictures WHERE table_id = ?1 AND text NOTNULL
                   AND (SELECT move FROM texts WHERE table_id = ?1 AND texts.id = text) = ?2";
    query(sql).bind(table).bind(number).execute(db).await?;
    Ok(())
}

pub async fn picture_address(db: &mut Db, table: TableId, id: PictureId) -> Result<Option<String>> {
    let select = query_scalar("SELECT url FROM picture_addresses WHERE table_id = ? AND picture = ?");
    Ok(select.bind(table).bind(id).fetch_optional(db).await?)
}

/// Does nothing if the picture is gone, or covered.
pub async fn note_picture_address(
    db: &mut Db,
    table: TableId,
    id: PictureId,
    message: MessageId,
    url: &str,
) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO picture_addresses
               SELECT table_id, id, ?, ? FROM pictures WHERE table_id = ? AND id = ? AND NOT spoiler";
    query(sql).bind(message).bind(url).bind(table).bind(id).execute(db).await?;
    Ok(())
}

pub async fn holds_a_picture(db: &mut Db, message: MessageId) -> Result<bool> {
    let select = query_scalar("SELECT EXISTS (SELECT 1 FROM picture_addresses WHERE message = ?)");
    Ok(select.bind(message).fetch_one(db).await?)
}

pub async fn forget_picture_addresses(db: &mut Db, message: MessageId) -> Result<()> {
    query("DELETE FROM picture_addresses WHERE message = ?").bind(message).execute(db).await?;
    Ok(())
}
