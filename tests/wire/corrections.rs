//! Amendments and undos, and how the channel follows them.

use demiurge::sandbox::{Message, User};

use crate::{
    beginning_trio::{Ask, By, Trio},
    catalogue::{said, worded},
    harness::Room,
    tables::{has_words, run},
};

fn posts_with(room: &Room, words: &str) -> Vec<Message> {
    room.messages(room.channel).into_iter().filter(|post| post.text().contains(words)).collect()
}

async fn suggested(user: &User, typed: &str) -> Vec<String> {
    user.autocomplete("/table amend", &[("what", typed)]).await.unwrap().into_iter().map(|each| each.name).collect()
}

/// Gia is the GM. Ann has answered Q1.
async fn world(room: &Room) -> [User; 3] {
    let users = room.users(["Gia", "Ann", "Bo"]);
    let [gia, ann, bo] = &users;
    run(gia, "/gods start", &[("world", "Aerth")]).await;
    for player in [ann, bo] {
        run(player, "/gods join", &[]).await;
    }
    run(gia, "/gods begin", &[]).await;
    run(ann, "/gods ask", &[("question", "Who woke frist?")]).await;
    run(gia, "/gods reveal", &[]).await;
    run(ann, "/gods answer", &[("text", "The tide woke.")]).await;
    users
}

async fn seal_a_card(player: &User) {
    let cards = player.autocomplete("/gods bid", &[("cards", "")]).await.unwrap();
    run(player, "/gods bid", &[("cards", &cards[0].name)]).await;
}

#[tokio::test]
async fn an_amendment_edits_its_post_names_itself_and_can_be_taken_back() {
    let room = Room::open(1).await;
    let [_, ann, _] = &world(&room).await;
    run(ann, "/table lines", &[("text", "Spiders")]).await;
    let (answer, posts) = (posts_with(&room, "The tide woke.").remove(0), room.messages(room.channel).len());
    let reply = run(ann, "/table amend", &[("text", "The moon woke.")]).await;
    has_words(&reply, "The answer is corrected");
    has_words(&reply, "The tide woke.");
    has_words(room.message(answer.id).unwrap().text(), "The moon woke.");

    ann.click(said("correction-take-back-button")).await.unwrap();
    has_words(room.message(answer.id).unwrap().text(), "The tide woke.");
    assert_eq!((room.messages(room.channel).len(), posts_with(&room, "Spiders").len()), (posts, 1));
    assert_eq!(suggested(ann, "").await, ["answer: The tide woke.", "question: Who woke frist?"]);
}

#[tokio::test]
async fn a_text_is_found_by_its_words_and_edited_in_a_form_after_the_end_too() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = &world(&room).await;
    run(gia, "/gods finish", &[]).await;
    gia.click(said("gods-button-finish")).await.unwrap();
    assert_eq!(suggested(bo, "").await, [""; 0]);
    has_words(run(bo, "/table amend", &[("what", "1:3"), ("text", "Mine.")]).await, said("correct-no-such-text"));

    let form = ann.command("/table amend", &[("what", "FRIST")]).await.unwrap().modal.unwrap();
    assert_eq!(form.inputs().next().unwrap().value.as_deref(), Some("Who woke frist?"));
    ann.submit(&[("text", "Who woke first?")]).await.unwrap();
    assert!(posts_with(&room, "frist").is_empty());
    has_words(run(bo, "/world", &[("search", "Q1")]).await, "Who woke first?");

    run(gia, "/table amend", &[("what", "name: Aerth"), ("text", "Earth")]).await;
    has_words(run(bo, "/world", &[]).await, "Earth");
}

#[tokio::test]
async fn the_gm_corrects_any_lore_in_the_open() {
    let room = Room::open(1).await;
    let [gia, _, bo] = &world(&room).await;
    has_words(run(gia, "/table amend", &[("text", "Mine.")]).await, said("correction-which"));
    run(gia, "/table amend", &[("what", "tide"), ("text", "The sea woke.")]).await;
    assert_eq!(["**Gia** corrected Ann's answer", "The sea woke."].map(|words| posts_with(&room, words).len()), [1, 1]);
    has_words(run(bo, "/recap", &[]).await, "**Gia** made a correction");
}

#[tokio::test]
async fn a_discarded_draft_is_never_taken_for_the_last_answer() {
    let room = Room::open(1).await;
    let [gia, ann, _] = &world(&room).await;
    run(ann, "/gods ask", &[("question", "And then?"), ("answer", "Nothing.")]).await;
    run(gia, "/gods close", &[]).await;
    has_words(run(ann, "/table amend", &[("text", "The moon woke.")]).await, "The tide woke.");
}

#[tokio::test]
async fn traits_and_icons_are_corrected_on_their_sheet_and_no_twin_is_made() {
    let trio = Trio::playing(1, By::Commands).await;
    let (room, ann) = (&trio.room, &trio.players[0]);
    run(ann, "/table amend", &[("what", "trait: Farmers"), ("text", "Reapers")]).await;
    assert_eq!((posts_with(room, "Farmers").len(), posts_with(room, "Reapers").len()), (0, 1));
    has_words(run(ann, "/table amend", &[("what", "name: The Sun"), ("text", "the tide")]).await, "is taken");
    run(ann, "/table amend", &[("what", "name: The Sun"), ("text", "Helios")]).await;
    assert_eq!(posts_with(room, "The Sun").len(), 0);
    trio.play_until(Ask::Bid).await;
}

#[tokio::test]
async fn an_undo_strikes_out_its_post_and_its_number_is_not_used_again() {
    let room = Room::open(1).await;
    let [gia, ann, _] = &world(&room).await;
    run(gia, "/gods note", &[("text", "Salt is holy.")]).await;
    let note = posts_with(&room, "Salt is holy.").remove(0);
    run(gia, "/table undo", &[]).await;
    let struck = room.message(note.id).unwrap();
    assert!(struck.content.contains("~~Salt is holy.~~") && struck.controls().next().is_none(), "{struck:?}");
    run(ann, "/gods ask", &[("question", "What now?")]).await;
    assert_eq!(posts_with(&room, "**Q3** · Ann asks").len(), 1);
}

#[tokio::test]
async fn an_undone_bid_is_unsealed_everywhere_and_a_change_of_mind_stays_private() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = &world(&room).await;
    run(bo, "/gods ask", &[("question", "What now?")]).await;
    seal_a_card(ann).await;
    run(gia, "/table undo", &[]).await;
    has_words(posts_with(&room, "↩️")[0].text(), "**Gia** took back the last move of **Ann**.\n> A bid or a pass on");
    assert!(posts_with(&room, &worded("gods-bids-ready", &["Ann"])).is_empty());
    assert!(ann.dm().sees_here().iter().all(|slip| !slip.text().contains(said("gods-slip-sealed other"))));

    seal_a_card(ann).await;
    run(ann, "/gods pass", &[]).await;
    has_words(run(gia, "/table undo", &[]).await, said("refused-nothing-to-undo"));
    has_words(run(ann, "/table undo", &[]).await, said("done-undone-in-private"));
    assert_eq!(posts_with(&room, "↩️").len(), 1);
    has_words(ann.dm().sees_here().pop().unwrap().text(), said("gods-slip-sealed other"));
    assert_eq!(run(bo, "/recap", &[]).await.matches("↩️").count(), 1);
}
