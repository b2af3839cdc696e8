//! A campaign has no end, so its log can outgrow any file. Its export then starts later, and still imports and verifies.

use itertools::Itertools;
use serde::de::IgnoredAny;

use crate::{
    cards::Dealt,
    engine::{Error, table::Record},
    referee::TableEvent,
    store::log::MoveRow,
};

/// One of these is in each move that still matters once it is left out. A record holds no player's words.
pub const LASTING: [&str; 2] = [r#""type":"committed""#, r#""type":"line""#];

/// The move that stands in for these: it says that they are gone, and keeps their lines and their last fingerprint.
pub fn stand_in(left_out: &[MoveRow], at: i64) -> Result<MoveRow, Error> {
    let lasting = left_out.iter().filter(|row| !row.undone && LASTING.iter().any(|mark| row.record.contains(mark)));
    let lasting: Vec<Record<IgnoredAny>> = lasting.map(|row| serde_json::from_str(&row.record)).try_collect()?;
    let events = lasting.iter().flat_map(|record| &record.table_events);
    let lines = events.filter(|event| matches!(event, TableEvent::Line { .. })).cloned();
    let promise = lasting.iter().flat_map(|record| &record.dealt).rfind(|deal| matches!(deal, Dealt::Committed { .. }));
    let record = Record::<()> {
        notices: Vec::new(),
        table_events: [TableEvent::Abridged].into_iter().chain(lines).collect(),
        dealt: promise.into_iter().cloned().collect(),
    };
    let number = left_out.last().map_or(0, |row| row.number);
    Ok(MoveRow { number, seat: None, at, undone: false, record: serde_json::to_string(&record)? })
}

/// Puts a stand-in in place of all but the last `kept` moves, and returns the time of the first of those.
pub fn abridge(moves: &mut Vec<MoveRow>, kept: usize) -> Result<i64, Error> {
    let cut = moves.len().saturating_sub(kept);
    let at = moves.get(cut).map_or(0, |first| first.at);
    let stand_in = stand_in(&moves[..cut], at)?;
    moves.splice(..cut, [stand_in]);
    Ok(at)
}
