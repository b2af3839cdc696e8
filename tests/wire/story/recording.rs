//! Recording a scene, with the Message Content intent.

use demiurge::sandbox::File;

use super::*;
use crate::{
    mortals::{EVEN, create, says},
    replies::picture,
};

#[tokio::test]
async fn the_players_messages_join_once_with_their_edits_and_deletions_and_cost_no_request() {
    let room = room_with_intent(&[]).await;
    let [gil, ann, bo] = campaign(&room).await;
    let post = open_scene(&room, &gil, "The Ford").await;
    let early = ann.say("Before it began.").unwrap();
    says(&ann.click_on(&post, said("record-button")).await.unwrap(), said("refused-record-not-staff"));
    gil.click_on(&post, said("record-button")).await.unwrap();
    room.settle().await.unwrap();
    assert!(pinned(&room, &gil).unwrap().text().contains(said("record-is-on")));
    assert_eq!(posts_with(&room, &gil, said("record-notice-asides"))[0].pinged, [ann.id(), bo.id()]);
    let (cy, thread) = (room.add_user("Cy", room.channel), room.add_thread(room.channel, "chat"));

    room.duplicate_events(true);
    let calls = room.calls().len();
    ann.edit(&early, "Edited since.").unwrap();
    let first = ann.say(&format!("I wade in. ((is it deep, <@{}>?))", gil.id())).unwrap();
    cy.say("A bystander.").unwrap();
    ann.at(thread).say("Another channel.").unwrap();
    bo.say_with_files("// a meme", &[picture("meme.png")]).unwrap();
    let regretted = bo.say("I push her.").unwrap();
    bo.say_with_files("I hold the rope.", &[File::new("rules.pdf", "%PDF")]).unwrap();
    gil.reply(&first, &format!("It is cold, <@{}>.", cy.id())).unwrap();
    ann.edit(&first, "I swim.").unwrap();
    bo.delete(&regretted).unwrap();
    await_story(&room, &["I swim.", "I hold the rope.", &format!("It is cold, <@{}:Cy>.", cy.id())]).await;
    assert_eq!(room.calls()[calls..], []);
    room.duplicate_events(false);
    assert_eq!(speakers(&ann).await, ["Sun", "Sun King", "gm"]);
    assert_eq!(room.count("SELECT count(*) FROM wordings WHERE body LIKE '%push%'").await, 0);

    gil.click_on(&pinned(&room, &gil).unwrap(), said("record-button-stop")).await.unwrap();
    ann.say("After it ended.").unwrap();
    ann.delete(&first).unwrap();
    await_story(&room, &["I hold the rope.", &format!("It is cold, <@{}:Cy>.", cy.id())]).await;
}

#[tokio::test]
async fn an_undo_reaches_past_what_was_recorded() {
    let room = room_with_intent(&[]).await;
    let [gil, ann, _] = recorded(&room).await;
    run(&gil, "/gm injure", &[("character", "Sun King")]).await;
    ann.say("Ouch.").unwrap();
    await_story(&room, &["Ouch."]).await;
    run(&gil, "/table undo", &[]).await;
    says(&run(&gil, "/gm heal", &[("character", "Sun King")]).await, said("mortals-refused-unhurt"));
    assert_eq!(speakers(&gil).await, ["Sun"]);
}

#[tokio::test]
async fn a_proxys_post_counts_if_it_repeats_a_deleted_message_or_its_name_is_claimed() {
    let room = room_with_intent(&[]).await;
    let [gil, ann, bo] = recorded(&room).await;
    let cy = room.add_user("Cy", room.channel);
    room.set_avatar("Mara", picture("mara.png"));
    // One proxy bot posts and then deletes, and another deletes first.
    let post = ann.proxy("Mara", &ann.say("I wade in.").unwrap()).unwrap();
    bo.delete(&bo.say("k: I follow.").unwrap()).unwrap();
    bo.say_by_webhook("Kit", "I follow.").unwrap();
    ann.say_by_webhook("Mara", "Nobody's words.").unwrap();
    cy.proxy("Owl", &cy.say("A bystander.").unwrap()).unwrap();
    gil.say("Night falls.").unwrap();
    await_story(&room, &["I wade in.", "I follow.", "Night falls."]).await;

    hand_over(&room, &ann, &post).await;
    cy.proxy("Mara", &cy.say("A bystander of the same name.").unwrap()).unwrap();
    ann.proxy("Mara", &ann.say("I rest.").unwrap()).unwrap();
    ann.say_by_webhook("Mara", "I dream.").unwrap();
    room.delete_message(post.id);
    await_story(&room, &["I follow.", "Night falls.", "I rest.", "I dream."]).await;
    assert_eq!(speakers(&gil).await, ["Kit", "gm", "Mara", "Mara"]);
    assert_eq!(room.count("SELECT count(*) FROM pictures").await, 1, "the portrait is not kept once");
}

#[tokio::test]
async fn a_newcomer_is_told_and_anyone_keeps_their_words_out() {
    let room = room_with_intent(&[]).await;
    let [gil, ann, _] = recorded(&room).await;
    let cy = room.add_user("Cy", room.channel);
    create(&cy, "Moon", EVEN).await;
    assert!(cy.pings().pop().unwrap().text().contains(said("record-notice-asides")));
    ann.say("Recorded.").unwrap();
    await_story(&room, &["Recorded."]).await;

    let choice = ann.click_on(&pinned(&room, &ann).unwrap(), said("record-button-keep-out")).await.unwrap();
    let private = ann.say("Kept out.").unwrap();
    ann.proxy("Mara", &ann.say("Kept out by proxy.").unwrap()).unwrap();
    cy.say("I arrive.").unwrap();
    await_story(&room, &["Recorded.", "I arrive."]).await;
    says(&hand_over(&room, &gil, &private).await, said("refused-passage-kept-out"));
    ann.click_on(&choice.reply.unwrap(), said("record-button-take-all-out")).await.unwrap();

    let choice = ann.click_on(&pinned(&room, &ann).unwrap(), said("record-button-keep-out")).await.unwrap();
    ann.click_on(&choice.reply.unwrap(), said("record-button-record-me")).await.unwrap();
    room.restart().await;
    ann.say("Back in.").unwrap();
    await_story(&room, &["I arrive.", "Back in."]).await;
}

#[tokio::test]
async fn a_closed_scene_tells_only_those_in_it_and_keeps_its_words() {
    let room = room_with_intent(&[]).await;
    let [gil, ann, bo] = campaign(&room).await;
    let cellar = room.add_private_thread(room.channel, "cellar");
    gil.at(cellar).say(&format!("<@{}> <@{}>", room.bot_id(), ann.id())).unwrap();
    record(&room, &gil.at(cellar)).await;
    assert_eq!(posts_with(&room, &gil.at(cellar), said("record-notice-asides"))[0].pinged, [ann.id()]);
    ann.at(cellar).say("A secret.").unwrap();
    await_story(&room, &["A secret."]).await;
    let outsiders = export(&bo, "json").await;
    assert!(!outsiders.contains("A secret.") && !outsiders.contains("The Ford"));

    room.show(cellar, &bo);
    let bo = bo.at(cellar);
    bo.say("Not told yet.").unwrap();
    room.until(|| !posts_with(&room, &bo, said("record-notice-late")).is_empty()).await.unwrap();
    bo.say("Told now.").unwrap();
    await_story(&room, &["A secret.", "Told now."]).await;
}

#[tokio::test]
async fn at_a_quota_recording_stops_and_says_so_once() {
    let room = room_with_intent(&[("SERVER_QUOTA_MIB", "1")]).await;
    let [gil, ann, bo] = recorded(&room).await;
    let last = ann.say("The last that fits.").unwrap();
    await_story(&room, &["The last that fits."]).await;
    sqlx::query("UPDATE usage SET bytes = 1 << 20").execute(&room.db).await.unwrap();
    for player in [&ann, &bo, &ann] {
        player.say("Too much.").unwrap();
    }
    ann.delete(&last).unwrap();
    await_story(&room, &[]).await;
    assert_eq!(posts_with(&room, &gil, said("record-stopped-at-quota")).len(), 1);
    let retry = gil.click_on(&pinned(&room, &gil).unwrap(), said("record-button")).await.unwrap();
    says(&retry, said("refused-server-quota"));
}
