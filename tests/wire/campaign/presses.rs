//! A press does what its post said, or nothing.

use super::*;
use crate::{
    catalogue::{said, worded},
    record::export,
};

const CHANGED: &str = "has changed since";

async fn click(user: &User, label: &str) -> Act {
    user.click(label).await.unwrap()
}

async fn sheet(user: &User, name: &str) -> Act {
    run(user, "/character show", &[("character", name)]).await
}

#[tokio::test]
async fn the_gms_form_does_not_give_back_a_reroll_that_was_spent_while_it_was_open() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    flip(&ann).await;
    sheet(&gil, "Sun").await;
    click(&gil, said("mortals-button-gm-tools")).await;
    click(&gil, said("mortals-button-edit")).await;
    run(&ann, "/reroll", &[]).await;
    let refused = gil.submit(&[("xp", "1 0 0 0")]).await.unwrap();
    says(&refused, CHANGED);
    says(&refused, "Determination: 2 of 3 left · XP: none");

    click(&gil, said("mortals-button-edit")).await;
    gil.submit(&[("xp", "1 0 0 0")]).await.unwrap();
    says(&sheet(&ann, "Sun").await, "Determination: 2 of 3 left · XP: Spades 1");
}

#[tokio::test]
async fn a_form_does_not_overwrite_words_that_were_written_while_it_was_open() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    sheet(&ann, "Sun").await;
    click(&ann, said("mortals-elements")).await;
    run(&gil, "/character note", &[("character", "Sun"), ("card", "QH"), ("text", "A debt")]).await;
    says(&ann.submit(&[("K♠", "A sword")]).await.unwrap(), CHANGED);
    says(&sheet(&ann, "Sun").await, "A debt");

    click(&ann, said("mortals-button-more")).await;
    click(&ann, said("mortals-button-rename")).await;
    run(&gil, "/gm edit", &[("character", "Sun"), ("name", "Moon")]).await;
    says(&ann.submit(&[("name", "Star")]).await.unwrap(), CHANGED);
    click(&ann, said("draft-try-again")).await;
    says(&ann.submit(&[]).await.unwrap(), "Moon is now called **Star**");

    run(&gil, "/gm party", &[]).await;
    click(&gil, said("mortals-button-name-session")).await;
    run(&gil, "/gm session", &[("title", "The Ford")]).await;
    let refused = gil.submit(&[("title", "The Gate")]).await.unwrap();
    says(&refused, CHANGED);
    says(&refused, "Session 2: The Ford");
}

#[tokio::test]
async fn retiring_asks_again_if_the_sheet_has_changed() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    sheet(&ann, "Sun").await;
    click(&ann, said("mortals-button-more")).await;
    click(&ann, said("mortals-button-retire")).await;
    run(&gil, "/gm edit", &[("character", "Sun"), ("name", "Moon")]).await;
    says(&click(&ann, said("mortals-button-retire")).await, "Retire **Moon**?");
    says(&click(&ann, said("mortals-button-retire")).await, "**Moon** retires");
}

#[tokio::test]
async fn the_buttons_of_an_undone_character_do_not_move_for_the_next_one() {
    let room = Room::open(1).await;
    let [_, ann, _] = campaign(&room).await;
    let undone = run(&ann, "/character new", &[("name", "Moon"), ("cards", EVEN)]).await.reply.unwrap();
    run(&ann, "/table undo", &[]).await;
    create(&ann, "Star", EVEN).await;
    for label in ["Flip ♠", said("mortals-button-more")] {
        says(&ann.click_on(&undone, label).await.unwrap(), said("mortals-refused-retired"));
    }
}

#[tokio::test]
async fn xp_for_everyone_is_for_those_whom_the_screen_showed() {
    let room = Room::open(1).await;
    let [gil, ..] = campaign(&room).await;
    let screen = run(&gil, "/gm party", &[]).await.reply.unwrap();
    create(&room.add_user("Cy", room.channel), "Moon", EVEN).await;
    says(&gil.choose_on(&screen, &["1 XP in ♠ conflict"]).await.unwrap(), "**Sun King** and **Moon**");
    says(&sheet(&gil, "Sun").await, "XP: none");
}

#[tokio::test]
async fn the_recap_and_the_book_give_only_the_last_tally() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    run(&gil, "/gm edit", &[("character", "Sun"), ("determination", "99")]).await;
    run(&gil, "/gm request", &[("character", "Sun, Sun King"), ("suit", "Spades"), ("cards", "1")]).await;
    click(&bo, said("mortals-button-pass")).await;
    let succeeds = |act: Act| act.text().starts_with("Success");
    let first = succeeds(click(&ann, "Flip ♠").await);
    let tally = |has_succeeded| worded("mortals-tally", &[if has_succeeded { "1" } else { "0" }, "2"]);
    while succeeds(run(&ann, "/reroll", &[]).await) == first {
        says(&run(&bo, "/recap", &[]).await, &tally(first));
    }
    for told in [run(&bo, "/recap", &[]).await.text(), export(&bo, "markdown").await] {
        assert!(told.contains(&tally(!first)) && !told.contains(&tally(first)), "{told}");
    }
}

#[tokio::test]
async fn a_replacement_inherits_nothing_from_a_closed_scene() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    let cellar = private_thread(&room, &gil);
    run(&ann.at(cellar), "/flip", &[("suit", "Hearts"), ("for", "Hushed plea")]).await;
    for (purpose, secret) in [("Hushed plot", "false"), ("Whispered plot", "true")] {
        let call = [("character", "Sun"), ("suit", "Spades"), ("for", purpose), ("secret", secret)];
        run(&gil.at(cellar), "/gm request", &call).await;
    }
    let cy = room.add_user("Cy", room.channel);
    run(&gil, "/table replace", &[("new", "Cy"), ("old", "Ann")]).await;
    run(&cy, "/table accept", &[]).await;
    says(&run(&cy, "/reroll", &[]).await, said("mortals-refused-no-flip"));
    for command in ["/hand", "/status", "/recap"] {
        assert!(!run(&cy, command, &[]).await.text().contains("Hushed"), "{command}");
    }
    assert!(!run(&cy, "/hand", &[]).await.text().contains("plot"));
    assert!(cy.dm().sees_here().iter().all(|post| !post.text().contains("plot")));
    assert_eq!(
        [cellar, room.channel].map(|channel| times_told(&room, channel, said("mortals-news-withdrawn"))),
        [1, 0]
    );
}
