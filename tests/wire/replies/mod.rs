//! Players' own messages as moves: replies, the message menu, proxies, edits and pictures.

mod campaigns;
mod edits;
mod hints;
mod packed;
mod pictures;
mod proxies;
mod whole_games;
mod worlds;

use demiurge::sandbox::{Act, File, Message, User};

use crate::{harness::Room, mortals::run};

const TICK: &str = "✅";
const COIN: &str = "🪙";

/// The bot's public messages in the room's channel.
fn posts(room: &Room) -> Vec<Message> {
    room.messages(room.channel).into_iter().filter(|message| message.author == room.bot_id()).collect()
}

fn posts_with(room: &Room, words: &str) -> Vec<Message> {
    posts(room).into_iter().filter(|post| post.text().contains(words)).collect()
}

/// The newest post that calls on this player and has controls.
fn prompt_for(room: &Room, player: &User) -> Message {
    let calls = |post: &Message| post.content.contains(&format!("<@{}>", player.id())) && post.controls().count() > 0;
    posts(room).into_iter().rfind(calls).unwrap_or_else(|| panic!("nothing calls on {}", player.name()))
}

fn marks(room: &Room, message: &Message) -> Vec<String> {
    let reactions = room.message(message.id).map(|message| message.reactions).unwrap_or_default();
    reactions.iter().filter(|each| each.user == room.bot_id()).map(|each| each.emoji.to_string()).collect()
}

async fn await_tick(room: &Room, message: &Message) {
    room.until(|| marks(room, message).contains(&TICK.into())).await.unwrap();
    room.settle().await.unwrap();
}

/// Replies to the player's prompt, and waits until the bot has taken that.
async fn answer(room: &Room, player: &User, text: &str) -> Message {
    answer_with_files(room, player, text, &[]).await
}

async fn answer_with_files(room: &Room, player: &User, text: &str, files: &[File]) -> Message {
    let reply = player.reply_with_files(&prompt_for(room, player), text, files).unwrap();
    await_tick(room, &reply).await;
    reply
}

async fn await_post(room: &Room, words: &str) -> Message {
    room.until(|| !posts_with(room, words).is_empty()).await.unwrap();
    room.settle().await.unwrap();
    posts_with(room, words).pop().unwrap()
}

/// For what shows only in the database.
async fn await_text(room: &Room, body: &str) {
    let stored = async {
        let sql = "SELECT EXISTS (SELECT 1 FROM present WHERE body = ?)";
        while !sqlx::query_scalar::<_, bool>(sql).bind(body).fetch_one(&room.db).await.unwrap() {
            tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(60), stored).await.unwrap_or_else(|_| panic!("no “{body}”"));
    room.settle().await.unwrap();
}

/// The message as it now stands.
async fn hand_over(room: &Room, player: &User, message: &Message) -> Act {
    player.message_command("Use as my story", &room.message(message.id).unwrap()).await.unwrap()
}

async fn export(reader: &User, format: &str) -> String {
    let act = run(reader, "/table export", &[("format", format)]).await;
    let file = act.reply.as_ref().and_then(|reply| reply.files.first()).unwrap_or_else(|| panic!("{}", act.text()));
    String::from_utf8(file.bytes.to_vec()).unwrap()
}

async fn pictures_in_book(reader: &User) -> usize {
    export(reader, "html").await.matches("src=\"data:image/").count()
}

pub fn picture(name: &str) -> File {
    File::new(name, tiny_skia::Pixmap::new(2, 2).unwrap().encode_png().unwrap())
}

/// Gia's world, with Ann and Bo.
async fn world(room: &Room) -> [User; 3] {
    let [gia, ann, bo] = room.users(["Gia", "Ann", "Bo"]);
    run(&gia, "/gods start", &[("world", "Aerth"), ("ages", "God, Heroes")]).await;
    run(&ann, "/gods join", &[]).await;
    run(&bo, "/gods join", &[]).await;
    run(&gia, "/gods begin", &[]).await;
    [gia, ann, bo]
}

/// The GM asks, and only `winner` bids.
async fn win(everyone: &[User; 3], winner: &User, question: &str, kind: &str) {
    run(&everyone[0], "/gods ask", &[("question", question), ("kind", kind)]).await;
    for player in everyone {
        if player.id() == winner.id() {
            let cards = player.autocomplete("/gods bid", &[("cards", "")]).await.unwrap();
            run(player, "/gods bid", &[("cards", &cards[0].name)]).await;
        } else {
            run(player, "/gods pass", &[]).await;
        }
    }
}
