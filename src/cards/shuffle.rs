//! The shuffle. Players re-run it to check a game, so nothing here may ever change its output.

use std::fmt;

use rand::{Rng, SeedableRng, rngs::ChaCha20Rng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Card;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] pub [u8; 32]);

impl Seed {
    /// The SHA-256 of the seed in hex: safe to post while the seed is secret.
    pub fn fingerprint(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    /// An unrelated seed: knowing it tells nothing of this one.
    pub fn derive(&self, purpose: &str) -> Self {
        Self(Sha256::new().chain_update(self.0).chain_update(purpose).finalize().into())
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// Sorts `cards`, then runs Fisher-Yates from the last place down. The first card of the result is the top.
pub fn shuffled(seed: &Seed, salt: u64, deck: &str, number: u64, mut cards: Vec<Card>) -> Vec<Card> {
    let key = Sha256::new()
        .chain_update(seed.0)
        .chain_update(salt.to_be_bytes())
        .chain_update(deck)
        .chain_update(number.to_be_bytes())
        .finalize();
    let mut stream = ChaCha20Rng::from_seed(key.into());
    cards.sort_unstable();
    for last in (1..cards.len()).rev() {
        cards.swap(last, below(last as u64 + 1, &mut stream) as usize);
    }
    cards
}

/// Skips the few words at the top of the range that would favour low results.
fn below(bound: u64, stream: &mut impl Rng) -> u64 {
    let fair_words = (1 << 32) / bound * bound;
    loop {
        let word = u64::from(stream.next_u32());
        if word < fair_words {
            return word % bound;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{array, convert::Infallible};

    use rand::TryRng;

    use super::*;
    use crate::cards::{parse_cards, spell};

    const SALT: u64 = 1_234_567_890_123_456_789;

    fn counting_seed() -> Seed {
        Seed(array::from_fn(|at| at as u8))
    }

    #[test]
    fn the_documented_vectors_hold() {
        let seed = counting_seed();
        assert_eq!(seed.fingerprint(), "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
        assert_eq!(
            spell(&shuffled(&seed, SALT, "seat 1", 1, Card::all().collect())),
            "10♥ 8♠ 7♥ 2♦ K♥ 4♣ J♦ 6♣ 2♣ 2♠ J♥ J♠ Q♣ 8♥ K♠ A♦ 2♥ K♣ 10♣ Q♦ A♣ A♥ 5♦ 10♦ 3♣ 7♦ \
             6♠ 7♠ 4♠ 5♥ A♠ 3♦ Q♥ 10♠ 6♦ 5♠ 9♣ 6♥ 8♣ K♦ 5♣ 9♦ 9♠ J♣ 9♥ 3♠ 7♣ Q♠ 4♦ 4♥ 8♦ 3♥"
        );
        let twelve = parse_cards("K♠ 3♠ 2♠ Q♥ 3♥ 2♥ 7♣ 4♣ 2♣ 10♦ 5♦ 2♦").unwrap();
        assert_eq!(spell(&shuffled(&seed, SALT, "character 7", 300, twelve)), "2♣ 2♠ 10♦ 3♠ K♠ 2♦ 5♦ 4♣ 2♥ Q♥ 7♣ 3♥");
    }

    #[test]
    fn the_words_that_would_favour_low_results_are_skipped() {
        struct Countdown(u32);

        impl TryRng for Countdown {
            type Error = Infallible;

            fn try_next_u32(&mut self) -> Result<u32, Infallible> {
                self.0 = self.0.wrapping_sub(1);
                Ok(self.0)
            }

            fn try_next_u64(&mut self) -> Result<u64, Infallible> {
                panic!("a shuffle reads 32 bits at a time")
            }

            fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
                panic!("a shuffle reads 32 bits at a time")
            }
        }

        // 2^32 is 48 more than a multiple of 52.
        let mut words = Countdown(0);
        assert_eq!((below(52, &mut words), words.0), (51, u32::MAX - 48));
    }

    #[test]
    fn every_card_is_as_likely_in_every_place() {
        const SHUFFLES: u32 = 100_000;
        let (seed, pack) = (counting_seed(), Card::all().collect::<Vec<_>>());
        let mut counts = [[0_u32; 52]; 52];
        for number in 1..=SHUFFLES {
            for (place, card) in shuffled(&seed, SALT, "seat 1", number.into(), pack.clone()).into_iter().enumerate() {
                counts[card.rank as usize * 4 + card.suit as usize][place] += 1;
            }
        }
        let expected = f64::from(SHUFFLES) / 52.0;
        let pearson: f64 =
            counts.as_flattened().iter().map(|&seen| (f64::from(seen) - expected).powi(2) / expected).sum();
        // Each shuffle fills every row and column once, which makes Pearson's sum 52/51 times a chi-squared.
        let chi_squared = pearson * 51.0 / 52.0;
        println!("chi-squared {chi_squared:.1}");
        // The 0.1% and 99.9% points for 51 * 51 degrees of freedom.
        assert!((2384.0..2830.0).contains(&chi_squared), "{chi_squared}");
    }
}
