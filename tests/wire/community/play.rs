//! `/play`, from its form to a full table.

use super::*;
use crate::catalogue::said;

#[tokio::test]
async fn a_game_gets_a_thread_a_pinned_board_and_an_advert_that_counts_its_seats() {
    let room = Room::open(1).await;
    let [ann, bo, cy] = room.users(["Ann", "Bo", "Cy"]);
    assert_eq!(run(&ann, "/play", &[("pitch", "Bring @everyone ||salt||")]).await.modal.unwrap().fields().count(), 4);
    assert!(ann.submit(&[("name", "Salt")]).await.unwrap().is_private());
    let home = thread(&room, room.channel, "Salt");
    has_words(advert(&room, "Salt").text(), "2 seats left");
    has_words(advert(&room, "Salt").text(), "Bring @everyone ||salt||");
    says(&run(&bo, "/games", &[]).await, said("games-open-seats"));
    says(&bo.click("Join Salt").await.unwrap(), "You have a seat");
    says(&bo.click_on(&advert(&room, "Salt"), said("button-join")).await.unwrap(), "already");
    has_words(advert(&room, "Salt").text(), "1 seat left");
    cy.click_on(&advert(&room, "Salt"), said("button-join")).await.unwrap();

    assert_eq!((room.messages(room.channel).len(), advert(&room, "Salt").controls().count()), (1, 0));
    let [board] = &boards(&room, home)[..] else { panic!("not one board") };
    has_words(board.text(), "Waiting for **Ann**, **Bo** and **Cy**");
    assert!(
        board.is_pinned && room.messages(home).iter().chain(&room.messages(room.channel)).all(|post| !post.mass_ping)
    );
    for player in [&ann, &bo, &cy].map(|player| player.at(home)) {
        assert!(player.pings().iter().any(|post| post.channel == home), "nothing brought them into the thread");
        player.click(said("beginning-button-surprise")).await.unwrap();
        player.submit(&[]).await.unwrap();
    }
    // A restart makes the edits that were waiting for their minute.
    room.restart().await;
    has_words(boards(&room, home)[0].text(), "Turn 1");
    says(&run(&bo.dm(), "/hand", &[]).await, "In the Beginning... Salt");
    insta::assert_snapshot!("play", room.transcript());
}

#[tokio::test]
async fn without_a_thread_it_plays_right_there() {
    let room = Room::open(1).await;
    let [ann, bo] = room.users(["Ann", "Bo"]);
    let (voice, old_thread) = (room.add_voice_channel(room.guild, "voice"), room.add_thread(room.channel, "old"));
    room.deny(room.channel, Permission::CreatePublicThreads);
    room.deny(room.channel, Permission::PinMessages);
    for (place, name) in [(voice, "One"), (old_thread, "Two"), (room.channel, "Three")] {
        says(&play(&ann.at(place), WORLD, name).await, "right here");
        bo.at(place).click(said("button-join")).await.unwrap();
        has_words(boards(&room, place)[0].text(), "11 seats left");
    }
    assert_eq!(room.threads(room.channel).len(), 1);
    says(&play(&ann, WORLD, "Four").await, said("refused-channel-occupied game"));
    assert_eq!(room.count("SELECT count(*) FROM launches").await, 3);
}

#[tokio::test]
async fn a_campaign_takes_players_from_its_advert_until_its_gm_closes_it() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = room.users(["Gil", "Ann", "Bo"]);
    run(&gil, "/play", &[("game", CAMPAIGN)]).await;
    gil.submit(&[("name", "Ashes"), ("pace", "Live")]).await.unwrap();
    let (home, open) = (thread(&room, room.channel, "Ashes"), advert(&room, "Ashes"));
    says(&ann.click_on(&open, said("button-join")).await.unwrap(), "You have a seat");
    has_words(boards(&room, home)[0].text(), "Live · **Gil** and **Ann**");
    says(&run(&gil.at(home), "/table pace", &[]).await, "10 minutes");

    run(&gil.at(home), "/gm party", &[]).await;
    gil.at(home).click(said("mortals-button-roster")).await.unwrap();
    gil.at(home).click(said("door-close-button")).await.unwrap();
    assert_eq!(advert(&room, "Ashes").controls().count(), 0);
    says(&bo.click_on(&open, said("button-join")).await.unwrap(), said("done-gm-asked"));
}

#[tokio::test]
async fn open_seats_are_listed_only_to_those_who_can_see_them() {
    let room = Room::open(1).await;
    let [ann, bo, cy] = room.users(["Ann", "Bo", "Cy"]);
    let staff = room.add_channel(room.guild, "staff");
    room.hide(staff, &bo);
    play(&ann.at(staff), WORLD, "Inner").await;
    run(&ann.at(room.add_private_thread(room.channel, "plot")), "/gods start", &[("world", "Plot")]).await;
    run(&ann.at(room.add_channel(room.guild, "hall")), "/gods start", &[("world", "Hall")]).await;
    let far = room.add_channel(room.add_guild("Far"), "far");
    play(&ann.join(far), WORLD, "Far").await;
    for (reader, seen) in [(&bo, vec!["Hall"]), (&cy, vec!["Inner", "Hall"]), (&cy.dm(), vec![])] {
        let list = run(reader, "/games", &[]).await.text();
        assert_eq!(Vec::from_iter(["Inner", "Plot", "Hall", "Far"].into_iter().filter(|it| list.contains(it))), seen);
    }
}

#[tokio::test]
async fn a_short_lobby_offers_the_automa_and_then_closes() {
    let room = Room::open(1).await;
    let [ann, bo] = room.users(["Ann", "Bo"]);
    let offers = |home| room.messages(home).into_iter().filter(|post| post.text().contains("still short")).count();
    play(&ann, BEGINNING, "Salt").await;
    let salt = thread(&room, room.channel, "Salt");
    run_out(&room).await;
    room.until(|| offers(salt) == 1).await.unwrap();
    bo.click_on(&advert(&room, "Salt"), said("button-join")).await.unwrap();
    assert_eq!(offers(salt), 0, "a newcomer gives the lobby more time");

    play(&ann, WORLD, "Empty").await;
    let empty = thread(&room, room.channel, "Empty");
    run_out(&room).await;
    room.until(|| offers(salt) + offers(empty) == 2).await.unwrap();
    says(&bo.at(salt).click(said("beginning-button-fill-seats")).await.unwrap(), "host");
    ann.at(salt).click(said("beginning-button-fill-seats")).await.unwrap();
    has_words(boards(&room, salt)[0].text(), said("beginning-icons-being-made"));

    run_out(&room).await;
    room.until(|| advert(&room, "Empty").text().contains(said("board-advert-ended"))).await.unwrap();
    assert_eq!(room.count("SELECT count(*) FROM tables WHERE status = 'ended'").await, 1);
}

#[tokio::test]
async fn a_pitch_can_be_corrected_is_exported_and_goes_with_its_writer() {
    let room = Room::open(1).await;
    let [ann, bo] = room.users(["Ann", "Bo"]);
    run(&ann, "/play", &[("game", WORLD), ("name", "Aerth"), ("pitch", "Wales sing")]).await;
    bo.click_on(&advert(&room, "Aerth"), said("button-join")).await.unwrap();
    let ann = ann.at(thread(&room, room.channel, "Aerth"));
    let pitch = ann.autocomplete("/table amend", &[("what", "Wales")]).await.unwrap().remove(0).value();
    run(&ann, "/table amend", &[("what", &pitch), ("text", "Whales sing")]).await;
    has_words(advert(&room, "Aerth").text(), "Whales sing");
    has_words(crate::record::export(&ann, "json").await, "Whales sing");

    run(&ann, "/forget-me", &[]).await;
    ann.click(said("forget-me-erase-button")).await.unwrap();
    let left = advert(&room, "Aerth").text() + &boards(&room, ann.channel())[0].text();
    assert!(!left.contains("Whales") && !left.contains("Ann"), "{left}");
    assert_eq!(room.count("SELECT count(*) FROM launches").await, 0);
}

#[tokio::test]
async fn one_person_cannot_fill_a_server_with_empty_tables() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    for number in 0..10 {
        play(&ann, WORLD, &format!("World {number}")).await;
    }
    says(&play(&ann, WORLD, "world 3").await, "You have opened **World 3** already");
    says(&play(&ann, WORLD, "One more").await, "which is the limit");
    assert_eq!(room.threads(room.channel).len(), 10);
}
