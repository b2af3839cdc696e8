//! From a world through two sessions, in which its lore grows.

use super::*;
use crate::{catalogue::said, mortals::LETTERED};

#[tokio::test]
async fn a_world_goes_on_living() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world(&room).await;
    ann.click(said("gods-button-adopt")).await.unwrap();
    bo.click(said("gods-button-ask-about-god")).await.unwrap();
    bo.submit(&[("text", "What are her rites?"), ("offer", "The drowned are rung home with bells, at Saltmere.")])
        .await
        .unwrap();
    run(&ann, "/gods pass", &[]).await;
    run(&gia, "/gods pass", &[]).await;
    add(&gia, "Saltmere", "A harbour built on the masts of wrecks.", &[("kind", "place")]).await;
    says(&show(&bo, "ilu").await, "rung home with bells");
    finish(&gia).await;

    run(&ann, "/character new", &[("name", "Tam"), ("cards", LETTERED)]).await;
    for card in ["AS", "KS", "QS"] {
        run(&ann, "/character note", &[("card", card), ("text", "Owes a life to Ysolde")]).await;
    }
    add(&ann, "Ysolde", "The bell-ringer of Saltmere.", &[("kind", "person")]).await;
    gia.click(said("lore-button-admit")).await.unwrap();
    add(&gia, "The Drowned Choir", "They sing under Saltmere, and wait.", &[("kind", "faction"), ("secret", "true")])
        .await;
    run(&ann, "/flip", &[("suit", "Spades"), ("cards", "8"), ("for", "climb the belfry")]).await;
    says(&ann.click("📖 Ysolde").await.unwrap(), "Owes a life");
    ann.click(said("lore-button-share")).await.unwrap();
    assert!(!show(&bo, "Saltmere").await.text().contains("Choir"));

    run(&gia, "/gm session", &[]).await;
    show(&gia, "Isolde").await;
    gia.click(said("lore-button-secret-part")).await.unwrap();
    gia.submit(&[("text", "She leads the Drowned Choir.")]).await.unwrap();
    gia.click(said("lore-button-reveal-part")).await.unwrap();
    show(&gia, "The Drowned Choir").await;
    gia.click(said("lore-button-reveal")).await.unwrap();
    says(&show(&bo, "Saltmere").await, "Drowned Choir");
    run(&bo, "/lore show", &[]).await;
    insta::assert_snapshot!("lore", room.transcript());
}
