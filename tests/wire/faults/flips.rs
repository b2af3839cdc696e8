//! An open flip is answered in public, and is seen exactly once whatever becomes of that answer.

use super::*;
use crate::catalogue::said;

async fn with_a_character() -> (Room, User) {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    let sheet = [("name", "Tam"), ("cards", "KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D 2D")];
    says(&ann.command("/character new", &sheet).await.unwrap(), said("mortals-ready"));
    drain(&room).await;
    (room, ann)
}

async fn flip(user: &User) -> Result<Act, Error> {
    user.command("/flip", &[("suit", "Spades"), ("for", "the leap")]).await
}

async fn flips_in(room: &Room, channel: ChannelId) -> usize {
    drain(room).await;
    room.messages(channel).iter().filter(|message| message.text().contains("the leap")).count()
}

/// Flips while every try at the reply fails, until the courier has posted in `channel`.
async fn flip_unanswered(room: &Room, user: &User, channel: ChannelId) {
    room.fail(Route::Callback, Fault::ServerError, 4);
    let before = room.messages(channel).len();
    tokio::select! {
        answered = flip(user) => panic!("{answered:?}"),
        posted = room.until(|| room.messages(channel).len() > before) => posted.unwrap(),
    }
}

#[tokio::test]
async fn a_reply_that_never_arrives_is_posted_by_the_courier() {
    let (room, ann) = with_a_character().await;
    flip_unanswered(&room, &ann, room.channel).await;
    assert_eq!(flips_in(&room, room.channel).await, 1);
    assert!(!flip(&ann).await.unwrap().is_private());
    assert_eq!(flips_in(&room, room.channel).await, 2);
}

#[tokio::test]
async fn where_the_bot_cannot_post_it_goes_by_dm() {
    let (room, ann) = with_a_character().await;
    room.deny(room.channel, Permission::SendMessages);
    flip_unanswered(&room, &ann, ann.dm().channel()).await;
    assert_eq!(flips_in(&room, ann.dm().channel()).await, 1);
}

#[tokio::test]
async fn a_reply_whose_receipt_is_lost_is_not_repeated() {
    let (room, ann) = with_a_character().await;
    // Once, so that the next try hears "already answered"; then every time, so that the courier has to look.
    for (flips, lost_receipts) in [(1, 1), (2, 4)] {
        room.fail(Route::Callback, Fault::ReplyLost, lost_receipts);
        flip(&ann).await.unwrap();
        assert_eq!(flips_in(&room, room.channel).await, flips);
    }
}

#[tokio::test]
async fn a_kill_on_either_side_of_the_reply_leaves_one_post() {
    let (room, ann) = with_a_character().await;
    for (flips, has_replied) in [(1, false), (2, true)] {
        let (kill, killed) = killing(&room);
        if has_replied {
            room.after(Route::Callback, kill)
        } else {
            room.before(Route::Callback, kill)
        }
        assert_eq!(flip(&ann).await.is_ok(), has_replied);
        killed.await;
        room.age(LONG_OUTAGE);
        room.start_bot().await;
        assert_eq!(flips_in(&room, room.channel).await, flips);
    }
}
