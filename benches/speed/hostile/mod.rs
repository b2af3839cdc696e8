//! What the worst files cost, three at once: the bot's memory, and the wait of a `/flip` in another server.

mod uploads;

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use demiurge::sandbox::{File, User};
use futures_util::future::try_join_all;
use itertools::Itertools;
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};
use tokio::time::sleep;

use self::uploads::{NEW_TEXT, deep_png, entry, grey_jpeg, padded, world};
use crate::{
    rig::{Rig, SUIT, demiurge},
    sample::percentile,
};

const AT_ONCE: usize = 3;
const MIB: usize = 1 << 20;

/// Each has a bot of its own, and one or more rows.
const SCENES: [&str; 10] =
    ["files", "party", "texts", "quotes", "longest", "flips", "keystroke", "png", "jpeg", "photo"];

/// Runs one of the [`SCENES`], or all.
pub async fn run(only: Option<&str>) -> Result<()> {
    println!("| Three at once | Seconds | Peak MiB | Flips elsewhere | Slowest of them, ms |\n{}|", "| --- ".repeat(5));
    for name in only.map_or(SCENES.to_vec(), |name| vec![name]) {
        let scene = Scene::open().await?;
        match name {
            "files" => files(&scene).await?,
            "party" => party(&scene).await?,
            "texts" => texts(&scene).await?,
            "quotes" => quotes(&scene).await?,
            "longest" => longest(&scene).await?,
            "flips" => flips(&scene).await?,
            "keystroke" => keystroke(&scene).await?,
            "png" => picture(&scene, "A PNG of 25 million deep pixels", deep_png()?).await?,
            "jpeg" => picture(&scene, "A JPEG of 8,000 pixels a side", grey_jpeg(8000)?).await?,
            "photo" => picture(&scene, "The same in a file of 20 MiB", padded(grey_jpeg(8000)?, 20 * MIB)).await?,
            _ => bail!("the scenes are {}", SCENES.join(", ")),
        }
    }
    Ok(())
}

async fn files(scene: &Scene) -> Result<()> {
    let objects = format!("[{}0]", r#"{"a":0},"#.repeat(MIB - 1));
    scene.upload("8 MiB of tiny JSON objects", "/character import", objects, "limit of").await?;
    let commas = format!("name,card\n{}x", ",".repeat(8 * MIB - 20));
    scene.upload("8 MiB of commas", "/character import", commas, "limit of").await?;
    let commas = format!("name,card\n{}x", ",".repeat(999_000));
    scene.upload("A row of 999,000 cells", "/character import", commas, "more cells").await
}

async fn party(scene: &Scene) -> Result<()> {
    scene.all("/gm claim").await?;
    let cards = "KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D 2D".split(' ');
    let row = |(number, card)| format!("{number:é>80},{card},{}", "é".repeat(300));
    let party = format!("name,card,element\n{}", (0..200).cartesian_product(cards).map(row).join("\n"));
    scene.upload("The largest party", "/gm import", party.clone(), "175 more changes").await?;
    scene.press("Taking it", "Import for players", "200").await?;
    scene.upload("The same over it", "/gm import", party.clone(), "changes nothing").await?;
    for round in 1..10 {
        let files = [("file", File::new("upload", party.replace("éé\n", &format!("é{round}\n"))))];
        try_join_all(scene.users.iter().map(|user| user.command_with_files("/gm import", &[], &files))).await?;
        try_join_all(scene.users.iter().map(|user| user.click("Import"))).await?;
    }
    let ask = async |user: &User| Ok(user.command("/forget-me", &[]).await?.text());
    scene.measure("`/forget-me`, after ten such imports", "Save it first", ask).await?;
    scene.press("Erasing them", "erase my words", "forgotten").await
}

async fn texts(scene: &Scene) -> Result<()> {
    scene.upload("250,000 entries of lore", "/table import", world(250_000, "a", &[])?, "limit of").await?;
    let text = |id| json!({"id": NEW_TEXT + id, "kind": "story", "body": "a".repeat(4000)});
    let unused = world(1, "a", &[("texts", (1..7500).map(text).join(","))])?;
    scene.upload("30 MiB of unused texts", "/table import", unused, "Imported").await
}

async fn quotes(scene: &Scene) -> Result<()> {
    scene.upload("1,000 notes of 3,999 `>`", "/table import", world(1000, &">".repeat(3999), &[])?, "Imported").await?;
    scene.export("Their HTML", "html", "Here is").await
}

async fn longest(scene: &Scene) -> Result<()> {
    let noted = entry(1);
    let event = |number| format!(r#"{{"move":{number},"at":0,"event":{{"type":"noted","entry":{noted}}}}}"#);
    let longest = world(20_000, &"é".repeat(100), &[("events", (1000..141_000).map(event).join(","))])?;
    scene.upload("20,000 entries and 140,000 moves", "/table import", longest, "Imported").await?;
    scene.export("Their HTML", "html", "Here is").await?;
    scene.export("Their JSON", "json", "restores it").await?;
    let search = async |user: &User| Ok(user.command("/world", &[("search", "zzz")]).await?.text());
    scene.measure("Searching them", "Nothing in the lore", search).await?;
    scene.all("/table delete").await?;
    let delete = async |user: &User| {
        user.click("Delete it").await?;
        // The export comes first, and the outcome in a message after it.
        loop {
            let mut said = user.sees_here().into_iter().map(|message| message.text());
            if let Some(outcome) = said.rfind(|text| text.contains("Deleted") || text.contains("not deleted")) {
                return Ok(outcome);
            }
            sleep(Duration::from_millis(10)).await;
        }
    };
    scene.measure("Deleting them", "Deleted", delete).await
}

/// The log is lengthened in the database, by copies of its last flip.
async fn flips(scene: &Scene) -> Result<()> {
    scene.all("/gm claim").await?;
    try_join_all(scene.users.iter().map(|user| user.command("/character new", &[("name", "Sun")]))).await?;
    scene.rig.flips(&scene.users, &SUIT, 2 * AT_ONCE, 1).await?;
    let lengthen = "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 150000)
                    INSERT INTO moves (table_id, number, seat, at, record)
                    SELECT id, number + n, seat, at, record
                    FROM tables JOIN moves ON table_id = id AND number = tables.moves, copies;
                    UPDATE tables SET moves = moves + 150000";
    sqlx::raw_sql(lengthen).execute(&mut SqliteConnection::connect(&scene.rig.database_url()).await?).await?;
    scene.all("/gm session").await?;
    scene.export("The JSON of 150,000 flips", "json", "cannot be imported").await
}

async fn keystroke(scene: &Scene) -> Result<()> {
    let files = [("file", File::new("upload", world(24_000, "a", &[])?))];
    for _ in 0..10 {
        try_join_all(scene.users.iter().map(|user| user.command_with_files("/table import", &[], &files))).await?;
    }
    let keystroke =
        async |user: &User| Ok(format!("{} games", user.autocomplete("/status", &[("game", "")]).await?.len()));
    scene.measure("A keystroke in `game`, after ten imports of 24,000 entries each", "10 games", keystroke).await
}

async fn picture(scene: &Scene, label: &str, bytes: Vec<u8>) -> Result<()> {
    for command in ["/beginning start", "/beginning automa", "/beginning automa"] {
        scene.all(command).await?;
    }
    scene.upload(label, "/beginning inspire", bytes, "").await?;
    let hand = scene.users[0].command("/table export", &[("format", "json")]).await?.reply.context("no export")?;
    let export: Value = serde_json::from_slice(&hand.files.first().context("no file")?.bytes)?;
    ensure!(export["pictures"].as_array().map(Vec::len) == Some(1), "the picture was refused");
    Ok(())
}

/// One bot. Its peak memory is that of all that it has been through.
struct Scene {
    rig: Rig,
    users: Vec<User>,
    bystander: [User; 1],
}

impl Scene {
    async fn open() -> Result<Self> {
        let rig = Rig::open(demiurge()).await?;
        let elsewhere = rig.discord.add_channel(rig.discord.add_guild("Elsewhere"), "table");
        Ok(Self { users: rig.users(AT_ONCE), bystander: [rig.discord.add_user("Bo", elsewhere)], rig })
    }

    async fn all(&self, command: &str) -> Result<()> {
        try_join_all(self.users.iter().map(|user| user.command(command, &[]))).await?;
        Ok(())
    }

    async fn upload(&self, label: &str, command: &str, bytes: impl Into<Vec<u8>>, expected: &str) -> Result<()> {
        let option = if command == "/beginning inspire" { "image" } else { "file" };
        let files = [(option, File::new("upload", bytes.into()))];
        self.measure(label, expected, async |user| Ok(user.command_with_files(command, &[], &files).await?.text()))
            .await
    }

    async fn export(&self, label: &str, format: &str, expected: &str) -> Result<()> {
        self.measure(label, expected, async |user| {
            Ok(user.command("/table export", &[("format", format)]).await?.text())
        })
        .await
    }

    /// A slow press is acknowledged at once, and its answer comes as an edit.
    async fn press(&self, label: &str, button: &str, expected: &str) -> Result<()> {
        self.measure(label, expected, async |user| {
            let pressed = user.latest().context("there is nothing to press")?.id;
            let page = || user.sees().into_iter().find(|message| message.id == pressed).map(|message| message.text());
            let before = page();
            let answer = user.click(button).await?.text();
            while answer.is_empty() && page() == before {
                sleep(Duration::from_millis(10)).await;
            }
            Ok(if answer.is_empty() { page().unwrap_or_default() } else { answer })
        })
        .await
    }

    /// `act` returns the words of its answer.
    async fn measure(&self, label: &str, expected: &str, act: impl AsyncFn(&User) -> Result<String>) -> Result<()> {
        // The flip that is under way when the answers come must count too.
        let (began, is_done) = (Instant::now(), Cell::new(false));
        let flipping = async {
            let mut flips = Vec::new();
            while !is_done.get() {
                flips.push(self.rig.flips(&self.bystander, &SUIT, 1, 1).await?.median_ms);
                sleep(Duration::from_millis(10)).await;
            }
            Ok(flips)
        };
        let acting = async {
            let answers = try_join_all(self.users.iter().map(|user| act(user))).await?;
            is_done.set(true);
            anyhow::Ok((answers, began.elapsed().as_secs_f64()))
        };
        let (flips, (answers, seconds)) = tokio::try_join!(flipping, acting)?;
        for answer in answers {
            ensure!(answer.contains(expected), "{label}: {answer}");
        }
        let peak = self.rig.figure("status", "VmHWM:")? / 1024.0;
        println!("| {label} | {seconds:.3} | {peak:.0} | {} | {:.0} |", flips.len(), percentile(flips, 100));
        Ok(())
    }
}
