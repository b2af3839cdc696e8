//! Threads, forums, voice chats and DMs, and places that close or vanish.

use demiurge::sandbox::Sandbox;

use super::*;
use crate::catalogue::said;

async fn in_a_thread() -> (World, ChannelId) {
    let room = Room::open(1).await;
    let thread = room.add_thread(room.channel, "aerth");
    (World::begun_in(room, thread).await, thread)
}

/// Makes the next post wait for a second try, and changes the world in between.
fn meanwhile(world: &World, change: impl FnOnce(&demiurge::sandbox::Sandbox) + Send + 'static) {
    let discord = world.discord.clone();
    world.before(Route::CreateMessage, async move { change(&discord) });
}

#[tokio::test]
async fn a_deleted_prompt_comes_back_at_the_next_move_or_by_status() {
    let world = World::begun().await;
    let World { gia, ann, .. } = &world;
    let delete_prompt = || world.delete_message(world.posts().last().unwrap().id);
    gia.command("/gods ask", &[("question", "Who sleeps?")]).await.unwrap();
    delete_prompt();
    gia.command("/gods pass", &[]).await.unwrap();
    assert_eq!(world.posts_saying("Who sleeps?"), 1);

    delete_prompt();
    ann.command("/status", &[]).await.unwrap();
    ann.click("Bid on Q1").await.unwrap();
    ann.click(said("gods-button-pass")).await.unwrap();
    assert_eq!(world.posts_saying("Nobody bid"), 1);
}

#[tokio::test]
async fn a_game_whose_channel_is_deleted_moves_on_with_its_unsent_posts() {
    let mut world = World::begun().await;
    let (old, new) = (world.channel, world.add_channel(world.guild, "new-table"));
    let deletions =
        |discord: &Sandbox| discord.calls().iter().filter(|call| call.route == Route::DeleteResponse).count();
    let (discord, before) = (world.discord.clone(), deletions(&world));
    world.before(Route::CreateMessage, async move {
        // After the reply, which a deleted channel could not take.
        discord.until(|| deletions(&discord) > before).await.unwrap();
        discord.delete_channel(old);
    });
    tell(&world.gia, 1).await.unwrap();
    drain(&world).await;
    let warnings = world.warnings();
    assert!(
        matches!(&warnings[..], [only] if only.contains("deleted") && only.contains("/table move")),
        "{warnings:?}"
    );

    (world.gia, world.ann) = (world.gia.at(new), world.ann.at(new));
    let games = world.gia.autocomplete("/table move", &[("game", "")]).await.unwrap();
    world.gia.command("/table move", &[("game", &games[0].name)]).await.unwrap();
    world.tell(2..=2).await;
    world.holds(1..=2).await;
    assert_eq!((world.refused_posts(), world.count("SELECT count(*) FROM stalls").await), (1, 0));
}

#[tokio::test]
async fn a_move_by_dm_reaches_an_archived_thread() {
    let (world, thread) = in_a_thread().await;
    world.gia.command("/gods ask", &[("question", "Who sleeps?")]).await.unwrap();
    world.archive(thread);
    world.ann.dm().click(said("gods-button-pass")).await.unwrap();
    assert_eq!(world.calls_of(|call| call.code == 50083), 1, "the edit was refused");
    assert_eq!(world.posts_saying("Ready: Ann"), 1);

    world.gia.click(said("gods-button-reveal-now")).await.unwrap();
    assert_eq!((world.posts_saying(said("gods-bid-or-pass")), world.posts_saying("Nobody bid")), (0, 1));
    assert!(world.warnings().is_empty());
}

#[tokio::test]
async fn a_locked_thread_waits_until_status_picks_it_up() {
    let (world, thread) = in_a_thread().await;
    meanwhile(&world, move |discord| discord.lock(thread));
    world.tell(1..=1).await;
    drain(&world).await;
    assert!(matches!(&world.warnings()[..], [only] if only.contains("locked")), "{:?}", world.warnings());

    world.restart().await;
    world.unlock(thread);
    says(&world.ann.command("/status", &[]).await.unwrap(), said("done-posts-retried"));
    world.holds(1..=1).await;
    assert_eq!(world.refused_posts(), 1);
}

#[tokio::test]
async fn a_game_runs_in_a_forum_post() {
    let room = Room::open(1).await;
    let post = room.add_thread(room.add_forum(room.guild, "worlds"), "aerth");
    let world = World::begun_in(room, post).await;
    world.tell(1..=2).await;
    world.holds(1..=2).await;
}

#[tokio::test]
async fn a_game_runs_in_a_voice_chat_whose_history_the_bot_cannot_read() {
    let room = Room::open(1).await;
    let voice = room.add_voice_channel(room.guild, "hall");
    room.deny(voice, Permission::Connect);
    let world = World::begun_in(room, voice).await;
    world.fail(Route::CreateMessage, Fault::ReplyLost, 1);
    world.tell(1..=2).await;
    world.holds(1..=2).await;
}

#[tokio::test]
async fn dms_closed_in_mid_game_stop_nothing_and_resume_when_opened() {
    let world = World::begun().await;
    let letters = || world.ann.dm().sees_here().len();
    let before = letters();
    world.ann.set_dms_open(false);
    world.tell(1..=1).await;
    world.holds(1..=1).await;
    assert_eq!(letters(), before);
    assert!((1..=3).contains(&world.refused_posts()), "at most one try for each move that had news for Ann");
    says(&world.ann.command("/hand", &[]).await.unwrap(), "Your hand");

    world.ann.set_dms_open(true);
    world.gia.command("/gods ask", &[("question", "Who sleeps?")]).await.unwrap();
    assert_eq!(letters(), before + 1);
}
