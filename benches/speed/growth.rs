//! How cost grows with load, with what is stored, and with time.

use std::{
    fs::File,
    io::Write,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use demiurge::sandbox::User;
use futures_util::future::try_join_all;
use sqlx::{Connection, SqliteConnection};
use tokio::time::sleep;

use crate::{
    rig::{Rig, SUIT, demiurge},
    sample::{Sample, millis, percentile},
};

pub const ROUNDS: usize = 5;

/// Moves that arrive together share a commit.
pub async fn commits() -> Result<()> {
    let rig = Rig::open(demiurge()).await?;
    let users = rig.users(256);
    rig.flips(&users, &SUIT, 1024, 256).await?;
    let [alone, together] =
        compare(async |side| rig.flips(&users, &SUIT, [1024, 8192][side], [1, 256][side]).await).await?;
    Sample::print_heading("Tables at once");
    println!("| 1 | {alone}\n| 256 | {together}");
    println!("\nRatio of moves a second: {:.1}", together.per_second / alone.per_second);

    let (mut file, began) = (File::create(rig.file("syncs"))?, Instant::now());
    for _ in 0..1000 {
        file.write_all(&[1; 4096]).and_then(|()| file.sync_all())?;
    }
    println!("Appending a page and syncing it: {:.2} ms", millis(began.elapsed()) / 1000.0);
    Ok(())
}

/// Tables that are stored but idle cost nothing.
pub async fn tables() -> Result<()> {
    let mut sides = Vec::new();
    for stored in [100, 100_000] {
        let mut rig = Rig::open(demiurge()).await?;
        // A user's first flip makes them a table. They share channels, since every start is sent the list of those.
        let channels: Vec<_> = rig.users(100).iter().map(User::channel).collect();
        let users: Vec<_> = channels.iter().cycle().take(stored).map(|&at| rig.discord.add_user("Bo", at)).collect();
        rig.flips(&users, &SUIT, stored, 100).await?;
        let idle = restart_and_idle(&mut rig, stored).await?;
        println!("{stored} tables: {idle}");
        sides.push((rig, users));
    }
    // Each round goes to a hundred tables from all over the file, and so begins with a cold cache.
    let mut round = 0;
    let [few, many] = compare(async |side| {
        let ((rig, users), stride) = (&sides[side], [1, 1000][side]);
        round += 1;
        let spread: Vec<User> = users.iter().skip(round % stride).step_by(stride).cloned().collect();
        rig.flips(&spread, &SUIT, 1000, 1).await
    })
    .await?;
    print_pair("Tables stored", [("100", few), ("100,000", many)]);
    Ok(())
}

async fn restart_and_idle(rig: &mut Rig, stored: usize) -> Result<String> {
    // The last replies' spare copies are deleted in a moment; a restart would look for them in the channels.
    sleep(Duration::from_secs(2)).await;
    rig.stop().await?;
    let mut db = SqliteConnection::connect(&rig.database_url()).await?;
    // With a reminder pending at every table, the scan has all of them to pass over.
    let changed = sqlx::query("UPDATE tables SET due_at = unixepoch() + 86400 + id").execute(&mut db).await?;
    ensure!(changed.rows_affected() == stored as u64, "{} tables are stored", changed.rows_affected());
    db.close().await?;

    let began = Instant::now();
    rig.start().await?;
    let start_ms = millis(began.elapsed());
    sleep(Duration::from_secs(10)).await;
    let (read_kib, cpu_ms) = (rig.figure("io", "rchar:")? / 1024.0, millis(rig.cpu()?));
    Ok(format!("ready in {start_ms:.0} ms; after ten idle seconds, {read_kib:.0} KiB read and {cpu_ms:.0} ms of CPU"))
}

/// A move costs the same however long the log is.
pub async fn campaign() -> Result<()> {
    let rig = Rig::open(demiurge()).await?;
    let old = campaigns(&rig, 1, 10_000).await?;
    let [early, late] = compare(async |side| match side {
        0 => rig.flips(&campaigns(&rig, 50, 10).await?, &SUIT, 500, 1).await,
        _ => rig.flips(&old, &SUIT, 500, 1).await,
    })
    .await?;
    print_pair("Move", [("10 to 20", early), ("10,000 and on", late)]);
    Ok(())
}

/// A flip costs the same however many characters its campaign has.
pub async fn party() -> Result<()> {
    let rig = Rig::open(demiurge()).await?;
    for (heading, most_players) in [("Characters, five of them players'", 5), ("Characters, each with a player", 200)] {
        let mut sides = Vec::new();
        for size in [20, 200] {
            sides.push(fill_campaign(&rig, size, most_players.min(size - 1)).await?);
        }
        let [small, large] = compare(async |side| rig.flips(&sides[side], &SUIT, 1000, 1).await).await?;
        print_pair(heading, [("20", small), ("200", large)]);
    }
    Ok(())
}

/// The other characters are NPCs. Returns the players, who have each flipped once.
async fn fill_campaign(rig: &Rig, characters: usize, players: usize) -> Result<Vec<User>> {
    let gm = campaigns(rig, 1, 10).await?.pop().context("there is no campaign")?;
    for number in players + 1..characters {
        gm.command("/gm npc", &[("name", &format!("Wolf {number}"))]).await?;
    }
    let players: Vec<User> = (0..players).map(|_| rig.discord.add_user("Bo", gm.channel())).collect();
    for (number, player) in players.iter().enumerate() {
        player.command("/character new", &[("name", &format!("Rider {number}"))]).await?;
    }
    rig.flips(&players, &SUIT, players.len(), 1).await?;
    Ok(players)
}

/// An export takes time in proportion to the log, and holds up no other table.
pub async fn export() -> Result<()> {
    let rig = Rig::open(demiurge()).await?;
    let other = rig.users(1);
    println!("| Moves | Export ms | KiB | Flips elsewhere meanwhile | Slowest of them, ms |\n{}|", "| --- ".repeat(5));
    for moves in [1000, 10_000] {
        let gm = campaigns(&rig, 1, moves).await?.pop().context("there is no campaign")?;
        let (mut times, mut flips, mut size) = (Vec::new(), Vec::new(), 0);
        for _ in 0..ROUNDS {
            let began = Instant::now();
            let reply = gm.command("/table export", &[]).await?.reply.context("there is no reply")?;
            times.push(millis(began.elapsed()));
            size = reply.files.iter().map(|file| file.bytes.len()).sum();
            ensure!(size > 0, "there is no file: {}", reply.text());
        }
        let flipping = async {
            while let Ok(flip) = rig.flips(&other, &SUIT, 1, 1).await {
                flips.push(flip.median_ms);
            }
        };
        tokio::select! {
            exported = gm.command("/table export", &[]) => drop(exported?),
            () = flipping => anyhow::bail!("a flip failed during the export"),
        }
        let (time, count, slowest) = (percentile(times, 50), flips.len(), percentile(flips, 100));
        println!("| {moves} | {time:.0} | {} | {count} | {slowest:.1} |", size / 1024);
    }
    Ok(())
}

/// Memory does not grow with use. A quarter each of flips, reads, refusals and autocompletes.
pub async fn memory() -> Result<()> {
    const USERS: usize = 50;
    let rig = Rig::open(demiurge()).await?;
    let users = rig.users(USERS);
    let mut done = 0;
    println!("| Interactions | Resident MiB |\n| --- | --- |");
    for mark in [100_000, 250_000, 500_000, 1_000_000] {
        let play = async |user: &User| {
            for _ in 0..(mark - done) / USERS / 4 {
                ensure!(!user.command("/flip", &SUIT).await?.is_private(), "no flip was made");
                user.command("/odds", &SUIT).await?;
                user.command("/table pause", &[]).await?;
                user.autocomplete("/flip", &[("character", "")]).await?;
            }
            Ok(())
        };
        try_join_all(users.iter().map(play)).await?;
        done = mark;
        println!("| {mark} | {:.1} |", rig.figure("status", "VmRSS:")? / 1024.0);
    }
    Ok(())
}

/// The GMs of new campaigns, each of which has had this many moves.
async fn campaigns(rig: &Rig, count: usize, moves: usize) -> Result<Vec<User>> {
    let gms = rig.users(count);
    try_join_all(gms.iter().map(|gm| gm.command("/gm claim", &[]))).await?;
    try_join_all(gms.iter().map(|gm| gm.command("/character new", &[("name", "Sun")]))).await?;
    rig.flips(&gms, &SUIT, count * (moves - 2), count).await?;
    Ok(gms)
}

/// Sides 0 and 1 take turns, so that a change in the machine's load falls on both.
pub async fn compare(mut measure: impl AsyncFnMut(usize) -> Result<Sample>) -> Result<[Sample; 2]> {
    let mut rounds = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (side, samples) in rounds.iter_mut().enumerate() {
            samples.push(measure(side).await?);
        }
    }
    Ok(rounds.map(|samples| Sample::median(&samples)))
}

pub fn print_pair(first_column: &str, [(small, base), (large, grown)]: [(&str, Sample); 2]) {
    println!();
    Sample::print_heading(first_column);
    println!("| {small} | {base}\n| {large} | {grown}");
    println!(
        "\nRatio of reply time: {:.2}; of CPU: {:.2}",
        grown.median_ms / base.median_ms,
        grown.cpu_ms / base.cpu_ms
    );
}
