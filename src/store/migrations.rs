//! The files of `migrations/`, built into the binary. A released one must never change: its checksum is stored.

use std::sync::LazyLock;

use sqlx::{
    SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

/// Version, name and SQL.
const FILES: &[(i64, &str, &str)] = &[
    (1, "tables", include_str!("../../migrations/0001_tables.sql")),
    (2, "access", include_str!("../../migrations/0002_access.sql")),
    (3, "usage", include_str!("../../migrations/0003_usage.sql")),
    (4, "posts", include_str!("../../migrations/0004_posts.sql")),
    (5, "openings", include_str!("../../migrations/0005_openings.sql")),
    (6, "messages", include_str!("../../migrations/0006_messages.sql")),
    (7, "former holders", include_str!("../../migrations/0007_former_holders.sql")),
    (8, "lore", include_str!("../../migrations/0008_lore.sql")),
    (9, "scenes", include_str!("../../migrations/0009_scenes.sql")),
    (10, "servers", include_str!("../../migrations/0010_servers.sql")),
    (11, "removals", include_str!("../../migrations/0011_removals.sql")),
    (12, "keepers", include_str!("../../migrations/0012_keepers.sql")),
    (13, "wordings", include_str!("../../migrations/0013_wordings.sql")),
];

pub static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let migration = |&(version, name, sql): &(i64, &'static str, &'static str)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(FILES.iter().map(migration).collect())
});

#[cfg(test)]
mod tests {
    use std::path::Path;

    use sqlx::{Connection, SqliteConnection, query_as, raw_sql};

    use super::*;

    #[tokio::test]
    async fn every_file_is_listed() {
        let folder = Migrator::new(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations"))).await.unwrap();
        let checksums = |migrator: &Migrator| -> Vec<_> {
            migrator.iter().map(|migration| (migration.version, migration.checksum.clone())).collect()
        };
        assert_eq!(checksums(&MIGRATIONS), checksums(&folder));
    }

    /// A world with a replaced player and a line, its campaign, an import of both, and a personal table.
    const RELEASE_1: &str = r#"
        INSERT INTO tables (id, kind, slot, home, status, created_at, format, house, snapshot) VALUES
            (1, 'a', 'game', 7, 'finished', 100, 1, '{"lines":[2]}', ''), (2, 'b', 'campaign', 7, 'playing', 130, 1, '{}', ''),
            (3, 'a', 'game', 8, 'finished', 100, 1, 'broken', ''), (4, 'b', 'campaign', 8, 'playing', 135, 1, '{}', ''),
            (5, 'b', 'personal', 51, 'playing', 150, 1, '{}', '');
        INSERT INTO moves (table_id, number, cause, at, format, record) VALUES
            (1, 1, 1000, 100, 1, '{}'), (1, 2, 1100, 110, 1, '{"house":[{"type":"took","seat":1}]}'),
            (1, 3, 1300, 130, 1, '{}'), (1, 4, 1390, 139, 1, 'broken'), (2, 1, NULL, 130, 1, '{}'), (2, 2, 1350, 135, 1, '{}'),
            (3, 1, 1400, 100, 1, '{}'), (4, 1, NULL, 135, 1, '{}'), (5, 1, 1500, 150, 1, '{}');
        INSERT INTO members VALUES (1, 0, 51, 'Ann', 0, 'seated'), (1, 1, 52, 'Bo', 1, 'left'), (1, 2, 53, 'Cy', 1, 'seated');
        INSERT INTO texts VALUES (1, 1, 1, 51, 'name', 'Zoë'), (1, 2, 1, 52, 'note', 'Rats'), (2, 7, 1, NULL, 'name', '(erased)');
        INSERT INTO pictures VALUES (1, 3, 51, 'png', zeroblob(20))"#;

    #[tokio::test]
    async fn a_stored_world_keeps_the_keeper_that_it_had() {
        let mut db = SqliteConnection::connect("sqlite::memory:").await.unwrap();
        MIGRATIONS.run_direct(Some(10), &mut db, false).await.unwrap();
        let stored = r#"
            INSERT INTO tables (id, kind, slot, home, guild, status, created_at, format, house, snapshot) VALUES
                (1, 'a', 'game', 7, 9, 'finished', 0, 1, '{}', '{"gm":0}'), (2, 'b', 'campaign', 7, 9, 'ended', 0, 1, '{}', '{"gm":0}'),
                (3, 'b', 'campaign', 7, 9, 'playing', 0, 1, '{}', '{"gm":1}'),
                (4, 'a', 'game', 8, 9, 'finished', 0, 1, '{}', '{"gm":0}'), (5, 'b', 'campaign', 8, 9, 'playing', 0, 1, '{}', 'broken');
            INSERT INTO ties VALUES (2, 1), (3, 1), (5, 4);
            INSERT INTO members VALUES (1, 0, 51, '', 0, 'seated'), (2, 0, 51, '', 0, 'seated'),
                (3, 0, 52, '', 1, 'left'), (3, 1, 53, '', 1, 'seated'), (3, 2, 54, '', 1, 'offered')"#;
        raw_sql(stored).execute(&mut db).await.unwrap();
        MIGRATIONS.run_direct(None, &mut db, false).await.unwrap();
        let keepers: Vec<(i64, i64)> = query_as("SELECT world, user FROM keepers").fetch_all(&mut db).await.unwrap();
        assert_eq!(keepers, [(1, 53)]);
    }

    #[tokio::test]
    async fn what_the_first_release_never_noted_is_worked_out_from_its_rows() {
        let mut db = SqliteConnection::connect("sqlite::memory:").await.unwrap();
        MIGRATIONS.run_direct(Some(1), &mut db, false).await.unwrap();
        raw_sql(RELEASE_1).execute(&mut db).await.unwrap();
        MIGRATIONS.run_direct(None, &mut db, false).await.unwrap();

        let mut pairs = async |sql: &'static str| query_as::<_, (i64, i64)>(sql).fetch_all(&mut db).await.unwrap();
        let openings = pairs("SELECT table_id, opened_by FROM headings ORDER BY 1").await;
        assert_eq!(openings, [(1, 1000), (2, 1300), (3, 1400), (4, 1400), (5, 0)]);
        assert_eq!(pairs("SELECT user, move FROM departures").await, [(52, 2)]);
        assert_eq!(pairs("SELECT text, author FROM present WHERE author NOTNULL").await, [(1, 51)]);
        assert_eq!(pairs("SELECT table_id, text FROM present WHERE body = 'Nameless 7'").await, [(2, 7)]);
        assert_eq!(pairs("SELECT user, bytes FROM usage WHERE user NOTNULL").await, [(51, 24)]);
    }

    /// A campaign with a closed scene, a secret flip, an edited and then challenged answer and a secret, and its import.
    const RELEASE_2: &str = r#"
        INSERT INTO tables (id, kind, slot, home, status, created_at, format, house, snapshot) VALUES
            (1, 'mortals', 'campaign', 7, 'playing', 100, 1, '{}', '{}'),
            (2, 'mortals', 'campaign', 8, 'playing', 100, 1, '{}', '{}');
        INSERT INTO moves (table_id, number, at, format, record) VALUES
            (1, 1, 101, 1, '{"notices":[{"audience":{"scene":{"channel":9,"is_closed":true}},"event":{"story":1,"element":2}}]}'),
            (1, 2, 102, 1, '{"notices":[{"audience":{"only":[1]},"event":{"flip":{"purpose":3}}}]}'),
            (1, 3, 103, 1, '{"notices":[{"audience":"table","event":{"story":4}}]}');
        INSERT INTO texts (table_id, id, move, author, kind, body) VALUES
            (1, 1, 1, 51, 'story', 'Hushed'), (1, 2, 1, 51, 'note', 'On a sheet'), (1, 3, 2, 51, 'note', 'Secret flip'),
            (1, 4, 3, 51, 'story', 'Third'), (1, 5, 4, 51, 'story', 'First'), (1, 6, 5, 51, 'story', 'Second'),
            (1, 7, 6, 52, 'story', 'Challenged'), (1, 8, 7, 53, 'story', 'Secret part'),
            (2, 1, 0, NULL, 'story', 'Hushed'), (2, 4, 0, NULL, 'story', 'Amended since');
        INSERT INTO entries (id, table_id, move, filing)
            VALUES (1, 1, 3, '{"number":1,"text":7,"earlier":[4],"edited":[5,6],"secret_part":8}');
        INSERT INTO entry_texts SELECT 1, 1, id FROM texts WHERE table_id = 1 AND id > 3"#;

    #[tokio::test]
    async fn the_second_releases_texts_become_wordings_with_the_readers_that_they_had() {
        let mut db = SqliteConnection::connect("sqlite::memory:").await.unwrap();
        MIGRATIONS.run_direct(Some(10), &mut db, false).await.unwrap();
        raw_sql(RELEASE_2).execute(&mut db).await.unwrap();
        MIGRATIONS.run_direct(None, &mut db, false).await.unwrap();

        let sql = "SELECT concat_ws(' ', table_id, text, version, user, readership, body)
                   FROM wordings LEFT JOIN signatures USING (signature) ORDER BY table_id, text, version";
        let wordings: Vec<String> = sqlx::query_scalar(sql).fetch_all(&mut db).await.unwrap();
        let expected = [
            r#"1 1 1 51 {"place":9} Hushed"#,
            r#"1 2 1 51 "table" On a sheet"#,
            r#"1 3 1 51 {"staff":[1]} Secret flip"#,
            r#"1 4 1 51 "table" First"#,
            r#"1 4 2 51 "table" Second"#,
            r#"1 4 3 51 "table" Third"#,
            r#"1 7 1 52 "table" Challenged"#,
            r#"1 8 1 53 "gm" Secret part"#,
            r#"2 1 1 51 "table" Hushed"#,
            r#"2 4 1 51 "table" Amended since"#,
        ];
        assert_eq!(wordings, expected);
    }
}
