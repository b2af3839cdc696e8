//! `kill -9` at the worst moments.

use super::*;
use crate::catalogue::said;

const UNSENT: &str = "SELECT count(*) FROM outbox WHERE payload -> 'Send' NOTNULL";

#[tokio::test]
async fn a_move_killed_between_commit_and_reply_is_kept_and_posted() {
    let world = World::begun().await;
    world.tell(1..=1).await;
    let (kill, killed) = killing(&world);
    world.before(Route::Callback, kill);
    assert!(matches!(tell(&world.gia, 2).await, Err(Error::Unanswered(_))));
    killed.await;
    world.start_bot().await;
    world.tell(3..=3).await;
    world.holds(1..=3).await;
}

/// Kills the bot once tale 1 is in the channel, but before the bot has heard so.
async fn kill_between_send_and_note(world: &World) {
    let (kill, killed) = killing(world);
    world.after(Route::CreateMessage, kill);
    _ = tell(&world.gia, 1).await;
    killed.await;
    assert_eq!((world.posted_tales(), world.count(UNSENT).await), (vec![1], 1));
}

#[tokio::test]
async fn a_post_that_was_sent_but_not_noted_is_caught_by_its_nonce() {
    let world = World::begun().await;
    world.deny(world.channel, Permission::ReadMessageHistory);
    kill_between_send_and_note(&world).await;
    world.start_bot().await;
    world.tell(2..=2).await;
    world.holds(1..=2).await;
}

#[tokio::test]
async fn after_a_long_outage_it_is_found_in_the_channel_however_much_was_said_since() {
    let world = World::begun().await;
    let chat = || (0..120).for_each(|_| drop(world.ann.say("Is the bot down?").unwrap()));
    chat();
    kill_between_send_and_note(&world).await;
    chat();
    world.age(LONG_OUTAGE);
    world.start_bot().await;
    world.tell(2..=2).await;
    world.holds(1..=2).await;
}

#[tokio::test]
async fn a_post_sent_as_text_is_found_too() {
    let world = World::begun().await;
    world.deny(world.channel, Permission::EmbedLinks);
    // The first try is the one with the embed.
    world.fail(Route::CreateMessage, Fault::Forbidden, 1);
    kill_between_send_and_note(&world).await;
    world.age(LONG_OUTAGE);
    world.start_bot().await;
    world.holds(1..=1).await;
}

#[tokio::test]
async fn a_backlog_survives_in_order() {
    let world = World::begun().await;
    world.hurry();
    world.fail(Route::CreateMessage, Fault::Hang, 1);
    world.tell(1..=5).await;
    world.until(|| world.calls_of(|call| call.status == 0) == 1).await.unwrap();
    world.age(LONG_OUTAGE);
    world.restart().await;
    world.holds(1..=5).await;
}

#[tokio::test]
async fn a_deleted_tables_post_does_not_pass_for_a_new_one_with_the_same_words() {
    let room = Room::open(1).await;
    let [ann, bo] = room.users(["Ann", "Bo"]);
    ann.command("/beginning start", &[]).await.unwrap();
    ann.command("/table delete", &[]).await.unwrap();
    crate::sight::delete_it(&ann).await;
    room.fail(Route::CreateMessage, Fault::ServerError, 1);
    ann.command("/beginning start", &[]).await.unwrap();
    says(&bo.click(said("button-join")).await.unwrap(), "You have a seat");
}

#[tokio::test]
async fn the_words_of_an_import_that_was_killed_are_gone_after_the_next_start() {
    let room = Room::open(1).await;
    let [gil] = room.users(["Gil"]);
    gil.command("/gm claim", &[]).await.unwrap();
    gil.command("/lore add", &[("name", "Cellar"), ("text", "A hushed place.")]).await.unwrap();
    room.bot.kill();
    // This is how an import's table stands until its last commit.
    sqlx::query("UPDATE tables SET home = 0, guild = NULL, status = 'ended'").execute(&room.db).await.unwrap();
    assert!(room.count("SELECT count(*) FROM wordings").await > 0);

    room.start_bot().await;
    assert_eq!(room.count("SELECT count(*) FROM wordings").await, 0);
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 0);
}
