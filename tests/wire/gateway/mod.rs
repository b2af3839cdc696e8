//! The bot stays online through a bad network, says what happens, and stops when it is told to.

mod addresses;
mod events;
mod forms;
mod recovery;
mod registration;
mod shards;
mod stopping;
mod unused_fields;

use std::{net::Ipv4Addr, time::Duration};

use demiurge::sandbox::{ConnectionFault, GatewayFault, User};
use itertools::Itertools;
use tokio::time;

use crate::harness::{Room, eventually};

/// The bot's deadlines follow the heartbeat, so this keeps the waits short.
const QUICK_HEARTBEAT: Duration = Duration::from_millis(500);

async fn quick_room(settings: &[(&str, &str)]) -> Room {
    let room = Room::prepare(1, settings).await;
    room.set_heartbeat(QUICK_HEARTBEAT);
    room.start_bot().await;
    room
}

async fn is_answered(user: &User) {
    assert!(user.command("/help", &[]).await.unwrap().text().contains("/play"));
}

async fn logs(room: &Room, words: &str) {
    eventually(async || room.bot.log().contains(words)).await;
}

/// The time from each connection to the next.
fn gaps(room: &Room) -> Vec<Duration> {
    room.connections().into_iter().tuple_windows().map(|(earlier, later)| later - earlier).collect()
}

fn free_address() -> String {
    std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().to_string()
}

async fn page(address: &str, path: &str) -> String {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    client.get(format!("http://{address}{path}")).send().await.unwrap().text().await.unwrap()
}

async fn is_healthy(address: &str) -> bool {
    page(address, "/healthz").await == "ok\n"
}
