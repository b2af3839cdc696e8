//! Standing answers, the narrator, and the names in the automa's stories.

use demiurge::sandbox::{Message, User};
use itertools::Itertools;

use crate::{
    beginning::{SEED, channel_text},
    beginning_trio::{Ask, By, SHEET_FIELDS, SHEETS, Trio, has},
    catalogue::said,
    tables::{has_words, run},
};

async fn write_sheet(player: &User, sheet: [&str; 5]) {
    player.command("/beginning icon", &SHEET_FIELDS.into_iter().zip(sheet).collect_vec()).await.unwrap();
}

async fn export(reader: &User, format: &str) -> String {
    let reply = reader.command("/table export", &[("format", format)]).await.unwrap().reply.unwrap();
    String::from_utf8(reply.files[0].bytes.to_vec()).unwrap()
}

fn last_dm(player: &User) -> Option<Message> {
    player.dm().sees_here().pop()
}

/// A brisk table at its first scene, and its narrator.
async fn narrated() -> (Trio, User) {
    let trio = Trio::new(SEED, By::Buttons).await;
    let [ann, bo, cy] = &trio.players;
    let [di] = trio.room.users(["Di"]);
    ann.command("/beginning start", &[("length", "short"), ("setup", "quick"), ("brisk", "true")]).await.unwrap();
    for player in [bo, cy] {
        run(player, "/beginning join", &[]).await;
    }
    let refusal = di.command("/beginning join", &[]).await.unwrap().reply.unwrap();
    has_words(
        di.click_on(&refusal, said("beginning-button-narrator")).await.unwrap().text(),
        said("beginning-you-narrate"),
    );
    for (player, sheet) in trio.players.iter().zip(SHEETS) {
        write_sheet(player, sheet).await;
    }
    while !has(&trio.prompt(), said("beginning-set-the-scene")) {
        trio.answer_prompt().await;
    }
    (trio, di)
}

#[tokio::test]
async fn answers_stay_secret_until_the_narrator_sets_the_scene() {
    let (trio, di) = narrated().await;
    let label = said("beginning-answer-ahead");
    let contenders = trio.players.iter().filter(|player| last_dm(player).is_some()).collect_vec();
    let story = |player: &User| format!("Xyzzy of {}", player.name());
    assert!(contenders.len() > 1 && last_dm(&di).is_none());

    for player in &contenders {
        let dm = player.dm();
        dm.click(said("beginning-button-my-hand")).await.unwrap();
        let form = dm.click(label).await.unwrap().modal.unwrap();
        let all = &form.fields().next().unwrap().options.last().unwrap().label;
        dm.submit(&[("limit", all), ("story", "Xyzzy, a draft")]).await.unwrap();
        dm.click(said("beginning-button-withdraw-answer")).await.unwrap();
        let form = dm.click(label).await.unwrap().modal.unwrap();
        assert!(form.fields().any(|field| field.value.as_deref() == Some("Xyzzy, a draft")));
        dm.submit(&[("limit", all), ("story", "Xyzzy, misspelt")]).await.unwrap();
        run(player, "/table amend", &[("text", &story(player))]).await;
        has_words(run(player, "/hand", &[]).await, &story(player));
    }
    assert!(!channel_text(&trio).contains("Xyzzy"));
    for reader in trio.players.iter().chain([&di]) {
        let seen = [export(reader, "json").await, export(reader, "markdown").await, run(reader, "/recap", &[]).await];
        let others = contenders.iter().filter(|player| player.id() != reader.id());
        assert!(others.map(|player| story(player)).all(|story| !seen.concat().contains(&story)));
    }

    di.click_on(&trio.prompt(), said("beginning-set-the-scene")).await.unwrap();
    di.submit(&[("story", "A bridge, at dusk.")]).await.unwrap();
    let (text, book) = (channel_text(&trio), export(&di, "markdown").await);
    has_words(&text, "Showdown");
    for words in contenders.iter().map(|player| story(player)).chain(["A bridge, at dusk".into()]) {
        has_words(&text, &words);
        has_words(&book, &words);
    }
    assert!(!text.contains("a draft") && !book.contains("a draft"));

    run(&trio.players[0], "/table end", &[]).await;
    trio.players[0].click(said("manage-end-button")).await.unwrap();
    for reader in trio.players.iter().chain([&di]) {
        demiurge::records::verify(export(reader, "json").await.as_bytes()).unwrap();
    }
}

#[tokio::test]
async fn a_narrator_whom_the_host_sends_away_cannot_sit_down_again() {
    let (trio, di) = narrated().await;
    trio.players[0].click_on(&trio.prompt(), said("beginning-button-dismiss-narrator")).await.unwrap();
    assert!(matches!(trio.asks(&trio.prompt())[..], [(_, Ask::Scene)]));
    let refusal = di.click(said("beginning-button-narrator")).await.unwrap();
    has_words(refusal.text(), said("beginning-refusal-narrator-unwanted"));
}

#[tokio::test]
async fn amending_a_name_reaches_the_automas_stories() {
    let trio = Trio::new(SEED, By::Buttons).await;
    let ann = &trio.players[0];
    ann.command("/beginning start", &[("length", "short")]).await.unwrap();
    ann.click(said("beginning-button-alone")).await.unwrap();
    write_sheet(ann, SHEETS[0]).await;
    let cues =
        |name: &str| channel_text(&trio).lines().filter(|line| line.starts_with("> ") && line.contains(name)).count();
    while cues("The Sun") == 0 {
        trio.answer_prompt().await;
    }
    let name = ann.autocomplete("/table amend", &[("what", "The Sun")]).await.unwrap()[0].value();
    run(ann, "/table amend", &[("what", &name), ("text", "The Lamp")]).await;
    assert!(cues("The Lamp") > 0 && cues("The Sun") == 0);
    assert!(!export(ann, "markdown").await.contains("The Sun"));
}

#[tokio::test]
async fn a_coin_to_or_from_the_narrator_is_applause() {
    let (trio, di) = narrated().await;
    let post_of = |words: &str| di.sees_here().into_iter().rfind(|post| post.text().contains(words)).unwrap();
    di.click_on(&trio.prompt(), said("beginning-set-the-scene")).await.unwrap();
    di.submit(&[("story", "A bridge.")]).await.unwrap();
    let bidder = trio.play_until(Ask::Bid).await;
    run(bidder, "/beginning bid", &[("story", "The bells ring.")]).await;
    bidder.react(&post_of("A bridge."), "🪙").await.unwrap();
    di.react(&post_of("The bells ring."), "🪙").await.unwrap();
    assert_eq!(trio.room.count("SELECT count(*) FROM coins WHERE text NOTNULL AND NOT granted").await, 2);
    assert!(last_dm(&di).is_none());
}
