//! The language in which an interaction is answered.

use super::{Answer, Interaction};
use crate::{engine::Error, language::Language, posts::Reply};

impl Interaction {
    /// Stores the language of the caller's Discord, if it has changed. A failure must not cost them their answer.
    pub async fn note_language(&self) {
        let (users, user, seen) = (self.engine().users(), self.request.person.user, self.surroundings.language);
        if users.language(user).seen != seen {
            Box::pin(users.note_language(user, seen)).await.inspect_err(Error::log).ok();
        }
    }

    /// What a table's channel can see is in the table's language, and all else in the caller's.
    pub async fn language_of(&self, answer: &Answer) -> Language {
        match answer {
            // The engine has translated a move's public reply, for its backup.
            Answer::Reply(Reply::Public(post), Some(_)) => post.language,
            Answer::Reply(Reply::Public(_), None) if self.request.origin.guild.is_some() => {
                Box::pin(self.language_of_table()).await.unwrap_or(self.request.language)
            }
            _ => self.request.language,
        }
    }

    /// Returns `None` for a personal table.
    async fn language_of_table(&self) -> Option<Language> {
        let (tables, table) = (self.engine().tables(), self.last_table()?);
        tables.place_of(table).await.ok()??;
        tables.peek(table, |state| state.common.language).await
    }
}
