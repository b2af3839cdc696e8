//! A press does what its post said, or nothing.

use super::{World, assert_says, gods, hand};
use crate::catalogue::said;

#[tokio::test]
async fn next_age_does_not_begin_another_age_than_it_names() {
    let world = World::begun("Basic, God, Dark").await;
    let screen = world.gia.click(said("gods-gm-screen")).await.unwrap().reply.unwrap();
    world.gia.click(said("gods-button-ages-to-come")).await.unwrap();
    world.gia.submit(&[("text", "Dark")]).await.unwrap();
    assert_says(&world.gia.click_on(&screen, "Next age: God age").await.unwrap(), "Now: Basic setting, Dark age.");
}

#[tokio::test]
async fn pass_on_all_leaves_a_question_that_was_asked_since() {
    let world = World::begun("God").await;
    for question in ["Who?", "Why?"] {
        gods(&world.gia, "ask", &[("question", question)]).await;
    }
    let shown = world.last_post();
    let button = shown.controls().find(|control| control.label == said("gods-button-pass-all")).unwrap();
    gods(&world.gia, "ask", &[("question", "When?")]).await;
    assert_says(&world.ann.operate(&shown, button, &[]).await.unwrap(), "You passed on Q1 and Q2");
}

#[tokio::test]
async fn a_tied_winners_form_does_not_replace_a_draft_that_they_have_not_seen() {
    let world = World::begun("Heroes").await;
    let (ann, bo) = (&world.ann, &world.bo);
    let rank = |card: &str| card.trim_end_matches(['♠', '♥', '♦', '♣']).to_owned();
    let hands = [hand(ann).await, hand(bo).await];
    let mut pairs = itertools::iproduct!(&hands[0], &hands[1]);
    let (anns, bos) = pairs.find(|(anns, bos)| rank(anns) == rank(bos)).expect("this seed deals a tie");
    gods(&world.gia, "ask", &[("question", "Who keeps the lamp?")]).await;
    gods(&world.gia, "pass", &[]).await;
    gods(ann, "bid", &[("cards", anns)]).await;
    gods(bo, "bid", &[("cards", bos)]).await;

    ann.click("Answer").await.unwrap();
    gods(bo, "answer", &[("text", "Orm does.")]).await;
    assert_says(&ann.submit(&[("text", "Ilu does.")]).await.unwrap(), "Orm does.");
    assert_eq!(world.count_posts("Ilu does."), 0);
    ann.click(said("draft-try-again")).await.unwrap();
    ann.submit(&[]).await.unwrap();
    assert_eq!(world.count_posts("Ilu does."), 1);
}
