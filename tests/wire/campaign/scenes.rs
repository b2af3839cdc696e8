//! Calls and flips stay in their scene.

use super::*;
use crate::{
    catalogue::said,
    record::{export, verify},
};

async fn call(gm: &User, whom: &str, purpose: &str, more: &[(&str, &str)]) -> Act {
    run(gm, "/gm request", &[&[("character", whom), ("suit", "Spades"), ("for", purpose)], more].concat()).await
}

#[tokio::test]
async fn a_closed_scene_reaches_no_outsider_and_every_export_still_verifies() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let linked = room.add_channel(room.guild, "linked");
    run(&gil.at(linked), "/table link", &[("channel", "table")]).await;
    gil.at(linked).click(said("link-close-button")).await.unwrap();
    flip(&bo).await;
    for scene in [private_thread(&room, &gil), linked] {
        let gm = gil.at(scene);
        run(&gm, "/narrate", &[("story", "Hushed words.")]).await;
        run(&gm, "/gm injure", &[("character", "Sun"), ("reason", "Hushed knife")]).await;
        run(&gm, "/gm xp", &[("character", "Sun"), ("suit", "Clubs"), ("reason", "Hushed deal")]).await;
        call(&gm, "Sun", "Hushed plot", &[]).await;
        run(&gm, "/gm edit", &[("character", "Sun"), ("out", "false"), ("determination", "9"), ("cards", LETTERED)])
            .await;
        says(&run(&ann.at(scene), "/status", &[]).await, "Hushed plot");
        says(&run(&ann, "/hand", &[]).await, "Hushed plot");
        assert!(!run(&bo, "/status", &[]).await.text().contains("Hushed"));
        if scene == linked {
            run(&gil, "/table nudge", &[]).await;
            assert_eq!(times_told(&room, linked, said("reminder")), 1);
        }
        assert!(ann.click("Sun: Flip ♠").await.unwrap().is_private());
        assert_eq!(times_told(&room, scene, "score"), 1);
        run(&ann.at(scene), "/reroll", &[]).await;
    }
    run(&gil, "/gm session", &[]).await;

    assert_eq!(times_told(&room, room.channel, "Hushed"), 0);
    for (reader, is_inside) in [(&bo, false), (&ann, true), (&gil, true)] {
        let json = export(reader, "json").await;
        verify(&room, &json).unwrap();
        assert!(!json.contains(&linked.to_string()));
        for seen in [json, export(reader, "html").await, run(reader, "/recap", &[]).await.text()] {
            assert_eq!(seen.contains("Hushed"), is_inside, "{}: {seen}", reader.name());
        }
    }
}

#[tokio::test]
async fn each_scene_holds_its_own_call_and_a_replaced_one_is_announced() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    let ford = room.add_thread(room.channel, "ford");
    call(&gil, "Sun", "at home", &[]).await;
    call(&gil.at(ford), "Sun", "first try", &[]).await;
    call(&gil.at(ford), "Sun", "second try", &[("cards", "1")]).await;
    assert_eq!((times_told(&room, ford, "first try is withdrawn"), times_told(&room, room.channel, "try")), (1, 0));

    says(
        &run(&ann.at(ford), "/flip", &[("suit", "Spades"), ("cards", "8")]).await,
        said("mortals-refused-not-as-called one"),
    );
    says(&flip(&ann.at(ford)).await, "second try");
    says(&flip(&ann).await, "at home");
}

#[tokio::test]
async fn a_secret_call_and_its_flip_stay_between_the_player_and_the_gm() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    call(&gil, "Sun", "Hushed plot", &[("secret", "true")]).await;
    assert!(!run(&bo, "/status", &[]).await.text().contains("Hushed"));
    ann.dm().click("Flip ♠").await.unwrap();
    has_words(gil.dm().latest().unwrap().text(), "Hushed plot");
    call(&gil, "Sun", "Hushed again", &[("secret", "true"), ("cards", "1")]).await;
    let forgetful = flip(&ann).await;
    assert!(forgetful.is_private() && forgetful.text().contains("Hushed again"));
    assert_eq!(times_told(&room, room.channel, "Hushed"), 0);
    assert!(!export(&bo, "json").await.contains("Hushed"));
}

#[tokio::test]
async fn a_call_on_several_is_one_post_that_ends_with_the_tally() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let before = posts(&room, room.channel).len();
    call(&gil, "Sun, Sun King", "hold the gate", &[("cards", "8")]).await;
    ann.click("Flip ♠").await.unwrap();
    says(&ann.click("Flip ♠").await.unwrap(), said("mortals-refused-not-called"));
    bo.click(said("mortals-button-pass")).await.unwrap();
    let [post] = &posts(&room, room.channel)[before..] else { panic!("not one post") };
    has_words(post.text(), "Sun King did not flip\n**1 of 2 succeeded.**");
    assert_eq!(post.controls().count(), 0);
}

#[tokio::test]
async fn a_forum_can_be_the_home_with_each_post_an_open_scene() {
    let room = Room::open(1).await;
    let forum = room.add_forum(room.guild, "saga");
    let [first, second] = ["first", "second"].map(|name| room.add_thread(forum, name));
    let [gil, ann] = room.users(["Gil", "Ann"]).map(|user| user.at(first));
    run(&gil, "/gm claim", &[]).await;
    gil.click(said("mortals-button-use-forum")).await.unwrap();
    create(&ann.at(second), "Sun", EVEN).await;
    call(&gil.at(second), "Sun", "open the vault", &[]).await;
    assert_eq!([first, second].map(|post| times_told(&room, post, "open the vault")), [0, 1]);
    says(&run(&ann, "/recap", &[]).await, "open the vault");
}

#[tokio::test]
async fn a_call_waits_in_a_private_thread_until_the_bot_is_let_in() {
    let room = Room::open(1).await;
    let [gil, ..] = campaign(&room).await;
    let gil = gil.at(room.add_private_thread(room.channel, "cellar"));
    call(&gil, "Sun", "Hushed plot", &[]).await;
    has_words(gil.dm().latest().unwrap().text(), said("undeliverable-hidden"));
    gil.say(&format!("<@{}>", room.bot_id())).unwrap();
    run(&gil, "/status", &[]).await;
    assert_eq!([gil.channel(), room.channel].map(|channel| times_told(&room, channel, "Hushed")), [1, 0]);
}
