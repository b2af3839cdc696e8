//! Forms that take a choice or a picture along with their words, and those that the first release left open.

use demiurge::sandbox::{Act, File, Message, Modal, User};
use serde_json::json;

use crate::{
    beginning::{SEED, channel_text},
    beginning_trio::{Ask, By, Trio},
    catalogue::said,
    tables::{has_words, run},
};

/// The labels of a form's choices, with those that are ticked in brackets.
pub fn choices(act: &Act) -> Vec<String> {
    let options = act.modal.as_ref().expect("no form").fields().flat_map(|field| &field.options);
    options.map(|option| if option.default { format!("[{}]", option.label) } else { option.label.clone() }).collect()
}

/// A form as the first release opened it: one text input, in a row.
pub fn released_form(custom_id: &str, input: &str) -> Modal {
    let input = json!({ "type": 4, "style": 2, "custom_id": input, "label": "Words" });
    let form = json!({ "custom_id": custom_id, "title": "Old", "components": [{ "type": 1, "components": [input] }] });
    serde_json::from_value(form).unwrap()
}

/// A table that waits for a scene between the Sun and the Void, and the one who sets it.
async fn at_a_scene() -> (Trio, User) {
    let trio = Trio::playing(SEED, By::Buttons).await;
    let setter = trio.play_until(Ask::Scene).await.clone();
    (trio, setter)
}

/// The id of the first release's button "First: The Void".
fn void_first(prompt: &Message) -> String {
    prompt.controls().next().unwrap().custom_id.replace(r#"{"scene":0}"#, r#"{"scene":2}"#)
}

#[track_caller]
fn assert_void_bids_first(trio: &Trio, story: &str) {
    has_words(channel_text(trio), story);
    let prompt = trio.prompt();
    assert!(matches!(trio.asks(&prompt)[..], [(bidder, Ask::Bid)] if bidder.name() == "Cy"), "{}", prompt.text());
}

#[tokio::test]
async fn a_scene_and_its_first_bidder_are_one_form_that_try_again_keeps() {
    let (trio, setter) = at_a_scene().await;
    let opened = setter.click(said("beginning-set-the-scene")).await.unwrap();
    assert_eq!(choices(&opened), ["[The Sun]", "The Void"]);
    has_words(opened.modal.unwrap().text(), said("beginning-at-issue"));

    run(&trio.players[0], "/table pause", &[]).await;
    let refusal = setter.submit(&[("story", "Noon meets night."), ("first", "The Void")]).await.unwrap();
    has_words(refusal.text(), "paused");
    run(&trio.players[0], "/table resume", &[]).await;
    trio.room.restart().await;

    assert_eq!(choices(&setter.click(said("draft-try-again")).await.unwrap()), ["The Sun", "[The Void]"]);
    setter.submit(&[]).await.unwrap();
    assert_void_bids_first(&trio, "Noon meets night.");
}

#[tokio::test]
async fn a_released_button_ticks_its_bidder_and_a_released_form_is_refused_with_its_words_kept() {
    let (trio, setter) = at_a_scene().await;
    let prompt = trio.prompt();
    let mut button = prompt.controls().next().unwrap().clone();
    button.custom_id = void_first(&prompt);
    assert_eq!(choices(&setter.operate(&prompt, &button, &[]).await.unwrap()), ["The Sun", "[The Void]"]);

    setter.return_to_form(released_form(&button.custom_id, "story"), &prompt);
    has_words(setter.submit(&[("story", "Typed before the upgrade.")]).await.unwrap().text(), "nothing changed");
    assert_eq!(choices(&setter.click(said("draft-try-again")).await.unwrap()), ["The Sun", "[The Void]"]);
    setter.submit(&[]).await.unwrap();
    assert_void_bids_first(&trio, "Typed before the upgrade.");
}

#[tokio::test]
async fn a_released_draft_still_opens() {
    let (trio, setter) = at_a_scene().await;
    let prompt = trio.prompt();
    let id = void_first(&prompt);
    let number = |index| id.split(':').nth(index).unwrap().parse::<u64>().unwrap();
    let route = json!({ "scope": "b", "table": number(1), "prompt": number(2), "action": r#"{"scene":2}"# });
    let draft = json!({ "Form": { "route": route, "fields": [["story", "Kept overnight."]] } });
    let store = sqlx::query("INSERT INTO drafts VALUES (7, ?, ?, ?)");
    store
        .bind(setter.id().0.cast_signed())
        .bind(trio.room.bot.now())
        .bind(draft.to_string())
        .execute(&trio.room.db)
        .await
        .unwrap();

    let mut try_again = prompt.controls().next().unwrap().clone();
    try_again.custom_id = r#"t:0::{"retry":7}"#.into();
    assert_eq!(choices(&setter.operate(&prompt, &try_again, &[]).await.unwrap()), ["The Sun", "[The Void]"]);
    setter.submit(&[]).await.unwrap();
    assert_void_bids_first(&trio, "Kept overnight.");
}

#[tokio::test]
async fn a_page_entry_and_its_picture_are_one_form() {
    let trio = Trio::new(SEED, By::Buttons).await;
    trio.sit_down().await;
    let [ann, bo, cy] = &trio.players;
    let picture = |bytes| [("picture", File::new("sun.png", bytes))];
    let png = || tiny_skia::Pixmap::new(2, 2).unwrap().encode_png().unwrap();

    ann.click(said("beginning-button-entry")).await.unwrap();
    has_words(ann.submit(&[]).await.unwrap().text(), said("beginning-refusal-empty-entry"));
    ann.click(said("beginning-button-entry")).await.unwrap();
    let refusal = ann.submit_with_files(&[("text", "*dawn*")], &picture(b"<svg>".to_vec())).await.unwrap();
    has_words(refusal.text(), said("refused-picture-format"));
    has_words(
        ann.click(said("draft-try-again")).await.unwrap().modal.unwrap().text(),
        "Attach one again: you sent sun.png",
    );
    ann.submit_with_files(&[], &picture(png())).await.unwrap();
    has_words(channel_text(&trio), r"**\*dawn\*** with a picture");

    for player in [bo, cy] {
        player.click(said("beginning-button-entry")).await.unwrap();
        player.submit_with_files(&[], &picture(png())).await.unwrap();
    }
    assert_eq!(trio.room.count("SELECT count(*) FROM pictures").await, 3);
    has_words(
        bo.click(said("beginning-button-entry")).await.unwrap().modal.unwrap().text(),
        r"**\*dawn\*** with a picture",
    );
}
