//! In the Beginning... with bad input, awkward text and very large Icons.

use demiurge::sandbox::{Act, Error};
use serde_json::{Value, json};

use crate::{
    beginning::{SEED, channel_text, forms::choices},
    beginning_trio::{Ask, By, SHEETS, Trio, has},
    catalogue::said,
};

/// The attempt gets a private refusal that names `cause`, and neither the table nor the channel changes.
async fn refused(trio: &Trio, attempt: impl Future<Output = Result<Act, Error>>, cause: &str) -> Act {
    let state = async || (trio.room.count("SELECT count(*) FROM moves").await, channel_text(trio));
    let before = state().await;
    let act = attempt.await.unwrap();
    assert!(act.is_private() && act.text().contains(cause), "expected “{cause}”, got: {}", act.text());
    assert_eq!(state().await, before);
    act
}

#[tokio::test]
async fn bad_sheets_and_entries_are_refused_and_the_text_is_kept() {
    let trio = Trio::new(SEED, By::Buttons).await;
    let ann = &trio.players[0];
    refused(&trio, ann.command("/beginning ready", &[]), "/beginning start").await;
    trio.sit_down().await;
    refused(&trio, ann.command("/beginning start", &[]), said("refused-channel-occupied game")).await;
    refused(&trio, ann.command("/beginning inspire", &[]), said("beginning-refusal-empty-entry")).await;
    let too_long = ann.command("/beginning inspire", &[("text", &"x".repeat(101))]).await;
    assert_eq!(too_long.unwrap_err().to_string(), "“text” takes 1 to 100 characters");
    trio.fill_pages().await;
    ann.click(said("beginning-button-write-sheet")).await.unwrap();
    let five = [("name", "The Sun"), ("convincers", "a; b"), ("adherents", "c"), ("domain", "d"), ("ideals", "e")];
    let refusal = refused(&trio, ann.submit(&five), "your sheet has 5").await;
    ann.click_on(&refusal.reply.unwrap(), said("draft-try-again")).await.unwrap();
    ann.submit(&[("ideals", "e; f")]).await.unwrap();
    assert!(channel_text(&trio).contains("♥ a\n♥ b\n"));
}

#[tokio::test]
async fn bad_moves_in_a_conflict_are_refused() {
    let trio = Trio::playing(SEED, By::Buttons).await;
    let setter = trio.play_until(Ask::Scene).await;
    let scene = trio.prompt();
    let di = trio.room.add_user("Di", trio.room.channel);
    refused(&trio, setter.command("/beginning scene", &[("first", "4")]), said("beginning-refusal-no-such-seat")).await;
    refused(&trio, setter.command("/token", &[("player", &setter.name())]), said("beginning-refusal-token-to-self"))
        .await;
    refused(&trio, setter.command("/token", &[("player", "Di")]), "Di is not playing").await;
    for (giver, taker) in [(0, 1), (1, 2), (2, 0)] {
        trio.give_token(&trio.players[giver], &trio.players[taker]).await;
    }

    let holder = trio.play_until(Ask::Lock).await;
    let held = holder.autocomplete("/beginning lock", &[("cards", "")]).await.unwrap()[0].name.clone();
    let missing = ["2♣", "3♣", "4♣", "5♣", "6♣", "7♣"].into_iter().find(|card| !held.contains(card)).unwrap();
    refused(&trio, holder.command("/beginning lock", &[("cards", missing)]), said("beginning-refusal-card-not-held"))
        .await;
    refused(&trio, holder.command("/beginning lock", &[("cards", "joker")]), "not a card").await;
    assert!(di.autocomplete("/beginning lock", &[("cards", "")]).await.unwrap().is_empty());

    let bidder = trio.play_until(Ask::Bid).await;
    let idle = trio.players.iter().find(|player| player.id() != bidder.id()).unwrap();
    refused(&trio, idle.click_on(&trio.prompt(), "Open"), &format!("**{}**", bidder.name())).await;
    refused(&trio, idle.command("/beginning bid", &[]), said("beginning-refusal-not-now")).await;
    refused(&trio, di.click_on(&trio.prompt(), "Open"), "not playing").await;
    refused(&trio, di.click_on(&trio.prompt(), said("beginning-button-my-hand")), "not playing").await;
    refused(&trio, setter.operate(&scene, scene.controls().next().unwrap(), &[]), said("beginning-ask-open one")).await;
    bidder.click("Open").await.unwrap();
    refused(
        &trio,
        bidder.submit(&["H1", "C1", "S1"].map(|id| ("traits", id))),
        said("beginning-refusal-wrong-payment"),
    )
    .await;
    refused(&trio, bidder.command("/beginning fold", &[]), said("beginning-refusal-fold-without-raise")).await;
    refused(&trio, bidder.command("/beginning bid", &[("traits", "H9")]), "no trait H9").await;
    refused(
        &trio,
        bidder.command("/beginning bid", &[("traits", "H1 C1 S1 D1")]),
        said("beginning-refusal-wrong-payment"),
    )
    .await;
    let too_long = bidder.command("/beginning bid", &[("story", &"x".repeat(4001))]).await;
    assert_eq!(too_long.unwrap_err().to_string(), "“story” takes 1 to 4000 characters");
    bidder.command("/beginning bid", &[("story", &"x".repeat(4000))]).await.unwrap();
    assert!(channel_text(&trio).contains(&"x".repeat(4000)));
}

#[tokio::test]
async fn two_quick_presses_make_one_move() {
    let trio = Trio::playing(SEED, By::Buttons).await;
    let twice = async |player: &demiurge::sandbox::User, post, label: &str| {
        let before = trio.room.count("SELECT count(*) FROM moves").await;
        let (first, second) = tokio::join!(player.click_on(&post, label), player.click_on(&post, label));
        first.and(second).unwrap();
        assert_eq!(trio.room.count("SELECT count(*) FROM moves").await, before + 1, "{label}");
    };
    for (giver, taker) in [(0, 1), (1, 2), (2, 0), (0, 1), (1, 2), (2, 0)] {
        let hand = trio.players[giver].click(said("beginning-button-my-hand")).await.unwrap().reply.unwrap();
        twice(&trio.players[giver], hand, &format!("to {}", trio.players[taker].name())).await;
    }
    let advancer = trio.play_until(Ask::Advance).await;
    twice(advancer, trio.prompt(), "Bank").await;
    let holder = trio.play_until(Ask::Lock).await;
    twice(
        holder,
        holder.click(said("beginning-button-see-hand")).await.unwrap().reply.unwrap(),
        said("beginning-button-spend"),
    )
    .await;
}

#[tokio::test]
async fn awkward_names_and_traits_show_as_typed_and_ping_nobody() {
    let trio = Trio::new(SEED, By::Buttons).await;
    let bystander = trio.room.add_user("Di", trio.room.channel);
    let mention = format!("<@{}>", bystander.id());
    trio.sit_down().await;
    trio.fill_pages().await;
    let sheet = |name| [name, "@everyone; ||x||", "_x_; 👩‍👩‍👧", "שמש", &mention];
    trio.write_sheets(["@everyone", "||_x_||", &mention].map(sheet)).await;
    trio.finish().await;
    let text = channel_text(&trio);
    for shown in [r"**\@everyone**", r"**\|\|\_x\_\|\|**", r"♥ \|\|x\|\|", "♣ 👩‍👩‍👧\n", "♠ \u{2068}שמש\u{2069}\n"]
    {
        assert!(text.contains(shown), "{shown}");
    }
    assert!(bystander.pings().is_empty());
}

/// Writes 150 long traits for each Icon into the stored game: earning them would take a thousand turns.
async fn grow_icons(trio: &Trio) {
    let db = &trio.room.db;
    let snapshot: String = sqlx::query_scalar("SELECT snapshot FROM tables").fetch_one(db).await.unwrap();
    let mut game: Value = serde_json::from_str(&snapshot).unwrap();
    let traits = (1..=150).map(|n| json!({ "id": format!("{}{n}", ["H", "C", "S", "D"][n % 4]), "text": 9000 + n }));
    for player in game["board"]["players"].as_array_mut().unwrap() {
        player["icon"]["traits"] = traits.clone().collect();
        player["icon"]["numbered"] = json!([150, 150, 150, 150]);
    }
    sqlx::query("UPDATE tables SET snapshot = ?").bind(game.to_string()).execute(db).await.unwrap();
    let rows = "WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 150)
                SELECT tables.id AS table_id, 9000 + n AS id, 'trait' AS kind,
                       substr(n || format('%.100c', '_'), 1, 100) AS body, NULL AS author FROM tables, up";
    trio.room.plant_texts(rows).await;
}

#[tokio::test]
async fn an_icon_with_150_traits_shows_bids_and_folds() {
    let trio = Trio::playing(SEED, By::Buttons).await;
    trio.play_until(Ask::Scene).await;
    grow_icons(&trio).await;
    let opener = trio.play_until(Ask::Bid).await;
    assert!(trio.prompt().text().contains("150 traits"));

    let sheets = opener.click(said("beginning-button-icons")).await.unwrap().reply.unwrap();
    for page in 2..=11 {
        opener.click(&format!("Page {page} of 33")).await.unwrap();
    }
    let last_page = trio.room.message(sheets.id).unwrap().text();
    assert!(last_page.contains(SHEETS[0][0]) && last_page.contains("`D147`"));

    let cheapest = opener.autocomplete("/beginning bid", &[("traits", "")]).await.unwrap();
    assert_eq!(cheapest.len(), 25);
    // One trait from an early page and one from the last, neither in the conflict's suit.
    assert!(channel_text(&trio).contains("Conflict of ♥"));
    opener.click(said("beginning-button-choose-traits")).await.unwrap();
    opener.click("Page 2 of 6").await.unwrap();
    assert!(opener.choose(&["C1"]).await.unwrap().text().contains("So far: ♣\u{a0}1\\_"));
    for page in 3..=6 {
        opener.click(&format!("Page {page} of 6")).await.unwrap();
    }
    let offered = choices(&opener.choose(&["D147"]).await.unwrap());
    let ticked = offered.iter().filter_map(|label| label.strip_prefix('[')?.split('_').next());
    assert_eq!(ticked.collect::<Vec<_>>(), ["♣ 1", "♦ 147"]);
    opener.submit(&[]).await.unwrap();
    assert!(channel_text(&trio).contains("♦\u{a0}147"));

    trio.play_until(Ask::Bid).await.command("/beginning raise", &[]).await.unwrap();
    let folder = trio.play_until(Ask::Bid).await;
    assert!(has(&trio.prompt(), "Fold"));
    let picker = folder.click("Fold").await.unwrap().reply.unwrap();
    let menu = picker.controls().next().unwrap();
    folder.operate(&picker, menu, &[&menu.options[0].value]).await.unwrap();
    assert!(channel_text(&trio).contains(said("beginning-folds")));
    assert!(folder.command("/status", &[]).await.unwrap().text().contains("Turn"));
}

#[tokio::test]
async fn a_reminder_names_its_players_ahead_of_what_they_are_asked() {
    let room = crate::harness::Room::open(1).await;
    let [ann, bo, cy] = room.users(["Ann", "Bo", "Cy"]);
    for (player, command) in [(&ann, "start"), (&bo, "join"), (&cy, "join")] {
        player.command(&format!("/beginning {command}"), &[]).await.unwrap();
    }
    ann.command("/table nudge", &[]).await.unwrap();
    let reminder = room.messages(room.channel).pop().unwrap().text();
    assert!(reminder.contains(&format!("<@{}>, <@{}>, start your page", bo.id(), cy.id())), "{reminder}");
}

#[tokio::test]
async fn a_token_goes_only_to_the_player_whom_its_button_names() {
    let trio = Trio::playing(SEED, By::Buttons).await;
    let [ann, bo, _] = &trio.players;
    let hand = ann.command("/hand", &[]).await.unwrap().reply.unwrap();
    let di = trio.room.add_user("Di", trio.room.channel);
    ann.command("/table replace", &[("new", "Di"), ("old", &bo.name())]).await.unwrap();
    di.command("/table accept", &[]).await.unwrap();
    refused(&trio, ann.click_on(&hand, &format!("🪙 to {}", bo.name())), said("table-stale-control")).await;
}
