//! The mortal phase played through, by buttons and forms.

use demiurge::sandbox::{Act, Error, User};
use futures_util::future::join_all;
use itertools::Itertools;

use crate::{
    catalogue::said,
    harness::Room,
    mortals::{campaign, run, says},
};

async fn click(user: &User, label: &str) -> Act {
    user.click(label).await.unwrap()
}

/// Picks from the newest menu that offers all of `picks`.
async fn choose(user: &User, picks: &[&str]) -> Act {
    user.choose(picks).await.unwrap()
}

async fn fill(user: &User, fields: &[(&str, &str)]) -> Act {
    user.submit(fields).await.unwrap()
}

#[tokio::test]
async fn the_gm_runs_a_character_from_the_party_screen() {
    let room = Room::open(11).await;
    let [gil, ann, _] = campaign(&room).await;
    click(&gil, said("mortals-button-party")).await;
    says(&choose(&gil, &["2 XP in ♠ conflict"]).await, "for **Sun** and **Sun King**");
    choose(&gil, &["Sun"]).await;
    let tools = click(&gil, said("mortals-button-gm-tools")).await.reply.unwrap();
    let injury = click(&gil, said("mortals-button-injure")).await;
    says(&injury, &format!("{} K♠ → 3♣", said("mortals-news-injured no")));
    let again = gil.click_on(&tools, said("mortals-button-injure")).await.unwrap().text();
    assert!(!again.contains(said("mortals-news-injured no")), "a double press injures once");
    says(&click(&gil, said("mortals-button-heal")).await, "3♣ → K♠");
    click(&gil, said("mortals-button-edit")).await;
    says(&fill(&gil, &[("xp", "1 2 3")]).await, said("mortals-refused-edit-xp"));
    click(&gil, said("draft-try-again")).await;
    says(
        &fill(&gil, &[("xp", "2 0 0 1"), ("determination", "4")]).await,
        "Determination 3 → 4; XP Spades 2 → Spades 2, Clubs 1",
    );
    choose(&gil, &["6 cards"]).await;
    fill(&gil, &[("suit", "♥ social")]).await;
    room.settle().await.unwrap();
    assert!(ann.pings().last().unwrap().text().contains("♥ social, 6 cards"));
    says(&click(&ann, "Sun: Flip").await, "**Sun** · ♥ social");

    click(&ann, said("mortals-button-my-sheet")).await;
    click(&ann, said("mortals-button-upgrade")).await;
    choose(&ann, &["7♣"]).await;
    says(&choose(&ann, &["7♠ for 2 Spades XP"]).await, "♠ conflict 84.8% → **88.9%**");
    click(&ann, said("mortals-button-buy")).await;
    says(&fill(&ann, &[("story", "A soldier now")]).await, "7♠ A soldier now");
    click(&ann, said("mortals-button-more")).await;
    assert_eq!(click(&ann, said("mortals-button-export")).await.reply.unwrap().files.len(), 2);
    click(&ann, said("mortals-button-rename")).await;
    says(&fill(&ann, &[("name", "@everyone _Dawn_")]).await, r"\@everyone \_Dawn\_");
    click(&ann, said("mortals-button-more")).await;
    click(&ann, said("mortals-button-retire")).await;
    assert_eq!(click(&ann, said("mortals-button-retire")).await.reply.unwrap().files[0].name, "everyone-dawn.json");
    says(&run(&ann, "/character show", &[]).await, said("mortals-refused-no-character"));
}

#[tokio::test]
async fn a_double_press_makes_one_move_even_where_a_button_never_goes_stale() {
    let room = Room::open(11).await;
    let [gil, ann, _] = campaign(&room).await;
    let party = click(&gil, said("mortals-button-party")).await.reply.unwrap();
    let sheet = click(&ann, said("mortals-button-my-sheet")).await.reply.unwrap();
    let before = room.count("SELECT count(*) FROM moves").await;

    let awards = join_all([0; 2].map(|_| gil.choose_on(&party, &["2 XP in ♠ conflict"]))).await;
    let flips = join_all([0; 2].map(|_| ann.click_on(&sheet, "Flip ♠"))).await;
    for pair in [awards, flips] {
        let doubles =
            pair.into_iter().map(Result::unwrap).filter(|act| act.text().contains(said("request-double-press")));
        assert!(doubles.exactly_one().ok().unwrap().is_private());
    }
    assert_eq!(room.count("SELECT count(*) FROM moves").await, before + 2);
}

#[tokio::test]
async fn an_undo_never_hits_the_wrong_one_of_a_channel_s_two_tables() {
    let room = Room::open(11).await;
    let [gil, ann, _] = campaign(&room).await;
    let injure = async || run(&gil, "/gm injure", &[("character", "Sun")]).await;
    let undone = async |kind: &str| {
        let sql = "SELECT count(*) FROM moves JOIN tables ON id = table_id WHERE undone AND kind = ?";
        sqlx::query_scalar::<_, i64>(sql).bind(kind).fetch_one(&room.db).await.unwrap()
    };
    run(&gil, "/gods start", &[("world", "Aerth")]).await;
    injure().await;
    run(&gil, "/table undo", &[]).await;
    assert_eq!([undone("mortals").await, undone("gods").await], [1, 0]);

    run(&ann, "/gods join", &[]).await;
    run(&gil, "/gods begin", &[]).await;
    run(&gil, "/gods note", &[("text", "Two moons")]).await;
    injure().await;
    says(&run(&gil, "/table undo", &[]).await, "Pick one in the `game` option");
    says(&run(&gil.at(room.add_channel(room.guild, "chat")), "/table undo", &[]).await, "use the `game` option");
    run(&gil, "/table undo", &[("game", "1")]).await;
    assert_eq!([undone("mortals").await, undone("gods").await], [2, 0]);
}

#[tokio::test]
async fn an_extra_card_pings_the_gm_and_an_npc_answers_a_contest() {
    let room = Room::open(12).await;
    let [gil, ann, bo] = campaign(&room).await;
    loop {
        run(&bo, "/flip", &[("suit", "Spades"), ("cards", "7")]).await;
        if click(&bo, said("mortals-button-extra")).await.text().contains(said("mortals-extra-would-score")) {
            break;
        }
    }
    assert!(gil.pings().last().unwrap().text().contains(said("mortals-extra-ask-gm")));
    says(&click(&bo, said("mortals-button-allow")).await, "Only the GM");
    click(&bo, said("mortals-button-tell")).await;
    says(&fill(&bo, &[("story", "I know *this* blade.")]).await, "I know *this* blade.");
    says(&click(&gil, said("mortals-button-allow")).await, said("mortals-extra-counts"));

    click(&gil, said("mortals-button-party")).await;
    click(&gil, said("mortals-button-new-npc")).await;
    fill(&gil, &[("name", "Wolf")]).await;
    click(&gil, said("mortals-button-share")).await;
    run(&bo, "/contest", &[("opponent", "Wolf"), ("suit", "Spades"), ("cards", "8")]).await;
    says(&click(&ann, "Answer ♠").await, "Wolf is not your character");
    says(&choose(&gil, &["♠ with 1 card"]).await, "So far, **Sun King** leads");
    says(&click(&ann, said("mortals-button-gm-options")).await, said("mortals-refused-hidden"));
    says(&click(&gil, said("mortals-button-gm-options")).await, "**Wolf**");
    click(&gil, said("mortals-button-stand")).await;
    room.until(|| ann.sees().iter().any(|post| post.text().contains("The contest stands: **Sun King** wins")))
        .await
        .unwrap();
}

#[tokio::test]
async fn from_the_end_of_a_world_to_a_first_upgrade() {
    let room = Room::open(13).await;
    let [gil, ann, bo] = room.users(["Gil", "Ann", "Bo"]);
    // Each step waits for its posts, so that the transcript has one order.
    let step = async |act: Result<Act, Error>| {
        room.settle().await.unwrap();
        act.unwrap()
    };
    let command = async |user: &User, name, options: &[(&str, &str)]| step(user.command(name, options).await).await;
    let press = async |user: &User, label| step(user.click(label).await).await;
    let pick = async |user: &User, picks: &[&str]| step(user.choose(picks).await).await;
    let send = async |user: &User, fields: &[(&str, &str)]| step(user.submit(fields).await).await;

    command(&gil, "/gods start", &[("world", "Aerth")]).await;
    command(&ann, "/gods join", &[]).await;
    command(&bo, "/gods join", &[]).await;
    command(&gil, "/gods begin", &[]).await;
    for question in ["What is the world made of?", "Is there magic?"] {
        command(&gil, "/gods ask", &[("question", question)]).await;
        for (user, count) in [(&ann, 5), (&bo, 1)] {
            let hand = user.autocomplete("/gods bid", &[("cards", "")]).await.unwrap();
            let cards = hand.iter().map(|card| &card.name).take(count).join(" ");
            command(user, "/gods bid", &[("cards", &cards)]).await;
        }
        command(&gil, "/gods pass", &[]).await;
        command(&gil, "/gods close", &[]).await;
    }
    command(&gil, "/gods finish", &[]).await;
    gil.click(said("gods-button-finish")).await.unwrap();
    let god_phase = room.transcript().len();

    press(&ann, said("mortals-button-create")).await;
    says(&send(&ann, &[("name", "Sun")]).await, "Your pool from the God phase");
    let builder = press(&ann, said("mortals-button-choose-cards")).await.text();
    let pool = builder.lines().last().unwrap().rsplit(' ').take(12).collect_vec();
    says(&pick(&ann, &pool[..11]).await, "Not saved. A deck has exactly 12 cards, and this has 11");
    says(&pick(&ann, &pool).await, said("mortals-saved"));
    press(&ann, said("mortals-button-auto")).await;
    press(&ann, said("mortals-button-done")).await;
    press(&ann, said("mortals-elements")).await;
    let deck = ann.autocomplete("/character note", &[("card", "")]).await.unwrap();
    send(&ann, &[(&deck[0].value(), "My mother's sword")]).await;
    says(&command(&bo, "/character new", &[("name", "Sun King")]).await, "To make a legal deck: add");

    command(&ann, "/odds", &[("suit", "Spades")]).await;
    command(&ann, "/flip", &[("suit", "Spades"), ("for", "cutting the rope")]).await;
    press(&ann, said("mortals-button-flip-again")).await;
    command(&gil, "/gm request", &[("character", "Sun King"), ("suit", "Diamonds"), ("cards", "3")]).await;
    press(&bo, "Sun King: Flip").await;
    says(&press(&bo, "Reroll").await, said("mortals-rerolled-with-determination"));

    command(&ann, "/contest", &[("opponent", "Sun King"), ("suit", "Hearts"), ("cards", "8"), ("for", "the crown")])
        .await;
    pick(&bo, &["♥ with 1 card"]).await;
    press(&bo, said("mortals-button-stand")).await;
    assert!(bo.latest().unwrap().text().contains("The contest stands: **Sun** wins"));

    says(&command(&gil, "/gm injure", &[("character", "Sun")]).await, "(My mother's sword)");
    command(&gil, "/gm xp", &[("character", "everyone"), ("suit", "Clubs"), ("amount", "3")]).await;
    let from = bo.autocomplete("/character upgrade", &[("card", "♣")]).await.unwrap().remove(0).name;
    let offers = bo.autocomplete("/character upgrade", &[("card", &from), ("to", "")]).await.unwrap();
    let to = offers.last().unwrap().name.split(' ').next().unwrap();
    let bought =
        command(&bo, "/character upgrade", &[("card", &from), ("to", to), ("story", "A bear's strength")]).await;
    says(&bought, said("mortals-upgrade-warning"));
    says(&press(&bo, said("mortals-button-buy-anyway")).await, "3 Clubs XP");
    command(&gil, "/gm session", &[]).await;
    command(&gil, "/gm party", &[]).await;
    insta::assert_snapshot!("mortals", room.transcript()[god_phase..].trim());
}
