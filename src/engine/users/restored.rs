//! Forgetting again those whom a backup would bring back.

use std::collections::{BTreeSet, HashSet};

use super::Users;
use crate::{
    engine::{Error, Origin, Person, Request, Sharing},
    ids::{ChannelId, UserId},
    language::Language,
    store::{erasure, forgotten, forgotten::Erasure},
};

impl Users<'_> {
    /// Carries out the erasures that came after this database was backed up, and counts the people whom they find.
    pub async fn forget_again(self, erasures: &BTreeSet<Erasure>, now: i64) -> Result<usize, Error> {
        self.finish_forgetting(now).await?;
        let candidates = forgotten::candidates(&mut *self.engine.store.read().await?).await?;
        let mut found = HashSet::new();
        for erasure in erasures {
            // Only a person's first erasure counts: by their second, what is in this backup was no longer theirs.
            if let Some(&user) = candidates.iter().find(|&&user| erasure.is_of(user))
                && found.insert(user)
            {
                self.forget_in_full(self.request_of(erasure, user, now).await?, erasure.keep_stories).await?;
            }
            self.engine.briefly(async |db| forgotten::note(db, erasure).await).await?;
        }
        Ok(found.len())
    }

    /// Stands for the request that asked for the erasure, of which only the id is kept.
    async fn request_of(self, erasure: &Erasure, user: UserId, now: i64) -> Result<Request, Error> {
        let seats = erasure::seats(&mut *self.engine.store.read().await?, user).await?;
        let name = seats.into_iter().next().map(|(_, name, _)| name).unwrap_or_default();
        let channel = ChannelId::default();
        Ok(Request {
            id: erasure.id,
            person: Person { user, name },
            manages_server: false,
            origin: Origin { guild: None, channel, parent: None, is_private_thread: false, bot_is_here: false },
            now,
            language: Language::default(),
            sharing: Sharing::Unasked,
        })
    }
}
