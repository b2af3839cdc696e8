//! What is kept for each server.

use macro_rules_attribute::derive;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, Store, long_write::Rows, row::from_row};
use crate::ids::{Address, GuildId, TableId, UserId};

pub async fn setup(db: &mut Db, guild: GuildId) -> Result<Option<String>> {
    Ok(query_scalar("SELECT setup FROM servers WHERE guild = ?").bind(guild).fetch_optional(db).await?)
}

/// The tag of the language that the server's setup gives to new tables.
pub async fn language(db: &mut Db, guild: GuildId) -> Result<Option<String>> {
    let sql = "SELECT setup ->> 'language' FROM servers WHERE guild = ? AND setup ->> 'language' NOTNULL";
    Ok(query_scalar(sql).bind(guild).fetch_optional(db).await?)
}

pub async fn set_setup(db: &mut Db, guild: GuildId, setup: String) -> Result<()> {
    let sql = "INSERT INTO servers (guild, setup) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET setup = ?2";
    query(sql).bind(guild).bind(setup).execute(db).await?;
    Ok(())
}

/// Notes a ping, unless the last one was less than `gap` ago.
pub async fn take_ping(db: &mut Db, guild: GuildId, now: i64, gap: i64) -> Result<bool> {
    let update = query("UPDATE servers SET pinged_at = ?1 WHERE guild = ?2 AND pinged_at <= ?1 - ?3");
    Ok(update.bind(now).bind(guild).bind(gap).execute(db).await?.rows_affected() > 0)
}

/// As [`take_ping`], for an open seat. The two are counted apart, so that a new table silences no call for a player.
pub async fn take_seat_ping(db: &mut Db, guild: GuildId, now: i64, gap: i64) -> Result<bool> {
    let update = query("UPDATE servers SET seat_pinged_at = ?1 WHERE guild = ?2 AND seat_pinged_at <= ?1 - ?3");
    Ok(update.bind(now).bind(guild).bind(gap).execute(db).await?.rows_affected() > 0)
}

/// Each table of a server, with its channel and whether it runs: those that do first, and then the newest.
pub async fn tables(db: &mut Db, guild: GuildId) -> Result<Vec<(TableId, Address, bool)>> {
    let sql = "SELECT id, home, status IN ('lobby', 'playing') AS running FROM tables WHERE guild = ?
               ORDER BY running DESC, id DESC";
    Ok(query_as(sql).bind(guild).fetch_all(db).await?)
}

/// The tables of a server that have a seat for anyone, and can post: open seats first, then lobbies, then the newest.
pub async fn with_vacancies(db: &mut Db, guild: GuildId, limit: u32) -> Result<Vec<TableId>> {
    let sql = "SELECT id FROM tables WHERE guild = ? AND status IN ('lobby', 'playing') AND home NOT IN stalls
               AND json_valid(common) AND (common ->> 'vacancies' > 0 OR common -> 'open_seats' NOTNULL)
               ORDER BY common -> 'open_seats' ISNULL, status = 'lobby' DESC, id DESC LIMIT ?";
    Ok(query_scalar(sql).bind(guild).bind(limit).fetch_all(db).await?)
}

/// A server of which anything is kept.
#[derive(from_row!)]
pub struct Known {
    pub guild: GuildId,
    /// The bot that was last seen in it.
    pub bot: Option<UserId>,
    pub is_removed: bool,
    /// Its games wait for a bot that has never been in it.
    pub awaits_bot: bool,
}

pub async fn known(db: &mut Db) -> Result<Vec<Known>> {
    let sql = "SELECT guild, bot, removed_at NOTNULL AS is_removed, awaits_bot IS 1 AS awaits_bot
               FROM (SELECT guild FROM tables WHERE guild IS NOT NULL UNION SELECT guild FROM servers)
               LEFT JOIN servers USING (guild)";
    Ok(query_as(sql).fetch_all(db).await?)
}

pub async fn note_bot(db: &mut Db, guild: GuildId, bot: UserId) -> Result<()> {
    let sql = "INSERT INTO servers (guild, bot) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET bot = ?2 WHERE bot IS NOT ?2";
    query(sql).bind(guild).bind(bot).execute(db).await?;
    Ok(())
}

pub async fn stop_clocks(store: &Store, guild: GuildId) -> Result<()> {
    let running = Rows::of("tables", "guild = ?1 AND due_at NOTNULL").weighing("2 * octet_length(snapshot)");
    running.update(store, "due_at = NULL", &[guild.0]).await
}

/// Notes that a server waits for this bot to be invited, and stops its tables' posts.
pub async fn note_awaiting(db: &mut Db, guild: GuildId) -> Result<()> {
    let sql =
        "INSERT OR IGNORE INTO stalls SELECT home FROM tables WHERE guild = ?1 AND status IN ('lobby', 'playing');
               INSERT INTO servers (guild, awaits_bot) VALUES (?1, 1) ON CONFLICT DO UPDATE SET awaits_bot = 1";
    query(sql).bind(guild).execute(db).await?;
    Ok(())
}

/// Notes that a server has removed the bot. Returns false if that was known.
pub async fn note_removal(db: &mut Db, guild: GuildId, now: i64) -> Result<bool> {
    let sql = "INSERT INTO servers (guild, removed_at, counted_at) VALUES (?1, ?2, ?2)
               ON CONFLICT DO UPDATE SET removed_at = ?2, counted_at = ?2, removed_days = 0 WHERE removed_at ISNULL";
    Ok(query(sql).bind(guild).bind(now).execute(db).await?.rows_affected() > 0)
}

/// The days on which the bot ran and saw that a server had removed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, from_row!)]
pub struct DayCount {
    pub days: u32,
    /// When the last of them ended.
    pub counted_at: i64,
}

pub async fn day_count(db: &mut Db, guild: GuildId) -> Result<Option<DayCount>> {
    let sql = "SELECT removed_days AS days, counted_at FROM servers WHERE guild = ? AND removed_at NOTNULL";
    Ok(query_as(sql).bind(guild).fetch_optional(db).await?)
}

pub async fn set_day_count(db: &mut Db, guild: GuildId, count: DayCount) -> Result<()> {
    let update = query("UPDATE servers SET removed_days = ?, counted_at = ? WHERE guild = ?");
    update.bind(count.days).bind(count.counted_at).bind(guild).execute(db).await?;
    Ok(())
}

pub async fn note_return(db: &mut Db, guild: GuildId) -> Result<()> {
    query("UPDATE servers SET removed_at = NULL, awaits_bot = 0 WHERE guild = ?").bind(guild).execute(db).await?;
    Ok(())
}

/// Deletes what is kept of a server. Its tables must be deleted first.
pub async fn forget(store: &Store, guild: GuildId) -> Result<()> {
    let of_server = |table| Rows::of(table, "guild = ?1");
    for rows in [of_server("launches"), of_server("picks").by("user"), of_server("servers")] {
        rows.delete(store, &[guild.0]).await?;
    }
    Ok(())
}
