//! A database of each released format opens whole, and its games go on.

use std::{
    fs,
    path::{Path, PathBuf},
};

use demiurge::sandbox::{Message, User};
use itertools::Itertools;
use serde_json::{Value, json};
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use crate::{
    beginning_trio::{Ask, By, Trio},
    catalogue::said,
    harness::{Room, eventually},
    tables::{has_words, run},
};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// The same three people with a world, with a campaign, with a finished world, and where its campaign has moved to.
fn other_tables(trio: &Trio) -> [[User; 3]; 4] {
    ["world", "campaign", "finished", "moved"].map(|name| {
        let channel = trio.room.add_channel(trio.room.guild, name);
        trio.players.each_ref().map(|player| player.at(channel))
    })
}

#[tokio::test]
async fn format_1_opens_and_plays_on() {
    plays_on("format-1").await;
}

#[tokio::test]
async fn both_releases_leave_the_same_game_with_the_same_clocks_and_waits_for_words() {
    for fixture in ["format-1", "format-2"] {
        let trio = Trio::in_room(room_with(fixture).await, By::Commands);
        let room = &trio.room;
        other_tables(&trio);
        room.start_bot().await;
        let open = "SELECT count(*) FROM word_waits WHERE open AND (table_id, prompt, seat) = (1, 37, 2)";
        assert_eq!(room.count(open).await, 1);
        assert_eq!(room.count("SELECT count(*) FROM word_waits WHERE open").await, 1);

        room.bot.kill();
        room.bot.shift_clock(25 * 60 * 60);
        room.start_bot().await;
        let reminded = "SELECT count(*) FROM tables, json_each(common, '$.clocks')
                        WHERE value ->> '$.alarm.reminder.wait.seat' = 2 AND value ->> '$.alarm.reminder.sent' = 1
                            AND tables.id <= 2";
        eventually(async || room.count(reminded).await == 2).await;
    }
}

#[tokio::test]
async fn format_1_keeps_its_old_buttons_and_ties_a_campaign_that_has_moved_to_its_world() {
    goes_on_by_its_buttons("format-1-tied").await;
}

#[tokio::test]
async fn format_2_opens_and_plays_on() {
    goes_on_by_its_buttons("format-2").await;
    let trio = plays_on("format-2").await;
    let [ann, bo, _] = &trio.players;
    has_words(run(ann, "/settings", &[]).await, "22:00 to 08:00");
    ann.make_manager();
    has_words(run(ann, "/server setup", &[]).await, "pace is** live");
    has_words(run(bo, "/status", &[("game", "Second Sun")]).await, "with Bo as GM");
}

#[tokio::test]
async fn format_3_opens_and_plays_on() {
    goes_on_by_its_buttons("format-3").await;
    plays_on("format-3").await;

    let trio = Trio::in_room(room_with("format-3").await, By::Commands);
    let [_, [gm, ..], ..] = other_tables(&trio);
    let di = trio.room.add_user("Di", gm.channel());
    trio.room.start_bot().await;
    let recap = run(&gm, "/recap", &[]).await;
    has_words(&recap, "Tam draws the sword.");
    has_words(&recap, "Cutter 2");
    has_words(run(&di, "/settings", &[]).await, "Sprache");
}

/// The clock goes on from the fixture's last move, so none of its reminders is due.
async fn room_with(fixture: &str) -> Room {
    let file = SqliteConnectOptions::new().filename(path(fixture, "sqlite")).read_only(true).immutable(true);
    let mut db = file.connect().await.unwrap();
    let last_move = sqlx::query_scalar("SELECT max(at) FROM moves").fetch_one(&mut db).await.unwrap();
    let room = Room::prepare_at(last_move).await;
    fs::copy(path(fixture, "sqlite"), room.bot.folder.path().join("demiurge.db")).unwrap();
    room
}

fn path(fixture: &str, extension: &str) -> PathBuf {
    Path::new(FIXTURES).join(fixture).with_extension(extension)
}

/// Posts the buttons that the fixture's release left in each channel, and presses some.
async fn goes_on_by_its_buttons(fixture: &str) -> Trio {
    let trio = Trio::in_room(room_with(fixture).await, By::Commands);
    let [[gia, ann, _], [_, player, _], [_, heir, _], [keeper, reader, _]] = other_tables(&trio);
    let room = &trio.room;
    room.start_bot().await;
    let posts: Vec<(String, Vec<Value>)> = serde_json::from_slice(&fs::read(path(fixture, "json")).unwrap()).unwrap();
    for (channel, buttons) in posts {
        let rows = buttons.chunks(5).map(|row| json!({ "type": 1, "components": row })).collect_vec();
        let request = reqwest::Client::builder().no_proxy().build().unwrap();
        let request = request.post(format!("{}/api/v10/channels/{channel}/messages", room.origin()));
        let request = request.header("authorization", format!("Bot {}", room.token()));
        request.json(&json!({ "components": rows })).send().await.unwrap().error_for_status().unwrap();
    }

    let before = room.count("SELECT count(*) FROM moves").await;
    gia.click(said("gods-button-pass")).await.unwrap();
    has_words(player.click(said("mortals-button-flip-again")).await.unwrap().text(), "Tam");
    assert_eq!(room.count("SELECT count(*) FROM moves").await, before + 2);
    has_words(ann.click(said("gods-button-world")).await.unwrap().text(), "Aerth");
    assert!(trio.players[0].click(said("gods-button-hand")).await.unwrap().is_private());
    heir.click(said("mortals-button-create")).await.unwrap();
    has_words(heir.submit(&[("name", "Heir")]).await.unwrap().text(), "Your pool from the God phase");

    run(&keeper, "/lore add", &[("name", "Ysolde"), ("text", "She rang it.")]).await;
    has_words(run(&reader, "/world", &[("search", "bell")]).await, "Ysolde cast the bell.");
    has_words(run(&reader, "/lore show", &[("entry", "Isolde")]).await, "cast the bell");
    trio
}

async fn plays_on(fixture: &str) -> Trio {
    let room = room_with(fixture).await;
    let printed = room.bot.command().args(["export", "1", "--format", "markdown"]).output().unwrap();
    has_words(String::from_utf8_lossy(&[printed.stdout, printed.stderr].concat()), "Salt marshes");
    let trio = Trio::in_room(room, By::Commands);
    let [[gia, ann, bo], [gm, player, _], ..] = other_tables(&trio);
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
    trio.players[0].click(said("manage-post-status")).await.unwrap();
    trio.finish().await;
    let export = trio.players[0].command("/table export", &[("format", "json")]).await.unwrap().reply.unwrap();
    has_words(String::from_utf8_lossy(&export.files[0].bytes), "Salt marshes");
    trio
}

/// Run it once for each new format, with a name such as `FIXTURE=format-4`, and add a test like those above.
#[tokio::test]
#[ignore = "writes a fixture"]
async fn write_a_fixture() {
    let trio = Trio::playing(1, By::Commands).await;
    let [[gia, ann, bo], [gm, player, _], [founder, heir, _], [mover, ..]] = other_tables(&trio);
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
    run(&gm, "/gm scene", &[("title", "The quay"), ("text", "Knives in the fog.")]).await;
    let scene = trio.room.messages(gm.channel()).pop().unwrap();
    gm.click(said("mortals-button-add-foes")).await.unwrap();
    gm.submit(&[("foes", "Cutter ×2")]).await.unwrap();
    let passage = player.reply(&scene, "Tam draws.").unwrap();
    trio.room.until(|| !trio.room.message(passage.id).unwrap().reactions.is_empty()).await.unwrap();
    run(&player, "/table amend", &[("text", "Tam draws the sword.")]).await;
    player.command("/flip", &[("suit", "Spades")]).await.unwrap();
    run(&trio.room.add_user("Di", gm.channel()), "/settings", &[("language", "Deutsch")]).await;
    run(&bo.dm(), "/character new", &[("name", "Rover")]).await;

    run(&founder, "/gods start", &[("world", "Oss")]).await;
    run(&heir, "/gods join", &[]).await;
    run(&founder, "/gods begin", &[]).await;
    run(&founder, "/gods note", &[("text", "Ysolde cast the bell.")]).await;
    run(&founder, "/gods finish", &[]).await;
    founder.click(said("gods-button-finish")).await.unwrap();
    run(&mover, "/table move", &[("game", "6")]).await;

    run(&gia, "/settings", &[("timezone", "Berlin"), ("quiet", "22-8")]).await;
    gia.make_manager();
    run(&gia, "/server setup", &[]).await;
    gia.click(said("server-live-button")).await.unwrap();
    run(&ann, "/play", &[("game", "a world"), ("name", "Second Sun"), ("pitch", "It rises at noon.")]).await;

    let fixture = std::env::var("FIXTURE").expect("FIXTURE names the new files");
    let channels = [&trio.players[0], &gia, &gm, &founder].map(User::channel);
    let buttons = |post: &Message| post.controls().filter(|it| it.is_button()).cloned().collect_vec();
    let last_posts = channels.into_iter().flat_map(|channel| trio.room.messages(channel).into_iter().tail(6));
    let posts = last_posts.map(|post| (post.channel, buttons(&post))).filter(|(_, all)| !all.is_empty());
    fs::write(path(&fixture, "json"), serde_json::to_string(&posts.collect_vec()).unwrap()).unwrap();
    assert!(trio.room.bot.signal("TERM").await.success());
    assert!(trio.room.bot.command().arg("backup").arg(path(&fixture, "sqlite")).status().unwrap().success());
}
