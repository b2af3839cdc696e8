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
