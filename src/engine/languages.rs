//! The language of each user who does not simply read English. Every request needs it, so it is kept in memory too.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use super::lock::lock;
use crate::{ids::UserId, language::Language, store::people::Preferences};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct UserLanguage {
    /// That of their Discord, when they last used a command or a control.
    pub seen: Language,
    /// That of `/settings language`.
    pub chosen: Option<Language>,
}

impl UserLanguage {
    pub fn read(self) -> Language {
        self.chosen.unwrap_or(self.seen)
    }
}

impl From<&Preferences> for UserLanguage {
    fn from(preferences: &Preferences) -> Self {
        Self {
            seen: preferences.seen_language.as_deref().map(Language::of_locale).unwrap_or_default(),
            chosen: preferences.chosen_language.as_deref().map(Language::of_locale),
        }
    }
}

/// A clone shares its contents.
#[derive(Clone, Default)]
pub struct UserLanguages(Arc<Mutex<HashMap<UserId, UserLanguage>>>);

impl UserLanguages {
    pub fn of(&self, user: UserId) -> UserLanguage {
        lock(&self.0).get(&user).copied().unwrap_or_default()
    }

    pub fn set(&self, user: UserId, language: UserLanguage) {
        let mut all = lock(&self.0);
        if language == UserLanguage::default() {
            all.remove(&user);
        } else {
            all.insert(user, language);
        }
    }
}
