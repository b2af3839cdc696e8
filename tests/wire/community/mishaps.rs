//! Races, crashes and deletions around `/play`.

use super::*;
use crate::{catalogue::said, faults::killing};

#[tokio::test]
async fn two_who_press_the_last_join_at_once_get_one_seat() {
    let room = Room::open(1).await;
    let [ann, bo, cy, di] = room.users(["Ann", "Bo", "Cy", "Di"]);
    play(&ann, BEGINNING, "Salt").await;
    let open = advert(&room, "Salt");
    bo.click_on(&open, said("button-join")).await.unwrap();
    let (one, other) = tokio::join!(cy.click_on(&open, said("button-join")), di.click_on(&open, said("button-join")));
    let mut answers = [one, other].map(|act| act.unwrap().text());
    answers.sort();
    has_words(&answers[0], said("refused-table-full"));
    has_words(&answers[1], "You have a seat");
    assert_eq!(room.count("SELECT count(*) FROM members").await, 3);
}

#[tokio::test]
async fn a_kill_between_making_a_thread_and_noting_it_leaves_one_thread_with_its_game() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    let options = [("game", BEGINNING), ("name", "Salt")];
    for is_made in [false, true] {
        let (kill, killed) = killing(&room);
        if is_made {
            room.after(Route::CreateThread, kill)
        } else {
            room.before(Route::CreateThread, kill)
        }
        assert!(ann.command("/play", &options).await.is_err());
        killed.await;
        room.start_bot().await;
        until_count(&room, "SELECT count(*) FROM launches WHERE table_id ISNULL", 0).await;
        assert_eq!(room.count("SELECT count(*) FROM tables").await, i64::from(is_made));
    }
    says(&run(&ann, "/play", &options).await, "You have opened **Salt** already");
    assert_eq!(room.threads(room.channel).len(), 1);
    assert_eq!(boards(&room, thread(&room, room.channel, "Salt")).len(), 1);
}

#[tokio::test]
async fn a_lost_answer_or_a_passing_refusal_makes_one_thread_too() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    for (fault, name) in [(Fault::ReplyLost, "Lost"), (Fault::RateLimited, "Slow"), (Fault::ServerError, "Down")] {
        room.fail(Route::CreateThread, fault, 1);
        play(&ann, WORLD, name).await;
        assert_eq!(boards(&room, thread(&room, room.channel, name)).len(), 1);
    }
    assert_eq!(room.threads(room.channel).len(), 3);
    room.fail(Route::CreateThread, Fault::Refused { status: 400, code: 160_006 }, 1);
    says(&play(&ann, WORLD, "Full").await, "right here");
}

#[tokio::test]
async fn a_deleted_board_is_posted_and_pinned_again_even_if_the_bot_was_down() {
    let room = Room::open(1).await;
    let [ann, ..] = full_table(&room, "Salt").await;
    let is_back = || matches!(&boards(&room, ann.channel())[..], [board] if board.is_pinned);
    room.delete_message(boards(&room, ann.channel())[0].id);
    room.until(is_back).await.unwrap();
    room.settle().await.unwrap();

    room.bot.kill();
    room.delete_message(boards(&room, ann.channel())[0].id);
    room.start_bot().await;
    run(&ann, "/table pause", &[]).await;
    room.until(is_back).await.unwrap();
    has_words(boards(&room, ann.channel())[0].text(), said("games-paused"));
}

#[tokio::test]
async fn a_table_that_moves_gets_a_new_board_and_its_advert_leads_there() {
    let room = Room::open(1).await;
    let [ann, ..] = full_table(&room, "Salt").await;
    let hall = room.add_channel(room.guild, "hall");
    run(&ann.at(hall), "/table move", &[("game", "1")]).await;
    assert!(boards(&room, hall)[0].is_pinned);
    has_words(advert(&room, "Salt").text(), &hall.to_string());
}

#[tokio::test]
async fn a_board_comes_back_after_a_purge_and_follows_its_table_out_of_a_deleted_thread() {
    let room = Room::open(1).await;
    let [ann, ..] = full_table(&room, "Salt").await;
    let has_board = |channel| matches!(&boards(&room, channel)[..], [board] if board.is_pinned);
    room.purge(ann.channel());
    room.until(|| has_board(ann.channel())).await.unwrap();

    room.delete_channel(ann.channel());
    run(&ann.at(room.channel), "/table move", &[("game", "1")]).await;
    assert!(has_board(room.channel));
}

#[tokio::test]
async fn a_pin_that_fails_is_logged() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    room.fail(Route::PinMessage, Fault::Refused { status: 400, code: 30003 }, 1);
    play(&ann, WORLD, "Aerth").await;
    assert!(!boards(&room, thread(&room, room.channel, "Aerth"))[0].is_pinned);
    assert!(room.bot.log().lines().any(|line| line.contains("could not pin") && line.contains("30003")));
}
