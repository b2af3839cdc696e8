//! Searches and links in any script, before the entries are indexed and after.

use itertools::Itertools;

use super::{Draft, Lore, index};
use crate::{
    engine::{Engine, Origin, Person, Request, Sharing, Target},
    games::mortals::rules::{Campaign, Move},
    ids::{ChannelId, GuildId, InteractionId, TableId, UserId},
    language::Language,
    posts::lore::Entry,
    store::Store,
};

const GM: UserId = UserId(1);
const TABLE: TableId = TableId(1);

const ENTRIES: [(&str, &str); 12] = [
    ("ブラックドラゴン", "山に住む。"),
    ("붉은용암성", "뜨겁다."),
    ("🐉", "It sleeps."),
    ("Bells", "Queen Ysolde rang them 🔔, as ||Morgause|| knew."),
    ("Drachenturm", "Er steht schief."),
    ("Secret", "Guinevere is alive."),
    ("龍", "古い。"),
    ("Harpy", "It sings."),
    ("그렐", "작다."),
    ("Red Keep", "It fell."),
    ("Tale", "The Harpies saw 東の龍, and 그렐은 too."),
    ("Walk", "The sky was red. Keep walking, `Harpy`."),
];

fn request(id: i64, user: UserId) -> Request {
    let (guild, channel) = (Some(GuildId(10)), ChannelId(20));
    Request {
        id: InteractionId(id),
        person: Person { user, name: format!("User{}", user.0) },
        manages_server: false,
        language: Language::ENGLISH,
        sharing: Sharing::With(TABLE),
        origin: Origin { guild, channel, parent: None, is_private_thread: false, bot_is_here: true },
        now: id * 60,
    }
}

async fn campaign(folder: &tempfile::TempDir) -> Engine {
    let store = Store::open(&format!("sqlite://{}/test.db", folder.path().display())).await.unwrap();
    let engine = Engine::new(store, crate::games::ALL, 0, Some(1));
    engine.play::<Campaign>(&request(1, GM), &Target::New(Vec::new()), Move::Claim, &[]).await.unwrap();
    for (id, (name, text)) in (2..).zip(ENTRIES) {
        let is_secret = name == "Secret";
        let draft = Draft { name: name.into(), text: text.into(), kind: None, year: None, picture: None, is_secret };
        engine.lore(&request(id, GM), TABLE).await.unwrap().add(draft).await.unwrap();
    }
    engine
}

fn names(entries: &[Entry]) -> String {
    entries.iter().flat_map(Entry::names).join(", ")
}

async fn check_searches(lore: &Lore<'_>) {
    for (typed, found) in [
        ("ドラゴン", "ブラックドラゴン"),
        ("ﾄﾞﾗｺﾞﾝ", "ブラックドラゴン"),
        ("용암성", "붉은용암성"),
        ("Turm", "Drachenturm"),
        ("🐉", "🐉"),
        ("🔔", "Bells"),
        ("🌊", ""),
        ("Isolde", "Bells"),
        ("queen ysolda", "Bells"),
        ("Harpi", "Harpy, Tale"),
        ("Morgouse", ""),
        ("Guinevera", ""),
    ] {
        assert_eq!(names(&lore.best(typed, None).await.unwrap()), found, "{typed}");
    }
}

async fn check_links(engine: &Engine, lore: &Lore<'_>) {
    for (name, tellers) in [("龍", "Tale"), ("Harpy", "Tale"), ("그렐", "Tale"), ("Red Keep", "")] {
        let entry = lore.best(name, None).await.unwrap().remove(0);
        let db = &mut *engine.store.read().await.unwrap();
        let index = index::open(db, &lore.shelves).await.unwrap();
        assert_eq!(names(&lore.told_in(db, &index, &entry).await.unwrap()), tellers, "{name}");
    }
}

#[tokio::test]
async fn entries_are_found_and_linked_in_any_script_and_no_secret_is() {
    let folder = tempfile::tempdir().unwrap();
    let engine = campaign(&folder).await;
    let asking = request(100, GM);
    for _ in ["not indexed", "indexed"] {
        let keepers = engine.lore(&asking, TABLE).await.unwrap();
        assert_eq!(names(&keepers.best("Guinevera", None).await.unwrap()), "Secret");
        let lore = keepers.in_public();
        check_searches(&lore).await;
        check_links(&engine, &lore).await;
        engine.index_lore().await.unwrap();
    }
}
