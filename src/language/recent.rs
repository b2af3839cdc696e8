//! The messages that a language has lately used. A parsed message takes ten times the room of its source.

use std::collections::HashSet;

use super::{Words, entries::Entries};

/// The bytes of source that are kept parsed. Past them, all are dropped, and each is parsed again when it is next used.
const KEPT: usize = 48 << 10;

pub struct Recent {
    tag: &'static str,
    entries: Entries<'static>,
    words: Words,
    parsed: HashSet<&'static str>,
    bytes: usize,
}

impl Recent {
    pub fn new(tag: &'static str, entries: Entries<'static>) -> Self {
        Self { tag, entries, words: Words::read(tag, []), parsed: HashSet::new(), bytes: 0 }
    }

    /// Returns words that have this message, if there is one, and all that it refers to.
    pub fn with(&mut self, id: &str) -> &Words {
        if !self.parsed.contains(id) {
            self.parse(id);
        }
        &self.words
    }

    fn parse(&mut self, id: &str) {
        if self.bytes > KEPT {
            (self.words, self.parsed, self.bytes) = (Words::read(self.tag, []), HashSet::new(), 0);
        }
        for entry in self.entries.reached(self.entries.get(id).map(|entry| entry.id)) {
            if self.parsed.insert(entry.id) {
                self.words.add(entry.source);
                self.bytes += entry.source.len();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fluent_bundle::FluentArgs;

    use super::*;
    use crate::language::catalogue::CATALOGUES;

    #[test]
    fn each_message_reads_as_in_its_whole_catalogue_and_few_are_kept() {
        for catalogue in CATALOGUES.iter() {
            let whole = Words::read(catalogue.tag, catalogue.files().map(|(_, source)| source));
            let mut recent = Recent::new(catalogue.tag, Entries::of(catalogue.files()));
            for entry in Entries::of(catalogue.files()).all() {
                let read = |words: &Words| words.format(entry.id, None, &FluentArgs::new()).map(|(words, _)| words);
                assert_eq!(read(recent.with(entry.id)), read(&whole), "{}", entry.id);
                assert!(recent.bytes < 2 * KEPT);
            }
        }
    }
}
