//! The X-card, DMs turned off, and being forgotten.

use std::{fs, path::Path};

use crate::{
    beginning_trio::{Ask, By, Trio},
    catalogue::said,
    tables::{has_words, last_post, run},
};

/// Whether these bytes are anywhere in the database's files, free pages and the log included.
fn is_on_disk(trio: &Trio, bytes: &[u8]) -> bool {
    is_in(trio.room.bot.folder.path(), bytes)
}

/// Whether these bytes are in a file, or anywhere under a folder.
pub fn is_in(path: &Path, bytes: &[u8]) -> bool {
    match fs::read_dir(path) {
        Ok(mut entries) => entries.any(|entry| is_in(&entry.unwrap().path(), bytes)),
        Err(_) => fs::read(path).unwrap().windows(bytes.len()).any(|window| window == bytes),
    }
}

#[tokio::test]
async fn the_x_card_pauses_without_naming_or_storing_who_asked() {
    let trio = Trio::new(1, By::Commands).await;
    trio.sit_down().await;
    let [ann, bo, _] = &trio.players;
    run(bo, "/xcard", &[("note", "Please leave real martyrs out of this story")]).await;

    let post = last_post(&trio);
    has_words(&post.content, "real martyrs");
    assert!(!post.text().contains("Bo") && !post.text().contains(&bo.id().to_string()), "{}", post.text());
    let traces = "SELECT (SELECT count(*) FROM present WHERE author NOTNULL) + (SELECT count(*) FROM drafts)
                       + (SELECT count(*) FROM moves WHERE record LIKE '%x_card%' AND (seat NOTNULL OR cause NOTNULL))
                       + (SELECT count(*) FROM tables WHERE common ->> '$.pause.by' NOTNULL)";
    assert_eq!(trio.room.count(traces).await, 0);
    has_words(run(ann, "/beginning inspire", &[("text", "ash")]).await, "This table is paused");
    run(ann, "/table resume", &[]).await;
    has_words(last_post(&trio).text(), said("table-resumed"));
}

#[tokio::test]
async fn with_dms_off_no_dm_is_sent() {
    let trio = Trio::new(1, By::Commands).await;
    for player in &trio.players {
        has_words(run(player, "/settings", &[("dms", "false")]).await, "DMs: **off**");
    }
    trio.begin().await;
    has_words(run(trio.play_until(Ask::Bid).await, "/hand", &[]).await, "Your hand");
    assert!(trio.players.iter().all(|player| player.dm().sees_here().is_empty()));
}

#[tokio::test]
async fn forget_me_hands_over_the_data_then_erases_it_and_the_game_goes_on() {
    for (choice, stories_stay) in [(said("forget-me-keep-button"), true), (said("forget-me-erase-button"), false)] {
        let mut trio = Trio::new(1, By::Commands).await;
        trio.players[1] = trio.room.add_user("Bartholomew", trio.room.channel);
        trio.begin().await;
        let [ann, bart, _] = &trio.players;
        bart.command("/flip", &[("suit", "Spades")]).await.unwrap();
        let [campaign, lobby] = ["campaign", "lobby"].map(|name| trio.room.add_channel(trio.room.guild, name));
        run(&ann.at(campaign), "/gm claim", &[]).await;
        bart.at(campaign).command("/flip", &[("suit", "Spades")]).await.unwrap();
        run(&ann.at(lobby), "/beginning start", &[]).await;
        run(&bart.at(lobby), "/beginning join", &[]).await;
        run(&bart.at(lobby), "/table leave", &[]).await;
        let id: i64 = bart.id().to_string().parse().unwrap();
        assert!(is_on_disk(&trio, &id.to_be_bytes()) && is_on_disk(&trio, b"Bartholomew"));

        let reply = bart.command("/forget-me", &[]).await.unwrap().reply.unwrap();
        has_words(String::from_utf8_lossy(&reply.files[0].bytes), "Salt marshes");
        bart.click(choice).await.unwrap();

        assert!(!is_on_disk(&trio, b"Bartholomew") && !is_on_disk(&trio, &id.to_be_bytes()));
        assert!(!is_on_disk(&trio, id.to_string().as_bytes()));
        assert_eq!(is_on_disk(&trio, b"Salt marshes"), stories_stay);
        has_words(last_post(&trio).content, "**Seat 2** has left");

        let [di] = trio.room.users(["Di"]);
        run(ann, "/table replace", &[("new", "Di"), ("seat", "2")]).await;
        has_words(run(&di, "/table accept", &[]).await, said("done-seat-taken"));
    }
}
