//! Pictures of the cards, on every route that a post can take, and play without them.

use demiurge::sandbox::{Fault, Message, Permission, Route, User};
use itertools::Itertools;

use crate::{catalogue::said, harness::Room};

/// Gia and Ann, with a question open for bids.
async fn bidding(room: &Room) -> [User; 2] {
    let [gia, ann] = room.users(["Gia", "Ann"]);
    gia.command("/gods start", &[("world", "Aerth")]).await.unwrap();
    ann.command("/gods join", &[]).await.unwrap();
    gia.command("/gods begin", &[]).await.unwrap();
    ask(&gia).await;
    [gia, ann]
}

async fn ask(user: &User) {
    user.command("/gods ask", &[("question", "Who woke first?")]).await.unwrap();
}

/// Returns the card. Each player bids from another end of their hand, since a tie has no picture.
async fn bid(user: &User) -> String {
    let mut cards = user.autocomplete("/gods bid", &[("cards", "")]).await.unwrap();
    let card = cards.swap_remove(if user.name() == "Ann" { 0 } else { cards.len() - 1 }).name;
    user.command("/gods bid", &[("cards", &card)]).await.unwrap();
    card
}

fn reveals(room: &Room) -> Vec<Message> {
    let public = room.messages(room.channel).into_iter().filter(|post| post.only_for.is_none());
    public.filter(|post| post.text().contains(" · burns ")).collect()
}

#[track_caller]
fn alt_text(message: &Message) -> String {
    let [file] = &message.files[..] else { panic!("wanted one picture: {message:?}") };
    assert_eq!(image::load_from_memory(&file.bytes).unwrap().width(), 640);
    file.description.clone().unwrap()
}

#[tokio::test]
async fn a_post_a_dm_a_reply_and_an_edit_each_carry_their_picture_and_none_is_stored() {
    let room = Room::open(1).await;
    let [gia, ann] = bidding(&room).await;
    let slip = ann.dm().sees_here().pop().unwrap();
    assert!(alt_text(&slip).starts_with("Your hand: "));
    assert_eq!(alt_text(&ann.command("/hand", &[]).await.unwrap().reply.unwrap()), alt_text(&slip));

    let card = bid(&ann).await;
    let edited = ann.dm().sees_here().into_iter().find(|letter| letter.id == slip.id).unwrap();
    assert!(alt_text(&edited).contains(&format!("{card} (sealed on Q1)")));
    assert_ne!(edited.files[0].bytes, slip.files[0].bytes);

    let rival = bid(&gia).await;
    let [reveal] = &reveals(&room)[..] else { panic!("wanted one reveal") };
    assert!([card, rival].iter().all(|card| alt_text(reveal).contains(card)));
    assert_eq!(room.count("SELECT count(*) FROM pictures").await, 0);
}

#[tokio::test]
async fn a_channel_without_attach_files_is_tried_once_and_told_nothing() {
    let room = Room::open(1).await;
    let players = bidding(&room).await;
    room.deny(room.channel, Permission::AttachFiles);
    for round in 0..2 {
        if round > 0 {
            ask(&players[0]).await;
        }
        for player in &players {
            bid(player).await;
        }
    }
    let reveals = reveals(&room);
    assert_eq!(reveals.len(), 2);
    assert!(
        reveals.iter().all(|post| post.files.is_empty() && !post.text().contains(said("picture-left-out"))),
        "{reveals:?}"
    );
    assert_eq!(room.calls().iter().filter(|call| call.route == Route::CreateMessage && call.status == 403).count(), 1);
}

#[tokio::test]
async fn a_refused_upload_leaves_a_reply_an_edit_and_a_post_whole_but_for_the_picture() {
    let room = Room::open(1).await;
    let [gia, ann] = bidding(&room).await;
    let refusal = || Fault::Refused { status: 400, code: 20009 };
    let shown = ann.command("/hand", &[]).await.unwrap().reply.unwrap();
    room.fail(Route::EditResponse, refusal(), 1);
    let plain = ann.command("/hand", &[]).await.unwrap().reply.unwrap();
    assert!(plain.files.is_empty() && plain.embeds.is_empty() && plain.text() == shown.text(), "{plain:?}");

    let letters = ann.dm().sees_here().len();
    room.fail_in(ann.dm().channel(), Route::EditMessage, refusal(), 1);
    let card = bid(&ann).await;
    let slips = ann.dm().sees_here();
    assert!(slips.len() == letters && slips[letters - 1].text().contains(&format!("You sealed **{card}**")));
    assert!(slips[letters - 1].files.is_empty());

    room.fail_in(room.channel, Route::CreateMessage, refusal(), 1);
    bid(&gia).await;
    let [reveal] = &reveals(&room)[..] else { panic!("wanted one reveal") };
    assert!(
        reveal.files.is_empty() && reveal.text().contains(&card) && !reveal.text().contains(said("picture-left-out"))
    );
}

#[tokio::test]
async fn a_menu_shows_each_cards_face_and_the_text_does_not_repeat_it() {
    let room = Room::prepare(1, &[]).await;
    room.clear_faults();
    room.start_bot().await;
    room.until(|| room.emojis().len() == 53).await.unwrap();
    let [_, ann] = bidding(&room).await;
    let slip = ann.dm().sees_here().pop().unwrap();
    let options = slip.controls().flat_map(|control| &control.options).collect_vec();
    assert_eq!(options.len(), 5);
    for option in options {
        let card = option.label.split(' ').next().unwrap();
        let name = card.replace('♣', "C").replace('♦', "D").replace('♥', "H").replace('♠', "S");
        assert_eq!(option.emoji.as_ref().unwrap().to_string(), format!(":card_{name}:"));
    }
    assert!(!slip.text().contains("<:"), "{}", slip.text());
}
