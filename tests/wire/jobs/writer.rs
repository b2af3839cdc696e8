//! Large writes are made in slices, and are finished after a crash.

use std::net::{Ipv4Addr, TcpListener};

use super::*;
use crate::{catalogue::said, sight::delete_it};

/// A slice takes at most 32 steps, and a step one row of this size.
const LARGE_ROW: u32 = 130 << 10;

struct Watched {
    room: Room,
    metrics: String,
}

impl Watched {
    async fn open() -> Self {
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().to_string();
        let room = Room::open_with(1, &[("METRICS_ADDR", &address)]).await;
        Self { room, metrics: format!("http://{address}/metrics") }
    }

    /// How often the writer was handed back during `job`.
    async fn holds_during(&self, job: impl Future) -> u32 {
        let holds = async || -> u32 {
            let client = reqwest::Client::builder().no_proxy().build().unwrap();
            let text = client.get(&self.metrics).send().await.unwrap().text().await.unwrap();
            assert!(text.contains("\ndemiurge_writer_longest_hold_seconds "), "{text}");
            text.lines().find_map(|line| line.strip_prefix("demiurge_writer_holds_total ")).unwrap().parse().unwrap()
        };
        let before = holds().await;
        job.await;
        holds().await - before
    }
}

fn numbers(count: u32) -> String {
    format!("WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})")
}

#[tokio::test]
async fn an_import_and_its_deletion_hand_the_writer_back_and_leave_no_word() {
    let watched = Watched::open().await;
    let (room, [ann]) = (&watched.room, watched.room.users(["Ann"]));
    let importing = async { says(&import(&ann, world_file(1400, 600)).await, "Imported") };
    assert!(watched.holds_during(importing).await >= 2 * 1400 / 32);
    assert_eq!(room.count("SELECT count(*) FROM entries WHERE stale").await, 0);
    let words = prose(9700, 40);
    assert!(!run(&ann, "/world", &[("search", &words)]).await.text().contains(said("lore-no-matches")));
    assert!(is_on_disk(room, &words));

    let posts = format!(
        "{} INSERT INTO posts (table_id, destination, direct, move, prompts, live, body)
            SELECT 1, 1, 0, 0, '[]', 0, hex(zeroblob({LARGE_ROW} / 2)) FROM numbers",
        numbers(640)
    );
    execute(room, &posts).await;
    run(&ann, "/table delete", &[]).await;
    assert!(watched.holds_during(delete_it(&ann)).await >= 640 / 32);
    assert_eq!(room.count("SELECT (SELECT count(*) FROM tables) + (SELECT count(*) FROM entry_words)").await, 0);
    assert!(!is_on_disk(room, &words));
}

#[tokio::test]
async fn a_deletion_that_is_cut_short_is_out_of_reach_and_is_finished_at_the_next_start() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    add(&gil, "Cellar", "A hushed place.").await;
    let page = run(&ann, "/lore show", &[]).await.reply.unwrap();
    break_at(&room, "DELETE ON wordings").await;
    run(&gil, "/table delete", &[]).await;
    delete_it(&gil).await;

    assert_eq!(room.count("SELECT count(*) FROM entries").await, 0, "each slice is a commit of its own");
    assert!(is_on_disk(&room, "hushed"));
    says(&run(&ann, "/lore show", &[("entry", "Cellar")]).await, said("lore-none-here"));
    says(&ann.click_on(&page, &page.controls().next().unwrap().label).await.unwrap(), "has been deleted");

    mend(&room).await;
    eventually(async || room.count("SELECT count(*) FROM tables").await == 0 && !is_on_disk(&room, "hushed")).await;
}

#[tokio::test]
async fn forgetting_goes_through_posts_and_drafts_in_slices() {
    let watched = Watched::open().await;
    let room = &watched.room;
    let [_, ann, _] = campaign(room).await;
    run(&ann, "/forget-me", &[]).await;
    let (numbers, large, user) = (numbers(640), format!("hex(zeroblob({LARGE_ROW} / 2))"), ann.id());
    let rows = format!(
        "{numbers} INSERT INTO posts (table_id, destination, direct, move, prompts, live, body)
                   SELECT 1, 1, 0, 0, '[]', 0, {large} FROM numbers;
         {numbers} INSERT INTO drafts SELECT n, {user}, {}, {large} FROM numbers",
        room.bot.now()
    );
    execute(room, &rows).await;
    let forgetting = async {
        ann.click(said("forget-me-erase-button")).await.unwrap();
        eventually(async || ann.sees_here().iter().any(|post| post.text().contains(said("forgotten")))).await;
    };
    assert!(watched.holds_during(forgetting).await >= 2 * 640 / 32);
    let left = "SELECT (SELECT count(*) FROM drafts) + (SELECT count(body) FROM posts WHERE move = 0)";
    assert_eq!(room.count(left).await, 0);
}

#[tokio::test]
async fn forgetting_that_is_cut_short_anywhere_is_finished_at_the_next_start() {
    for write in ["UPDATE ON posts", "UPDATE ON wordings", "INSERT ON moves", "DELETE ON signatures"] {
        let room = Room::open(1).await;
        let [gil, bart] = room.users(["Gil", "Bartholomew"]);
        run(&gil, "/gm claim", &[]).await;
        run(&bart, "/character new", &[("name", "Sun")]).await;
        add(&bart, "Cellar", "A hushed place.").await;
        until_indexed(&room).await;
        run(&bart, "/forget-me", &[]).await;
        break_at(&room, write).await;
        bart.click(said("forget-me-erase-button")).await.unwrap();
        eventually(async || bart.sees_here().iter().any(|post| post.text().contains(said("forgetting-delayed")))).await;

        mend(&room).await;
        let traces = ["hushed", "Bartholomew", &bart.id().to_string()];
        eventually(async || !traces.iter().any(|trace| is_on_disk(&room, trace))).await;
        assert_eq!(room.count("SELECT count(*) FROM forgettings").await, 0, "{write}");
    }
}

#[tokio::test]
async fn what_a_failed_import_left_does_not_outlive_forget_me() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    break_at(&room, "UPDATE OF home ON tables").await;
    execute(&room, "CREATE TRIGGER unswept BEFORE DELETE ON wordings BEGIN SELECT raise(ABORT, 'broken'); END").await;
    says(&import(&ann, world_file(3, 100)).await, "nothing changed");
    execute(&room, "DROP TRIGGER broken; DROP TRIGGER unswept").await;
    assert!(is_on_disk(&room, &prose(9001, 100)));

    run(&ann, "/forget-me", &[]).await;
    ann.click(said("forget-me-erase-button")).await.unwrap();
    eventually(async || ann.sees_here().iter().any(|post| post.text().contains(said("forgotten")))).await;
    assert!(!is_on_disk(&room, &prose(9001, 100)));
}
