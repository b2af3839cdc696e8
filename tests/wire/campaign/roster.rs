//! Closing a table, asking to join, removing a player, and assistants.

use super::*;

async fn open_roster(gm: &User) {
    run(gm, "/gm party", &[]).await;
    gm.click("Roster").await.unwrap();
}

#[tokio::test]
async fn a_guest_joins_nothing_until_the_gm_agrees_and_not_after_being_removed() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    let [cy] = room.users(["Cy"]);
    open_roster(&gil).await;
    gil.click("Close the table").await.unwrap();
    says(&flip(&cy).await, "**Cy**");
    assert!(!run(&gil, "/gm party", &[]).await.text().contains("Cy"));
    for command in ["/table pause", "/xcard"] {
        says(&run(&cy, command, &[]).await, "don't have a seat");
    }

    says(&run(&cy, "/character new", &[("name", "Tam")]).await, "only when its GM agrees");
    cy.click("Ask to join").await.unwrap();
    says(&ann.click("Let them in").await.unwrap(), "Only a campaign's GM");
    gil.click("Let them in").await.unwrap();
    create(&cy, "Tam", EVEN).await;
    says(&flip(&cy).await, "**Tam**");

    open_roster(&gil).await;
    let roster = gil.click("Open the table").await.unwrap().reply.unwrap();
    let menu = roster.controls().find(|menu| menu.caption() == "Remove a player").unwrap();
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
    says(&gil.choose_on(&earlier, &["Ann"]).await.unwrap(), "an assistant already");
    says(&run(&ann, "/gm party", &[]).await, "Wolf (NPC)");
    says(&run(&ann, "/gm xp", &[("character", "Sun King"), ("suit", "Clubs")]).await, "1 XP");
    open_roster(&ann).await;
    says(&ann.choose(&["Bo"]).await.unwrap(), "Only the GM can name");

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
    says(&run(&gil, "/flip", &[("suit", "Clubs"), ("for", "the weather")]).await, "Whose flip is it?");
    says(&gil.click("Someone nameless").await.unwrap(), "the weather");
    assert_eq!(party_csv(&gil).await.lines().count(), 1 + 2 * 12);
    assert_eq!(room.count("SELECT count(*) FROM members WHERE table_id = 1").await, 3);
    run(&gil, "/gm session", &[]).await;
    crate::record::verify(&room, &crate::record::export(&gil, "json").await).unwrap();
}
