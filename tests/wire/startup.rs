//! Starting, failing to start, and stopping.

use crate::harness::Room;

#[tokio::test]
async fn a_bad_setting_gives_one_clear_line_and_a_failure() {
    for (setting, cause) in [
        (("DISCORD_TOKEN", ""), "DISCORD_TOKEN is not set"),
        (("DISCORD_TOKEN", "hunter2"), "DISCORD_TOKEN is malformed"),
        (("DISCORD_TOKEN", "hunter2.well.formed"), "Discord rejected DISCORD_TOKEN"),
        (("DATABASE_URL", "sqlite://no/such/folder.db"), "cannot use the database"),
        (("MOVES_PER_MINUTE", "many"), "MOVES_PER_MINUTE must be a whole number"),
    ] {
        let room = Room::prepare(1, &[setting]).await;
        room.bot.start();
        assert_eq!(room.bot.exit().await.code(), Some(1), "{setting:?}");
        let log = room.bot.log();
        assert!(log.contains(cause) && log.lines().count() == 1 && !log.contains("hunter2"), "{log}");
    }
}

#[tokio::test]
async fn a_signal_stops_it_cleanly() {
    for signal in ["TERM", "INT"] {
        let room = Room::open(1).await;
        let [ann] = room.users(["Ann"]);
        assert!(ann.command("/help", &[]).await.unwrap().text().contains("/play"));
        assert!(room.bot.signal(signal).await.success(), "{}", room.bot.log());
    }
}
