//! A result can be told again, as when a reroll changes a group's tally. Recaps and books keep only the last telling.

use std::collections::HashSet;

use crate::ids::PromptId;

/// `result_of` names the prompt whose result an item gives, as [`Present::result_of`](super::Present::result_of) does.
pub fn without_superseded<T>(
    items: impl DoubleEndedIterator<Item = T>,
    result_of: impl Fn(&T) -> Option<PromptId>,
) -> Vec<T> {
    let mut told = HashSet::new();
    let mut standing: Vec<T> =
        items.rev().filter(|item| result_of(item).is_none_or(|prompt| told.insert(prompt))).collect();
    standing.reverse();
    standing
}
