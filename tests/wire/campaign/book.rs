//! What a campaign's book and its recap keep, and a book that is too large for one file.

use demiurge::sandbox::File;

use crate::{
    catalogue::said,
    harness::Room,
    mortals::{campaign, flip, run, says},
    record::{export, import},
    replies::picture,
};

#[tokio::test]
async fn a_retired_character_keeps_their_portrait_in_the_book_and_in_an_import() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    ann.click(said("mortals-button-face")).await.unwrap();
    ann.submit_with_files(&[], &[("picture", picture("sun.png"))]).await.unwrap();
    run(&ann, "/narrate", &[("story", "Sun walks into the river.")]).await;
    run(&ann, "/character retire", &[]).await;
    let elsewhere = gil.at(room.add_channel(room.guild, "elsewhere"));
    import(&elsewhere, export(&gil, "json").await).await;
    for reader in [&gil, &elsewhere] {
        assert_eq!(
            export(reader, "html").await.matches("data:image/png").count(),
            2,
            "by the passage, and in the cast"
        );
    }
}

#[tokio::test]
async fn the_recap_gives_the_story_above_any_run_of_flips_and_no_cards_note() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    run(&gil, "/narrate", &[("story", "The river is in flood.")]).await;
    for _ in 0..12 {
        flip(&ann).await;
    }
    run(&ann, "/character note", &[("card", "KS"), ("text", "An heirloom")]).await;
    let recap = run(&gil, "/recap", &[]).await.text();
    let (story, moves) = recap.split_once(said("recap-moves")).unwrap();
    assert!(story.contains("in flood") && moves.contains("score") && !recap.contains("heirloom"), "{recap}");
}

#[tokio::test]
async fn a_book_past_discords_limit_comes_in_volumes() {
    let room = Room::open(1).await;
    let [gil, ..] = campaign(&room).await;
    for title in ["The ford", "The mill"] {
        gil.command_with_files("/gm scene", &[("title", title)], &[("image", picture("view.png"))]).await.unwrap();
    }
    sqlx::query("UPDATE pictures SET bytes = zeroblob(4 << 20)").execute(&room.db).await.unwrap();
    says(&run(&gil, "/table export", &[]).await, said("book-in-volumes"));
    let volumes = || {
        let files = gil.sees_here().into_iter().flat_map(|message| message.files);
        files.filter(|file| file.name.contains(".html")).collect::<Vec<File>>()
    };
    room.until(|| volumes().len() == 2).await.unwrap();
    for (volume, (ending, title)) in volumes().iter().zip([(".1.html", "The ford"), (".2.html", "The mill")]) {
        assert!(volume.name.ends_with(ending) && str::from_utf8(&volume.bytes).unwrap().contains(title));
    }
}
