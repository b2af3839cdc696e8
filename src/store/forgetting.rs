//! Taking a user's id and name out of the database. Every part of it can be done again after a crash.

use sqlx::{query, query_scalar};

use super::{Db, Result, Store, long_write::Rows};
use crate::ids::{Signature, TableId, UserId};

/// Notes that the user is to be forgotten, until [`finish`].
pub async fn begin(db: &mut Db, user: UserId, payload: String) -> Result<()> {
    query("INSERT OR REPLACE INTO forgettings VALUES (?, ?)").bind(user).bind(payload).execute(db).await?;
    Ok(())
}

/// Loads the payload of each forgetting that was begun and not finished.
pub async fn unfinished(db: &mut Db) -> Result<Vec<String>> {
    Ok(query_scalar("SELECT payload FROM forgettings").fetch_all(db).await?)
}

/// Takes the user's names off the seats of each import that has their words, or began with one of their tables.
pub async fn unname_imported_seats(store: &Store, user: UserId) -> Result<()> {
    let condition = "user ISNULL AND name IN (
            SELECT name FROM members WHERE user = ?1 UNION SELECT name FROM former_holders WHERE user = ?1)
        AND table_id = ?2";
    let sql = "SELECT DISTINCT table_id FROM wordings WHERE signature = (SELECT signature FROM signatures WHERE user = ?1) AND move = 0
               UNION SELECT copy.id FROM tables AS original JOIN tables AS copy USING (kind, created_at)
               WHERE original.id IN (SELECT table_id FROM members WHERE user = ?1) AND copy.id != original.id";
    let imports: Vec<i64> = query_scalar(sql).bind(user).fetch_all(&mut *store.read().await?).await?;
    for import in imports {
        for seats in [Rows::of("members", condition).by("position"), Rows::of("former_holders", condition).by("seat")] {
            seats.update(store, "name = ''", &[user.0, import]).await?;
        }
    }
    Ok(())
}

/// Removes the user from the seats that they hold or held.
pub async fn unname_seats(store: &Store, user: UserId) -> Result<()> {
    let sql = "SELECT table_id FROM members WHERE user = ?1 UNION SELECT table_id FROM former_holders WHERE user = ?1";
    let tables: Vec<TableId> = query_scalar(sql).bind(user).fetch_all(&mut *store.read().await?).await?;
    let sql = "DELETE FROM members WHERE table_id = ?2 AND +user = ?1 AND standing IN ('invited', 'offered', 'asking');
               UPDATE former_holders SET user = NULL, name = '' WHERE table_id = ?2 AND (user = ?1
                   OR user ISNULL AND (seat, name) IN (SELECT seat, name FROM members WHERE table_id = ?2 AND +user = ?1));
               UPDATE members SET user = NULL, name = '', standing = 'left' WHERE table_id = ?2 AND +user = ?1";
    let mut write = store.long_write();
    for table in tables {
        query(sql).bind(user).bind(table).execute(write.step().await?).await?;
    }
    write.commit().await
}

/// The rows that are nobody's but one user's.
const OWN: [Rows; 15] = [
    Rows::of("outbox", "destination = ?1").weighing("octet_length(payload)"),
    Rows::of("posts", "destination = ?1 AND direct").weighing("octet_length(body)"),
    Rows::of("messages", "destination = ?1"),
    Rows::of("coins", "giver = ?1").by("message"),
    Rows::of("taken_messages", "author = ?1"),
    Rows::of("passed_messages", "author = ?1"),
    Rows::of("aliases", "user = ?1").by("table_id"),
    Rows::of("voices", "user = ?1").by("table_id"),
    Rows::of("recorded_players", "user = ?1").by("table_id"),
    Rows::of("drafts", "user = ?1").weighing("octet_length(payload)"),
    Rows::of("departures", "user = ?1").by("table_id"),
    Rows::of("picks", "user = ?1").by("guild"),
    Rows::of("visits", "user = ?1").by("table_id"),
    Rows::of("launches", "user = ?1"),
    Rows::of("users", "id = ?1"),
];

pub async fn delete_own_rows(store: &Store, user: UserId) -> Result<()> {
    for rows in OWN {
        rows.delete(store, &[user.0]).await?;
    }
    Ok(())
}

/// Takes the user's id, name and signature off what stays: wordings, perhaps pictures, and their count of bytes.
pub async fn release(store: &Store, user: UserId, keep_pictures: bool) -> Result<()> {
    let signature = query_scalar("SELECT signature FROM signatures WHERE user = ?").bind(user);
    let signature: Option<Signature> = signature.fetch_optional(&mut *store.read().await?).await?;
    let wordings = |condition| Rows::of("wordings", condition).weighing("octet_length(body)");
    wordings("author = ?1").update(store, "author = NULL, byline = NULL", &[user.0]).await?;
    if let Some(Signature(signature)) = signature {
        wordings("signature = ?1").update(store, "signature = NULL, byline = NULL", &[signature]).await?;
        let pictures = Rows::of("pictures", "signature = ?1").weighing("length(bytes)");
        if keep_pictures {
            pictures.update(store, "author = NULL, signature = NULL", &[signature]).await?;
        } else {
            pictures.delete(store, &[signature]).await?;
        }
    }
    Rows::of("usage", "user = ?1").update(store, "user = NULL", &[user.0]).await
}

pub async fn finish(db: &mut Db, user: UserId) -> Result<()> {
    let sql = "DELETE FROM signatures WHERE user = ?1; DELETE FROM forgettings WHERE user = ?1";
    query(sql).bind(user).execute(db).await?;
    Ok(())
}
