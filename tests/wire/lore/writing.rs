//! Adding, editing, removing and finding entries.

use super::*;
use crate::catalogue::said;

#[tokio::test]
async fn a_campaign_without_a_world_keeps_lore_and_its_gm_lets_entries_in() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = crate::mortals::campaign(&room).await;
    let message = ann.say("The ferry is rowed by a mute.").unwrap();
    ann.message_command("Add to lore", &message).await.unwrap();
    ann.submit(&[("name", "The Ferry"), ("kind", "thing")]).await.unwrap();
    says(&show(&bo, "ferry").await, said("lore-no-matches"));
    says(&bo.click(said("lore-button-admit")).await.unwrap(), "Only the GM");
    gil.click(said("lore-button-admit-all")).await.unwrap();
    add(&bo, "The Mute", "Rows the ferry.", &[]).await;
    says(&show(&ann, "The Mute").await, "Rows the ferry.");
    says(&run(&ann, "/world", &[("search", "The Mute")]).await, "Rows the ferry.");
    says(&run(&ann, "/world", &[]).await, said("book-lore"));

    says(&run(&bo, "/lore edit", &[("entry", "The Ferry")]).await, said("lore-only-writer-edits"));
    run(&ann, "/lore edit", &[("entry", "The Ferry")]).await;
    says(&ann.submit(&[("text", "It sank."), ("aliases", "Old Tub")]).await.unwrap(), "It sank.");
    says(&ann.click(said("lore-button-earlier")).await.unwrap(), "rowed by a mute");
    says(&show(&ann, "old tub").await, "It sank.");
    ann.click(said("lore-button-remove")).await.unwrap();
    ann.click(said("lore-button-confirm-remove")).await.unwrap();
    assert_eq!(suggested(&ann, "tub").await, [""; 0]);
}

#[tokio::test]
async fn search_ranks_names_first_forgives_a_slip_and_tells_namesakes_apart() {
    let room = Room::open(1).await;
    let [gil, ann, _] = crate::mortals::campaign(&room).await;
    for (name, text) in
        [("Ysolde", "Rings bells."), ("Ash", "A tree."), ("Ash", "A boy who loves Ysolde."), ("Søren", "Saw the Sun.")]
    {
        add(&gil, name, text, &[]).await;
    }
    for (typed, expected) in [
        ("Isolde", &["Ysolde · Rings bells."][..]),
        ("YSO", &["Ysolde · Rings bells.", "Ash · A boy who loves Ysolde."]),
        ("ash", &["Ash · A boy who loves Ysolde.", "Ash · A tree."]),
        ("soren", &["Søren · Saw the Sun."]),
        ("sun", &["Sun · character", "Sun King · character", "Søren · Saw the Sun."]),
        ("\" OR *", &[]),
    ] {
        assert_eq!(suggested(&ann, typed).await, expected, "{typed}");
    }
    says(&show(&ann, "Ash").await, said("lore-best-matches"));
    let page = show(&ann, "Ash · A tree.").await.text();
    assert!(page.contains("A tree.") && !page.contains("A boy"), "{page}");
    says(&show(&ann, "Sun King · character").await, "Determination");
}

#[tokio::test]
async fn an_answer_can_be_named_and_then_links() {
    let room = Room::open(1).await;
    let [gia, ann, _] = world(&room).await;
    run(&gia, "/gods note", &[("text", "One mountain touches the moon.")]).await;
    run(&gia, "/lore edit", &[("entry", "Q2")]).await;
    gia.submit(&[("name", "The Stair"), ("kind", "place")]).await.unwrap();
    run(&gia, "/gods note", &[("text", "Ilu has never seen the Stair.")]).await;
    says(&show(&ann, "The Stair").await, "Ilu has never seen");
    run(&ann, "/gods ask", &[("question", "Who climbed it?"), ("about", "the stair")]).await;
    assert!(ann.sees_here().iter().any(|post| post.text().contains("asks about Q2")));
}
