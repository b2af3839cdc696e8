//! Asking no more of Discord than it allows.

use super::*;
use crate::{
    beginning_trio::{By, Trio},
    catalogue::said,
};

#[tokio::test]
async fn a_rejected_token_is_not_tried_again_and_its_post_is_kept() {
    let world = World::begun().await;
    world.hurry();
    world.fail(Route::CreateMessage, Fault::Refused { status: 401, code: 0 }, usize::MAX);
    drop(tell(&world.gia, 1).await);
    assert_eq!(world.bot.exit().await.code(), Some(1));
    assert!(world.bot.log().contains("reset the token"), "{}", world.bot.log());
    assert_eq!(world.calls_of(|call| call.status == 401), 1);

    world.clear_faults();
    world.start_bot().await;
    world.holds(1..=1).await;
}

#[tokio::test]
async fn closed_dms_are_opened_once_and_left_alone_until_their_owner_asks() {
    let room = Room::open(1).await;
    let [gia, ann] = room.users(["Gia", "Ann"]);
    ann.set_dms_open(false);
    begin(&gia, &ann).await;
    for question in ["Who?", "Where?", "When?"] {
        gia.command("/gods ask", &[("question", question)]).await.unwrap();
    }
    let calls = |wanted: fn(&Call) -> bool| room.calls().into_iter().filter(wanted).count();
    assert_eq!((calls(|call| call.route == Route::CreateDm), calls(|call| call.code == 50007)), (2, 1));

    ann.set_dms_open(true);
    ann.command("/settings", &[("dms", "true")]).await.unwrap();
    gia.command("/gods ask", &[("question", "Why?")]).await.unwrap();
    assert!(ann.dm().sees_here().iter().any(|slip| slip.text().contains("Why?")));
    assert_eq!(calls(|call| call.route == Route::CreateDm), 2);
}

#[tokio::test]
async fn at_the_limit_of_requests_a_game_is_posted_whole_and_its_coins_follow() {
    let room = Room::open_with(1, &[("REQUESTS_PER_SECOND", "50")]).await;
    let trio = Trio::in_room(room, By::Commands);
    trio.begin().await;
    let room = &trio.room;
    let posts = room.messages(room.channel);
    assert!(posts.iter().any(|post| post.text().contains("Turn 1")));
    assert!(posts.iter().any(|post| !post.reactions.is_empty()));
}

#[tokio::test]
async fn in_a_private_thread_people_are_told_to_mention_the_bot() {
    let room = Room::open(1).await;
    let thread = room.add_private_thread(room.channel, "secret");
    let gia = room.add_user("Gia", thread);
    let mention = format!("<@{}>", room.bot_id());
    says(&gia.command("/gods start", &[("world", "Aerth")]).await.unwrap(), &format!("mention {mention} here"));
    assert!(gia.dm().sees_here().iter().any(|word| word.text().contains(said("undeliverable-hidden"))));

    gia.say(&mention).unwrap();
    gia.command("/status", &[]).await.unwrap();
    assert!(room.messages(thread).iter().any(|post| post.text().contains(said("gods-new-world"))));
}
