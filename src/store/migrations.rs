//! The files of `migrations/`, built into the binary. A released one must never change: its checksum is stored.
//!
//! What SQL cannot say plainly is done in Rust, after the file and in its transaction. That code has its own copy of
//! each shape that it reads or writes, so that no later change to the engine alters what it does.

mod one_clock;
mod spans;
mod undated_waits;

use std::sync::LazyLock;

use sqlx::{
    Connection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
    query_scalar,
};

use super::{Db, Result};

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
    (14, "jobs", include_str!("../../migrations/0014_jobs.sql")),
    (15, "shapes", include_str!("../../migrations/0015_shapes.sql")),
    (16, "spans", include_str!("../../migrations/0016_spans.sql")),
    (17, "pinged", include_str!("../../migrations/0017_pinged.sql")),
    (18, "company", include_str!("../../migrations/0018_company.sql")),
    (19, "forgotten", include_str!("../../migrations/0019_forgotten.sql")),
    (20, "recordings", include_str!("../../migrations/0020_recordings.sql")),
    (21, "languages", include_str!("../../migrations/0021_languages.sql")),
    (22, "lore scripts", include_str!("../../migrations/0022_lore_scripts.sql")),
];

/// How many tables a migration's Rust holds in memory at a time.
const TABLES_AT_ONCE: u32 = 50;

/// The files alone. They open no transaction, since [`run`] does.
pub static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let migration = |&(version, name, sql): &(i64, &'static str, &'static str)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), true)
    };
    Migrator::with_migrations(FILES.iter().map(migration).collect())
});

/// Brings a database up to date. Each migration is applied whole or not at all.
pub async fn run(db: &mut Db) -> Result<()> {
    // This applies nothing, and makes the list of applied migrations if the database is new.
    MIGRATIONS.run_direct(Some(0), db, false).await?;
    let applied: Vec<i64> = query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(&mut *db).await?;
    for &(version, ..) in FILES.iter().filter(|(version, ..)| !applied.contains(version)) {
        let mut tx = db.begin().await?;
        MIGRATIONS.run_direct(Some(version), &mut *tx, false).await?;
        run_rust(&mut tx, version).await?;
        tx.commit().await?;
    }
    // This compares the checksums, even if there was nothing to apply.
    Ok(MIGRATIONS.run_direct(None, db, false).await?)
}

async fn run_rust(db: &mut Db, version: i64) -> Result<()> {
    match version {
        15 => {
            one_clock::convert(db).await?;
            undated_waits::date(db).await
        }
        16 => spans::convert(db).await,
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use serde_json::{Value, json};
    use sqlx::{SqliteConnection, query, query_as, raw_sql};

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
        run(&mut db).await.unwrap();
        let keepers: Vec<(i64, i64)> = query_as("SELECT world, user FROM keepers").fetch_all(&mut db).await.unwrap();
        assert_eq!(keepers, [(1, 53)]);
    }

    #[tokio::test]
    async fn what_the_first_release_never_noted_is_worked_out_from_its_rows() {
        let mut db = SqliteConnection::connect("sqlite::memory:").await.unwrap();
        MIGRATIONS.run_direct(Some(1), &mut db, false).await.unwrap();
        raw_sql(RELEASE_1).execute(&mut db).await.unwrap();
        run(&mut db).await.unwrap();

        let mut pairs = async |sql: &'static str| query_as::<_, (i64, i64)>(sql).fetch_all(&mut db).await.unwrap();
        let openings = pairs("SELECT table_id, opened_by FROM headings ORDER BY 1").await;
        assert_eq!(openings, [(1, 1000), (2, 1300), (3, 1400), (4, 1400), (5, 0)]);
        assert_eq!(pairs("SELECT user, move FROM departures").await, [(52, 2)]);
        assert_eq!(pairs("SELECT text, author FROM present WHERE author NOTNULL").await, [(1, 51)]);
        assert_eq!(pairs("SELECT table_id, text FROM present WHERE body = 'Nameless 7'").await, [(2, 7)]);
        assert_eq!(pairs("SELECT table_id, user FROM usage WHERE user NOTNULL AND bytes > 24").await, [(1, 51)]);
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
        run(&mut db).await.unwrap();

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

    async fn second_release() -> Db {
        let mut db = SqliteConnection::connect("sqlite::memory:").await.unwrap();
        MIGRATIONS.run_direct(Some(10), &mut db, false).await.unwrap();
        db
    }

    /// Adds a running table, whose channel has the same number as it.
    async fn add_table(db: &mut Db, kind: &str, common: impl ToString, snapshot: impl ToString) {
        let sql = "INSERT INTO tables (kind, slot, home, status, created_at, format, house, snapshot)
                   SELECT ?, 'game', count(*) + 1, 'playing', 0, 1, ?, ? FROM tables";
        query(sql).bind(kind).bind(common.to_string()).bind(snapshot.to_string()).execute(db).await.unwrap();
    }

    async fn strings(db: &mut Db, sql: &'static str) -> Vec<String> {
        query_scalar(sql).fetch_all(db).await.unwrap()
    }

    #[tokio::test]
    async fn every_kind_of_clock_keeps_its_time_and_its_count() {
        let mut db = second_release().await;
        let counters = json!({ "salt": u64::MAX });
        let old = json!({
            "books": counters, "moved_at": 3, "timers": [[7, 50]], "lobby_clock": { "due_at": 60, "is_last": true },
            "clocks": [
                { "seat": 1, "prompt": 7, "reminders": 2, "remind_at": 30, "deadline_at": 40, "overdue": true },
                { "seat": 2, "prompt": 7, "reminders": 3, "remind_at": null, "deadline_at": null, "overdue": false },
            ],
        });
        for _ in 0..=TABLES_AT_ONCE {
            add_table(&mut db, "a", &old, "{}").await;
        }
        add_table(&mut db, "a", json!({ "lobby_clock": { "due_at": 9, "is_last": false } }), "{}").await;
        run(&mut db).await.unwrap();

        let stored = strings(&mut db, "SELECT DISTINCT common FROM tables ORDER BY id").await;
        let wait = |seat| json!({ "seat": seat, "prompt": 7 });
        let playing = json!({ "counters": counters, "moved_at": 3, "clocks": [
            { "alarm": { "reminder": { "wait": wait(1), "sent": 2 } }, "due_at": 30 },
            { "alarm": { "deadline": { "wait": wait(1), "is_overdue": true } }, "due_at": 40 },
            { "alarm": { "reminder": { "wait": wait(2), "sent": 3 } }, "due_at": null },
            { "alarm": { "time_out": 7 }, "due_at": 50 },
            { "alarm": "lobby_closing", "due_at": 60 },
        ] });
        let lobby = json!({ "clocks": [{ "alarm": "lobby_warning", "due_at": 9 }] });
        assert_eq!(stored.iter().map(|json| json.parse().unwrap()).collect::<Vec<Value>>(), [playing, lobby]);
    }

    #[tokio::test]
    async fn the_log_and_the_outbox_get_their_new_names_and_unreadable_rows_stay_as_they_are() {
        let mut db = second_release().await;
        for common in ["broken", "[1]", r#"{"clocks":[{"seat":"?"}]}"#, "{}"] {
            add_table(&mut db, "gods", common, "broken").await;
        }
        let rows = r#"
            UPDATE tables SET house = CAST(x'ff' AS TEXT), snapshot = CAST(x'ff' AS TEXT) WHERE id = 4;
            INSERT INTO moves (table_id, number, at, format, record) VALUES
                (1, 1, 0, 1, '{"house":[{"type":"ended"}],"dealt":[]}'), (1, 2, 0, 1, '{"house":'), (1, 3, 0, 1, '{}');
            INSERT INTO outbox (lane, table_id, held, created_at, payload) VALUES
                (5, 1, 0, 0, '{"Send":{"lane":{"Channel":5},"nonce":18446744073709551615}}'),
                (5, 1, 1, 0, '{"Send":{"lane"'), (5, 1, 0, 0, '{"Coin":{"message":42}}')"#;
        raw_sql(rows).execute(&mut db).await.unwrap();
        run(&mut db).await.unwrap();

        let commons = strings(&mut db, "SELECT iif(id = 4, hex(common), common) FROM tables ORDER BY id").await;
        assert_eq!(commons, ["broken", "[1]", r#"{"clocks":[{"seat":"?"}]}"#, "FF"]);
        let records = strings(&mut db, "SELECT record FROM moves ORDER BY number").await;
        assert_eq!(records, [r#"{"dealt":[],"table_events":[{"type":"ended"}]}"#, r#"{"house":"#, "{}"]);
        let posts = strings(&mut db, "SELECT payload FROM outbox WHERE destination = 5 ORDER BY id").await;
        let sent = r#"{"Send":{"nonce":18446744073709551615,"destination":{"Channel":5}}}"#;
        assert_eq!(posts, [sent, r#"{"Send":{"lane""#, r#"{"Coin":{"message":42}}"#]);
    }

    #[tokio::test]
    async fn a_failure_in_the_rust_takes_back_the_file_too() {
        let mut db = second_release().await;
        add_table(&mut db, "a", json!({ "timers": [[7, 50]] }), "{}").await;
        let trap = "CREATE TRIGGER trap AFTER UPDATE OF house ON tables BEGIN SELECT raise(ABORT, 'no room'); END";
        raw_sql(trap).execute(&mut db).await.unwrap();
        assert!(run(&mut db).await.is_err());
        assert_eq!(strings(&mut db, "SELECT house FROM tables").await, [r#"{"timers":[[7,50]]}"#]);

        raw_sql("DROP TRIGGER trap").execute(&mut db).await.unwrap();
        run(&mut db).await.unwrap();
        assert_eq!(strings(&mut db, "SELECT common -> '$.clocks[0].due_at' FROM tables").await, ["50"]);
    }

    #[tokio::test]
    async fn waits_for_words_are_dated_from_the_last_move_unless_they_have_a_date() {
        let mut db = second_release().await;
        let player = |occupant, entries, prompt| json!({ "occupant": occupant, "fate": "standing", "page": vec![0; entries], "prompt": prompt });
        let players = [player("person", 1, 10), player("person", 6, 11), player("automa", 0, 12)];
        let debts = json!([{ "seat": 0, "task": "keep" }, { "seat": 1, "task": { "tell": "setback" } }]);
        for phase in [json!("setup"), json!({ "aftermath": { "debts": debts } }), json!({ "hands": {} })] {
            let board = json!({ "phase": phase, "prompt": 20, "players": players });
            add_table(&mut db, "beginning", "{}", json!({ "board": board })).await;
        }
        let tied = json!({ "prompt": 4, "writers": [0, 1, 2], "draft": { "prompt": 5, "agreed": [0] } });
        let stages = [json!({ "answering": tied }), json!({ "answering": { "prompt": 6, "writers": [0] } })];
        let open: Vec<Value> =
            stages.into_iter().chain([json!({ "bidding": {} })]).map(|it| json!({ "stage": it })).collect();
        let world = json!({ "players": [{}, { "vacant": false }, { "vacant": true }], "open": open });
        add_table(&mut db, "gods", "{}", world).await;
        let character = |owner: Value, prompt, extra| {
            let flip = json!({ "prompt": prompt, "suit": "spades", "cards": ["K♠", "2♥"], "extra": { "card": extra } });
            json!({ "sheet": { "owner": owner }, "latest": { "flip": flip } })
        };
        let player = json!({ "player": 1 });
        let characters =
            [character(player.clone(), 1, "3♠"), character(player, 2, "3♣"), character(json!("npc"), 3, "4♠")];
        add_table(&mut db, "mortals", "{}", json!({ "gm": 0, "players": [{}, {}], "characters": characters })).await;
        let rows = "INSERT INTO moves (table_id, number, at, format, record) VALUES (1, 1, 900, 1, '{}');
                    INSERT INTO word_waits VALUES (4, 6, 0, 4, 800, 1)";
        raw_sql(rows).execute(&mut db).await.unwrap();
        run(&mut db).await.unwrap();

        let sql = "SELECT concat_ws(' ', channel, prompt, seat, since) FROM word_waits WHERE open ORDER BY 1";
        let expected = ["1 11 1 900", "2 20 1 900", "4 5 1 900", "4 6 0 800", "5 1 1 900", "5 3 0 900"];
        assert_eq!(strings(&mut db, sql).await, expected);
    }
}
