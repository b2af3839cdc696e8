//! Files that must import nothing.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;
use crate::catalogue::said;

fn zip(bytes: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("aerth.json", SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    zip.write_all(bytes).unwrap();
    zip.finish().unwrap().into_inner()
}

#[tokio::test]
async fn a_bad_file_is_refused_with_its_cause() {
    let room = Room::open(1).await;
    let [gia, ann, _] = world(&room).await;
    run(&gia, "/gods finish", &[]).await;
    gia.click(said("gods-button-finish")).await.unwrap();
    let json = export(&gia, "json").await;
    let elsewhere = gia.at(room.add_channel(room.guild, "other"));
    let files = [
        (json.as_bytes()[..json.len() / 2].to_vec(), "cut off"),
        (b"# Aerth".to_vec(), said("import-not-json")),
        (b"{\"name\": \"Sun\"}".to_vec(), "not the export of a table"),
        (b"PK\x03\x04".to_vec(), said("import-broken-zip")),
        ("[".repeat(100_000).into_bytes(), said("import-too-deep")),
        (zip(&vec![b' '; (32 << 20) + 1]), "32 MiB"),
        (json.replacen("\"format_version\": 1", "\"format_version\": 2", 1).into_bytes(), "is 2"),
        // The world comes first and is sound, so this shows that it is not kept alone.
        (json.replacen("\"gm\": 0", "\"gm\": 9", 1).into_bytes(), "the GM has no seat"),
    ];
    for (file, cause) in files {
        let act = import(&elsewhere, file).await;
        assert!(act.is_private());
        says(&act, cause);
    }
    let world = serde_json::to_vec(&parse(&json)["world"]).unwrap();
    says(&import(&ann, world).await, said("refused-not-host"));
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 2);
    says(&import(&elsewhere, zip(json.as_bytes())).await, "Imported");
}
