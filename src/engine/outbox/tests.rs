//! The posts that a release stored as Markdown, once they are spans.

use serde_json::Value;
use sqlx::{Connection, SqliteConnection, query_as};

use crate::{
    ids::{TableId, TextId},
    posts::{CommandIds, Post, Rewording, Source, Span},
    store::Store,
};

/// Each kept post of the fixture as it was stored, and as it is read after the migrations.
async fn posts_of_format_2() -> (Vec<(Value, Post)>, Vec<(TableId, TextId, String)>) {
    const POSTS: &str = "SELECT body FROM posts WHERE body NOTNULL ORDER BY id";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("demiurge.db");
    std::fs::write(&path, include_bytes!("../../../tests/fixtures/format-2.sqlite")).unwrap();
    let url = format!("sqlite://{}", path.display());
    let mut db = SqliteConnection::connect(&url).await.unwrap();
    let old: Vec<(String,)> = query_as(POSTS).fetch_all(&mut db).await.unwrap();
    db.close().await.unwrap();

    let mut db = Store::open(&url).await.unwrap().read().await.unwrap();
    let new: Vec<(String,)> = query_as(POSTS).fetch_all(&mut *db).await.unwrap();
    let texts = query_as("SELECT table_id, text, body FROM present").fetch_all(&mut *db).await.unwrap();
    assert_eq!((old.len(), new.len()), (56, 56));
    let read = |((old,), (new,)): ((String,), (String,))| (old.parse().unwrap(), serde_json::from_str(&new).unwrap());
    (old.into_iter().zip(new).map(read).collect(), texts)
}

/// The text, and each panel's title and body.
fn blocks(post: &Post) -> Vec<String> {
    let part = post.parts(&CommandIds::default()).remove(0);
    [part.text].into_iter().chain(part.embeds.into_iter().flat_map(|embed| [embed.title, embed.body])).collect()
}

#[tokio::test]
async fn each_reads_as_it_did_and_loses_its_requests_when_they_are_over() {
    let mut requests = 0;
    for (old, post) in posts_of_format_2().await.0 {
        let each = |list: &str| old[list].as_array().cloned().unwrap_or_default();
        let panels = each("panels").into_iter().flat_map(|panel| [panel["title"].clone(), panel["body"].clone()]);
        assert_eq!(blocks(&post), [old["text"].clone()].into_iter().chain(panels).collect::<Vec<_>>());
        assert_eq!(post.asks().count(), each("asks").len(), "{old}");

        let left = blocks(&post.spent()).concat();
        for words in each("asks").iter().filter_map(|ask| ask["words"].as_str()).filter(|words| !words.is_empty()) {
            assert!(!left.contains(words), "{words:?} stays in {left:?}");
            requests += 1;
        }
    }
    assert!(requests > 10, "{requests}");
}

#[tokio::test]
async fn a_correction_and_an_erasure_still_find_what_they_change() {
    let (posts, texts) = posts_of_format_2().await;
    let (table, text, old) = texts.iter().find(|(.., body)| body == "The Void").unwrap();
    let rewording = Rewording { source: Source(*table, *text), old, new: "The Abyss" };
    let mut corrected = 0;
    for (_, mut post) in posts {
        post.edit_spans(|span| {
            let Span::Words(words) = span else { return };
            assert!(!words.contains("<@") && !words.contains("Ann"), "{words:?} names a player");
        });
        let before = blocks(&post).concat();
        assert_eq!(blocks(&post.reworded(&rewording)).concat(), before.replace("The Void", "The Abyss"));
        corrected += usize::from(before.contains("The Void"));
    }
    assert!(corrected > 3, "{corrected}");
}
