//! The one way in which the bot waits before another try.

use std::time::Duration;

use backon::ExponentialBuilder;

/// Pauses that double from `first` to `longest`, without end. Chance stretches each by up to its own length, so that
/// what failed together does not return together.
pub fn backoff(first: Duration, longest: Duration) -> ExponentialBuilder {
    ExponentialBuilder::new().with_min_delay(first).with_max_delay(longest).with_jitter().without_max_times()
}
