//! What the GM keeps secret changes nothing that a player can see.

use super::*;
use crate::{
    catalogue::said,
    mortals::{LETTERED, create},
    record::export_file,
};

/// All that a player can call up. Files are given as their bytes.
async fn seen_by(ann: &User) -> Vec<String> {
    let mut seen = Vec::new();
    for typed in ["", "choir", "Chior", "traitor", "Saltmere", "Ilu", "entry:3"] {
        seen.extend(suggested(ann, typed).await);
        let page = show(ann, if typed.is_empty() { "the" } else { typed }).await.reply.unwrap();
        seen.extend(page.controls().flat_map(|control| &control.options).map(|option| option.label.clone()));
        seen.extend(page.controls().map(|control| control.label.clone()).chain([page.text()]));
    }
    let index = run(ann, "/lore show", &[]).await.reply.unwrap();
    seen.extend(index.controls().map(|control| control.label.clone()));
    for command in ["/world", "/recap", "/status", "/character show"] {
        let post = run(ann, command, &[]).await.reply.unwrap();
        seen.extend(post.controls().map(|control| control.label.clone()).chain([post.text()]));
    }
    for format in ["html", "markdown", "json", "vault"] {
        seen.push(String::from_utf8_lossy(&export_file(ann, &[("format", format)]).await.bytes).into());
    }
    seen.extend(ann.sees_here().iter().filter(|post| post.only_for.is_none()).map(|post| post.text()));
    seen
}

#[tokio::test]
async fn a_secret_is_in_no_page_link_search_suggestion_count_or_export() {
    let room = Room::open(1).await;
    let [gia, ann, _] = world(&room).await;
    finish(&gia).await;
    add(&gia, "Saltmere", "A harbour of Ilu, where the Choir is feared.", &[("kind", "place")]).await;
    create(&ann, "Tam", LETTERED).await;
    run(&ann, "/character note", &[("card", "AS"), ("text", "Fled the Choir")]).await;
    let before = seen_by(&ann).await;

    add(&gia, "The Choir", "They sing to Ilu under Saltmere.", &[("kind", "faction"), ("secret", "true")]).await;
    for entry in ["Saltmere", "Ilu"] {
        show(&gia, entry).await;
        gia.click(said("lore-button-secret-part")).await.unwrap();
        says(&gia.submit(&[("text", "A traitor lives here.")]).await.unwrap(), "A traitor lives here.");
    }
    for (now, then) in seen_by(&ann).await.into_iter().zip(before) {
        assert_eq!(now, then);
    }

    let shared = gia.click(said("lore-button-share")).await.unwrap();
    assert!(!shared.is_private() && !shared.text().contains("traitor") && !shared.text().contains("They sing"));
    assert_eq!(suggested(&gia, "traitor").await.len(), 2);
    says(&add(&ann, "Mine", "Hush.", &[("secret", "true")]).await, "Only the GM");
}

#[tokio::test]
async fn erasing_reaches_the_index() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world(&room).await;
    add(&ann, "Quillmoor", "Home of the zephyrine eels.", &[]).await;
    gia.click(said("lore-button-admit")).await.unwrap();
    assert_eq!(suggested(&bo, "zephyrine").await.len(), 1);

    run(&ann, "/forget-me", &[]).await;
    ann.click(said("forget-me-erase-button")).await.unwrap();
    assert_eq!(suggested(&bo, "zephyrine").await, [""; 0]);
    assert!(room.bot.signal("TERM").await.success());
    let stored = std::fs::read(room.bot.folder.path().join("demiurge.db")).unwrap();
    assert!(!String::from_utf8_lossy(&stored).contains("zephyrine"));
}
