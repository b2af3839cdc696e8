//! Checking an export offline. Each game's [`Audit`] follows its own cards.

use itertools::Itertools;

use super::{
    format::{Archive, Happening, Logged},
    read::{ExportFile, FileError},
};
use crate::{
    engine::{Game, Games},
    referee::{
        TableEvent,
        audit::{Audit, Checked, Ledger, Report, ensure},
    },
};

#[derive(Debug, thiserror::Error)]
pub enum VerifyError {
    #[error("this file cannot be checked: {0}")]
    Unreadable(#[from] FileError),
    #[error("there is nothing to check yet: the seed is revealed when the game or the session ends")]
    NothingRevealed,
    #[error("the check failed: {0}")]
    Mismatch(String),
}

pub fn verify(games: Games, file: &[u8]) -> Result<Report, VerifyError> {
    let ExportFile { worlds, table } = ExportFile::read(games, file)?;
    let mut report = Report::default();
    for world in worlds {
        world.verify(&mut report).map_err(|fault| VerifyError::Mismatch(format!("in the world, {fault}")))?;
    }
    table.verify(&mut report).map_err(VerifyError::Mismatch)?;
    if report.fingerprints.is_empty() { Err(VerifyError::NothingRevealed) } else { Ok(report) }
}

pub trait Verify {
    fn verify(&self, report: &mut Report) -> Checked;
}

impl<G: Game> Verify for Archive<G> {
    fn verify(&self, report: &mut Report) -> Checked {
        let Some(state) = self.state.as_ref() else {
            return ensure(self.ledger.is_empty(), || "the file has a ledger but no `state`".into());
        };
        let is_abridged = G::RESUMABLE
            && matches!(self.events.first(), Some(Logged { what: Happening::Table(TableEvent::Abridged), .. }));
        if is_abridged {
            report.unchecked.push("the oldest moves, which were left out of this file".into());
        }
        let mut ledger = Ledger::check(&self.ledger, is_abridged, report)?;
        let mut events = self.events.iter().into_group_map_by(|logged| logged.number);
        let numbers = events.keys().copied().chain(self.ledger.iter().map(|line| line.number));
        let mut audit = G::Audit::default();
        for number in numbers.sorted().dedup().collect_vec() {
            let mut deals = ledger.take_move(number);
            let mut follow = || {
                audit.before_move(&mut deals)?;
                for logged in events.remove(&number).unwrap_or_default() {
                    if let Happening::Event(event) = &logged.what {
                        audit.event(event, logged.only.as_deref().unwrap_or_default(), &mut deals)?;
                    }
                }
                audit.after_move(&mut deals);
                deals.check_all_taken()
            };
            follow().map_err(|fault| format!("move {number}: {fault}"))?;
        }
        state.validate().and_then(|()| audit.conclude(state, report)).map_err(|fault| format!("the state: {fault}"))
    }
}
