//! A campaign moves with its lore and its characters.

use super::*;
use crate::{catalogue::said, mortals::flip};

/// A finished world whose campaign is in its second session, with an NPC and a secret flip.
async fn campaign(room: &Room) -> [User; 3] {
    let [gia, ann, bo] = world(room).await;
    run(&gia, "/gods finish", &[]).await;
    gia.click(said("gods-button-finish")).await.unwrap();
    run(&ann, "/character new", &[("name", "Tamsin")]).await;
    run(&gia, "/gm npc", &[("name", "Warden")]).await;
    let card = gia.autocomplete("/character note", &[("character", "Warden"), ("card", "")]).await.unwrap().remove(0);
    run(&gia, "/character note", &[("character", "Warden"), ("card", &card.name), ("text", "a traitor")]).await;
    run(&ann, "/flip", &[("suit", "Hearts"), ("for", "to pick a pocket"), ("secret", "true")]).await;
    flip(&ann).await;
    run(&gia, "/gm session", &[]).await;
    flip(&ann).await;
    room.settle().await.unwrap();
    [gia, ann, bo]
}

#[tokio::test]
async fn secrets_reach_only_those_who_were_told() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = campaign(&room).await;
    let common: String =
        sqlx::query_scalar("SELECT common FROM tables WHERE id = 2").fetch_one(&room.db).await.unwrap();
    let chance = &parse(&common)["counters"]["chance"];
    for (reader, knows) in [(&gia, [true, true]), (&ann, [false, true]), (&bo, [false, false])] {
        let json = export(reader, "json").await;
        assert_eq!(["a traitor", "to pick a pocket"].map(|secret| json.contains(secret)), knows);
        assert!(["open", "secret"].iter().all(|seed| !json.contains(chance[seed].as_str().unwrap())));
        assert_eq!(json.contains(r#""owner":"npc""#), knows[0]);
        for format in ["html", "markdown"] {
            let book = export(reader, format).await;
            assert!(book.contains("drowned") && book.contains("Tamsin"));
            assert!(!book.contains("a traitor") && !book.contains("to pick a pocket"));
        }
        let report = verify(&room, &json).unwrap();
        assert!(report.contains("whose seed is not in the file (1)"), "{report}");
    }
}

#[tokio::test]
async fn a_campaign_goes_on_elsewhere_with_new_seeds() {
    let room = Room::open(1).await;
    let [gia, ann, _] = campaign(&room).await;
    let json = export(&gia, "json").await;
    says(&import(&gia, json.clone()).await, "already has a campaign");

    let channel = room.add_channel(room.guild, "sequel");
    let (gia, ann) = (gia.at(channel), ann.at(channel));
    says(&import(&gia, json.clone()).await, said("book-imported-as-gm"));
    room.settle().await.unwrap();
    assert_eq!(export(&gia, "json").await, json);
    says(&run(&ann, "/world", &[("search", "drowned")]).await, "Ilu");
    says(&run(&gia, "/character show", &[("character", "Warden")]).await, "a traitor");

    run(&gia, "/table replace", &[("new", &ann.id().to_string()), ("seat", "2")]).await;
    run(&ann, "/table accept", &[]).await;
    says(&flip(&ann).await, "**Tamsin**");
    run(&gia, "/gm session", &[]).await;
    let report = verify(&room, &export(&ann, "json").await).unwrap();
    let fingerprints: Vec<&str> = report.lines().filter_map(|line| line.strip_prefix("  ")).collect();
    assert_eq!(fingerprints.len(), 3, "the world, the first session, and the one after the import");
    assert!(room.messages(channel).iter().any(|post| post.text().contains(&fingerprints[2][..32])));
    assert!(room.messages(room.channel).iter().all(|post| !post.text().contains(&fingerprints[2][..32])));
}
