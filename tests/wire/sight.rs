//! Discord's permissions bound the bot's: hidden channels, linked ones, and who gets a copy of a deleted table.

use demiurge::sandbox::{ChannelId, Fault, Message, Permission, Route, User};

use crate::{
    catalogue::said,
    harness::{Room, eventually},
    mortals::{campaign, flip, run, says},
    record::export,
    tables::has_words,
};

const LORE: &str = "The sea has no floor.";
const GAME: (&str, &str) = ("game", "1");
const SHUT_OUT: &str = "a channel that you can't see";

/// Presses **Delete it** and waits until that is done. Returns the message with the copy, if there is one.
pub async fn delete_it(user: &User) -> Option<Message> {
    user.click(said("deletion-confirm-button")).await.unwrap();
    told(user, "Deleted, with").await;
    user.sees_here().into_iter().rfind(|post| post.only_for.is_some() && !post.files.is_empty())
}

async fn told(user: &User, words: &str) {
    eventually(async || user.sees_here().iter().any(|post| post.text().contains(words))).await;
}

/// Gia's world in `home`, with Ann and Bo, and a question that waits for bids.
async fn world_in(room: &Room, home: ChannelId) -> [User; 3] {
    let users = room.users(["Gia", "Ann", "Bo"]).map(|user| user.at(home));
    let [gia, ann, bo] = &users;
    gia.say(&format!("<@{}>", room.bot_id())).unwrap();
    run(gia, "/gods start", &[("world", "Aerth")]).await;
    for (user, command) in [(ann, "/gods join"), (bo, "/gods join"), (gia, "/gods begin")] {
        run(user, command, &[]).await;
    }
    run(gia, "/gods note", &[("text", LORE)]).await;
    run(ann, "/gods ask", &[("question", "Who sang first?")]).await;
    users
}

fn manager(room: &Room, channel: ChannelId) -> User {
    let mo = room.add_user("Mo", channel);
    mo.make_manager();
    mo
}

async fn card(manager: &User) -> Message {
    run(manager, "/server games", &[]).await;
    manager.choose(&["Aerth"]).await.unwrap().reply.unwrap()
}

async fn reads(user: &User) -> bool {
    let reply = run(user, "/table export", &[GAME]).await.reply.unwrap();
    reply.files.iter().any(|file| String::from_utf8_lossy(&file.bytes).contains(LORE))
}

#[tokio::test]
async fn a_seated_player_who_is_shut_out_reads_nothing_and_can_leave() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world_in(&room, room.channel).await;
    let hall = room.add_channel(room.guild, "hall");
    let slip = bo.dm().sees_here().into_iter().rfind(|post| post.controls().any(|it| !it.label.is_empty())).unwrap();
    room.hide(room.channel, &bo);

    for away in [bo.at(hall), bo.dm()] {
        for command in ["/status", "/hand", "/recap", "/table export", "/table lines", "/xcard"] {
            says(&run(&away, command, &[GAME]).await, SHUT_OUT);
        }
        says(&run(&away, "/games", &[]).await, "no running game");
        let suggested = away.autocomplete("/status", &[("game", "")]).await.unwrap();
        has_words(&suggested[0].name, "#1 A game that you can't see");
    }
    for button in slip.controls().filter(|control| !control.label.is_empty()) {
        says(&bo.dm().operate(&slip, button, &[]).await.unwrap(), SHUT_OUT);
    }
    assert!(reads(&ann.at(hall)).await);

    run(&gia, "/gods close", &[]).await;
    run(&gia, "/gods ask", &[("question", "Who sang last?")]).await;
    let has_heard = |user: &User| user.dm().sees_here().iter().any(|post| post.text().contains("Who sang last?"));
    assert!(has_heard(&ann) && !has_heard(&bo));

    // Neither leaving the table nor leaving the server gives back a former player's part.
    run(&bo.at(hall), "/table leave", &[GAME]).await;
    assert_eq!(room.count("SELECT count(*) FROM members WHERE standing = 'seated'").await, 2);
    assert!(!reads(&bo.dm()).await);
    bo.join(room.add_channel(room.add_guild("Other"), "second"));
    bo.at(hall).leave();
    assert!(!reads(&bo.dm()).await);
    room.show(room.channel, &bo);
    assert!(reads(&bo.join(hall)).await);
}

#[tokio::test]
async fn roles_threads_and_administrators_count_as_in_discord() {
    let room = Room::open(1).await;
    let [_, ann, bo] = world_in(&room, room.add_thread(room.channel, "Aerth")).await;
    let hall = room.add_channel(room.guild, "hall");
    let [ann, bo] = [ann, bo].map(|user| user.at(hall));
    let players = room.add_role(room.guild, "Players");
    room.hide_from_everyone(room.channel);
    room.show_to_role(room.channel, players);
    ann.take_role(players);
    assert!(reads(&ann).await && !reads(&bo).await);
    bo.make_manager();
    assert!(!reads(&bo).await);
    says(&run(&bo, "/table move", &[GAME]).await, SHUT_OUT);
    bo.make_administrator();
    assert!(reads(&bo).await);
}

#[tokio::test]
async fn a_table_in_a_private_thread_is_for_the_threads_members() {
    let room = Room::open(1).await;
    let thread = room.add_private_thread(room.channel, "cellar");
    let [_, ann, bo] = world_in(&room, thread).await;
    room.hide(thread, &bo);
    assert!(reads(&ann.at(room.channel)).await && !reads(&bo.at(room.channel)).await);
    has_words(card(&manager(&room, room.channel)).await.text(), said("games-hidden-card"));
}

#[tokio::test]
async fn where_discord_cannot_say_players_keep_their_access_and_a_manager_gains_none() {
    let room = Room::open(1).await;
    let [_, ann, _] = world_in(&room, room.channel).await;
    let hall = room.add_channel(room.guild, "hall");
    let mo = manager(&room, hall);
    let open_card = card(&mo).await;
    let check = async || {
        assert!(reads(&ann.at(hall)).await && reads(&ann.dm()).await);
        says(&mo.click_on(&open_card, said("games-export-json-button")).await.unwrap(), said("refused-sight-unproven"));
    };
    room.fail(Route::GetChannel, Fault::ServerError, usize::MAX);
    check().await;
    room.clear_faults();
    room.deny(room.channel, Permission::ViewChannel);
    check().await;
    room.delete_channel(room.channel);
    check().await;
    mo.make_administrator();
    assert_eq!(mo.click_on(&open_card, said("games-export-json-button")).await.unwrap().reply.unwrap().files.len(), 1);
}

#[tokio::test]
async fn a_manager_who_is_shut_out_can_only_list_end_and_delete() {
    let room = Room::open(1).await;
    let [_, ann, _] = world_in(&room, room.channel).await;
    let mo = manager(&room, room.add_channel(room.guild, "hall"));
    let open_card = card(&mo).await;
    card(&mo).await;
    says(&mo.click(said("games-delete-button")).await.unwrap(), said("deletion-with-copy"));
    let promise = mo.latest().unwrap();
    room.hide(room.channel, &mo);

    for button in [said("games-export-book-button"), said("games-export-json-button")] {
        says(&mo.click_on(&open_card, button).await.unwrap(), SHUT_OUT);
    }
    says(&mo.choose_on(&open_card, &["Ann"]).await.unwrap(), SHUT_OUT);
    says(&mo.click_on(&promise, said("deletion-confirm-button")).await.unwrap(), said("deletion-without-copy"));

    let labels: Vec<_> = card(&mo).await.controls().map(|control| control.label.clone()).collect();
    assert_eq!(labels, ["End", said("games-delete-button"), said("games-all-button")]);
    mo.click("End").await.unwrap();
    says(&mo.click(said("manage-end-button")).await.unwrap(), said("games-ended"));
    says(&mo.click(said("games-delete-button")).await.unwrap(), said("deletion-without-copy"));
    assert!(delete_it(&mo).await.is_none());
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 0);
    told(&ann, &format!("<@{}> deleted **Aerth**", mo.id())).await;
}

#[tokio::test]
async fn a_hidden_campaign_takes_only_flips_from_elsewhere_and_those_ask_discord_nothing() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let [hall, linked] = ["hall", "linked"].map(|name| room.add_channel(room.guild, name));
    run(&gil, "/lore add", &[("name", "The Deep"), ("text", LORE)]).await;
    run(&gil.at(linked), "/table link", &[("channel", "table")]).await;
    let sheet = run(&bo.at(hall), "/character show", &[]).await.reply.unwrap();
    let mo = manager(&room, linked);
    for user in [&bo, &mo, &gil] {
        room.hide(room.channel, user);
    }

    for user in [bo.at(linked), gil.at(linked), mo.clone()] {
        for command in ["/status", "/hand", "/recap", "/table export", "/lore show", "/gm party", "/gm export"] {
            says(&run(&user, command, &[]).await, SHUT_OUT);
        }
        assert!(user.autocomplete("/lore show", &[("entry", "")]).await.unwrap().is_empty());
    }
    says(&run(&mo.at(hall), "/table link", &[("channel", "table")]).await, SHUT_OUT);
    says(&run(&ann.at(linked), "/lore show", &[("entry", "The Deep")]).await, LORE);

    let bo = bo.at(hall);
    says(&run(&bo, "/character show", &[]).await, SHUT_OUT);
    says(&bo.click_on(&sheet, said("mortals-button-odds")).await.unwrap(), SHUT_OUT);
    assert!(bo.autocomplete("/character use", &[("character", "")]).await.unwrap().is_empty());
    for flipper in [bo, ann.at(linked)] {
        let first = flip(&flipper).await;
        let again = flipper.click_on(first.reply.as_ref().unwrap(), said("mortals-button-flip-again")).await.unwrap();
        for act in [first, again] {
            says(&act, "score");
            assert!(act.calls.iter().all(|call| call.route == Route::Callback), "{:?}", act.calls);
        }
    }
}

#[tokio::test]
async fn a_hidden_world_is_not_read_through_its_campaign() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world_in(&room, room.channel).await;
    run(&gia, "/gods close", &[]).await;
    run(&gia, "/gods finish", &[]).await;
    gia.click(said("gods-button-finish")).await.unwrap();
    let hall = room.add_channel(room.guild, "hall");
    run(&gia.at(hall), "/table move", &[("game", "2")]).await;
    room.hide(room.channel, &bo);

    for (reader, sees) in [(ann.at(hall), true), (bo.at(hall), false)] {
        assert_eq!(reads(&reader).await, sees);
        let routes: [(&str, &[_], &str); 3] = [
            ("/recap", &[], said("gods-recap-finished")),
            ("/world", &[("search", "floor")], LORE),
            ("/lore show", &[("entry", "floor")], LORE),
        ];
        for (command, options, words) in routes {
            let text = run(&reader, command, options).await.text();
            assert_eq!(text.contains(words), sees, "{command}: {text}");
        }
        for format in ["json", "markdown", "html"] {
            let file = crate::record::export_file(&reader, &[("format", format)]).await;
            assert_eq!(String::from_utf8_lossy(&file.bytes).contains(LORE), sees, "{format}");
        }
    }
}

#[tokio::test]
async fn a_link_is_open_if_the_whole_table_can_see_it_and_the_gm_can_switch_it() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let link = async |place| run(&gil.at(place), "/table link", &[("channel", "table")]).await;
    let reaches_bo = async |place, story| {
        run(&gil.at(place), "/narrate", &[("story", story)]).await;
        export(&bo, "markdown").await.contains(story)
    };
    let voice = room.add_voice_channel(room.guild, "voice");
    let made = link(voice).await;
    says(&made, "**open** scene");
    assert!(reaches_bo(voice, "Told aloud").await);
    says(&gil.at(voice).click(said("link-close-button")).await.unwrap(), "**closed** scene");
    assert!(!reaches_bo(voice, "Whispered").await);
    says(&link(voice).await, "**closed** scene");
    says(&run(&ann.at(voice), "/table link", &[("channel", "table")]).await, said("refused-not-host"));

    let den = room.add_channel(room.guild, "den");
    room.hide(den, &bo);
    says(&link(den).await, "**closed** scene");
    assert!(!reaches_bo(den, "Plotted").await);
    gil.at(den).click(said("link-open-button")).await.unwrap();
    assert!(reaches_bo(den, "Confessed").await);
    assert!(!export(&bo, "markdown").await.contains("Plotted"));

    run(&gil.at(voice), "/table unlink", &[]).await;
    says(&gil.at(voice).click(said("link-open-button")).await.unwrap(), "no longer part");
}

#[tokio::test]
async fn a_table_is_deleted_only_once_its_export_has_arrived() {
    let room = Room::open(1).await;
    let [gia, ann, _] = world_in(&room, room.channel).await;
    let tables = async || room.count("SELECT count(*) FROM tables").await;
    says(&run(&gia, "/table delete", &[]).await, said("deletion-with-copy"));

    room.fail(Route::EditResponse, Fault::Refused { status: 413, code: 40_005 }, 1);
    gia.click(said("deletion-confirm-button")).await.unwrap();
    told(&gia, said("deletion-copy-lost")).await;
    assert_eq!(tables().await, 1);

    let mover = ann.clone();
    room.after(Route::EditResponse, async move { drop(run(&mover, "/table pause", &[]).await) });
    gia.click(said("deletion-retry-button")).await.unwrap();
    told(&gia, said("deletion-copy-outdated")).await;
    assert_eq!(tables().await, 1);

    run(&gia, "/table delete", &[]).await;
    let copy = delete_it(&gia).await.unwrap();
    has_words(String::from_utf8_lossy(&copy.files[0].bytes), LORE);
    assert_eq!(tables().await, 0);
    told(&ann, &format!("<@{}> deleted **Aerth**", gia.id())).await;
}

#[tokio::test]
async fn a_table_that_cannot_be_exported_is_deleted_only_on_a_second_word() {
    let room = Room::open(1).await;
    world_in(&room, room.channel).await;
    let mo = manager(&room, room.channel);
    sqlx::query("UPDATE tables SET snapshot = 'unread'").execute(&room.db).await.unwrap();
    run(&mo, "/table delete", &[]).await;
    says(&mo.click(said("deletion-confirm-button")).await.unwrap(), said("deletion-no-copy-made"));
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 1);
    says(&mo.click(said("deletion-unsaved-button")).await.unwrap(), "Deleted");
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 0);
}
