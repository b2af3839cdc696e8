//! The bot's own backups, and restoring them.

use std::{fs, net::TcpListener, path::PathBuf};

use itertools::Itertools;
use sqlx::{Connection, SqliteConnection};

use crate::{
    catalogue::said,
    harness::{Room, eventually},
    hosting::{client, fails, succeeds},
    privacy::is_in,
    tables::{has_words, run},
};

const BY_DEFAULT: (&str, &str) = ("BACKUPS_KEPT", "");

/// Waits for a backup whose name ends so.
async fn backup(room: &Room, ending: &str) -> String {
    let find = || {
        let files = fs::read_dir(file(room, "demiurge-backups")).ok()?;
        files.map(|file| file.unwrap().path().display().to_string()).find(|path| path.ends_with(ending))
    };
    eventually(async || find().is_some()).await;
    find().unwrap()
}

fn file(room: &Room, name: &str) -> PathBuf {
    room.bot.folder.path().join(name)
}

/// The room's own connections would keep the old database open.
async fn stop_bot(room: &Room) {
    room.clear_idle_probe();
    room.db.close().await;
    room.bot.kill();
}

#[tokio::test]
async fn a_lost_database_is_restored_without_those_who_were_forgotten_since() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let room = Room::open_with(1, &[BY_DEFAULT, ("METRICS_ADDR", &address)]).await;
    let [gia, bart, cy, dee] = room.users(["Gia", "Bartholomew", "Cy", "Deirdre"]);
    let forget = async |user: &demiurge::sandbox::User| {
        run(user, "/forget-me", &[]).await;
        has_words(user.click(said("forget-me-erase-button")).await.unwrap().text(), said("forgotten"));
    };
    // Cy has been forgotten, and has come back. Deirdre is only mentioned.
    forget(&cy).await;
    run(&gia, "/gods start", &[("world", "Aerth")]).await;
    for player in [&bart, &cy] {
        run(player, "/gods join", &[]).await;
    }
    run(&gia, "/gods begin", &[]).await;
    run(&gia, "/gods note", &[("text", &format!("Dreamt by <@{}>.", dee.id()))]).await;
    run(&bart.dm(), "/character new", &[("name", "Rover")]).await;
    room.restart().await;
    let daily = backup(&room, "-daily.db").await;
    has_words(succeeds(&room, &["doctor"]).await, "ok    Backups: the newest is");
    let metrics = client().get(format!("http://{address}/metrics")).send().await.unwrap().text().await.unwrap();
    has_words(metrics, "\ndemiurge_backup_age_seconds ");
    fails(&room, &["restore", &daily], "the bot is running; stop it first").await;
    forget(&bart).await;
    forget(&dee).await;

    stop_bot(&room).await;
    for name in ["demiurge.db", "demiurge.db-wal", "demiurge.db-shm"] {
        drop(fs::remove_file(file(&room, name)));
    }
    has_words(succeeds(&room, &["restore", &daily]).await, "2 people have used /forget-me since");
    let id = bart.id().to_string();
    for trace in [b"Bartholomew".as_slice(), b"Rover", b"Deirdre", id.as_bytes(), &bart.id().0.to_be_bytes()] {
        assert!(!is_in(&file(&room, "demiurge.db"), trace), "{}", trace.escape_ascii());
    }
    assert!(
        is_in(daily.as_ref(), b"Bartholomew") && !is_in(&file(&room, "demiurge-backups/erasures.txt"), id.as_bytes())
    );
    assert!(!file(&room, "demiurge.db.restoring").exists());

    room.start_bot().await;
    has_words(run(&cy, "/hand", &[]).await, "Your hand");
    has_words(run(&gia, "/status", &[]).await, "Aerth");
}

#[tokio::test]
async fn an_upgrade_is_backed_up_first_and_a_restore_keeps_what_it_replaces() {
    let room = Room::prepare(1, &[BY_DEFAULT]).await;
    let (database, folder) = (file(&room, "demiurge.db"), file(&room, "demiurge-backups"));
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2.sqlite"), &database).unwrap();
    let released = fs::read(&database).unwrap();
    fs::write(&folder, "in the way").unwrap();
    fails(&room, &["run"], "cannot be backed up first").await;
    assert!(fs::read(&database).unwrap() == released);
    fs::remove_file(&folder).unwrap();

    room.clear_idle_probe();
    room.bot.start();
    room.ready().await.unwrap();
    let old = backup(&room, "-before-upgrade-from-10.db").await;
    stop_bot(&room).await;
    let contents = || {
        let files = [room.bot.folder.path(), &folder].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
        (files.map(|file| file.unwrap().path()).sorted().collect_vec(), fs::read(&database).unwrap())
    };
    fs::write(file(&room, "cut.db"), &released[..released.len() / 2]).unwrap();
    let before = contents();
    fails(&room, &["restore", "cut.db"], "it is cut short; copy it again").await;
    fails(&room, &["restore", "typo.db"], "there is no such file; the newest backup is").await;
    assert!(contents() == before);

    let migrations = async || {
        let mut db = SqliteConnection::connect(&room.bot.database_url()).await.unwrap();
        let count: i64 = sqlx::query_scalar("SELECT count(*) FROM _sqlx_migrations").fetch_one(&mut db).await.unwrap();
        db.close().await.unwrap();
        count
    };
    succeeds(&room, &["restore", &old]).await;
    assert_eq!(migrations().await, 10);
    succeeds(&room, &["restore", &backup(&room, "-replaced.db").await]).await;
    assert!(migrations().await > 10);
}
