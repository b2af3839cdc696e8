//! From a file that was read to the rows of a table. All that can be wrong with it is found here.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::{
    earlier,
    read::{ExportFile, Flaw, TableInFile, cause_of, ensure},
    schema::{Happening, Image, Logged},
    seats, writings,
};
use crate::{
    engine::{
        Games, Slot, Status,
        game::AnyGame,
        table::{CommonState, MAX_LINES, Record},
        texts::{new_row, settled_row},
    },
    ids::{TextId, UserId},
    language::{Language, Phrase},
    posts::{Spans, say},
    referee::{Audience, Counters, Mentions, Notice, Progress, TableEvent, audit::LedgerLine, lore::StoredEntry},
    store::lore::NewEntry,
};

/// Leaves room for every id that the table may yet give out.
const MAX_ID: u32 = 1_000_000_000;
/// The bytes that go to the writer in one step.
const BATCH: usize = 32 << 10;

/// A table's rows, ready to be inserted.
pub struct Restored {
    pub kind: &'static str,
    pub slot: Slot,
    pub status: Status,
    pub began_at: i64,
    pub common: String,
    pub snapshot: String,
    pub members: String,
    pub former_holders: String,
    /// The moves and the texts are JSON arrays, each of one batch.
    pub moves: Vec<String>,
    pub texts: Vec<String>,
    /// These are batches too, of `[text, people]`.
    pub applause: Vec<String>,
    /// Whether its texts say whose words they are.
    pub is_signed: bool,
    pub pictures: Vec<Image>,
    pub entries: Vec<NewEntry>,
}

impl Restored {
    /// Counts the table's bytes, without its pictures.
    pub fn size(&self) -> usize {
        self.moves.iter().chain(&self.texts).chain([&self.snapshot]).map(String::len).sum()
    }
}

/// A campaign comes after its worlds. A file names no language, so its tables take that of any new table.
pub fn restore_all(games: Games, file: &[u8], importer: UserId, language: Language) -> Result<Vec<Restored>, Flaw> {
    let ExportFile { worlds, table } = ExportFile::read(games, file)?;
    worlds.into_iter().chain([table]).map(|export| restore(export, importer, language)).collect()
}

fn restore(table: TableInFile, importer: UserId, language: Language) -> Result<Restored, Flaw> {
    let TableInFile { kind, status, began_at, seats, events, mut texts, pictures, ledger, lore, state } = table;
    let lore = earlier::bring_up_to_date(lore, &mut texts);
    ensure(kind.is_endless || !status.is_running(), say!("import-still-running"))?;
    let mut game = state.ok_or_else(|| say!("import-no-state"))?;
    let broken = |rule: Phrase| say!("import-breaks-rules", rule = rule);
    game.validate().map_err(broken)?;
    let host = game.reopen();
    game.validate().map_err(broken)?;
    let is_finished = game.progress() == Progress::Finished;
    ensure(is_finished == (status == Status::Finished), say!("import-wrong-status"))?;

    let in_state = Mentions::of(&game).map_err(|error| cause_of(&error))?;
    let mentions = Mentions::of(&(&events, &game, &lore)).map_err(|error| cause_of(&error))?;
    let roster = seats::roster(&seats, game.seat_count(), host, importer)?;
    let texts = writings::used_texts(texts, &mentions)?;
    writings::check_shown(&texts, &roster, &in_state, &mentions)?;
    let lines = lines(&events).take(MAX_LINES).collect();
    let pictures = writings::used_pictures(pictures, &in_state, &mentions)?;
    let common = CommonState { counters: counters(&mentions, &pictures)?, lines, language, ..CommonState::default() };
    let moves = moves(events, ledger)?;
    let last_move = i64::try_from(moves.len()).unwrap_or(i64::MAX);
    let former_holders = seats::former_holders(&seats, host, last_move, common.counters.last_text())?;
    let texts_are_signed = texts.iter().any(|text| text.present.signature.is_some());
    let applause = batches(texts.iter().filter(|text| text.applause > 0).map(|text| (text.id, text.applause)))?;
    let texts = batches(writings::wordings(texts, began_at))?;
    let entries = entries(&*game, lore).map_err(|error| cause_of(&error))?;
    // The entries now have all of the lore. The first move would drop it from the state, but with the writer held.
    if let Some(lore) = game.lore_mut() {
        lore.shelve();
    }
    Ok(Restored {
        kind: kind.name,
        slot: kind.slot,
        status: if kind.is_endless { Status::Playing } else { status },
        began_at: checked_time(began_at)?,
        common: json(&common)?,
        snapshot: json(&game)?,
        members: json(&roster)?,
        former_holders: json(&former_holders)?,
        moves: batches(moves)?,
        is_signed: texts_are_signed,
        texts,
        applause,
        pictures,
        entries,
    })
}

/// What the game settled, with what people added to it, and then what they added themselves.
fn entries(game: &dyn AnyGame, lore: Vec<StoredEntry>) -> serde_json::Result<Vec<NewEntry>> {
    let (tended, added): (Vec<_>, Vec<_>) = lore.into_iter().partition(|stored| stored.number.is_some());
    let mut tended: HashMap<_, _> = tended.into_iter().map(|stored| (stored.number, stored)).collect();
    let settled = game.settled().into_iter().map(|settled| {
        let tended = tended.remove(&settled.stored.number);
        settled_row(settled, tended)
    });
    settled.chain(added.iter().map(new_row)).collect()
}

fn counters(mentions: &Mentions, pictures: &[Image]) -> Result<Counters, Flaw> {
    let named = mentions.texts.keys().chain(&mentions.pictures).copied();
    let last_writing = named.chain(pictures.iter().map(|image| image.id.0)).max().unwrap_or_default();
    ensure(last_writing.max(mentions.last_prompt) <= MAX_ID, say!("import-id-too-large"))?;
    Ok(Counters::after(mentions.last_prompt, last_writing))
}

fn batches(rows: impl IntoIterator<Item = impl Serialize>) -> Result<Vec<String>, Flaw> {
    let mut batches: Vec<String> = Vec::new();
    for row in rows {
        let row = json(&row)?;
        match batches.last_mut().filter(|batch| batch.len() < BATCH) {
            Some(batch) => batch.extend([",", &row]),
            None => batches.push(format!("[{row}")),
        }
    }
    Ok(batches.into_iter().map(|batch| batch + "]").collect())
}

fn json(value: &impl Serialize) -> Result<String, Flaw> {
    serde_json::to_string(value).map_err(|error| cause_of(&error))
}

fn lines(events: &[Logged]) -> impl Iterator<Item = TextId> {
    let line = |logged: &Logged| match logged.what {
        Happening::Table(TableEvent::Line { text }) => Some(text),
        _ => None,
    };
    events.iter().filter_map(line)
}

/// Each move, with its time.
fn moves(events: Vec<Logged>, ledger: Vec<LedgerLine>) -> Result<Vec<(i64, Record)>, Flaw> {
    ensure(!events.is_empty(), say!("import-no-events"))?;
    let is_in_order = events.is_sorted_by_key(|logged| logged.number) && ledger.is_sorted_by_key(|line| line.number);
    ensure(is_in_order, say!("import-moves-out-of-order"))?;
    let mut records = BTreeMap::new();
    let blank = |at| (at, Record { notices: Vec::new(), table_events: Vec::new(), dealt: Vec::new() });
    for Logged { number, at, only, what } in events {
        let (_, record) = records.entry(number).or_insert_with(|| blank(at));
        let audience = only.map_or(Audience::Table, Audience::Only);
        match what {
            Happening::Event(event) => record.notices.push(Notice { audience, event }),
            Happening::Table(event) => record.table_events.push(event),
        }
    }
    for LedgerLine { number, at, deal } in ledger {
        records.entry(number).or_insert_with(|| blank(at)).1.dealt.push(deal.into());
    }
    records.into_values().map(|(at, record)| Ok((checked_time(at)?, record))).collect()
}

fn checked_time(seconds: i64) -> Result<i64, Flaw> {
    let bad_time = |_| say!("import-bad-time", seconds = Spans::figure(seconds));
    jiff::Timestamp::from_second(seconds).map(|_| seconds).map_err(bad_time)
}
