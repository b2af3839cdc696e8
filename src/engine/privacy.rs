//! What is kept for one user: their settings, their drafts, and forgetting them.

use super::{
    Call, Engine, Found, Game, Outcome, Trouble,
    step::{Mover, Step},
    table::Table,
    with_game,
};
use crate::{
    present::{File, Post, Reply},
    store::{
        Db,
        people::{self, Preferences},
        tables, texts,
    },
};

const ERASED: &str = "(erased)";

/// Changes to a user's settings; `None` leaves one as it is.
#[derive(Clone, Copy, Debug)]
pub struct Wishes {
    pub dms: Option<bool>,
    pub reminders: Option<bool>,
    pub away_until: Option<Option<i64>>,
}

impl Engine {
    /// Returns the settings as they now stand.
    pub async fn settle_wishes(&self, call: &Call, wishes: Wishes) -> Result<Preferences, Trouble> {
        let mut tx = self.begin(call).await?;
        let old = people::preferences(&mut tx, call.person.user.0).await?;
        let Wishes { dms, reminders, away_until } = wishes;
        if (dms, reminders, away_until) == (None, None, None) {
            return Ok(old);
        }
        let new = Preferences {
            dms: dms.unwrap_or(old.dms),
            reminders: reminders.unwrap_or(old.reminders),
            away_until: away_until.unwrap_or(old.away_until),
            ..old
        };
        people::set_preferences(&mut tx, call.person.user.0, new).await?;
        tx.commit().await?;
        Ok(new)
    }

    pub async fn save_draft(&self, call: &Call, draft: String) -> Result<(), Trouble> {
        let mut tx = self.begin(call).await?;
        people::save_draft(&mut tx, call.id, call.person.user.0, call.now, draft).await?;
        Ok(tx.commit().await?)
    }

    pub async fn draft(&self, call: &Call, id: i64) -> Result<Option<String>, Trouble> {
        Ok(people::draft(&mut *self.store.read().await?, id, call.person.user.0).await?)
    }

    /// All that is stored under the caller's id.
    pub async fn dossier(&self, call: &Call) -> Result<Vec<File>, Trouble> {
        let (db, user) = (&mut *self.store.read().await?, call.person.user.0);
        let facts: serde_json::Value = serde_json::from_str(&people::dossier(db, user).await?)?;
        let mut files = vec![File { name: "your-data.json".into(), bytes: serde_json::to_vec_pretty(&facts)?.into() }];
        for (table, id) in people::pictures(db, user).await? {
            let picture = texts::picture(db, table, id).await?;
            files.extend(
                picture.map(|row| File {
                    name: format!("picture-{table}-{id}.{}", row.extension),
                    bytes: row.bytes.into(),
                }),
            );
        }
        Ok(files)
    }

    pub async fn forget(&self, call: &Call, keep_stories: bool) -> Result<Outcome, Trouble> {
        // The spare copy of a flip made a moment ago may name them.
        self.settle_replies().await?;
        let mut tx = self.begin(call).await?;
        let user = call.person.user.0;
        people::erase_mentions(&mut tx, user).await?;
        if !keep_stories {
            people::erase_writings(&mut tx, user, ERASED).await?;
        }
        for head in tables::of_user(&mut tx, user, Some("seated"))
            .await?
            .iter()
            .filter(|head| head.running && head.guild.is_some())
        {
            let found = Found::try_from(head)?;
            match with_game!(found.kind, G => self.slip_away::<G>(&mut tx, found, call).await) {
                // An unreadable table must not keep anyone from being forgotten.
                Err(fault @ Trouble::Fault(_)) => fault.log(),
                left => left?,
            }
        }
        people::forget(&mut tx, user).await?;
        let words = "You are forgotten. Posts that are already in Discord are beyond my records, and stay.";
        let outcome = self.commit(tx, Reply::Private(Post::text(words)).into()).await?;
        self.mail_is_waiting.notify_one();
        self.store.checkpoint().await;
        Ok(outcome)
    }

    async fn slip_away<G: Game>(&self, db: &mut Db, found: Found, call: &Call) -> Result<(), Trouble> {
        let mut table = Table::<G>::load(db, found.id).await?;
        let leave = |step: &mut Step<G>| {
            step.state.roster.rename(&super::Person { name: String::new(), ..call.person.clone() });
            step.leave(call.person.user);
            Ok(())
        };
        self.advance(db, &mut table, Mover::Nobody { now: call.now }, &leave).await.map(drop)
    }
}
