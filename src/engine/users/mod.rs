//! What is kept for one user: their settings, their drafts, and forgetting them.

mod dossier;
mod erasure;
mod forget;
mod phrases;

pub use forget::Forget;

use super::{Engine, Error, Nearby, Request};
use crate::{
    ids::{InteractionId, TableId},
    store::{nearby, people, people::Preferences},
};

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
        if dms == Some(true) {
            self.engine.outbox.try_dms_again(request.person.user);
        }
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
        let mut tx = self.engine.store.write().await?;
        let candidates = Nearby::of(&mut *tx, request).await?.candidates().to_vec();
        if candidates.iter().any(|each| each.id == table) && !candidates.iter().any(|each| each.reach.is_here()) {
            nearby::pick(&mut tx, request.person.user, place.guild, table).await?;
        }
        Ok(tx.commit().await?)
    }
}
