//! The lore, through the real bot.

mod files;
mod secrets;
mod story;
mod ties;
mod writing;

use demiurge::sandbox::{Act, User};

use crate::{
    harness::Room,
    mortals::{run, says},
    record::hand,
};

/// Gia's world with Ann and Bo, in which Ann has made the god Ilu.
async fn world(room: &Room) -> [User; 3] {
    let [gia, ann, bo] = room.users(["Gia", "Ann", "Bo"]);
    run(&gia, "/gods start", &[("world", "Aerth"), ("ages", "God")]).await;
    run(&ann, "/gods join", &[]).await;
    run(&bo, "/gods join", &[]).await;
    run(&gia, "/gods begin", &[]).await;
    run(&gia, "/gods ask", &[("question", "Who keeps the sea?"), ("kind", "new god")]).await;
    run(&ann, "/gods bid", &[("cards", &hand(&ann).await[0])]).await;
    run(&bo, "/gods pass", &[]).await;
    run(&gia, "/gods pass", &[]).await;
    run(&ann, "/gods answer", &[("text", "She drowned first, and made the sea her house."), ("name", "Ilu")]).await;
    [gia, ann, bo]
}

async fn finish(gm: &User) {
    run(gm, "/gods finish", &[]).await;
    gm.click("Finish the world").await.unwrap();
}

async fn add(user: &User, name: &str, text: &str, more: &[(&str, &str)]) -> Act {
    run(user, "/lore add", &[&[("name", name), ("text", text)], more].concat()).await
}

async fn show(user: &User, entry: &str) -> Act {
    run(user, "/lore show", &[("entry", entry)]).await
}

async fn suggested(user: &User, typed: &str) -> Vec<String> {
    let choices = user.autocomplete("/lore show", &[("entry", typed)]).await.unwrap();
    choices.into_iter().map(|choice| choice.name).collect()
}
