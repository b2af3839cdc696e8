//! What a scene makes of the time in which the bot was away.

use demiurge::sandbox::GatewayFault;

use super::*;

#[tokio::test]
async fn what_was_missed_is_recorded_in_order_but_not_what_was_said_in_a_pause() {
    let room = room_with_intent(&[]).await;
    let [gil, ann, bo] = recorded(&room).await;
    run(&gil, "/table pause", &[]).await;
    ann.say("Can we talk?").unwrap();
    run(&gil, "/table resume", &[]).await;
    let [edited, deleted] = ["One.", "Two."].map(|words| ann.say(words).unwrap());
    await_story(&room, &["One.", "Two."]).await;

    room.bot.kill();
    ann.edit(&edited, "First.").unwrap();
    ann.delete(&deleted).unwrap();
    room.delete_message(pinned(&room, &gil).unwrap().id);
    let missed: Vec<String> = (0..120).map(|number| format!("Missed {number}.")).collect();
    for words in &missed {
        bo.say(words).unwrap();
    }
    room.start_bot().await;
    ann.say("New.").unwrap();
    let all: Vec<&str> = ["First."].into_iter().chain(missed.iter().map(String::as_str)).chain(["New."]).collect();
    await_story(&room, &all).await;
    room.until(|| pinned(&room, &gil).is_some()).await.unwrap();
}

#[tokio::test]
async fn a_scene_follows_the_intent_as_the_operator_turns_it_on_and_off() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    let post = open_scene(&room, &gil, "The Ford").await;
    let offers = |label| room.message(post.id).unwrap().controls().any(|control| control.label == label);
    room.bot.kill();
    ann.reply(&post, "Missed.").unwrap();
    room.allow_message_content(true);
    room.start_bot().await;
    await_story(&room, &["Missed."]).await;
    room.until(|| offers(said("record-button"))).await.unwrap();
    gil.click_on(&pinned(&room, &gil).unwrap(), said("record-button")).await.unwrap();

    room.allow_message_content(false);
    room.break_gateway(GatewayFault::Closed(Some(4014)));
    room.until(|| !posts_with(&room, &gil, said("record-stopped-unreadable")).is_empty()).await.unwrap();
    room.settle().await.unwrap();
    assert!(!offers(said("record-button")) && !offers(said("record-button-stop")));
}
