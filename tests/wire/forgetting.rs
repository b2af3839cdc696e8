//! `/forget-me` finds every copy of a user's words, and harms nobody else's game.

use demiurge::sandbox::{File, Permission, User};

use crate::{
    beginning_trio::{By, Trio},
    catalogue::said,
    harness::Room,
    tables::{has_words, run},
};

const KEEP: &str = "keep my stories";
const ERASE: &str = "erase my words";
const DECK: (&str, &str) = ("cards", "KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D 3D");

async fn forget(user: &User, choice: &str) {
    run(user, "/forget-me", &[]).await;
    has_words(user.click(choice).await.unwrap().text(), said("forgotten"));
}

async fn file_of(user: &User, command: &str, options: &[(&str, &str)]) -> File {
    user.command(command, options).await.unwrap().reply.unwrap().files.remove(0)
}

async fn upload(user: &User, command: &str, file: File) -> String {
    let answer = user.command_with_files(command, &[], &[("file", file)]).await.unwrap().text();
    if answer.contains(said("mortals-file-preview")) {
        user.click(said("mortals-file-button-import")).await.unwrap().text()
    } else {
        answer
    }
}

/// Every text, title and name that is stored.
async fn stored_words(room: &Room) -> String {
    let sql = "SELECT group_concat(body, char(10)) FROM
               (SELECT body FROM wordings UNION ALL SELECT title FROM headings UNION ALL SELECT name FROM members)";
    sqlx::query_scalar(sql).fetch_one(&room.db).await.unwrap()
}

#[track_caller]
fn lacks(text: &str, words: &str) {
    assert!(!text.contains(words), "“{words}” in:\n{text}");
}

#[tokio::test]
async fn a_mention_in_someone_else_s_words_loses_the_id_and_the_name() {
    let room = Room::open(1).await;
    let [gia, ann] = room.users(["Gia", "Annabel"]);
    run(&gia, "/gods start", &[("world", "Aerth")]).await;
    run(&ann, "/gods join", &[]).await;
    run(&gia, "/gods begin", &[]).await;
    run(&gia, "/gods note", &[("text", &format!("Dreamt by <@{}>.", ann.id()))]).await;
    has_words(stored_words(&room).await, ":Annabel>");
    forget(&ann, KEEP).await;
    let stored = stored_words(&room).await;
    lacks(&stored, "Annabel");
    has_words(stored, "Dreamt by @someone.");
}

#[tokio::test]
async fn personal_characters_are_handed_over_with_their_flips_in_a_form_that_imports() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    run(&ann, "/character new", &[("name", "Rover"), DECK]).await;
    ann.command("/flip", &[("suit", "Spades"), ("for", "to leap the ditch")]).await.unwrap();
    let mut files = ann.command("/forget-me", &[]).await.unwrap().reply.unwrap().files;
    ann.click(ERASE).await.unwrap();
    has_words(String::from_utf8_lossy(&files[2].bytes), "to leap the ditch");
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 0);
    upload(&ann, "/character import", files.remove(1)).await;
    has_words(run(&ann, "/character show", &[]).await, "Rover");
}

#[tokio::test]
async fn a_former_nickname_goes_but_a_god_of_that_name_stays() {
    let room = Room::open(1).await;
    let [gia, odin] = room.users(["Gia", "Odin"]);
    run(&gia, "/gm claim", &[]).await;
    odin.command("/flip", &[("suit", "Spades")]).await.unwrap();
    sqlx::query("UPDATE wordings SET body = 'Grimnir' WHERE body = 'Odin'").execute(&room.db).await.unwrap();
    let odin = odin.at(room.add_channel(room.guild, "world"));
    let gia = gia.at(odin.channel());
    run(&gia, "/gods start", &[("world", "Aerth"), ("ages", "God")]).await;
    run(&odin, "/gods join", &[]).await;
    run(&gia, "/gods begin", &[]).await;
    run(&odin, "/gods ask", &[("question", "Who hangs on the tree?"), ("kind", "new god")]).await;
    let hand = odin.autocomplete("/gods bid", &[("cards", "")]).await.unwrap();
    run(&odin, "/gods bid", &[("cards", &hand[0].name)]).await;
    run(&gia, "/gods pass", &[]).await;
    run(&odin, "/gods answer", &[("text", "The gallows god."), ("name", "Odin")]).await;

    forget(&odin, KEEP).await;
    let words = stored_words(&room).await;
    lacks(&words, "Grimnir");
    assert_eq!((words.matches("Wanderer").count(), words.matches("Odin").count()), (1, 1), "{words}");
}

#[tokio::test]
async fn notes_stay_their_authors_through_the_gms_export_and_import() {
    for leaver in ["Bo", "Gia"] {
        let room = Room::open(1).await;
        let [gia, bo, cy] = room.users(["Gia", "Bo", "Cy"]);
        run(&gia, "/gm claim", &[]).await;
        for (user, name, note) in [(&bo, "Tam", "A rusty sword"), (&bo, "Wren", "A debt"), (&cy, "Ash", "A debt")] {
            run(user, "/character new", &[("name", name), DECK]).await;
            run(user, "/character note", &[("card", "KS"), ("text", note)]).await;
        }
        let sequel = gia.at(room.add_channel(room.guild, "sequel"));
        run(&sequel, "/gm claim", &[]).await;
        let party = file_of(&gia, "/gm export", &[]).await;
        for gm in [&gia, &sequel] {
            upload(gm, "/gm import", party.clone()).await;
        }
        let record = file_of(&gia, "/table export", &[("format", "json")]).await;
        upload(&gia.at(room.add_channel(room.guild, "copy")), "/table import", record).await;
        let copies = stored_words(&room).await.matches("A rusty sword").count();
        assert!(copies >= 3, "{copies}");

        forget(if leaver == "Bo" { &bo } else { &gia }, ERASE).await;
        let words = stored_words(&room).await;
        has_words(run(&cy, "/character show", &[]).await, "A debt");
        if leaver == "Gia" {
            assert_eq!(words.matches("A rusty sword").count(), copies, "{words}");
            continue;
        }
        ["A rusty sword", "Tam", "Wren", "Bo"].into_iter().for_each(|gone| lacks(&words, gone));
        let party = file_of(&gia, "/gm export", &[]).await;
        let third = gia.at(room.add_channel(room.guild, "third"));
        run(&third, "/gm claim", &[]).await;
        upload(&third, "/gm import", party).await;
        assert!(run(&third, "/gm party", &[]).await.matches("Nameless").count() >= 2);
    }
}

#[tokio::test]
async fn an_icon_is_erased_from_the_world_that_it_was_carried_into() {
    let trio = Trio::playing(1, By::Commands).await;
    trio.finish().await;
    let [ann, bo, _] = &trio.players;
    ann.click_on(&trio.prompt(), "Build a world").await.unwrap();
    has_words(run(ann, "/world", &[("search", "tide")]).await, "The Tide");

    forget(bo, ERASE).await;
    let words = stored_words(&trio.room).await;
    ["The Tide", "Salt marshes"].into_iter().for_each(|gone| lacks(&words, gone));
    forget(ann, ERASE).await;
    let sql = "SELECT count(*) FROM present WHERE table_id = 2 AND body LIKE '%The Void%'";
    assert!(trio.room.count(sql).await > 0, "the world's founder takes nobody else's Icon along");
    lacks(&stored_words(&trio.room).await, "The Sun");
}

#[tokio::test]
async fn a_world_keeps_its_title_its_lines_and_its_waiting_posts() {
    let room = Room::open(1).await;
    let [gia, ann] = room.users(["Giacomo", "Ann"]);
    run(&gia, "/gods start", &[("world", "Aerth")]).await;
    run(&ann, "/gods join", &[]).await;
    run(&gia, "/gods begin", &[]).await;
    run(&gia, "/table lines", &[("text", "Spiders")]).await;
    assert_eq!(room.count("SELECT count(*) FROM present WHERE body = 'Spiders' AND author ISNULL").await, 1);
    room.deny(room.channel, Permission::SendMessages);
    run(&gia, "/gods note", &[("text", "The sea has no floor.")]).await;
    run(&ann, "/gods ask", &[("question", "Who sang first?")]).await;

    let posted = room.messages(room.channel).len();
    forget(&gia, ERASE).await;
    room.allow(room.channel, Permission::SendMessages);
    let status = run(&ann, "/status", &[]).await;
    ["Aerth", "Spiders"].into_iter().for_each(|kept| has_words(&status, kept));
    let late = room.messages(room.channel).split_off(posted).into_iter().filter(|post| post.only_for.is_none());
    let late: String = late.map(|post| post.text()).collect();
    has_words(&late, "Who sang first?");
    ["Giacomo", "no floor", &gia.id().to_string()].into_iter().for_each(|gone| lacks(&late, gone));
}

#[tokio::test]
async fn an_import_loses_texts_whose_tags_were_exported_as_names() {
    let room = Room::open(1).await;
    let [gia, bo] = room.users(["Gia", "Bo"]);
    run(&gia, "/gm claim", &[]).await;
    run(&bo, "/character new", &[("name", "Tam"), DECK]).await;
    let note = format!("A debt to <@{}> <:coin:123456789012345678>", gia.id());
    run(&bo, "/character note", &[("card", "KS"), ("text", &note)]).await;
    let record = file_of(&gia, "/table export", &[("format", "json")]).await;
    upload(&gia.at(room.add_channel(room.guild, "copy")), "/table import", record).await;
    has_words(stored_words(&room).await, "A debt to @Gia :coin:");

    forget(&bo, ERASE).await;
    lacks(&stored_words(&room).await, "A debt");
}

#[tokio::test]
async fn a_mention_goes_from_a_table_where_they_never_sat_and_from_its_import() {
    let room = Room::open(1).await;
    let [gia, di] = room.users(["Gia", "Dionne"]);
    run(&gia, "/gm claim", &[]).await;
    run(&gia, "/gm npc", &[("name", &format!("Kin of <@{}>", di.id()))]).await;
    let record = file_of(&gia, "/table export", &[("format", "json")]).await;
    upload(&gia.at(room.add_channel(room.guild, "copy")), "/table import", record).await;
    assert_eq!(stored_words(&room).await.matches("Dionne").count(), 2);

    forget(&di, KEEP).await;
    let words = stored_words(&room).await;
    assert_eq!(words.matches("Kin of @someone").count(), 2, "{words}");
    lacks(&words, "Dionne");
}

#[tokio::test]
async fn a_note_with_an_emoji_is_erased_from_a_party_that_the_gm_imported() {
    let room = Room::open(1).await;
    let [gia, bo] = room.users(["Gia", "Bo"]);
    let sequel = gia.at(room.add_channel(room.guild, "sequel"));
    for gm in [&gia, &sequel] {
        run(gm, "/gm claim", &[]).await;
    }
    run(&bo, "/character new", &[("name", "Tam"), DECK]).await;
    run(&bo, "/character note", &[("card", "KS"), ("text", "A debt <:coin:123456789012345678>")]).await;
    upload(&sequel, "/gm import", file_of(&gia, "/gm export", &[]).await).await;
    has_words(stored_words(&room).await, "A debt :coin:");
    forget(&bo, ERASE).await;
    lacks(&stored_words(&room).await, "A debt");
}

#[tokio::test]
async fn a_share_too_large_for_one_file_or_one_transaction_is_named_and_all_erased() {
    let room = Room::open(1).await;
    let [gia] = room.users(["Gia"]);
    run(&gia, "/gm claim", &[]).await;
    let rows = format!(
        "WITH RECURSIVE ids(id) AS (SELECT 1001 UNION ALL SELECT id + 1 FROM ids WHERE id < 2200)
         SELECT 1 AS table_id, id, 'story' AS kind, iif(id = 2199, hex(zeroblob(8 << 20)), 'A secret') AS body,
                {} AS author FROM ids",
        gia.id()
    );
    room.plant_texts(&rows).await;
    let pictures = "INSERT INTO pictures (table_id, id, author, signature, extension, bytes)
                    SELECT 1, value, user, signature, 'png', x'00' FROM signatures, json_each('[1, 2]')";
    sqlx::query(pictures).execute(&room.db).await.unwrap();
    has_words(run(&gia, "/forget-me", &[]).await, "2 texts of yours did not fit");
    sqlx::query("DELETE FROM texts WHERE id = 2199").execute(&room.db).await.unwrap();
    gia.click(ERASE).await.unwrap();
    room.until(|| gia.sees_here().iter().any(|answer| answer.text().contains(said("forgotten")))).await.unwrap();
    assert_eq!(room.count("SELECT count(*) FROM present WHERE author NOTNULL OR body != '(erased)'").await, 0);
    assert_eq!(room.count("SELECT count(*) FROM pictures").await, 0);
}
