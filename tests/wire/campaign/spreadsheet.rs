//! The party, out to a spreadsheet and back.

use itertools::Itertools;

use super::*;
use crate::catalogue::said;

/// Sun has a story element, a wound and XP.
async fn seasoned(room: &Room) -> [User; 3] {
    let [gil, ann, bo] = campaign(room).await;
    run(&ann, "/character note", &[("card", "QH"), ("text", "A debt to <:coin:123456789012345678>")]).await;
    run(&gil, "/gm injure", &[("character", "Sun")]).await;
    run(&gil, "/gm xp", &[("character", "Sun"), ("suit", "Hearts")]).await;
    [gil, ann, bo]
}

#[tokio::test]
async fn an_unedited_file_changes_nothing_whatever_columns_it_has_lost() {
    let room = Room::open(1).await;
    let [gil, ann, _] = seasoned(&room).await;
    run(&ann, "/contest", &[("opponent", "Sun King"), ("suit", "Spades")]).await;
    let (csv, moves) = (party_csv(&gil).await, room.count("SELECT count(*) FROM moves").await);
    for columns in [2, 3, 6, 8, usize::MAX] {
        let fewer = csv.lines().map(|row| row.split(',').take(columns).join(",")).join("\n");
        says(&send_party(&gil, &fewer).await, "changes nothing");
    }
    assert_eq!(room.count("SELECT count(*) FROM moves").await, moves);

    says(&send_party(&gil, "name,xp_clubs\nSun,4").await, said("mortals-file-preview"));
    gil.click(said("mortals-file-button-import")).await.unwrap();
    let sheet = run(&ann, "/character show", &[]).await;
    for words in ["Hearts 1, Clubs 4", "A debt", "in place of K♠"] {
        says(&sheet, words);
    }
}

#[tokio::test]
async fn a_file_renames_raises_a_deck_past_the_cap_and_is_asked_about_its_npcs() {
    let room = Room::open(1).await;
    let [gil, _, bo] = seasoned(&room).await;
    let csv = party_csv(&gil).await.replace("Sun King", "Old King").replace("Old King,3D", "Old King,10D");
    says(&send_party(&gil, &csv).await, "name Sun King → Old King");
    run(&gil, "/gm xp", &[("character", "Sun King"), ("suit", "Clubs")]).await;
    says(&gil.click(said("mortals-file-button-import")).await.unwrap(), "has changed since");
    gil.click(said("mortals-file-button-import")).await.unwrap();
    says(&run(&bo, "/character show", &[]).await, "Bo · sum 81");

    let wolf = "name,cards\nWolf,4C 5C 6C 4D 5D 6D 4H 5H 6H 4S 5S 6S";
    says(&send_party(&gil, wolf).await, said("mortals-file-npcs-question"));
    gil.click(said("mortals-file-button-as-npcs")).await.unwrap();
    says(&run(&gil, "/gm party", &[]).await, "Wolf (NPC)");
    assert_eq!(times_told(&room, room.channel, "Wolf"), 0);
    says(&send_party(&gil, "name,npc\nWolf,no").await, "“npc” column of Wolf");
}

#[tokio::test]
async fn a_large_party_is_whole_after_flips_retirements_an_undo_and_a_restart() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    send_party(
        &gil,
        &format!("name,cards,npc\n{}", (1..=40).map(|number| format!("Guard {number},{EVEN},yes")).join("\n")),
    )
    .await;
    gil.click(said("mortals-file-button-import")).await.unwrap();
    flip(&ann).await;
    run(&gil, "/gm retire", &[("character", "Guard 7")]).await;
    let before = party_csv(&gil).await;
    run(&gil, "/gm injure", &[("character", "Guard 9")]).await;
    run(&gil, "/table undo", &[]).await;
    room.restart().await;
    assert_eq!((party_csv(&gil).await, before.lines().count()), (before.clone(), 1 + 41 * 12));
    assert!(room.count("SELECT length(snapshot) FROM tables").await < 1000);
}

#[tokio::test]
async fn a_preview_shows_a_change_to_a_wound_and_what_it_would_end() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    run(&ann, "/character note", &[("card", "KS"), ("text", "A sword")]).await;
    run(&gil, "/gm injure", &[("character", "Sun")]).await;
    flip(&ann).await;
    let csv = party_csv(&gil).await;
    says(&send_party(&gil, &csv.replace("KS,A sword", "AS,A sword")).await, "wounds 3♣ for K♠ → 3♣ for A♠");
    says(&send_party(&gil, &csv.replace("A sword", "")).await, "**Sun**: the story of K♠ is removed");
    says(&send_party(&gil, "name,out\nSun,yes").await, "The open flip of **Sun** stands as it is");
}

#[tokio::test]
async fn a_preview_lapses_when_a_character_changes_though_its_words_would_not() {
    let room = Room::open(1).await;
    let [gil, ann, _] = seasoned(&room).await;
    send_party(&gil, &party_csv(&gil).await.replace("A debt to", "A gift from")).await;
    run(&ann, "/character note", &[("card", "QH"), ("text", "An oath")]).await;
    says(&gil.click(said("mortals-file-button-import")).await.unwrap(), "has changed since");
    says(&run(&ann, "/character show", &[]).await, "An oath");
    gil.click(said("mortals-file-button-import")).await.unwrap();
    says(&run(&ann, "/character show", &[]).await, "A gift from");
}

#[tokio::test]
async fn add_as_new_npcs_makes_npcs_though_the_file_says_that_they_are_none() {
    let room = Room::open(1).await;
    let [gil, _, bo] = campaign(&room).await;
    let preview = send_party(&gil, &party_csv(&gil).await.replace("Sun King", "Shadow")).await;
    says(&preview, "leave **Sun King** untouched, and add **Shadow** to your NPCs");
    gil.click(said("mortals-file-button-as-new-npcs")).await.unwrap();
    says(&run(&gil, "/gm party", &[]).await, "Shadow (NPC)");
    says(&run(&bo, "/character show", &[]).await, "Sun King");
    assert_eq!(times_told(&room, room.channel, "Shadow"), 0);
}

#[tokio::test]
async fn a_file_that_would_overwrite_ones_own_character_is_shown_first() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    let send = async |xp: u8| {
        let file = File::new("sun.csv", format!("name,cards,xp_clubs\nSun,{EVEN},{xp}"));
        ann.command_with_files("/character import", &[], &[("file", file)]).await.unwrap()
    };
    says(&send(1).await, said("mortals-ready"));
    says(&send(2).await, "XP Clubs 1 → Clubs 2");
    says(&run(&ann, "/character show", &[]).await, "XP: Clubs 1");
    ann.click(said("mortals-file-button-import")).await.unwrap();
    says(&run(&ann, "/character show", &[]).await, "XP: Clubs 2");
}

#[tokio::test]
async fn a_name_in_windows_1251_is_previewed_and_imported_as_it_was_typed() {
    let room = Room::open(1).await;
    let [gil, ..] = campaign(&room).await;
    let csv = format!("name;cards;npc\r\nВасилиса;{EVEN};yes\r\n");
    let file = File::new("party.csv", encoding_rs::WINDOWS_1251.encode(&csv).0.into_owned());
    says(&gil.command_with_files("/gm import", &[], &[("file", file)]).await.unwrap(), "**Василиса**: a new NPC");
    says(&gil.click(said("mortals-file-button-import")).await.unwrap(), "**Василиса** is ready");
}
