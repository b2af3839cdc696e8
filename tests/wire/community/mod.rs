//! A server with many tables: `/play`, `/server`, the bot's removal, and quiet hours.

mod application;
mod clock;
mod edits;
mod going_on;
mod mishaps;
mod play;
mod quiet;
mod removal;
mod seats;
mod server;

use demiurge::sandbox::{Act, Call, ChannelId, Fault, Message, Permission, Route, User};

use crate::{
    catalogue::said,
    harness::{Room, eventually},
    mortals::{run, says},
    tables::has_words,
};

const BEGINNING: &str = "In the Beginning";
const WORLD: &str = "a world";
const CAMPAIGN: &str = "a campaign";
const DAY: i64 = 24 * 60 * 60;
const REMOVED: &str = "SELECT count(removed_at) FROM servers";
const TICKING: &str = "SELECT count(due_at) FROM tables";
const TABLES: &str = "SELECT count(*) FROM tables";

async fn play(host: &User, game: &str, name: &str) -> Act {
    run(host, "/play", &[("game", game), ("name", name)]).await
}

fn thread(room: &Room, parent: ChannelId, name: &str) -> ChannelId {
    room.threads(parent).into_iter().find(|(_, each)| each == name).unwrap_or_else(|| panic!("no thread {name}")).0
}

fn advert(room: &Room, name: &str) -> Message {
    room.messages(room.channel)
        .into_iter()
        .find(|post| post.content.starts_with('🃏') && post.text().contains(name))
        .unwrap()
}

fn boards(room: &Room, channel: ChannelId) -> Vec<Message> {
    room.messages(channel).into_iter().filter(|post| post.content.starts_with('📌')).collect()
}

/// Ann, Bo and Cy in the thread of a full table of In the Beginning..., where each is asked for a sheet.
async fn full_table(room: &Room, name: &str) -> [User; 3] {
    let players = room.users(["Ann", "Bo", "Cy"]);
    play(&players[0], BEGINNING, name).await;
    for guest in &players[1..] {
        guest.click_on(&advert(room, name), said("button-join")).await.unwrap();
    }
    players.map(|player| player.at(thread(room, room.channel, name)))
}

/// Makes the first clock of each table run out.
async fn run_out(room: &Room) {
    let sql = "UPDATE tables SET due_at = 1, common = json_replace(common, '$.clocks[0].due_at', 1)";
    sqlx::query(sql).execute(&room.db).await.unwrap();
}

async fn until_count(room: &Room, sql: &'static str, expected: i64) {
    eventually(async || room.count(sql).await == expected).await;
}

/// A full table, whose host shares another server with the bot and so can be written to.
async fn hosted(room: &Room) -> [User; 3] {
    let players = full_table(room, "Salt").await;
    players[0].join(room.add_channel(room.add_guild("Other"), "other"));
    players
}

fn notices(host: &User) -> Vec<Message> {
    host.dm().sees_here().into_iter().filter(|dm| dm.text().starts_with("I was removed")).collect()
}

/// Restarts the bot with its clock moved, and waits until it has looked at that clock and at its servers.
async fn restart_later(room: &Room, seconds: i64) {
    room.bot.kill();
    room.bot.shift_clock(seconds);
    room.start_bot().await;
    eventually(async || (room.count("SELECT seen_at FROM bot").await - room.bot.now()).abs() < DAY / 2).await;
    // News of servers is taken in order, so once this one is noted, all before it is dealt with.
    let marker = room.add_guild("Marker").0.cast_signed();
    let noted = || sqlx::query("SELECT 1 FROM servers WHERE guild = ?").bind(marker).fetch_optional(&room.db);
    eventually(async || noted().await.unwrap().is_some()).await;
}
