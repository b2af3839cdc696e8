//! Every text has its authors, its readers and its history.

mod copies;
mod entries;
mod places;
mod wordings;

use demiurge::sandbox::{Act, ChannelId, Message, User};

use crate::{
    catalogue::said,
    harness::Room,
    mortals::{campaign, run, says},
    record::{export, hand, world_with_god},
};

const SHARE: &str = "Share with the table";

async fn add(user: &User, name: &str, text: &str, more: &[(&str, &str)]) -> Act {
    run(user, "/lore add", &[&[("name", name), ("text", text)], more].concat()).await
}

async fn page(user: &User, entry: &str) -> Act {
    run(user, "/lore show", &[("entry", entry)]).await
}

async fn edit(user: &User, entry: &str, text: &str) -> Act {
    run(user, "/lore edit", &[("entry", entry)]).await;
    user.submit(&[("text", text)]).await.unwrap()
}

async fn add_secret_part(gm: &User, entry: &str, text: &str) {
    page(gm, entry).await;
    gm.click(said("lore-button-secret-part")).await.unwrap();
    gm.submit(&[("text", text)]).await.unwrap();
}

async fn erase(user: &User) {
    run(user, "/forget-me", &[]).await;
    user.click(said("forget-me-erase-button")).await.unwrap();
}

/// All that the user can call up of the channel's table.
async fn readable(user: &User) -> String {
    let mut seen = vec![export(user, "json").await, export(user, "html").await];
    for command in ["/recap", "/status"] {
        seen.push(run(user, command, &[]).await.text());
    }
    seen.extend(
        user.autocomplete("/table amend", &[("what", "")]).await.unwrap().into_iter().map(|choice| choice.name),
    );
    let dossier = run(user, "/forget-me", &[]).await.reply.unwrap();
    seen.extend(dossier.files.iter().map(|file| String::from_utf8_lossy(&file.bytes).into_owned()));
    seen.join("\n")
}

fn public_posts(room: &Room) -> Vec<Message> {
    room.messages(room.channel)
        .into_iter()
        .filter(|post| post.only_for.is_none() && post.author == room.bot_id())
        .collect()
}

fn is_posted(room: &Room, words: &str) -> bool {
    public_posts(room).iter().any(|post| post.text().contains(words))
}

/// Stops the bot, and looks for the words in its database file.
async fn is_stored(room: &Room, words: &str) -> bool {
    assert!(room.bot.signal("TERM").await.success());
    String::from_utf8_lossy(&std::fs::read(room.bot.folder.path().join("demiurge.db")).unwrap()).contains(words)
}
