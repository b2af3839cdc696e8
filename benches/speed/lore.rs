//! A move and a search cost the same however much lore a world has.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use demiurge::sandbox::User;
use sqlx::{Connection, SqliteConnection};
use tokio::time::sleep;

use crate::{
    growth::ROUNDS,
    rig::{Rig, demiurge},
    sample::{millis, percentile},
};

const SYLLABLES: [&str; 10] = ["ka", "thra", "mor", "el", "ysol", "dun", "vey", "ori", "sha", "bel"];
/// A common word, a name, its start, and a near match.
const SOUGHT: [&str; 4] = ["river", "Kakakaysol", "kaka", "Kakakaisol"];
const MOVES: usize = 100;

struct World {
    rig: Rig,
    gm: User,
}

pub async fn run() -> Result<()> {
    let worlds = [World::with(100).await?, World::with(10_000).await?];
    let mut rounds = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (world, rounds) in worlds.iter().zip(&mut rounds) {
            rounds.push(world.measure().await?);
        }
    }
    println!(
        "| Entries | Move ms | KiB written | Slowest kind of search, ms | Of suggestion, ms |\n{}|",
        "| --- ".repeat(5)
    );
    for (entries, rounds) in ["100", "10,000"].iter().zip(rounds) {
        let [time, written, search, suggestion] = [0, 1, 2, 3].map(|at| percentile(rounds.iter().map(|it| it[at]), 50));
        println!("| {entries} | {time:.2} | {written:.0} | {search:.1} | {suggestion:.1} |");
    }
    Ok(())
}

impl World {
    async fn with(entries: usize) -> Result<Self> {
        let rig = Rig::open(demiurge()).await?;
        let gm = rig.users(1).pop().context("there is no GM")?;
        gm.command("/gods start", &[("world", "Aerth")]).await?;
        rig.discord.add_user("Bo", gm.channel()).command("/gods join", &[]).await?;
        gm.command("/gods begin", &[]).await?;
        // Half are the game's own, and half are named by people.
        for number in 0..entries / 2 {
            let text = format!("By the river, {} met {} in the year {number}.", name(number / 2), name(number / 3));
            gm.command("/gods note", &[("text", &text)]).await?;
            gm.command("/lore add", &[("name", &name(number)), ("text", &text)]).await?;
        }
        let world = Self { rig, gm };
        ensure!(world.count("SELECT count(*) FROM entries").await? == entries as u64, "entries are missing");
        Ok(world)
    }

    /// Milliseconds and KiB for a move with its posts, and milliseconds for a search and a suggestion.
    async fn measure(&self) -> Result<[f64; 4]> {
        self.drain().await?;
        let (before, mut times) = (self.rig.figure("io", "wchar:")?, Vec::new());
        for _ in 0..MOVES / 2 {
            for (command, options) in [("/gods ask", &[("question", "Who sang?")][..]), ("/gods close", &[])] {
                times.push(millis(self.gm.command(command, options).await?.latency));
                self.drain().await?;
            }
        }
        let written = (self.rig.figure("io", "wchar:")? - before) / 1024.0 / MOVES as f64;

        let (mut searches, mut suggestions) = (Vec::new(), Vec::new());
        for sought in SOUGHT {
            let found = self.gm.command("/world", &[("search", sought)]).await?;
            ensure!(!found.text().contains("Nothing in the lore"), "{sought} was not found");
            searches.push(millis(found.latency));
            let began = Instant::now();
            ensure!(
                !self.gm.autocomplete("/lore show", &[("entry", sought)]).await?.is_empty(),
                "nothing is suggested"
            );
            suggestions.push(millis(began.elapsed()));
        }
        Ok([percentile(times, 50), written, percentile(searches, 100), percentile(suggestions, 100)])
    }

    async fn drain(&self) -> Result<()> {
        while self.count("SELECT count(*) FROM outbox").await? > 0 {
            sleep(Duration::from_millis(2)).await;
        }
        Ok(())
    }

    async fn count(&self, sql: &'static str) -> Result<u64> {
        Ok(sqlx::query_scalar(sql).fetch_one(&mut SqliteConnection::connect(&self.rig.database_url()).await?).await?)
    }
}

/// A syllable for each digit.
fn name(number: usize) -> String {
    [1000, 100, 10, 1].map(|place| SYLLABLES[number / place % 10]).concat()
}
