//! What every table offers a long game: seats, undo, pauses, catching up, and trying again.

use demiurge::sandbox::{Act, Message, User};

use crate::{
    beginning_trio::{Ask, By, SHEETS, Trio},
    catalogue::said,
};

pub async fn run(user: &User, command: &str, options: &[(&str, &str)]) -> String {
    let act = user.command(command, options).await.unwrap();
    assert!(act.is_private() || act.reply.is_none(), "{command} answered in public");
    act.text()
}

#[track_caller]
pub fn has_words(text: impl AsRef<str>, words: &str) {
    assert!(text.as_ref().contains(words), "no “{words}” in:\n{}", text.as_ref());
}

pub fn last_post(trio: &Trio) -> Message {
    trio.room.messages(trio.room.channel).into_iter().rfind(|post| post.only_for.is_none()).unwrap()
}

fn form_values(act: &Act) -> Vec<String> {
    act.modal.as_ref().expect("no form").inputs().filter_map(|input| input.value.clone()).collect()
}

#[tokio::test]
async fn a_newcomer_takes_over_a_seat_with_its_hand_and_turn() {
    let trio = Trio::playing(1, By::Commands).await;
    let old = trio.play_until(Ask::Bid).await;
    let (host, [di]) = (&trio.players[0], trio.room.users(["Di"]));
    let (prompt, hand) = (trio.prompt(), run(old, "/hand", &[]).await);
    let cards = hand.lines().find(|line| line.contains("Your hand")).unwrap();

    has_words(run(&di, "/table accept", &[]).await, said("refused-no-offer"));
    has_words(run(&di, "/table replace", &[("old", &old.name()), ("new", "Di")]).await, said("refused-not-host"));
    run(host, "/table replace", &[("old", &old.name()), ("new", "Di")]).await;
    assert_eq!(last_post(&trio).pinged, [di.id()]);
    has_words(run(&di, "/hand", &[]).await, "You don't have a seat");

    di.click(said("button-take-seat")).await.unwrap();
    has_words(di.dm().latest().unwrap().text(), cards);
    let moves = trio.room.count("SELECT count(*) FROM moves").await;
    assert!(old.click_on(&prompt, "Open").await.unwrap().modal.is_none());
    run(old, "/beginning bid", &[]).await;
    assert_eq!(trio.room.count("SELECT count(*) FROM moves").await, moves);
    run(&di, "/beginning bid", &[]).await;
    assert_eq!(trio.room.count("SELECT count(*) FROM moves").await, moves + 1);

    di.make_manager();
    let other = trio.players.iter().find(|player| player.id() != old.id()).unwrap();
    let offer = run(&di, "/table replace", &[("old", &other.name()), ("new", &old.name())]).await;
    has_words(offer, said("refused-offer-of-second-seat"));
}

#[tokio::test]
async fn leaving_passes_on_the_hosting_and_the_seat_shows_by_name() {
    let trio = Trio::playing(1, By::Commands).await;
    let [ann, bo, cy] = &trio.players;
    run(ann, "/table leave", &[]).await;
    has_words(last_post(&trio).content, &format!("**Ann** has left.\n<@{}> is now the host.", bo.id()));
    has_words(run(ann, "/table accept", &[]).await, said("done-seat-taken"));
    has_words(run(ann, "/table end", &[]).await, said("refused-not-host"));

    run(bo, "/table host", &[("player", "Ann")]).await;
    cy.leave();
    let [di] = trio.room.users(["Di"]);
    let seats = ann.autocomplete("/table replace", &[("seat", "cy")]).await.unwrap();
    assert_eq!(seats.iter().map(|seat| seat.name.as_str()).collect::<Vec<_>>(), ["Seat 3: Cy"]);
    run(ann, "/table replace", &[("new", "Di"), ("seat", "3")]).await;
    di.click(said("button-decline-seat")).await.unwrap();
    has_words(ann.dm().latest().unwrap().content, "seat 3 was declined");
}

#[tokio::test]
async fn undo_takes_back_the_latest_move_unless_it_showed_a_card() {
    let trio = Trio::playing(1, By::Commands).await;
    has_words(run(&trio.players[0], "/table undo", &[]).await, said("refused-nothing-to-undo"));

    let bidder = trio.play_until(Ask::Bid).await;
    let before = run(bidder, "/status", &[]).await;
    run(bidder, "/beginning bid", &[]).await;
    let answer_to_it = trio.prompt();
    let bystander = trio.players[1..].iter().find(|player| player.id() != bidder.id()).unwrap();
    has_words(run(bystander, "/table undo", &[]).await, said("refused-undo-of-anothers"));

    run(bidder, "/table undo", &[]).await;
    has_words(last_post(&trio).content, said("correction-undid-own-move"));
    let content = last_post(&trio).content;
    assert!(content.lines().any(|line| line.starts_with("> ") && line.contains("opens with")), "{content}");
    assert_eq!(run(bidder, "/status", &[]).await, before);
    assert_eq!(trio.room.count("SELECT count(*) FROM moves WHERE undone").await, 1);
    has_words(run(bidder, "/table undo", &[]).await, said("refused-nothing-to-undo"));

    run(bidder, "/beginning bid", &[]).await;
    let (rival, _) = trio.asks(&answer_to_it)[0];
    has_words(rival.click_on(&answer_to_it, "Match").await.unwrap().text(), said("table-stale-control"));
}

#[tokio::test]
async fn a_recap_starts_after_ones_own_move_and_shows_amended_words() {
    let trio = Trio::playing(1, By::Commands).await;
    let bidder = trio.play_until(Ask::Bid).await;
    run(bidder, "/beginning bid", &[("story", "The bells rnig.")]).await;
    has_words(run(bidder, "/recap", &[]).await, said("recap-nothing-missed"));
    has_words(run(bidder, "/table amend", &[("text", "The bells ring.")]).await, "story is corrected");
    let told = trio.room.messages(trio.room.channel).into_iter().filter(|post| post.text().contains("The bells"));
    assert_eq!(told.map(|post| post.text().contains("The bells ring.")).collect::<Vec<_>>(), [true]);

    let (rival, _) = trio.asks(&trio.prompt())[0];
    let recap = run(rival, "/recap", &[]).await;
    has_words(&recap, "The bells ring.");
    assert!(!recap.contains("rnig"), "{recap}");
}

#[tokio::test]
async fn a_pause_stops_moves_until_the_host_or_the_pauser_resumes() {
    let trio = Trio::new(1, By::Commands).await;
    trio.sit_down().await;
    let [ann, bo, cy] = &trio.players;
    run(bo, "/table pause", &[]).await;
    has_words(run(ann, "/beginning inspire", &[("text", "ash")]).await, "This table is paused");
    has_words(cy.click(said("button-resume")).await.unwrap().text(), said("refused-resume-is-hosts-or-pausers"));
    bo.click(said("button-resume")).await.unwrap();
    assert_eq!(last_post(&trio).pinged.len(), 2, "the other two are awaited");

    run(cy, "/table lines", &[("text", "Real _religions_")]).await;
    has_words(run(ann, "/table lines", &[]).await, r"Real \_religions\_");
    has_words(run(ann, "/status", &[]).await, said("table-lines-and-veils"));
}

#[tokio::test]
async fn games_lists_those_that_wait_first_and_hand_asks_which_in_a_dm() {
    let trio = Trio::new(1, By::Commands).await;
    trio.sit_down().await;
    let ann = &trio.players[0];
    let elsewhere = ann.join(trio.room.add_channel(trio.room.add_guild("Other"), "second"));
    run(&elsewhere, "/beginning start", &[]).await;

    let list = run(&ann.dm(), "/games", &[]).await;
    let waits: Vec<bool> =
        list.lines().filter(|line| line.contains("https://")).map(|line| line.contains("your move")).collect();
    assert_eq!(waits, [true, false], "{list}");
    run(&ann.dm(), "/hand", &[]).await;
    has_words(ann.dm().click("Hand 1").await.unwrap().text(), "page");
}

#[tokio::test]
async fn ending_and_deleting_are_the_hosts_and_ask_first() {
    let trio = Trio::playing(1, By::Commands).await;
    let ([ann, bo, _], prompt) = (&trio.players, trio.prompt());
    has_words(run(bo, "/table end", &[]).await, said("refused-not-host"));
    run(ann, "/table end", &[]).await;
    ann.click(said("button-cancel")).await.unwrap();
    assert_eq!(trio.room.count("SELECT count(*) FROM tables WHERE status = 'playing'").await, 1);

    run(ann, "/table end", &[]).await;
    ann.click(said("manage-end-button")).await.unwrap();
    has_words(bo.click(said("fair-deal-button")).await.unwrap().text(), "Seed: `");
    let first_button = prompt.controls().next().unwrap();
    has_words(bo.operate(&prompt, first_button, &[]).await.unwrap().text(), "This game was ended");

    run(ann, "/table delete", &[]).await;
    crate::sight::delete_it(ann).await;
    let rows = "SELECT (SELECT count(*) FROM texts) + (SELECT count(*) FROM moves) + (SELECT count(*) FROM members)";
    assert_eq!(trio.room.count(rows).await, 0);
    run(bo, "/beginning start", &[]).await;
    has_words(bo.operate(&prompt, first_button, &[]).await.unwrap().text(), "has been deleted");
}

#[tokio::test]
async fn try_again_keeps_what_was_typed_in_a_form_or_a_command() {
    let trio = Trio::new(1, By::Commands).await;
    trio.sit_down().await;
    trio.fill_pages().await;
    let [ann, bo, _] = &trio.players;
    let long = "The loving embrace of a warm afterlife";
    let too_few = [("name", "The Sun"), ("convincers", long), ("adherents", "b"), ("domain", "c"), ("ideals", "d")];

    ann.click(said("beginning-button-write-sheet")).await.unwrap();
    ann.submit(&too_few).await.unwrap();
    bo.command("/beginning icon", &too_few).await.unwrap();
    trio.room.restart().await;

    for (player, sheet) in [ann, bo].into_iter().zip(SHEETS) {
        assert_eq!(form_values(&player.click(said("draft-try-again")).await.unwrap()), too_few.map(|(_, typed)| typed));
        player.submit(&[("name", sheet[0]), ("ideals", "d; e; f")]).await.unwrap();
        let posted = last_post(&trio).text();
        has_words(&posted, sheet[0]);
        has_words(&posted, long);
    }
}

#[tokio::test]
async fn a_reminder_reaches_the_awaited_with_working_buttons() {
    let trio = Trio::new(1, By::Commands).await;
    trio.sit_down().await;
    let [ann, bo, cy] = &trio.players;
    has_words(run(ann, "/table pace", &[("remind_after", "9s")]).await, "the least is 10 seconds");
    run(cy, "/settings", &[("away", "2d")]).await;
    run(ann, "/table pace", &[("remind_after", "10s")]).await;

    trio.room.until(|| last_post(&trio).content.contains(said("reminder"))).await.unwrap();
    assert_eq!(last_post(&trio).pinged, [ann.id(), bo.id()]);
    has_words(bo.click(said("button-snooze")).await.unwrap().text(), said("done-snoozed"));
    assert!(ann.click(said("beginning-button-entry")).await.unwrap().modal.is_some());
}

#[tokio::test]
async fn an_answered_prompt_leaves_the_channel() {
    let trio = Trio::playing(1, By::Buttons).await;
    trio.play_until(Ask::Scene).await;
    let prompt = trio.prompt();
    trio.answer_prompt().await;
    let after = trio.room.message(prompt.id);
    assert!(
        after.is_none_or(|after| after.controls().count() == 0 && !after.text().contains(said("beginning-ask-scene")))
    );
}

#[tokio::test]
async fn a_manager_can_free_a_channel_of_a_table_that_cannot_be_read() {
    let trio = Trio::new(1, By::Commands).await;
    trio.sit_down().await;
    let [ann, bo, _] = &trio.players;
    trio.room.bot.kill();
    sqlx::query("UPDATE tables SET snapshot = 'rot'").execute(&trio.room.db).await.unwrap();
    trio.room.start_bot().await;
    has_words(run(ann, "/table end", &[]).await, said("failed-fault"));
    bo.make_manager();
    run(bo, "/table end", &[]).await;
    has_words(bo.click(said("manage-end-button")).await.unwrap().text(), said("done-unreadable-cleared"));
    has_words(run(ann, "/beginning start", &[]).await, said("beginning-you-opened"));
}

#[tokio::test]
async fn a_campaign_keeps_its_links_its_x_card_and_the_flips_made_in_dms() {
    let trio = Trio::new(1, By::Commands).await;
    let [gm, bo, cy] = &trio.players;
    let [side, rival] = ["side", "rival"].map(|name| trio.room.add_channel(trio.room.guild, name));
    run(gm, "/gm claim", &[]).await;
    run(&cy.at(rival), "/gm claim", &[]).await;
    run(&gm.at(side), "/table link", &[("channel", "table")]).await;
    has_words(run(&cy.at(side), "/table link", &[("channel", "rival")]).await, "already");

    run(bo, "/character new", &[("name", "Tam")]).await;
    run(gm, "/gm request", &[("character", "Tam"), ("suit", "Spades")]).await;
    let hand = bo.dm().command("/hand", &[]).await.unwrap().reply.unwrap();
    let flip = bo.dm().operate(&hand, hand.controls().next().unwrap(), &[]).await.unwrap();
    has_words(flip.text(), "score");
    assert_eq!(last_post(&trio).content, flip.reply.unwrap().content);

    run(cy, "/beginning start", &[]).await;
    has_words(run(&bo.at(side), "/xcard", &[]).await, "The table is paused");
    has_words(gm.at(side).latest().unwrap().content, said("table-x-card"));
    run(&gm.at(side), "/table resume", &[]).await;
    has_words(run(bo, "/xcard", &[]).await, "The table is paused");
    has_words(run(bo, "/flip", &[("suit", "Spades")]).await, "This table is paused");
}
