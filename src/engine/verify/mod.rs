//! Checking an export offline: that its shuffles follow from its seeds, and its events from its shuffles.

mod beginning;
mod gods;
mod ledger;
mod mortals;

use std::fmt;

use itertools::Itertools;

use self::ledger::{Deals, Ledger};
use super::archive::{AnyArchive, Archive, FileError, Happening};
use crate::{
    cards::{Card, spell},
    rules::{Rules, Seat},
};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("this file cannot be checked: {0}")]
    Unreadable(#[from] FileError),
    #[error("there is nothing to check yet: the seed is revealed when the game or the session ends")]
    NothingRevealed,
    #[error("the check failed: {0}")]
    Mismatch(String),
}

/// What was checked, and what could not be.
#[derive(Debug, Default)]
pub struct Report {
    fingerprints: Vec<String>,
    shuffles: usize,
    draws: usize,
    secret_flips: usize,
    unrevealed_flips: usize,
}

pub fn verify(file: &[u8]) -> Result<Report, Failure> {
    let mut report = Report::default();
    let checked = match AnyArchive::read(file)? {
        AnyArchive::Beginning(game) => report.add::<beginning::Trail>(&game),
        AnyArchive::Gods(world) => report.add::<gods::Trail>(&world),
        AnyArchive::Mortals(campaign) => {
            let world = campaign.world.as_ref().map_or(Ok(()), |world| report.add::<gods::Trail>(world));
            world
                .map_err(|fault| format!("in the world, {fault}"))
                .and_then(|()| report.add::<mortals::Trail>(&campaign))
        }
    };
    checked.map_err(Failure::Mismatch)?;
    if report.fingerprints.is_empty() { Err(Failure::NothingRevealed) } else { Ok(report) }
}

type Checked = Result<(), String>;

/// Follows the cards of one game through its events. It must accept the export of any reader.
trait Audit: Default {
    type Game: Rules;

    fn before_move(&mut self, _deals: &mut Deals) -> Checked {
        Ok(())
    }

    /// Takes from `deals` the draws that the event accounts for. `told` is empty for a public event.
    fn event(&mut self, event: &<Self::Game as Rules>::Event, told: &[Seat], deals: &mut Deals) -> Checked;

    /// Takes the draws that no event need show.
    fn after_move(&mut self, _deals: &mut Deals) {}

    fn conclude(self, state: &Self::Game, report: &mut Report) -> Checked;
}

impl Report {
    fn add<A: Audit>(&mut self, archive: &Archive<A::Game>) -> Checked {
        let Some(state) = archive.state.as_ref() else {
            return ensure(archive.ledger.is_empty(), || "the file has a ledger but no `state`".into());
        };
        let mut ledger = Ledger::check(&archive.ledger, self)?;
        let mut events = archive.events.iter().into_group_map_by(|logged| logged.number);
        let numbers = events.keys().copied().chain(archive.ledger.iter().map(|line| line.number));
        let mut audit = A::default();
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
        state.validate().and_then(|()| audit.conclude(state, self)).map_err(|fault| format!("the state: {fault}"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shuffles, draws, secret_flips, unrevealed_flips, .. } = self;
        writeln!(
            f,
            "OK: the seeds give every shuffle ({shuffles}) and draw ({draws}), and the events agree with them."
        )?;
        if *secret_flips > 0 {
            writeln!(f, "Not checked: secret and NPC flips ({secret_flips}), whose seed is never revealed.")?;
        }
        if *unrevealed_flips > 0 {
            writeln!(f, "Not checked: flips of sessions whose seed is not in the file ({unrevealed_flips}).")?;
        }
        write!(f, "Compare each fingerprint with the one that was posted before play:")?;
        self.fingerprints.iter().try_for_each(|fingerprint| write!(f, "\n  {fingerprint}"))
    }
}

fn ensure(holds: bool, fault: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(fault()) }
}

/// Whether `shown` is `expected`, in any order.
fn same_cards(what: &str, shown: &[Card], expected: &[Card]) -> Checked {
    ensure(shown.iter().sorted().eq(expected.iter().sorted()), || {
        format!("{what} reads [{}], but should be [{}]", spell(shown), spell(expected))
    })
}

/// Whether `shown` could have been chosen from `held`.
fn chosen_from(seat: Seat, shown: &[Card], held: &[Card]) -> Checked {
    let stray = shown.iter().find(|card| !held.contains(card)).or_else(|| shown.iter().duplicates().next());
    stray.map_or(Ok(()), |card| Err(format!("{} shows {card}, which it did not hold", deck_of(seat))))
}

fn deck_of(seat: Seat) -> String {
    format!("seat {}", seat.index() + 1)
}
