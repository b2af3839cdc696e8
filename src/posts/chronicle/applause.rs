//! The mark on a book's most applauded stories.

use std::{cmp::Reverse, collections::HashMap};

use itertools::Itertools;

use crate::{
    ids::TextId,
    posts::{Spans, say},
};

/// A mark on every story would single out none.
const MARKED: usize = 3;

/// The stories that get the mark, each with how many people applauded it.
#[derive(Debug, Default)]
pub struct Applause(HashMap<TextId, u32>);

impl Applause {
    /// Keeps the most applauded of these stories. Of two that tie, the earlier comes first.
    pub fn most(counts: &HashMap<TextId, u32>) -> Self {
        let ranked = counts.iter().sorted_by_key(|&(story, people)| (Reverse(people), story));
        Self(ranked.take(MARKED).map(|(&story, &people)| (story, people)).collect())
    }

    pub(super) fn mark(&self, story: TextId) -> Option<Spans> {
        self.0.get(&story).map(|&people| say!("book-applauded", people = people))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_stories_are_marked_and_a_tie_goes_to_the_earlier() {
        let counts = [(1, 1), (2, 4), (3, 1), (4, 2), (5, 1)].map(|(story, people)| (TextId(story), people));
        let applause = Applause::most(&counts.into());
        assert_eq!((1..=6).filter(|&story| applause.mark(TextId(story)).is_some()).collect_vec(), [1, 2, 4]);
    }
}
