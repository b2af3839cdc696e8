//! Counts of what the bot answers, for `/metrics`.

use std::time::Duration;

use prometheus_client::metrics::{counter::Counter, histogram::Histogram};

use crate::engine::Error;

pub struct Tally {
    pub refusals: Counter,
    pub failures: Counter,
    pub reply_seconds: Histogram,
}

impl Default for Tally {
    fn default() -> Self {
        // Two seconds is when a move is deferred, and three is Discord's limit.
        let reply_seconds = Histogram::new([0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 10.0]);
        Self { refusals: Counter::default(), failures: Counter::default(), reply_seconds }
    }
}

impl Tally {
    pub fn failed(&self, error: &Error) {
        match error {
            Error::Ignored => {}
            Error::Refused(_) | Error::Unshared(_) => _ = self.refusals.inc(),
            Error::Store(_) | Error::Fault(_) => _ = self.failures.inc(),
        }
    }

    pub fn answered(&self, after: Duration) {
        self.reply_seconds.observe(after.as_secs_f64());
    }
}
