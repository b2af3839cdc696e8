//! A `/flip` costs the same in each language, and a bot that speaks them all needs little more memory.

use anyhow::Result;
use demiurge::sandbox::User;

use crate::{
    rig::{self, Rig, SUIT},
    sample::{Sample, percentile},
};

/// As Discord names them. English comes first.
const LOCALES: [&str; 6] = ["en-US", "es-419", "pt-BR", "fr", "de", "ja"];
const USERS: usize = 20;
const WARM_UP: usize = 200;
/// Many short rounds, since the machine's speed drifts by more than the languages differ.
const ROUNDS: usize = 41;
const FLIPS: usize = 100;

pub async fn run() -> Result<()> {
    time().await?;
    let (english, all) = (memory([LOCALES[0]; _]).await?, memory(LOCALES).await?);
    println!("\nThe bot holds {english:.1} MiB after flips in English, and {all:.1} after as many in all languages.");
    Ok(())
}

async fn time() -> Result<()> {
    let rig = Rig::open(rig::demiurge()).await?;
    let groups = warm_up(&rig, LOCALES).await?;
    let mut rounds = LOCALES.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (users, rounds) in groups.iter().zip(&mut rounds) {
            rounds.push(rig.flips(users, &SUIT, FLIPS, 1).await?);
        }
    }
    println!(
        "| Language | Median ms | Times English in the same round | CPU, times English |\n{}|",
        "| --- ".repeat(4)
    );
    let cpu = |rounds: &[Sample]| rounds.iter().map(|round| round.cpu_ms).sum::<f64>();
    for (locale, own) in LOCALES.iter().zip(&rounds) {
        let ratios = own.iter().zip(&rounds[0]).map(|(own, english)| own.median_ms / english.median_ms);
        let (median, ratio) = (Sample::median(own).median_ms, percentile(ratios, 50));
        println!("| {locale} | {median:.2} | {ratio:.3} | {:.3} |", cpu(own) / cpu(&rounds[0]));
    }
    Ok(())
}

/// The resident MiB of a new bot, once a group has flipped in each of these.
async fn memory(locales: [&str; LOCALES.len()]) -> Result<f64> {
    let mut sizes = Vec::new();
    for _ in 0..3 {
        let rig = Rig::open(rig::demiurge()).await?;
        warm_up(&rig, locales).await?;
        sizes.push(rig.figure("status", "VmRSS:")? / 1024.0);
    }
    Ok(percentile(sizes, 50))
}

/// Returns a group of users for each locale, who have all flipped.
async fn warm_up(rig: &Rig, locales: [&str; LOCALES.len()]) -> Result<Vec<Vec<User>>> {
    let mut groups = Vec::new();
    for locale in locales {
        let users = rig.users(USERS);
        users.iter().for_each(|user| user.set_locale(locale));
        rig.flips(&users, &SUIT, WARM_UP, 1).await?;
        groups.push(users);
    }
    Ok(groups)
}
