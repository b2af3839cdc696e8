//! Requests that fail, and events that come late, twice or never.

use super::*;
use crate::catalogue::said;

#[tokio::test]
async fn posts_keep_their_order_through_every_passing_failure() {
    let world = World::begun().await;
    world.hurry();
    for (first, fault) in
        (1..).step_by(3).zip([Fault::RateLimited, Fault::ServerError, Fault::BadGateway, Fault::ReplyLost])
    {
        world.fail(Route::CreateMessage, fault, 2);
        world.tell(first..=first + 2).await;
        drain(&world).await;
    }
    assert_eq!([429, 500, 502].map(|status| world.calls_of(|call| call.status == status)), [2; 3]);
    world.holds(1..=12).await;
}

#[tokio::test]
async fn answers_edits_and_dms_are_tried_again_too() {
    let world = World::begun().await;
    let routes = [Route::Callback, Route::EditMessage, Route::ListMessages];
    for fault in [Fault::RateLimited, Fault::ServerError, Fault::ReplyLost] {
        routes.into_iter().for_each(|route| world.fail(route, fault, 1));
    }
    world.fail_in(world.ann.dm().channel(), Route::CreateMessage, Fault::ReplyLost, 1);
    world.tell(1..=1).await;
    world.holds(1..=1).await;
    assert_eq!(world.posts_saying(said("gods-bid-or-pass")), 0);
    assert_eq!(world.ann.dm().sees_here().iter().filter(|slip| slip.text().contains("Gia asks")).count(), 1);
}

/// This one waits out the ten seconds that a request is given.
#[tokio::test]
async fn a_hung_request_holds_up_its_own_channel_for_a_while_and_no_other() {
    let world = World::begun().await;
    let elsewhere = world.add_channel(world.guild, "elsewhere");
    world.hurry();
    world.fail_in(world.channel, Route::CreateMessage, Fault::Hang, 1);
    world.tell(1..=2).await;
    world.ann.at(elsewhere).command("/beginning start", &[]).await.unwrap();
    world.until(|| !world.messages(elsewhere).is_empty()).await.unwrap();
    assert_eq!(world.posted_tales(), [0; 0]);
    world.holds(1..=2).await;
}

#[tokio::test]
async fn a_post_that_discord_will_never_take_is_stood_in_for_and_stops_nothing() {
    let world = World::begun().await;
    // With its embed, and as text.
    world.fail(Route::CreateMessage, Fault::Blocked, 2);
    world.gia.command("/gods note", &[("text", "See my link.")]).await.unwrap();
    assert_eq!((world.posts_saying(said("table-post-refused")), world.posts_saying("my link")), (1, 0));
    says(&world.ann.click(said("button-status")).await.unwrap(), "Aerth");
    world.tell(1..=1).await;
    assert!(!world.posts().last().unwrap().embeds.is_empty(), "the next post is whole again");
    world.holds(1..=1).await;
}

#[tokio::test]
async fn a_move_made_while_the_gateway_is_down_arrives_on_resuming() {
    let world = World::begun().await;
    world.drop_gateway(true);
    world.tell(1..=2).await;
    assert_eq!(world.identifies(), 1);
    world.holds(1..=2).await;
}

#[tokio::test]
async fn a_session_that_cannot_be_resumed_is_begun_anew() {
    let world = World::begun().await;
    world.tell(1..=1).await;
    world.drop_gateway(false);
    assert!(matches!(tell(&world.gia, 99).await, Err(Error::Unanswered(_))));
    world.ready().await.unwrap();
    assert_eq!(world.identifies(), 2);
    world.tell(2..=2).await;
    world.holds(1..=2).await;
}

#[tokio::test]
async fn an_event_delivered_twice_counts_once() {
    let world = World::begun().await;
    world.duplicate_events(true);
    world.tell(1..=3).await;
    world.holds(1..=3).await;
    assert_eq!(world.calls_of(|call| call.code == 40060), 0, "nothing was answered twice");
}

#[tokio::test]
async fn a_user_past_the_limit_is_slowed_and_nobody_else_is() {
    let room = Room::open_with(1, &[("MOVES_PER_MINUTE", "4")]).await;
    let channel = room.channel;
    let world = World::begun_in(room, channel).await;
    world.tell(1..=2).await;
    let refused = tell(&world.gia, 3).await.unwrap();
    assert!(refused.is_private());
    says(&refused, "a lot of moves in one minute. Try again <t:");
    says(&world.gia.command("/hand", &[]).await.unwrap(), "Your hand");
    world.ann.command("/gods ask", &[("question", "Who woke first?")]).await.unwrap();
    assert_eq!((world.posted_tales(), world.posts_saying("Ann asks")), (vec![1, 2], 1));
}
