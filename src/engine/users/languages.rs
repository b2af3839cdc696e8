//! Which language a user is answered in.

use super::Users;
use crate::{
    engine::{Error, UserLanguage},
    ids::UserId,
    language::Language,
    store::people::{self, Preferences},
};

impl Users<'_> {
    /// Call this once, before the first request.
    pub async fn load_languages(self) -> Result<(), Error> {
        for (user, seen, chosen) in people::languages(&mut *self.engine.store.read().await?).await? {
            let seen = seen.map(Language::from).unwrap_or_default();
            self.engine.languages.set(user, UserLanguage { seen, chosen: chosen.map(Language::from) });
        }
        Ok(())
    }

    pub fn language(self, user: UserId) -> UserLanguage {
        self.engine.languages.of(user)
    }

    /// Remembers the language of a user's Discord, for their DMs.
    pub async fn note_language(self, user: UserId, seen: Language) -> Result<(), Error> {
        let mut tx = self.engine.store.write().await?;
        let seen_language = (!seen.is_english()).then(|| seen.tag().into());
        let new = Preferences { seen_language, ..people::preferences(&mut tx, user).await? };
        people::set_preferences(&mut tx, user, &new).await?;
        tx.commit().await?;
        self.engine.languages.set(user, UserLanguage::from(&new));
        Ok(())
    }
}
