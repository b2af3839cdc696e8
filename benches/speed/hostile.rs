//! What the worst files cost, three at once: the bot's memory, and the wait of a `/flip` in another server.

use std::{
    io::{Cursor, Write},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use demiurge::sandbox::{Act, File, User};
use futures_util::future::try_join_all;
use image::{ImageBuffer, ImageFormat, RgbImage, Rgba};
use itertools::Itertools;
use serde_json::{Value, json};
use tokio::time::sleep;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    rig::{Rig, SUIT, demiurge},
    sample::percentile,
};

const AT_ONCE: usize = 3;
const MIB: usize = 1 << 20;
/// A text that the sample world lacks.
const NEW_TEXT: u32 = 9000;

pub async fn run() -> Result<()> {
    println!("| Three at once | Seconds | Peak MiB | Flips elsewhere | Slowest of them, ms |\n{}|", "| --- ".repeat(5));
    characters().await?;
    tables().await?;
    pictures().await
}

async fn characters() -> Result<()> {
    let (scene, cards) = (Scene::open().await?, "KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D 2D".split(' '));
    let objects = format!("[{}0]", r#"{"a":0},"#.repeat(MIB - 1));
    scene.upload("8 MiB of tiny JSON objects", "/character import", objects, "limit of").await?;
    let commas = format!("name,card\n{}x", ",".repeat(8 * MIB - 20));
    scene.upload("8 MiB of commas", "/character import", commas, "limit of").await?;
    let commas = format!("name,card\n{}x", ",".repeat(999_000));
    scene.upload("A row of 999,000 cells", "/character import", commas, "more cells").await?;

    scene.all("/gm claim").await?;
    let row = |(number, card)| format!("{number:é>80},{card},{}", "é".repeat(300));
    let party = format!("name,card,element\n{}", (0..200).cartesian_product(cards).map(row).join("\n"));
    scene.upload("The largest party", "/gm import", party, "200").await
}

async fn tables() -> Result<()> {
    let scene = Scene::open().await?;
    scene.upload("250,000 entries of lore", "/table import", zip(&lore(250_000, "a")?)?, "limit of").await?;

    let mut unused = lore(1, "a")?;
    let text = |id| json!({"id": NEW_TEXT + id, "kind": "story", "body": "a".repeat(4000)});
    list(&mut unused["texts"])?.extend((1..7500).map(text));
    scene.upload("30 MiB of unused texts", "/table import", zip(&unused)?, "Imported").await?;

    let quotes = lore(1000, &">".repeat(3999))?;
    scene.upload("1,000 notes of 3,999 `>`", "/table import", zip(&quotes)?, "Imported").await?;
    scene.export("Their HTML", "html").await?;

    let mut longest = lore(20_000, &"a".repeat(200))?;
    let noted = longest["state"]["lore"][0].clone();
    let event = |number| json!({"move": number, "at": 0, "event": {"type": "noted", "entry": noted}});
    longest["events"] = (1..=140_000).map(event).collect();
    scene.upload("20,000 entries and 140,000 moves", "/table import", zip(&longest)?, "Imported").await?;
    scene.export("Their HTML", "html").await?;
    scene.export("Their JSON", "json").await?;
    scene.measure("Searching them", "", async |user| Ok(user.command("/world", &[("search", "b")]).await?)).await
}

async fn pictures() -> Result<()> {
    let scene = Scene::open().await?;
    for command in ["/beginning start", "/beginning automa", "/beginning automa"] {
        scene.all(command).await?;
    }
    let [mut png, mut jpeg] = [Cursor::new(Vec::new()), Cursor::new(Vec::new())];
    ImageBuffer::<Rgba<u16>, _>::new(5000, 5000).write_to(&mut png, ImageFormat::Png)?;
    scene.upload("A PNG of 25 million deep pixels", "/beginning inspire", png.into_inner(), "").await?;
    RgbImage::new(8000, 8000).write_to(&mut jpeg, ImageFormat::Jpeg)?;
    scene.upload("A JPEG of 8,000 pixels a side", "/beginning inspire", jpeg.into_inner(), "").await?;
    let hand = scene.users[0].command("/table export", &[("format", "json")]).await?.reply.context("no export")?;
    let export: Value = serde_json::from_slice(&hand.files.first().context("no file")?.bytes)?;
    ensure!(export["pictures"].as_array().map(Vec::len) == Some(2), "a picture was refused");
    Ok(())
}

/// The sample world, whose lore is one note over and over.
fn lore(entries: u32, note: &str) -> Result<Value> {
    let mut world: Value = serde_json::from_str(include_str!("../../docs/samples/world.json"))?;
    let entry = |id| json!({"id": id, "age": 0, "source": "note", "wording": {"text": NEW_TEXT, "by": []}});
    list(&mut world["texts"])?.push(json!({"id": NEW_TEXT, "kind": "story", "body": note}));
    (world["state"]["lore"], world["state"]["numbered"]) = ((1..=entries).map(entry).collect(), entries.into());
    Ok(world)
}

fn list(value: &mut Value) -> Result<&mut Vec<Value>> {
    value.as_array_mut().context("the sample has changed")
}

fn zip(json: &Value) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("world.json", SimpleFileOptions::default().compression_level(Some(1)))?;
    zip.write_all(json.to_string().as_bytes())?;
    Ok(zip.finish()?.into_inner())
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
        self.measure(label, expected, async |user| Ok(user.command_with_files(command, &[], &files).await?)).await
    }

    async fn export(&self, label: &str, format: &str) -> Result<()> {
        self.measure(label, "Here is", async |user| Ok(user.command("/table export", &[("format", format)]).await?))
            .await
    }

    async fn measure(&self, label: &str, expected: &str, act: impl AsyncFn(&User) -> Result<Act>) -> Result<()> {
        let (began, mut flips) = (Instant::now(), Vec::new());
        let flipping = async {
            loop {
                flips.push(self.rig.flips(&self.bystander, &SUIT, 1, 1).await?.median_ms);
                sleep(Duration::from_millis(10)).await;
            }
        };
        let acts: Result<Vec<Act>> = tokio::select! {
            acts = try_join_all(self.users.iter().map(|user| act(user))) => acts,
            failed = flipping => failed,
        };
        let seconds = began.elapsed().as_secs_f64();
        for act in acts? {
            ensure!(act.text().contains(expected), "{label}: {}", act.text());
        }
        let peak = self.rig.figure("status", "VmHWM:")? / 1024.0;
        println!("| {label} | {seconds:.1} | {peak:.0} | {} | {:.0} |", flips.len(), percentile(flips, 100));
        Ok(())
    }
}
