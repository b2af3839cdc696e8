//! The asker's own answer, and passing on all.

use super::{World, assert_says, gods};
use crate::catalogue::said;

const MOON: (&str, &str) = ("question", "Who made the moon?");
const OFFER: &str = "The sea did, @everyone.";

#[tokio::test]
async fn an_offered_answer_stands_once_the_others_pass() {
    let world = World::begun("God").await;
    world.ann.click("Ask").await.unwrap();
    world.ann.submit(&[(said("gods-form-question-label"), MOON.1), ("Your own answer", OFFER)]).await.unwrap();
    let question = world.last_post();
    assert!(question.text().contains(OFFER) && question.text().contains("stands <t:"), "{}", question.text());
    assert_eq!((question.pinged, question.mass_ping), (vec![world.gia.id(), world.bo.id()], false));

    world.bo.click(said("gods-button-pass")).await.unwrap();
    world.gia.click(said("gods-button-pass")).await.unwrap();
    assert!(world.last_post().content.contains("Ann's answer to **Q1** stands"));
    assert_eq!(world.count_posts(OFFER), 1);
    assert_says(&world.bo.command("/world", &[("search", "Q1")]).await.unwrap(), OFFER);
}

#[tokio::test]
async fn it_stands_by_itself_after_the_interval_though_the_bot_was_restarted() {
    let world = World::begun("God").await;
    world.gia.command("/table pace", &[("remind_after", "10s")]).await.unwrap();
    gods(&world.ann, "ask", &[MOON, ("answer", OFFER)]).await;
    world.room.restart().await;
    world.room.until(|| world.count_posts("**Q1** stands") == 1).await.unwrap();
    assert!(!world.bo.pings().iter().any(|ping| ping.content.contains('🔔')), "a reminder came with it");
}

#[tokio::test]
async fn a_bid_displaces_an_answer_that_was_offered_later() {
    let world = World::begun("God").await;
    gods(&world.ann, "ask", &[MOON]).await;
    world.ann.click(said("gods-button-offer")).await.unwrap();
    world.ann.submit(&[(said("gods-form-offer-label"), OFFER)]).await.unwrap();
    assert_eq!(world.count_posts(OFFER), 1);
    world.bid([0, 0, 1]).await;
    assert_eq!(world.called_on().iter().map(|user| user.id()).collect::<Vec<_>>(), [world.bo.id()]);
    assert_eq!(world.count_posts("Ann's own answer gives way"), 1);
    let refused = gods(&world.ann, "ask", &[MOON, ("kind", "new god"), ("answer", OFFER)]).await;
    assert_says(&refused, "Only an ordinary question");
}

#[tokio::test]
async fn one_press_or_command_passes_on_all() {
    let world = World::begun("God").await;
    for question in ["Who?", "Why?", "When?"] {
        gods(&world.gia, "ask", &[("question", question)]).await;
    }
    assert_says(&world.ann.click(said("gods-button-pass-all")).await.unwrap(), "You passed on Q1, Q2 and Q3");
    let label = world.bo.autocomplete("/gods pass", &[("question", "")]).await.unwrap().remove(0).name;
    assert_says(&gods(&world.bo, "pass", &[("question", &label)]).await, "You passed on Q1, Q2 and Q3");
    gods(&world.gia, "pass", &[("question", " ALL ")]).await;
    assert_eq!(world.count_posts("Nobody bid on"), 3);
    assert_says(&gods(&world.bo, "pass", &[("question", "all")]).await, said("gods-refusal-nothing-to-pass"));
}
