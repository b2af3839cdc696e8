//! `/help` and refusals point only to what works where the user is.

use std::collections::BTreeSet;

use demiurge::sandbox::User;

use crate::harness::Room;

const TOPICS: [&str; 5] = [
    "In the Beginning...",
    "Of Gods and Mortals: building a world",
    "Of Gods and Mortals: characters and flips",
    "Long games: reminders, seats, undo",
    "Privacy",
];

async fn told(user: &User, command: &str, options: &[(&str, &str)]) -> String {
    user.command(command, options).await.unwrap().text()
}

/// The first word of each command that a text offers to be pressed.
fn offered(text: &str) -> BTreeSet<&str> {
    text.split("</").skip(1).filter_map(|command| command.split([' ', ':']).next()).collect()
}

/// Every page of `/help`.
async fn all_help(user: &User) -> String {
    let mut all = told(user, "/help", &[]).await;
    for topic in TOPICS {
        let mut act = user.command("/help", &[("topic", topic)]).await.unwrap();
        all += &act.text();
        while let Some(page) = user.latest().filter(|page| page.controls().any(|it| it.label.contains('›'))) {
            act = user.operate(&page, page.controls().last().unwrap(), &[]).await.unwrap();
            all += &act.text();
        }
    }
    all
}

#[tokio::test]
async fn help_offers_one_way_to_start_and_only_what_works_where_it_is_typed() {
    let room = Room::open(1).await;
    let [ann, bo] = room.users(["Ann", "Bo"]);
    bo.install_app();
    let abroad = bo.join(room.add_channel(room.add_guild_without_bot("Abroad"), "general"));
    let anywhere = BTreeSet::from(["character", "contest", "flip", "forget-me", "games", "help", "odds", "settings"]);
    let in_dm = &anywhere | &BTreeSet::from(["hand", "recap", "table", "xcard"]);

    assert_eq!(offered(&told(&ann, "/help", &[]).await), BTreeSet::from(["games", "help", "play"]));
    assert_eq!(offered(&all_help(&ann.dm()).await), in_dm);
    assert_eq!(offered(&all_help(&abroad).await), anywhere);
}

#[tokio::test]
async fn a_refusal_names_the_game_that_was_meant_and_the_one_in_its_way() {
    const BEGINNING: &str = "In the Beginning";
    const WORLD: &str = "Of Gods and Mortals: a world";
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    let [empty, icons, world] = ["empty", "icons", "world"].map(|name| ann.at(room.add_channel(room.guild, name)));
    told(&icons, "/beginning start", &[]).await;
    told(&world, "/gods start", &[("world", "Aerth")]).await;

    for (user, command) in [(&icons, "/gods begin"), (&world, "/beginning join")] {
        let refusal = told(user, command, &[]).await;
        assert!(refusal.contains(BEGINNING) && refusal.contains(WORLD), "{refusal}");
        assert_eq!(offered(&refusal), BTreeSet::from(["play", "status"]));
    }
    for (command, opener) in [("/gods begin", "gods"), ("/beginning join", "beginning"), ("/gm party", "gm")] {
        assert_eq!(&offered(&told(&empty, command, &[]).await) - &BTreeSet::from(["play"]), [opener].into());
    }
    for user in [&empty, &world] {
        assert_eq!(offered(&told(user, "/narrate", &[("story", "So.")]).await), BTreeSet::from(["help", "narrate"]));
    }
}
