//! The channels that a campaign reaches into, and who has been in them.

use sqlx::{query, query_as, query_scalar};

use super::{Db, Result};
use crate::ids::{ChannelId, TableId, UserId};

/// Whether this channel, or its parent, counts as having the table's own readers. `None` if neither is linked to the table.
pub async fn link_is_home(
    db: &mut Db,
    table: TableId,
    channel: ChannelId,
    parent: Option<ChannelId>,
) -> Result<Option<bool>> {
    let select = query_scalar("SELECT max(is_home) FROM links WHERE table_id = ? AND channel IN (?, ?)");
    Ok(select.bind(table).bind(channel).bind(parent).fetch_one(db).await?)
}

pub async fn link_home(db: &mut Db, table: TableId, forum: ChannelId) -> Result<()> {
    query("INSERT OR REPLACE INTO links VALUES (?, ?, 1)").bind(forum).bind(table).execute(db).await?;
    Ok(())
}

/// Returns whether the channel is linked to the table.
pub async fn set_link_is_home(db: &mut Db, table: TableId, channel: ChannelId, is_home: bool) -> Result<bool> {
    let update = query("UPDATE links SET is_home = ? WHERE table_id = ? AND channel = ?");
    Ok(update.bind(is_home).bind(table).bind(channel).execute(db).await?.rows_affected() > 0)
}

pub async fn note_visit(db: &mut Db, table: TableId, user: UserId, channel: ChannelId) -> Result<()> {
    query("INSERT OR IGNORE INTO visits VALUES (?, ?, ?)").bind(table).bind(user).bind(channel).execute(db).await?;
    Ok(())
}

pub async fn visited(db: &mut Db, table: TableId, user: UserId) -> Result<Vec<ChannelId>> {
    let select = query_scalar("SELECT channel FROM visits WHERE table_id = ? AND user = ?");
    Ok(select.bind(table).bind(user).fetch_all(db).await?)
}

pub async fn all_closed(db: &mut Db, table: TableId) -> Result<Vec<ChannelId>> {
    Ok(query_scalar("SELECT DISTINCT channel FROM visits WHERE table_id = ?").bind(table).fetch_all(db).await?)
}

/// Everyone who has moved in a closed place of the table, with that place.
pub async fn all_visits(db: &mut Db, table: TableId) -> Result<Vec<(UserId, ChannelId)>> {
    Ok(query_as("SELECT user, channel FROM visits WHERE table_id = ?").bind(table).fetch_all(db).await?)
}
