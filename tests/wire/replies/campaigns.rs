//! The tale of an extra card.

use super::*;
use crate::{catalogue::said, mortals::campaign};

/// Flips until an extra card would raise the score, and returns the answer that shows it.
async fn extra_at_stake(player: &User, secret: &str) -> Message {
    loop {
        run(player, "/flip", &[("suit", "Spades"), ("cards", "7"), ("secret", secret)]).await;
        let act = player.click(said("mortals-button-extra")).await.unwrap();
        if act.text().contains(said("mortals-extra-would-score")) {
            return act.reply.unwrap();
        }
    }
}

#[tokio::test]
async fn a_reply_tells_how_the_extra_card_comes_in() {
    let room = Room::open(12).await;
    let [gil, ann, bo] = campaign(&room).await;
    let flip = extra_at_stake(&bo, "false").await;
    bo.reply(&flip, "Discord hides this.").unwrap();
    await_post(&room, said("hint-hidden-by-answer")).await;

    let prompt = await_post(&room, said("hint-reply-here")).await;
    ann.reply(&prompt, "Not my card.").unwrap();
    let reply = bo.reply_with_files(&prompt, "I know this blade.", &[picture("blade.png")]).unwrap();
    await_tick(&room, &reply).await;
    assert!(gil.pings().last().unwrap().id > reply.id, "the GM is not asked for a verdict");
    hand_over(&room, &bo, &bo.say("It was my father's.").unwrap()).await;
    assert!(gil.click(said("mortals-button-allow")).await.unwrap().text().contains(said("mortals-extra-counts")));

    assert!(posts_with(&room, "this blade").is_empty() && posts_with(&room, said("hint-reply-here")).is_empty());
    let book = export(&gil, "markdown").await;
    assert!(book.contains("I know this blade.") && book.contains("my father") && !book.contains("Not my card."));
    assert_eq!(pictures_in_book(&gil).await, 1);
}

#[tokio::test]
async fn the_tale_of_a_secret_flip_leaves_no_trace_in_public() {
    let room = Room::open(12).await;
    let [_, ann, bo] = campaign(&room).await;
    extra_at_stake(&bo, "true").await;
    let open_post = posts(&room).pop().unwrap();
    bo.reply(&open_post, "Table talk.").unwrap();
    let (before, message) = (posts(&room).len(), bo.say_with_files("A knife.", &[picture("knife.png")]).unwrap());
    let act = hand_over(&room, &bo, &message).await;
    assert!(act.is_private() && act.text().contains("That message is your story"), "{}", act.text());
    hand_over(&room, &bo, &bo.say("A sharp one.").unwrap()).await;

    assert_eq!(posts(&room).len(), before);
    assert!(room.messages(room.channel).iter().all(|message| message.reactions.is_empty()));
    let public = export(&ann, "json").await;
    assert!(!public.contains("A knife.") && !public.contains("base64"));
}

#[tokio::test]
async fn an_open_answer_that_pings_goes_ahead_of_its_picture() {
    let room = Room::open(12).await;
    let [gil, _, bo] = campaign(&room).await;
    run(&bo, "/character show", &[]).await;
    bo.click(said("mortals-button-face")).await.unwrap();
    bo.submit_with_files(&[], &[("picture", picture("sun.png"))]).await.unwrap();
    // With no address for the portrait, every flip uploads it.
    sqlx::query("DELETE FROM picture_addresses").execute(&room.db).await.unwrap();

    let flip = extra_at_stake(&bo, "false").await;
    room.until(|| room.message(flip.id).unwrap().files.len() == 1).await.unwrap();
    assert!(room.transcript().contains("#table, pings Gil:"), "the first response did not ping");
    assert_eq!(room.message(flip.id).unwrap().pinged, [gil.id()]);
}
