//! Who was asked for words, under which prompt, and since when.

use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, id_list};
use crate::ids::{ChannelId, GuildId, PromptId, Seat, TableId};

pub async fn open(db: &mut Db, table: TableId, prompt: PromptId, seat: Seat, at: ChannelId, now: i64) -> Result<()> {
    // An undo opens a wait again, and leaves its age.
    let insert = query("INSERT INTO word_waits VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET open = 1");
    insert.bind(table).bind(prompt.0).bind(seat).bind(at).bind(now).execute(db).await?;
    Ok(())
}

pub async fn close(db: &mut Db, table: TableId, prompt: PromptId, seat: Seat) -> Result<()> {
    let update = query("UPDATE word_waits SET open = 0 WHERE table_id = ? AND prompt = ? AND seat = ?");
    update.bind(table).bind(prompt.0).bind(seat).execute(db).await?;
    Ok(())
}

/// When the seat was first asked under any of these prompts.
pub async fn since(db: &mut Db, table: TableId, seat: Seat, prompts: &[PromptId]) -> Result<Option<i64>> {
    let sql = "SELECT min(since) FROM word_waits
               WHERE table_id = ? AND seat = ? AND prompt IN (SELECT value FROM json_each(?))";
    let prompts = id_list(prompts.iter().map(|prompt| prompt.0));
    Ok(query_scalar(sql).bind(table).bind(seat).bind(prompts).fetch_one(db).await?)
}

/// Whether anyone was ever asked for words under one of these prompts.
pub async fn any_under(db: &mut Db, table: TableId, prompts: &[PromptId]) -> Result<bool> {
    let sql =
        "SELECT EXISTS (SELECT 1 FROM word_waits WHERE table_id = ? AND prompt IN (SELECT value FROM json_each(?)))";
    Ok(query_scalar(sql).bind(table).bind(id_list(prompts.iter().map(|prompt| prompt.0))).fetch_one(db).await?)
}

/// Where words are awaited, a scene or a call is open, or words were taken after `recently`. Each comes with the time
/// of its oldest open wait or scene.
pub async fn channels(db: &mut Db, recently: i64) -> Result<Vec<(GuildId, ChannelId, Option<i64>)>> {
    let sql = "WITH places AS (
                   SELECT table_id, channel, since FROM word_waits WHERE open
                   UNION ALL SELECT table_id, NULL, since FROM word_waits WHERE open
                   UNION ALL SELECT table_id, channel, opened_at FROM open_scenes
                   UNION ALL SELECT table_id, destination, NULL FROM tables JOIN posts INDEXED BY posts_live ON table_id = tables.id
                       WHERE due_at NOTNULL AND slot = 'campaign' AND live AND live = 1 AND NOT direct
                   UNION ALL SELECT table_id, channel, NULL FROM taken_messages WHERE sent_at > ?)
               SELECT guild, coalesce(channel, home) AS place, min(since) FROM places JOIN tables ON id = table_id
               WHERE guild NOTNULL AND place NOT IN stalls
               GROUP BY guild, place ORDER BY max(since) DESC";
    Ok(query_as(sql).bind(recently).fetch_all(db).await?)
}
