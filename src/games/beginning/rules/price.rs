//! What a bid costs. A slot takes one trait of its suit, or any two of other suits.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Conflict, ConflictKind, Trait};
use crate::cards::Suit;

/// A number for each suit.
type Counts = [usize; 4];

fn count(suits: impl IntoIterator<Item = Suit>) -> Counts {
    let mut counts = [0; 4];
    suits.into_iter().for_each(|suit| counts[suit as usize] += 1);
    counts
}

impl Conflict {
    /// Whether `traits` pay for exactly `units`, with none left over.
    pub fn is_paid_by(&self, units: usize, traits: &[Trait]) -> bool {
        let offered = count(traits.iter().map(|each| each.id.suit));
        self.slots(units).into_iter().any(|slots| {
            let mut in_suit = (0..4).map(|suit| 0..=slots[suit].min(offered[suit])).multi_cartesian_product();
            in_suit.any(|singles| {
                let open: Counts = std::array::from_fn(|suit| slots[suit] - singles[suit]);
                let spare: Counts = std::array::from_fn(|suit| offered[suit] - singles[suit]);
                let total: usize = spare.iter().sum();
                // Hall's condition: each suit's open slots find enough traits that are not of that suit.
                total == 2 * open.iter().sum::<usize>() && (0..4).all(|suit| 2 * open[suit] <= total - spare[suit])
            })
        })
    }

    /// The fewest of `traits` that pay for `units`, if any do.
    pub fn cheapest(&self, units: usize, traits: &[Trait]) -> Option<Vec<Trait>> {
        self.slots(units).into_iter().filter_map(|slots| self.fill(slots, traits)).min_by_key(Vec::len)
    }

    fn fill(&self, mut open: Counts, traits: &[Trait]) -> Option<Vec<Trait>> {
        let (mut payment, mut spare): (Vec<Trait>, Vec<Trait>) = traits.iter().partition(|each| {
            let slots = &mut open[each.id.suit as usize];
            slots.checked_sub(1).map(|fewer| *slots = fewer).is_some()
        });
        for _ in 0..2 * open.iter().sum::<usize>() {
            // Stand-ins come from the suits that a later bid would miss least.
            let held = count(spare.iter().map(|each| each.id.suit));
            let missed = |each: &Trait| (self.suits.contains(&each.id.suit), Reverse(held[each.id.suit as usize]));
            payment.push(spare.remove(spare.iter().position_min_by_key(missed)?));
        }
        Some(payment)
    }

    /// Lists each set of slots that makes `units`. There is a choice only where three suits are shown.
    fn slots(&self, units: usize) -> Vec<Counts> {
        let shapes: Vec<Vec<Suit>> = match (self.kind, self.suits.as_slice()) {
            (ConflictKind::Suit, suits) => vec![suits.to_vec()],
            (ConflictKind::Rank, &[suit]) => vec![vec![suit, suit]],
            (ConflictKind::Rank, suits) => suits.iter().copied().combinations(2).collect(),
        };
        let choices = shapes.iter().combinations_with_replacement(units);
        choices.map(|units| count(units.into_iter().flatten().copied())).collect()
    }
}
