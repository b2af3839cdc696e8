//! What it costs to draw a picture and encode it, from everyday ones to the largest that the games can make.

use std::time::Instant;

use anyhow::{Context, Result};

use crate::sample::{millis, percentile};

const ROUNDS: usize = 200;

pub fn run() -> Result<()> {
    println!("| Picture | First ms | Median ms | 99th ms | KB |\n{}|", "| --- ".repeat(5));
    for (name, drawing) in demiurge::sample_drawings() {
        let (mut times, mut bytes) = (Vec::new(), 0);
        for _ in 0..ROUNDS {
            let start = Instant::now();
            bytes = drawing.png().context("no picture")?.len();
            times.push(millis(start.elapsed()));
        }
        let [median, p99] = [50, 99].map(|rank| percentile(times.iter().copied(), rank));
        println!("| {name} | {:.2} | {median:.2} | {p99:.2} | {:.1} |", times[0], bytes as f64 / 1000.0);
    }
    Ok(())
}
