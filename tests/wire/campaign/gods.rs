//! Asking the gods between sessions.

use demiurge::sandbox::User;

use super::times_told;
use crate::{
    catalogue::said,
    harness::Room,
    mortals::{campaign, run, says},
    record::{export, import, verify},
};

pub async fn ask_the_gods(gm: &User, question: &str) {
    run(gm, "/gm party", &[]).await;
    gm.click(said("mortals-button-ask-gods")).await.unwrap();
    gm.submit(&[("text", question)]).await.unwrap();
}

/// Bids the highest card of the fresh hand, and returns it.
pub async fn bid_highest(user: &User) -> String {
    let slip = run(user, "/hand", &[]).await;
    let card =
        slip.text().split_once(said("mortals-gods-hand")).unwrap().1.split_whitespace().next().unwrap().to_owned();
    user.choose(&[&card]).await.unwrap();
    card
}

#[tokio::test]
async fn an_answer_enters_the_lore_the_book_and_a_record_that_checks_out() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let sheets = super::party_csv(&gil).await;
    ask_the_gods(&gil, "Who rang the bell?").await;
    gil.click(said("gods-button-pass")).await.unwrap();

    let card = bid_highest(&ann).await;
    let others = [&gil, &bo].into_iter().flat_map(|user| user.sees_here().into_iter().chain(user.dm().sees_here()));
    let sealed = format!("**{card}**");
    assert!(others.into_iter().all(|post| !post.text().contains(&sealed)));
    assert!(ann.dm().sees_here().iter().any(|post| post.text().contains(&sealed)));

    room.restart().await;
    bid_highest(&bo).await;
    let prompt = super::posts(&room, room.channel).pop().unwrap();
    let winners =
        Vec::from_iter([&ann, &bo].into_iter().filter(|user| prompt.content.contains(&user.id().to_string())));
    winners[0].reply(&prompt, "A drowned sexton.").unwrap();
    let next = said(if winners.len() == 1 { "mortals-gods-answered" } else { "gods-drafted" });
    room.until(|| times_told(&room, room.channel, next) == 1).await.unwrap();
    for partner in &winners[1..] {
        partner.click("Agree").await.unwrap();
    }
    assert_eq!(times_told(&room, room.channel, said("mortals-gods-answered")), 1);
    says(&run(&bo, "/lore show", &[("entry", "sexton")]).await, said("mortals-gods-credit"));
    assert_eq!(super::party_csv(&gil).await, sheets);

    run(&gil, "/gm session", &[]).await;
    assert!(export(&bo, "markdown").await.contains("A drowned sexton."));
    let record = export(&ann, "json").await;
    assert!(!verify(&room, &record).unwrap().contains("questions to the gods"));

    let elsewhere = gil.at(room.add_channel(room.guild, "elsewhere"));
    import(&elsewhere, record).await;
    says(&run(&elsewhere, "/lore show", &[("entry", "Q1")]).await, "A drowned sexton.");
}
