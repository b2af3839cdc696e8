//! What one person can cost: quotas, what is kept of a file, and exports that fit.

use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};
use serde_json::json;

use super::{games::finished_game, *};
use crate::catalogue::said;

/// A PNG that does not compress.
fn noise(side: u32) -> Vec<u8> {
    let (mut rng, mut png) = (ChaCha20Rng::seed_from_u64(1), std::io::Cursor::new(Vec::new()));
    let pixels = image::RgbImage::from_fn(side, side, |_, _| image::Rgb(rng.random()));
    pixels.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

/// The sample world, with this many further notes, all of these words.
fn world_with_notes(count: u32, words: &str) -> Value {
    let mut file = parse(include_str!("../../../docs/samples/world.json"));
    for id in 9000..9000 + count {
        let entry = json!({"id": id, "age": 0, "source": "note", "wording": {"text": id, "by": []}});
        file["state"]["lore"].as_array_mut().unwrap().push(entry);
        file["texts"].as_array_mut().unwrap().push(json!({"id": id, "kind": "story", "body": words}));
        file["state"]["numbered"] = id.into();
    }
    file
}

#[tokio::test]
async fn an_import_keeps_only_what_it_uses_and_its_book_stays_in_proportion() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    let mut file = world_with_notes(80, &format!("{} ||it lives||", ">".repeat(3980)));
    file["texts"].as_array_mut().unwrap().push(json!({"id": 8000, "kind": "story", "body": "unused"}));
    says(&import(&ann, file.to_string()).await, "Imported");
    assert_eq!(room.count("SELECT count(*) FROM texts WHERE id >= 8000").await, 80);
    let book = export(&ann, "html").await;
    assert!(book.len() < 80 * 4000 * 5 && book.matches(">it lives</span>").count() == 80, "{}", book.len());
}

#[tokio::test]
async fn an_import_that_fails_late_or_was_cut_short_leaves_nothing() {
    let room = Room::open(1).await;
    let ann = finished_game(&room).await;
    let left = "INSERT INTO tables (kind, slot, home, status, created_at, common, snapshot)
                VALUES ('gods', 'game', 0, 'ended', 0, '', '')";
    sqlx::query(left).execute(&room.db).await.unwrap();
    let mut file = parse(&export(&ann, "json").await);
    file["pictures"][0]["base64"] = "PHN2Zz4=".into();
    says(&import(&ann, file.to_string()).await, said("import-picture-unusable"));
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 1);
}

#[tokio::test]
async fn pictures_stored_whole_are_shrunk_in_an_export_that_can_be_imported() {
    let room = Room::open(1).await;
    let ann = finished_game(&room).await;
    let photo = [noise(16), vec![7; 10 << 20]].concat();
    sqlx::query("UPDATE pictures SET bytes = ?").bind(&photo).execute(&room.db).await.unwrap();
    let act = run(&ann, "/table export", &[("format", "json")]).await;
    says(&act, "I shrank 1 picture");
    let [file] = &act.reply.as_ref().unwrap().files[..] else { panic!("it is not one file") };
    verify(&room, str::from_utf8(&file.bytes).unwrap()).unwrap();
    says(&import(&ann, file.bytes.to_vec()).await, "Imported");
    assert_eq!(room.count("SELECT max(length(bytes)) FROM pictures").await, photo.len() as i64);
    assert_eq!(room.count("SELECT count(*) FROM pictures").await, 2);
}

#[tokio::test]
async fn a_running_game_says_that_its_export_cannot_be_imported() {
    let room = Room::open(1).await;
    let [gia, ..] = world(&room).await;
    let words = run(&gia, "/table export", &[("format", "json")]).await.text();
    assert!(words.contains("cannot be imported") && !words.contains("/table import"), "{words}");
    run(&gia, "/table end", &[]).await;
    gia.click(said("manage-end-button")).await.unwrap();
    says(&run(&gia, "/table export", &[("format", "json")]).await, "</table import:");
}

#[tokio::test]
async fn a_character_file_names_the_columns_that_were_ignored() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    let file = File::new("sun.csv", b"name,cards,Player\nSun,KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D 2D,Ann".to_vec());
    let act = ann.command_with_files("/character import", &[], &[("file", file)]).await.unwrap();
    says(&act, "Sun");
    says(&act, "I ignored “Player”");
}

async fn inspire(user: &User, name: &str, bytes: Vec<u8>) -> Act {
    user.command_with_files("/beginning inspire", &[], &[("image", File::new(name, bytes))]).await.unwrap()
}

/// Ann and Bo, each with a page in front of them.
async fn pages(room: &Room) -> [User; 2] {
    let [ann, bo] = room.users(["Ann", "Bo"]);
    run(&ann, "/beginning start", &[]).await;
    run(&bo, "/beginning join", &[]).await;
    run(&ann, "/beginning automa", &[]).await;
    [ann, bo]
}

#[tokio::test]
async fn a_user_at_their_quota_can_free_room_and_holds_up_nobody_else() {
    let room = Room::open_with(1, &[("USER_QUOTA_MIB", "1")]).await;
    let [ann, bo] = pages(&room).await;
    let stored = async || room.count("SELECT count(*) FROM pictures").await;
    inspire(&ann, "a.png", noise(450)).await;
    run(&ann, "/table undo", &[]).await;
    assert_eq!(stored().await, 0);
    inspire(&ann, "a.png", noise(450)).await;
    says(&inspire(&ann, "a.png", noise(450)).await, "quota of 1 MiB that I keep for you");
    inspire(&bo, "a.png", noise(450)).await;
    assert_eq!(stored().await, 2);
}

#[tokio::test]
async fn imports_count_for_their_server_until_they_are_deleted() {
    let room = Room::open_with(1, &[("SERVER_QUOTA_MIB", "1")]).await;
    let [ann, bo] = room.users(["Ann", "Bo"]);
    let file = world_with_notes(60, &"a".repeat(4000)).to_string();
    says(&import(&ann, file.clone()).await, "Imported");
    says(&import(&bo, file.clone()).await, "quota of 1 MiB that I keep for this server");
    says(&import(&bo.join(room.add_channel(room.add_guild("Other"), "table")), file.clone()).await, "Imported");
    run(&ann, "/table delete", &[]).await;
    crate::sight::delete_it(&ann).await;
    says(&import(&bo, file).await, "Imported");
}

#[tokio::test]
async fn a_picture_sent_as_a_spoiler_stays_covered() {
    let room = Room::open(1).await;
    let [ann, bo] = pages(&room).await;
    inspire(&ann, "SPOILER_end.png", noise(4)).await;
    room.settle().await.unwrap();
    let post = bo.sees_here().into_iter().rfind(|post| !post.files.is_empty()).unwrap();
    assert!(
        post.files[0].name.starts_with("SPOILER_") && !format!("{:?}", post.embeds).contains("SPOILER_"),
        "{post:?}"
    );
    assert!(export(&bo, "html").await.contains("<details><summary>Spoiler</summary><img"));
    assert!(export(&bo, "markdown").await.contains("<details><summary>Spoiler</summary><img src=\"data:"));

    run(&ann, "/table end", &[]).await;
    ann.click(said("manage-end-button")).await.unwrap();
    says(&import(&ann, export(&ann, "json").await).await, "Imported");
    assert_eq!(room.count("SELECT count(*) FROM pictures WHERE spoiler").await, 2);
}
