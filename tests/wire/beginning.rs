//! Whole games of In the Beginning...

mod company;
pub mod forms;
mod quick;

use demiurge::sandbox::{File, Message, User};

use crate::{
    beginning_trio::{Ask, By, SHEET_FIELDS, SHEETS, Trio, has},
    catalogue::said,
    tables::last_post,
};

/// Its game has a little of everything.
pub const SEED: u64 = 1;

pub fn channel_text(trio: &Trio) -> String {
    let posts = trio.room.messages(trio.room.channel);
    posts.iter().filter(|post| post.only_for.is_none()).map(Message::text).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_all_happened(trio: &Trio) {
    let text = channel_text(trio);
    for sight in [
        " gains ",
        "**raises**",
        said("beginning-folds"),
        "Showdown",
        said("beginning-spends 1"),
        "came home",
        "**fated**",
        "**dissolves**",
    ] {
        assert!(text.contains(sight), "this seed never shows “{sight}”");
    }
}

pub fn hand_line(message: &Message) -> Option<String> {
    message.text().lines().find(|line| line.contains(said("beginning-your-hand"))).map(Into::into)
}

#[tokio::test]
async fn a_game_by_buttons_and_forms_alone() {
    let trio = Trio::playing(SEED, By::Buttons).await;
    trio.finish().await;
    assert_all_happened(&trio);
    assert_eq!(trio.room.count("SELECT count(*) FROM tables WHERE status = 'finished'").await, 1);
    insta::assert_snapshot!("in_the_beginning", trio.room.transcript());
}

#[tokio::test]
async fn a_game_by_commands_alone_leads_into_a_world() {
    let trio = Trio::playing(SEED + 2, By::Commands).await;
    trio.finish().await;
    assert_all_happened(&trio);
    let last = trio.prompt();
    let onlooker = trio.room.add_user("Di", trio.room.channel);
    assert!(
        onlooker.click_on(&last, "Build a world").await.unwrap().text().contains(said("gods-legacy-is-for-players"))
    );
    trio.players[1].click_on(&last, "Build a world").await.unwrap();
    let world = channel_text(&trio);
    let lore =
        "SELECT group_concat(body, char(10)) FROM present WHERE table_id = (SELECT id FROM tables WHERE kind = 'gods')";
    let lore: String = sqlx::query_scalar(lore).fetch_one(&trio.room.db).await.unwrap();
    for [name, ..] in SHEETS {
        let is_cult = lore.contains(&format!("**{name}** is a forgotten cult"));
        assert_eq!(
            (world.contains(&format!("world of {name}")), is_cult),
            (last.content.contains(name), !last.content.contains(name)),
            "{world}"
        );
    }
    assert!(
        trio.players[0]
            .click_on(&last, "Build a world")
            .await
            .unwrap()
            .text()
            .contains(said("refused-channel-occupied game"))
    );
}

#[tokio::test]
async fn a_game_with_all_dms_closed() {
    let trio = Trio::new(SEED + 1, By::Buttons).await;
    trio.players.iter().for_each(|player| player.set_dms_open(false));
    trio.begin().await;
    let bidder = trio.play_until(Ask::Bid).await;
    let by_button = hand_line(&bidder.click(said("beginning-button-my-hand")).await.unwrap().reply.unwrap());
    assert!(by_button.is_some());
    assert_eq!(hand_line(&bidder.command("/hand", &[]).await.unwrap().reply.unwrap()), by_button);
    trio.finish().await;
    assert!(trio.players.iter().all(|player| player.dm().sees_here().is_empty()));
    assert!(!channel_text(&trio).contains(said("beginning-your-hand")));
}

#[tokio::test]
async fn old_buttons_work_after_a_kill_in_mid_conflict() {
    let trio = Trio::playing(SEED, By::Buttons).await;
    let bidder = trio.play_until(Ask::Bid).await;
    let (prompt, dm) = (trio.prompt(), bidder.dm().latest().unwrap());
    assert!(dm.content.contains("In the Beginning...") && dm.content.contains(&trio.room.channel.to_string()));
    let others = trio.players.iter().filter(|player| player.id() != bidder.id());
    assert!(others.flat_map(User::sees).all(|message| hand_line(&message) != hand_line(&dm)));

    bidder.dm().click_on(&dm, said("beginning-button-my-hand")).await.unwrap();
    let dm = trio.room.message(dm.id).unwrap();
    bidder.dm().click_on(&dm, "Open").await.unwrap();
    trio.room.restart().await;
    bidder.dm().submit(&[("story", "Typed before the crash.")]).await.unwrap();
    assert!(trio.prompt().id != prompt.id && channel_text(&trio).contains("Typed before the crash."));
    bidder.dm().click_on(&dm, said("beginning-button-refresh")).await.unwrap();
    assert_eq!(hand_line(&trio.room.message(dm.id).unwrap()), hand_line(&dm));

    trio.room.restart().await;
    trio.finish().await;
}

#[tokio::test]
async fn one_person_finishes_a_game_against_two_automas() {
    let trio = Trio::new(SEED, By::Buttons).await;
    let ann = &trio.players[0];
    ann.command("/beginning start", &[("length", "short")]).await.unwrap();
    let lobby = ann.sees_here().into_iter().find(|post| has(post, "Give seat 2")).unwrap();
    ann.click_on(&lobby, "automa").await.unwrap();
    assert!(
        ann.command("/beginning automa", &[("seat", "2")])
            .await
            .unwrap()
            .text()
            .contains(said("beginning-refusal-seat-in-use"))
    );
    ann.command("/beginning automa", &[]).await.unwrap();
    for _ in 0..6 {
        ann.click(said("beginning-button-entry")).await.unwrap();
        ann.submit(&[("text", "spark")]).await.unwrap();
    }
    ann.click(said("beginning-button-write-sheet")).await.unwrap();
    ann.submit(&SHEET_FIELDS.into_iter().zip(SHEETS[0]).collect::<Vec<_>>()).await.unwrap();
    ann.click(said("beginning-button-ready")).await.unwrap();
    while !has(&trio.prompt(), said("beginning-button-embellish")) {
        trio.answer_prompt().await;
    }
    ann.click(said("beginning-button-embellish")).await.unwrap();
    ann.submit(&[("story", "And the goats agreed.")]).await.unwrap();
    assert!(channel_text(&trio).contains("And the goats agreed."));
    while !trio.is_over() {
        trio.answer_prompt().await;
    }
    assert!(ann.pings().is_empty(), "she made every move, so nothing needed to call her back");
    assert_eq!(trio.room.count("SELECT count(*) FROM present WHERE kind = 'name' AND author IS NULL").await, 2);
}

#[tokio::test]
async fn named_players_have_seats_kept_and_are_told_of_dms() {
    let trio = Trio::new(SEED, By::Buttons).await;
    let [ann, bo, cy] = &trio.players;
    let di = trio.room.add_user("Di", trio.room.channel);
    let opened = ann.command("/beginning start", &[("player2", "Bo"), ("player3", "Cy")]).await.unwrap();
    assert!(opened.is_private() && opened.text().contains("by DM"));
    assert_eq!([bo, cy, &di].map(|user| user.pings().len()), [1, 1, 0]);
    assert!(di.click(said("beginning-button-join")).await.unwrap().text().contains("kept for"));
    assert!(cy.click(said("beginning-button-join")).await.unwrap().text().contains("by DM"));
    bo.command("/beginning join", &[]).await.unwrap();
    assert!(has(
        &di.sees_here().into_iter().rfind(|post| post.only_for.is_none()).unwrap(),
        said("beginning-button-entry")
    ));
}

#[tokio::test]
async fn a_picture_is_checked_stored_and_shown_to_the_next_player() {
    let trio = Trio::new(SEED, By::Commands).await;
    trio.sit_down().await;
    let [ann, bo, _] = &trio.players;
    let png = |width| tiny_skia::Pixmap::new(width, 2).unwrap().encode_png().unwrap();
    let upload = async |bytes: Vec<u8>| {
        ann.command_with_files("/beginning inspire", &[], &[("image", File::new("sun.png", bytes))]).await.unwrap()
    };
    for (bytes, cause) in [(b"<script>".to_vec(), said("refused-picture-format")), (png(8001), "8,000")] {
        assert!(upload(bytes).await.text().contains(cause), "{cause}");
    }
    assert_eq!(trio.room.count("SELECT count(*) FROM pictures").await, 0);
    upload(png(2)).await;
    trio.room.restart().await;
    let hand = async || bo.command("/hand", &[]).await.unwrap().reply.unwrap();
    assert!(hand().await.files.is_empty());
    bo.command("/beginning inspire", &[("text", "tide")]).await.unwrap();
    assert_eq!(last_post(&trio).files[0].bytes, png(2), "it comes with the request to add to its page");
    assert_eq!(hand().await.files[0].bytes, png(2));
}

#[tokio::test]
async fn a_message_of_ones_own_becomes_the_story() {
    let trio = Trio::playing(SEED, By::Buttons).await;
    let loser = trio.play_until(Ask::Tell).await;
    let other = trio.players.iter().find(|player| player.id() != loser.id()).unwrap();
    let message = loser.say("The wells ran **dry**.").unwrap();
    assert!(other.message_command("Use as my story", &message).await.unwrap().text().contains("someone else's"));
    loser.message_command("Use as my story", &message).await.unwrap();
    let copies: Vec<_> = other.sees_here().into_iter().filter(|post| post.text().contains("wells ran")).collect();
    assert_eq!(copies.iter().map(|copy| (copy.id, copy.reactions.len())).collect::<Vec<_>>(), [(message.id, 2)]);
}

#[tokio::test]
async fn the_automa_takes_over_in_mid_conflict_and_two_players_call_twilight() {
    let trio = Trio::playing(SEED, By::Commands).await;
    let leaver = trio.play_until(Ask::Bid).await;
    let mut others = trio.players.iter().filter(|player| player.id() != leaver.id());
    let (host, last) = (others.next().unwrap(), others.next().unwrap());
    leaver.command("/table leave", &[]).await.unwrap();
    assert!(last.command("/beginning automa", &[]).await.unwrap().text().contains("Only the host"));
    host.command("/beginning automa", &[]).await.unwrap();
    let text = channel_text(&trio);
    assert!(text.split_once("The automa now plays").is_some_and(|(_, since)| since.contains("opens with")), "{text}");
    assert!(leaver.click(said("beginning-button-my-hand")).await.unwrap().text().contains("not playing"));

    host.command("/beginning twilight", &[]).await.unwrap();
    assert!(!channel_text(&trio).contains(said("beginning-twilight-as-called")));
    last.click(said("beginning-button-twilight")).await.unwrap();
    assert!(channel_text(&trio).contains(said("beginning-twilight-as-called")));
}
