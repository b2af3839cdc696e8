//! The God phase, through the real bot.

mod alone;
mod bad_input;
mod clean_channel;
mod credit;
mod forms;
mod lore;
mod offers;
mod presses;
mod whole_world;

use std::collections::BTreeSet;

use demiurge::sandbox::{Act, Message, User};
use itertools::Itertools;

use crate::harness::Room;

/// Gia, who is the GM, with Ann and Bo.
struct World {
    room: Room,
    gia: User,
    ann: User,
    bo: User,
}

impl World {
    async fn gather() -> Self {
        let room = Room::open(1).await;
        let [gia, ann, bo] = room.users(["Gia", "Ann", "Bo"]);
        Self { room, gia, ann, bo }
    }

    async fn begun(ages: &str) -> Self {
        let world = Self::gather().await;
        gods(&world.gia, "start", &[("world", "Aerth"), ("ages", ages)]).await;
        gods(&world.ann, "join", &[]).await;
        gods(&world.bo, "join", &[]).await;
        gods(&world.gia, "begin", &[]).await;
        world
    }

    fn newcomer(&self, name: &str) -> User {
        self.room.add_user(name, self.room.channel)
    }

    fn everyone(&self) -> [&User; 3] {
        [&self.gia, &self.ann, &self.bo]
    }

    fn posts(&self) -> Vec<Message> {
        self.gia.sees_here().into_iter().filter(|message| message.only_for.is_none()).collect()
    }

    fn last_post(&self) -> Message {
        self.posts().pop().unwrap()
    }

    fn count_posts(&self, words: &str) -> usize {
        self.posts().iter().filter(|post| post.text().contains(words)).count()
    }

    /// The channel's posts, and everyone's DMs.
    fn all_left(&self) -> Vec<Message> {
        self.posts().into_iter().chain(self.everyone().into_iter().flat_map(|user| user.dm().sees_here())).collect()
    }

    fn controls_left(&self) -> BTreeSet<String> {
        self.all_left().iter().flat_map(labels).collect()
    }

    /// Those whom the last post calls on.
    fn called_on(&self) -> Vec<&User> {
        let post = self.last_post();
        self.everyone().into_iter().filter(|user| post.content.contains(&format!("<@{}>", user.id()))).collect()
    }

    /// Each with cards bids so many of their highest; none is a pass.
    async fn bid(&self, counts: [usize; 3]) {
        for (user, count) in self.everyone().into_iter().zip(counts) {
            match hand(user).await {
                cards if cards.is_empty() => {}
                _ if count == 0 => _ = gods(user, "pass", &[]).await,
                cards => _ = gods(user, "bid", &[("cards", &cards.iter().take(count).join(" "))]).await,
            }
        }
    }

    /// The first winner answers, and any others agree.
    async fn answer(&self, options: &[(&str, &str)]) {
        let winners = self.called_on();
        gods(winners[0], "answer", options).await;
        for partner in &winners[1..] {
            gods(partner, "agree", &[]).await;
        }
    }
}

async fn gods(user: &User, verb: &str, options: &[(&str, &str)]) -> Act {
    user.command(&format!("/gods {verb}"), options).await.unwrap()
}

/// The cards that a user could bid, highest first.
async fn hand(user: &User) -> Vec<String> {
    let choices = user.autocomplete("/gods bid", &[("cards", "")]).await.unwrap();
    choices.into_iter().map(|choice| choice.name).collect()
}

fn labels(message: &Message) -> Vec<String> {
    message.controls().map(|control| control.label.clone()).collect()
}

#[track_caller]
fn assert_says(act: &Act, words: &str) {
    assert!(act.is_private() && act.text().contains(words), "wanted a private “{words}”, got: {}", act.text());
}
