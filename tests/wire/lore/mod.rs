//! The lore, through the real bot.

mod files;
mod going_on;
mod keepers;
mod secrets;
mod story;
mod ties;
mod writing;

use demiurge::sandbox::{Act, User};

use crate::{
    catalogue::said,
    harness::Room,
    mortals::{run, says},
    record::{hand, world_with_god},
};

/// Gia's world with Ann and Bo, in which Ann has made the god Ilu.
async fn world(room: &Room) -> [User; 3] {
    world_with_god(room, "Ilu", "She drowned first, and made the sea her house.").await
}

async fn finish(gm: &User) {
    run(gm, "/gods finish", &[]).await;
    gm.click(said("gods-button-finish")).await.unwrap();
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
