//! A finished world's board and advert, which become its campaign's.

use super::{WORLD, advert, boards, play, thread};
use crate::{
    catalogue::said,
    harness::Room,
    mortals::{run, says},
};

#[tokio::test]
async fn a_finished_worlds_board_and_advert_become_its_campaigns() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = room.users(["Gia", "Ann", "Bo"]);
    play(&gia, WORLD, "Aerth").await;
    ann.click_on(&advert(&room, "Aerth"), said("button-join")).await.unwrap();
    let home = thread(&room, room.channel, "Aerth");
    let (gia, before) = (gia.at(home), [boards(&room, home)[0].id, advert(&room, "Aerth").id]);
    run(&gia, "/gods begin", &[]).await;
    run(&gia, "/gods note", &[("text", "It rains.")]).await;
    run(&gia, "/gods finish", &[]).await;
    gia.click(said("gods-button-finish")).await.unwrap();

    says(&run(&bo, "/games", &[]).await, "Aerth");
    says(&bo.click_on(&advert(&room, "Aerth"), said("button-join")).await.unwrap(), "You have a seat");
    // A later step of the world must not bring its own board back.
    run(&gia, "/lore edit", &[("entry", "Q1")]).await;
    gia.submit(&[("text", "It snows.")]).await.unwrap();

    let [board] = &boards(&room, home)[..] else { panic!("not one board") };
    assert_eq!([board.id, advert(&room, "Aerth").id], before);
    assert!(board.text().contains("session 1") && board.text().contains("Bo"), "{}", board.text());
    says(&ann.at(home).click_on(board, said("button-status")).await.unwrap(), "session 1");
}
