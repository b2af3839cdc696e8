//! A database of each released format opens whole, and its games go on.

use std::{fs, path::Path};

use demiurge::sandbox::User;

use crate::{
    beginning_trio::{Ask, By, Trio},
    harness::Room,
    tables::{has_words, run},
};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// The same three people in a channel with a world, and in one with a campaign.
fn other_tables(trio: &Trio) -> [[User; 3]; 2] {
    ["world", "campaign"].map(|name| {
        let channel = trio.room.add_channel(trio.room.guild, name);
        trio.players.each_ref().map(|player| player.at(channel))
    })
}

#[tokio::test]
async fn format_1_opens_and_plays_on() {
    // Ids from the clock, since the stored moves have used up the first fixed ones.
    let room = Room::prepare_with_ids(1, &[], false).await;
    fs::copy(Path::new(FIXTURES).join("format-1.sqlite"), room.bot.folder.path().join("demiurge.db")).unwrap();
    let printed = room.bot.command().args(["export", "1", "--format", "markdown"]).output().unwrap();
    has_words(String::from_utf8_lossy(&[printed.stdout, printed.stderr].concat()), "Salt marshes");
    let trio = Trio::in_room(room, By::Commands);
    let [[gia, ann, bo], [gm, player, _]] = other_tables(&trio);
    trio.room.start_bot().await;

    has_words(run(&ann, "/world", &[("search", "floor")]).await, "The sea has no floor.");
    has_words(run(&ann, "/lore show", &[("entry", "Q1")]).await, "The sea has no floor.");
    run(&gia, "/gods pass", &[]).await;
    run(&bo, "/gods pass", &[]).await;
    run(&ann, "/gods answer", &[("text", "Whales, who kept the sealed bid.")]).await;
    has_words(run(&bo, "/world", &[("search", "whales")]).await, "who kept the sealed bid");

    has_words(run(&player, "/character show", &[]).await, "A rusty sword");
    has_words(run(&gm, "/gm party", &[]).await, "Warden");
    has_words(player.command("/reroll", &[]).await.unwrap().text(), "Tam");
    has_words(run(&bo.dm(), "/character show", &[]).await, "Rover");

    run(&trio.players[0], "/status", &[]).await;
    trio.players[0].click("Post in the channel").await.unwrap();
    trio.finish().await;
    let export = trio.players[0].command("/table export", &[("format", "json")]).await.unwrap().reply.unwrap();
    has_words(String::from_utf8_lossy(&export.files[0].bytes), "Salt marshes");
}

/// Run it once for each new format, with `FIXTURE=format-2.sqlite`, and add a test like the one above.
#[tokio::test]
#[ignore = "writes a fixture"]
async fn write_a_fixture() {
    let trio = Trio::playing(1, By::Commands).await;
    let [[gia, ann, bo], [gm, player, _]] = other_tables(&trio);
    run(trio.play_until(Ask::Bid).await, "/beginning bid", &[("story", "The bells ring.")]).await;

    run(&gia, "/gods start", &[("world", "Aerth")]).await;
    for (user, verb) in [(&ann, "/gods join"), (&bo, "/gods join"), (&gia, "/gods begin")] {
        run(user, verb, &[]).await;
    }
    run(&gia, "/gods note", &[("text", "The sea has no floor.")]).await;
    run(&bo, "/gods ask", &[("question", "Who sang first?")]).await;
    let hand = ann.autocomplete("/gods bid", &[("cards", "")]).await.unwrap();
    run(&ann, "/gods bid", &[("cards", &hand[0].name)]).await;

    run(&gm, "/gm claim", &[]).await;
    run(&gm, "/gm npc", &[("name", "Warden")]).await;
    run(&player, "/character new", &[("name", "Tam"), ("cards", "KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D 3D")]).await;
    run(&player, "/character note", &[("card", "KS"), ("text", "A rusty sword")]).await;
    player.command("/flip", &[("suit", "Spades")]).await.unwrap();
    run(&bo.dm(), "/character new", &[("name", "Rover")]).await;

    let path = Path::new(FIXTURES).join(std::env::var("FIXTURE").expect("FIXTURE names the new file"));
    fs::create_dir_all(FIXTURES).unwrap();
    assert!(trio.room.bot.signal("TERM").await.success());
    assert!(trio.room.bot.command().arg("backup").arg(path).status().unwrap().success());
}
