//! Secrets change hands only on purpose.

use super::*;
use crate::{
    catalogue::said,
    mortals::{EVEN, LETTERED, campaign, create},
    record::{export_file, import},
    sight::delete_it,
};

const SECRET: &str = "They sing under the harbour.";

async fn add_secret(gm: &User) {
    add(gm, "The Choir", SECRET, &[("secret", "true")]).await;
    assert!(knows(gm).await);
}

/// By its page, and so by a suggestion.
async fn knows(user: &User) -> bool {
    let on_page = show(user, "The Choir").await.text().contains(SECRET);
    assert_eq!(suggested(user, "harbour").await.len(), usize::from(on_page));
    on_page
}

async fn exports_it(user: &User) -> bool {
    String::from_utf8_lossy(&export_file(user, &[("format", "json")]).await.bytes).contains(SECRET)
}

fn was_told(room: &Room, words: &str) -> bool {
    room.messages(room.channel).iter().any(|post| post.only_for.is_none() && post.text().contains(words))
}

/// Gia has finished a world with a secret, and runs its campaign for Ann and Bo.
async fn finished_world(room: &Room) -> [User; 3] {
    let users = world(room).await;
    add_secret(&users[0]).await;
    finish(&users[0]).await;
    users
}

async fn leave_to_nobody(gm: &User) {
    says(&run(gm, "/table leave", &[]).await, "Who gets your secrets");
    gm.click(said("secrets-nobody-hides-button")).await.unwrap();
}

async fn forget(user: &User) -> Act {
    run(user, "/forget-me", &[]).await;
    user.click(said("forget-me-keep-button")).await.unwrap()
}

#[tokio::test]
async fn a_new_campaign_in_the_old_channel_gets_only_the_open_lore() {
    for is_moved in [true, false] {
        let room = Room::open(1).await;
        let [gia, ..] = finished_world(&room).await;
        let [cy, di] = room.users(["Cy", "Di"]);
        if is_moved {
            let gia = gia.at(room.add_channel(room.guild, "elsewhere"));
            run(&gia, "/table move", &[("game", "2")]).await;
        } else {
            run(&gia, "/table end", &[]).await;
            gia.click(said("manage-end-button")).await.unwrap();
        }
        run(&cy, "/gm claim", &[]).await;
        says(&show(&cy, "Ilu").await, "She drowned first");
        assert!(!knows(&cy).await && knows(&gia).await);

        // Nor does it help that both GMs are forgotten.
        create(&di, "Tam", EVEN).await;
        forget(&cy).await;
        if forget(&gia).await.text().contains("Who gets") {
            gia.click(said("secrets-nobody-hides-button")).await.unwrap();
        }
        run(&di, "/gm claim", &[]).await;
        di.click(said("secrets-poll-agree-button")).await.unwrap();
        assert!(was_told(&room, "**Di** now keeps") && !knows(&di).await);
    }
}

#[tokio::test]
async fn a_player_who_claims_while_the_world_is_built_gets_none_of_its_secrets() {
    let room = Room::open(1).await;
    let [gia, ann, _] = world(&room).await;
    add_secret(&gia).await;
    run(&ann, "/gm claim", &[]).await;
    finish(&gia).await;
    ann.click(said("door-world-admit-button")).await.unwrap();
    assert!(!knows(&ann).await && knows(&gia).await);
}

#[tokio::test]
async fn a_worlds_secrets_go_with_its_campaign_and_do_not_come_back_when_that_is_deleted() {
    let room = Room::open(1).await;
    let [gia, ann, _] = finished_world(&room).await;
    run(&gia, "/table host", &[("player", "Ann")]).await;
    assert!(was_told(&room, "handed their secrets to **Ann**"));
    assert!(knows(&ann).await && exports_it(&ann).await);
    assert!(!knows(&gia).await && !exports_it(&gia).await);

    run(&ann, "/table delete", &[]).await;
    delete_it(&ann).await;
    assert!(knows(&ann).await && !knows(&gia).await);
    forget(&ann).await;
    assert!(!knows(&gia).await);
    assert_eq!(room.count("SELECT count(*) FROM keepers WHERE user NOTNULL").await, 0);
}

#[tokio::test]
async fn a_forgotten_gms_secrets_wait_for_those_who_played_with_them() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = finished_world(&room).await;
    says(&forget(&gia).await, "Who gets your secrets");
    says(&gia.click(said("secrets-nobody-hides-button")).await.unwrap(), said("forgotten"));

    let [cy, di] = room.users(["Cy", "Di"]);
    create(&di, "Tam", EVEN).await;
    says(&run(&cy, "/gm claim", &[]).await, said("done-poll-opened"));
    for stranger in [&cy, &di] {
        says(&stranger.click(said("secrets-poll-agree-button")).await.unwrap(), said("refused-no-vote"));
    }
    ann.click(said("secrets-poll-agree-button")).await.unwrap();
    assert!(!knows(&cy).await && !exports_it(&cy).await);
    bo.click(said("secrets-poll-agree-button")).await.unwrap();
    assert!(was_told(&room, "**Cy** now keeps") && knows(&cy).await);
}

#[tokio::test]
async fn a_gm_who_leaves_or_is_forgotten_names_an_heir_who_must_still_be_there() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = finished_world(&room).await;
    let question = run(&gia, "/table leave", &[]).await.reply.unwrap();
    run(&bo, "/table leave", &[]).await;
    says(&gia.click_on(&question, "Give them to Bo").await.unwrap(), said("refused-host-unseated"));
    run(&gia, "/table leave", &[]).await;
    gia.click("Give them to Ann").await.unwrap();
    assert!(knows(&ann).await && !knows(&gia).await);

    run(&bo, "/table accept", &[]).await;
    forget(&ann).await;
    says(&ann.click("Give them to Bo").await.unwrap(), said("forgotten"));
    assert!(was_told(&room, "handed their secrets to **Bo**") && knows(&bo).await);
}

#[tokio::test]
async fn the_gm_comes_back_without_a_vote_and_any_vote_lapses() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    run(&gil, "/gm npc", &[("name", "Wolf")]).await;
    let wolf = format!("Wolf ({})", said("mortals-owner-npc"));
    leave_to_nobody(&gil).await;
    run(&ann, "/gm claim", &[]).await;
    assert!(!run(&ann, "/gm party", &[]).await.text().contains(&wolf));
    let copy = run(&ann, "/gm claim", &[]).await.reply.unwrap();
    run(&gil, "/gm claim", &[]).await;
    says(&run(&gil, "/gm party", &[]).await, &wolf);
    says(&ann.click_on(&copy, said("secrets-poll-agree-button")).await.unwrap(), said("refused-poll-over"));
    assert!(bo.controls().iter().all(|control| control.label != said("secrets-poll-agree-button")));
}

#[tokio::test]
async fn a_silent_player_holds_a_vote_up_for_three_days_even_if_they_are_removed() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    add_secret(&gil).await;
    run(&gil, "/gm party", &[]).await;
    gil.click(said("mortals-button-roster")).await.unwrap();
    gil.choose(&["Ann"]).await.unwrap();
    gil.leave();
    run(&ann, "/gm claim", &[]).await;

    run(&ann, "/gm party", &[]).await;
    let roster = ann.click(said("mortals-button-roster")).await.unwrap().reply.unwrap();
    let menu = roster.controls().find(|menu| menu.caption() == said("door-removal-menu")).unwrap();
    ann.operate(&roster, menu, &["Bo"]).await.unwrap();
    ann.click(said("secrets-poll-agree-button")).await.unwrap();
    assert!(!knows(&ann).await);

    let wait = "UPDATE tables SET common = json_set(common, '$.succession.polls[0].quiet_at', 0)";
    sqlx::query(wait).execute(&room.db).await.unwrap();
    ann.click(said("secrets-poll-agree-button")).await.unwrap();
    assert!(knows(&ann).await);
}

#[tokio::test]
async fn a_manager_hands_over_no_secrets_without_leave_and_is_named_for_ending() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    let [mo, pal] = room.users(["Mo", "Pal"]);
    mo.make_manager();
    create(&mo, "Tam", LETTERED).await;
    add_secret(&gil).await;

    run(&mo, "/table host", &[("player", "Mo")]).await;
    ann.click(said("secrets-poll-agree-button")).await.unwrap();
    assert!(!knows(&mo).await);
    gil.click(said("secrets-poll-object-button")).await.unwrap();

    run(&mo, "/table replace", &[("old", "Gil"), ("new", "Pal")]).await;
    pal.click(said("button-take-seat")).await.unwrap();
    assert!(!knows(&mo).await && !knows(&pal).await);
    gil.click(said("secrets-poll-agree-button")).await.unwrap();
    assert!(knows(&pal).await && !knows(&gil).await);

    run(&mo, "/table end", &[]).await;
    mo.click(said("manage-end-button")).await.unwrap();
    assert!(was_told(&room, "**Mo** did that, as a manager"));
}

#[tokio::test]
async fn only_the_gm_passes_on_a_seat_whose_history_has_secrets() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    let [mo] = room.users(["Mo"]);
    mo.make_manager();
    run(&gil, "/gm npc", &[("name", "Wolf")]).await;
    run(&gil, "/table host", &[("player", "Ann")]).await;
    let offer = [("old", "Gil"), ("new", "Mo")];
    says(&run(&mo, "/table replace", &offer).await, said("refused-offer-of-insider"));
    says(&run(&ann, "/table replace", &offer).await, said("done-seat-offered"));
}

#[tokio::test]
async fn a_stand_in_needs_the_other_players_but_a_gms_own_offer_does_not() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world(&room).await;
    let [cy, di] = room.users(["Cy", "Di"]);
    add_secret(&gia).await;
    run(&gia, "/table replace", &[("old", "Gia"), ("new", "Cy")]).await;
    cy.click(said("button-take-seat")).await.unwrap();
    assert!(knows(&cy).await);

    leave_to_nobody(&cy).await;
    run(&ann, "/table replace", &[("old", "Cy"), ("new", "Di")]).await;
    di.click(said("button-take-seat")).await.unwrap();
    bo.click(said("secrets-poll-object-button")).await.unwrap();
    assert!(!knows(&di).await);
    run(&ann, "/table host", &[("player", "Ann")]).await;
    assert!(!knows(&ann).await);
    bo.click(said("secrets-poll-agree-button")).await.unwrap();
    assert!(knows(&ann).await);
}

#[tokio::test]
async fn a_lobby_with_secrets_closes_if_its_gm_names_no_heir() {
    let room = Room::open(1).await;
    let [gia, ann] = room.users(["Gia", "Ann"]);
    run(&gia, "/gods start", &[("world", "Moon")]).await;
    run(&ann, "/gods join", &[]).await;
    add_secret(&gia).await;
    run(&gia, "/table leave", &[]).await;
    gia.click(said("secrets-nobody-closes-button")).await.unwrap();
    assert!(was_told(&room, said("table-ended")) && !knows(&ann).await);
}

#[tokio::test]
async fn someone_can_go_on_after_a_lone_gm_pauses_and_leaves() {
    for has_secrets in [false, true] {
        let room = Room::open(1).await;
        let [gil, cy] = room.users(["Gil", "Cy"]);
        run(&gil, "/gm claim", &[]).await;
        if has_secrets {
            add_secret(&gil).await;
        }
        run(&gil, "/gm party", &[]).await;
        gil.click(said("mortals-button-roster")).await.unwrap();
        gil.click(said("door-close-button")).await.unwrap();
        run(&gil, "/table pause", &[]).await;
        run(&gil, "/table leave", &[]).await;
        if has_secrets {
            says(&run(&cy, "/gm claim", &[]).await, said("refused-secrets-abandoned"));
            run(&cy, "/table end", &[]).await;
            cy.click(said("manage-end-button")).await.unwrap();
        }
        run(&cy, "/gm claim", &[]).await;
        assert!(was_told(&room, "**Cy** is the GM") && !knows(&cy).await);
    }
}

#[tokio::test]
async fn a_pause_is_lifted_only_by_its_own_button_and_by_any_player_once_the_host_has_gone() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    run(&ann, "/table pause", &[]).await;
    let status = run(&gil, "/status", &[]).await.reply.unwrap();
    run(&bo, "/xcard", &[]).await;
    says(&gil.click_on(&status, said("button-resume")).await.unwrap(), said("refused-earlier-pause"));
    says(&run(&ann, "/table resume", &[]).await, "Only the host");
    gil.leave();
    run(&ann, "/table resume", &[]).await;
    assert!(was_told(&room, said("table-resumed")));
}

#[tokio::test]
async fn whoever_was_handed_a_worlds_secrets_keeps_them_in_an_import_of_it() {
    let room = Room::open(1).await;
    let [gia, ann, _] = finished_world(&room).await;
    run(&gia, "/table host", &[("player", "Ann")]).await;
    let file = export_file(&ann, &[("format", "json")]).await;
    let copy = room.add_channel(room.guild, "copy");
    import(&ann.at(copy), file.bytes.to_vec()).await;
    assert!(knows(&ann.at(copy)).await && !knows(&gia.at(copy)).await);
}
