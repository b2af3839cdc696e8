//! Scenes, replies and the message menu, with no privileged intent.

use super::*;
use crate::{mortals::says, replies::picture};

#[tokio::test]
async fn a_reply_to_the_scene_or_to_a_call_is_a_passage_of_its_writers_character() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let post = open_scene(&room, &gil, "The Ford").await;
    assert!(post.controls().all(|control| control.label != said("record-button")));
    room.add_user("Cy", room.channel).reply(&post, "Nice scene.").unwrap();
    let aside = ann.reply(&post, "((one moment))").unwrap();
    let wading = ann.reply_with_files(&post, "I wade in.", &[picture("ford.png")]).unwrap();
    await_story(&room, &["I wade in."]).await;
    // The gateway does not say that this channel is a thread which everyone can read.
    let thread = room.add_thread(room.channel, "bank");
    run(&gil.at(thread), "/gm request", &[("character", "Sun King"), ("suit", "Spades")]).await;
    let answer = bo.reply(&bo.pings().pop().unwrap(), "I hold the rope.").unwrap();
    await_story(&room, &["I wade in.", "I hold the rope."]).await;
    gil.reply(&post, "The water rises.").unwrap();
    ann.edit(&wading, "I swim.").unwrap();
    await_story(&room, &["I swim.", "I hold the rope.", "The water rises."]).await;
    assert!(is_marked(&room, &wading) && is_marked(&room, &answer) && !is_marked(&room, &aside));
    assert_eq!(speakers(&ann).await, ["Sun", "Sun King", "gm"]);
    assert_eq!(room.count("SELECT count(*) FROM pictures WHERE text NOTNULL").await, 1);
}

#[tokio::test]
async fn a_scenes_post_comes_back_until_the_next_scene_takes_its_pin() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    says(&run(&ann, "/gm scene", &[("title", "Mine")]).await, said("mortals-refused-not-gm"));
    room.delete_message(open_scene(&room, &gil, "The Ford").await.id);
    room.until(|| pinned(&room, &gil).is_some()).await.unwrap();
    room.settle().await.unwrap();
    let again = pinned(&room, &gil).unwrap();
    ann.reply(&again, "Still here.").unwrap();
    await_story(&room, &["Still here."]).await;
    let next = open_scene(&room, &gil, "The Mill").await;
    let ended = room.message(again.id).unwrap();
    assert!(!ended.is_pinned && ended.controls().count() == 0 && ended.text().contains("The Ford"));
    gil.click_on(&next, said("mortals-button-end-scene")).await.unwrap();
    room.settle().await.unwrap();
    assert!(pinned(&room, &gil).is_none());
}

#[tokio::test]
async fn the_gm_adds_a_players_message_and_only_its_writer_has_the_last_word() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let message = ann.say_with_files("I draw my knife.", &[picture("knife.png")]).unwrap();
    says(&hand_over(&room, &bo, &message).await, said("draft-anothers-message"));
    let remark = room.add_user("Cy", room.channel).say("Ooh.").unwrap();
    says(&hand_over(&room, &gil, &remark).await, said("refused-passage-of-bystander"));
    says(&hand_over(&room, &gil, &message).await, said("passage-added"));
    assert_eq!(passages(&bo).await, [("Sun".into(), "I draw my knife.".into())]);
    assert!(is_marked(&room, &message) && ann.dm().latest().unwrap().text().contains(said("passage-added-by-gm")));

    let offer = hand_over(&room, &ann, &message).await.reply.unwrap();
    says(&ann.click_on(&offer, said("passage-button-take-out")).await.unwrap(), said("passage-taken-out"));
    for format in ["json", "html"] {
        let file = export(&gil, format).await;
        assert!(!file.contains("my knife") && !file.contains("iVBORw0KGgo"), "{format}");
    }
    assert!(!is_marked(&room, &message) && !run(&bo, "/recap", &[]).await.text().contains("(erased)"));
    says(&hand_over(&room, &gil, &message).await, said("refused-passage-kept-out"));
}

#[tokio::test]
async fn a_post_too_long_for_one_text_is_kept_whole_with_its_spoiler() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    let words = (0..1500).map(|number| format!("w{number}")).collect::<Vec<_>>().join(" ");
    let reply = ann.reply(&open_scene(&room, &gil, "The Ford").await, &format!("||{words}||")).unwrap();
    room.until(|| is_marked(&room, &reply)).await.unwrap();
    let told = passages(&gil).await;
    let uncovered = told.iter().map(|(_, piece)| piece.strip_prefix("||").unwrap().strip_suffix("||").unwrap());
    assert!(told.len() > 1 && uncovered.collect::<Vec<_>>().join(" ") == words);
}

#[tokio::test]
async fn a_proxys_post_takes_the_place_of_the_reply_that_it_repeats() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    let reply = ann.reply(&open_scene(&room, &gil, "The Ford").await, "m:I wade in.").unwrap();
    await_story(&room, &["m:I wade in."]).await;
    hand_over(&room, &ann, &ann.proxy_with_quote("Mara", "m:", &reply).unwrap()).await;
    assert_eq!(passages(&gil).await, [("Mara".into(), "I wade in.".into())]);
}
