//! Deleting a table: it is put out of reach at once, and its rows go afterwards.

use sqlx::{query, query_scalar};

use super::{Db, Result, Store, long_write::Rows, tables};
use crate::ids::{Address, TableId};

/// The home of a table that is being deleted. Queries by id leave such a table out.
pub const DISCARDED: Address = Address(-1);

const OF_TABLE: &str = "table_id = ?1";

/// All that a table can have many of. Deleting its own row takes the rest along.
const CONTENTS: [Rows; 18] = [
    Rows::of("outbox", OF_TABLE).weighing("octet_length(payload)"),
    Rows::of("messages", OF_TABLE),
    Rows::of("taken_messages", OF_TABLE),
    Rows::of("passed_messages", OF_TABLE),
    Rows::of("reused_messages", OF_TABLE).by("message"),
    Rows::of("coins", OF_TABLE).by("message"),
    Rows::of("visits", OF_TABLE).by("user"),
    Rows::of("voices", OF_TABLE).by("name"),
    Rows::of("recorded_players", OF_TABLE).by("user"),
    Rows::of("departures", OF_TABLE).by("user"),
    Rows::of("word_waits", OF_TABLE).by("prompt"),
    Rows::of("quotes", OF_TABLE).by("text"),
    Rows::of("posts", OF_TABLE).weighing("octet_length(body)"),
    Rows::of("entries", OF_TABLE).weighing("2048 + (SELECT footprint FROM entry_words WHERE entry = entries.id)"),
    Rows::of("wordings", OF_TABLE).weighing("octet_length(body)"),
    Rows::of("texts", OF_TABLE),
    Rows::of("pictures", OF_TABLE).weighing("length(bytes)"),
    Rows::of("moves", OF_TABLE).by("number").weighing("octet_length(record)"),
];

/// Puts a table out of everyone's reach, and leaves it to [`sweep`].
pub async fn discard(db: &mut Db, table: TableId) -> Result<()> {
    let sql = "DELETE FROM members WHERE table_id = ?1;
               DELETE FROM former_holders WHERE table_id = ?1;
               DELETE FROM ties WHERE campaign = ?1 OR world = ?1;
               DELETE FROM keepers WHERE world = ?1;
               UPDATE keepers SET campaign = NULL WHERE campaign = ?1;
               DELETE FROM links WHERE table_id = ?1;
               DELETE FROM picks WHERE table_id = ?1;
               DELETE FROM launches WHERE table_id = ?1;
               DELETE FROM usage WHERE table_id = ?1;
               UPDATE tables SET kind = '', home = ?2, guild = NULL, status = 'ended', due_at = NULL WHERE id = ?1";
    query(sql).bind(table).bind(DISCARDED).execute(db).await?;
    Ok(())
}

/// Deletes every table that has this home, and says whether there was one.
pub async fn sweep(store: &Store, home: Address) -> Result<bool> {
    let _alone = store.sweeping.lock().await;
    let select = query_scalar("SELECT id FROM tables WHERE home = ?").bind(home);
    let found: Vec<TableId> = select.fetch_all(&mut *store.read().await?).await?;
    for &table in &found {
        for rows in CONTENTS {
            rows.delete(store, &[table.0]).await?;
        }
        let mut write = store.long_write();
        tables::delete(write.step().await?, table).await?;
        write.commit().await?;
    }
    Ok(!found.is_empty())
}
