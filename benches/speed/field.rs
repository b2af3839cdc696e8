//! Our `/flip` beside three bots that only make one durable write and reply.

use std::{env, ffi::OsString, path::Path, process::Command};

use anyhow::{Result, ensure};

use crate::{
    floor,
    rig::{self, Rig, SCRATCH, SUIT},
    sample::Sample,
};

const BASELINES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baselines");
const USERS: usize = 100;
const WARM_UP: usize = 1000;
const ROUNDS: usize = 5;
const FLIPS: usize = 2000;

pub async fn run() -> Result<()> {
    let installed = Path::new(SCRATCH).join("baselines");
    ensure!(Command::new(format!("{BASELINES}/install")).arg(&installed).status()?.success(), "could not install");
    let path = |name| OsString::from(installed.join(name));
    let bots = [
        ("Demiurge", rig::demiurge(), &SUIT[..]),
        ("bare poise", vec![env::current_exe()?.into(), floor::FLAG.into()], &[]),
        ("discord.js", vec!["node".into(), path("bot.mjs")], &[]),
        ("discord.py", vec![path("venv/bin/python"), path("bot.py")], &[]),
    ];
    Sample::print_heading("Bot");
    for at_once in [1, 16] {
        let mut entrants = Vec::new();
        for (name, command_line, options) in &bots {
            let rig = Rig::open(command_line.clone()).await?;
            let users = rig.users(USERS);
            rig.flips(&users, options, WARM_UP, at_once).await?;
            entrants.push((name, rig, users, options, Vec::new()));
        }
        // They take turns, so that a change in the machine's load falls on all of them.
        for _ in 0..ROUNDS {
            for (_, rig, users, options, rounds) in &mut entrants {
                rounds.push(rig.flips(users, options, FLIPS, at_once).await?);
            }
        }
        for (name, .., rounds) in &entrants {
            println!("| {name}, {at_once} at a time | {}", Sample::median(rounds));
        }
    }
    Ok(())
}
