//! The bot's removal from a server.

use super::*;

const REMOVED: &str = "SELECT count(removed_at) FROM servers";
const TICKING: &str = "SELECT count(due_at) FROM tables";

/// A full table, whose host shares another server with the bot and so can be written to.
async fn hosted(room: &Room) -> [User; 3] {
    let players = full_table(room, "Salt").await;
    players[0].join(room.add_channel(room.add_guild("Other"), "other"));
    players
}

fn notices(host: &User) -> Vec<Message> {
    host.dm().sees_here().into_iter().filter(|dm| dm.text().starts_with("I was removed")).collect()
}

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
    assert!(list.contains("I was removed") && !list.contains("your move"), "{list}");
    has_words(crate::record::export(&ann.dm(), "markdown").await, "Salt");

    room.restart().await;
    room.bring_bot(room.guild);
    until_count(&room, REMOVED, 0).await;
    assert_eq!((room.count(TICKING).await, notices(&ann).len()), (1, 1));
    says(&run(&bo, "/games", &[]).await, "your move");
    bo.click("Surprise me").await.unwrap();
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
    assert_eq!(ann.click("Export as a book").await.unwrap().reply.unwrap().files.len(), 1);
    ann.click("Delete").await.unwrap();
    says(&ann.click("Delete it").await.unwrap(), "Deleted");
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 0);
}

#[tokio::test]
async fn games_are_deleted_after_the_operators_days_unless_the_bot_is_back() {
    for (days, is_back, kept) in [("", false, 0), ("", true, 1), ("92", false, 1), ("0", false, 1)] {
        let room = Room::open_with(1, &[("REMOVED_SERVER_DAYS", days)]).await;
        let [ann] = room.users(["Ann"]);
        play(&ann, WORLD, "Aerth").await;
        room.remove_bot(room.guild);
        until_count(&room, REMOVED, 1).await;
        room.bot.kill();
        sqlx::query("UPDATE servers SET removed_at = removed_at - 91 * 86400").execute(&room.db).await.unwrap();
        if is_back {
            room.bring_bot(room.guild);
        }
        room.start_bot().await;
        // News is taken in order, so once this is noted, the sweep is over.
        room.remove_bot(room.add_guild("Marker"));
        until_count(&room, "SELECT count(*) FROM servers WHERE removed_at > unixepoch() - 3600", 1).await;
        assert_eq!(room.count("SELECT count(*) FROM tables").await, kept, "{days} days, back: {is_back}");
    }
}
