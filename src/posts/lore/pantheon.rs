//! Asking about a god of the lore, and having one that somebody added as one's own.

use super::{Entry, Linker, LoreAction};
use crate::{
    ids::TableId,
    language::Language,
    posts::{Button, Choice, Holder, Menu, Post, Route, Spans, limits, quote, say},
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

    /// Whether this is an open god that no game settled.
    pub fn is_added_god(&self) -> bool {
        self.is_open_god() && self.stored.number.is_none()
    }

    /// Makes a question name this entry, so that the entry's page gathers its answer.
    pub fn named_in(&self, question: String, language: Language) -> String {
        let is_named = !Linker::new(self.names().map(|name| (name, ())), language).find(&question).is_empty();
        if is_named || bare(&question).is_empty() {
            return question;
        }
        let god = quote(self.read(self.stored.name)).exact();
        say!("lore-question-about", god = god, question = quote(&question).exact()).plain(language)
    }
}

/// What a reader can do about whose own an added god is.
#[derive(Clone, Copy)]
pub enum Devotion {
    Adopt,
    HandOn,
}

impl Devotion {
    pub fn button(self, home: TableId, god: &Entry) -> Button {
        match self {
            Self::Adopt => LoreAction::Adopt(god.shown()).button(say!("lore-button-adopt"), home),
            Self::HandOn => LoreAction::Heirs(god.id).button(say!("lore-button-hand-on"), home),
        }
    }
}

/// A menu of these players, by seat, and last of nobody.
pub fn heirs(home: TableId, god: &Entry, players: impl Iterator<Item = Holder>) -> Post {
    let players = players.filter(|holder| holder.user.is_some()).take(limits::CHOICES - 1);
    let choices = players.map(|Holder { seat, name, user }| Choice::new(Spans::player(name, user), seat.0));
    let choices = choices.chain([Choice::new(say!("lore-choice-no-heir"), "nobody")]);
    let menu = Menu::new(say!("lore-menu-heirs"), Route::new(home, None, &LoreAction::HandOn(god.shown())), choices);
    Post::text(say!("lore-pick-heir", god = god.subject())).menu(menu)
}
