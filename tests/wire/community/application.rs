//! A database that is started under another application.

use super::*;
use crate::catalogue::said;

/// Each of these makes the database another bot's, as this release leaves it and as earlier ones did.
const NOTED: &str = "UPDATE bot SET user = 1; UPDATE servers SET bot = 1; UPDATE users SET dm_channel = id + 7";
const NOT_NOTED: &str = "UPDATE bot SET user = NULL; DELETE FROM servers; UPDATE users SET dm_channel = id + 7";

/// A full table whose host has had a DM, and whose bot is down and out of its server.
async fn left_behind(room: &Room, change: &'static str) -> [User; 3] {
    let players = hosted(room).await;
    write_to(room, &players[0]).await;
    room.bot.kill();
    room.remove_bot(room.guild);
    sqlx::query(change).execute(&room.db).await.unwrap();
    players
}

/// Uses up a player's reminders, and waits for the DM that tells the host.
async fn write_to(room: &Room, host: &User) {
    let before = host.dm().sees_here().len();
    let sql = "UPDATE tables SET due_at = 1,
               common = json_set(common, '$.clocks[0].due_at', 1, '$.clocks[0].alarm.reminder.sent', 3)";
    sqlx::query(sql).execute(&room.db).await.unwrap();
    room.until(|| host.dm().sees_here().len() > before).await.unwrap();
    room.settle().await.unwrap();
}

#[tokio::test]
async fn its_servers_wait_for_the_new_bot_and_dms_arrive() {
    for change in [NOTED, NOT_NOTED, "UPDATE bot SET user = NULL; DELETE FROM servers; DELETE FROM users"] {
        let room = Room::open_with(1, &[("REMOVED_SERVER_DAYS", "1")]).await;
        let [ann, ..] = left_behind(&room, change).await;
        for _ in 0..3 {
            restart_later(&room, DAY / 2 + 1).await;
        }
        let counts = (room.count(TABLES).await, room.count(REMOVED).await, room.count(TICKING).await);
        assert_eq!((counts, notices(&ann).len()), ((1, 0, 0), 0), "{change}");

        room.bring_bot(room.guild);
        until_count(&room, TICKING, 1).await;
        write_to(&room, &ann).await;
        room.remove_bot(room.guild);
        room.until(|| notices(&ann).len() == 1).await.unwrap();
    }
}

#[tokio::test]
async fn a_removal_during_an_upgrade_under_the_same_application_is_noticed() {
    let room = Room::open(1).await;
    let [ann, ..] = left_behind(&room, "UPDATE bot SET user = NULL; DELETE FROM servers").await;
    room.start_bot().await;
    room.until(|| notices(&ann).len() == 1).await.unwrap();
}

#[tokio::test]
async fn a_stored_dm_channel_that_is_out_of_reach_is_opened_anew() {
    let room = Room::open(1).await;
    let [ann, ..] = hosted(&room).await;
    write_to(&room, &ann).await;
    sqlx::query("UPDATE users SET dm_channel = id + 7").execute(&room.db).await.unwrap();
    write_to(&room, &ann).await;
}

#[tokio::test]
async fn a_board_of_the_old_bot_is_posted_anew() {
    let room = Room::open(1).await;
    let [ann, ..] = full_table(&room, "Salt").await;
    room.fail_in(ann.channel(), Route::EditMessage, Fault::Refused { status: 403, code: 50005 }, usize::MAX);
    run(&ann, "/table pause", &[]).await;
    room.until(|| boards(&room, ann.channel()).iter().any(|board| board.text().contains(said("games-paused"))))
        .await
        .unwrap();
}
