//! Checking an export offline. Each game follows its own cards.

use itertools::Itertools;

use super::{
    earlier,
    read::{ExportFile, Flaw, TableInFile},
    schema::Happening,
};
use crate::{
    engine::Games,
    language::Language,
    referee::audit::{Checked, Ledger, Report, ensure},
};

#[derive(Debug, thiserror::Error)]
pub enum VerifyError {
    #[error("this file cannot be checked: {}", .0.plain(Language::ENGLISH))]
    Unreadable(Flaw),
    #[error("there is nothing to check yet: the seed is revealed when the game or the session ends")]
    NothingRevealed,
    #[error("the check failed: {0}")]
    Mismatch(String),
}

pub fn verify(games: Games, file: &[u8]) -> Result<Report, VerifyError> {
    let ExportFile { worlds, table } = ExportFile::read(games, file).map_err(VerifyError::Unreadable)?;
    let mut report = Report::default();
    for world in worlds {
        verify_table(&world, &mut report).map_err(|fault| VerifyError::Mismatch(format!("in the world, {fault}")))?;
    }
    verify_table(&table, &mut report).map_err(VerifyError::Mismatch)?;
    if report.fingerprints.is_empty() { Err(VerifyError::NothingRevealed) } else { Ok(report) }
}

fn verify_table(table: &TableInFile, report: &mut Report) -> Checked {
    let Some(state) = table.state.as_ref() else {
        return ensure(table.ledger.is_empty(), || "the file has a ledger but no `state`".into());
    };
    let is_abridged = table.kind.is_endless && earlier::is_abridged(&table.events);
    if is_abridged {
        report.unchecked.push("the oldest moves, which were left out of this file".into());
    }
    let mut ledger = Ledger::check(&table.ledger, is_abridged, report)?;
    let mut events = table.events.iter().into_group_map_by(|logged| logged.number);
    let numbers = events.keys().copied().chain(table.ledger.iter().map(|line| line.number));
    let mut audit = state.audit();
    for number in numbers.sorted().dedup().collect_vec() {
        let mut deals = ledger.take_move(number);
        let logged = events.remove(&number).unwrap_or_default();
        let of_game = logged.iter().filter_map(|logged| match &logged.what {
            Happening::Event(event) => Some((event, logged.only.as_deref().unwrap_or_default())),
            Happening::Table(_) => None,
        });
        audit
            .follow_move(&of_game.collect_vec(), &mut deals)
            .and_then(|()| deals.check_all_taken())
            .map_err(|fault| format!("move {number}: {fault}"))?;
    }
    let valid = state.validate().map_err(|rule| rule.to_string());
    valid.and_then(|()| audit.conclude(report)).map_err(|fault| format!("the state: {fault}"))
}
