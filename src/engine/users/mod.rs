//! What is kept for one user: their settings, their drafts, and forgetting them.

mod dossier;
mod drafts;
mod erasure;
mod forget;
mod languages;
mod leaving;
mod phrases;
mod posts;
mod restored;

use super::{Engine, Error, Hours, Nearby, Request, UserLanguage};
use crate::{
    ids::{InteractionId, TableId},
    language::Language,
    posts::{duration, hours::QuietHours},
    store::{
        launches, nearby,
        people::{self, Preferences},
    },
};

const DRAFT_LIFE: i64 = 24 * 60 * 60;
/// By then the thread of a launch that was cut short is archived, and cannot be found.
const LAUNCH_LIFE: i64 = 7 * DRAFT_LIFE;

/// Changes to a user's settings; `None` leaves one as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PreferencesPatch {
    pub dms: Option<bool>,
    pub reminders: Option<bool>,
    /// As typed, since a date is read in the user's zone.
    pub away: Option<String>,
    pub timezone: Option<Option<String>>,
    pub quiet: Option<Option<QuietHours>>,
    pub language: Option<Option<Language>>,
}

#[derive(Clone, Copy)]
pub struct Users<'a> {
    engine: &'a Engine,
}

impl Engine {
    pub fn users(&self) -> Users<'_> {
        Users { engine: self }
    }
}

impl Users<'_> {
    /// Returns the settings as they now stand.
    pub async fn change_preferences(self, request: &Request, patch: PreferencesPatch) -> Result<Preferences, Error> {
        if patch == PreferencesPatch::default() {
            return Ok(people::preferences(&mut *self.engine.store.read().await?, request.person.user).await?);
        }
        let mut tx = self.engine.begin(request).await?;
        let old = people::preferences(&mut tx, request.person.user).await?;
        let PreferencesPatch { dms, reminders, away, timezone, quiet, language } = patch;
        let quiet = quiet.unwrap_or(old.quiet_hours());
        let mut new = Preferences {
            dms: dms.unwrap_or(old.dms),
            reminders: reminders.unwrap_or(old.reminders),
            timezone: timezone.unwrap_or(old.timezone),
            quiet_from: quiet.map(|quiet| quiet.from),
            quiet_until: quiet.map(|quiet| quiet.until),
            chosen_language: language.map_or(old.chosen_language, |chosen| chosen.map(|it| it.tag().into())),
            ..old
        };
        if let Some(away) = away {
            new.away_until =
                duration::parse_until(&away, request.now, &new.zone(), request.language).map_err(Error::refuse)?;
        }
        people::set_preferences(&mut tx, request.person.user, &new).await?;
        tx.commit().await?;
        self.engine.languages.set(request.person.user, UserLanguage::from(&new));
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

    /// As [`Self::draft`], and deletes it.
    pub async fn take_draft(self, request: &Request, id: InteractionId) -> Result<Option<String>, Error> {
        let mut tx = self.engine.store.write().await?;
        let draft = people::draft(&mut tx, id, request.person.user).await?;
        if draft.is_some() {
            people::delete_draft(&mut tx, id).await?;
        }
        tx.commit().await?;
        Ok(draft)
    }

    pub async fn put_draft_back(self, request: &Request, id: InteractionId, draft: String) -> Result<(), Error> {
        self.engine.briefly(async |db| people::save_draft(db, id, request.person.user, request.now, draft).await).await
    }

    pub async fn expire_drafts(self, now: i64) -> Result<(), Error> {
        people::delete_drafts_before(&self.engine.store, now - DRAFT_LIFE).await?;
        Ok(launches::abandon_before(&self.engine.store, now - LAUNCH_LIFE).await?)
    }

    /// Remembers where the caller plays outside this server's campaigns. Inside one there is nothing to remember.
    pub async fn pick_table(self, request: &Request, table: TableId) -> Result<(), Error> {
        let Some(place) = request.origin.place() else { return Ok(()) };
        let mut tx = self.engine.store.write().await?;
        let near = Nearby::running(&mut tx, request).await?;
        if near.campaign().is_none() && near.all().iter().any(|each| each.id == table) {
            nearby::pick(&mut tx, request.person.user, place.guild, table).await?;
        }
        Ok(tx.commit().await?)
    }
}
