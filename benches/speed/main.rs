//! The figures of docs/hosts/performance.md: real processes, driven through the sandbox. Linux only.
//!
//! `cargo bench` runs every case, and `cargo bench -- field campaign` some of them. `hostile/party` is one scene.
//! `reach` only counts, so `cargo test --bench speed -- reach` runs it too, without an optimised build.
//! `jobs` runs that way as well, at a small size and with times that mean nothing.

mod book;
mod chatter;
mod drawings;
mod field;
mod floor;
mod growth;
mod hostile;
mod jobs;
mod languages;
mod lore;
mod reach;
mod recording;
mod rig;
mod sample;

use std::{env, fs};

use anyhow::{Result, bail};

const CASES: [&str; 17] = [
    "field",
    "chatter",
    "recording",
    "recorded",
    "commits",
    "tables",
    "campaign",
    "party",
    "lore",
    "languages",
    "export",
    "book",
    "memory",
    "hostile",
    "jobs",
    "drawings",
    "reach",
];

#[tokio::main]
async fn main() -> Result<()> {
    let (flags, named): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|argument| argument.starts_with('-'));
    if flags.iter().any(|flag| flag == floor::FLAG) {
        return floor::run().await;
    }
    // `cargo test --all-targets` runs this program too, but without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return match &named[..] {
            [case] if case == "reach" => reach::run().await,
            [case] if case == "jobs" => jobs::run(&[jobs::SMALL], None).await,
            _ => Ok(()),
        };
    }
    for case in if named.is_empty() { CASES.map(String::from).to_vec() } else { named } {
        let load = fs::read_to_string("/proc/loadavg")?;
        println!("\n## {case} (load average {})\n", load.split(' ').next().unwrap_or_default());
        match case.as_str() {
            "field" => field::run().await?,
            "chatter" => chatter::run().await?,
            "recording" => recording::beside().await?,
            "recorded" => recording::campaign().await?,
            "commits" => growth::commits().await?,
            "tables" => growth::tables().await?,
            "campaign" => growth::campaign().await?,
            "party" => growth::party().await?,
            "lore" => lore::run().await?,
            "languages" => languages::run().await?,
            "export" => growth::export().await?,
            "book" => book::run().await?,
            "memory" => growth::memory().await?,
            "hostile" => hostile::run(None).await?,
            _ if case.starts_with("hostile/") => hostile::run(case.strip_prefix("hostile/")).await?,
            "jobs" => jobs::run(&jobs::SIZES, None).await?,
            _ if case.starts_with("jobs/") => jobs::run(&jobs::SIZES, case.strip_prefix("jobs/")).await?,
            "reach" => reach::run().await?,
            "drawings" => drawings::run()?,
            _ => bail!("the cases are {}", CASES.join(", ")),
        }
    }
    Ok(())
}
