//! Which language each thing is in. The pseudo-language stands for any that is not English.

use demiurge::sandbox::{Act, User};

use super::PSEUDO;
use crate::{catalogue::said, harness::Room, mortals::EVEN};

fn is_pseudo(text: &str) -> bool {
    text.contains(['é', 'á', 'ţ'])
}

fn answer(act: Act) -> String {
    act.reply.unwrap().text()
}

async fn ask(user: &User, command: &str, options: &[(&str, &str)]) -> String {
    answer(user.command(command, options).await.unwrap())
}

fn last_post(onlooker: &User) -> String {
    onlooker.sees_here().iter().rfind(|post| post.only_for.is_none()).unwrap().text()
}

#[tokio::test]
async fn a_table_has_its_server_s_language_or_else_its_opener_s_until_its_host_changes_it() {
    let room = Room::open(1).await;
    let [ann, bo] = room.users(["Ann", "Bo"]);
    ann.set_locale(PSEUDO);
    ann.command("/gm claim", &[]).await.unwrap();
    assert!(!is_pseudo(&ask(&bo, "/table lines", &[("text", "spiders")]).await));
    bo.command("/character new", &[("name", "Sun"), ("cards", EVEN)]).await.unwrap();
    assert!(is_pseudo(&ask(&bo, "/flip", &[("suit", "Spades")]).await));
    assert!(!is_pseudo(&ask(&bo, "/table lines", &[("text", "wasps")]).await));

    assert!(ask(&bo, "/table language", &[("language", "en")]).await.contains(said("refused-not-host")));
    assert!(ask(&bo, "/table language", &[("language", "Elvish")]).await.contains(said("refused-unknown-language")));
    ann.command("/table language", &[("language", "english")]).await.unwrap();
    assert!(bo.sees_here().iter().any(|post| post.text().contains(said("table-language-changed"))));
    assert!(!is_pseudo(&last_post(&bo)));
    assert!(!is_pseudo(&ask(&bo, "/flip", &[("suit", "Hearts")]).await));

    bo.make_manager();
    bo.command("/server setup", &[]).await.unwrap();
    bo.click(said("server-language-button")).await.unwrap();
    bo.choose(&["en"]).await.unwrap();
    let ann = ann.at(room.add_channel(room.guild, "other"));
    ann.command("/beginning start", &[]).await.unwrap();
    assert!(!is_pseudo(&last_post(&ann)));
}

#[tokio::test]
async fn a_user_s_language_is_their_discord_s_unless_they_choose_and_goes_when_they_are_forgotten() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    let flip = async || {
        ask(&ann, "/flip", &[("suit", "Spades")]).await;
        last_post(&ann)
    };
    ann.command("/character new", &[("name", "Sun"), ("cards", EVEN)]).await.unwrap();
    assert!(!is_pseudo(&flip().await));
    ann.set_locale(PSEUDO);
    assert!(is_pseudo(&flip().await));

    assert!(!is_pseudo(&ask(&ann, "/settings", &[("language", "en-GB")]).await));
    room.restart().await;
    assert!(!is_pseudo(&flip().await));
    assert!(is_pseudo(&ask(&ann, "/settings", &[("language", "auto")]).await));

    ann.command("/settings", &[("language", "English")]).await.unwrap();
    ann.command("/forget-me", &[]).await.unwrap();
    ann.click(said("forget-me-erase-button")).await.unwrap();
    assert_eq!(room.count("SELECT count(*) FROM users").await, 0);
    assert!(is_pseudo(&ask(&ann, "/games", &[]).await));
}
