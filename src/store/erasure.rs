//! Finding a user's words wherever they were copied, and writing over them.

use sqlx::{query, query_as, query_scalar};

use super::{
    Db, Result, headings, id_list,
    wordings::{WordingRow, select_wordings},
};
use crate::ids::{InteractionId, OutboxId, Seat, Signature, TableId, UserId};

/// Every wording that has the user's signature, at any table.
pub async fn signed_by(db: &mut Db, user: UserId) -> Result<Vec<WordingRow>> {
    let sql = select_wordings!("WHERE signature = (SELECT signature FROM signatures WHERE user = ?)");
    Ok(query_as(sql).bind(user).fetch_all(db).await?)
}

/// The wordings that the user's fellow players had the bot put together from an earlier game.
pub async fn quoted_around(db: &mut Db, user: UserId) -> Result<Vec<WordingRow>> {
    let sql = select_wordings!(
        "WHERE source = 'quoted' AND (wordings.table_id IN (SELECT table_id FROM members WHERE user = ?1) OR signature IN (
             SELECT signature FROM members JOIN signatures USING (user)
             WHERE table_id IN (SELECT table_id FROM members WHERE user = ?1)))"
    );
    Ok(query_as(sql).bind(user).fetch_all(db).await?)
}

/// The wordings in which the user's id stands. It reads every one, so it is not for the writer.
pub async fn mentioning(db: &mut Db, user: UserId) -> Result<Vec<WordingRow>> {
    Ok(query_as(select_wordings!("WHERE instr(body, ?)")).bind(user).fetch_all(db).await?)
}

/// The imported wordings that read as one of these. It reads every wording, so it is not for the writer.
pub async fn imported_as(db: &mut Db, bodies: Vec<String>) -> Result<Vec<WordingRow>> {
    let sql = select_wordings!("WHERE wordings.move = 0 AND body IN (SELECT value FROM json_each(?))");
    Ok(query_as(sql).bind(id_list(bodies)).fetch_all(db).await?)
}

/// Those of these tables that hold a game, and no campaign or personal characters.
pub async fn games_among(db: &mut Db, tables: impl IntoIterator<Item = TableId>) -> Result<Vec<TableId>> {
    let sql = "SELECT id FROM tables WHERE slot = 'game' AND id IN (SELECT value FROM json_each(?))";
    Ok(query_scalar(sql).bind(id_list(tables.into_iter().map(|table| table.0))).fetch_all(db).await?)
}

/// The user's name and seat at each table.
pub async fn seats(db: &mut Db, user: UserId) -> Result<Vec<(TableId, String, Option<Seat>)>> {
    Ok(query_as("SELECT table_id, name, seat FROM members WHERE user = ?").bind(user).fetch_all(db).await?)
}

/// The names that stand at a table.
pub async fn names(db: &mut Db, table: TableId) -> Result<Vec<String>> {
    Ok(query_scalar("SELECT body FROM present WHERE table_id = ? AND kind = 'name'").bind(table).fetch_all(db).await?)
}

/// As `UPDATE … FROM`, the trigger on `wordings` would make SQLite go through every one that it has, for each change.
const REWRITE: &str = "WITH changes AS MATERIALIZED (
        SELECT value ->> 'text' AS text, value ->> 'version' AS version, value ->> 'new' AS new, value ->> 'source' AS source
        FROM json_each(?2))
    UPDATE wordings SET (body, source) = (
        SELECT new, source FROM changes WHERE (changes.text, changes.version) = (wordings.text, wordings.version))
    WHERE table_id = ?1 AND text IN (SELECT text FROM changes) AND (text, version + 0) IN (SELECT text, version FROM changes)";

/// `changes` is a JSON array of objects with a wording's `text` and `version`, its `new` words, and their `source`.
pub async fn rewrite(db: &mut Db, table: TableId, changes: String) -> Result<()> {
    query(REWRITE).bind(table).bind(changes).execute(&mut *db).await?;
    headings::clear_title(db, table).await
}

/// Takes the user's names off the seats of each import that has their words, or began with one of their tables.
pub async fn unname_imported_seats(db: &mut Db, user: UserId) -> Result<()> {
    let sql = "SELECT DISTINCT table_id FROM wordings WHERE signature = (SELECT signature FROM signatures WHERE user = ?1) AND move = 0
               UNION SELECT copy.id FROM tables AS original JOIN tables AS copy USING (kind, created_at)
               WHERE original.id IN (SELECT table_id FROM members WHERE user = ?1) AND copy.id != original.id";
    let imports: Vec<i64> = query_scalar(sql).bind(user).fetch_all(&mut *db).await?;
    let sql = "UPDATE members SET name = '' WHERE table_id IN (SELECT value FROM json_each(?2)) AND user ISNULL AND name IN (
                   SELECT name FROM members WHERE user = ?1 UNION SELECT name FROM former_holders WHERE user = ?1);
               UPDATE former_holders SET name = '' WHERE table_id IN (SELECT value FROM json_each(?2)) AND user ISNULL AND name IN (
                   SELECT name FROM members WHERE user = ?1 UNION SELECT name FROM former_holders WHERE user = ?1)";
    query(sql).bind(user).bind(id_list(imports)).execute(db).await?;
    Ok(())
}

/// Takes the user's id, name and signature off a few wordings and pictures, and at last off their count of bytes.
/// False once nothing is left.
pub async fn release(db: &mut Db, user: UserId, keep_pictures: bool) -> Result<bool> {
    let signature = query_scalar("SELECT signature FROM signatures WHERE user = ?").bind(user);
    let signature: Option<Signature> = signature.fetch_optional(&mut *db).await?;
    let sql = "UPDATE wordings SET author = NULL, byline = NULL WHERE rowid IN (SELECT rowid FROM wordings WHERE author = ?1 LIMIT 500);
               UPDATE wordings SET signature = NULL, byline = NULL
               WHERE rowid IN (SELECT rowid FROM wordings WHERE signature = ?3 LIMIT 500);
               DELETE FROM pictures WHERE NOT ?2 AND rowid IN (SELECT rowid FROM pictures WHERE signature = ?3 LIMIT 1);
               UPDATE pictures SET author = NULL, signature = NULL
               WHERE ?2 AND rowid IN (SELECT rowid FROM pictures WHERE signature = ?3 LIMIT 1)";
    if query(sql).bind(user).bind(keep_pictures).bind(signature).execute(&mut *db).await?.rows_affected() > 0 {
        return Ok(true);
    }
    let sql = "UPDATE usage SET user = NULL WHERE user = ?1; DELETE FROM signatures WHERE user = ?1";
    query(sql).bind(user).execute(db).await?;
    Ok(false)
}

/// The drafts of those who play with the user, or who sit at one of these tables.
pub async fn drafts_around(
    db: &mut Db,
    user: UserId,
    tables: impl IntoIterator<Item = TableId>,
) -> Result<Vec<(InteractionId, String)>> {
    let sql = "WITH near AS (SELECT table_id FROM members WHERE user = ?1 UNION SELECT value FROM json_each(?2))
               SELECT id, payload FROM drafts WHERE user IN (
                   SELECT user FROM members WHERE table_id IN near UNION SELECT user FROM keepers WHERE world IN near)";
    Ok(query_as(sql).bind(user).bind(id_list(tables.into_iter().map(|table| table.0))).fetch_all(db).await?)
}

pub async fn rewrite_draft(db: &mut Db, id: InteractionId, payload: String) -> Result<()> {
    query("UPDATE drafts SET payload = ? WHERE id = ?").bind(payload).bind(id).execute(db).await?;
    Ok(())
}

pub async fn waiting_posts(db: &mut Db, table: TableId) -> Result<Vec<(OutboxId, String)>> {
    Ok(query_as("SELECT id, payload FROM outbox WHERE table_id = ?").bind(table).fetch_all(db).await?)
}

pub async fn rewrite_post(db: &mut Db, id: OutboxId, payload: String) -> Result<()> {
    query("UPDATE outbox SET payload = ? WHERE id = ?").bind(payload).bind(id).execute(db).await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use sqlx::{AssertSqlSafe, Row};

    use super::*;
    use crate::store::Store;

    #[tokio::test]
    async fn a_rewrite_looks_up_its_texts_and_scans_no_others() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&format!("sqlite://{}/test.db", folder.path().display())).await.unwrap();
        let plan = query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {REWRITE}"))).bind(1).bind("[]");
        let plan = plan.fetch_all(&mut *store.write().await.unwrap()).await.unwrap();
        let on_texts: Vec<&str> =
            plan.iter().map(|step| step.get("detail")).filter(|it: &&str| it.contains(" wordings")).collect();
        assert!(matches!(on_texts[..], [only] if only.ends_with("(table_id=? AND text=?)")), "{on_texts:?}");
    }
}
