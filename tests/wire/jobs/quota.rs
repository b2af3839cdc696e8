//! What counts towards a quota is what the disk holds.

use demiurge::sandbox::File;
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};

use super::*;
use crate::{catalogue::said, faults::drain, mortals::flip, record::world_with_god};

/// Checks that `job` adds about as much to its users' quotas as to the database's pages.
async fn counts_as_the_disk(room: &Room, what: &str, job: impl Future) {
    let sizes = async || {
        drain(room).await;
        until_indexed(room).await;
        let disk = "SELECT (page_count - freelist_count) * page_size
                    FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        (room.count(disk).await, room.count("SELECT coalesce(sum(bytes), 0) FROM usage WHERE user NOTNULL").await)
    };
    let before = sizes().await;
    job.await;
    let after = sizes().await;
    let (disk, counted) = (after.0 - before.0, after.1 - before.1);
    println!("{what}: {counted} bytes counted, {disk} on the disk");
    assert!(2 * disk.abs() <= 3 * counted.abs() && 2 * counted.abs() <= 3 * disk.abs(), "{what}: {counted} of {disk}");
}

#[tokio::test]
async fn entries_and_flips() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    for (entries, length) in [(20, 4000), (20, 2100), (80, 300)] {
        let adding = async {
            for entry in 0..entries {
                add(&gil, &format!("Place {length} {entry}"), &prose(entry, length)).await;
            }
        };
        counts_as_the_disk(&room, &format!("entries of {length} characters"), adding).await;
    }
    let flipping = async {
        for _ in 0..192 {
            flip(&ann).await;
        }
    };
    counts_as_the_disk(&room, "flips", flipping).await;
}

#[tokio::test]
async fn stories_and_moves_with_their_posts() {
    let room = Room::open(1).await;
    let [gia, ..] = world_with_god(&room, "Ilu", "She drowned first.").await;
    let noting = async {
        for note in 0..25 {
            run(&gia, "/gods note", &[("text", &prose(note, 3000))]).await;
        }
    };
    counts_as_the_disk(&room, "stories", noting).await;
    let asking = async {
        for _ in 0..50 {
            run(&gia, "/gods ask", &[("question", "Who sang?")]).await;
            run(&gia, "/gods close", &[]).await;
        }
    };
    counts_as_the_disk(&room, "questions", asking).await;
}

#[tokio::test]
async fn imports_parties_and_pictures() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    for (entries, length) in [(100, 4000), (400, 600), (1000, 20)] {
        let importing = async { says(&import(&ann, world_file(entries, length)).await, "Imported") };
        counts_as_the_disk(&room, &format!("an import of {length} characters an entry"), importing).await;
    }

    let gm = ann.at(room.add_channel(room.guild, "campaign"));
    run(&gm, "/gm claim", &[]).await;
    let cards = "KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D 2D".split(' ');
    let row = |(number, card)| format!("Hero {number},{card},{}", prose(number, 100));
    let party = format!("name,card,element\n{}", (0..60).cartesian_product(cards).map(row).join("\n"));
    let importing = async {
        gm.command_with_files("/gm import", &[], &[("file", File::new("party.csv", party.into_bytes()))])
            .await
            .unwrap();
        gm.click(said("mortals-file-button-for-players")).await.unwrap();
        eventually(async || room.count("SELECT count(*) FROM wordings WHERE source = 'file'").await > 0).await;
    };
    counts_as_the_disk(&room, "a party", importing).await;

    let (mut rng, mut png) = (ChaCha20Rng::seed_from_u64(1), std::io::Cursor::new(Vec::new()));
    let noise = image::RgbImage::from_fn(250, 250, |_, _| image::Rgb(rng.random()));
    noise.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let files = [("image", File::new("map.png", png.into_inner()))];
    let drawing =
        async { gm.command_with_files("/lore add", &[("name", "Map"), ("text", "A map.")], &files).await.unwrap() };
    counts_as_the_disk(&room, "a picture", drawing).await;
}
