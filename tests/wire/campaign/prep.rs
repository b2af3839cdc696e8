//! The GM's prep, and what a character's file holds.

use demiurge::sandbox::User;

use super::send_party;
use crate::{
    catalogue::said,
    harness::Room,
    mortals::{campaign, run, says},
};

async fn pages_named(user: &User, name: &str) -> usize {
    user.autocomplete("/lore show", &[("entry", name)]).await.unwrap().len()
}

#[tokio::test]
async fn a_described_npc_is_dealt_a_deck_and_shares_a_page_with_its_lore() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    says(&send_party(&gil, "name,description\nVey,A tired captain.\nOx,").await, said("mortals-file-dealt"));
    says(&gil.click(said("mortals-file-button-as-npcs")).await.unwrap(), said("mortals-imported-party yes"));
    assert_eq!([pages_named(&gil, "Vey").await, pages_named(&ann, "Vey").await], [1, 0]);

    run(&gil, "/lore add", &[("name", "Vey"), ("text", "She holds the quay.")]).await;
    assert!(!run(&ann, "/lore show", &[("entry", "Vey")]).await.text().contains("tired"));
    says(&run(&gil, "/character show", &[("character", "Vey")]).await, "She holds the quay.");
    gil.click(said("mortals-button-sheet")).await.unwrap();
    gil.click(said("mortals-button-share")).await.unwrap();
    assert_eq!([pages_named(&gil, "Vey").await, pages_named(&ann, "Vey").await], [1, 1]);
    for (command, option) in [("/lore show", "entry"), ("/character show", "character")] {
        let page = run(&ann, command, &[(option, "Vey")]).await;
        says(&page, "She holds the quay.");
        says(&page, "A tired captain.");
        assert!(!page.text().contains("Determination"));
    }
}

#[tokio::test]
async fn a_retired_characters_file_brings_back_its_lines_and_belongings() {
    let room = Room::open(1).await;
    let [_, ann, _] = campaign(&room).await;
    run(&ann, "/character show", &[]).await;
    for (button, input) in
        [("mortals-belongings", ("items", "A rope\nA lamp")), ("mortals-button-face", ("about", "Tall."))]
    {
        ann.click(said(button)).await.unwrap();
        ann.submit(&[input]).await.unwrap();
    }
    let file = run(&ann, "/character retire", &[]).await.reply.unwrap().files.remove(0);
    let sheet = ann.dm().command_with_files("/character import", &[], &[("file", file)]).await.unwrap();
    says(&sheet, "A rope · A lamp");
    says(&sheet, "Tall.");
}
