//! Who may read a table or act at it from outside its channel, and controls that outlive their table.

use std::fs;

use demiurge::sandbox::{Fault, Permission, Route, User};

use crate::{
    catalogue::said,
    harness::Room,
    tables::{has_words, run},
};

const OLD_LORE: &str = "The sea has no floor.";
const NEW_LORE: &str = "The moon is hollow.";
const GAME: (&str, &str) = ("game", "1");

/// Gia's world, with Ann and Bo, who has asked a question since [`OLD_LORE`] was noted.
async fn world() -> (Room, [User; 4]) {
    let room = Room::open(1).await;
    let users @ [gia, ann, bo, _] = &room.users(["Gia", "Ann", "Bo", "Di"]);
    run(gia, "/gods start", &[("world", "Aerth")]).await;
    for (user, command) in [(ann, "/gods join"), (bo, "/gods join"), (gia, "/gods begin")] {
        run(user, command, &[]).await;
    }
    run(gia, "/gods note", &[("text", OLD_LORE)]).await;
    run(bo, "/gods ask", &[("question", "Who sang first?")]).await;
    (room, users.clone())
}

/// The reply's words, and those of its files.
async fn all_of(user: &User, command: &str, options: &[(&str, &str)]) -> String {
    let reply = user.command(command, options).await.unwrap().reply.unwrap();
    reply.files.iter().fold(reply.text(), |text, file| text + &String::from_utf8_lossy(&file.bytes))
}

#[track_caller]
fn has_only_old_lore(text: &str) {
    has_words(text, OLD_LORE);
    assert!(!text.contains(NEW_LORE), "{text}");
}

async fn suggested(user: &User, typed: &str) -> Vec<String> {
    user.autocomplete("/status", &[("game", typed)]).await.unwrap().into_iter().map(|choice| choice.name).collect()
}

#[tokio::test]
async fn a_replaced_player_gets_what_they_saw_and_an_offer_gives_nothing() {
    let (room, [gia, ann, bo, di]) = world().await;
    let hall = room.add_channel(room.guild, "hall");
    run(&gia, "/table replace", &[("old", "Bo"), ("new", "Di")]).await;
    for command in ["/table export", "/recap", "/status", "/table lines"] {
        has_words(run(&di.at(hall), command, &[GAME]).await, said("refused-not-seated-yet"));
    }
    has_words(run(&di.at(hall), "/table accept", &[GAME]).await, said("done-seat-taken"));
    run(&gia, "/gods note", &[("text", NEW_LORE)]).await;

    for format in ["html", "markdown", "json"] {
        has_only_old_lore(&all_of(&bo.at(hall), "/table export", &[GAME, ("format", format)]).await);
    }
    let record = all_of(&bo.at(hall), "/table export", &[GAME, ("format", "json")]).await;
    for seen in ["cannot be imported", r#""only":[2]"#, r#""name":"Bo""#, r#""state": null"#, r#""ledger": []"#] {
        has_words(&record, seen);
    }
    assert!(!record.contains(r#""only":[1]"#) && !record.contains(r#""Di""#), "{record}");
    has_only_old_lore(&run(&bo.dm(), "/recap", &[GAME]).await);
    has_only_old_lore(&run(&bo.dm(), "/recap", &[]).await);
    for command in ["/status", "/hand", "/xcard"] {
        has_words(run(&bo.dm(), command, &[GAME]).await, said("refused-no-longer-seated"));
    }
    assert!(bo.dm().sees_here().iter().all(|post| post.controls().next().is_none()));

    has_words(all_of(&ann.at(hall), "/table export", &[GAME]).await, NEW_LORE);
    has_words(all_of(&bo, "/table export", &[]).await, NEW_LORE);
}

#[tokio::test]
async fn a_former_player_does_not_see_a_later_correction() {
    let (room, [gia, _, bo, _]) = world().await;
    run(&bo, "/table leave", &[]).await;
    run(&gia, "/table amend", &[("text", NEW_LORE)]).await;
    let hall = bo.at(room.add_channel(room.guild, "hall"));
    let record = all_of(&hall, "/table export", &[GAME, ("format", "json")]).await;
    for seen in [run(&bo.dm(), "/recap", &[GAME]).await, record] {
        has_only_old_lore(&seen);
    }
}

#[tokio::test]
async fn leaving_the_server_ends_access_until_one_is_back() {
    let (room, [gia, _, bo, _]) = world().await;
    // A second server keeps the bot's DMs within reach.
    bo.join(room.add_channel(room.add_guild("Other"), "second"));
    bo.leave();
    run(&gia, "/gods note", &[("text", NEW_LORE)]).await;

    has_only_old_lore(&run(&bo.dm(), "/recap", &[GAME]).await);
    for command in ["/status", "/hand", "/xcard"] {
        has_words(run(&bo.dm(), command, &[GAME]).await, said("refused-left-server"));
    }
    has_words(run(&bo.dm(), "/games", &[]).await, "no running game");

    bo.join(room.channel);
    has_words(run(&bo.dm(), "/recap", &[]).await, NEW_LORE);
    room.fail(Route::GetMember, Fault::ServerError, usize::MAX);
    has_words(run(&bo.dm(), "/recap", &[GAME]).await, said("pick-membership-unknown"));
    has_words(run(&bo, "/recap", &[]).await, NEW_LORE);
}

#[tokio::test]
async fn a_world_does_not_export_its_campaign_to_someone_who_left_that() {
    let (room, [gia, ann, bo, _]) = world().await;
    let hall = room.add_channel(room.guild, "hall");
    run(&gia, "/gods close", &[]).await;
    run(&gia, "/gods finish", &[]).await;
    assert_eq!(room.count("SELECT count(*) FROM tables WHERE status = 'finished'").await, 0, "it asks first");
    gia.click(said("gods-button-finish")).await.unwrap();
    run(&bo, "/table leave", &[]).await;
    run(&ann, "/character new", &[("name", "Tamsin")]).await;
    has_words(all_of(&ann.at(hall), "/table export", &[GAME]).await, "Tamsin");
    let export = all_of(&bo.at(hall), "/table export", &[GAME]).await;
    assert!(export.contains(OLD_LORE) && !export.contains("Tamsin"), "{export}");
}

#[tokio::test]
async fn a_nudge_tells_of_a_player_who_has_left_and_their_seat_can_be_filled() {
    let (room, [gia, ann, bo, di]) = world().await;
    bo.leave();
    run(&ann, "/table nudge", &[]).await;
    let notice =
        room.messages(room.channel).into_iter().find(|post| post.content.contains(said("seat-left-server"))).unwrap();
    has_words(&notice.content, "**Bo**");
    assert_eq!(notice.pinged, [gia.id()]);

    has_words(ann.click_on(&notice, said("button-open-seat")).await.unwrap().text(), said("refused-vacancy-is-hosts"));
    gia.click_on(&notice, said("button-open-seat")).await.unwrap();
    let open = di.latest().unwrap();
    has_words(ann.click_on(&open, said("button-take-seat")).await.unwrap().text(), "already");
    di.click_on(&open, said("button-take-seat")).await.unwrap();
    assert!(!di.autocomplete("/gods bid", &[("cards", "")]).await.unwrap().is_empty());

    let [ed] = room.users(["Ed"]);
    has_words(ed.click_on(&open, said("button-take-seat")).await.unwrap().text(), said("refused-seat-taken"));
    has_words(gia.click_on(&notice, said("button-open-seat")).await.unwrap().text(), said("refused-seat-seen-to"));
    ann.click_on(&notice, said("button-pause")).await.unwrap();
    has_words(run(&di, "/gods pass", &[]).await, "paused");
}

#[tokio::test]
async fn dms_stop_once_a_player_is_known_to_have_left_the_server() {
    let (room, [gia, ann, bo, _]) = world().await;
    // A second server keeps the bot's DMs within reach.
    bo.join(room.add_channel(room.add_guild("Other"), "second"));
    let hand = bo.autocomplete("/gods bid", &[("cards", "")]).await.unwrap();
    run(&bo, "/gods bid", &[("cards", &hand[0].name)]).await;
    run(&ann, "/gods pass", &[]).await;
    let read = || format!("{:?}", bo.dm().sees_here());
    let before = read();
    run(&gia, "/gods pass", &[]).await;
    assert_ne!(read(), before, "a winner hears of it");

    bo.leave();
    run(&ann, "/table nudge", &[]).await;
    let (to_bo, to_ann) = (bo.dm().sees_here().len(), format!("{:?}", ann.dm().sees_here()));
    run(&gia, "/gods close", &[]).await;
    run(&ann, "/gods ask", &[("question", "Who sang last?")]).await;
    assert_ne!(format!("{:?}", ann.dm().sees_here()), to_ann);
    assert_eq!(bo.dm().sees_here().len(), to_bo);
    assert!(!read().contains("Who sang last?"));
}

#[tokio::test]
async fn controls_of_a_table_that_a_backup_lacks_reach_no_other() {
    let room = Room::open(1).await;
    let [gia, ann] = room.users(["Gia", "Ann"]);
    let [kept, abroad] = [room.guild, room.add_guild("Other")].map(|guild| room.add_channel(guild, "second"));
    let zed = room.add_user("Zed", abroad);
    run(&gia.at(kept), "/gods start", &[("world", "Kept")]).await;
    let [database, backup] = ["demiurge.db", "backup.db"].map(|name| room.bot.folder.path().join(name));
    assert!(room.bot.command().arg("backup").arg(&backup).status().unwrap().success());
    let mut lobbies = Vec::new();
    for channel in [room.channel, room.add_channel(room.guild, "third")] {
        run(&gia.at(channel), "/gods start", &[("world", "Lost")]).await;
        lobbies.extend(
            room.messages(channel)
                .into_iter()
                .find(|post| post.controls().any(|it| it.label == said("button-join")) && post.only_for.is_none()),
        );
    }

    room.bot.kill();
    room.clear_idle_probe();
    room.db.close().await;
    for suffix in ["-wal", "-shm"] {
        fs::remove_file(format!("{}{suffix}", database.display())).ok();
    }
    fs::copy(backup, database).unwrap();
    room.start_bot().await;
    // The same numbers again: one in the same channel, and one in another server.
    run(&gia, "/gods start", &[("world", "New")]).await;
    run(&zed, "/gods start", &[("world", "Abroad")]).await;

    assert_eq!(lobbies.len(), 2);
    for lobby in &lobbies {
        has_words(
            ann.at(lobby.channel).click_on(lobby, said("button-join")).await.unwrap().text(),
            said("request-stray-control"),
        );
    }
    has_words(run(&ann, "/games", &[]).await, "no running game");
    room.until(|| ann.sees_here().iter().any(|post| post.text().contains("**New**"))).await.unwrap();
    ann.click(said("button-join")).await.unwrap();
    ann.at(kept).click(said("button-join")).await.unwrap();
    let games = run(&ann, "/games", &[]).await;
    assert!(games.contains("New") && games.contains("Kept"), "{games}");
}

#[tokio::test]
async fn a_message_from_before_a_table_can_be_given_its_controls() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    run(&ann, "/character show", &[]).await;
    ann.click(said("mortals-button-create")).await.unwrap();
    ann.submit(&[("name", "Rover")]).await.unwrap();
    assert_eq!(room.count("SELECT count(*) FROM reused_messages").await, 1);
    let builder = ann.latest().unwrap();
    let button = builder.controls().find(|control| !control.label.is_empty()).unwrap();
    let answer = ann.operate(&builder, button, &[]).await.unwrap().text();
    assert!(!answer.contains(said("request-stray-control")), "{answer}");
}

#[tokio::test]
async fn a_first_release_personal_table_takes_older_controls_only_from_its_owners_private_messages() {
    let room = Room::open(1).await;
    let [ann, bo] = room.users(["Ann", "Bo"]);
    let flip = bo.command("/flip", &[("suit", "Spades")]).await.unwrap().reply.unwrap();
    let mut sheets = Vec::new();
    for user in [&bo, &ann] {
        sheets.push(user.command("/character show", &[]).await.unwrap().reply.unwrap());
    }
    // Bo's table is lost, and Ann's gets its number and is migrated.
    sqlx::raw_sql("DELETE FROM tables; DELETE FROM sqlite_sequence").execute(&room.db).await.unwrap();
    ann.click_on(&sheets[1], said("mortals-button-create")).await.unwrap();
    ann.submit(&[("name", "Rover")]).await.unwrap();
    sqlx::raw_sql("DELETE FROM reused_messages; UPDATE headings SET opened_by = 0").execute(&room.db).await.unwrap();

    let builder = ann.latest().unwrap();
    assert_eq!(builder.id, sheets[1].id);
    for (user, message, is_stray) in [(&ann, &flip, true), (&bo, &sheets[0], true), (&ann, &builder, false)] {
        let button = message.controls().find(|control| !control.label.is_empty()).unwrap();
        let answer = user.operate(message, button, &[]).await.unwrap().text();
        assert_eq!(answer.contains(said("request-stray-control")), is_stray, "{answer}");
    }
}

#[tokio::test]
async fn the_oldest_of_many_games_is_listed_first_if_it_waits_and_no_snapshot_is_read() {
    let (room, [_, ann, _, _]) = world().await;
    for _ in 0..51 {
        run(&ann.at(room.add_channel(room.guild, "more")), "/gm claim", &[]).await;
    }
    sqlx::query("UPDATE tables SET snapshot = 'unread'").execute(&room.db).await.unwrap();
    let list = run(&ann.dm(), "/games", &[]).await;
    has_words(&list, "1. **Aerth**");
    has_words(&suggested(&ann.dm(), "").await[0], "#1 Aerth");
    assert_eq!(suggested(&ann, "aer").await.len(), 1);
}

#[tokio::test]
async fn a_new_game_posts_in_a_channel_that_once_stalled() {
    let (room, [gia, ann, _, _]) = world().await;
    room.deny(room.channel, Permission::SendMessages);
    run(&gia, "/table end", &[]).await;
    gia.click(said("manage-end-button")).await.unwrap();
    assert_eq!(room.count("SELECT count(*) FROM stalls").await, 1);
    has_words(run(&ann, "/gm claim", &[]).await, "**Send Messages**");

    room.allow(room.channel, Permission::SendMessages);
    run(&ann, "/gods start", &[("world", "Second Earth")]).await;
    assert!(gia.sees_here().iter().any(|post| post.text().contains("Second Earth")));
}

#[tokio::test]
async fn a_former_players_chronicle_has_names_in_place_of_ids() {
    let (room, [gia, ann, bo, _]) = world().await;
    let hall = room.add_channel(room.guild, "hall");
    run(&gia, "/gods note", &[("text", &format!("<@{}> lit the <:fire:123456789012345678>", ann.id()))]).await;
    run(&bo, "/table leave", &[]).await;
    for format in ["html", "markdown"] {
        has_words(all_of(&bo.at(hall), "/table export", &[GAME, ("format", format)]).await, "@Ann lit the :fire:");
    }
}

#[tokio::test]
async fn a_title_names_a_game_unless_two_share_it() {
    let (room, [gia, ann, _, di]) = world().await;
    let hall = room.add_channel(room.guild, "hall");
    let by_title = [("game", "aërth")];
    has_words(run(&ann.at(hall), "/recap", &by_title).await, OLD_LORE);
    has_words(run(&di.at(hall), "/recap", &by_title).await, said("pick-unknown"));
    run(&gia.at(hall), "/gods start", &[("world", "Aerth")]).await;
    has_words(run(&gia, "/recap", &by_title).await, said("pick-several-titles"));
}
