//! People are understood as they type.

mod labels;
mod markdown;
mod mentions;
mod spoilers;

use demiurge::sandbox::File;

use crate::{
    beginning_trio::{Ask, By, Trio},
    catalogue::said,
    harness::Room,
    mortals::{EVEN, LETTERED, campaign, create, run, says},
};

#[tokio::test]
async fn a_name_from_another_keyboard_is_found_and_has_no_twin() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    create(&ann, "Ka'thra", EVEN).await;
    for typed in ["Ka’thra", "KÁ´THRA", "Ｋａ＇ｔｈｒａ", "Ka\u{200b}'thr\u{430}"] {
        says(&run(&bo, "/character show", &[("character", typed)]).await, "Ka'thra");
        assert_eq!(bo.autocomplete("/odds", &[("character", typed)]).await.unwrap()[0].value(), "Ka'thra");
        for (user, command) in [(&bo, "/character new"), (&bo, "/character rename"), (&gil, "/gm npc")] {
            says(&run(user, command, &[("name", typed)]).await, "called Ka'thra here already");
        }
    }
    assert_eq!(ann.autocomplete("/character note", &[("card", "ｋｓ")]).await.unwrap()[0].value(), "K♠");
}

#[tokio::test]
async fn stored_look_alikes_stay_two_characters() {
    let room = Room::open(1).await;
    let [gil, ..] = campaign(&room).await;
    let rename = "UPDATE wordings SET body = iif(body = 'Sun', 'Ka''thra', 'Ka’thra') WHERE text IN (SELECT text FROM present WHERE kind = 'name')";
    sqlx::query(rename).execute(&room.db).await.unwrap();
    room.restart().await;
    for (name, owner) in [("Ka'thra", "Ann"), ("Ka’thra", "Bo"), ("Ka’thra (Bo)", "Bo")] {
        says(&run(&gil, "/character show", &[("character", name)]).await, owner);
    }

    let party = run(&gil, "/gm export", &[]).await.reply.unwrap().files.remove(0);
    let elsewhere = gil.at(room.add_channel(room.guild, "elsewhere"));
    run(&elsewhere, "/gm claim", &[]).await;
    for (gm, names) in [(&gil, ["Ka'thra", "Ka’thra"]), (&elsewhere, ["Ka'thra", "Ka’thra 2"])] {
        let file = File::new("party.json", party.bytes.to_vec());
        let preview = gm.command_with_files("/gm import", &[], &[("file", file)]).await.unwrap();
        if preview.text().contains(said("mortals-file-preview")) {
            gm.click(said("mortals-file-button-import")).await.unwrap();
        }
        let listed = gm.autocomplete("/gm edit", &[("character", "")]).await.unwrap();
        assert_eq!(listed.iter().map(|choice| choice.value()).collect::<Vec<_>>(), names);
    }
}

#[tokio::test]
async fn a_name_that_reads_like_a_label_is_a_name() {
    let room = Room::open(1).await;
    let [gil, ..] = campaign(&room).await;
    run(&gil, "/gm npc", &[("name", "Sun (Ann)"), ("cards", LETTERED)]).await;
    says(&run(&gil, "/character show", &[("character", "Sun (Ann)")]).await, "NPC");
}

#[tokio::test]
async fn times_are_read_or_explained() {
    let room = Room::open(1).await;
    let [gil, ..] = campaign(&room).await;
    for (away, reply) in [
        ("1.5 hours", "**Away** until"),
        ("Jan 15", "**Away** until"),
        ("2020-01-15", "2020-01-15 is in the past"),
        ("next week", "**Away** until"),
        ("2/3", "could be Feb 3 or Mar 2"),
        ("Apr 31", "has only 30 days"),
        ("soon", "Write it like 2027-01-15"),
    ] {
        says(&run(&gil, "/settings", &[("away", away)]).await, reply);
    }
}

#[tokio::test]
async fn a_recap_keeps_a_spoiler_covered() {
    let trio = Trio::new(1, By::Commands).await;
    trio.sit_down().await;
    trio.fill_pages().await;
    trio.write_sheets(["Sun", "Tide", "Void"].map(|name| [name, "Warmth, Light", "Farmers, Owls", "Deserts", "Truth"]))
        .await;
    let teller = trio.play_until(Ask::Scene).await;
    let first = teller.autocomplete("/beginning scene", &[("first", "")]).await.unwrap()[0].value();
    let story = format!("At the well ||{}||", "the priest dies ".repeat(20));
    run(teller, "/beginning scene", &[("first", &first), ("story", &story)]).await;
    let other = trio.players.iter().find(|player| player.id() != teller.id()).unwrap();
    let recap = run(other, "/recap", &[]).await;
    says(&recap, "At the well (spoiler)");
    assert!(!recap.text().contains("priest"));
}
