//! Tokens by 🪙 reaction.

use demiurge::sandbox::{Message, User};

use crate::{
    beginning_trio::{Ask, By, Trio},
    catalogue::said,
    harness::{Room, eventually},
    record::{export, import, world_with_god},
};

const COIN: &str = "🪙";

/// The public record of gifts, as `giver>taker`.
fn gifts(trio: &Trio) -> Vec<String> {
    let posts = trio.room.messages(trio.room.channel);
    let lines = posts.iter().flat_map(|post| post.content.lines()).filter(|line| line.ends_with("a token."));
    let names = |line: &str| {
        let words = line.split(|c: char| !c.is_alphabetic());
        words.filter(|word| ["Ann", "Bo", "Cy"].contains(word)).collect::<Vec<_>>().join(">")
    };
    lines.map(names).collect()
}

/// Waits until the game has seen this many different coins.
async fn seen(trio: &Trio, coins: i64) {
    let count = || trio.room.count("SELECT count(*) FROM coins");
    let all_seen = async {
        while count().await < coins {
            tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(60), all_seen).await.unwrap();
    trio.room.settle().await.unwrap();
    assert_eq!(count().await, coins);
}

fn sheet(trio: &Trio, icon: &str) -> Message {
    let posts = trio.room.messages(trio.room.channel);
    posts.into_iter().find(|post| !post.reactions.is_empty() && post.text().contains(icon)).expect("no coin on it")
}

fn told(user: &User, words: &str) -> Vec<Message> {
    user.sees().into_iter().filter(|message| message.content.contains(words)).collect()
}

#[tokio::test]
async fn a_coin_on_a_story_or_a_message_counts_once_and_only_between_players() {
    let trio = Trio::playing(1, By::Commands).await;
    let [ann, bo, cy] = &trio.players;
    let (spectator, robot) =
        (trio.room.add_user("Di", trio.room.channel), trio.room.add_bot("Robot", trio.room.channel));
    let (story, remark) = (sheet(&trio, "The Sun"), cy.say("What a sun!").unwrap());
    trio.room.duplicate_events(true);

    spectator.react(&story, COIN).await.unwrap();
    robot.react(&story, COIN).await.unwrap();
    cy.react(&story, "👍").await.unwrap();
    cy.react(&trio.prompt(), COIN).await.unwrap();
    cy.react(&spectator.say("Hello").unwrap(), COIN).await.unwrap();
    ann.react(&story, COIN).await.unwrap();
    bo.react(&story, COIN).await.unwrap();
    seen(&trio, 5).await;
    bo.unreact(&story, COIN).await.unwrap();
    bo.react(&story, COIN).await.unwrap();
    bo.react(&remark, COIN).await.unwrap();
    seen(&trio, 6).await;

    assert_eq!(gifts(&trio), ["Bo>Ann", "Bo>Cy"]);
    for (giver, why) in [
        (cy, said("beginning-where-tokens-count")),
        (cy, said("refused-coin-for-stranger")),
        (ann, said("beginning-refusal-token-to-self")),
    ] {
        assert_eq!(told(giver, why).len(), 1, "{why}");
    }
    assert!([bo, &spectator].iter().all(|giver| told(giver, said("refused-coin")).is_empty()));
}

#[tokio::test]
async fn a_coin_on_a_game_that_is_over_says_so() {
    let trio = Trio::playing(1, By::Commands).await;
    let [ann, bo, _] = &trio.players;
    let story = sheet(&trio, "The Sun");
    ann.command("/table end", &[]).await.unwrap();
    ann.click(said("manage-end-button")).await.unwrap();
    bo.react(&story, COIN).await.unwrap();
    seen(&trio, 1).await;
    assert_eq!((gifts(&trio).len(), told(bo, said("refused-coin-game-over")).len()), (0, 1));
}

#[tokio::test]
async fn a_giver_with_no_token_left_is_told_by_dm_or_else_by_one_silent_post() {
    let trio = Trio::playing(1, By::Commands).await;
    let [ann, bo, _] = &trio.players;
    for coins in 1..=6 {
        bo.react(&ann.say("Lo!").unwrap(), COIN).await.unwrap();
        seen(&trio, coins).await;
    }
    assert_eq!(gifts(&trio).len(), 5);
    let [by_dm] = &told(bo, "All five of your tokens are out")[..] else { panic!("not told once") };
    assert_eq!(by_dm.channel, bo.dm().channel());

    bo.set_dms_open(false);
    bo.react(&ann.say("Behold!").unwrap(), COIN).await.unwrap();
    seen(&trio, 7).await;
    let [in_channel] = &told(ann, "All five of your tokens are out")[..] else { panic!("not told once") };
    assert!(in_channel.is_silent() && in_channel.pinged.is_empty());
}

#[tokio::test]
async fn coins_made_while_the_bot_was_down_count_once() {
    let trio = Trio::playing(1, By::Commands).await;
    let [ann, bo, cy] = &trio.players;
    let story = sheet(&trio, "The Sun");
    cy.react(&story, COIN).await.unwrap();
    seen(&trio, 1).await;

    trio.room.bot.kill();
    bo.react(&story, COIN).await.unwrap();
    ann.super_react(&cy.say("Dusk falls.").unwrap(), COIN).await.unwrap();
    trio.room.start_bot().await;
    seen(&trio, 3).await;

    trio.room.bot.kill();
    cy.react(&bo.say("Dawn comes.").unwrap(), COIN).await.unwrap();
    trio.room.start_bot().await;
    seen(&trio, 4).await;
    assert_eq!(gifts(&trio), ["Cy>Ann", "Bo>Ann", "Ann>Cy", "Cy>Bo"]);
}

#[tokio::test]
async fn a_coin_on_a_proxy_post_points_to_the_command() {
    let trio = Trio::playing(1, By::Commands).await;
    let [ann, bo, _] = &trio.players;
    bo.react(&ann.say_by_webhook("The Sun", "I rise.").unwrap(), COIN).await.unwrap();
    seen(&trio, 1).await;
    assert_eq!((gifts(&trio).len(), told(bo, said("claim-needed-for-coin")).len()), (0, 1));
}

#[tokio::test]
async fn an_onlookers_coin_is_applause_which_the_book_marks_and_an_import_keeps() {
    let trio = Trio::playing(1, By::Buttons).await;
    let [di, ed] = trio.room.users(["Di", "Ed"]);
    trio.play_until(Ask::Bid).await;
    let posts = trio.room.messages(trio.room.channel);
    let scene = posts.iter().find(|post| post.text().contains("Two preachers")).unwrap();
    for onlooker in [&di, &ed] {
        onlooker.react(scene, COIN).await.unwrap();
    }
    seen(&trio, 2).await;
    assert!(gifts(&trio).is_empty() && di.dm().sees_here().is_empty());

    let ann = &trio.players[0];
    ann.command("/table end", &[]).await.unwrap();
    ann.click(said("manage-end-button")).await.unwrap();
    let by_two = format!("{} 2", said("book-applauded other").trim_end());
    assert_eq!(export(ann, "markdown").await.matches(&by_two).count(), 1);
    let elsewhere = ann.at(trio.room.add_channel(trio.room.guild, "archive"));
    import(&elsewhere, export(ann, "json").await).await;
    assert!(export(&elsewhere, "html").await.contains(&by_two));

    ed.command("/forget-me", &[]).await.unwrap();
    ed.click(said("forget-me-erase-button")).await.unwrap();
    let book = export(ann, "markdown").await;
    assert!(book.contains(said("book-applauded one")) && !book.contains(&by_two), "{book}");
}

#[tokio::test]
async fn in_a_game_without_tokens_players_applaud_each_other() {
    let room = Room::open(1).await;
    let [_, ann, bo] = world_with_god(&room, "Ilu", "She drowned first.").await;
    let answer = room.messages(room.channel).into_iter().rfind(|post| post.text().contains("She drowned")).unwrap();
    for player in [&ann, &bo] {
        player.react(&answer, COIN).await.unwrap();
    }
    eventually(async || room.count("SELECT count(text) FROM coins").await > 0).await;
    let book = export(&ann, "markdown").await;
    assert!(book.contains(said("book-applauded one")) && !book.contains(said("book-applauded other")), "{book}");
}
