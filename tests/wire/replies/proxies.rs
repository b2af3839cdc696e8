//! Webhooks' posts, and the names on them.

use super::*;
use crate::{
    beginning_trio::{Ask, By, Trio},
    catalogue::said,
};

async fn tokens_of(trio: &Trio, player: &User) -> i64 {
    let seat = trio.players.iter().position(|each| each.id() == player.id()).unwrap();
    let sql = "SELECT json_array_length(snapshot, '$.board.players[' || ? || '].tokens') FROM tables";
    sqlx::query_scalar(sql).bind(seat as i64).fetch_one(&trio.room.db).await.unwrap()
}

#[tokio::test]
async fn claiming_the_post_of_a_taken_reply_makes_no_second_story_and_lets_coins_through() {
    let trio = Trio::playing(1, By::Commands).await;
    let (room, teller) = (&trio.room, trio.play_until(Ask::Scene).await);
    let other = trio.players.iter().find(|other| other.id() != teller.id()).unwrap();
    let post = teller.proxy("Mara", &answer(room, teller, "Two preachers meet.").await).unwrap();

    assert!(hand_over(room, teller, &post).await.text().contains("counts once"));
    assert_eq!(posts_with(room, &format!("**{}** writes as **Mara**", teller.name())).len(), 1);
    assert_eq!(marks(room, &post), [TICK, COIN]);
    assert_eq!(export(teller, "markdown").await.matches("Two preachers meet.").count(), 1);
    assert!(hand_over(room, other, &post).await.text().contains("has claimed the name **Mara**"));

    other.react(&teller.say_by_webhook("mara", "Another post.").unwrap(), COIN).await.unwrap();
    await_post(room, "a token").await;
    assert_eq!(tokens_of(&trio, teller).await, 1);
}

#[tokio::test]
async fn the_host_undoes_a_false_claim_with_the_story_that_it_took() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, bo] = &world(&room).await;
    win(everyone, bo, "What lies below?", "question").await;
    let post = ann.say_by_webhook("Mara", "Ann's own words.").unwrap();
    hand_over(&room, bo, &post).await;
    assert!(export(gia, "markdown").await.contains("own words."));

    assert!(ann.click(said("claim-undo-button")).await.unwrap().text().contains("Only the host"));
    gia.click(said("claim-undo-button")).await.unwrap();
    assert!(!export(gia, "markdown").await.contains("own words.") && marks(&room, &post).is_empty());
    assert!(hand_over(&room, ann, &post).await.text().contains(said("claim-without-story")));
}

#[tokio::test]
async fn an_old_claim_can_be_undone_and_a_bots_post_cannot_be_claimed() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, bo] = &world(&room).await;
    let post = ann.say_by_webhook("Mara", "Hello.").unwrap();
    hand_over(&room, bo, &post).await;
    win(everyone, ann, "What lies below?", "question").await;
    assert!(hand_over(&room, ann, &post).await.text().contains("**Bo** has claimed"));
    gia.click(said("claim-undo-button")).await.unwrap();
    assert_eq!(posts_with(&room, "claim to **Mara** was undone").len(), 1);

    let robots = room.add_bot("Robot", room.channel).say("Beep.").unwrap();
    assert!(hand_over(&room, ann, &robots).await.text().contains("someone else's"));
    assert!(hand_over(&room, ann, &post).await.text().contains("That message is your story"));
}

#[tokio::test]
async fn a_repost_gives_the_players_words_without_the_quote_or_the_tag() {
    let room = Room::open(1).await;
    let everyone @ [_, ann, _] = &world(&room).await;
    win(everyone, ann, "What lies below?", "question").await;
    let taken = answer(&room, ann, "m:> Hush.\nA second sky.").await;
    hand_over(&room, ann, &ann.proxy_with_quote("Mara", "m:", &taken).unwrap()).await;
    await_text(&room, "> Hush.\nA second sky.").await;

    // The bot never sees the words of this reply.
    win(everyone, ann, "What lies above?", "question").await;
    let hidden = ann.reply_without_ping(&prompt_for(&room, ann), "m:A second sea.").unwrap();
    hand_over(&room, ann, &ann.proxy_with_quote("Mara", "m:", &hidden).unwrap()).await;
    await_text(&room, "A second sea.").await;
    assert_eq!(room.count("SELECT count(*) FROM present WHERE kind = 'story'").await, 2);
}
