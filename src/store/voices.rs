//! The names and portraits under which passages were posted by proxy.

use sqlx::{query, query_as};

use super::{Db, Result};
use crate::ids::{ChannelId, PictureId, TableId, TextId, UserId};

/// What tells one stored voice from another.
#[derive(Clone, Debug)]
pub struct VoiceKey {
    pub table: TableId,
    pub user: UserId,
    pub name: String,
    /// The closed place that it belongs to.
    pub place: Option<ChannelId>,
    pub avatar: Option<String>,
}

/// Finds the text of the name, and the portrait.
pub async fn find(db: &mut Db, key: &VoiceKey) -> Result<Option<(TextId, Option<PictureId>)>> {
    let sql = "SELECT name, portrait FROM voices WHERE table_id = ?1 AND user = ?2 AND place IS ?3 AND avatar IS ?4
               AND (SELECT body FROM present WHERE present.table_id = ?1 AND text = name) = ?5";
    let select = query_as(sql).bind(key.table).bind(key.user).bind(key.place).bind(&key.avatar).bind(&key.name);
    Ok(select.fetch_optional(db).await?)
}

pub async fn insert(db: &mut Db, key: &VoiceKey, name: TextId, portrait: Option<PictureId>, number: i64) -> Result<()> {
    let insert = query("INSERT INTO voices VALUES (?, ?, ?, ?, ?, ?, ?)").bind(key.table).bind(key.user).bind(name);
    insert.bind(key.place).bind(&key.avatar).bind(portrait).bind(number).execute(db).await?;
    Ok(())
}

pub async fn delete_of_move(db: &mut Db, table: TableId, number: i64) -> Result<()> {
    query("DELETE FROM voices WHERE table_id = ? AND move = ?").bind(table).bind(number).execute(db).await?;
    Ok(())
}
