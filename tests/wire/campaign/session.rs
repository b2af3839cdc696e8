//! One session, as its GM would run it.

use super::*;
use crate::{catalogue::said, record::export};

#[tokio::test]
async fn a_session_runs_in_two_scenes_with_a_guest_a_group_call_and_a_spreadsheet() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let [guest] = room.users(["Guest"]);
    let (ford, cellar) = (room.add_thread(room.channel, "ford"), private_thread(&room, &gil));
    run(&gil, "/gm party", &[]).await;
    gil.click(said("mortals-button-roster")).await.unwrap();
    gil.click(said("door-close-button")).await.unwrap();
    run(&gil, "/gm session", &[("title", "The Ford"), ("summary", "They left Saltmere by night.")]).await;

    run(&gil.at(ford), "/narrate", &[("story", "The river is in flood, and the rope is rotten.")]).await;
    run(&gil.at(ford), "/gm party", &[]).await;
    gil.at(ford).choose(&["3 cards"]).await.unwrap();
    gil.submit(&[("suit", "physical"), ("for", "cross the ford")]).await.unwrap();
    run(&gil.at(cellar), "/gm request", &[("character", "Sun"), ("suit", "Hearts"), ("for", "bribe the ferryman")])
        .await;
    flip(&guest.at(ford)).await;
    ann.at(ford).click("Flip ♣").await.unwrap();
    run(&bo.at(ford), "/flip", &[("suit", "Clubs")]).await;
    ann.at(cellar).click("Flip ♥").await.unwrap();
    run(&gil.at(cellar), "/flip", &[("suit", "Diamonds"), ("as", "the ferryman")]).await;
    run(&gil.at(ford), "/gm injure", &[("character", "Sun King"), ("reason", "the rope broke")]).await;
    run(&gil.at(cellar), "/gm xp", &[("character", "Sun"), ("suit", "Hearts"), ("reason", "a quiet deal")]).await;

    send_party(&gil, &party_csv(&gil).await.replace("Sun King", "Old King")).await;
    gil.click(said("mortals-file-button-import")).await.unwrap();
    run(&bo, "/recap", &[]).await;
    run(&ann, "/recap", &[]).await;
    insta::assert_snapshot!("session", room.transcript());

    let book = export(&ann, "markdown").await;
    let order = [
        "They left Saltmere",
        "Session 2: The Ford",
        "The river is in flood",
        "cross the ford",
        "of 2 succeeded",
        "the rope broke",
    ];
    assert!(order.map(|words| book.find(words).expect(words)).is_sorted(), "{book}");
}

#[tokio::test]
async fn a_message_joins_the_session_by_its_menu_and_is_not_repeated() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    let said = ann.say("Sun walks into the river.").unwrap();
    ann.message_command("Use as my story", &said).await.unwrap();
    assert_eq!(times_told(&room, room.channel, "walks into the river"), 1);
    says(&run(&gil, "/recap", &[]).await, "**Sun**: Sun walks into the river.");
}

#[tokio::test]
async fn any_flip_is_four_lines_and_one_press_from_the_next() {
    let room = Room::open(1).await;
    let [_, ann, bo] = campaign(&room).await;
    let [cy] = room.users(["Cy"]);
    for card in ["AS", "KS", "QS", "JS"] {
        run(&bo, "/character note", &[("card", card), ("text", "A long story")]).await;
    }
    let old = run(&bo, "/flip", &[("suit", "Spades"), ("cards", "8")]).await.reply.unwrap();
    let flips = [
        run(&bo, "/reroll", &[]).await,
        flip(&cy).await,
        bo.click_on(&old, said("mortals-button-flip-again")).await.unwrap(),
        ann.click_on(&old, "♦").await.unwrap(),
    ];
    // One more line comes with the card faces.
    assert!(flips.iter().all(|flip| flip.text().lines().count() == 3 && !flip.is_private()));
    says(&flips[2], "**Sun King** · ♠");
    says(&flips[3], "**Sun** · ♦");
}
