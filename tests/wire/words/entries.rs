//! The lore's controls do what their post said, and take nothing from others.

use super::*;
use crate::catalogue::said;

#[tokio::test]
async fn a_second_press_of_reveal_leaves_the_secret_part_secret() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    add(&gil, "The Choir", "A first draft.", &[("secret", "true")]).await;
    edit(&gil, "The Choir", "They sing.").await;
    add_secret_part(&gil, "The Choir", "Bo leads them.").await;
    let pages = [page(&gil, "The Choir").await.reply.unwrap(), page(&gil, "The Choir").await.reply.unwrap()];
    gil.click_on(&pages[0], said("lore-button-reveal")).await.unwrap();
    says(&gil.click_on(&pages[1], said("lore-button-reveal")).await.unwrap(), "nothing changed");
    let seen = readable(&ann).await;
    assert!(seen.contains("They sing.") && !seen.contains("Bo leads") && !seen.contains("A first draft"));
    assert!(ann.autocomplete("/lore show", &[("entry", "draft")]).await.unwrap().is_empty());

    page(&gil, "The Choir").await;
    says(&gil.click(said("lore-button-earlier")).await.unwrap(), "A first draft.");
    gil.click(said("lore-button-reveal-part")).await.unwrap();
    says(&page(&ann, "The Choir").await, "Bo leads them.");
    assert!(export(&ann, "markdown").await.contains("Bo leads them."));
}

#[tokio::test]
async fn a_removed_entry_leaves_its_secret_part_with_the_gm_and_its_post_struck() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    add(&ann, "The Ferry", "It floats.", &[]).await;
    gil.click(said("lore-button-admit")).await.unwrap();
    add_secret_part(&gil, "The Ferry", "It is a whale.").await;
    page(&ann, "The Ferry").await;
    let question = ann.click(said("lore-button-remove")).await.unwrap().text();
    assert!(question.contains(said("lore-ask-remove no")) && !question.contains(said("lore-ask-remove yes")));
    ann.click(said("lore-button-confirm-remove")).await.unwrap();

    assert!(!is_posted(&room, "It floats.") && !readable(&ann).await.contains("whale"));
    assert!(gil.dm().latest().unwrap().text().contains(said("lore-left-with-gm")));
    says(&page(&gil, "The Ferry").await, "It is a whale.");
}

#[tokio::test]
async fn an_undone_answer_leaves_its_secret_part_with_the_gm() {
    let room = Room::open(1).await;
    let [gia, ann, _] = world_with_god(&room, "Ilu", "She drowned.").await;
    add_secret_part(&gia, "Ilu", "She is a whale.").await;
    run(&ann, "/table undo", &[]).await;
    says(&page(&ann, "Ilu").await, said("lore-no-matches"));
    says(&page(&gia, "Ilu").await, "She is a whale.");
}

#[tokio::test]
async fn nothing_new_is_posted_while_the_x_card_is_up() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    add(&gil, "The Choir", "They sing.", &[("secret", "true")]).await;
    run(&ann, "/xcard", &[]).await;
    says(&gil.click(said("lore-button-reveal")).await.unwrap(), "paused");
    says(&add(&ann, "Spiders", "All over.", &[]).await, "paused");
    assert!(!is_posted(&room, "They sing.") && !is_posted(&room, "All over."));
}

#[tokio::test]
async fn a_button_from_before_a_restore_leaves_a_new_entry_of_its_number_alone() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let folder = room.bot.folder.path();
    assert!(room.bot.command().args(["backup", "copy.db"]).status().unwrap().success());
    add(&ann, "The Ferry", "It floats.", &[]).await;
    let old = public_posts(&room).pop().unwrap();
    assert!(room.bot.signal("TERM").await.success());
    std::fs::copy(folder.join("copy.db"), folder.join("demiurge.db")).unwrap();
    room.start_bot().await;

    add(&bo, "The Bell", "It rings.", &[]).await;
    says(&gil.click_on(&old, said("lore-button-decline")).await.unwrap(), "nothing changed");
    says(&page(&gil, "The Bell").await, "It rings.");
}
