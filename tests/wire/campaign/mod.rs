//! A real campaign: scenes, a roster, faces, a log and a spreadsheet.

mod book;
mod characters;
pub mod gods;
mod no_gm;
mod prep;
mod presses;
mod roster;
mod scenes;
mod session;
mod spreadsheet;
mod tale;
mod tracker;

use demiurge::sandbox::{Act, ChannelId, File, Message, User};

use crate::{
    harness::{Room, eventually},
    mortals::{EVEN, LETTERED, campaign, create, flip, run, says},
    tables::has_words,
};

/// One that the bot has been brought into.
fn private_thread(room: &Room, opener: &User) -> ChannelId {
    let thread = room.add_private_thread(room.channel, "cellar");
    opener.at(thread).say(&format!("<@{}>", room.bot_id())).unwrap();
    thread
}

fn posts(room: &Room, channel: ChannelId) -> Vec<Message> {
    room.messages(channel).into_iter().filter(|post| post.only_for.is_none()).collect()
}

fn times_told(room: &Room, channel: ChannelId, words: &str) -> usize {
    posts(room, channel).iter().filter(|post| post.text().contains(words)).count()
}

async fn party_csv(gm: &User) -> String {
    let reply = run(gm, "/gm export", &[("format", "csv")]).await.reply.unwrap();
    String::from_utf8(reply.files[0].bytes.to_vec()).unwrap()
}

async fn send_party(gm: &User, csv: &str) -> Act {
    gm.command_with_files("/gm import", &[], &[("file", File::new("party.csv", csv.to_owned()))]).await.unwrap()
}
