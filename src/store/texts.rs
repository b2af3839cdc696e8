//! Players' texts as they read now, and their pictures.

use macro_rules_attribute::derive;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, id_list, row::from_row};
use crate::ids::{GuildId, MessageId, PictureId, Signature, TableId, TextId, UserId};

#[derive(Debug, from_row!)]
pub struct PictureRow {
    pub id: PictureId,
    pub extension: String,
    pub bytes: Vec<u8>,
    pub is_spoiler: bool,
    /// The story that it came with.
    pub text: Option<TextId>,
    pub signature: Option<Signature>,
}

/// A text with what a post needs to know of it.
#[derive(Debug, from_row!)]
pub struct ShownText {
    pub id: TextId,
    pub kind: String,
    pub readership: String,
    pub body: String,
    pub in_channel: bool,
    pub is_taken_out: bool,
    pub first_picture: Option<PictureId>,
}

pub async fn to_show(db: &mut Db, table: TableId, ids: impl IntoIterator<Item = TextId>) -> Result<Vec<ShownText>> {
    let sql = "SELECT text AS id, kind, readership, body, in_channel, source = 'taken_out' AS is_taken_out,
                      (SELECT min(id) FROM pictures WHERE table_id = ?1 AND pictures.text = present.text) AS first_picture
               FROM present WHERE table_id = ?1 AND text IN (SELECT value FROM json_each(?2))";
    Ok(query_as(sql).bind(table).bind(id_list(ids.into_iter().map(|id| id.0))).fetch_all(db).await?)
}

/// Deletes these texts, with all their wordings.
pub async fn delete(db: &mut Db, table: TableId, ids: impl IntoIterator<Item = TextId>) -> Result<()> {
    let delete = query("DELETE FROM texts WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))");
    delete.bind(table).bind(id_list(ids.into_iter().map(|id| id.0))).execute(db).await?;
    Ok(())
}

pub async fn picture(db: &mut Db, table: TableId, id: PictureId) -> Result<Option<PictureRow>> {
    let sql = "SELECT *, spoiler AS is_spoiler FROM pictures WHERE table_id = ? AND id = ?";
    Ok(query_as(sql).bind(table).bind(id).fetch_optional(db).await?)
}

/// The bytes of these pictures together.
pub async fn picture_bytes(db: &mut Db, table: TableId, ids: impl IntoIterator<Item = PictureId>) -> Result<u32> {
    let sql = "SELECT coalesce(sum(length(bytes)), 0) FROM pictures
               WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))";
    Ok(query_scalar(sql).bind(table).bind(id_list(ids.into_iter().map(|id| id.0))).fetch_one(db).await?)
}

pub async fn insert_picture(db: &mut Db, table: TableId, author: Option<UserId>, picture: PictureRow) -> Result<()> {
    let insert = query(
        "INSERT INTO pictures (table_id, id, author, extension, bytes, spoiler, text, signature)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
    );
    let insert = insert.bind(table).bind(picture.id).bind(author).bind(picture.extension).bind(picture.bytes);
    insert.bind(picture.is_spoiler).bind(picture.text).bind(picture.signature).execute(db).await?;
    Ok(())
}

pub async fn delete_pictures(db: &mut Db, table: TableId, ids: impl IntoIterator<Item = u32>) -> Result<()> {
    let sql = "DELETE FROM pictures WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))";
    query(sql).bind(table).bind(id_list(ids)).execute(db).await?;
    Ok(())
}

/// Deletes the pictures of the stories that this move wrote.
pub async fn delete_illustrations_of(db: &mut Db, table: TableId, number: i64) -> Result<()> {
    let sql = "DELETE FROM pictures WHERE table_id = ?1 AND text NOTNULL
                   AND (SELECT move FROM texts WHERE table_id = ?1 AND texts.id = text) = ?2";
    query(sql).bind(table).bind(number).execute(db).await?;
    Ok(())
}

/// The message that holds a picture, and where Discord serves it.
pub async fn picture_address(db: &mut Db, table: TableId, id: PictureId) -> Result<Option<(MessageId, String)>> {
    let select = query_as("SELECT message, url FROM picture_addresses WHERE table_id = ? AND picture = ?");
    Ok(select.bind(table).bind(id).fetch_optional(db).await?)
}

/// The messages that hold the pictures of a server's tables.
pub async fn picture_holders(db: &mut Db, guild: GuildId) -> Result<Vec<MessageId>> {
    let sql = "SELECT message FROM picture_addresses WHERE table_id IN (SELECT id FROM tables WHERE guild = ?)";
    Ok(query_scalar(sql).bind(guild).fetch_all(db).await?)
}

/// Notes where Discord serves a picture, unless the picture is gone or is a spoiler.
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
