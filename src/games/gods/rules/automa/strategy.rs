//! What an automa bids. It knows only what a person in its seat would.

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::games::gods::rules::{HandCard, HandSlot, Purpose};

/// How often an automa with cards to spare bids on an ordinary question, if it is the only one and if it has company.
const KEENNESS_OF_ONE: f64 = 0.75;
const KEENNESS_OF_SEVERAL: f64 = 0.6;
/// A deck with so many cards for each age that is left has cards to spare.
const CARDS_FOR_AN_AGE: f64 = 8.0;
/// How often a bid is the best card. The others keep a hand from silting up with low cards.
const IN_EARNEST: f64 = 0.6;
/// How often it adds a low card to make a new god stronger.
const LAVISH: f64 = 0.4;

pub struct Position {
    /// The cards that are sealed on no other question, highest first.
    pub free: Vec<HandCard>,
    pub deck: usize,
    /// The current age counts.
    pub ages_left: usize,
    pub automas: usize,
    pub purpose: Purpose,
    pub is_asker: bool,
    pub has_offer: bool,
}

impl Position {
    /// No cards are a pass.
    pub fn bid(&self, rng: &mut impl Rng) -> Vec<HandSlot> {
        // Without a bid, its own call for a god or its own challenge would lapse.
        let is_committed = self.is_asker && self.purpose != Purpose::Question;
        if !is_committed && !rng.random_bool(self.keenness()) {
            return Vec::new();
        }
        let lead = if is_committed || rng.random_bool(IN_EARNEST) { self.free.first() } else { self.free.choose(rng) };
        let is_lavish = self.purpose == Purpose::NewGod && rng.random_bool(LAVISH);
        let extra = self.free.last().filter(|&lowest| is_lavish && Some(lowest) != lead);
        lead.into_iter().chain(extra).map(|held| held.slot).collect()
    }

    /// The chance of a bid. It falls as the deck runs short, so that the cards last until the last age.
    fn keenness(&self) -> f64 {
        let usual = if self.automas == 1 { KEENNESS_OF_ONE } else { KEENNESS_OF_SEVERAL };
        let interest = match self.purpose {
            Purpose::NewGod | Purpose::Closing => 1.3,
            Purpose::Question if !self.has_offer => 1.0,
            Purpose::Question | Purpose::Challenge(_) => 0.5,
        };
        let means = (self.deck + self.free.len()) as f64 / (CARDS_FOR_AN_AGE * self.ages_left as f64);
        (usual * interest * means.min(1.0)).min(1.0)
    }
}
