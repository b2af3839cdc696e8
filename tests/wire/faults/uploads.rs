//! Files that Discord will not take.

use demiurge::sandbox::File;

use super::*;
use crate::catalogue::{said, worded};

#[tokio::test]
async fn a_refused_picture_is_left_out_with_the_reason_and_the_game_goes_on() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    ann.command("/beginning start", &[]).await.unwrap();
    for _ in 0..2 {
        ann.command("/beginning automa", &[]).await.unwrap();
    }
    for (status, code, reason) in [
        (400, 20009, said("upload-refused-explicit")),
        (403, 400_001, said("upload-refused-limited")),
        (413, 40005, said("upload-refused-too-large")),
        (400, 50046, said("upload-refused-other")),
    ] {
        // With the post of the pages gone, the picture needs a new message.
        let pages = room
            .messages(room.channel)
            .into_iter()
            .rfind(|post| post.text().contains(said("beginning-book-pages")))
            .unwrap();
        room.delete_message(pages.id);
        room.fail_in(room.channel, Route::CreateMessage, Fault::Refused { status, code }, 1);
        let picture = File::new("dot.png", tiny_skia::Pixmap::new(1, 1).unwrap().encode_png().unwrap());
        let words = format!("ember {code}");
        ann.command_with_files("/beginning inspire", &[("text", &words)], &[("image", picture)]).await.unwrap();
        let post = room.messages(room.channel).into_iter().rfind(|post| post.text().contains(reason)).unwrap();
        assert!(post.files.is_empty() && post.text().contains(&words), "{post:?}");
    }
    assert_eq!(room.count("SELECT count(*) FROM stalls").await, 0);
}

#[tokio::test]
async fn a_refused_export_is_answered_with_the_reason() {
    let world = World::begun().await;
    world.fail(Route::EditResponse, Fault::Refused { status: 403, code: 400_001 }, 1);
    let act = world.gia.command("/table export", &[]).await.unwrap();
    says(&act, &worded("file-refused", &[said("upload-refused-limited")]));
    assert!(act.is_private() && act.reply.unwrap().files.is_empty());
}
