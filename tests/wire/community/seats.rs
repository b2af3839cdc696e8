//! Losing a player and finding another, and playing again.

use super::{server::set, *};
use crate::{
    beginning::SEED,
    beginning_trio::{Ask, By, SHEETS, Trio, has},
    record::{export, hand, verify, world_with_god},
};

fn newest_with(room: &Room, channel: ChannelId, button: &str) -> Message {
    let posts = room.messages(channel).into_iter();
    posts.rev().find(|post| post.only_for.is_none() && has(post, said(button))).expect(button)
}

async fn end_and_verify(room: &Room, host: &User) {
    run(host, "/table end", &[]).await;
    host.click(said("manage-end-button")).await.unwrap();
    verify(room, &export(host, "json").await).unwrap();
}

#[tokio::test]
async fn a_silent_player_is_replaced_from_the_advert_with_no_command_typed() {
    let room = Room::open(1).await;
    let [mo, di, ed] = room.users(["Mo", "Di", "Ed"]);
    mo.make_manager();
    room.add_role(room.guild, "Seekers");
    set(&mo, "4.", &["Seekers"]).await;
    let [ann, bo, cy] = full_table(&room, "Salt").await;
    let home = ann.channel();
    for player in [&ann, &bo] {
        player.click(said("beginning-button-surprise")).await.unwrap();
        player.submit(&[]).await.unwrap();
    }
    for reminders in 1..=2 {
        assert!(ann.controls().iter().all(|control| control.label != said("button-open-seat")));
        run_out(&room).await;
        until_count(&room, "SELECT common ->> '$.clocks[0].alarm.reminder.sent' FROM tables", reminders).await;
        room.settle().await.unwrap();
    }
    assert!(has(&newest_with(&room, home, "button-open-seat"), said("button-give-to-automa")));
    ann.click(said("button-open-seat")).await.unwrap();

    has_words(cy.dm().latest().unwrap().text(), said("seat-lost"));
    let call = room.messages(room.channel).pop().unwrap();
    assert!(call.mass_ping && call.content.contains(said("seat-call")), "{call:?}");
    has_words(boards(&room, home)[0].text(), said("seat-is-open"));
    says(&run(&ed, "/games", &[]).await, said("games-needs-player"));

    let open = advert(&room, "Salt");
    let take = said("button-take-seat");
    let (first, second) = tokio::join!(di.click_on(&open, take), ed.click_on(&call, take));
    let mut presses = [(first.unwrap(), di), (second.unwrap(), ed)];
    presses.sort_by_key(|(act, _)| act.text().contains(said("refused-seat-taken")));
    let [(welcome, newcomer), (refusal, _)] = presses;
    says(&refusal, said("refused-seat-taken"));
    says(&welcome, said("recap-story"));
    assert!(room.message(call.id).is_none() && advert(&room, "Salt").controls().count() == 0);

    assert!(newcomer.pings().iter().any(|post| post.channel == home), "nothing brought them into the thread");
    newcomer.at(home).click(said("beginning-button-surprise")).await.unwrap();
    newcomer.at(home).submit(&[]).await.unwrap();
    assert!(room.messages(home).iter().any(|post| post.text().contains("Turn 1")));
    end_and_verify(&room, &ann).await;
}

#[tokio::test]
async fn the_automa_plays_for_someone_who_left_until_a_person_takes_over_and_finishes() {
    let mut trio = Trio::playing(SEED, By::Buttons).await;
    let leaver = trio.play_until(Ask::Bid).await.id();
    let place = trio.players.iter().position(|player| player.id() == leaver).unwrap();
    run(&trio.players[place], "/table leave", &[]).await;
    let departure = newest_with(&trio.room, trio.room.channel, "button-open-seat");
    has_words(&departure.content, said("table-player-left"));
    let host = &trio.players[usize::from(place == 0)];
    assert_eq!(departure.pinged, [host.id()]);
    host.click_on(&departure, said("button-give-to-automa")).await.unwrap();
    assert_eq!(trio.room.message(departure.id).unwrap().controls().count(), 0);

    let [di] = trio.room.users(["Di"]);
    says(&di.click(said("button-take-seat")).await.unwrap(), "Two preachers meet at one well.");
    trio.players[place] = di;
    trio.finish().await;
    verify(&trio.room, &export(&trio.players[place], "json").await).unwrap();
}

#[tokio::test]
async fn a_rematch_keeps_the_settings_and_the_seats() {
    let trio = Trio::playing(SEED, By::Buttons).await;
    let ([ann, bo, cy], [di]) = (&trio.players, trio.room.users(["Di"]));
    run(ann, "/table pace", &[("remind_after", "8h")]).await;
    run(cy, "/table lines", &[("text", "Spiders")]).await;
    trio.finish().await;
    let (last, again) = (trio.prompt(), said("button-play-again"));
    says(&di.click_on(&last, again).await.unwrap(), said("refused-rematch-is-players"));

    let (first, second) = tokio::join!(bo.click_on(&last, again), cy.click_on(&last, again));
    first.and(second).unwrap();
    assert_eq!(trio.room.count(TABLES).await, 2);
    has_words(&ann.pings().pop().unwrap().content, said("beginning-lobby-seats-kept"));
    says(&di.click(said("beginning-button-join")).await.unwrap(), "kept");
    ann.click(said("beginning-button-join")).await.unwrap();
    says(&run(ann, "/table lines", &[]).await, "Spiders");
    let settings = "SELECT count(DISTINCT (common -> 'pace') || (snapshot -> '$.board.length')) FROM tables";
    assert_eq!(trio.room.count(settings).await, 1);

    trio.fill_pages().await;
    trio.write_sheets(SHEETS).await;
    trio.finish().await;
    assert_eq!(trio.room.count("SELECT count(*) FROM tables WHERE status = 'finished'").await, 2);
    verify(&trio.room, &export(ann, "json").await).unwrap();
}

#[tokio::test]
async fn the_host_of_a_rematch_opens_the_seats_of_those_who_do_not_come() {
    let room = Room::open(1).await;
    let ([ann, bo, _], [di]) = (full_table(&room, "Salt").await, room.users(["Di"]));
    end_and_verify(&room, &ann).await;
    bo.click(said("button-play-again")).await.unwrap();
    ann.click(said("button-play-again")).await.unwrap();
    assert_eq!(advert(&room, "Salt 2").controls().count(), 0);
    says(&ann.click(said("button-open-kept-seats")).await.unwrap(), said("refused-not-host"));
    bo.click(said("button-open-kept-seats")).await.unwrap();
    says(&di.click_on(&advert(&room, "Salt 2"), said("button-join")).await.unwrap(), "You have a seat");
}

#[tokio::test]
async fn a_world_is_played_again_with_its_ages() {
    let room = Room::open(1).await;
    let [gia, ann] = room.users(["Gia", "Ann"]);
    run(&gia, "/gods start", &[("world", "Aerth"), ("ages", "God, Iron=Heroes")]).await;
    ann.click(said("gods-button-join")).await.unwrap();
    run(&gia, "/gods begin", &[]).await;
    run(&gia, "/gods finish", &[]).await;
    gia.click(said("gods-button-finish")).await.unwrap();
    gia.click(said("button-play-again")).await.unwrap();
    let lobby = ann.pings().pop().unwrap();
    for words in ["Aerth 2", "Iron", said("gods-lobby-invited")] {
        has_words(lobby.text(), words);
    }
    ann.click_on(&lobby, said("gods-button-join")).await.unwrap();
    run(&gia, "/gods begin", &[]).await;
    end_and_verify(&room, &gia).await;
}

#[tokio::test]
async fn the_automa_plays_a_god_who_left_until_a_newcomer_takes_the_seat() {
    let room = Room::open(1).await;
    let ([gia, _, bo], [di]) = (world_with_god(&room, "Ilu", "She drowned first.").await, room.users(["Di"]));
    run(&gia, "/gods ask", &[("question", "Who sang first?")]).await;
    run(&bo, "/table leave", &[]).await;
    gia.click(said("button-give-to-automa")).await.unwrap();
    says(&di.click(said("button-take-seat")).await.unwrap(), "She drowned first.");
    assert_eq!(hand(&di).await.len(), 5);
    end_and_verify(&room, &gia).await;
}
