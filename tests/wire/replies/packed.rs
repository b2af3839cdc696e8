//! Words as Discord's clients pack them: in a file, in a forward, or not at all.

use super::*;
use crate::catalogue::said;

/// Ann is asked for her answer.
async fn asked(room: &Room) -> [User; 3] {
    let everyone = world(room).await;
    win(&everyone, &everyone[1], "What lies below?", "question").await;
    everyone
}

fn tale(length: usize) -> String {
    "Zoë sank. ".repeat(length / 10).trim().to_owned()
}

#[tokio::test]
async fn a_reply_that_became_a_file_is_the_story_and_outlasts_an_edit() {
    let room = Room::open(1).await;
    let [gia, ann, _] = &asked(&room).await;
    ann.reply(&prompt_for(&room, ann), &tale(4500)).unwrap();
    await_post(&room, said("hint-file-too-long")).await;

    let reply = answer_with_files(&room, ann, &tale(2500), &[picture("sky.png")]).await;
    assert!(reply.content.is_empty() && reply.files.len() == 2);
    await_text(&room, &tale(2500)).await;
    assert!(posts_with(&room, "message.txt").is_empty());

    ann.edit(&reply, "Listen.").unwrap();
    await_text(&room, &format!("Listen.\n\n{}", tale(2500))).await;
    assert_eq!(pictures_in_book(gia).await, 1);
}

#[tokio::test]
async fn a_file_of_text_is_the_story_only_if_it_can_be_read_whole_and_stands_alone() {
    let room = Room::open(1).await;
    let [_, ann, _] = &asked(&room).await;
    let use_file = async |words, name, bytes: &[u8]| {
        hand_over(&room, ann, &ann.say_with_files(words, &[File::new(name, bytes.to_vec())]).unwrap()).await.text()
    };
    assert!(use_file("Listen.", "message.txt", b"\0\x01\x02").await.contains(said("upload-words-unreadable")));
    assert!(use_file("Listen.", "message.txt", &[b'a'; 70_000]).await.contains(said("upload-words-too-long")));
    assert!(use_file("", "message.txt", b" \n").await.contains(said("hint-nothing-to-keep")));
    assert!(use_file("", "SPOILER_end.txt", b"It fell.").await.contains(said("hint-nothing-to-keep")));

    use_file("", "Tale.TXT", b"\xff\xfeZ\0o\0\xeb\0\r\0\n\0s\0a\0n\0k\0.\0").await;
    assert!(use_file("So it ends.", "notes.txt", b"To do.").await.contains(said("refused-picture-format")));
    await_text(&room, "Zoë\nsank.\n\nSo it ends.").await;
}

#[tokio::test]
async fn a_forward_gives_its_words_and_pictures_to_either_menu() {
    let room = Room::open(1).await;
    let [gia, ann, _] = &asked(&room).await;
    let draft = ann.dm().say_with_files("A second sky.", &[picture("sky.png")]).unwrap();
    let forward = ann.forward(&draft).unwrap();
    hand_over(&room, ann, &forward).await;
    await_text(&room, "A second sky.").await;
    assert_eq!((marks(&room, &forward), pictures_in_book(gia).await), (vec![TICK.to_owned()], 1));

    let long = gia.dm().say_with_files(&tale(2500), &[File::new("map.pdf", "%PDF"), picture("sea.png")]).unwrap();
    gia.message_command("Add to lore", &gia.forward(&long).unwrap()).await.unwrap();
    gia.submit(&[("name", "The Sea")]).await.unwrap();
    await_text(&room, &tale(2500)).await;
    assert_eq!(room.count("SELECT count(*) FROM pictures").await, 2);
}

#[tokio::test]
async fn a_reply_with_nothing_to_keep_gets_a_true_hint() {
    let room = Room::open(1).await;
    let [_, ann, _] = &asked(&room).await;
    let prompt = prompt_for(&room, ann);
    ann.reply_with_sticker(&prompt, "Wave").unwrap();
    assert_eq!(await_post(&room, said("hint-sticker")).await.pinged, [ann.id()]);
    ann.reply(&prompt, &format!("<@{}>", room.bot_id())).unwrap();
    await_post(&room, said("hint-empty")).await;
    assert!(posts_with(&room, said("hint-blank")).is_empty());
    answer(&room, ann, "A second sky.").await;
}
