//! Each permission, missing from the start or taken away in mid-game.

use demiurge::sandbox::File;

use super::*;
use crate::catalogue::said;

#[tokio::test]
async fn starting_a_game_names_each_missing_permission() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    for (permission, name, is_vital) in [
        (Permission::ViewChannel, "**View Channel**", true),
        (Permission::SendMessages, "**Send Messages**", true),
        (Permission::SendMessagesInThreads, "**Send Messages in Threads**", true),
        (Permission::EmbedLinks, "**Embed Links**", false),
        (Permission::AttachFiles, "**Attach Files**", false),
        (Permission::AddReactions, "**Add Reactions**", false),
        (Permission::ReadMessageHistory, "**Read Message History**", false),
    ] {
        for (command, options) in [("/beginning start", &[][..]), ("/gods start", &[("world", "Aerth")])] {
            let channel = room.add_channel(room.guild, "table");
            room.deny(channel, permission);
            let in_thread = permission == Permission::SendMessagesInThreads;
            let place = if in_thread { room.add_thread(channel, "thread") } else { channel };
            says(&ann.at(place).command(command, options).await.unwrap(), name);
            assert_eq!(room.messages(place).is_empty(), is_vital, "{command} without {name}");
        }
    }
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 8);
}

#[tokio::test]
async fn without_embeds_a_game_is_played_as_text() {
    let room = Room::open(1).await;
    let channel = room.channel;
    room.deny(channel, Permission::EmbedLinks);
    let world = World::begun_in(room, channel).await;
    world.tell(1..=2).await;
    world.holds(1..=2).await;
    assert!(world.posts().iter().all(|post| post.embeds.is_empty()));
    assert_eq!(world.posts_saying(said("gods-new-world")), 1, "the lobby is still edited in place");
}

#[tokio::test]
async fn without_files_or_reactions_the_words_still_arrive() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    room.deny(room.channel, Permission::AttachFiles);
    room.deny(room.channel, Permission::AddReactions);
    ann.command("/beginning start", &[]).await.unwrap();
    let [bo] = room.users(["Bo"]);
    bo.command("/beginning join", &[]).await.unwrap();
    ann.command("/beginning automa", &[]).await.unwrap();
    let picture = File::new("dot.png", tiny_skia::Pixmap::new(1, 1).unwrap().encode_png().unwrap());
    ann.command_with_files("/beginning inspire", &[("text", "ember")], &[("image", picture)]).await.unwrap();
    let post = room
        .messages(room.channel)
        .into_iter()
        .rfind(|post| post.text().contains(said("beginning-book-pages")))
        .unwrap();
    assert!(post.files.is_empty() && post.text().contains("**ember** with a picture"), "{post:?}");

    for player in [&bo, &ann].into_iter().cycle().take(11) {
        player.command("/beginning inspire", &[("text", "ash")]).await.unwrap();
    }
    for (player, name) in [(&ann, "Fire"), (&bo, "Ice")] {
        let sheet = [("name", name), ("convincers", "a; b"), ("adherents", "c; d"), ("domain", "e"), ("ideals", "f")];
        player.command("/beginning icon", &sheet).await.unwrap();
    }
    for player in [&ann, &bo] {
        player.click(said("beginning-button-ready")).await.unwrap();
    }
    let coins = room.calls().into_iter().filter(|call| call.route == Route::AddReaction);
    assert_eq!(coins.map(|call| call.status).collect_vec(), [403, 403], "one for each sheet");
    assert!(room.messages(room.channel).iter().any(|post| post.text().contains("Turn 1")));
}

#[tokio::test]
async fn a_channel_that_refuses_posts_is_left_alone_until_status_picks_it_up() {
    for (permission, reason) in [(Permission::SendMessages, "send messages"), (Permission::ViewChannel, "View Channel")]
    {
        let world = World::begun().await;
        world.deny(world.channel, permission);
        world.tell(1..=1).await;
        drain(&world).await;
        assert!(matches!(&world.warnings()[..], [only] if only.contains(reason)), "{:?}", world.warnings());
        let refused = world.refused_posts();
        assert!(refused <= 2, "with its embed and without");

        says(&tell(&world.gia, 2).await.unwrap(), said("table-stall-warning"));
        world.restart().await;
        assert_eq!((world.refused_posts(), world.warnings().len()), (refused, 1));

        world.allow(world.channel, permission);
        says(&world.ann.command("/status", &[]).await.unwrap(), said("done-posts-retried"));
        world.holds(1..=2).await;
    }
}

#[tokio::test]
async fn deleting_a_stalled_game_frees_its_channel() {
    let world = World::begun().await;
    world.deny(world.channel, Permission::SendMessages);
    world.tell(1..=1).await;
    world.gia.command("/table delete", &[]).await.unwrap();
    crate::sight::delete_it(&world.gia).await;
    world.allow(world.channel, Permission::SendMessages);
    begin(&world.gia, &world.ann).await;
    world.tell(2..=2).await;
    world.holds(2..=2).await;
}
