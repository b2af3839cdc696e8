//! Forms: their ids, and where they come from.

use demiurge::sandbox::Route;

use crate::{
    beginning_trio::{By, SHEET_FIELDS, SHEETS, Trio},
    catalogue::said,
    harness::Room,
    mortals::{EVEN, run, says},
};

#[tokio::test]
async fn a_second_edit_on_a_phone_opens_with_the_present_words() {
    let trio = Trio::new(1, By::Commands).await;
    let ann = &trio.players[0];
    ann.use_phone();
    trio.sit_down().await;
    trio.fill_pages().await;
    let open = async || ann.click(said("beginning-button-write-sheet")).await.unwrap().modal.unwrap();
    open().await;
    ann.submit(&SHEET_FIELDS.into_iter().zip(SHEETS[0]).collect::<Vec<_>>()).await.unwrap();
    for (before, after) in [("The Sun", "The Moon"), ("The Moon", "The Stars")] {
        let form = open().await;
        assert!(form.inputs().any(|input| input.value.as_deref() == Some(before)), "{form:?}");
        assert_eq!(open().await.custom_id, form.custom_id);
        ann.submit(&[("name", after)]).await.unwrap();
    }
}

#[tokio::test]
async fn try_again_on_a_phone_keeps_what_was_typed_and_a_form_without_a_digest_is_taken() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    ann.use_phone();
    let offer = run(&ann, "/odds", &[("suit", "Clubs")]).await.reply.unwrap();
    ann.click(said("mortals-button-create")).await.unwrap();
    ann.submit(&[("name", "Rover"), ("cards", "no cards")]).await.unwrap();
    let mut form = ann.click(said("draft-try-again")).await.unwrap().modal.unwrap();
    assert!(form.inputs().any(|input| input.value.as_deref() == Some("Rover")), "{form:?}");

    form.custom_id.truncate(form.custom_id.rfind('#').unwrap());
    ann.return_to_form(form, &offer);
    says(&ann.submit(&[("cards", EVEN)]).await.unwrap(), "Rover");
    says(&run(&ann, "/flip", &[("suit", "spades")]).await, "**Rover**");
}

#[tokio::test]
async fn a_form_from_a_user_s_own_install_asks_discord_nothing_about_that_server() {
    let room = Room::open(1).await;
    let [ann, bo] = room.users(["Ann", "Bo"]);
    ann.install_app();
    let abroad = ann.join(room.add_channel(room.add_guild_without_bot("Abroad"), "general"));
    run(&abroad, "/odds", &[("suit", "Clubs")]).await;
    abroad.click(said("mortals-button-create")).await.unwrap();
    let made = abroad.submit(&[("name", &format!("Rover <@{}>", bo.id())), ("cards", EVEN)]).await.unwrap();
    says(&made, "Rover");
    assert_eq!(made.calls.iter().map(|call| call.route).collect::<Vec<_>>(), [Route::Callback]);
}
