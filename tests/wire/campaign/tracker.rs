//! A fight on a scene's tracker.

use super::posts;
use crate::{
    catalogue::{said, worded},
    harness::Room,
    mortals::{campaign, flip, run, says},
};

#[tokio::test]
async fn a_fight_is_run_from_the_newest_post_and_the_pinned_one_follows_it() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    run(&gil, "/gm scene", &[("title", "The quay"), ("text", "Knives in the fog.")]).await;
    let start = posts(&room, room.channel).len() - 1;
    says(&ann.click(said("mortals-button-add-foes")).await.unwrap(), said("mortals-refused-not-gm"));
    gil.click(said("mortals-button-add-foes")).await.unwrap();
    gil.submit(&[("foes", "Cutter ×5")]).await.unwrap();
    gil.click(said("mortals-button-add-clock")).await.unwrap();
    gil.submit(&[("name", "The watch"), ("count", "2")]).await.unwrap();
    gil.click("The watch: +1").await.unwrap();
    for (foe, button) in [("Cutter 1", "mortals-button-wound"), ("Cutter 2", "mortals-button-fall")] {
        gil.choose(&[foe]).await.unwrap();
        gil.click(said(button)).await.unwrap();
    }
    ann.choose(&["Cutter 3"]).await.unwrap();
    ann.click("♠ conflict").await.unwrap();
    gil.click("Answer ♠").await.unwrap();

    let pings = || [&ann, &bo].map(|player| player.pings().len());
    let [to_ann, to_bo] = pings();
    gil.click(said("mortals-button-next-round")).await.unwrap();
    assert_eq!(pings(), [to_ann, to_bo + 1]);
    flip(&bo).await;
    gil.click(said("mortals-button-next-round")).await.unwrap();
    assert_eq!(pings(), [to_ann + 1, to_bo + 2]);
    bo.click(said("mortals-button-acted")).await.unwrap();

    let told = posts(&room, room.channel).split_off(start);
    let trackers: Vec<_> = told.iter().map(|post| post.text()).filter(|text| text.contains("●●●○○○")).collect();
    assert_eq!(trackers.len(), 2, "{trackers:#?}");
    for part in ["Round 2", "Acted: Sun King", "Yet to act: Sun\n", "Cutter 1 🩸1", "~~Cutter 2~~", "Cutter 5"] {
        assert!(trackers.iter().all(|tracker| tracker.contains(part)), "no {part} in {trackers:#?}");
    }

    let contest = [("character", "Cutter 4"), ("opponent", "Sun"), ("suit", "Spades"), ("cards", "1")];
    run(&gil, "/contest", &contest).await;
    run(&ann, "/flip", &[("suit", "Spades"), ("cards", "8")]).await;
    run(&gil, "/stand", &[("character", "Cutter 4")]).await;
    gil.click(&worded("mortals-button-wound-loser", &["Cutter 4"])).await.unwrap();
    assert!(gil.latest().unwrap().text().contains("Cutter 4 🩸1"));

    gil.click(said("mortals-button-end-scene")).await.unwrap();
    assert!(!ann.controls().iter().any(|control| control.label == said("mortals-button-next-round")));
    assert_eq!(ann.autocomplete("/contest", &[("opponent", "Cutter")]).await.unwrap().len(), 0);
}
