//! The book of a year of play by post: how long it takes, and how much memory.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use demiurge::sandbox::{File, User};
use sqlx::{Connection, SqliteConnection};
use tokio::time::{sleep, timeout};

use crate::{
    rig::{Rig, SUIT, demiurge},
    sample::percentile,
};

const POSTS: usize = 20_000;
const POSTS_IN_SCENE: usize = 80;
const POSTS_IN_SESSION: usize = 400;
const POSTS_FOR_FLIP: usize = 5;
const ROUNDS: usize = 3;
/// A post has from one to seven of these, which is about 900 characters on average.
const PARAGRAPH: &str = "The rope had been *rotten* since the thaw, and everyone at the ford knew it. “Hold on to me,” \
    she said, “and **don't** look at the water.” He looked at the water. It was full of ||the miller's geese||, all swimming backwards.\n\n";
const LAST_CHAPTER: &str = "The characters";
const PICTURE: &[u8] = include_bytes!("../../examples/samples/whale.png");

pub async fn run() -> Result<()> {
    let settings = ["env", "USER_QUOTA_MIB=0", "SERVER_QUOTA_MIB=0"];
    let mut rig = Rig::open(settings.into_iter().map(Into::into).chain(demiurge()).collect()).await?;
    let gm = play(&rig).await?;
    println!("| Format | Seconds | Peak MiB | Volumes | MiB in all |\n{}|", "| --- ".repeat(5));
    for format in ["html", "markdown"] {
        let (mut times, mut peaks, mut sizes) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            restart(&mut rig).await?;
            // A new thread holds no files of an earlier round.
            let reader = gm.at(rig.discord.add_thread(gm.channel(), "reading"));
            let began = Instant::now();
            sizes = timeout(Duration::from_secs(600), export(&reader, format)).await??;
            times.push(began.elapsed().as_secs_f64());
            peaks.push(rig.figure("status", "VmHWM:")? / 1024.0);
        }
        let (time, peak, mib) = (percentile(times, 50), percentile(peaks, 100), sizes.iter().sum::<usize>() >> 20);
        println!("| {format} | {time:.2} | {peak:.0} | {} | {mib} |", sizes.len());
    }
    Ok(())
}

/// Returns the GM. Each character has a portrait, and each scene a picture.
async fn play(rig: &Rig) -> Result<User> {
    let gm = rig.users(1).pop().context("there is no GM")?;
    gm.command("/gm claim", &[("name", "A year")]).await?;
    let picture = || File::new("picture.png", PICTURE.to_vec());
    let mut writers = vec![gm.clone()];
    for name in ["Bo", "Cy", "Di", "Ed"] {
        let player = rig.discord.add_user(name, gm.channel());
        player.command("/character new", &[("name", name)]).await?;
        player.click("Portrait").await?;
        player.submit_with_files(&[], &[("picture", picture())]).await?;
        writers.push(player);
    }
    for (number, writer) in (0..POSTS).zip(writers.iter().cycle()) {
        if number % POSTS_IN_SESSION == 0 {
            gm.command("/gm session", &[("title", "The Ford")]).await?;
        }
        if number % POSTS_IN_SCENE == 0 {
            gm.command_with_files("/gm scene", &[("title", "At the ford")], &[("image", picture())]).await?;
        }
        writer
            .command("/narrate", &[("story", &format!("{}Post {number}.", PARAGRAPH.repeat(1 + number % 7)))])
            .await?;
        if number % POSTS_FOR_FLIP == 0 {
            rig.flips(&writers[1..], &SUIT, 1, 1).await?;
        }
    }
    Ok(gm)
}

/// Starts the bot afresh, with nothing left to post, so that its peak of memory is the book's.
async fn restart(rig: &mut Rig) -> Result<()> {
    rig.stop().await?;
    let mut db = SqliteConnection::connect(&rig.database_url()).await?;
    sqlx::query("DELETE FROM outbox").execute(&mut db).await?;
    db.close().await?;
    rig.start().await
}

/// Returns the size of each volume, once the last has arrived.
async fn export(reader: &User, format: &str) -> Result<Vec<usize>> {
    let answer = reader.command("/table export", &[("format", format)]).await?.text();
    ensure!(answer.contains("Here is the chronicle"), "{answer}");

    loop {
        let files: Vec<File> = reader.sees_here().into_iter().flat_map(|message| message.files).collect();
        ensure!(files.iter().all(|file| !file.name.contains(".zip")), "a volume was too large");
        if files.last().is_some_and(|file| String::from_utf8_lossy(&file.bytes).contains(LAST_CHAPTER)) {
            return Ok(files.iter().map(|file| file.bytes.len()).collect());
        }
        sleep(Duration::from_millis(20)).await;
    }
}
