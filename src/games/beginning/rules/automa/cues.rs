//! The automa's stories. Each is a cue: a line for the people at the table to build on.

use std::collections::BTreeSet;

use rand::{Rng, seq::IteratorRandom};
use serde::{Deserialize, Serialize};

use crate::{
    cards::Suit,
    games::beginning::rules::Topic,
    language::{Key, Language, key},
};

/// The cues that a game has had, so that none comes twice. When a table is used up, the automa keeps silent.
///
/// A cue is stored as the number of its table and its place there, so add new ones at a table's end.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Cues(BTreeSet<(u8, u8)>);

/// A number, and the message that holds the cues.
type Table = (u8, Key);

impl Cues {
    pub fn scene(&mut self, suit: Suit, language: Language, rng: &mut impl Rng) -> Option<String> {
        self.take(scenes(suit), language, rng).or_else(|| self.take(ANY_SCENE, language, rng))
    }

    pub fn story(&mut self, about: Topic, language: Language, rng: &mut impl Rng) -> Option<String> {
        self.take(stories(about)?, language, rng)
    }

    fn take(&mut self, (table, cues): Table, language: Language, rng: &mut impl Rng) -> Option<String> {
        let fresh = (0..).zip(cues.choices(language)).filter(|&(place, _)| !self.0.contains(&(table, place)));
        let (place, cue) = fresh.choose(rng)?;
        self.0.insert((table, place));
        Some(cue)
    }
}

const ANY_SCENE: Table = (0, key!("beginning-cues-scene"));

const fn scenes(suit: Suit) -> Table {
    match suit {
        Suit::Hearts => (1, key!("beginning-cues-scene-convincers")),
        Suit::Clubs => (2, key!("beginning-cues-scene-adherents")),
        Suit::Spades => (3, key!("beginning-cues-scene-domain")),
        Suit::Diamonds => (4, key!("beginning-cues-scene-ideals")),
    }
}

const fn stories(about: Topic) -> Option<Table> {
    Some(match about {
        Topic::Expansion => (5, key!("beginning-cues-expansion")),
        Topic::Bid => (6, key!("beginning-cues-bid")),
        Topic::Defeat => (7, key!("beginning-cues-defeat")),
        Topic::Postponement => (8, key!("beginning-cues-postponement")),
        Topic::Setback => (9, key!("beginning-cues-setback")),
        Topic::Dissolution => (10, key!("beginning-cues-dissolution")),
        Topic::Rebirth => (11, key!("beginning-cues-rebirth")),
        Topic::Victory => (12, key!("beginning-cues-victory")),
        Topic::Scene | Topic::Embellishment => return None,
    })
}
