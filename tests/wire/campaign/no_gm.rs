//! Play with no GM, also where only the players have installed the app.

use demiurge::sandbox::{Act, User};

use crate::{
    catalogue::said,
    harness::Room,
    mortals::{EVEN, campaign, create, flip, run, says},
    record::verify,
};

/// Ann plays Rover. The server has no bot.
async fn abroad(room: &Room) -> [User; 3] {
    let channel = room.add_channel(room.add_guild_without_bot("Abroad"), "general");
    let users = room.users(["Ann", "Bo", "Cy"]).map(|user| user.join(channel));
    users.iter().for_each(User::install_app);
    create(&users[0], "Rover", EVEN).await;
    users
}

async fn challenge(user: &User, rival: &User) -> Act {
    run(user, "/contest", &[("opponent", &format!("<@{}>", rival.id())), ("suit", "Spades")]).await
}

async fn tend(user: &User, button: &str, entries: &[(&str, &str)]) -> Act {
    run(user, "/character show", &[]).await;
    user.click(said(button)).await.unwrap();
    user.submit(entries).await.unwrap()
}

#[tokio::test]
async fn a_personal_character_is_wounded_healed_and_rewarded_in_the_open() {
    let room = Room::open(1).await;
    let [ann, ..] = &abroad(&room).await;
    let wound = tend(ann, "mortals-button-wound", &[("amount", "2"), ("reason", "a rockfall")]).await;
    let healing = tend(ann, "mortals-button-heal", &[]).await;
    let award = tend(ann, "mortals-button-xp", &[("suit", "♣")]).await;
    says(&wound, "(a rockfall): K♠ → 3♣, Q♥ → 3♦");
    says(&healing, said("mortals-news-returned"));
    says(&award, "1 XP in ♣");
    assert!([wound, healing, award].iter().all(|act| !act.is_private()));
}

#[tokio::test]
async fn a_campaigns_players_tend_their_own_sheets_once_its_gm_has_left() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = &campaign(&room).await;
    let offers_wound = async |user: &User| {
        let sheet = run(user, "/character show", &[("character", "Sun")]).await.reply.unwrap();
        sheet.controls().any(|control| control.label == said("mortals-button-wound"))
    };
    assert!(!offers_wound(ann).await);
    run(gil, "/table leave", &[]).await;
    assert!(!offers_wound(bo).await);
    tend(ann, "mortals-button-wound", &[("reason", "a rockfall")]).await;
    assert_eq!(super::times_told(&room, room.channel, "a rockfall"), 1);
}

#[tokio::test]
async fn two_personal_characters_contest_to_the_end_across_a_restart() {
    let room = Room::open(1).await;
    let [ann, bo, cy] = &abroad(&room).await;
    create(bo, "Thorn", EVEN).await;
    for typed in ["", "Thorn", &format!("<@{}>", bo.id())] {
        assert!(ann.autocomplete("/contest", &[("opponent", typed)]).await.unwrap().is_empty());
    }
    let post = challenge(ann, bo).await.reply.unwrap();
    assert!(post.pinged == [bo.id()] && !post.text().contains("Thorn"));
    says(&challenge(ann, bo).await, said("mortals-duel-earlier-open"));
    says(&cy.click_on(&post, "Answer ♠").await.unwrap(), said("mortals-refused-duel-not-yours"));
    room.restart().await;

    let answer = bo.click_on(&post, "Answer ♥").await.unwrap();
    assert!(!answer.is_private() && ["Rover", "Thorn", "⚔️"].iter().all(|words| answer.text().contains(words)));
    says(&bo.click_on(&post, "Answer ♠").await.unwrap(), said("mortals-refused-no-call"));
    let mut last = answer;
    for label in ["Reroll", said("mortals-button-stand")] {
        let post = last.reply.unwrap();
        let behind = if post.content.contains(&format!("<@{}>", ann.id())) { ann } else { bo };
        assert!(cy.click_on(&post, label).await.unwrap().is_private());
        last = behind.click_on(&post, label).await.unwrap();
    }
    says(&last, "🏁");
    for player in [ann, bo] {
        says(&run(player, "/reroll", &[]).await, said("mortals-refused-no-flip"));
    }

    run(&bo.dm(), "/forget-me", &[]).await;
    bo.dm().click(said("forget-me-erase-button")).await.unwrap();
    // A session with no GM ends after twelve hours, which publishes its seed.
    room.bot.shift_clock(13 * 60 * 60);
    room.restart().await;
    flip(ann).await;
    let dossier = run(ann, "/forget-me", &[]).await.reply.unwrap().files;
    let json = str::from_utf8(&dossier[2].bytes).unwrap();
    verify(&room, json).unwrap();
    assert!(json.contains("duel_ended") && !json.contains("@Bo") && !json.contains("Thorn"));
}

#[tokio::test]
async fn a_challenge_can_be_declined_or_met_by_someone_with_no_character() {
    let room = Room::open(1).await;
    let [ann, bo, _] = &abroad(&room).await;
    says(&challenge(ann, ann).await, said("mortals-refused-own-opponent"));
    says(&run(ann, "/contest", &[("opponent", "Bo"), ("suit", "Clubs")]).await, said("mortals-duel-hint"));
    let post = challenge(ann, bo).await.reply.unwrap();
    says(&bo.click(said("mortals-button-decline")).await.unwrap(), said("mortals-news-declined"));
    says(&bo.click_on(&post, "Answer ♠").await.unwrap(), said("mortals-refused-no-duel"));
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 1, "nothing is kept of someone who only declines");

    challenge(ann, bo).await;
    says(&bo.choose(&["2"]).await.unwrap(), said("mortals-flip-dealt"));
}
