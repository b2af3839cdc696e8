use std::collections::BTreeSet;

use itertools::Itertools;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, raw_sql, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::*;
use crate::{
    ids::{InteractionId, UserId},
    store::forgotten::Erasure,
};

/// 2026-12-30 at noon UTC.
const NOON: i64 = 1_798_632_000;
const ONE_TABLE: &str = "INSERT INTO tables (kind, slot, home, status, created_at, common, snapshot)
                         VALUES ('a', 'game', 7, 'playing', 0, '{}', '{}')";

struct Host {
    backups: Backups,
    folder: TempDir,
}

impl Host {
    fn new(kept: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { backups: Backups::new(DatabaseFile::from_path(&folder.path().join("games.db")), None, kept), folder }
    }

    async fn with_a_table(kept: u32) -> (Self, Store) {
        let host = Self::new(kept);
        let store = Store::open_file(&host.backups.database).await.unwrap();
        execute(&host.backups.database.path, ONE_TABLE).await;
        (host, store)
    }

    fn plant(&self, name: &str) {
        self.backups.folder.create().unwrap();
        fs::write(self.backups.folder().join(name), "").unwrap();
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path().join("games-backups")).into_iter().flatten();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().collect()
    }
}

async fn execute(file: &Path, sql: &str) {
    let mut db = SqliteConnectOptions::new().filename(file).create_if_missing(true).connect().await.unwrap();
    raw_sql(AssertSqlSafe(sql.to_owned())).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
}

#[tokio::test]
async fn one_is_made_a_day_while_the_writer_is_busy_and_the_last_seven_are_kept() {
    let (host, store) = Host::with_a_table(7).await;
    let _move = store.write().await.unwrap();
    for half_days in 0..18 {
        let made = host.backups.make_daily(NOON + half_days * DAY / 2).await.unwrap();
        assert_eq!(made.is_some(), half_days % 2 == 0);
    }
    assert_eq!(host.names(), (1..=7).map(|day| format!("games-2027-01-0{day}-120000-daily.db")).collect_vec());
    let newest = host.backups.newest(NOON + 9 * DAY).await.unwrap().unwrap();
    assert_eq!(newest.age(NOON + 9 * DAY), DAY);
    assert_eq!(DatabaseFile::from_path(&newest.path).examine().await.unwrap(), 1);
}

#[tokio::test]
async fn none_is_made_of_an_empty_database_or_when_they_are_off() {
    let empty = Host::new(7);
    let _store = Store::open_file(&empty.backups.database).await.unwrap();
    let (off, _store) = Host::with_a_table(0).await;
    for host in [empty, off] {
        assert_eq!(host.backups.make_daily(NOON).await.unwrap(), None);
        assert_eq!(host.backups.make_before_upgrade(NOON).await.unwrap(), None);
        assert!(!host.backups.folder().exists());
    }
}

#[tokio::test]
async fn only_the_bot_s_own_files_expire_or_are_swept() {
    let host = Host::new(0);
    let stay = [
        "games-2026-01-01-120000-mine.db",
        "games-2026-01-01.db",
        "games-2026-11-30-120001-daily.db",
        "other-2026-01-01-120000-daily.db",
    ];
    let go = [
        "games-2026-11-30-120000-daily.db",
        "games-2026-11-01-120000-before-upgrade-from-10.db",
        "games-2026-11-01-120000-replaced.db",
        "games-2026-11-01-120000-replaced.db-wal",
        "games-2026-12-30-110000-daily.db.77.partial",
        "games-2026-12-30-110000-daily.db.77.partial-journal",
    ];
    stay.iter().chain(&go).for_each(|name| host.plant(name));
    host.backups.sweep().await.unwrap();
    host.backups.expire(NOON).await.unwrap();
    assert_eq!(host.names(), stay);
}

#[tokio::test]
async fn a_backup_from_a_wrong_clock_neither_stops_new_ones_nor_outlasts_them() {
    let (host, _store) = Host::with_a_table(2).await;
    host.plant("games-2030-01-01-120000-daily.db");
    host.plant("games-2026-12-28-120000-daily.db");
    host.backups.make_daily(NOON).await.unwrap();
    assert_eq!(host.names(), ["games-2026-12-28-120000-daily.db", "games-2026-12-30-120000-daily.db"]);
}

#[tokio::test]
async fn an_upgrade_that_keeps_failing_leaves_one_backup_of_the_old_release() {
    let host = Host::new(2);
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2.sqlite");
    fs::copy(fixture, &host.backups.database.path).unwrap();
    host.plant("games-2026-12-29-120000-daily.db");
    for second in 0..3 {
        host.backups.make_before_upgrade(NOON + second).await.unwrap().unwrap();
    }
    assert_eq!(host.names(), ["games-2026-12-29-120000-daily.db", "games-2026-12-30-120002-before-upgrade-from-10.db"]);
}

#[test]
fn the_oldest_backups_make_room_but_only_if_that_is_enough() {
    let backup = |made_at| Backup { path: PathBuf::new(), occasion: Occasion::Daily, made_at, bytes: 10 };
    let deleted = |needed| make_room([3, 2, 1].map(backup).into(), 5, needed);
    let times = |needed| deleted(needed).unwrap().iter().map(|backup| backup.made_at).collect_vec();
    assert_eq!([times(5), times(6), times(25)], [vec![], vec![1], vec![1, 2]]);
    assert!(deleted(26).unwrap_err().to_string().contains("too full for a backup: free 1 MiB"));
}

#[tokio::test]
async fn a_bad_backup_is_refused_with_its_cause() {
    let (host, _store) = Host::with_a_table(7).await;
    let good = fs::read(host.backups.make_daily(NOON).await.unwrap().unwrap()).unwrap();
    let mut scribbled = good.clone();
    scribbled[4096..3 * 4096].fill(0xff);
    let newer = "INSERT INTO _sqlx_migrations VALUES (9999, '', 0, 1, x'', 0)";
    let another = "CREATE TABLE _sqlx_migrations (version); INSERT INTO _sqlx_migrations VALUES (20240101)";
    let cases: [(&[u8], &str, &str); _] = [
        (&good[..good.len() - 1], "", "cut short"),
        (&good[..8192], "", "cut short"),
        (&good[..20], "", "cut short"),
        (b"", "", "cut short"),
        (&scribbled, "", "damaged"),
        (&good, newer, "newer release"),
        (b"", another, "not a backup of Demiurge"),
        (b"", "CREATE TABLE recipes (name)", "not a backup of Demiurge"),
        (b"PK\x03\x04", "", "unpacked"),
    ];
    for (bytes, change, cause) in cases {
        let file = host.folder.path().join("given.db");
        fs::write(&file, bytes).unwrap();
        if !change.is_empty() {
            execute(&file, change).await;
        }
        let error = host.backups.stage(&file).await.err().unwrap().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn the_list_of_erasures_grows_survives_an_editor_and_names_a_damaged_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(erasures::NAME);
    let [first, second] = [(1, true), (2, false)].map(|(id, keep)| Erasure::new(InteractionId(id), UserId(51), keep));
    assert!(first.is_of(UserId(51)) && !first.is_of(UserId(52)) && first.digest != second.digest);
    erasures::add(folder.path(), &[first.clone()].into()).unwrap();
    fs::write(&path, format!("\u{feff}{}", fs::read_to_string(&path).unwrap().replace('\n', "\r\n"))).unwrap();
    erasures::add(folder.path(), &[second.clone()].into()).unwrap();
    assert_eq!(erasures::read(folder.path()).unwrap(), BTreeSet::from([first, second]));

    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() - 3]).unwrap();
    assert!(erasures::read(folder.path()).unwrap_err().to_string().starts_with("line 3 of"));
}
