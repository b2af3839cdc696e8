//! The fingerprint is a footnote on a post that says something else, and that nothing ever changes.

use demiurge::sandbox::{Message, User};

use crate::{
    harness::Room,
    record::{export, import},
};

async fn run(user: &User, command: &str, options: &[(&str, &str)]) {
    user.command(command, options).await.unwrap();
}

fn footnoted(room: &Room) -> Vec<Message> {
    let is_half = |code: &str| code.len() == 32 && code.chars().all(|digit| digit.is_ascii_hexdigit());
    room.messages(room.channel).into_iter().filter(|post| post.content.split('`').any(is_half)).collect()
}

/// Ends the table, and checks that each of these posts has come through all of it untouched.
async fn assert_outlast_the_table(room: &Room, host: &User, posts: &[Message]) {
    run(host, "/table end", &[]).await;
    let question = host.latest().unwrap();
    host.operate(&question, question.controls().next().unwrap(), &[]).await.unwrap();
    for post in posts {
        assert!(!post.content.starts_with("-#"), "the footnote stands alone: {}", post.content);
        assert!(!room.message(post.id).unwrap().is_edited(), "{}", post.content);
    }
}

#[tokio::test]
async fn a_games_footnote_outlasts_its_lobby_and_its_end() {
    for (start, options, join) in
        [("/beginning start", &[][..], "/beginning join"), ("/gods start", &[("world", "Aerth")], "/gods join")]
    {
        let room = Room::open(1).await;
        let [ann, bo, cy] = room.users(["Ann", "Bo", "Cy"]);
        run(&ann, start, options).await;
        let posts = footnoted(&room);
        assert_eq!(posts.len(), 1);
        run(&ann, "/table undo", &[]).await;
        for player in [bo, cy] {
            run(&player, join, &[]).await;
        }
        assert_outlast_the_table(&room, &ann, &posts).await;
    }
}

#[tokio::test]
async fn each_sessions_footnote_outlasts_an_undo_a_correction_and_the_end() {
    let room = Room::open(1).await;
    let [gil] = room.users(["Gil"]);
    run(&gil, "/gm claim", &[("name", "Aerth")]).await;
    run(&gil, "/gm session", &[]).await;
    run(&gil, "/table undo", &[]).await;
    run(&gil, "/gm session", &[("title", "The Frod"), ("summary", "They lefft.")]).await;
    let posts = footnoted(&room);
    assert_eq!(posts.len(), 3);

    for (what, text) in [("The Frod", "The Ford"), ("They lefft.", "They left.")] {
        run(&gil, "/table amend", &[("what", what), ("text", text)]).await;
        assert!(room.messages(room.channel).iter().any(|post| post.is_edited() && post.text().contains(text)));
    }
    assert_outlast_the_table(&room, &gil, &posts).await;
}

#[tokio::test]
async fn an_imported_campaigns_footnote_outlasts_its_end() {
    let room = Room::open(1).await;
    let [gil] = room.users(["Gil"]);
    let elsewhere = gil.at(room.add_channel(room.guild, "prequel"));
    run(&elsewhere, "/gm claim", &[("name", "Aerth")]).await;
    import(&gil, export(&elsewhere, "json").await).await;
    room.settle().await.unwrap();
    let posts = footnoted(&room);
    assert_eq!(posts.len(), 1);
    assert_outlast_the_table(&room, &gil, &posts).await;
}
