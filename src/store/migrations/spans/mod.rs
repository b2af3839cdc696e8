//! Migration 16: each kept or waiting post, which was stored as Markdown, becomes typed spans.

mod post;
mod words;

use serde_json::Value;
use sqlx::{query, query_as};

use self::words::{Known, Wording};
use crate::store::{Db, Result};

const POSTS_AT_ONCE: u32 = 200;
/// A waiting post has no list of what it quotes, and quotes only what was written lately.
const RECENT_WORDINGS: u32 = 500;

/// An id, a table, a channel or a user, whether that is a user, and JSON. Damaged JSON need not be UTF-8.
type Row = (i64, i64, i64, bool, Vec<u8>);

pub async fn convert(db: &mut Db) -> Result<()> {
    convert_kept(db).await?;
    convert_waiting(db).await
}

async fn convert_kept(db: &mut Db) -> Result<()> {
    let select = "SELECT id, table_id, destination, direct, CAST(body AS BLOB) FROM posts
                  WHERE id > ? AND body NOTNULL ORDER BY id LIMIT ?";

    let mut after = 0;
    loop {
        let rows: Vec<Row> = query_as(select).bind(after).bind(POSTS_AT_ONCE).fetch_all(&mut *db).await?;
        let Some(&(last, ..)) = rows.last() else { break };
        after = last;
        for (id, table, destination, is_direct, stored) in rows {
            let Ok(mut post) = serde_json::from_slice::<Value>(&stored) else { continue };
            // A correction must not carry a secret into a post whose words only happen to be the same.
            let quoted = "SELECT text, kind, body, ?3 OR readership = '\"table\"' OR readership ->> 'place' IS ?2
                          FROM quotes INDEXED BY quotes_by_post JOIN wordings USING (table_id, text)
                          JOIN texts ON (texts.table_id, texts.id) = (quotes.table_id, quotes.text)
                          WHERE post = ?1 ORDER BY version DESC";
            let wordings = query_as(quoted).bind(id).bind(destination).bind(is_direct).fetch_all(&mut *db).await?;
            post::convert(&mut post, &known(db, table, wordings).await?);
            query("UPDATE posts SET body = ? WHERE id = ?").bind(post.to_string()).bind(id).execute(&mut *db).await?;
        }
    }
    query("DROP INDEX quotes_by_post").execute(db).await?;
    Ok(())
}

async fn convert_waiting(db: &mut Db) -> Result<()> {
    let select = "SELECT id, table_id, destination, 0, CAST(payload AS BLOB) FROM outbox
                  WHERE id > ? ORDER BY id LIMIT ?";
    let mut after = 0;
    loop {
        let rows: Vec<Row> = query_as(select).bind(after).bind(POSTS_AT_ONCE).fetch_all(&mut *db).await?;
        let Some(&(last, ..)) = rows.last() else { return Ok(()) };
        after = last;
        for (id, table, .., stored) in rows {
            let Ok(mut job) = serde_json::from_slice::<Value>(&stored) else { continue };
            let Some(post) = job.pointer_mut("/Send/post") else { continue };
            let recent = "SELECT text, kind, body, 1 FROM wordings
                          JOIN texts ON (texts.table_id, texts.id) = (wordings.table_id, text)
                          WHERE wordings.table_id = ? ORDER BY text DESC, version DESC LIMIT ?";
            let wordings = query_as(recent).bind(table).bind(RECENT_WORDINGS).fetch_all(&mut *db).await?;
            post::convert(post, &known(db, table, wordings).await?);
            query("UPDATE outbox SET payload = ? WHERE id = ?")
                .bind(job.to_string())
                .bind(id)
                .execute(&mut *db)
                .await?;
        }
    }
}

async fn known(db: &mut Db, table: i64, wordings: Vec<(i64, String, String, bool)>) -> Result<Known> {
    let select = "SELECT name, user FROM members WHERE table_id = ?1
                  UNION SELECT name, user FROM former_holders WHERE table_id = ?1";
    let players = query_as(select).bind(table).fetch_all(db).await?;
    let wording = |(text, kind, body, may_follow): (i64, String, String, bool)| Wording {
        source: may_follow.then_some((table, text)),
        kind,
        body,
    };
    Ok(Known::new(players, wordings.into_iter().map(wording).collect()))
}
