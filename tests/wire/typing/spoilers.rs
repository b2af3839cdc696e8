//! Spoilers in short texts and in pictures.

use demiurge::sandbox::{File, User};

use crate::{
    beginning_trio::{By, Trio},
    catalogue::said,
    harness::Room,
    mortals::{campaign, run, says},
    tables::has_words,
};

const SECRET: &str = "patricide";
const PROSE: &str = "Was it ||patricide||?";

#[track_caller]
fn is_covered(markdown: &str) {
    assert!(!markdown.replace("||patricide||", "").contains(SECRET), "{markdown}");
}

async fn labels(user: &User, command: &str, option: &str) -> String {
    user.autocomplete(command, &[(option, "")]).await.unwrap().into_iter().map(|choice| choice.name).collect()
}

async fn the_book_covers_it(user: &User) {
    let book = run(user, "/table export", &[]).await.reply.unwrap().files.remove(0);
    let book = String::from_utf8_lossy(&book.bytes);
    let covered = book.matches(r#"<span class="spoiler" tabindex="0">patricide</span>"#).count();
    assert!(covered > 0 && covered == book.matches(SECRET).count(), "{book}");
}

#[tokio::test]
async fn a_question_keeps_its_spoiler_in_posts_titles_labels_and_searches() {
    let room = Room::open(1).await;
    let [gia, ann] = room.users(["Gia", "Ann"]);
    run(&gia, "/gods start", &[("world", "Aerth")]).await;
    run(&ann, "/gods join", &[]).await;
    run(&gia, "/gods begin", &[]).await;
    run(&gia, "/gods prepare", &[("questions", PROSE)]).await;
    has_words(labels(&ann, "/gods ask", "question").await, "Was it (spoiler)?");
    run(&ann, "/gods ask", &[("question", "Was it (spoiler)?")]).await;
    assert!(room.messages(room.channel).iter().any(|post| post.text().contains(PROSE)));
    assert_eq!(labels(&ann, "/gods bid", "question").await, "Q1 · Was it (spoiler)?");

    let hand = ann.autocomplete("/gods bid", &[("cards", "")]).await.unwrap();
    run(&ann, "/gods bid", &[("cards", &hand[0].name)]).await;
    run(&gia, "/gods pass", &[]).await;
    run(&ann, "/gods answer", &[("text", "Nobody knows.")]).await;
    run(&gia, "/recap", &[]).await;
    says(&run(&gia, "/world", &[("search", "nobody")]).await, PROSE);
    for post in gia.sees().iter().chain(&ann.sees()) {
        is_covered(&post.text());
    }
    is_covered(&labels(&ann, "/gods challenge", "answer").await);
    says(&run(&gia, "/world", &[("search", SECRET)]).await, said("lore-no-matches"));
    the_book_covers_it(&gia).await;
}

#[tokio::test]
async fn a_purpose_a_note_and_a_line_keep_their_spoilers() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    says(&run(&ann, "/flip", &[("suit", "Spades"), ("for", PROSE)]).await, PROSE);
    run(&ann, "/character note", &[("card", "KS"), ("text", PROSE)]).await;
    says(&run(&gil, "/character show", &[("character", "Sun")]).await, PROSE);
    has_words(labels(&ann, "/character note", "card").await, "K♠ · Was it (spoiler)?");
    run(&ann, "/table lines", &[("text", PROSE)]).await;
    says(&run(&gil, "/table lines", &[]).await, PROSE);
    run(&ann, "/xcard", &[("note", PROSE)]).await;
    run(&gil, "/recap", &[]).await;
    for post in gil.sees().iter().chain(&ann.sees()) {
        is_covered(&post.text());
    }
    the_book_covers_it(&gil).await;
}

#[tokio::test]
async fn a_page_entry_and_its_picture_stay_covered_even_when_handed_back() {
    let trio = Trio::new(1, By::Commands).await;
    trio.sit_down().await;
    let ann = &trio.players[0];
    let picture = File::new("SPOILER_sun.png", tiny_skia::Pixmap::new(2, 2).unwrap().encode_png().unwrap());
    ann.command_with_files("/beginning inspire", &[("text", PROSE)], &[("image", picture)]).await.unwrap();
    let post = ann.sees_here().into_iter().find(|post| post.text().contains(said("beginning-book-pages"))).unwrap();
    has_words(post.text(), PROSE);
    assert!(!post.text().contains(said("picture-left-out")) && post.files[0].name.starts_with("SPOILER_"), "{post:?}");
    the_book_covers_it(ann).await;
    let files = run(ann, "/forget-me", &[]).await.reply.unwrap().files;
    assert!(files[1].name.starts_with("SPOILER_picture"), "{}", files[1].name);
}
