//! A `/flip` in a quiet server, and in one where people talk about other things.

use std::{
    cell::Cell,
    convert::Infallible,
    time::{Duration, Instant},
};

use anyhow::Result;
use demiurge::sandbox::User;
use tokio::time;

use crate::{
    rig::{self, Rig, SUIT},
    sample::Sample,
};

const MESSAGES_A_SECOND: u32 = 1000;
const USERS: usize = 100;
const WARM_UP: usize = 500;
const ROUNDS: usize = 5;
const FLIPS: usize = 1000;

pub async fn run() -> Result<()> {
    let rig = Rig::open(rig::demiurge()).await?;
    let users = rig.users(USERS);
    rig.flips(&users, &SUIT, WARM_UP, 1).await?;
    let (mut quiet, mut busy) = (Vec::new(), Vec::new());
    let (sent, mut talking_time) = (Cell::new(0), Duration::ZERO);
    // They take turns, so that a change in the machine's load falls on both.
    for _ in 0..ROUNDS {
        quiet.push(rig.flips(&users, &SUIT, FLIPS, 1).await?);
        let began = Instant::now();
        tokio::select! {
            sample = rig.flips(&users, &SUIT, FLIPS, 1) => busy.push(sample?),
            failed = talk(&users, &sent) => match failed? {},
        }
        talking_time += began.elapsed();
    }
    let (quiet, busy) = (Sample::median(&quiet), Sample::median(&busy));
    Sample::print_heading("Unrelated messages a second");
    println!("| 0 | {quiet}");
    println!("| {:.0} | {busy}", f64::from(sent.get()) / talking_time.as_secs_f64());
    println!("\nA flip takes {:.2} times as long.", busy.median_ms / quiet.median_ms);
    Ok(())
}

/// In the channels where the flips are made. Every other message is a reply to the one before.
async fn talk(users: &[User], sent: &Cell<u32>) -> Result<Infallible> {
    // A tick that is missed is made up for, so the rate holds.
    let mut ticks = time::interval(Duration::from_secs(1) / MESSAGES_A_SECOND);
    loop {
        for user in users {
            ticks.tick().await;
            let remark = user.say("Did anyone else see the game last night?")?;
            ticks.tick().await;
            user.reply(&remark, "No, and please don't tell me how it ended.")?;
            sent.set(sent.get() + 2);
        }
    }
}
