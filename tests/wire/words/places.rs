//! Words stay where they were typed, unless their writer agrees.

use super::*;
use crate::catalogue::said;

/// One that the bot has been brought into.
fn private_thread(room: &Room, opener: &User) -> ChannelId {
    let thread = room.add_private_thread(room.channel, "cellar");
    opener.at(thread).say(&format!("<@{}>", room.bot_id())).unwrap();
    thread
}

#[tokio::test]
async fn what_must_reach_the_table_leaves_a_private_thread_only_once_its_writer_agrees() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let thread = private_thread(&room, &ann);
    run(&ann, "/narrate", &[("story", "A dull tale.")]).await;
    for (writer, command, options, words) in [
        (&ann, "/table amend", &[("text", "A hushed tale.")][..], "hushed tale"),
        (&ann, "/character note", &[("card", "KS"), ("text", "A hushed oath")], "hushed oath"),
        (&ann, "/character rename", &[("name", "Hushed One")], "Hushed One"),
        (&gil, "/lore add", &[("name", "Cellar"), ("text", "A hushed place.")], "hushed place"),
    ] {
        let writer = writer.at(thread);
        says(&run(&writer, command, options).await, "would not stay here");
        says(&writer.click(said("share-decline-button")).await.unwrap(), words);
        assert!(!readable(&bo).await.contains(words), "{command}");

        let question = run(&writer, command, options).await.reply.unwrap();
        writer.click_on(&question, SHARE).await.unwrap();
        assert!(readable(&bo).await.contains(words), "{command}");
    }
}

#[tokio::test]
async fn a_correction_typed_in_a_dm_is_shared_once_its_writer_agrees() {
    let room = Room::open(1).await;
    let [_, ann, bo] = campaign(&room).await;
    run(&ann, "/narrate", &[("story", "A dull tale.")]).await;
    says(&run(&ann.dm(), "/table amend", &[("text", "A hushed tale.")]).await, "would not stay here");
    assert!(!readable(&bo).await.contains("hushed tale"));
    ann.dm().click(SHARE).await.unwrap();
    assert!(readable(&bo).await.contains("hushed tale"));
}

#[tokio::test]
async fn a_proxys_name_is_not_claimed_out_of_a_private_thread_unasked() {
    let room = Room::open(1).await;
    let [_, ann, bo] = campaign(&room).await;
    let inside = ann.at(private_thread(&room, &ann));
    let post = inside.say_by_webhook("Hushed Mara", "She slips away.").unwrap();
    says(&inside.message_command("Use as my story", &post).await.unwrap(), "Hushed Mara");
    assert!(!readable(&bo).await.contains("Hushed Mara"));

    inside.click(SHARE).await.unwrap();
    let seen = readable(&bo).await;
    assert!(seen.contains("Hushed Mara") && !seen.contains("She slips away"));
}

#[tokio::test]
async fn a_flips_purpose_stays_in_a_channel_that_is_not_the_tables() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let elsewhere = room.add_channel(room.guild, "plots");
    run(&gil, "/gm request", &[("character", "Sun"), ("suit", "Spades")]).await;
    let flipped = run(&ann.at(elsewhere), "/flip", &[("suit", "Spades"), ("for", "hushed theft")]).await;
    assert!(!flipped.is_private() && flipped.text().contains("hushed theft"));

    assert!(is_posted(&room, "score") && !is_posted(&room, "hushed theft"));
    assert!(!run(&ann, "/reroll", &[]).await.text().contains("hushed theft"));
    assert!(!readable(&bo).await.contains("hushed theft"));
    assert!(run(&ann, "/recap", &[]).await.text().contains("hushed theft"));
}

#[tokio::test]
async fn a_channel_that_all_can_see_needs_no_question() {
    let room = Room::open(1).await;
    let [_, ann, bo] = campaign(&room).await;
    let note = [("card", "KS"), ("text", "A loud oath")];
    run(&ann.at(room.add_channel(room.guild, "open")), "/character note", &note).await;
    assert!(readable(&bo).await.contains("A loud oath"));

    let hidden = room.add_channel(room.guild, "hidden");
    room.hide(hidden, &bo);
    says(&run(&ann.at(hidden), "/character note", &[("card", "KS"), ("text", "A quiet oath")]).await, "would not stay");
}

#[tokio::test]
async fn the_gm_undoes_a_move_in_its_closed_scene() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let thread = private_thread(&room, &gil);
    run(&ann.at(thread), "/narrate", &[("story", "A hushed slip.")]).await;
    run(&gil.at(thread), "/table undo", &[]).await;
    assert!(room.messages(thread).iter().any(|post| post.text().contains(said("correction-undid-others-move"))));
    assert!(!is_posted(&room, said("correction-undid-others-move")) && !readable(&bo).await.contains("hushed slip"));
    assert!(!run(&ann, "/recap", &[]).await.text().contains("hushed slip"));
}
