//! A change adds a wording under its own author's name.

use super::*;
use crate::catalogue::said;

/// The GM asks, and Ann alone bids. Returns the prompt for her answer.
async fn ann_wins(room: &Room, [gia, ann, bo]: &[User; 3], command: &str, options: &[(&str, &str)]) -> Message {
    run(gia, command, options).await;
    run(ann, "/gods bid", &[("cards", &hand(ann).await[0])]).await;
    run(bo, "/gods pass", &[]).await;
    run(gia, "/gods pass", &[]).await;
    public_posts(room).pop().unwrap()
}

#[tokio::test]
async fn a_former_gm_neither_reads_nor_changes_what_the_next_one_wrote() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    add(&gil, "The Choir", "They sing.", &[("secret", "true")]).await;

    run(&gil, "/table host", &[("player", "Ann")]).await;
    edit(&ann, "The Choir", "They drown the marsh.").await;

    assert!(!readable(&gil).await.contains("drown the marsh"));
    says(&run(&gil, "/table amend", &[("what", "They"), ("text", "Gone.")]).await, said("correct-no-such-text"));
    says(&page(&ann, "The Choir").await, "They drown the marsh.");
    says(&ann.click(said("lore-button-earlier")).await.unwrap(), "They sing.");
}

#[tokio::test]
async fn an_edit_of_an_old_reply_leaves_the_gms_wording() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, _] = &world_with_god(&room, "Ilu", "She drowned.").await;
    let prompt = ann_wins(&room, everyone, "/gods ask", &[("question", "What lies below?")]).await;
    let reply = ann.reply(&prompt, "Eels.").unwrap();
    room.until(|| !room.message(reply.id).unwrap().reactions.is_empty()).await.unwrap();
    edit(gia, "Q2", "Eels, and worse.").await;

    ann.edit(&reply, "Nothing at all.").unwrap();
    room.until(|| is_posted(&room, said("hint-edit-refused"))).await.unwrap();
    says(&page(ann, "Q2").await, "Eels, and worse.");
}

#[tokio::test]
async fn earlier_wordings_are_in_order_and_under_their_own_names() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, bo] = &world_with_god(&room, "Ilu", "First.").await;
    edit(gia, "Ilu", "Second.").await;
    ann_wins(&room, everyone, "/gods challenge", &[("answer", "Q1"), ("change", "She lives?")]).await;
    run(ann, "/gods answer", &[("text", "Third.")]).await;

    says(&page(bo, "Ilu").await, "Third.");
    let second = bo.click(said("lore-button-earlier")).await.unwrap().text();
    assert!(second.contains("Second.") && second.contains("edited by Gia"), "{second}");
    let first = bo.click(said("lore-button-earlier")).await.unwrap().text();
    assert!(first.contains("First.") && first.contains("Ann") && !first.contains(said("lore-edited-by")), "{first}");
}

#[tokio::test]
async fn the_book_credits_an_added_entry_and_its_editor() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    add(&ann, "The Ferry", "It floats.", &[]).await;
    gil.click(said("lore-button-admit")).await.unwrap();
    edit(&gil, "The Ferry", "It sank.").await;
    assert!(export(&bo, "markdown").await.contains("added by Ann, edited by Gil"));
}

#[tokio::test]
async fn an_amendment_after_a_question_asks_which_text_is_meant() {
    let room = Room::open(1).await;
    let [_, ann, bo] = world_with_god(&room, "Ilu", "She drowned.").await;
    run(&ann, "/gods ask", &[("question", "Who snag first?")]).await;
    says(&run(&ann, "/table amend", &[("text", "Who sang first?")]).await, said("correction-which"));
    ann.click("1. Your question").await.unwrap();
    assert!(is_posted(&room, "Who sang first?") && !is_posted(&room, "Who snag first?"));
    says(&page(&bo, "Ilu").await, "She drowned.");
}

#[tokio::test]
async fn a_form_does_not_overwrite_a_change_that_it_never_showed() {
    let room = Room::open(1).await;
    let [gia, ann, _] = world_with_god(&room, "Ilu", "She drowned.").await;
    run(&ann, "/table amend", &[]).await;
    edit(&gia, "Ilu", "She swam.").await;
    says(&ann.submit(&[("text", "She drowned first.")]).await.unwrap(), said("refused-text-changed"));
    says(&page(&ann, "Ilu").await, "She swam.");
}

#[tokio::test]
async fn a_tied_winners_reply_replaces_the_draft_only_once_they_say_so() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world_with_god(&room, "Ilu", "She drowned.").await;
    run(&gia, "/gods ask", &[("question", "Who sang first?")]).await;
    let rank = |card: &String| card.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).to_owned();
    let (of_ann, of_bo) = (hand(&ann).await, hand(&bo).await);
    let tie =
        of_ann.iter().find_map(|mine| Some((mine.clone(), of_bo.iter().find(|it| rank(it) == rank(mine))?.clone())));
    let (mine, theirs) = tie.expect("this seed deals both a card of one rank");
    run(&ann, "/gods bid", &[("cards", &mine)]).await;
    run(&bo, "/gods bid", &[("cards", &theirs)]).await;
    run(&gia, "/gods pass", &[]).await;
    run(&ann, "/gods answer", &[("text", "The whales.")]).await;

    bo.reply(&public_posts(&room).pop().unwrap(), "Sounds good!").unwrap();
    room.until(|| is_posted(&room, said("hint-replace-draft"))).await.unwrap();
    assert!(!export(&gia, "json").await.contains("Sounds good!"));
    bo.click(said("hint-replace-draft-button")).await.unwrap();
    assert!(export(&gia, "json").await.contains("Sounds good!"));
}
