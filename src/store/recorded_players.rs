//! Who has been told that a table records its scenes, and who keeps their words out.

use macro_rules_attribute::derive;
use sqlx::{query, query_as};

use super::{Db, Result, row::from_row};
use crate::ids::{MessageId, TableId, UserId};

#[derive(Clone, Copy, Debug, from_row!)]
pub struct RecordedPlayer {
    pub user: UserId,
    /// Only a message with a greater id is recorded.
    pub since: MessageId,
    pub is_out: bool,
}

/// `None` for someone who has not been told.
pub async fn find(db: &mut Db, table: TableId, user: UserId) -> Result<Option<RecordedPlayer>> {
    let select = query_as("SELECT * FROM recorded_players WHERE table_id = ? AND user = ?");
    Ok(select.bind(table).bind(user).fetch_optional(db).await?)
}

pub async fn all(db: &mut Db, table: TableId) -> Result<Vec<RecordedPlayer>> {
    Ok(query_as("SELECT * FROM recorded_players WHERE table_id = ?").bind(table).fetch_all(db).await?)
}

/// Changes nothing for someone who was told before, or keeps their words out.
pub async fn note_told(db: &mut Db, table: TableId, user: UserId, since: MessageId) -> Result<()> {
    let insert = query("INSERT OR IGNORE INTO recorded_players VALUES (?, ?, ?, 0)");
    insert.bind(table).bind(user).bind(since).execute(db).await?;
    Ok(())
}

pub async fn save(db: &mut Db, table: TableId, player: RecordedPlayer) -> Result<()> {
    let insert = query("INSERT OR REPLACE INTO recorded_players VALUES (?, ?, ?, ?)");
    insert.bind(table).bind(player.user).bind(player.since).bind(player.is_out).execute(db).await?;
    Ok(())
}

pub async fn delete(db: &mut Db, table: TableId, user: UserId) -> Result<()> {
    query("DELETE FROM recorded_players WHERE table_id = ? AND user = ?").bind(table).bind(user).execute(db).await?;
    Ok(())
}
