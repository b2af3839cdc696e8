//! Whatever goes wrong, play goes on, every acknowledged move is kept, and no post is lost, doubled or out of order.

mod answers;
mod crashes;
mod flips;
mod manners;
mod network;
mod permissions;
mod places;
mod storage;
mod uploads;

use std::{
    ops::{Deref, RangeInclusive},
    time::Duration,
};

use demiurge::sandbox::{Act, Call, ChannelId, Error, Fault, Message, Permission, Route, User};
use itertools::Itertools;

use crate::{catalogue::said, harness::Room};

/// Longer than Discord remembers a nonce.
pub const LONG_OUTAGE: Duration = Duration::from_secs(60 * 60);

/// A God phase under way. Each numbered tale of its GM's is one move and one post.
struct World {
    room: Room,
    gia: User,
    ann: User,
}

impl World {
    async fn begun() -> Self {
        let room = Room::open(1).await;
        let channel = room.channel;
        Self::begun_in(room, channel).await
    }

    async fn begun_in(room: Room, channel: ChannelId) -> Self {
        let [gia, ann] = ["Gia", "Ann"].map(|name| room.add_user(name, channel));
        begin(&gia, &ann).await;
        Self { room, gia, ann }
    }

    async fn tell(&self, tales: RangeInclusive<u32>) {
        for tale in tales {
            assert_eq!(tell(&self.gia, tale).await.unwrap().text(), "", "a move that is made needs no answer");
        }
    }

    fn posts(&self) -> Vec<Message> {
        self.messages(self.gia.channel()).into_iter().filter(|message| message.author == self.bot_id()).collect()
    }

    fn posts_saying(&self, words: &str) -> usize {
        self.posts().iter().filter(|post| post.text().contains(words)).count()
    }

    fn posted_tales(&self) -> Vec<u32> {
        self.posts().iter().filter_map(|post| tale_in(&post.text())).collect()
    }

    /// Checks that just these tales are stored and posted, in order, and that a whole question can still be played.
    async fn holds(&self, tales: RangeInclusive<u32>) {
        drain(self).await;
        let stored: Vec<String> =
            sqlx::query_scalar("SELECT body FROM present ORDER BY table_id, text").fetch_all(&self.db).await.unwrap();
        assert_eq!(stored.iter().filter_map(|body| tale_in(body)).collect_vec(), tales.clone().collect_vec(), "stored");
        assert_eq!(self.posted_tales(), tales.collect_vec(), "posted");
        self.play_a_question().await;
    }

    /// By the buttons on the posts, as far as there are any.
    async fn play_a_question(&self) {
        let Self { gia, ann, .. } = self;
        gia.click("Ask").await.unwrap();
        gia.submit(&[("text", "Who woke first?")]).await.unwrap();
        drain(self).await;
        gia.click_on(self.posts().last().unwrap(), said("gods-button-pass")).await.unwrap();
        let slip = ann.click("Bid").await.unwrap().reply.unwrap();
        let card = &slip.controls().find(|control| control.is_select()).unwrap().options[0];
        ann.choose_on(&slip, &[&card.label]).await.unwrap();
        drain(self).await;
        ann.click_on(self.posts().last().unwrap(), "Answer").await.unwrap();
        ann.submit(&[("text", "The tide.")]).await.unwrap();
        drain(self).await;
        assert_eq!(["Gia asks", "alone bid", "The tide."].map(|words| self.posts_saying(words)), [1; 3]);
    }

    /// From now on an action ends at its answer, so that posts can pile up.
    fn hurry(&self) {
        self.set_idle_probe(|| async { true });
    }

    fn calls_of(&self, wanted: impl Fn(&Call) -> bool) -> usize {
        self.calls().into_iter().filter(wanted).count()
    }

    fn refused_posts(&self) -> usize {
        self.calls_of(|call| call.route == Route::CreateMessage && (400..429).contains(&call.status))
    }

    /// What the host was told of posts that cannot be sent.
    fn warnings(&self) -> Vec<String> {
        let letters = self.gia.dm().sees_here().into_iter().map(|letter| letter.text());
        letters.filter(|text| text.contains(said("table-stalled"))).collect()
    }
}

impl Deref for World {
    type Target = Room;

    fn deref(&self) -> &Room {
        &self.room
    }
}

async fn begin(gm: &User, player: &User) {
    gm.command("/gods start", &[("world", "Aerth")]).await.unwrap();
    player.click(said("button-join")).await.unwrap();
    gm.click(said("gods-button-begin-gm")).await.unwrap();
}

async fn tell(gm: &User, tale: u32) -> Result<Act, Error> {
    gm.command("/gods note", &[("text", &format!("Tale {tale}."))]).await
}

fn tale_in(text: &str) -> Option<u32> {
    text.split_once("Tale ")?.1.split_once('.')?.0.parse().ok()
}

/// Waits until all that can be sent is sent, and every spare is settled.
pub async fn drain(room: &Room) {
    let drained = async {
        while room.count("SELECT count(*) FROM outbox WHERE destination NOT IN stalls").await > 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), drained).await.expect("the outbox never emptied");
}

/// A hook that kills the bot, and a future that ends once it has.
pub fn killing(room: &Room) -> (impl Future<Output = ()> + use<>, impl Future<Output = ()> + use<>) {
    let (bot, (done, killed)) = (room.bot.clone(), tokio::sync::oneshot::channel());
    let hook = async move {
        bot.kill();
        _ = done.send(());
    };
    (hook, async { tokio::time::timeout(Duration::from_secs(60), killed).await.unwrap().unwrap() })
}

#[track_caller]
fn says(act: &Act, words: &str) {
    assert!(act.text().contains(words), "“{words}” is not in: {}", act.text());
}
