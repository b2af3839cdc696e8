//! Exports, imports and their check, through the real bot and its command line.

mod campaigns;
mod games;
mod limits;
mod refusals;

use std::{fs, process::Output};

use demiurge::sandbox::{Act, File, User};
use serde_json::Value;

use crate::{
    harness::Room,
    mortals::{run, says},
};

pub async fn export_file(user: &User, options: &[(&str, &str)]) -> File {
    let act = run(user, "/table export", options).await;
    assert!(act.is_private());
    act.reply.as_ref().and_then(|reply| reply.files.first()).unwrap_or_else(|| panic!("{}", act.text())).clone()
}

pub async fn export(user: &User, format: &str) -> String {
    String::from_utf8(export_file(user, &[("format", format)]).await.bytes.to_vec()).unwrap()
}

pub async fn import(user: &User, bytes: impl Into<Vec<u8>>) -> Act {
    user.command_with_files("/table import", &[], &[("file", File::new("game.json", bytes.into()))]).await.unwrap()
}

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

/// The command line, with no token.
fn demiurge(room: &Room, args: &[&str]) -> Output {
    room.bot.command().env_remove("DISCORD_TOKEN").args(args).output().unwrap()
}

/// What `demiurge verify` prints: `Ok` if it exits with success.
pub fn verify(room: &Room, json: &str) -> Result<String, String> {
    fs::write(room.bot.folder.path().join("export.json"), json).unwrap();
    let Output { status, stdout, stderr } = demiurge(room, &["verify", "export.json"]);
    let text = String::from_utf8([stdout, stderr].concat()).unwrap();
    if status.success() { Ok(text) } else { Err(text) }
}

pub async fn hand(user: &User) -> Vec<String> {
    let choices = user.autocomplete("/gods bid", &[("cards", "")]).await.unwrap();
    choices.into_iter().map(|choice| choice.name).collect()
}

/// Gia's world, with Ann and Bo, after one answer.
async fn world(room: &Room) -> [User; 3] {
    world_with_god(room, "<b>Ilu</b>", "She *drowned* first. <script>x</script>").await
}

pub async fn world_with_god(room: &Room, name: &str, text: &str) -> [User; 3] {
    let [gia, ann, bo] = room.users(["Gia", "Ann", "Bo"]);
    run(&gia, "/gods start", &[("world", "Aerth"), ("ages", "God")]).await;
    run(&ann, "/gods join", &[]).await;
    run(&bo, "/gods join", &[]).await;
    run(&gia, "/gods begin", &[]).await;
    run(&gia, "/gods ask", &[("question", "Who keeps the sea?"), ("kind", "new god")]).await;
    run(&ann, "/gods bid", &[("cards", &hand(&ann).await[0])]).await;
    run(&bo, "/gods pass", &[]).await;
    run(&gia, "/gods pass", &[]).await;
    run(&ann, "/gods answer", &[("text", text), ("name", name)]).await;
    room.settle().await.unwrap();
    [gia, ann, bo]
}
