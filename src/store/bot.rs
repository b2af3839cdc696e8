//! What the database knows of the bot that runs on it: who that is, and what its clock has said.

use macro_rules_attribute::derive;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, Store, long_write::Rows, row::from_row};
use crate::ids::{ChannelId, TableId, UserId};

/// `None` if the database is new, or from a release that did not note it.
pub async fn user(db: &mut Db) -> Result<Option<UserId>> {
    Ok(query_scalar("SELECT user FROM bot").fetch_one(db).await?)
}

pub async fn set_user(db: &mut Db, user: UserId) -> Result<()> {
    query("UPDATE bot SET user = ?").bind(user).execute(db).await?;
    Ok(())
}

/// One user, and the channel in which a bot has written to them.
pub async fn any_dm(db: &mut Db) -> Result<Option<(UserId, ChannelId)>> {
    Ok(query_as("SELECT id, dm_channel FROM users WHERE dm_channel NOTNULL LIMIT 1").fetch_optional(db).await?)
}

pub async fn forget_dm_channel(db: &mut Db, channel: ChannelId) -> Result<()> {
    query("UPDATE users SET dm_channel = NULL WHERE dm_channel = ?").bind(channel).execute(db).await?;
    Ok(())
}

pub async fn forget_dm_channels(db: &mut Db) -> Result<()> {
    query("UPDATE users SET dm_channel = NULL").execute(db).await?;
    Ok(())
}

#[derive(Clone, Copy, from_row!)]
pub struct Readings {
    /// What the clock said lately.
    pub seen_at: i64,
    /// The latest time that it has ever said.
    pub furthest_at: i64,
}

pub async fn readings(db: &mut Db) -> Result<Readings> {
    Ok(query_as("SELECT seen_at, furthest_at FROM bot").fetch_one(db).await?)
}

pub async fn note_reading(db: &mut Db, now: i64) -> Result<()> {
    query("UPDATE bot SET seen_at = ?1, furthest_at = max(furthest_at, ?1)").bind(now).execute(db).await?;
    Ok(())
}

/// Takes `seconds` off the age of everything that expires.
pub async fn delay_expiry(store: &Store, seconds: i64, now: i64) -> Result<()> {
    let drafts = Rows::of("drafts", "true").weighing("octet_length(payload)");
    for rows in [drafts, Rows::of("launches", "table_id ISNULL")] {
        rows.update(store, "created_at = min(created_at + ?1, ?2)", &[seconds, now]).await?;
    }
    Ok(())
}

/// Brings back to `now` what is dated later, wherever a later date would keep someone waiting.
pub async fn redate(store: &Store, now: i64) -> Result<()> {
    for table in ["drafts", "launches", "outbox"] {
        let later = Rows::of(table, "created_at > ?1").weighing("octet_length(payload)");
        later.update(store, "created_at = ?1", &[now]).await?;
    }
    Rows::of("servers", "pinged_at > ?1").update(store, "pinged_at = ?1", &[now]).await?;
    Rows::of("servers", "seat_pinged_at > ?1").update(store, "seat_pinged_at = ?1", &[now]).await?;
    Rows::of("word_waits", "since > ?1").by("table_id").update(store, "since = ?1", &[now]).await?;
    Rows::of("tables", "due_at > ?1 AND NOT json_valid(common)").update(store, "due_at = ?1", &[now]).await
}

/// The common states of the next running tables, in the order of their ids.
pub async fn common_states(db: &mut Db, after: TableId, limit: u32) -> Result<Vec<(TableId, String)>> {
    let sql = "SELECT id, common FROM tables WHERE id > ? AND status IN ('lobby', 'playing') ORDER BY id LIMIT ?";
    Ok(query_as(sql).bind(after).bind(limit).fetch_all(db).await?)
}

/// Stores a common state whose clocks were reset. A table whose clocks are stopped stays so.
pub async fn reset_clocks(db: &mut Db, table: TableId, common: String, due_at: Option<i64>) -> Result<()> {
    let sql = "UPDATE tables SET common = ?, due_at = iif(due_at ISNULL, NULL, ?) WHERE id = ?";
    query(sql).bind(common).bind(due_at).bind(table).execute(db).await?;
    Ok(())
}
