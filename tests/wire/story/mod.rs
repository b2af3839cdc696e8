//! A campaign's scenes, and the messages that become their passages.

mod outages;
mod passages;
mod recording;

use demiurge::sandbox::{Act, Message, User};
use serde_json::Value;

use crate::{
    catalogue::said,
    harness::{Room, eventually},
    mortals::{campaign, run},
};

/// Returns the scene's post.
async fn open_scene(room: &Room, gm: &User, title: &str) -> Message {
    run(gm, "/gm scene", &[("title", title)]).await;
    room.settle().await.unwrap();
    pinned(room, gm).unwrap()
}

fn pinned(room: &Room, reader: &User) -> Option<Message> {
    room.messages(reader.channel()).into_iter().rfind(|post| post.is_pinned)
}

async fn room_with_intent(settings: &[(&str, &str)]) -> Room {
    let room = Room::prepare(1, settings).await;
    room.allow_message_content(true);
    room.start_bot().await;
    room
}

/// A campaign whose own channel is being recorded.
async fn recorded(room: &Room) -> [User; 3] {
    let players = campaign(room).await;
    record(room, &players[0]).await;
    players
}

async fn record(room: &Room, gm: &User) {
    let post = open_scene(room, gm, "The Ford").await;
    gm.click_on(&post, said("record-button")).await.unwrap();
    room.settle().await.unwrap();
}

fn posts_with(room: &Room, reader: &User, words: &str) -> Vec<Message> {
    let has_words = |post: &Message| post.author == room.bot_id() && post.text().contains(words);
    room.messages(reader.channel()).into_iter().filter(|post| post.only_for.is_none()).filter(has_words).collect()
}

async fn hand_over(room: &Room, user: &User, message: &Message) -> Act {
    user.message_command("Use as my story", &room.message(message.id).unwrap()).await.unwrap()
}

fn is_marked(room: &Room, message: &Message) -> bool {
    !room.message(message.id).unwrap().reactions.is_empty()
}

/// Waits until exactly these passages are stored, in this order.
async fn await_story(room: &Room, expected: &[&str]) {
    let sql = "SELECT body FROM present WHERE kind = 'story' AND source != 'taken_out' ORDER BY text";
    eventually(async || sqlx::query_scalar::<_, String>(sql).fetch_all(&room.db).await.unwrap() == expected).await;
    room.settle().await.unwrap();
}

async fn export(reader: &User, format: &str) -> String {
    let reply = run(reader, "/table export", &[("format", format)]).await.reply.unwrap();
    String::from_utf8(reply.files[0].bytes.to_vec()).unwrap()
}

/// The passages of a reader's JSON export, each as its speaker and its words.
async fn passages(reader: &User) -> Vec<(String, String)> {
    let file: Value = serde_json::from_str(&export(reader, "json").await).unwrap();
    let text = |id: &Value| file["texts"].as_array().unwrap().iter().find(|text| text["id"] == *id).unwrap();
    let words = |id: &Value| text(id)["body"].as_str().unwrap().to_owned();
    let events = file["events"].as_array().unwrap().iter().map(|logged| &logged["event"]);
    let told = events.filter(|event| event["type"] == "narrated" && text(&event["story"])["source"] != "taken_out");
    let speaker = |speaker: &Value| match speaker.as_object().and_then(|kind| kind.values().next()) {
        Some(named) => words(&named["name"]),
        None => speaker.as_str().unwrap().to_owned(),
    };
    told.map(|event| (speaker(&event["speaker"]), words(&event["story"]))).collect()
}

async fn speakers(reader: &User) -> Vec<String> {
    passages(reader).await.into_iter().map(|(speaker, _)| speaker).collect()
}
