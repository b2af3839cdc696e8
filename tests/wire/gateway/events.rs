//! Events that are not what the bot expects.

use super::*;
use crate::catalogue::said;

const INTERACTION: &str = "INTERACTION_CREATE";

#[tokio::test]
async fn an_interaction_that_cannot_be_parsed_is_answered_and_logged_without_its_words() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    for field in ["data", "member"] {
        room.garble_event(INTERACTION, field, "hunter2");
        let act = ann.command("/flip", &[("suit", "spades")]).await.unwrap();
        assert!(act.is_private() && act.text().contains(said("request-unreadable")), "{}", act.text());
    }
    room.garble_event(INTERACTION, "data", "hunter2");
    assert!(ann.autocomplete("/gods bid", &[("cards", "A")]).await.unwrap().is_empty());

    let log = room.bot.log();
    assert!(log.matches("could not parse an event").count() == 3 && !log.contains("hunter2"), "{log}");
    assert_eq!(room.count("SELECT count(*) FROM moves").await, 0);
    is_answered(&ann).await;
    assert_eq!(room.connections().len(), 1);
}

#[tokio::test]
async fn an_event_that_is_not_wanted_is_not_parsed() {
    let room = Room::open(1).await;
    room.garble_event("CHANNEL_CREATE", "type", "hunter2");
    room.add_channel(room.guild, "elsewhere");
    is_answered(&room.users(["Ann"])[0]).await;
    assert!(!room.bot.log().contains("could not parse"));
}
