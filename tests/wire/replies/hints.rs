//! Replies that are not taken at once: table talk, those that get a hint, and those that the bot was away for.

use super::*;
use crate::{
    beginning_trio::{Ask, By, Trio},
    catalogue::said,
    harness::eventually,
};

const HINT: &str = "Use as my story";

#[tokio::test]
async fn only_the_awaited_player_is_heard_and_only_once() {
    let trio = Trio::playing(1, By::Commands).await;
    let (room, teller) = (&trio.room, trio.play_until(Ask::Scene).await);
    let other = trio.players.iter().find(|other| other.id() != teller.id()).unwrap();
    let (prompt, old_post) = (trio.prompt(), posts(room).remove(0));
    room.duplicate_events(true);
    let talk = [
        other.reply(&prompt, "Chatter: go on!").unwrap(),
        other.reply_without_ping(&prompt, "Chatter, quietly").unwrap(),
        room.add_user("Di", room.channel).reply(&prompt, "Chatter from the side").unwrap(),
        teller.reply(&old_post, "Chatter about the start").unwrap(),
        teller.say(&format!("Chatter at <@{}>", room.bot_id())).unwrap(),
    ];
    let reply = answer(room, teller, "Two preachers meet.").await;

    assert_eq!(marks(room, &reply), [TICK, COIN]);
    assert!(talk.iter().all(|message| marks(room, message).is_empty()));
    assert!(posts_with(room, HINT).is_empty());
    assert_eq!(room.count("SELECT count(*) FROM present WHERE body LIKE 'Chatter%'").await, 0);
    assert_eq!(room.count("SELECT count(*) FROM present WHERE body = 'Two preachers meet.'").await, 1);
    assert_eq!(room.count("SELECT count(*) FROM passed_messages").await, 0);

    other.react(&reply, COIN).await.unwrap();
    await_post(room, "a token").await;
}

#[tokio::test]
async fn a_blank_reply_gets_one_hint_and_the_menu_takes_it_once() {
    let room = Room::open(1).await;
    let everyone @ [_, ann, bo] = &world(&room).await;
    win(everyone, ann, "What lies below?", "question").await;
    room.duplicate_events(true);
    let reply = ann.reply_without_ping(&prompt_for(&room, ann), "A second sky.").unwrap();
    assert_eq!(await_post(&room, said("hint-blank")).await.pinged, [ann.id()]);
    room.restart().await;

    assert!(hand_over(&room, bo, &reply).await.text().contains("someone else's"));
    assert!(hand_over(&room, ann, &reply).await.text().contains("That message is your story"));
    assert!(hand_over(&room, ann, &reply).await.text().contains("counts once"));
    assert_eq!((posts_with(&room, HINT).len(), marks(&room, &reply)), (1, vec![TICK.to_owned()]));
    assert_eq!(export(ann, "markdown").await.matches("A second sky.").count(), 1);
    assert!(posts_with(&room, "A second sky.").is_empty());
}

#[tokio::test]
async fn an_entry_that_is_too_long_is_taken_once_it_is_edited_or_handed_over() {
    let trio = Trio::new(1, By::Buttons).await;
    let (room, [ann, bo, _]) = (&trio.room, &trio.players);
    trio.sit_down().await;
    let long = "salt ".repeat(30);
    let replies = [ann, bo].map(|player| player.reply(&prompt_for(room, player), &long).unwrap());
    room.until(|| posts_with(room, said("hint-entry-too-long")).len() == 2).await.unwrap();

    ann.edit(&replies[0], "salt").unwrap();
    await_tick(room, &replies[0]).await;
    assert!(hand_over(room, bo, &replies[1]).await.text().contains(said("hint-shortened")));
    assert_eq!(room.count("SELECT sum(length(body)) FROM present WHERE kind = 'entry'").await, 4 + 100);
    assert_eq!(marks(room, &replies[0]), [TICK], "an entry takes no token");
}

#[tokio::test]
async fn a_late_reply_gets_a_hint_and_the_menu_adds_it_to_its_own_story() {
    let room = Room::open(1).await;
    let everyone @ [_, ann, _] = &world(&room).await;
    win(everyone, ann, "What lies below?", "question").await;
    let prompt = prompt_for(&room, ann);
    answer(&room, ann, "A second sky.").await;
    win(everyone, ann, "What lies above?", "question").await;

    let late = ann.reply(&prompt, "Its stars are fish.").unwrap();
    ann.reply(&prompt, "Also, hello.").unwrap();
    eventually(async || room.count("SELECT count(*) FROM passed_messages").await == 2).await;
    await_post(&room, said("hint-too-late")).await;
    assert!(hand_over(&room, ann, &late).await.text().contains("goes on from your “A second sky."));
    await_text(&room, "A second sky.\n\nIts stars are fish.").await;
    answer(&room, ann, "A second sea.").await;
    assert_eq!(posts_with(&room, said("hint-too-late")).len(), 1);
}

#[tokio::test]
async fn a_reply_to_a_paused_table_waits_for_the_menu() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, _] = &world(&room).await;
    win(everyone, ann, "What lies below?", "question").await;
    let prompt = prompt_for(&room, ann);
    run(gia, "/table pause", &[]).await;
    let reply = ann.reply(&prompt, "A second sky.").unwrap();
    await_post(&room, said("hint-paused")).await;
    assert!(hand_over(&room, ann, &reply).await.text().contains("paused"));
    run(gia, "/table resume", &[]).await;
    hand_over(&room, ann, &reply).await;
    assert_eq!(marks(&room, &reply), [TICK]);
}

#[tokio::test]
async fn replies_and_edits_made_while_the_bot_was_down_are_picked_up() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, bo] = &world(&room).await;
    win(everyone, bo, "What lies above?", "question").await;
    let earlier = answer(&room, bo, "A second see.").await;
    win(everyone, ann, "What lies below?", "question").await;

    room.bot.kill();
    let reply = ann.reply_with_files(&prompt_for(&room, ann), "A second sky.", &[picture("sky.png")]).unwrap();
    for _ in 0..150 {
        gia.say("Is it down?").unwrap();
    }
    bo.edit(&earlier, "A second sea.").unwrap();
    room.start_bot().await;
    await_tick(&room, &reply).await;
    await_text(&room, "A second sea.").await;
    assert_eq!(pictures_in_book(gia).await, 1);
}

#[tokio::test]
async fn an_undone_reply_loses_its_mark_and_is_not_taken_again_by_itself() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, _] = &world(&room).await;
    win(everyone, ann, "What lies below?", "question").await;
    let first = answer_with_files(&room, ann, "A second sky.", &[picture("sky.png")]).await;
    run(ann, "/table undo", &[]).await;
    assert_eq!((marks(&room, &first).len(), room.count("SELECT count(*) FROM pictures").await), (0, 0));

    room.restart().await;
    answer(&room, ann, "Only roots.").await;
    let book = export(gia, "markdown").await;
    assert!(book.contains("Only roots.") && !book.contains("A second sky."));
}

#[tokio::test]
async fn a_reply_to_the_flip_above_the_prompt_gets_one_hint_and_the_menu_takes_it() {
    let trio = Trio::playing(1, By::Commands).await;
    let (room, teller) = (&trio.room, trio.play_until(Ask::Scene).await);
    let other = trio.players.iter().find(|other| other.id() != teller.id()).unwrap();
    let flip = posts(room).into_iter().rfind(|post| !post.files.is_empty()).unwrap();
    assert_ne!(flip.id, trio.prompt().id);

    other.reply(&flip, "What a flip!").unwrap();
    let reply = teller.reply(&flip, "Two preachers meet.").unwrap();
    teller.reply(&flip, "Hello?").unwrap();
    eventually(async || room.count("SELECT count(*) FROM passed_messages").await == 2).await;
    assert_eq!(await_post(room, said("hint-beside-prompt")).await.pinged, [teller.id()]);
    assert_eq!(room.count("SELECT count(*) FROM taken_messages").await, 0);

    hand_over(room, teller, &reply).await;
    await_text(room, "Two preachers meet.").await;
    assert_eq!(posts_with(room, said("hint-beside-prompt")).len(), 1);
}
