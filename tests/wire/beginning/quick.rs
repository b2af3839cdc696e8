//! Starting at once, and what a newcomer is told on the way.

use itertools::Itertools;

use crate::{
    beginning::{SEED, channel_text, forms::choices},
    beginning_trio::{Ask, By, SHEET_FIELDS, SHEETS, Trio, has},
    catalogue::{said, worded},
    tables::{has_words, run},
};

#[tokio::test]
async fn a_quick_table_has_its_name_and_flips_at_the_third_sheet() {
    let trio = Trio::new(SEED, By::Buttons).await;
    let [ann, bo, cy] = &trio.players;
    ann.command("/beginning start", &[("name", "  The *First*   Night "), ("setup", "quick")]).await.unwrap();
    has_words(channel_text(&trio), r"In the Beginning... The \*First\* Night");
    has_words(bo.click(said("beginning-button-alone")).await.unwrap().text(), said("beginning-refusal-others-table"));
    for player in [bo, cy] {
        player.click(said("beginning-button-join")).await.unwrap();
    }
    let text = channel_text(&trio);
    let pages = text.lines().filter_map(|line| line.split_once("from these sparks: "));
    assert_eq!(pages.map(|(_, sparks)| sparks.split(" · ").count()).collect_vec(), [6, 6, 6]);
    assert_eq!(trio.room.count("SELECT count(*) FROM present WHERE kind = 'entry' AND author IS NULL").await, 18);

    for (player, sheet) in trio.players.iter().zip(SHEETS) {
        assert!(!channel_text(&trio).contains(&worded("beginning-turn", &["1"])));
        player.command("/beginning icon", &SHEET_FIELDS.into_iter().zip(sheet).collect_vec()).await.unwrap();
    }
    has_words(channel_text(&trio), &worded("beginning-turn", &["1"]));
    has_words(run(ann, "/games", &[]).await, r"The \*First\* Night");

    run(ann, "/table end", &[]).await;
    ann.click(said("manage-end-button")).await.unwrap();
    let export = async |format| {
        let reply = ann.command("/table export", &[("format", format)]).await.unwrap().reply.unwrap();
        reply.files[0].bytes.clone()
    };
    let book = String::from_utf8(export("markdown").await.to_vec()).unwrap();
    let spark: String =
        sqlx::query_scalar("SELECT body FROM present WHERE kind = 'entry'").fetch_one(&trio.room.db).await.unwrap();
    assert!(book.contains("Night") && book.contains(&spark), "{book}");
    demiurge::records::verify(&export("json").await).unwrap();
}

#[tokio::test]
async fn surprise_me_drafts_a_new_sheet_each_time_and_keeps_the_edits() {
    let trio = Trio::new(SEED, By::Buttons).await;
    let ann = &trio.players[0];
    ann.command("/beginning start", &[]).await.unwrap();
    ann.click(said("beginning-button-alone")).await.unwrap();
    let draft = async || {
        let form = ann.click(said("beginning-button-surprise")).await.unwrap().modal.unwrap();
        form.fields().map(|field| field.value.clone().unwrap()).collect_vec()
    };
    let (first, second) = (draft().await, draft().await);
    assert_ne!(first, second);
    ann.submit(&[("name", "My Own")]).await.unwrap();
    let text = channel_text(&trio);
    assert!(text.contains("My Own") && text.contains(&worded("beginning-turn", &["1"])), "{text}");
    second[1..].iter().flat_map(|list| list.split("; ")).for_each(|each| has_words(text.clone(), each));
}

#[tokio::test]
async fn a_bid_is_one_form_with_the_cheapest_traits_ticked() {
    let trio = Trio::playing(SEED, By::Buttons).await;
    let bidder = trio.play_until(Ask::Bid).await;
    let prompt = trio.prompt();
    has_words(prompt.text(), said("beginning-first-bid-lesson"));
    assert!(
        prompt.content.ends_with("open the bidding with 1 trait.")
            && !has(&prompt, said("beginning-button-choose-traits"))
    );
    has_words(bidder.click(said("button-rules")).await.unwrap().text(), "**Icon**");

    let opened = bidder.click("Open").await.unwrap();
    let ticked = ["[♥ Warmth for all]", "♥ Golden light", "♣ Farmers", "♣ Early risers", "♠ Deserts", "♦ Hide nothing"];
    assert_eq!(choices(&opened), ticked);
    let form = opened.modal.unwrap().text();
    assert!(form.contains("Your hand: ") && form.contains("The price is 1 ♥ trait"), "{form}");

    let refusal = bidder.submit(&[("traits", "♣ Farmers"), ("story", "The fields rise up.")]).await.unwrap();
    has_words(refusal.text(), "not the exact price, which is 1 ♥ trait");
    assert!(choices(&bidder.click(said("draft-try-again")).await.unwrap()).contains(&"[♣ Farmers]".into()));
    bidder.submit(&[("traits", "♣ Farmers"), ("traits", "♠ Deserts")]).await.unwrap();
    has_words(channel_text(&trio), "opens with ♣\u{a0}Farmers and ♠\u{a0}Deserts.");
    has_words(channel_text(&trio), "The fields rise up.");
}
