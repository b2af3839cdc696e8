//! The check that a game's own commands and controls pass on their way to a table.

use super::Interaction;
use crate::{
    engine::{Error, Kind, Purpose, Target, lock},
    ids::TableId,
    posts::say,
};

/// What has been settled for one interaction, so that Discord is not asked the same thing twice.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Admission {
    #[default]
    Unchecked,
    To(TableId),
    /// A flip shows only its maker's own cards, and must not wait for Discord.
    AsFlip,
}

impl Interaction {
    /// Says that this is a flip, or follows one up, so that Discord is asked nothing about its table.
    pub fn note_flip(&self) {
        *lock(&self.admission) = Admission::AsFlip;
    }

    /// Refuses a caller who may not be at this table.
    pub async fn admit(&self, table: TableId, purpose: Purpose) -> Result<(), Error> {
        let settled = *lock(&self.admission);
        if settled != Admission::AsFlip && settled != Admission::To(table) {
            self.engine().tables().allow(&self.request, table, purpose).await?;
            self.note_admitted(table);
        }
        Ok(())
    }

    pub fn note_admitted(&self, table: TableId) {
        *lock(&self.admission) = Admission::To(table);
    }

    pub(super) async fn admit_to_target(&self, kind: &'static Kind, target: &Target) -> Result<(), Error> {
        if *lock(&self.admission) == Admission::AsFlip {
            return Ok(());
        }
        // This is boxed so that a flip's future does not carry it.
        let check = async {
            match self.engine().tables().meant_by(&self.request, kind, target).await? {
                Some(table) => self.admit(table, Purpose::Follow).await,
                None if matches!(target, Target::Here | Target::Latest) => self.check_no_other_game(kind).await,
                None => Ok(()),
            }
        };
        Box::pin(check).await
    }

    /// Where another game has taken this one's place in the channel, advice to open this one would only be refused.
    async fn check_no_other_game(&self, wanted: &Kind) -> Result<(), Error> {
        let tables = self.engine().tables();
        for table in tables.nearby(&self.request).await?.running_here() {
            let running = tables.kind_of(table).await?;
            if running.slot == wanted.slot && running.name != wanted.name {
                return Err(Error::refuse(say!(
                    "pick-other-game",
                    wanted = wanted.guide.name,
                    running = running.guide.name
                )));
            }
        }
        Ok(())
    }
}
