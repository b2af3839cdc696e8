//! Closing a table, asking to join, removing a player, and assistants.

use super::*;
use crate::catalogue::said;

async fn open_roster(gm: &User) {
    run(gm, "/gm party", &[]).await;
    gm.click(said("mortals-button-roster")).await.unwrap();
}

#[tokio::test]
async fn a_guest_joins_nothing_until_the_gm_agrees_and_not_after_being_removed() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    let [cy] = room.users(["Cy"]);
    open_roster(&gil).await;
    gil.click(said("door-close-button")).await.unwrap();
    says(&flip(&cy).await, "**Cy**");
    assert!(!run(&gil, "/gm party", &[]).await.text().contains("Cy"));
    for command in ["/table pause", "/xcard"] {
        says(&run(&cy, command, &[]).await, "don't have a seat");
    }

    says(&run(&cy, "/character new", &[("name", "Tam")]).await, said("mortals-refused-closed"));
    cy.click(said("door-knock-button")).await.unwrap();
    says(&ann.click(said("door-let-in-button")).await.unwrap(), said("refused-not-staff"));
    gil.click(said("door-let-in-button")).await.unwrap();
    create(&cy, "Tam", EVEN).await;
    says(&flip(&cy).await, "**Tam**");

    open_roster(&gil).await;
    let roster = gil.click(said("door-open-button")).await.unwrap().reply.unwrap();
    let menu = roster.controls().find(|menu| menu.caption() == said("door-removal-menu")).unwrap();
    gil.operate(&roster, menu, &["Cy"]).await.unwrap();
    says(&flip(&cy).await, "**Cy**");
    says(&run(&cy, "/table accept", &[]).await, "No seat");
}

#[tokio::test]
async fn an_assistant_has_the_gms_tools_until_they_are_a_player_again() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    run(&gil, "/gm npc", &[("name", "Wolf")]).await;
    open_roster(&gil).await;
    let earlier = gil.latest().unwrap();
    open_roster(&gil).await;
    gil.choose(&["Ann"]).await.unwrap();
    says(&gil.choose_on(&earlier, &["Ann"]).await.unwrap(), said("refused-assistant-already"));
    says(&run(&ann, "/gm party", &[]).await, "Wolf (NPC)");
    says(&run(&ann, "/gm xp", &[("character", "Sun King"), ("suit", "Clubs")]).await, "1 XP");
    open_roster(&ann).await;
    says(&ann.choose(&["Bo"]).await.unwrap(), said("refused-assistants-are-gms"));

    open_roster(&gil).await;
    gil.choose(&["Ann"]).await.unwrap();
    says(&run(&ann, "/gm xp", &[("character", "Sun"), ("suit", "Clubs")]).await, "Only the GM");
}

#[tokio::test]
async fn a_nameless_flip_makes_no_character_and_a_gm_is_asked_first() {
    let room = Room::open(1).await;
    let [gil, ..] = campaign(&room).await;
    let [cy] = room.users(["Cy"]);
    for user in [&gil, &cy] {
        says(&run(user, "/flip", &[("suit", "Spades"), ("as", "a gate guard")]).await, "**a gate guard** · ♠");
        says(&user.click("♥").await.unwrap(), "**a gate guard** · ♥");
    }
    says(&run(&gil, "/flip", &[("suit", "Clubs"), ("for", "the weather")]).await, said("mortals-whose-flip"));
    says(&gil.click(said("mortals-button-nameless")).await.unwrap(), "the weather");
    assert_eq!(party_csv(&gil).await.lines().count(), 1 + 2 * 12);
    assert_eq!(room.count("SELECT count(*) FROM members WHERE table_id = 1").await, 3);
    run(&gil, "/gm session", &[]).await;
    crate::record::verify(&room, &crate::record::export(&gil, "json").await).unwrap();
}
