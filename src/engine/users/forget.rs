//! Forgetting users without harm to those who play on.

use std::{collections::BTreeMap, sync::Arc};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Users,
    drafts::erase_from_forms,
    erasure::{Overwrite, Overwrites, overwrites},
    posts::{Traces, erase_from_posts},
};
use crate::{
    engine::{Error, HeavyJob, Outcome, Request, UserLanguage, table::language_of},
    posts::{Post, Reply, say},
    store::{access, erasure, forgetting, forgotten, forgotten::Erasure},
};

/// The wordings that one step rewrites. Each also takes its entries out of the index.
const WORDINGS_AT_ONCE: usize = 16;

/// What is stored until the user is forgotten.
#[derive(Serialize, Deserialize)]
struct Forgetting {
    request: Request,
    keep_stories: bool,
}

impl Users<'_> {
    /// The wish is stored first and struck last, so that no failure and no crash leaves anyone half forgotten.
    pub async fn forget(self, request: &Request, keep_stories: bool) -> Result<Outcome, Error> {
        let job = HeavyJob::start().await?;
        let wish = Forgetting { request: request.clone(), keep_stories };
        let mut tx = self.engine.begin(request).await?;
        forgetting::begin(&mut tx, request.person.user, serde_json::to_string(&wish)?).await?;
        forgotten::note(&mut tx, &Erasure::new(request.id, request.person.user, keep_stories)).await?;
        tx.commit().await?;
        self.engine.list_erasures().await;
        let words = match self.carry_out(&job, &wish).await.inspect_err(Error::log) {
            Ok(()) => say!("forgotten"),
            Err(_) => say!("forgetting-delayed"),
        };
        Ok(Reply::Private(Post::text(words)).into())
    }

    /// Finishes each forgetting that a failure or a crash cut short.
    pub async fn finish_forgetting(self, now: i64) -> Result<(), Error> {
        let store = &self.engine.store;
        if forgetting::unfinished(&mut *store.read().await?).await?.is_empty() {
            return Ok(());
        }
        // Whoever had the turn may have been at it, and be done by now.
        let job = HeavyJob::start().await?;
        let unfinished = forgetting::unfinished(&mut *store.read().await?).await?;
        let mut outcome = Ok(());
        for stored in unfinished {
            let mut wish: Forgetting = serde_json::from_str(&stored)?;
            wish.request.now = now;
            outcome = outcome.and(self.carry_out(&job, &wish).await);
        }
        outcome
    }

    /// For a copy of the database, which is thrown away if this fails.
    pub(super) async fn forget_in_full(self, request: Request, keep_stories: bool) -> Result<(), Error> {
        self.carry_out(&HeavyJob::start().await?, &Forgetting { request, keep_stories }).await
    }

    async fn carry_out(self, job: &HeavyJob, wish: &Forgetting) -> Result<(), Error> {
        let engine = self.engine;
        let user = wish.request.person.user;
        // The backup copy of a flip made a moment ago may name them, and so may what is left of an import.
        engine.outbox.settle_replies().await?;
        engine.sweep_unfinished().await?;
        self.discard_personal_tables(user).await?;
        engine.sweep_discarded().await?;

        forgetting::unname_imported_seats(&engine.store, user).await?;
        self.erase_words(job, wish).await?;
        self.leave_tables(&wish.request).await?;
        engine.outbox.wake();
        forgetting::unname_seats(&engine.store, user).await?;
        forgetting::delete_own_rows(&engine.store, user).await?;
        engine.languages.set(user, UserLanguage::default());
        forgetting::release(&engine.store, user, wish.keep_stories).await?;
        engine.briefly(async |db| forgetting::finish(db, user).await).await?;
        engine.store.checkpoint().await;
        Ok(())
    }

    /// Copies are found by the words that they repeat, so those words go last. A second try then finds what is left.
    async fn erase_words(self, job: &HeavyJob, wish: &Forgetting) -> Result<(), Error> {
        let store = &*self.engine.store;
        let user = wish.request.person.user;
        let mut db = store.read().await?;
        let changes = Arc::new(overwrites(&mut db, &wish.request.person, wish.keep_stories).await?);
        let seats = Arc::new(erasure::seats(&mut db, user).await?);
        drop(db);
        // A table's phrases take several times the memory of its words, so only one table's are held at once.
        let erase_posts_at = |table| {
            let (seats, changes) = (seats.clone(), changes.clone());
            async move {
                let language = language_of(&mut *store.read().await?, table).await?;
                let traces = job.run(move || Traces::at(table, language, user, &seats, changes)).await?;
                erase_from_posts(store, job, table, &Arc::new(traces)).await
            }
        };

        let mut moves_before = BTreeMap::new();
        for table in seats.iter().map(|(table, ..)| *table).chain(changes.keys().copied()).collect_vec() {
            moves_before.insert(table, access::moves(&mut *store.read().await?, table).await?);
        }
        for &table in moves_before.keys() {
            erase_posts_at(table).await?;
        }
        erase_from_forms(store, user, &changes).await?;
        self.overwrite(&changes, |overwrite| !overwrite.is_own()).await?;
        self.overwrite(&changes, Overwrite::is_own).await?;

        // A move in the meantime may have posted the old words again.
        for (table, before) in moves_before {
            let moves = access::moves(&mut *store.read().await?, table).await?;
            if moves != before {
                erase_posts_at(table).await?;
            }
        }
        Ok(())
    }

    /// The newest tables come first, since an import is newer than its original.
    async fn overwrite(self, changes: &Overwrites, is_due: fn(&Overwrite) -> bool) -> Result<(), Error> {
        let mut write = self.engine.store.long_write();
        for (&table, changed) in changes.iter().rev() {
            let due = changed.iter().filter(|overwrite| is_due(overwrite)).collect_vec();
            for some in due.chunks(WORDINGS_AT_ONCE) {
                erasure::rewrite(write.step().await?, table, serde_json::to_string(some)?).await?;
            }
        }
        Ok(write.commit().await?)
    }
}
