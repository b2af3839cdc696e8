//! The mortal phase: flips, whose character makes them, and what is refused.

use demiurge::sandbox::{Act, File, User};

use crate::{catalogue::said, harness::Room};

/// Three cards of each suit, for a Determination of 3.
pub const EVEN: &str = "KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D 2D";
/// Six letters, so that any seven cards hold one. It sums to 74, for a Determination of 1.
pub const LETTERED: &str = "AS KS QS JS AH KH 2C 2D 2H 2S 3C 3D";

pub async fn run(user: &User, command: &str, options: &[(&str, &str)]) -> Act {
    user.command(command, options).await.unwrap()
}

pub async fn create(user: &User, name: &str, cards: &str) {
    says(&run(user, "/character new", &[("name", name), ("cards", cards)]).await, said("mortals-ready"));
}

pub async fn flip(user: &User) -> Act {
    run(user, "/flip", &[("suit", "Spades")]).await
}

#[track_caller]
pub fn says(act: &Act, expected: &str) {
    assert!(act.text().contains(expected), "no “{expected}” in:\n{}", act.text());
}

/// Gil is the GM, Ann plays Sun and Bo plays Sun King.
pub async fn campaign(room: &Room) -> [User; 3] {
    let [gil, ann, bo] = room.users(["Gil", "Ann", "Bo"]);
    run(&gil, "/gm claim", &[]).await;
    create(&ann, "Sun", EVEN).await;
    create(&bo, "Sun King", LETTERED).await;
    room.settle().await.unwrap();
    [gil, ann, bo]
}

#[tokio::test]
async fn a_flip_is_one_public_call_with_or_without_a_character_or_a_campaign() {
    let room = Room::open(1).await;
    let [_, ann, _] = campaign(&room).await;
    let cy = room.add_user("Cy", room.channel);
    let elsewhere = cy.at(room.add_channel(room.guild, "chat"));
    for user in [&elsewhere, &elsewhere, &ann, &cy, &cy.dm()] {
        let before = room.calls().len();
        let act = flip(user).await;
        room.settle().await.unwrap();
        assert_eq!(room.calls().len(), before + 1);
        assert!(
            !act.is_private()
                && ["Success · score ", "Failure · score 0"].iter().any(|start| act.text().starts_with(start))
        );
        says(&act, if user.id() == ann.id() { "**Sun**" } else { "**Cy**" });
    }
}

#[tokio::test]
async fn a_personal_character_goes_with_its_user_to_dms_and_servers_without_the_bot() {
    let room = Room::open(2).await;
    let [ann] = room.users(["Ann"]);
    ann.install_app();
    let abroad = ann.join(room.add_channel(room.add_guild_without_bot("Abroad"), "general"));
    says(&run(&abroad, "/odds", &[("suit", "Clubs")]).await, said("mortals-refused-no-character"));
    abroad.click(said("mortals-button-create")).await.unwrap();
    abroad.submit(&[("name", "Rover"), ("cards", EVEN)]).await.unwrap();
    for user in [&abroad, &ann.dm(), &ann] {
        says(&flip(user).await, "**Rover**");
        says(&user.click("Reroll").await.unwrap(), said("mortals-first-draw"));
        says(&run(user, "/odds", &[("suit", "Clubs")]).await, "4 ████████░░  84.8%");
    }
    says(&run(&ann, "/reroll", &[]).await, said("mortals-refused-no-reroll"));
    room.settle().await.unwrap();
    assert_eq!(room.count("SELECT count(*) FROM messages").await, 0, "a personal table posts nothing");
}

#[tokio::test]
async fn the_nearest_campaign_decides_and_several_are_asked_about_once() {
    let room = Room::open(3).await;
    let [gil, ann, _] = campaign(&room).await;
    let [second, linked, chat] = ["second", "linked", "chat"].map(|name| room.add_channel(room.guild, name));
    create(&ann.dm(), "Rover", EVEN).await;
    says(&flip(&ann.at(chat)).await, "**Sun**");

    run(&gil.at(second), "/gm claim", &[]).await;
    create(&ann.at(second), "Moon", EVEN).await;
    run(&gil.at(linked), "/table link", &[("channel", &second.to_string())]).await;
    let own_campaign = room.add_thread(room.channel, "side quest");
    let places =
        [(room.channel, "Sun"), (own_campaign, "Sun"), (linked, "Moon"), (room.add_thread(linked, "aside"), "Moon")];
    for (channel, name) in places {
        says(&flip(&ann.at(channel)).await, &format!("**{name}**"));
    }

    let ann = ann.at(chat);
    assert!(flip(&ann).await.is_private());
    says(&ann.click("Moon").await.unwrap(), "**Moon** · ♠");
    says(&flip(&ann).await, "**Moon**");
    says(&run(&ann, "/flip", &[("suit", "Clubs"), ("character", "Sun")]).await, "**Sun**");
    run(&ann, "/character use", &[("character", "Rover")]).await;
    says(&flip(&ann).await, "**Rover**");

    let ann = ann.at(room.channel);
    says(&flip(&ann).await, "**Sun**");
    run(&ann, "/character use", &[("character", "rover")]).await;
    says(&flip(&ann).await, "**Rover**");
    says(&run(&gil, "/gm party", &[]).await, "Rover (Ann)");
    room.until(|| gil.sees().iter().any(|post| post.text().contains("XP none · imported"))).await.unwrap();
}

#[tokio::test]
async fn bad_input_names_its_cause_and_changes_nothing() {
    let room = Room::open(4).await;
    let [gil, ann, bo] = campaign(&room).await;
    let moves = room.count("SELECT count(*) FROM moves").await;
    let new = |cards| vec![("name", "Moon"), ("cards", cards)];
    for (user, command, options, cause) in [
        (&ann, "/character new", new("KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D"), "this has 11"),
        (&ann, "/character new", new("KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D ks"), "K♠ is there twice"),
        (&ann, "/character new", new("KS KH KD KC QS QH 2S 2H 2D 2C 4S 9S"), "sum to 81"),
        (&ann, "/character new", new("KS 11h"), "“11h” is not a card"),
        (
            &ann,
            "/character upgrade",
            vec![("card", "7c"), ("to", "8c"), ("story", "Grit")],
            "costs 1 ♣ XP, and you have 0",
        ),
        (&ann, "/gm injure", vec![("character", "Sun King")], "Only the GM"),
        (&ann, "/gm xp", vec![("character", "Sun"), ("suit", "Clubs")], "Only the GM"),
        (&bo, "/flip", vec![("suit", "Clubs"), ("character", "sun")], "Sun is not your character"),
        (&gil, "/gm injure", vec![("character", "su")], said("mortals-refused-ambiguous")),
        (&gil, "/gm edit", vec![("character", "Sun"), ("xp", "3")], "both `suit` and `xp`"),
    ] {
        let act = run(user, command, &options).await;
        assert!(act.is_private());
        says(&act, cause);
    }
    assert_eq!(room.count("SELECT count(*) FROM moves").await, moves);
}

#[tokio::test]
async fn two_presses_of_reroll_spend_one_point_also_across_a_restart() {
    let room = Room::open(5).await;
    let [_, ann, bo] = campaign(&room).await;
    let post = flip(&ann).await.reply.unwrap();
    room.restart().await;
    says(&bo.click_on(&post, "Reroll").await.unwrap(), said("mortals-refused-not-yours"));
    let (first, second) = tokio::join!(ann.click_on(&post, "Reroll"), ann.click_on(&post, "Reroll"));
    assert_ne!(first.unwrap().is_private(), second.unwrap().is_private());
    says(&run(&ann, "/character show", &[]).await, "Determination: 2 of 3 left");
}

#[tokio::test]
async fn players_see_neither_an_npcs_deck_nor_a_secret_flip() {
    let room = Room::open(6).await;
    let [gil, ann, bo] = campaign(&room).await;
    let wolf = "9S 9H 9D 9C 6S 6H 6D 6C 5S 5H 5C 4D";
    run(&gil, "/gm npc", &[("name", "Wolf"), ("cards", wolf)]).await;
    gil.click(said("mortals-button-share")).await.unwrap();
    run(&gil, "/gm injure", &[("character", "Wolf")]).await;
    let secret = run(&ann, "/flip", &[("suit", "Hearts"), ("for", "eavesdropping"), ("secret", "true")]).await;
    assert!(secret.is_private());
    says(&run(&bo, "/character show", &[("character", "Wolf")]).await, said("mortals-sheet-npc"));
    says(&run(&bo, "/character export", &[("character", "Wolf")]).await, said("mortals-refused-hidden"));
    says(&run(&bo, "/odds", &[("suit", "Clubs"), ("character", "Wolf")]).await, said("mortals-refused-hidden"));
    assert!(bo.autocomplete("/character note", &[("character", "Wolf"), ("card", "")]).await.unwrap().is_empty());
    for command in ["/gm party", "/gm export", "/status", "/hand", "/recap"] {
        run(&bo, command, &[]).await;
    }
    room.settle().await.unwrap();
    let all_seen_by = |user: &User| -> String {
        let files = user.sees().into_iter().flat_map(|message| message.files);
        let files = files.map(|file| String::from_utf8_lossy(&file.bytes).into_owned());
        user.sees().iter().map(|message| message.text()).chain(files).collect()
    };
    for hidden in ["9♥", "6♦", "eavesdropping"] {
        assert!(all_seen_by(&gil).contains(hidden) && !all_seen_by(&bo).contains(hidden), "{hidden}");
    }
    assert!(!all_seen_by(&bo).contains("9H"));
}

#[tokio::test]
async fn a_party_goes_through_a_spreadsheet_into_another_campaign() {
    let room = Room::open(7).await;
    let [gil, ann, _] = campaign(&room).await;
    run(&ann, "/character note", &[("card", "KS"), ("text", "=SUM(A1) «épée»")]).await;
    run(&gil, "/gm injure", &[("character", "Sun")]).await;
    let export = async |gm: &User| run(gm, "/gm export", &[("format", "csv")]).await.reply.unwrap().files.remove(0);
    let file = export(&gil).await;

    let other = room.add_channel(room.guild, "other");
    let (gil, ann) = (gil.at(other), ann.at(other));
    run(&gil, "/gm claim", &[]).await;
    let broken = File::new("party.csv", String::from_utf8_lossy(&file.bytes).replace(",AH,", ",1H,").into_bytes());
    says(&gil.command_with_files("/gm import", &[], &[("file", broken)]).await.unwrap(), "Row 15: “1H” is not a card");
    gil.command_with_files("/gm import", &[], &[("file", file.clone())]).await.unwrap();
    says(&gil.click(said("mortals-file-button-import")).await.unwrap(), "Imported 2 characters");
    assert_eq!(export(&gil).await.bytes, file.bytes);
    says(&run(&ann, "/character use", &[("character", "Sun")]).await, "in place of K♠ (=SUM(A1) «épée»)");
}

#[tokio::test]
async fn a_missed_deadline_makes_the_called_flip_in_the_channel() {
    let room = Room::open(8).await;
    let [gil, _, bo] = campaign(&room).await;
    run(&gil, "/table pace", &[("deadline", "30s")]).await;
    run(&gil, "/gm request", &[("character", "Sun"), ("suit", "Clubs"), ("for", "the climb")]).await;
    let overdue = "UPDATE tables SET due_at = 1, common = json_set(common, '$.clocks[1].due_at', 1)";
    sqlx::query(overdue).execute(&room.db).await.unwrap();
    room.until(|| bo.sees().iter().any(|post| post.text().contains("**Sun** · ♣ physical · the climb"))).await.unwrap();
}
