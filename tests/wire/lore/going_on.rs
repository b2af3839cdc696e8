//! Events with a year, and gods that were added.

use super::{add, finish, show, world};
use crate::{
    catalogue::{said, worded},
    harness::Room,
    mortals::{campaign, run, says},
    record::{export, import},
};

#[track_caller]
fn assert_in_order(text: &str, words: &[&str]) {
    let places = Vec::from_iter(words.iter().map(|word| text.find(word).unwrap_or_else(|| panic!("{word}: {text}"))));
    assert!(places.is_sorted(), "{text}");
}

#[tokio::test]
async fn events_join_the_timeline_by_year_and_secret_ones_only_the_gms() {
    let room = Room::open(1).await;
    let [gia, ann, _] = world(&room).await;
    finish(&gia).await;
    add(&gia, "The Thaw", "Ice fell.", &[("year", "10400")]).await;
    add(&gia, "The Plot", "Knives.", &[("year", "10300"), ("secret", "true")]).await;
    add(&gia, "The Flood", "Water rose.", &[("kind", "event")]).await;
    says(&add(&gia, "Ash", "A tree.", &[("kind", "thing"), ("year", "3")]).await, said("lore-only-events-have-years"));

    assert!(!show(&ann, "The Flood").await.reply.unwrap().controls().any(|it| it.label == said("lore-button-year")));
    show(&gia, "The Flood").await;
    gia.click(said("lore-button-year")).await.unwrap();
    says(&gia.submit(&[("year", "long ago")]).await.unwrap(), said("lore-not-a-year"));
    show(&gia, "The Flood").await;
    gia.click(said("lore-button-year")).await.unwrap();
    gia.submit(&[("year", "1,204")]).await.unwrap();

    assert_in_order(&run(&gia, "/world", &[]).await.text(), &["God age", "1204 · The Flood", "The Plot", "The Thaw"]);
    let front = run(&ann, "/world", &[]).await.text();
    let list = ann.click(said("lore-heading-timeline")).await.unwrap().text();
    for text in [front, list, export(&gia, "markdown").await] {
        assert_in_order(&text, &["1204", "10,400"]);
        assert!(!text.contains("Plot") && !text.contains("10,300"), "{text}");
    }

    let elsewhere = gia.at(room.add_channel(room.guild, "elsewhere"));
    import(&elsewhere, export(&gia, "json").await).await;
    says(&show(&elsewhere, "The Thaw").await, "10,400");
}

#[tokio::test]
async fn an_added_god_is_owned_and_asked_about_as_any_other() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world(&room).await;
    add(&gia, "Moth", "She eats light.", &[("kind", "god")]).await;
    let (adopt, stale) = (said("lore-button-adopt"), show(&ann, "Moth").await.reply.unwrap());
    show(&bo, "Moth").await;
    bo.click(adopt).await.unwrap();
    says(&ann.click_on(&stale, adopt).await.unwrap(), said("lore-entry-changed"));
    says(&show(&ann, "Moth").await, &worded("lore-own-god", &["Bo"]));
    show(&bo, "Ilu").await;
    says(&bo.click(said("gods-button-adopt")).await.unwrap(), said("gods-refusal-has-an-added-god"));

    show(&bo, "Moth").await;
    bo.click(said("lore-button-hand-on")).await.unwrap();
    bo.choose(&["Ann"]).await.unwrap();
    says(&show(&bo, "Moth").await, &worded("lore-own-god", &["Ann"]));
    show(&bo, "Ilu").await;
    bo.click(said("gods-button-adopt")).await.unwrap();
    says(&show(&bo, "Ilu").await, &worded("gods-own-god", &["Bo"]));

    show(&bo, "Moth").await;
    bo.click(said("gods-button-ask-about-god")).await.unwrap();
    bo.submit(&[("text", "What does she fear?"), ("offer", "The dawn.")]).await.unwrap();
    run(&ann, "/gods ask", &[("question", "Who prays to her?"), ("about", "moth"), ("answer", "Weavers.")]).await;
    for user in [&gia, &ann, &bo] {
        run(user, "/gods pass", &[("question", "all")]).await;
    }
    let page = show(&ann, "Moth").await;
    says(&page, "The dawn.");
    says(&page, "Weavers.");

    finish(&gia).await;
    show(&gia, "Ilu").await;
    gia.click(said("gods-button-ask-about-god")).await.unwrap();
    says(&gia.submit(&[("text", "Where is she now?")]).await.unwrap(), "**Q4**");
}

#[tokio::test]
async fn a_campaign_without_a_world_has_a_timeline_and_gods_of_its_own() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    add(&gil, "The Founding", "A wall.", &[("year", "-300")]).await;
    says(&run(&ann, "/world", &[]).await, "300 · The Founding");

    for god in ["Moth", "Owl"] {
        add(&gil, god, "Flies by night.", &[("kind", "god")]).await;
    }
    let second = show(&ann, "Owl").await.reply.unwrap();
    show(&ann, "Moth").await;
    ann.click(said("lore-button-adopt")).await.unwrap();
    says(&ann.click_on(&second, said("lore-button-adopt")).await.unwrap(), said("lore-has-a-god"));
}
