//! `/server setup` and `/server games`.

use itertools::Itertools;

use super::*;
use crate::{catalogue::said, sight::delete_it};

fn manager(room: &Room) -> User {
    let [mo] = room.users(["Mo"]);
    mo.make_manager();
    mo
}

/// Picks in the menu of this number, on a fresh panel.
pub async fn set(manager: &User, number: &str, picks: &[&str]) -> Act {
    let panel = run(manager, "/server setup", &[]).await.reply.unwrap();
    let menu = panel.controls().find(|control| control.caption().starts_with(number)).unwrap();
    manager.operate(&panel, menu, picks).await.unwrap()
}

#[tokio::test]
async fn an_empty_server_goes_through_setup_to_five_games_at_once() {
    let room = Room::open(1).await;
    let mo = manager(&room);
    let (rules, forum) = (room.add_channel(room.guild, "rules"), room.add_forum(room.guild, "games"));
    let (hosting, _) = (room.add_role(room.guild, "Hosts"), room.add_role(room.guild, "Seekers"));
    let hosts = room.users(["Ann", "Bo", "Cy", "Di", "Ed"]);
    let [flo, gus] = room.users(["Flo", "Gus"]);
    assert!(flo.command("/server setup", &[]).await.is_err());
    says(&run(&mo, "/server games", &[]).await, said("games-of-server-none"));
    for (number, pick) in [("1.", "table"), ("2.", "Hosts"), ("3.", "games"), ("4.", "Seekers")] {
        says(&set(&mo, number, &[pick]).await, said("server-no-snags"));
    }
    says(&mo.click(said("server-live-button")).await.unwrap(), "pace is** live");

    hosts.iter().for_each(|host| host.take_role(hosting));
    for command in ["/play", "/gm claim", "/beginning start"] {
        says(&run(&flo, command, &[]).await, said("hosting-needs-role"));
        says(&run(&hosts[0].at(rules), command, &[]).await, said("hosting-elsewhere"));
    }
    assert!(!run(&flo.at(rules), "/flip", &[("suit", "Clubs")]).await.is_private());

    let games = [(BEGINNING, "Salt"), (WORLD, "Aerth"), (CAMPAIGN, "Ashes"), (BEGINNING, "Ember"), (WORLD, "Oss")];
    futures_util::future::join_all(hosts.iter().zip(games).map(|(host, (game, name))| play(host, game, name))).await;
    for (host, (game, name)) in hosts.iter().zip(games) {
        for guest in [&flo, &gus] {
            says(&guest.click_on(&advert(&room, name), said("button-join")).await.unwrap(), "You have a seat");
        }
        let host = host.at(thread(&room, forum, name));
        match game {
            WORLD => host.click(said("gods-button-begin")).await.unwrap(),
            CAMPAIGN => run(&host, "/gm npc", &[("name", "Wolf")]).await,
            _ => host.click(said("beginning-button-surprise")).await.and(host.submit(&[]).await).unwrap(),
        };
        has_words(boards(&room, host.channel())[0].text(), "Live");
    }
    assert_eq!(room.messages(room.channel).iter().map(|advert| advert.mass_ping).filter(|&it| it).count(), 1);
    assert_eq!((room.messages(room.channel).len(), room.threads(room.channel).len()), (5, 0));
    assert_eq!(room.count("SELECT count(*) FROM tables WHERE guild AND status = 'playing'").await, 5);
    let first_page = run(&mo.at(rules), "/server games", &[]).await.text();
    let list = first_page + &mo.at(rules).click(said("games-next-button")).await.unwrap().text();
    assert!(games.iter().all(|(_, name)| list.contains(name)) && list.contains("5 running"), "{list}");
    has_words(list, &format!("Waits for <@{}> and <@{}> · last move", flo.id(), gus.id()));
}

#[tokio::test]
async fn the_panel_names_what_is_missing_or_deleted_and_that_blocks_nobody() {
    let room = Room::open(1).await;
    let (mo, [ann]) = (manager(&room), room.users(["Ann"]));
    let (den, forum) = (room.add_channel(room.guild, "den"), room.add_forum(room.guild, "games"));
    let role = room.add_role(room.guild, "Hosts");
    room.deny(den, Permission::PinMessages);
    room.deny(forum, Permission::SendMessagesInThreads);
    for (number, pick) in [("1.", "den"), ("2.", "Hosts"), ("3.", "games"), ("4.", "Hosts")] {
        set(&mo, number, &[pick]).await;
    }
    let panel = run(&mo, "/server setup", &[]).await;
    says(&panel, &format!("In <#{den}> I lack **Pin Messages**. {}", said("permission-for-boards")));
    says(&panel, &format!("In <#{forum}> I lack **Send Messages in Threads**"));
    says(&play(&mo.at(den), WORLD, "First").await, said("play-no-forum"));
    assert!(room.threads(forum).is_empty());

    room.delete_role(role);
    room.delete_channel(forum);
    room.delete_channel(den);
    play(&ann, WORLD, "Second").await;
    assert!(!advert(&room, "Second").content.contains("<@&") && room.threads(room.channel).len() == 1);
    let panel = run(&mo, "/server setup", &[]).await;
    for words in ["role **Hosts** was deleted", "forum **games** was deleted", "channel **den** was deleted"] {
        says(&panel, words);
    }
    assert!(!set(&mo, "3.", &[]).await.text().contains("**games**"));
}

#[tokio::test]
async fn a_manager_exports_hands_over_ends_and_deletes_from_anywhere_and_sees_no_hand() {
    let room = Room::open(1).await;
    let mo = manager(&room).at(room.add_channel(room.guild, "office"));
    let [gia, ann] = room.users(["Gia", "Ann"]);
    play(&gia, WORLD, "Aerth").await;
    ann.click_on(&advert(&room, "Aerth"), said("button-join")).await.unwrap();
    let home = thread(&room, room.channel, "Aerth");
    gia.at(home).click(said("gods-button-begin")).await.unwrap();
    let hand = ann.at(home).autocomplete("/gods bid", &[("cards", "")]).await.unwrap();
    let hand = hand.iter().map(|card| card.value()).collect_vec();

    run(&mo, "/server games", &[]).await;
    let card = mo.choose(&["Aerth"]).await.unwrap().reply.unwrap();
    for button in [said("games-export-book-button"), said("games-export-json-button")] {
        let file = mo.click_on(&card, button).await.unwrap().reply.unwrap().files.remove(0);
        let text = String::from_utf8_lossy(&file.bytes);
        assert!(text.contains("Aerth") && !hand.is_empty() && hand.iter().all(|card| !text.contains(card)));
    }
    says(&mo.choose_on(&card, &["Ann"]).await.unwrap(), said("manage-handed-over"));
    has_words(boards(&room, home)[0].text(), &format!("hosted by <@{}>", ann.id()));
    says(&mo.click("End").await.unwrap(), said("manage-end-question"));
    says(&mo.click(said("manage-end-button")).await.unwrap(), said("games-ended"));
    has_words(advert(&room, "Aerth").text(), said("board-advert-ended"));
    mo.click(said("games-delete-button")).await.unwrap();
    delete_it(&mo).await;
    says(&mo.click(said("games-all-button")).await.unwrap(), said("games-of-server-none"));
    eventually(async || boards(&room, home).is_empty() && room.messages(room.channel).is_empty()).await;
}

#[tokio::test]
async fn join_seats_nobody_at_a_game_that_they_cannot_see_or_whose_channel_is_gone() {
    let room = Room::open(1).await;
    let (mo, [ann, bo]) = (manager(&room), room.users(["Ann", "Bo"]));
    let forum = room.add_forum(room.guild, "games");
    set(&mo, "3.", &["games"]).await;
    room.hide(forum, &bo);
    play(&mo, BEGINNING, "Ash").await;
    says(&bo.click_on(&advert(&room, "Ash"), said("button-join")).await.unwrap(), "can't see");
    says(&play(&bo, WORLD, "Oss").await, said("play-no-forum"));
    says(&run(&mo, "/status", &[("game", "ash")]).await, "Ash");

    room.delete_channel(thread(&room, forum, "Ash"));
    says(&ann.click_on(&advert(&room, "Ash"), said("button-join")).await.unwrap(), "was deleted");
    assert_eq!(room.count("SELECT count(*) FROM members").await, 2);
}
