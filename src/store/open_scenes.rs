//! Where each open scene of a story is played, and whether it is recorded.

use macro_rules_attribute::derive;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, row::from_row};
use crate::ids::{ChannelId, GuildId, MessageId, PromptId, TableId};

#[derive(Clone, Debug, from_row!)]
pub struct SceneRow {
    pub table_id: TableId,
    pub prompt: PromptId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub parent: Option<ChannelId>,
    pub is_private: bool,
    pub opened_at: i64,
    /// The name of its state of recording.
    pub recording: String,
    /// Only a message with a greater id is recorded.
    pub since: MessageId,
}

/// Selects [`SceneRow`]s, the newest first. A table that is being deleted has no server.
macro_rules! select_scenes {
    ($condition:literal) => {
        concat!(
            "SELECT open_scenes.*, guild FROM open_scenes JOIN tables ON id = table_id WHERE guild NOTNULL AND ",
            $condition,
            " ORDER BY since DESC"
        )
    };
}

pub async fn insert(db: &mut Db, row: &SceneRow) -> Result<()> {
    let insert = query("INSERT INTO open_scenes VALUES (?, ?, ?, ?, ?, ?, ?, ?)").bind(row.table_id).bind(row.prompt);
    let insert = insert.bind(row.channel).bind(row.parent).bind(row.is_private).bind(row.opened_at);
    insert.bind(&row.recording).bind(row.since).execute(db).await?;
    Ok(())
}

pub async fn set_recording(
    db: &mut Db,
    table: TableId,
    prompt: PromptId,
    recording: &str,
    since: Option<MessageId>,
) -> Result<()> {
    let sql = "UPDATE open_scenes SET recording = ?, since = coalesce(?, since) WHERE table_id = ? AND prompt = ?";
    query(sql).bind(recording).bind(since).bind(table).bind(prompt).execute(db).await?;
    Ok(())
}

/// Returns the scene's channel.
pub async fn delete(db: &mut Db, table: TableId, prompt: PromptId) -> Result<Option<ChannelId>> {
    let delete = query_scalar("DELETE FROM open_scenes WHERE table_id = ? AND prompt = ? RETURNING channel");
    Ok(delete.bind(table).bind(prompt).fetch_all(db).await?.pop())
}

pub async fn all(db: &mut Db) -> Result<Vec<SceneRow>> {
    Ok(query_as(select_scenes!("true")).fetch_all(db).await?)
}

pub async fn of_table(db: &mut Db, table: TableId) -> Result<Vec<SceneRow>> {
    Ok(query_as(select_scenes!("table_id = ?")).bind(table).fetch_all(db).await?)
}

pub async fn in_channel(db: &mut Db, channel: ChannelId) -> Result<Option<SceneRow>> {
    Ok(query_as(select_scenes!("channel = ?")).bind(channel).fetch_optional(db).await?)
}

pub async fn recorded_in(db: &mut Db, channel: ChannelId) -> Result<Option<SceneRow>> {
    Ok(query_as(select_scenes!("channel = ? AND recording = 'on'")).bind(channel).fetch_optional(db).await?)
}
