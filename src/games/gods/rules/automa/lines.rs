//! Picking lines from the catalogue's tables, so that none comes twice.

use std::collections::BTreeSet;

use rand::{Rng, seq::IteratorRandom};
use serde::{Deserialize, Serialize};

use crate::language::{Key, Language};

/// A message with a choice on each line, and the number that a world stores it by.
pub type Lines = (u8, Key);

/// The lines that a world has had, each as the number of its table and its place there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UsedLines(BTreeSet<(u8, u8)>);

impl UsedLines {
    /// Picks a line that the world has not had.
    pub fn take(&mut self, (table, lines): Lines, language: Language, rng: &mut impl Rng) -> Option<String> {
        let fresh = (0..=u8::MAX).zip(lines.choices(language)).filter(|&(place, _)| !self.0.contains(&(table, place)));
        let (place, line) = fresh.choose(rng)?;
        self.0.insert((table, place));
        Some(line)
    }

    /// Picks from the first table that has a line left. Once all are used up, they start afresh.
    pub fn take_or_repeat(&mut self, tables: &[Lines], language: Language, rng: &mut impl Rng) -> Option<String> {
        let mut take = |used: &mut Self| tables.iter().find_map(|&table| used.take(table, language, rng));
        take(self).or_else(|| {
            self.0.retain(|(used, _)| tables.iter().all(|(table, _)| table != used));
            take(self)
        })
    }
}
