//! Erasing reaches each copy of a person's words, and no one else's.

use super::*;
use crate::{catalogue::said, record::import};

#[tokio::test]
async fn an_import_loses_words_that_were_amended_or_removed_in_its_original() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    run(&ann, "/narrate", &[("story", "A zephyrine tale.")]).await;
    add(&ann, "The Ferry", "A zephyrine boat.", &[]).await;
    gil.click(said("lore-button-admit")).await.unwrap();
    run(&gil, "/narrate", &[("story", "The GM's own.")]).await;
    let file = export(&gil, "json").await;
    run(&ann, "/table amend", &[("what", "zephyrine tale"), ("text", "Another tale.")]).await;
    page(&ann, "The Ferry").await;
    ann.click(said("lore-button-remove")).await.unwrap();
    ann.click(said("lore-button-confirm-remove")).await.unwrap();
    let elsewhere = gil.at(room.add_channel(room.guild, "copy"));
    import(&elsewhere, file).await;
    assert_eq!(export(&elsewhere, "json").await.matches("zephyrine").count(), 2);

    erase(&ann).await;
    assert!(export(&elsewhere, "json").await.contains("The GM's own."));
    assert!(!is_stored(&room, "zephyrine").await);
}

#[tokio::test]
async fn taking_an_amendment_back_does_not_bring_back_erased_words() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world_with_god(&room, "Ilu", "A zephyrine god.").await;
    let amended = run(&gia, "/table amend", &[("what", "zephyrine"), ("text", "The GM's god.")]).await.reply.unwrap();
    erase(&ann).await;
    says(&gia.click_on(&amended, said("correction-take-back-button")).await.unwrap(), "erased");
    says(&page(&bo, "Q1").await, "The GM's god.");
    assert!(!is_stored(&room, "zephyrine").await);
}

#[tokio::test]
async fn words_that_the_gm_put_back_are_still_their_writers_to_erase() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world_with_god(&room, "Ilu", "A zephyrine god.").await;
    run(&gia, "/table amend", &[("what", "zephyrine"), ("text", "The GM's god.")]).await;
    gia.click(said("correction-take-back-button")).await.unwrap();
    says(&page(&bo, "Q1").await, "A zephyrine god.");
    erase(&ann).await;
    assert!(!is_stored(&room, "zephyrine").await);
}

#[tokio::test]
async fn an_erased_alias_links_nothing() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    add(&ann, "The Ferry", "It floats.", &[]).await;
    gil.click(said("lore-button-admit-all")).await.unwrap();
    run(&ann, "/lore edit", &[("entry", "The Ferry")]).await;
    ann.submit(&[("aliases", "Old Tub")]).await.unwrap();
    add(&ann, "The Bell", "It rings.", &[]).await;
    erase(&ann).await;
    let shown = page(&gil, "entry:2").await.text();
    assert!(shown.contains("(erased)") && !shown.contains("It mentions"), "{shown}");
}
