//! The lore in the book, in a vault, and through an export and its import.

use std::{collections::BTreeMap, io};

use super::*;
use crate::{
    catalogue::said,
    record::{export, export_file, import},
    tables::has_words,
};

async fn vault(user: &User) -> BTreeMap<String, String> {
    let bytes = export_file(user, &[("format", "vault")]).await.bytes;
    let mut zip = zip::ZipArchive::new(io::Cursor::new(bytes)).unwrap();
    let count = zip.len();
    let read = |at| {
        let (mut file, mut bytes) = (zip.by_index(at).unwrap(), Vec::new());
        io::copy(&mut file, &mut bytes).unwrap();
        (file.name().unwrap().into_owned(), String::from_utf8_lossy(&bytes).into())
    };
    (0..count).map(read).collect()
}

#[tokio::test]
async fn every_format_holds_the_lore_and_an_import_keeps_all_of_it() {
    let room = Room::open(1).await;
    let [gia, ann, _] = world(&room).await;
    for _ in 0..10 {
        run(&gia, "/gods note", &[("text", "The tide turns.")]).await;
    }
    finish(&gia).await;
    let picture = crate::replies::picture("map.png");
    let options = [("name", "Salt/mere"), ("text", "A harbour of Ilu."), ("kind", "place")];
    gia.command_with_files("/lore add", &options, &[("image", picture)]).await.unwrap();
    run(&gia, "/lore edit", &[("entry", "Salt/mere")]).await;
    gia.submit(&[("text", "A drowned harbour of Ilu.")]).await.unwrap();
    add(&gia, "The Choir", "They sing.", &[("secret", "true")]).await;

    let html = export(&ann, "html").await;
    for words in ["A drowned harbour", "data:image/", "href=\"#entry-1\"", "id=\"entry-1\"", "Places: "] {
        has_words(&html, words);
    }
    // Obsidian finds the paragraph that ends in the id, and a code host the element that has it.
    let markdown = export(&ann, "markdown").await;
    for words in ["[Ilu](#^entry-1)", "* ^entry-1\n", "<a id=\"^entry-1\"></a>", "story](data:image/"] {
        has_words(&markdown, words);
    }
    let notes = vault(&gia).await;
    for words in ["- [[Ilu]]", "![[picture-", "## Earlier wordings\n\n> A harbour of Ilu."] {
        has_words(&notes["Places/Salt mere.md"], words);
    }
    has_words(&notes["Gods/Ilu.md"], "- [[Salt mere]]");
    assert!(notes.contains_key("Others/The Choir.md") && !vault(&ann).await.contains_key("Others/The Choir.md"));

    let anew = gia.at(room.add_channel(room.guild, "anew"));
    import(&anew, export(&gia, "json").await).await;
    assert_eq!(vault(&anew).await, notes);
    says(&run(&anew, "/world", &[]).await, "11 answers");
    says(&show(&ann.at(anew.channel()), "choir").await, said("lore-no-matches"));
}
