//! What a run of flips cost.

use std::{fmt, time::Duration};

#[derive(Clone, Copy)]
pub struct Sample {
    pub median_ms: f64,
    pub p99_ms: f64,
    pub per_second: f64,
    /// The bot's, for each flip.
    pub cpu_ms: f64,
    pub flips_per_commit: f64,
    pub peak_mib: f64,
}

impl Sample {
    /// Column by column, so that one disturbed round moves nothing.
    pub fn median(rounds: &[Self]) -> Self {
        let of = |column: fn(&Self) -> f64| percentile(rounds.iter().map(column), 50);
        Self {
            median_ms: of(|it| it.median_ms),
            p99_ms: of(|it| it.p99_ms),
            per_second: of(|it| it.per_second),
            cpu_ms: of(|it| it.cpu_ms),
            flips_per_commit: of(|it| it.flips_per_commit),
            peak_mib: of(|it| it.peak_mib),
        }
    }

    pub fn print_heading(first_column: &str) {
        println!("| {first_column} | Median ms | 99th ms | A second | CPU ms | To a commit | Peak MiB |");
        println!("{}|", "| --- ".repeat(7));
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { median_ms, p99_ms, per_second, cpu_ms, flips_per_commit, peak_mib } = self;
        write!(
            f,
            "{median_ms:.2} | {p99_ms:.2} | {per_second:.0} | {cpu_ms:.3} | {flips_per_commit:.1} | {peak_mib:.1} |"
        )
    }
}

pub fn percentile(values: impl IntoIterator<Item = f64>, rank: usize) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len().saturating_sub(1) * rank / 100).copied().unwrap_or(f64::NAN)
}

pub fn millis(span: Duration) -> f64 {
    span.as_secs_f64() * 1000.0
}
