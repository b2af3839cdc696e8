//! Games: what a running one keeps back, and what a finished one gives.

use super::*;
use crate::{
    beginning_trio::{Ask, By, Trio},
    catalogue::said,
};

/// Ann plays a short game against two automas, with a picture on her page.
pub async fn finished_game(room: &Room) -> User {
    let [ann] = room.users(["Ann"]);
    run(&ann, "/beginning start", &[("length", "short")]).await;
    for _ in 0..2 {
        run(&ann, "/beginning automa", &[]).await;
    }
    let picture = File::new("sun.png", tiny_skia::Pixmap::new(4, 4).unwrap().encode_png().unwrap());
    ann.command_with_files("/beginning inspire", &[], &[("image", picture)]).await.unwrap();
    for _ in 0..5 {
        run(&ann, "/beginning inspire", &[("text", "embers")]).await;
    }
    let sheet = [("name", "Ash"), ("convincers", "a;b"), ("adherents", "c;d"), ("domain", "e"), ("ideals", "f")];
    run(&ann, "/beginning icon", &sheet).await;
    run(&ann, "/beginning ready", &[]).await;
    let moves: [(&str, &[(&str, &str)]); 7] = [
        ("/beginning expand", &[("suit", "Hearts"), ("trait", "smoke")]),
        ("/beginning scene", &[("first", "1")]),
        ("/beginning scene", &[("first", "2")]),
        ("/beginning lock", &[]),
        ("/beginning bid", &[]),
        ("/beginning keep", &[]),
        ("/narrate", &[]),
    ];
    for (command, options) in moves.iter().cycle().take(1000) {
        if room.count("SELECT count(*) FROM tables WHERE status = 'finished'").await == 1 {
            room.settle().await.unwrap();
            return ann;
        }
        run(&ann, command, options).await;
    }
    panic!("the game did not end");
}

#[tokio::test]
async fn a_finished_game_is_verified_and_comes_back_the_same() {
    let room = Room::open(1).await;
    let ann = finished_game(&room).await;
    let json = export(&ann, "json").await;
    let file = parse(&json);
    assert_eq!([&file["game"], &file["status"]], ["beginning", "finished"]);
    assert_eq!((file["format_version"].as_u64(), file["pictures"][0]["extension"].as_str()), (Some(1), Some("png")));
    assert!(!json.contains(&ann.id().to_string()));

    let fingerprint = file["ledger"][0]["fingerprint"].as_str().unwrap();
    assert!(room.transcript().contains(&fingerprint[..32]));
    assert!(verify(&room, &json).unwrap().contains(fingerprint));
    let forged = verify(&room, &json.replacen("\"A♠\"", "\"A♥\"", 1)).unwrap_err();
    assert!(forged.contains("the check failed"), "{forged}");

    let page = ann.click(said("book-button")).await.unwrap().reply.unwrap().files.remove(0);
    assert!(page.name.ends_with(".html"));
    assert!(String::from_utf8_lossy(&page.bytes).contains("src=\"data:image/png;base64,"));

    let other = Room::open(2).await;
    let [zed] = other.users(["Zed"]);
    says(&import(&zed, json.clone()).await, "Imported");
    assert_eq!(export(&zed, "json").await, json);
    says(&run(&zed, "/status", &[]).await, "Ash");
    says(&run(&zed, "/table delete", &[]).await, "for good");
}

#[tokio::test]
async fn a_running_game_shows_each_reader_only_their_own_cards() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world(&room).await;
    run(&gia, "/gods note", &[("text", "A slip of the pen")]).await;
    run(&gia, "/table undo", &[]).await;
    let spectator = room.add_user("Sam", room.channel);
    spectator.make_manager();
    let public = export(&spectator, "json").await;
    let file = parse(&public);
    assert_eq!([&file["game"], &file["status"]], ["gods-and-mortals", "playing"]);
    assert!(file["state"].is_null() && file["ledger"] == Value::Array(Vec::new()));
    assert!(public.contains("She *drowned* first.") && !public.contains("A slip of the pen"));

    let (own, bid) = (export(&bo, "json").await, public.matches(['♣', '♦', '♥', '♠']).count());
    assert_eq!(bid, 3, "Ann's one card: as the bid, as the winner, and under the answer");
    assert_eq!(own.matches(['♣', '♦', '♥', '♠']).count(), bid + 5);
    assert!(hand(&bo).await.iter().all(|card| own.contains(card)));
    assert!(verify(&room, &own).unwrap_err().contains("nothing to check yet"));
    says(&import(&ann.at(room.add_channel(room.guild, "other")), own).await, said("import-still-running"));

    assert_eq!(String::from_utf8(demiurge(&room, &["export", "1"]).stdout).unwrap(), public);
    assert_eq!(demiurge(&room, &["export", "1", "--as-host"]).stdout, export(&gia, "json").await.into_bytes());
    assert_eq!(demiurge(&room, &["export"]).stdout, b"1\tgods\tplaying\tAerth\n");
    let missing = demiurge(&room, &["export", "2"]);
    assert!(!missing.status.success() && String::from_utf8(missing.stderr).unwrap().contains("no table 2"));
}

#[tokio::test]
async fn an_ended_world_has_a_chronicle_in_which_words_stay_words() {
    let room = Room::open(1).await;
    let [gia, ann, _] = world(&room).await;
    let unplayed = hand(&ann).await;
    run(&gia, "/table end", &[]).await;
    gia.click(said("manage-end-button")).await.unwrap();
    room.settle().await.unwrap();
    let pressed = ann.click(said("book-button")).await.unwrap();
    assert!(pressed.is_private());
    let page = String::from_utf8(pressed.reply.unwrap().files[0].bytes.to_vec()).unwrap();
    assert!(page.contains("She <em>drowned</em> first. &lt;script&gt;") && page.contains("&lt;b&gt;Ilu"));
    assert!(page.contains("10,000 years") && !page.contains("<script") && !page.contains("://"));
    assert!(unplayed.iter().all(|card| !page.contains(card)));

    let markdown = export(&ann, "markdown").await;
    assert!(markdown.starts_with("# Aerth\n") && markdown.contains(r"> She *drowned* first. \<script>"), "{markdown}");
    assert!(demiurge(&room, &["export", "1", "--output", "aerth.md"]).status.success());
    assert_eq!(fs::read_to_string(room.bot.folder.path().join("aerth.md")).unwrap(), markdown);

    let json = export(&gia, "json").await;
    assert!(verify(&room, &json).is_ok() && parse(&json)["status"] == "ended");
    says(&import(&gia, json.clone()).await, "Imported");
    assert_eq!(export(&gia, "json").await, json);
}

#[tokio::test]
async fn an_ended_game_and_its_import_ask_nobody_to_bid() {
    let trio = Trio::playing(1, By::Commands).await;
    trio.play_until(Ask::Bid).await;
    let ann = &trio.players[0];
    says(&run(ann, "/status", &[]).await, said("beginning-ask-open one"));
    run(ann, "/table end", &[]).await;
    ann.click(said("manage-end-button")).await.unwrap();
    let elsewhere = ann.at(trio.room.add_channel(trio.room.guild, "elsewhere"));
    says(&import(&elsewhere, export(ann, "json").await).await, "Imported");
    for user in [ann, &elsewhere] {
        let status = run(user, "/status", &[]).await;
        says(&status, "The Tide");
        assert!(!status.text().contains(said("beginning-ask-open one")), "{}", status.text());
    }
}
