//! What is kept for one user: their settings, their drafts, and forgetting them.

use async_trait::async_trait;

use super::{
    Engine, Error, Game, Nearby, Outcome, Person, Request,
    play::{Mover, Step},
    table::Table,
};
use crate::{
    ids::{InteractionId, TableId},
    posts::{File, Post, Reply},
    store::{Db, nearby, people, people::Preferences, tables, texts},
};

const ERASED: &str = "(erased)";
const DRAFT_LIFE: i64 = 24 * 60 * 60;

/// Changes to a user's settings; `None` leaves one as it is.
#[derive(Clone, Copy, Debug)]
pub struct PreferencesPatch {
    pub dms: Option<bool>,
    pub reminders: Option<bool>,
    pub away_until: Option<Option<i64>>,
}

#[derive(Clone, Copy)]
pub struct Users<'a> {
    pub(super) engine: &'a Engine,
}

impl Users<'_> {
    /// Returns the settings as they now stand.
    pub async fn change_preferences(self, request: &Request, patch: PreferencesPatch) -> Result<Preferences, Error> {
        let mut tx = self.engine.begin(request).await?;
        let old = people::preferences(&mut tx, request.person.user).await?;
        let PreferencesPatch { dms, reminders, away_until } = patch;
        if (dms, reminders, away_until) == (None, None, None) {
            return Ok(old);
        }
        let new = Preferences {
            dms: dms.unwrap_or(old.dms),
            reminders: reminders.unwrap_or(old.reminders),
            away_until: away_until.unwrap_or(old.away_until),
            ..old
        };
        people::set_preferences(&mut tx, request.person.user, new).await?;
        tx.commit().await?;
        Ok(new)
    }

    pub async fn save_draft(self, request: &Request, draft: String) -> Result<(), Error> {
        let mut tx = self.engine.begin(request).await?;
        people::save_draft(&mut tx, request.id, request.person.user, request.now, draft).await?;
        Ok(tx.commit().await?)
    }

    pub async fn draft(self, request: &Request, id: InteractionId) -> Result<Option<String>, Error> {
        Ok(people::draft(&mut *self.engine.store.read().await?, id, request.person.user).await?)
    }

    pub async fn expire_drafts(self, now: i64) -> Result<(), Error> {
        let mut tx = self.engine.store.write().await?;
        people::delete_drafts_before(&mut tx, now - DRAFT_LIFE).await?;
        Ok(tx.commit().await?)
    }

    /// Remembers where the caller plays outside this server's campaigns. Inside one there is nothing to remember.
    pub async fn pick_table(self, request: &Request, table: TableId) -> Result<(), Error> {
        let Some(place) = request.origin.place() else { return Ok(()) };
        let mut tx = self.engine.begin(request).await?;
        let candidates = Nearby::of(&mut *tx, request).await?.candidates().to_vec();
        if candidates.iter().any(|each| each.id == table) && !candidates.iter().any(|each| each.reach.is_here()) {
            nearby::pick(&mut tx, request.person.user, place.guild, table).await?;
        }
        Ok(tx.commit().await?)
    }

    /// All that is stored under the caller's id.
    pub async fn dossier(self, request: &Request) -> Result<Vec<File>, Error> {
        let (db, user) = (&mut *self.engine.store.read().await?, request.person.user);
        let facts: serde_json::Value = serde_json::from_str(&people::dossier(db, user).await?)?;
        let mut files = vec![File { name: "your-data.json".into(), bytes: serde_json::to_vec_pretty(&facts)?.into() }];
        for (table, id) in people::pictures(db, user).await? {
            let picture = texts::picture(db, table, id).await?;
            files.extend(picture.map(|row| File {
                name: format!("picture-{table}-{}.{}", id.0, row.extension),
                bytes: row.bytes.into(),
            }));
        }
        Ok(files)
    }

    pub async fn forget(self, request: &Request, keep_stories: bool) -> Result<Outcome, Error> {
        // The backup copy of a flip made a moment ago may name them.
        self.engine.outbox.settle_replies().await?;
        let mut tx = self.engine.begin(request).await?;
        let user = request.person.user;
        people::erase_mentions(&mut tx, user).await?;
        if !keep_stories {
            people::erase_writings(&mut tx, user, ERASED).await?;
        }
        for head in tables::of_user(&mut tx, user, Some("seated"))
            .await?
            .iter()
            .filter(|head| head.running && head.guild.is_some())
        {
            let left =
                async { self.engine.games.load(&mut tx, head.id).await?.unseat(self.engine, &mut tx, request).await };
            match left.await {
                // An unreadable table must not keep anyone from being forgotten.
                Err(fault @ Error::Fault(_)) => fault.log(),
                left => left?,
            }
        }
        people::forget(&mut tx, user).await?;
        let words = "You are forgotten. Posts that are already in Discord are beyond my records, and stay.";
        let outcome = self.engine.commit(tx, Reply::Private(Post::text(words)).into()).await?;
        self.engine.outbox.wake();
        self.engine.store.checkpoint().await;
        Ok(outcome)
    }
}

#[async_trait]
pub trait Forget {
    /// Empties the caller's seat, and names nobody in saying so.
    async fn unseat(&mut self, engine: &Engine, db: &mut Db, request: &Request) -> Result<(), Error>;
}

#[async_trait]
impl<G: Game> Forget for Table<G> {
    async fn unseat(&mut self, engine: &Engine, db: &mut Db, request: &Request) -> Result<(), Error> {
        let leave = |step: &mut Step<G>| {
            step.state.roster.rename(&Person { name: String::new(), ..request.person.clone() });
            step.leave(request.person.user);
            Ok(())
        };
        engine.advance(db, self, Mover::Nobody { now: request.now }, &leave).await.map(drop)
    }
}
