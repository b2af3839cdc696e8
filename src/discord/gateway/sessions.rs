//! Slows a crash loop. Discord allows 1,000 gateway sessions a day, and resets the token of a bot that uses them up.
//!
//! It goes by Discord's own count, so it needs no memory of earlier runs, and ordinary restarts never wait.

use std::time::Duration;

use serenity::all::BotGateway;

/// Kept back for the reconnections of a bot that does stay up.
const RESERVE: u64 = 50;

pub async fn wait_for_turn(gateway: &BotGateway) {
    let limit = &gateway.session_start_limit;
    let pause = pause(limit.total, limit.remaining, gateway.shards.into(), limit.reset_after);
    if !pause.is_zero() {
        tracing::warn!(
            seconds = pause.as_secs(),
            sessions_left = limit.remaining,
            "the bot has been restarted very often today; waiting, so that Discord does not reset its token"
        );
        tokio::time::sleep(pause).await;
    }
}

/// Once a tenth of the day's sessions are gone, the rest are spread over what is left of the day.
fn pause(total: u64, remaining: u64, shards: u64, millis_to_reset: u64) -> Duration {
    if remaining >= total - total / 10 {
        return Duration::ZERO;
    }
    let starts_left = remaining.saturating_sub(RESERVE) / shards.max(1);
    Duration::from_millis(millis_to_reset / starts_left.max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: u64 = 24 * 3600 * 1000;

    #[test]
    fn the_first_hundred_starts_of_a_day_do_not_wait() {
        assert_eq!(pause(1000, 900, 1, DAY), Duration::ZERO);
        assert_eq!(pause(1000, 899, 1, DAY).as_secs(), 101);
    }

    #[test]
    fn a_bot_that_crashes_all_day_keeps_its_token() {
        for shards in [1, 3, 16] {
            let (mut remaining, mut left) = (1000, DAY);
            while left > 0 {
                assert!(remaining >= RESERVE, "{shards} shards");
                left -= u64::try_from(pause(1000, remaining, shards, left).as_millis()).unwrap();
                remaining -= shards;
            }
        }
    }
}
