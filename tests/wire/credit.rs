//! The books of In the Beginning... and of a campaign, after a seat has changed hands.

use demiurge::sandbox::User;

use crate::{
    beginning_trio::{Ask, By, Trio},
    catalogue::said,
    harness::Room,
    tables::{has_words, run},
};

async fn book(user: &User) -> String {
    let reply = user.command("/table export", &[("format", "markdown")]).await.unwrap().reply.unwrap();
    String::from_utf8(reply.files[0].bytes.to_vec()).unwrap()
}

/// The first line with any words after the one that has these.
fn line_after<'a>(book: &'a str, words: &str) -> &'a str {
    let mut later = book.lines().skip_while(|line| !line.contains(words)).skip(1);
    later.find(|line| line.contains(char::is_alphabetic)).unwrap_or_else(|| panic!("no “{words}” in:\n{book}"))
}

#[tokio::test]
async fn stories_pages_and_icons_keep_their_writers() {
    let trio = Trio::playing(1, By::Commands).await;
    let old = trio.play_until(Ask::Bid).await;
    let ([di], name) = (trio.room.users(["Di"]), old.name());
    run(old, "/beginning bid", &[("story", "The bells ring.")]).await;
    run(&trio.players[0], "/table replace", &[("old", &name), ("new", "Di")]).await;
    run(&di, "/table accept", &[]).await;
    has_words(run(&di, "/recap", &[]).await, &format!("**{name}** tells the bid: The bells ring."));
    run(&di, "/narrate", &[("story", "The drums answer.")]).await;

    let book = book(&di).await;
    has_words(line_after(&book, "The bells ring."), &name);
    has_words(line_after(&book, "The drums answer."), "Di");
    has_words(&book, &format!("{name}'s page"));
    has_words(&book, &format!("{name}, then Di"));
    let byline = book.lines().find(|line| line.contains(said("book-told-by"))).unwrap();
    assert!(["Ann", "Bo", "Cy", "Di"].iter().all(|teller| byline.contains(teller)), "{byline}");
}

#[tokio::test]
async fn a_character_names_each_of_its_players() {
    let room = Room::open(1).await;
    let [gil, ann, cy] = room.users(["Gil", "Ann", "Cy"]);
    run(&gil, "/gm claim", &[]).await;
    run(&ann, "/character new", &[("name", "Tam")]).await;
    run(&gil, "/table replace", &[("old", "Ann"), ("new", "Cy")]).await;
    run(&cy, "/table accept", &[]).await;
    run(&cy, "/character new", &[("name", "Wren")]).await;

    let recap = run(&gil, "/recap", &[]).await;
    has_words(&recap, "**Tam** (Ann) enters");
    has_words(&recap, "**Wren** (Cy) enters");
    let book = book(&gil).await;
    has_words(&book, "Told by Gil, Ann and Cy");
    assert_eq!(book.matches("Ann, then Cy").count(), 1, "{book}");
}
