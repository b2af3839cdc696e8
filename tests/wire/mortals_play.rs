//! The mortal phase played through, by buttons and forms.

use demiurge::sandbox::{Act, User};

use crate::{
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
    click(&gil, "Party").await;
    says(&choose(&gil, &["2 XP in ♠ conflict"]).await, "for **Sun** and **Sun King**");
    choose(&gil, &["Sun"]).await;
    click(&gil, "GM tools").await;
    says(&click(&gil, "Injure").await, "K♠ → 3♣");
    says(&click(&gil, "Heal").await, "3♣ → K♠");
    click(&gil, "Edit").await;
    says(&fill(&gil, &[("xp", "1 2 3")]).await, "XP must be four whole numbers");
    click(&gil, "Try again").await;
    says(
        &fill(&gil, &[("xp", "2 0 0 1"), ("determination", "4")]).await,
        "Determination 3 → 4; XP Spades 2 → Spades 2, Clubs 1",
    );
    choose(&gil, &["♥ social, 6 cards"]).await;
    room.settle().await.unwrap();
    assert!(ann.pings().last().unwrap().text().contains("♥ social, 6 cards"));
    says(&click(&ann, "Sun: Flip").await, "**Sun** · ♥ social");

    click(&ann, "My sheet").await;
    click(&ann, "Upgrade").await;
    choose(&ann, &["7♣"]).await;
    says(&choose(&ann, &["7♠ for 2 Spades XP"]).await, "♠ conflict 84.8% → **88.9%**");
    click(&ann, "Buy it").await;
    says(&fill(&ann, &[("story", "A soldier now")]).await, "7♠ A soldier now");
    click(&ann, "More").await;
    assert_eq!(click(&ann, "Export").await.reply.unwrap().files.len(), 2);
    click(&ann, "Rename").await;
    says(&fill(&ann, &[("name", "@everyone _Dawn_")]).await, r"\@everyone \_Dawn\_");
    click(&ann, "More").await;
    click(&ann, "Retire").await;
    assert_eq!(click(&ann, "Retire").await.reply.unwrap().files[0].name, "everyone-dawn.json");
    says(&run(&ann, "/character show", &[]).await, "no character here yet");
}

#[tokio::test]
async fn an_extra_card_pings_the_gm_and_an_npc_answers_a_contest() {
    let room = Room::open(12).await;
    let [gil, ann, bo] = campaign(&room).await;
    loop {
        run(&bo, "/flip", &[("suit", "Spades"), ("cards", "7")]).await;
        if click(&bo, "Extra card").await.text().contains("It would make the score") {
            break;
        }
    }
    assert!(gil.pings().last().unwrap().text().contains("does it count?"));
    says(&click(&bo, "GM: allow").await, "Only the GM");
    click(&bo, "Tell how").await;
    says(&fill(&bo, &[("story", "I know *this* blade.")]).await, "I know *this* blade.");
    says(&click(&gil, "GM: allow").await, "It counts.");

    click(&gil, "Party").await;
    click(&gil, "New NPC").await;
    fill(&gil, &[("name", "Wolf")]).await;
    run(&bo, "/contest", &[("opponent", "Wolf"), ("suit", "Spades"), ("cards", "8")]).await;
    says(&click(&ann, "Answer ♠").await, "Wolf is not your character");
    says(&choose(&gil, &["♠ with 1 card"]).await, "So far, **Sun King** leads");
    says(&click(&ann, "GM's options").await, "only the GM may see");
    says(&click(&gil, "GM's options").await, "**Wolf**");
    click(&gil, "Let it stand").await;
    room.until(|| ann.sees().iter().any(|post| post.text().contains("The contest stands: **Sun King** wins")))
        .await
        .unwrap();
}
