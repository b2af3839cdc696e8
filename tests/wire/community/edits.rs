//! Edits as Discord takes them, and asking for fewer.

use std::time::Duration;

use sqlx::SqlitePool;

use super::*;
use crate::beginning_trio::{Ask, By, Trio};

fn calls(room: &Room, wanted: impl Fn(&Call) -> bool) -> usize {
    room.calls().into_iter().filter(wanted).count()
}

#[tokio::test]
async fn those_who_are_still_awaited_keep_their_highlight_through_an_edit() {
    for by in [By::Buttons, By::Commands] {
        let trio = Trio::new(1, by).await;
        let [ann, bo, _] = &trio.players;
        trio.sit_down().await;
        let prompt = trio.room.messages(trio.room.channel).pop().unwrap();
        assert_eq!(prompt.highlighted, [ann.id(), bo.id()]);
        trio.either(ann, said("beginning-button-entry"), "/beginning inspire", &[("text", "tide")]).await;
        let prompt = trio.room.message(prompt.id).unwrap();
        assert_eq!((prompt.is_edited(), prompt.highlighted), (true, vec![bo.id()]));
    }
}

#[tokio::test]
async fn a_question_keeps_its_highlights_and_no_post_keeps_the_id_of_one_who_is_forgotten() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = room.users(["Gia", "Ann", "Bo"]);
    run(&gia, "/gods start", &[("world", "Aerth")]).await;
    for (user, verb) in [(&ann, "/gods join"), (&bo, "/gods join"), (&gia, "/gods begin")] {
        run(user, verb, &[]).await;
    }
    run(&gia, "/gods ask", &[("question", "Who sang first?")]).await;
    let question = room.messages(room.channel).pop().unwrap();
    run(&ann, "/gods pass", &[]).await;
    let question = room.message(question.id).unwrap();
    assert_eq!((question.is_edited(), question.highlighted), (true, vec![bo.id()]));

    let sql = "SELECT count(*) FROM posts, json_each(pinged) WHERE value = ?";
    let pings_of_ann = || sqlx::query_scalar::<_, i64>(sql).bind(ann.id().0.cast_signed()).fetch_one(&room.db);
    assert!(pings_of_ann().await.unwrap() > 0);
    run(&ann, "/forget-me", &[]).await;
    ann.click(said("forget-me-erase-button")).await.unwrap();
    eventually(async || pings_of_ann().await.unwrap() == 0).await;
}

#[tokio::test]
async fn a_cap_on_edits_is_waited_out_and_nothing_is_posted_anew() {
    let room = Room::open(1).await;
    let [ann, bo] = room.users(["Ann", "Bo"]);
    play(&ann, WORLD, "Aerth").await;
    let home = thread(&room, room.channel, "Aerth");
    let before = room.messages(home);
    let posted = calls(&room, |call| call.route == Route::CreateMessage);
    room.fail_in(home, Route::EditMessage, Fault::Refused { status: 429, code: 30046 }, 2);
    run(&bo.at(home), "/gods join", &[]).await;

    let shows_bo = || before.iter().filter(|post| room.message(post.id).unwrap().text().contains("Bo")).count();
    room.until(|| shows_bo() == 2).await.unwrap();
    assert_eq!(calls(&room, |call| call.code == 30046), 2);
    assert_eq!(calls(&room, |call| call.route == Route::CreateMessage), posted);
}

#[tokio::test]
async fn a_long_cap_holds_up_no_post_and_an_overtaken_edit_is_dropped() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = room.users(["Gia", "Ann", "Bo"]);
    run(&gia, "/gods start", &[("world", "Aerth")]).await;
    let lobby = room.messages(room.channel).pop().unwrap();
    room.cap_edits(room.channel, Duration::from_secs(3600));
    for (user, verb) in [(&ann, "/gods join"), (&bo, "/gods join"), (&gia, "/gods begin")] {
        run(user, verb, &[]).await;
    }
    run(&gia, "/gods ask", &[("question", "Who sang first?")]).await;
    has_words(room.messages(room.channel).pop().unwrap().text(), "Who sang first?");
    assert_eq!(calls(&room, |call| call.code == 30046), 1);

    room.cap_edits(room.channel, Duration::ZERO);
    room.restart().await;
    let lobby = room.message(lobby.id).unwrap();
    has_words(lobby.text(), said("gods-lobby-begun"));
}

/// A game at a prompt that is all request, and whose answer is followed by a flip and the next prompt.
async fn advancing(by: By) -> (Trio, User, Message) {
    let trio = Trio::new(1, by).await;
    let [host, guests @ ..] = &trio.players;
    run(host, "/beginning start", &[("setup", "quick")]).await;
    for guest in guests {
        run(guest, "/beginning join", &[]).await;
    }
    surprise(&trio.players).await;
    let mover = trio.play_until(Ask::Advance).await.clone();
    let prompt = trio.prompt();
    (trio, mover, prompt)
}

async fn expand(player: &User, story: &str) -> Act {
    run(player, "/beginning expand", &[("suit", "Clubs"), ("trait", "Pilgrims"), ("story", story)]).await
}

async fn surprise(players: &[User]) {
    for player in players {
        player.click(said("beginning-button-surprise")).await.unwrap();
        player.submit(&[]).await.unwrap();
    }
}

#[tokio::test]
async fn a_spent_prompt_becomes_its_result_and_the_next_prompt_is_a_new_message() {
    let (trio, mover, prompt) = advancing(By::Commands).await;
    let act = expand(&mover, "The tide turns.").await;
    let result = trio.room.message(prompt.id).unwrap();
    has_words(result.text(), "The tide turns.");
    assert_eq!((result.controls().count(), result.highlighted.len(), result.reactions.len()), (0, 0, 1));
    assert!(act.calls.iter().all(|call| call.route != Route::DeleteMessage));
    let next = trio.prompt();
    assert!(next.id > prompt.id && !next.is_edited());
    for (asked, _) in trio.asks(&next) {
        assert_eq!(next.pinged.contains(&asked.id()), asked.id() != mover.id());
    }
}

#[tokio::test]
async fn a_pressed_prompt_becomes_its_result_in_answer_to_the_press_and_is_told_once_if_that_answer_is_lost() {
    let (trio, mut mover, mut prompt) = advancing(By::Buttons).await;
    for (is_lost, story) in [(false, "The tide turns."), (true, "The tide ebbs.")] {
        if is_lost {
            trio.room.fail(Route::EditResponse, Fault::ReplyLost, 1);
        }
        mover.click_on(&prompt, "Adherents").await.unwrap();
        let act = mover.submit(&[("text", "Pilgrims"), ("story", story)]).await.unwrap();
        let told: Vec<_> =
            trio.room.messages(trio.room.channel).into_iter().filter(|post| post.text().contains(story)).collect();
        assert_eq!((told.len(), told[0].id == prompt.id), (1, !is_lost));
        assert!(act.calls.iter().any(|call| call.route == Route::EditResponse));
        mover = trio.play_until(Ask::Advance).await.clone();
        prompt = trio.prompt();
    }
}

#[tokio::test]
async fn a_result_never_stands_above_talk_and_is_told_once_whatever_becomes_of_its_edit() {
    let (trio, mut mover, mut prompt) = advancing(By::Commands).await;
    let room = &trio.room;
    let faults = [None, Some(Fault::ReplyLost), Some(Fault::Refused { status: 429, code: 30046 })];
    for (fault, story) in faults.into_iter().zip(["First tale.", "Second tale.", "Third tale."]) {
        match fault {
            Some(fault) => room.fail_in(room.channel, Route::EditMessage, fault, 1),
            None => drop(mover.say("Let me think.").unwrap()),
        }
        expand(&mover, story).await;
        assert!(room.message(prompt.id).is_none(), "{story}");
        assert_eq!(room.messages(room.channel).iter().filter(|post| post.text().contains(story)).count(), 1);
        mover = trio.play_until(Ask::Advance).await.clone();
        prompt = trio.prompt();
    }
}

#[tokio::test]
async fn a_result_never_stands_above_a_post_whose_reply_was_lost() {
    let (trio, mover, prompt) = advancing(By::Commands).await;
    let (room, db) = (&trio.room, trio.room.db.clone());
    // The gateway lags, so the bot hears nothing of its own messages.
    room.distort(|name, event| {
        if name == "MESSAGE_CREATE" {
            event["channel_id"] = "1".into();
        }
    });
    room.set_idle_probe(move || has_sent_its_posts(db.clone()));
    room.fail_in(room.channel, Route::EditMessage, Fault::ServerError, 1);
    room.fail_in(room.channel, Route::CreateMessage, Fault::ReplyLost, 2);
    room.fail_in(room.channel, Route::DeleteMessage, Fault::ServerError, usize::MAX);
    expand(&mover, "The tide turns.").await;
    run(&mover, "/beginning scene", &[("first", "2"), ("story", "It ebbs.")]).await;
    assert_eq!(room.message(prompt.id).unwrap().text(), prompt.text());
}

async fn has_sent_its_posts(db: SqlitePool) -> bool {
    let sql = "SELECT NOT EXISTS (SELECT 1 FROM outbox WHERE payload -> '$.Send' NOTNULL)";
    sqlx::query_scalar(sql).fetch_one(&db).await.unwrap()
}

#[tokio::test]
async fn a_board_follows_moves_once_a_minute_and_anything_else_at_once() {
    let room = Room::open(1).await;
    let players = full_table(&room, "Salt").await;
    let board = || boards(&room, players[0].channel())[0].text();
    surprise(&players).await;
    has_words(board(), said("beginning-icons-being-made"));

    run(&players[0], "/table pause", &[]).await;
    has_words(board(), "Turn 1");
    has_words(board(), said("games-paused"));
}

#[tokio::test]
async fn a_bid_edits_no_dm_that_its_player_has_left_alone() {
    let trio = Trio::playing(1, By::Commands).await;
    let act = trio.play_until(Ask::Bid).await.command("/beginning bid", &[]).await.unwrap();
    assert!(act.calls.iter().any(|call| call.route == Route::CreateMessage));
    assert!(act.calls.iter().filter_map(|call| call.channel).all(|channel| channel == trio.room.channel));
}

/// Each prompt is answered with its buttons, and a token is given after every fifth.
#[tokio::test]
async fn a_move_by_buttons_under_play_takes_at_most_three_requests() {
    const ANSWERS: [Route; 5] =
        [Route::Callback, Route::FollowUp, Route::GetResponse, Route::EditResponse, Route::DeleteResponse];
    let trio = Trio::new(1, By::Buttons).await;
    let (room, [host, guests @ ..]) = (&trio.room, &trio.players);
    // The players look for their prompts in this channel.
    room.deny(room.channel, Permission::CreatePublicThreads);
    run(host, "/play", &[("game", BEGINNING)]).await;
    host.submit(&[("name", "Salt"), ("pace", "Live")]).await.unwrap();
    for guest in guests {
        guest.click(said("button-join")).await.unwrap();
    }
    surprise(&trio.players).await;
    let counts =
        async || (calls(room, |call| !ANSWERS.contains(&call.route)), room.count("SELECT moves FROM tables").await);
    let before = counts().await;
    trio.finish().await;
    let after = counts().await;
    let each = (after.0 - before.0) as f64 / (after.1 - before.1) as f64;
    println!("{each:.2} requests a move");
    assert!(each <= 3.0, "{each}");
}
