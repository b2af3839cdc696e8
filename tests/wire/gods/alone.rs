//! One person, with automas in the other seats.

use demiurge::sandbox::{Message, User};
use itertools::Itertools;

use super::{World, gods, hand};
use crate::{
    beginning_trio::{By, Trio, has},
    catalogue::said,
    harness::Room,
    record::{export, import, verify},
};

fn last_post(user: &User) -> Message {
    user.sees_here().into_iter().rfind(|message| message.only_for.is_none()).unwrap()
}

/// Bids the highest card on the automa's question or passes, and writes the answer. Says whether there was a decree.
async fn play_question(user: &User, bids: bool) -> bool {
    if bids {
        let slip = user.click_on(&last_post(user), said("gods-button-bid")).await.unwrap().reply.unwrap();
        let highest = slip.controls().find(|control| control.is_select()).unwrap().options[0].value.clone();
        user.choose_on(&slip, &[&highest]).await.unwrap();
    } else {
        user.click_on(&last_post(user), said("gods-button-pass")).await.unwrap();
    }
    let reveal = last_post(user);
    let form = user.operate(&reveal, reveal.controls().next().unwrap(), &[]).await.unwrap().modal.unwrap();
    let name = (form.inputs().count() > 1).then_some(("name", "Ilu"));
    user.submit(&name.into_iter().chain([("text", "So it was.")]).collect_vec()).await.unwrap();
    let is_decreed = reveal.text().contains(said("gods-decrees"));
    assert_eq!(form.text().contains(said("gods-decrees")), is_decreed);
    is_decreed
}

#[tokio::test]
async fn one_person_goes_from_the_beginning_through_a_world_to_a_flip() {
    let trio = Trio::new(1, By::Buttons).await;
    let ann = &trio.players[0];
    ann.command("/beginning start", &[("length", "short")]).await.unwrap();
    ann.click(said("beginning-button-alone")).await.unwrap();
    ann.click(said("beginning-button-surprise")).await.unwrap();
    ann.submit(&[]).await.unwrap();
    while !trio.is_over() {
        trio.answer_prompt().await;
    }

    ann.click(said("beginning-button-world")).await.unwrap();
    assert!(last_post(ann).text().contains(said("gods-lobby-request-alone")));
    ann.click(said("gods-button-alone")).await.unwrap();
    for bids in [true, false, true] {
        assert!(play_question(ann, bids).await || bids);
    }
    ann.click_on(&last_post(ann), said("gods-button-next-age")).await.unwrap();
    play_question(ann, true).await;
    gods(ann, "finish", &[]).await;
    ann.click(said("gods-button-finish")).await.unwrap();

    ann.click(said("gods-button-make-character")).await.unwrap();
    ann.submit(&[("name", "Wren")]).await.unwrap();
    let flip = ann.command("/flip", &[("suit", "Spades")]).await.unwrap();
    assert!(!flip.is_private() && flip.text().contains("Wren"), "{}", flip.text());

    let json = export(ann, "json").await;
    verify(&trio.room, &json).unwrap();
    assert!(json.contains("\"decreed\"") && json.contains("\"pool_inherited\"") && !json.contains("\"gm_seated\""));
    let elsewhere = ann.at(trio.room.add_channel(trio.room.guild, "elsewhere"));
    import(&elsewhere, json).await;
    for reader in [ann, &elsewhere] {
        assert!(export(reader, "markdown").await.contains(said("gods-decreed").trim_end_matches([':', ' '])));
    }
}

#[tokio::test]
async fn a_lobby_that_cannot_begin_offers_automas_whose_names_are_like_no_other() {
    let room = Room::open(1).await;
    let [gia] = room.users(["Old Lady Little King Saint"]);
    let world = "Ferryman Moth Tallykeeper Aunt Heron Soot Midwife Frost Tinker";
    gods(&gia, "start", &[("world", world)]).await;
    let refusal = gods(&gia, "begin", &[]).await.reply.unwrap();
    assert!(has(&refusal, said("gods-button-alone")));

    gia.click(said("gods-button-add-automa")).await.unwrap();
    gia.click_on(&refusal, said("gods-button-alone")).await.unwrap();
    gia.click(said("gods-gm-screen")).await.unwrap();
    let page = gia.click(said("gods-button-automas")).await.unwrap().reply.unwrap();
    let dismiss = said("gods-button-dismiss-automa");
    let names = page.controls().filter_map(|control| control.label.strip_prefix(dismiss)).collect_vec();
    let all = format!("{} {} {world}", names.join(" "), gia.name());
    assert!(names.len() == 3 && all.split_whitespace().filter(|word| *word != "The").all_unique(), "{all}");

    gia.click_on(&page, dismiss).await.unwrap();
    assert!(last_post(&gia).text().contains(said("gods-automa-left")));
}

#[tokio::test]
async fn a_seat_passes_to_an_automa_and_on_to_a_newcomer_with_its_cards() {
    let world = World::begun("Basic").await;
    let cards = hand(&world.bo).await;
    world.bo.command("/table leave", &[]).await.unwrap();
    world.gia.click(said("button-give-to-automa")).await.unwrap();
    assert!(has(&world.last_post(), said("gods-button-bid")));
    assert_eq!(world.last_post().pinged, [world.ann.id()]);

    let cy = world.newcomer("Cy");
    cy.click(said("button-take-seat")).await.unwrap();
    assert_eq!(hand(&cy).await.into_iter().sorted().collect_vec(), cards.into_iter().sorted().collect_vec());
}
