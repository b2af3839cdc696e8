//! How many bytes each user and each server takes on the disk.
//!
//! Triggers count texts, pictures and entries as they come and go. The rest of a table is counted here, now and then.
//! A row counts for a third more than its contents, since pages are not full, and for its indexes.

use sqlx::{query, query_as};

use super::{Db, Result};
use crate::ids::{GuildId, TableId, UserId};

/// What a row of `tables` takes, with its bulk and its members.
macro_rules! state_bytes {
    () => {
        "(octet_length(common) + octet_length(snapshot) + coalesce(octet_length(previous), 0)) * 4 / 3 + 300
         + (SELECT coalesce(sum(length(body)), 0) FROM bulks WHERE table_id = ?1)
         + (SELECT 60 * count(*) FROM members WHERE table_id = ?1)"
    };
}

/// Charges `user` for what the table's log, posts and state have grown by since its last count, up to move `number`.
pub async fn count(db: &mut Db, table: TableId, user: Option<UserId>, number: i64) -> Result<()> {
    // A move's record of more than 980 bytes spills into whole pages. A message is taken only after its move is counted.
    let sql = concat!(
        "INSERT INTO charges SELECT id, ?2,
             (SELECT coalesce(sum((octet_length(record) + 3110) / 4092 * 4096
                                  + (iif(octet_length(record) > 980, 600, octet_length(record)) + 50) * 4 / 3), 0)
              FROM moves WHERE table_id = ?1 AND number > counted_moves)
             + (SELECT coalesce(sum(octet_length(body) * 4 / 3 + 180), 0) FROM posts
                WHERE table_id = ?1 AND move > counted_moves)
             + (SELECT 150 * count(*) FROM taken_messages WHERE table_id = ?1 AND move >= counted_moves AND move < ?3)
             - counted_state + ",
        state_bytes!(),
        " FROM tables WHERE id = ?1;
         UPDATE tables SET counted_moves = ?3, counted_state = ",
        state_bytes!(),
        " WHERE id = ?1"
    );
    query(sql).bind(table).bind(user).bind(number).execute(db).await?;
    Ok(())
}

/// Charges all of an import to its importer, since its rows have no author.
pub async fn assign(db: &mut Db, table: TableId, importer: UserId) -> Result<()> {
    let update = query("UPDATE usage SET user = ? WHERE table_id = ? AND user ISNULL");
    update.bind(importer).bind(table).execute(db).await?;
    Ok(())
}

/// The user's bytes everywhere, and everyone's in the server.
pub async fn totals(db: &mut Db, user: UserId, guild: Option<GuildId>) -> Result<(u64, u64)> {
    let sql = "SELECT (SELECT coalesce(sum(bytes), 0) FROM usage WHERE user = ?),
                      (SELECT coalesce(sum(bytes), 0) FROM usage JOIN tables ON id = table_id WHERE guild = ?)";
    Ok(query_as(sql).bind(user).bind(guild).fetch_one(db).await?)
}

#[cfg(test)]
mod tests {
    use sqlx::{Connection, query_scalar, raw_sql};

    use super::*;
    use crate::store::migrations::{self, MIGRATIONS};

    /// 300 indexed entries of one user's and a picture of another's, counted as their words and bytes.
    const COUNTED_THE_OLD_WAY: &str = r#"
        INSERT INTO tables (id, kind, slot, home, status, created_at, moves, format, house, snapshot)
        VALUES (1, 'a', 'campaign', 7, 'playing', 0, 300, 1, '{}', '{}');
        WITH RECURSIVE ids(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 300)
        INSERT INTO texts (table_id, id, move, kind) SELECT 1, id, id, 'story' FROM ids;
        INSERT INTO wordings SELECT 1, id, 1, id, 0, 51, 1, NULL, 'typed', '"table"', hex(randomblob(1500)) FROM texts;
        INSERT INTO moves (table_id, number, at, format, record) SELECT 1, id, 0, 1, hex(zeroblob(600)) FROM texts;
        INSERT INTO entries (id, table_id, move, filing, stale) SELECT id, 1, id, json_object('text', id), 0 FROM texts;
        INSERT INTO entry_index (rowid, shelf, name, body, secret) SELECT text, 't1', 'ilu', body, '' FROM wordings;
        INSERT INTO pictures (table_id, id, author, extension, bytes) VALUES (1, 301, 52, 'png', zeroblob(1000000));
        INSERT INTO usage VALUES (1, 51, 900000), (1, 52, 1000000)"#;

    #[tokio::test]
    async fn an_earlier_releases_usage_is_counted_again_and_its_lore_awaits_a_new_index() {
        let mut db = Db::connect("sqlite::memory:").await.unwrap();
        MIGRATIONS.run_direct(Some(13), &mut db, false).await.unwrap();
        raw_sql(COUNTED_THE_OLD_WAY).execute(&mut db).await.unwrap();
        migrations::run(&mut db).await.unwrap();

        let mut number = async |sql: &'static str| query_scalar::<_, i64>(sql).fetch_one(&mut db).await.unwrap();
        let disk =
            number("SELECT (page_count - freelist_count) * 4096 FROM pragma_page_count, pragma_freelist_count").await;
        let counted = number("SELECT sum(bytes) FROM usage").await;
        assert!(counted * 10 > disk * 8 && disk * 10 > counted * 8, "{counted} of {disk}");
        assert_eq!(number("SELECT bytes / 1000 FROM usage WHERE user = 52").await, 1000);
        assert_eq!(number("SELECT count(*) FROM entries WHERE stale").await, 300);
    }
}
