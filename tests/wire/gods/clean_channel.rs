//! What is left standing in the channel and the DMs, as a world goes on.

use super::*;
use crate::catalogue::said;

async fn asked() -> World {
    let world = World::begun("God").await;
    gods(&world.ann, "ask", &[("question", "Who rules the sea?")]).await;
    world
}

#[tokio::test]
async fn a_prompt_that_a_command_answers_keeps_its_news_and_loses_its_request() {
    let world = asked().await;
    let question = world.last_post();
    world.bid([0, 1, 0]).await;
    let reveal = world.last_post();
    assert!(labels(&reveal).contains(&"Answer".into()));
    assert!(world.ann.dm().latest().unwrap().text().contains(said("gods-slip-lone-bid")));

    let answer = gods(&world.ann, "answer", &[("text", "Nobody.")]).await;
    assert!(answer.reply.is_none(), "the channel's post says it all: {}", answer.text());
    let [question, reveal] = [question, reveal].map(|post| world.room.message(post.id).unwrap());
    assert_eq!(question.text(), "**Q1** · Ann asks: **Who rules the sea?**");
    assert!(reveal.text().starts_with("Ann alone bid on **Q1**") && !reveal.text().contains("<@"));
    assert!(!world.ann.dm().latest().unwrap().text().contains(said("gods-slip-lone-bid")));
    let with_moves = world.posts().into_iter().filter(|post| labels(post).contains(&"Ask".into()));
    assert_eq!(with_moves.map(|post| post.id).collect_vec(), [world.last_post().id]);
    assert!(world.controls_left().is_disjoint(&["Answer", "Bid", "Pass", ""].map(String::from).into()));
}

#[tokio::test]
async fn a_world_that_is_ended_midway_asks_nothing_more() {
    let world = asked().await;
    world.bid([0, 1, 0]).await;
    gods(&world.bo, "ask", &[("question", "And the sky?")]).await;
    world.gia.command("/table end", &[]).await.unwrap();
    let confirm = world.gia.latest().unwrap();
    world.gia.click_on(&confirm, &labels(&confirm)[0]).await.unwrap();

    assert!(world.room.message(confirm.id).is_none(), "the private question goes with its answer");
    let lasting = [said("book-button"), said("fair-deal-button"), said("button-play-again")];
    assert_eq!(world.controls_left(), lasting.map(String::from).into());
    for left in world.all_left() {
        assert!(
            [
                "<@",
                said("gods-waiting bid"),
                said("gods-bid-or-pass"),
                said("gods-slip-bid"),
                said("gods-anyone-can-ask"),
                said("gods-lobby-begun"),
                said("gods-slip-passed")
            ]
            .iter()
            .all(|ask| !left.text().contains(ask)),
            "{}",
            left.text()
        );
    }
}

#[tokio::test]
async fn a_reminder_is_two_lines_and_its_buttons_and_goes_once_it_is_answered() {
    let world = asked().await;
    world.bid([0, 1, 0]).await;
    let reveal = world.last_post();
    world.bo.command("/table nudge", &[]).await.unwrap();
    let (reminder, ann) = (world.last_post(), world.ann.id());
    let words =
        format!("🔔 <@{ann}>, the table is waiting for you.\n**Q1** waits for <@{ann}> to answer: Who rules the sea?");
    assert_eq!((reminder.text(), &reminder.pinged[..]), (words, &[ann][..]));
    assert_eq!(labels(&reminder), ["Answer Q1", said("button-status"), said("button-snooze")]);
    assert_eq!(world.room.message(reveal.id).unwrap().controls().count(), 0, "a wait has one live prompt");

    world.ann.click_on(&reminder, "Answer Q1").await.unwrap();
    world.ann.click("Answer").await.unwrap();
    world.ann.submit(&[("text", "Nobody.")]).await.unwrap();
    assert!(world.room.message(reminder.id).is_none());
}

#[tokio::test]
async fn the_fingerprints_footnote_is_never_edited_and_its_button_gives_the_seed_only_at_the_end() {
    let world = World::begun("God").await;
    let numbers = |text: String| {
        let words = text.split('`').filter(|word| word.len() >= 32 && word.chars().all(|c| c.is_ascii_hexdigit()));
        words.map(String::from).collect_vec()
    };
    let footnote = world.posts().remove(0);
    let half = numbers(footnote.text()).remove(0);
    let watcher = world.newcomer("Cy");
    let during = numbers(watcher.click_on(&footnote, said("fair-deal-button")).await.unwrap().text());
    assert!(matches!(&during[..], [whole] if whole.len() == 64 && whole[..32] == half), "{during:?}");

    gods(&world.gia, "finish", &[]).await;
    world.gia.click(said("gods-button-finish")).await.unwrap();
    let export = world.gia.command("/table export", &[("format", "json")]).await.unwrap().reply.unwrap();
    let finale = world.posts().into_iter().rfind(|post| post.text().contains("is made")).unwrap();
    for post in [&footnote, &finale] {
        let after = numbers(watcher.click_on(post, said("fair-deal-button")).await.unwrap().text());
        assert_eq!((after.len(), &after[0]), (2, &during[0]));
        assert!(String::from_utf8_lossy(&export.files[0].bytes).contains(&after[1]));
    }
    assert!(!world.room.message(footnote.id).unwrap().is_edited());
    let left = world.all_left().iter().flat_map(|left| numbers(left.text())).collect_vec();
    assert!(matches!(&left[..], [worlds, campaigns] if *worlds == half && campaigns.len() == 32), "{left:?}");
}

#[tokio::test]
async fn our_commands_can_be_pressed_and_a_players_stay_text() {
    let world = World::gather().await;
    gods(&world.gia, "start", &[("world", "`/hand`")]).await;
    gods(&world.ann, "join", &[]).await;
    assert_eq!(world.last_post().text().matches("</hand:").count(), 1);
    assert_says(&gods(&world.gia, "ask", &[("question", "Why?")]).await, "</gods begin:");
}

#[tokio::test]
async fn a_move_from_where_its_post_cannot_be_seen_is_still_answered() {
    let world = asked().await;
    world.bid([0, 1, 0]).await;
    let thread = world.room.add_thread(world.room.channel, "aside");
    assert_says(&gods(&world.ann.at(thread), "answer", &[("text", "Nobody.")]).await, said("done"));
}
