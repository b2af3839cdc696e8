//! Asking about a god of the lore, and having one that somebody added as one's own.

use super::{Entry, Linker};
use crate::{
    language::Language,
    posts::{quote, say},
    referee::lore::{EntryKind, Visibility},
    typed::bare,
};

/// The longest question about a god, which leaves room for the god's name in front of it.
pub const QUESTION_ABOUT_GOD: usize = 200;

impl Entry {
    /// Whether this is a god that everyone knows of, by name.
    pub fn is_open_god(&self) -> bool {
        let stored = &self.stored;
        stored.kind == Some(EntryKind::God) && stored.visibility == Visibility::Open && stored.name.is_some()
    }

    /// Makes a question name this entry, so that the entry's page gathers its answer.
    pub fn named_in(&self, question: String, language: Language) -> String {
        let is_named = !Linker::new(self.names().map(|name| (name, ()))).find(&question).is_empty();
        if is_named || bare(&question).is_empty() {
            return question;
        }
        let god = quote(self.read(self.stored.name)).exact();
        say!("lore-question-about", god = god, question = quote(&question).exact()).plain(language)
    }
}
