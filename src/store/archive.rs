//! Whole tables at once, for exports and imports.

use std::collections::BTreeSet;

use sqlx::{Connection, Sqlite, query, query_as, query_scalar};

use super::{
    Db, Result, id_list, log,
    log::MoveRow,
    lore::{self, EntryRow},
    tables,
    texts::{PictureRow, TextRow},
};
use crate::ids::{Address, ChannelId, GuildId, InteractionId, PictureId, TableId};

/// A table's rows besides its own.
pub struct Contents {
    /// The closed scenes that its reader has been in.
    pub visited: Vec<ChannelId>,
    pub moves: Vec<MoveRow>,
    pub texts: Vec<TextRow>,
    pub pictures: Vec<PictureRow>,
    pub entries: Vec<EntryRow>,
}

/// Until it is dropped, every query sees the database as the first one did.
pub async fn freeze(db: &mut Db) -> Result<sqlx::Transaction<'_, Sqlite>> {
    Ok(db.begin().await?)
}

/// With the moves from `first` on, and without the pictures, which may be too large to hold all at once.
pub async fn contents(db: &mut Db, table: TableId, first: i64) -> Result<Contents> {
    let texts = query_as("SELECT id, kind, body FROM texts WHERE table_id = ? ORDER BY id").bind(table);
    let texts = texts.fetch_all(&mut *db).await?;
    let entries = lore::all_of(db, table).await?;
    Ok(Contents {
        moves: log::range(db, table, first, i64::MAX).await?,
        texts,
        pictures: Vec::new(),
        entries,
        visited: Vec::new(),
    })
}

/// The bytes of its moves, and of its texts.
pub async fn size(db: &mut Db, table: TableId) -> Result<(u64, u64)> {
    let sql = "SELECT (SELECT coalesce(sum(octet_length(record)), 0) FROM moves WHERE table_id = ?1),
                      (SELECT coalesce(sum(octet_length(body)), 0) FROM texts WHERE table_id = ?1)";
    Ok(query_as(sql).bind(table).fetch_one(db).await?)
}

/// The earliest move from which the log takes no more than `bytes`.
pub async fn first_move_within(db: &mut Db, table: TableId, bytes: u64) -> Result<i64> {
    let sql = "SELECT coalesce(max(number) + 1, 0) FROM (
                   SELECT number, sum(octet_length(record)) OVER (ORDER BY number DESC) AS onward
                   FROM moves WHERE table_id = ?) WHERE onward > ?";
    Ok(query_scalar(sql).bind(table).bind(i64::try_from(bytes).unwrap_or(i64::MAX)).fetch_one(db).await?)
}

/// The moves before `first` whose record holds either mark.
pub async fn marked_moves(db: &mut Db, table: TableId, first: i64, marks: [&str; 2]) -> Result<Vec<MoveRow>> {
    let sql = "SELECT * FROM moves
               WHERE table_id = ? AND number < ? AND (instr(record, ?) OR instr(record, ?)) ORDER BY number";
    Ok(query_as(sql).bind(table).bind(first).bind(marks[0]).bind(marks[1]).fetch_all(db).await?)
}

/// The id and bytes of each picture that is `named` or came with a story.
pub async fn picture_sizes(db: &mut Db, table: TableId, named: BTreeSet<u32>) -> Result<Vec<(PictureId, u32)>> {
    let sql = "SELECT id, length(bytes) FROM pictures
               WHERE table_id = ? AND (text NOTNULL OR id IN (SELECT value FROM json_each(?))) ORDER BY id";
    Ok(query_as(sql).bind(table).bind(id_list(named)).fetch_all(db).await?)
}

/// The id and kind of every table that is in a channel, oldest first.
pub async fn all_shared(db: &mut Db) -> Result<Vec<(TableId, String)>> {
    Ok(query_as("SELECT id, kind FROM tables WHERE guild IS NOT NULL ORDER BY id").fetch_all(db).await?)
}

/// The home of a table that is being imported. No channel or user has this id.
pub const NOWHERE: Address = Address(0);

/// Adds to a log of `before` moves, and returns how many. `moves` is a JSON array of `[at, record]`.
pub async fn insert_moves(db: &mut Db, table: TableId, before: i64, format: i64, moves: String) -> Result<i64> {
    let sql = "INSERT INTO moves (table_id, number, at, format, record)
               SELECT ?, ? + key + 1, value ->> 0, ?, value ->> 1 FROM json_each(?)";
    Ok(query(sql).bind(table).bind(before).bind(format).bind(moves).execute(db).await?.rows_affected().cast_signed())
}

/// So that a repeat of the interaction is dropped.
pub async fn set_first_cause(db: &mut Db, table: TableId, cause: InteractionId) -> Result<()> {
    query("UPDATE moves SET cause = ? WHERE table_id = ? AND number = 1").bind(cause).bind(table).execute(db).await?;
    Ok(())
}

/// Takes a table from [`NOWHERE`] to its channel.
pub async fn unveil(db: &mut Db, table: TableId, guild: GuildId, home: ChannelId, status: &str) -> Result<()> {
    let update = query("UPDATE tables SET guild = ?, home = ?, status = ? WHERE id = ?");
    update.bind(guild).bind(home).bind(status).bind(table).execute(db).await?;
    Ok(())
}

/// The home of a table that is being deleted.
pub const DISCARDED: Address = Address(-1);

/// Deletes a table. One that would hold the writer for long is only put out of reach, and left to [`sweep`].
pub async fn discard(db: &mut Db, table: TableId) -> Result<()> {
    const LARGE: i64 = 1 << 20;
    let stored = query_scalar("SELECT coalesce(sum(bytes), 0) FROM usage WHERE table_id = ?").bind(table);
    if LARGE > stored.fetch_one(&mut *db).await? {
        return tables::delete(db, table).await;
    }
    let sql = "DELETE FROM outbox WHERE table_id = ?1;
               DELETE FROM members WHERE table_id = ?1;
               DELETE FROM former_holders WHERE table_id = ?1;
               DELETE FROM ties WHERE ?1 IN (campaign, world);
               DELETE FROM links WHERE table_id = ?1;
               DELETE FROM picks WHERE table_id = ?1;
               DELETE FROM usage WHERE table_id = ?1;
               UPDATE tables SET kind = '', home = ?2, guild = NULL, status = 'ended', due_at = NULL WHERE id = ?1";
    query(sql).bind(table).bind(DISCARDED).execute(db).await?;
    Ok(())
}

/// Deletes a little of what is [`NOWHERE`] or [`DISCARDED`], and says whether there was anything.
pub async fn sweep(db: &mut Db, home: Address) -> Result<bool> {
    let sql = "DELETE FROM moves WHERE (table_id, number) IN
                   (SELECT table_id, number FROM moves WHERE table_id = ?1 LIMIT 1000);
               DELETE FROM entries WHERE id IN (SELECT id FROM entries WHERE table_id = ?1 LIMIT 50);
               DELETE FROM texts WHERE rowid IN (SELECT rowid FROM texts WHERE table_id = ?1 LIMIT 200);
               DELETE FROM pictures WHERE rowid IN (SELECT rowid FROM pictures WHERE table_id = ?1 LIMIT 1)";
    let any = query_scalar("SELECT id FROM tables WHERE home = ?").bind(home).fetch_optional(&mut *db).await?;
    let Some(table) = any else { return Ok(false) };
    if query(sql).bind::<TableId>(table).execute(&mut *db).await?.rows_affected() == 0 {
        tables::delete(db, table).await?;
    }
    Ok(true)
}

/// `texts` is a JSON array of objects with `id`, `kind` and `body`. They get no author.
pub async fn insert_texts(db: &mut Db, table: TableId, texts: String) -> Result<()> {
    let sql = "INSERT INTO texts (table_id, id, move, kind, body)
               SELECT ?, value ->> 'id', 0, value ->> 'kind', value ->> 'body' FROM json_each(?)";
    query(sql).bind(table).bind(texts).execute(db).await?;
    Ok(())
}
