//! What recording scenes costs other tables, and what it costs a campaign in the long run.

use std::{convert::Infallible, time::Duration};

use anyhow::{Context, Result, ensure};
use demiurge::sandbox::User;
use sqlx::{Connection, SqliteConnection};
use tokio::time::{self, Instant};

use crate::{
    growth::{ROUNDS, compare, print_pair},
    rig::{Rig, SUIT, demiurge},
    sample::{Sample, millis, percentile},
};

const MESSAGES_A_SECOND: u32 = 50;
const POST: &str = "Sun wades into the ford with the rope between her teeth. The water is colder than it looked from the \
                    bank, and something long brushes past her knee. She does not look down.";

/// A `/flip` beside 50 recorded messages a second takes at most 1.3 times as long as one beside none.
pub async fn beside() -> Result<()> {
    let rig = rig_with_intent().await?;
    let (writers, flippers) = (recorded_scenes(&rig, 10).await?, rig.users(100));
    rig.flips(&flippers, &SUIT, 500, 1).await?;
    let flips = || rig.flips(&flippers, &SUIT, 3000, 1);
    let [quiet, busy] = compare(async |side| match side {
        0 => flips().await,
        _ => tokio::select! {
            sample = flips() => sample,
            failed = write(&writers) => match failed? {},
        },
    })
    .await?;
    print_pair("Recorded messages a second", [("0", quiet), ("50", busy)]);
    println!("{} messages were recorded.", Passages::of(&rig).await?.count().await?);
    Ok(())
}

/// Move 10,000 of a recorded campaign costs at most 1.2 times what move 10 does, as a flip and as a message.
pub async fn campaign() -> Result<()> {
    let rig = rig_with_intent().await?;
    let mut passages = Passages::of(&rig).await?;
    let old = recorded_scenes(&rig, 1).await?;
    passages.add(&old, 10_000).await?;
    let (mut flips, mut messages) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
    for _ in 0..ROUNDS {
        for (side, writers) in [recorded_scenes(&rig, 50).await?, old.clone()].iter().enumerate() {
            // Each young campaign goes from move 10 to move 30.
            passages.add(writers, 250).await?;
            let cpu = rig.cpu()?;
            passages.add(writers, 500).await?;
            messages[side].push(millis(rig.cpu()? - cpu) / 500.0);
            flips[side].push(rig.flips(writers, &SUIT, 500, 1).await?);
        }
    }
    let [early, late] = flips.map(|rounds| Sample::median(&rounds));
    print_pair("A flip at move", [("20 to 30", early), ("10,000 and on", late)]);
    let [early, late] = messages.map(|rounds| percentile(rounds, 50));
    println!("A recorded message, in ms of CPU: {early:.3} at move 10 to 20, and {late:.3} from move 10,000 on");
    println!("Ratio: {:.2}", late / early);
    Ok(())
}

async fn rig_with_intent() -> Result<Rig> {
    let mut rig = Rig::open(demiurge()).await?;
    rig.stop().await?;
    rig.discord.allow_message_content(true);
    rig.start().await?;
    Ok(rig)
}

/// Returns the one player of each of these new campaigns, whose channel is recorded. Each has had four moves.
async fn recorded_scenes(rig: &Rig, count: usize) -> Result<Vec<User>> {
    let mut players = Vec::new();
    for gm in rig.users(count) {
        let player = rig.discord.add_user("Bo", gm.channel());
        gm.command("/gm claim", &[]).await?;
        player.command("/character new", &[("name", "Sun")]).await?;
        gm.command("/gm scene", &[("title", "The Ford")]).await?;
        let pinned = || gm.sees_here().into_iter().find(|post| post.is_pinned);
        rig.discord.until(|| pinned().is_some()).await?;
        gm.click_on(&pinned().context("the scene has no post")?, "Record").await?;
        players.push(player);
    }
    Ok(players)
}

async fn write(writers: &[User]) -> Result<Infallible> {
    // A tick that is missed is made up for, so the rate holds.
    let mut ticks = time::interval(Duration::from_secs(1) / MESSAGES_A_SECOND);
    loop {
        for writer in writers {
            ticks.tick().await;
            writer.say(POST)?;
        }
    }
}

/// Recording shows nothing in Discord, so it is watched in the database.
struct Passages(SqliteConnection);

impl Passages {
    async fn of(rig: &Rig) -> Result<Self> {
        Ok(Self(SqliteConnection::connect(&rig.database_url()).await?))
    }

    async fn count(&mut self) -> Result<i64> {
        Ok(sqlx::query_scalar("SELECT count(*) FROM taken_messages").fetch_one(&mut self.0).await?)
    }

    /// The writers take turns, and each message is kept before the next is sent, so that no two share a commit.
    async fn add(&mut self, writers: &[User], count: usize) -> Result<()> {
        for writer in writers.iter().cycle().take(count) {
            let (id, began) = (writer.say(POST)?.id.0.cast_signed(), Instant::now());
            let is_kept = || sqlx::query("SELECT 1 FROM taken_messages WHERE id = ?").bind(id);
            while is_kept().fetch_optional(&mut self.0).await?.is_none() {
                ensure!(began.elapsed() < Duration::from_secs(60), "a message was not recorded");
                time::sleep(Duration::from_millis(1)).await;
            }
        }
        Ok(())
    }
}
