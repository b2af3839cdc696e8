//! The bot's removal from a server.

use super::*;
use crate::catalogue::said;

#[tokio::test]
async fn games_sleep_while_the_bot_is_gone_and_go_on_when_it_returns() {
    let room = Room::open(1).await;
    let [ann, bo, _] = hosted(&room).await;
    room.cut_off(room.guild);
    room.bring_bot(room.guild);
    room.remove_bot(room.guild);
    room.until(|| !notices(&ann).is_empty()).await.unwrap();
    assert_eq!(room.bot.log().matches("removed from a server").count(), 1, "an outage is no removal");
    assert_eq!(room.count(TICKING).await, 0);
    let list = run(&ann.dm(), "/games", &[]).await.text();
    assert!(list.contains(said("games-stranded")) && !list.contains(said("games-own-awaited")), "{list}");
    has_words(crate::record::export(&ann.dm(), "markdown").await, "Salt");

    room.restart().await;
    room.bring_bot(room.guild);
    until_count(&room, REMOVED, 0).await;
    assert_eq!((room.count(TICKING).await, notices(&ann).len()), (1, 1));
    says(&run(&bo, "/games", &[]).await, "your move");
    bo.click(said("beginning-button-surprise")).await.unwrap();
    bo.submit(&[]).await.unwrap();
    has_words(boards(&room, bo.channel())[0].text(), "Waiting for **Ann** and **Cy**");
}

#[tokio::test]
async fn a_removal_while_the_bot_was_down_is_noticed_and_the_host_can_export_and_delete_by_dm() {
    let room = Room::open(1).await;
    let [ann, ..] = hosted(&room).await;
    room.bot.kill();
    room.remove_bot(room.guild);
    room.start_bot().await;
    room.until(|| !notices(&ann).is_empty()).await.unwrap();
    let ann = ann.dm();
    ann.choose(&["Salt"]).await.unwrap();
    assert_eq!(ann.click(said("games-export-book-button")).await.unwrap().reply.unwrap().files.len(), 1);
    ann.click(said("games-delete-button")).await.unwrap();
    assert!(crate::sight::delete_it(&ann).await.is_some());
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 0);
}

#[tokio::test]
async fn games_are_deleted_after_the_operators_days_unless_the_bot_is_back() {
    for (days, is_back, kept) in [("", false, 0), ("", true, 1), ("91", false, 1), ("0", false, 1)] {
        let room = removed_room(days).await;
        room.bot.kill();
        sqlx::query("UPDATE servers SET removed_days = 89").execute(&room.db).await.unwrap();
        if is_back {
            room.bring_bot(room.guild);
        }
        restart_later(&room, DAY).await;
        assert_eq!(room.count(TABLES).await, kept, "{days} days, back: {is_back}");
    }
}

#[tokio::test]
async fn only_days_on_which_the_bot_saw_the_removal_count() {
    let room = removed_room("2").await;
    for (days_later, kept) in [(100, 1), (-100, 1), (10, 1), (0, 1), (1, 0)] {
        restart_later(&room, days_later * DAY).await;
        assert_eq!(room.count(TABLES).await, kept, "{days_later} days later");
    }
}

/// A server with one game, which has removed the bot.
async fn removed_room(grace_days: &str) -> Room {
    let room = Room::open_with(1, &[("REMOVED_SERVER_DAYS", grace_days)]).await;
    let [ann] = room.users(["Ann"]);
    play(&ann, WORLD, "Aerth").await;
    room.remove_bot(room.guild);
    until_count(&room, REMOVED, 1).await;
    room
}
