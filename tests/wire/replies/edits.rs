//! Edits, pictures and mentions in messages that were taken.

use super::*;
use crate::{
    beginning_trio::{Ask, By, Trio},
    catalogue::said,
};

#[tokio::test]
async fn an_edit_follows_into_the_lore_even_while_the_reply_is_being_taken() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, _] = &world(&room).await;
    win(everyone, ann, "What lies below?", "question").await;
    room.duplicate_events(true);
    let reply = ann.reply_with_files(&prompt_for(&room, ann), "A secnd sky.", &[picture("sky.png")]).unwrap();
    ann.edit(&reply, "A second sky.").unwrap();
    await_text(&room, "A second sky.").await;

    assert_eq!(room.count("SELECT count(*) FROM texts WHERE kind = 'story'").await, 1);
    assert!(run(gia, "/world", &[("search", "Q1")]).await.text().contains("A second sky."));
    assert_eq!(pictures_in_book(gia).await, 1);
    assert!(posts_with(&room, "second sky").is_empty() && posts_with(&room, said("hint-too-late")).is_empty());
}

#[tokio::test]
async fn several_messages_make_one_answer_and_the_menu_follows_a_hidden_edit() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, bo] = &world(&room).await;
    win(everyone, ann, "What lies below?", "question").await;
    let parts = ["Roots.", "Then fire.", "Then nothing."].map(|text| ann.say(text).unwrap());
    for part in &parts {
        hand_over(&room, ann, part).await;
    }
    ann.edit(&parts[1], &format!("Then the forge of <@{}>.", bo.id())).unwrap();
    assert!(hand_over(&room, ann, &parts[1]).await.text().contains(said("hint-followed")));
    assert!(export(gia, "json").await.contains(r"Roots.\n\nThen the forge of @Bo.\n\nThen nothing."));

    hand_over(&room, ann, &ann.say(&"a".repeat(2000)).unwrap()).await;
    let too_much = ann.say(&"b".repeat(2000)).unwrap();
    assert!(hand_over(&room, ann, &too_much).await.text().contains("passes 4000 characters"));
    assert!(marks(&room, &too_much).is_empty());
    assert!(
        hand_over(&room, bo, &bo.say("Mine too?").unwrap()).await.text().contains(said("refused-message-unwanted"))
    );
}

#[tokio::test]
async fn a_picture_that_cannot_be_kept_is_named_and_the_others_survive_an_import() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, _] = &world(&room).await;
    win(everyone, ann, "What lies below?", "question").await;
    let files = [picture("a.png"), File::new("map.png", "not a picture"), picture("SPOILER_b.png")];
    answer_with_files(&room, ann, "A second sky.", &files).await;
    assert!(posts_with(&room, "but not **map.png**").len() == 1);
    run(gia, "/gods finish", &[]).await;
    gia.click(said("gods-button-finish")).await.unwrap();
    room.settle().await.unwrap();
    assert_eq!(pictures_in_book(gia).await, 2);
    assert!(export(gia, "html").await.contains("<summary>Spoiler</summary>"));

    let json = File::new("world.json", export(gia, "json").await);
    let elsewhere = gia.at(room.add_channel(room.guild, "archive"));
    elsewhere.command_with_files("/table import", &[], &[("file", json)]).await.unwrap();
    assert_eq!(pictures_in_book(&elsewhere).await, 2);

    run(ann, "/forget-me", &[]).await;
    ann.click("Erase my words too").await.unwrap();
    assert_eq!(room.count("SELECT (SELECT count(*) FROM pictures) + (SELECT count(*) FROM taken_messages)").await, 0);
}

#[tokio::test]
async fn a_form_takes_a_picture_with_its_story_or_instead() {
    let trio = Trio::playing(1, By::Commands).await;
    let (room, teller) = (&trio.room, trio.play_until(Ask::Scene).await);
    teller.click(said("beginning-set-the-scene")).await.unwrap();
    teller.submit_with_files(&[("story", "At the well.")], &[("picture", picture("well.png"))]).await.unwrap();
    assert!(posts_with(room, "At the well.")[0].files.iter().any(|file| file.name.starts_with("picture-")));

    let bidder = trio.play_until(Ask::Bid).await;
    bidder.click("Open").await.unwrap();
    bidder.submit_with_files(&[], &[("picture", picture("bell.png"))]).await.unwrap();
    assert_eq!(pictures_in_book(teller).await, 2);

    let (teller, bad) = (trio.play_until(Ask::Tell).await, File::new("end.png", "no picture"));
    teller.click(said("beginning-button-tell")).await.unwrap();
    let act = teller.submit_with_files(&[("story", "It ends.")], &[("picture", bad)]).await.unwrap();
    assert!(act.is_private() && act.text().contains("but not **end.png**"), "{}", act.text());
    assert_eq!(posts_with(room, "It ends.").len(), 1);
}

#[tokio::test]
async fn a_reply_that_is_only_a_picture_is_an_entry() {
    let trio = Trio::new(1, By::Buttons).await;
    let (room, [ann, ..]) = (&trio.room, &trio.players);
    trio.sit_down().await;
    answer_with_files(room, ann, "", &[picture("sun.png"), picture("moon.png")]).await;
    assert_eq!((pictures_in_book(ann).await, posts_with(room, "**moon.png**").len()), (1, 1));
}
