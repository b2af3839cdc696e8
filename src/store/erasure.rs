//! Finding a user's words wherever they were copied, and writing over them.

use macro_rules_attribute::derive;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, id_list, row::from_row};
use crate::ids::{OutboxId, Seat, TableId, TextId, UserId};

#[derive(Debug, from_row!)]
pub struct Written {
    pub table_id: TableId,
    pub game: String,
    pub slot: String,
    pub id: TextId,
    pub number: i64,
    pub author: UserId,
    pub kind: String,
    pub body: String,
}

/// The user's names and notes that may hold a mention or an emoji.
pub async fn tagged_texts(db: &mut Db, user: UserId) -> Result<Vec<String>> {
    let sql = "SELECT DISTINCT body FROM texts WHERE author = ? AND kind IN ('name', 'note') AND instr(body, '<')";
    Ok(query_scalar(sql).bind(user).fetch_all(db).await?)
}

/// The user's texts, and those of their fellow players that may repeat them, oldest first: each equal name or note,
/// and all that opened a table. `exported` is a JSON array of further wordings that count as equal.
pub async fn texts_around(db: &mut Db, user: UserId, exported: String) -> Result<Vec<Written>> {
    // Finding a move reads its whole record, and an import's has thousands of texts. So each is found once.
    let sql = "WITH found AS MATERIALIZED (
                   SELECT rowid AS row, table_id, move AS number FROM texts
                   WHERE author IN (SELECT ?1 UNION SELECT user FROM members
                                    WHERE table_id IN (SELECT table_id FROM members WHERE user = ?1))
                       AND (author = ?1 OR move = 1
                            OR kind IN ('name', 'note') AND body IN (
                                SELECT body FROM texts WHERE author = ?1 UNION SELECT value FROM json_each(?2)))),
               made AS MATERIALIZED (
                   SELECT table_id, number, at, cause, kind AS game, slot
                   FROM (SELECT DISTINCT table_id, number FROM found)
                       CROSS JOIN moves USING (table_id, number) CROSS JOIN tables ON tables.id = table_id)
               SELECT found.table_id, game, slot, id, number, author, kind, body
               FROM found JOIN made USING (table_id, number) JOIN texts ON texts.rowid = row
               ORDER BY at, cause, found.table_id, id";
    Ok(query_as(sql).bind(user).bind(exported).fetch_all(db).await?)
}

/// Everyone who has a part in one of the user's tables, with that table.
pub async fn company(db: &mut Db, user: UserId) -> Result<Vec<(TableId, UserId)>> {
    let sql = "SELECT table_id, user FROM members
               WHERE user NOTNULL AND table_id IN (SELECT table_id FROM members WHERE user = ?)";
    Ok(query_as(sql).bind(user).fetch_all(db).await?)
}

/// The user's name and seat at each table.
pub async fn seats(db: &mut Db, user: UserId) -> Result<Vec<(TableId, String, Option<Seat>)>> {
    Ok(query_as("SELECT table_id, name, seat FROM members WHERE user = ?").bind(user).fetch_all(db).await?)
}

pub async fn has_name(db: &mut Db, table: TableId, name: &str) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM texts WHERE table_id = ? AND kind = 'name' AND body = ? COLLATE NOCASE)";
    Ok(query_scalar(sql).bind(table).bind(name).fetch_one(db).await?)
}

/// Each of the user's tables and of these `others`, with each import of it.
/// An import keeps the table's start, and its texts' ids.
pub async fn imports(db: &mut Db, user: UserId, others: Vec<TableId>) -> Result<Vec<(TableId, TableId)>> {
    let sql = "SELECT original.id, copy.id FROM tables AS original JOIN tables AS copy USING (kind, created_at)
               WHERE original.id IN (SELECT table_id FROM members WHERE user = ? UNION SELECT value FROM json_each(?))
                   AND copy.id != original.id
                   AND (SELECT move FROM texts WHERE table_id = copy.id ORDER BY id LIMIT 1) = 0";
    Ok(query_as(sql).bind(user).bind(id_list(others.iter().map(|table| table.0))).fetch_all(db).await?)
}

/// As `UPDATE … FROM`, the trigger on `texts` would make SQLite go through every text that it has, for each change.
const REWRITE: &str = "WITH changes AS MATERIALIZED (
                           SELECT value ->> 0 AS id, value ->> 1 AS old, value ->> 2 AS new FROM json_each(?2))
                       UPDATE texts SET body = (SELECT new FROM changes WHERE changes.id = texts.id)
                       WHERE table_id = ?1 AND (id, body) IN (SELECT id, old FROM changes)";

/// `changes` is a JSON array of `[id, old, new]`. A text that does not read as `old` is left alone.
pub async fn rewrite(db: &mut Db, table: TableId, changes: &str) -> Result<()> {
    query(REWRITE).bind(table).bind(changes).execute(&mut *db).await?;
    query("UPDATE headings SET title = NULL WHERE table_id = ?").bind(table).execute(db).await?;
    Ok(())
}

pub async fn unname_seat(db: &mut Db, original: TableId, import: TableId, user: UserId) -> Result<()> {
    let sql = "UPDATE members SET name = '' WHERE table_id = ?2 AND (seat, name) IN (
                   SELECT seat, name FROM members WHERE table_id = ?1 AND user = ?3
                   UNION SELECT seat, name FROM former_holders WHERE table_id = ?1 AND user = ?3);
               UPDATE former_holders SET name = '' WHERE table_id = ?2 AND (seat, name) IN (
                   SELECT seat, name FROM members WHERE table_id = ?1 AND user = ?3
                   UNION SELECT seat, name FROM former_holders WHERE table_id = ?1 AND user = ?3)";
    query(sql).bind(original).bind(import).bind(user).execute(db).await?;
    Ok(())
}

/// The user's pictures at `original`, from that table or from an import of it.
pub async fn delete_pictures(db: &mut Db, original: TableId, from: TableId, user: UserId) -> Result<()> {
    let sql = "DELETE FROM pictures WHERE table_id = ?2 AND coalesce(author, ?3) = ?3
                   AND id IN (SELECT id FROM pictures WHERE table_id = ?1 AND author = ?3)";
    query(sql).bind(original).bind(from).bind(user).execute(db).await?;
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
            plan.iter().map(|step| step.get("detail")).filter(|it: &&str| it.contains(" texts")).collect();
        assert!(matches!(on_texts[..], [only] if only.ends_with("(table_id=? AND id=?)")), "{on_texts:?}");
    }
}
