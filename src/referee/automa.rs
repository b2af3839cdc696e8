//! What the automas of every game have in common: their chance, and the rule for their names.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::ChaCha20Rng};
use serde::{Deserialize, Serialize};

use crate::{
    cards::{Card, Dealer, Seed, spell},
    language::{Language, key},
    typed::words,
};

/// The automas' own source of chance, so that their choices never touch the stream of the game's shuffles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Whims {
    seed: Seed,
    used: u64,
}

impl Whims {
    pub fn awaken(&mut self, dealer: &mut Dealer) {
        self.seed = self.seed.derive(&spell(dealer.shuffle_secretly(Card::all()).cards()));
    }

    /// Each choice has a stream of its own, so what one draws for a hidden hand cannot show in the next.
    pub fn next_stream(&mut self) -> ChaCha20Rng {
        self.used = self.used.wrapping_add(1);
        ChaCha20Rng::from_seed(self.seed.derive(&self.used.to_string()).0)
    }
}

/// Whether two names have a word in common that is no article. The bot makes no name that would.
pub fn share_a_word(one: &str, other: &str, language: Language) -> bool {
    let bare_words = |text: &str| words(text).into_iter().map(|word| word.bare).collect::<BTreeSet<_>>();
    let articles = bare_words(&key!("articles").in_language(language));
    bare_words(one).intersection(&bare_words(other)).any(|word| !articles.contains(word))
}
