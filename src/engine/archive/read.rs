//! Reading a file that anyone may have made.

use std::{
    borrow::Cow,
    io::{Cursor, Read},
};

use encoding_rs::{Encoding, UTF_8};
use itertools::Itertools;
use serde::{
    Deserialize,
    de::{self, IgnoredAny},
};
use serde_json::value::RawValue;
use zip::ZipArchive;

use super::{
    earlier::ExportedEntry,
    schema::{Archive, Happening, Image, Logged, SCHEMA_VERSION, SeatName, Text},
};
use crate::{
    engine::{Games, Kind, Status, game::AnyGame},
    ids::Seat,
    posts::{Spans, clip, say},
    referee::{JsonSize, TableEvent, audit::LedgerLine, lore::MAX_ENTRIES},
};

pub const MAX_MIB: usize = 32;
pub const MAX_BYTES: usize = MAX_MIB << 20;
const MAX_LATER_WORLDS: usize = 20;
const MAX_DEPTH: usize = 32;
/// No 32 MiB of real play holds this many values. A file of tiny values would take many times its size in memory.
const MAX_VALUES: usize = 5_000_000;
const MAX_EVENTS: usize = 200_000;
/// An event is held several times over while it is parsed. The largest real one is an award to a full party.
const MAX_EVENT_VALUES: usize = 5000;
/// The state is parsed whenever its table is looked at. This is a world of over ten thousand answers.
const MAX_STATE_VALUES: usize = 200_000;

/// Why a file cannot be read or imported, as a clause.
pub type Flaw = Spans;

pub fn ensure(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}

/// What one file holds.
pub struct ExportFile {
    pub worlds: Vec<TableInFile>,
    pub table: TableInFile,
}

/// An [`Archive`] whose state and events its game has read.
pub struct TableInFile {
    pub kind: &'static Kind,
    pub status: Status,
    pub began_at: i64,
    pub seats: Vec<SeatName>,
    pub events: Vec<Logged>,
    pub texts: Vec<Text>,
    pub pictures: Vec<Image>,
    pub ledger: Vec<LedgerLine>,
    pub lore: Vec<ExportedEntry>,
    pub state: Option<Box<dyn AnyGame>>,
}

impl TableInFile {
    fn read(kind: &'static Kind, archive: Archive<Box<RawValue>>) -> Result<Self, Flaw> {
        let Archive { status, began_at, seats, events, texts, pictures, ledger, lore, state, .. } = archive;
        let read_event = |(place, line): (usize, Box<RawValue>)| {
            let misshapen = |error| say!("import-misshapen-event", cause = cause_of(&error), event = place + 1);
            read_logged(kind, line.get()).map_err(misshapen)
        };
        let events = events.into_iter().enumerate().map(read_event).try_collect()?;
        let state = state
            .map(|state| (kind.read_game)(state.get(), None))
            .transpose()
            .map_err(|error| say!("import-misshapen-state", cause = cause_of(&error)))?;
        Ok(Self { kind, status, began_at, seats, events, texts, pictures, ledger, lore, state })
    }
}

fn read_logged(kind: &Kind, json: &str) -> serde_json::Result<Logged> {
    #[derive(Deserialize)]
    struct Line<'a> {
        #[serde(rename = "move")]
        number: u32,
        at: i64,
        only: Option<Vec<Seat>>,
        #[serde(borrow)]
        event: Option<&'a RawValue>,
        house: Option<TableEvent>,
    }

    let Line { number, at, only, event, house } = serde_json::from_str(json)?;
    let what = match (event, house) {
        (Some(event), _) => Happening::Event((kind.read_event)(event.get())?),
        (None, Some(event)) => Happening::Table(event),
        (None, None) => return Err(de::Error::missing_field("event")),
    };
    Ok(Logged { number, at, only, what })
}

#[derive(Deserialize)]
struct Header {
    format_version: u64,
    #[serde(default)]
    game: String,
    #[serde(default)]
    table: String,
}

impl ExportFile {
    /// Reads JSON, or a zip of it.
    pub fn read(games: Games, bytes: &[u8]) -> Result<Self, Flaw> {
        let bytes = if bytes.starts_with(b"PK") { Cow::Owned(unzip(bytes)?) } else { Cow::Borrowed(bytes) };
        let json = decode(&bytes)?;
        check_size(&json)?;
        let Header { format_version, game, table } = parse(&json)?;
        if format_version != SCHEMA_VERSION {
            return Err(say!("import-other-version", version = Spans::figure(format_version), known = SCHEMA_VERSION));
        }
        let unknown = || say!("import-unknown-game");
        let kind = games.named(&table).ok().filter(|kind| kind.family == game).ok_or_else(unknown)?;
        parse::<Parts>(&json)?.check()?;
        let mut archive: Archive<Box<RawValue>> = parse(&json)?;
        let mut worlds = Vec::new();
        for world in archive.world.take().into_iter().chain(std::mem::take(&mut archive.later_worlds)) {
            let prequel = kind.prequel.and_then(|prequel| games.named(prequel.name).ok()).ok_or_else(stray_world)?;
            let world: Archive<Box<RawValue>> = serde_json::from_str(world.get())
                .map_err(|error| say!("import-misshapen-world", cause = cause_of(&error)))?;
            if world.world.is_some() {
                return Err(stray_world());
            }
            worlds.push(TableInFile::read(prequel, world)?);
        }
        Ok(Self { worlds, table: TableInFile::read(kind, archive)? })
    }
}

fn stray_world() -> Flaw {
    say!("import-stray-world")
}

pub(in crate::engine) fn unzip(bytes: &[u8]) -> Result<Vec<u8>, Flaw> {
    check_length(bytes)?;
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| say!("import-broken-zip"))?;
    // macOS adds a twin of each file to the zips that it makes.
    let is_json = |name: &str| name.to_lowercase().ends_with(".json") && !name.starts_with("__MACOSX");
    let places = zip.file_names().positions(|name| name.is_ok_and(|name| is_json(&name)));
    let place = places.exactly_one().map_err(|_| say!("import-not-one-json"))?;
    let mut json = Vec::new();
    let file = zip.by_index(place).map_err(|_| say!("import-broken-zip"))?;
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut json).map_err(|_| say!("import-broken-zip"))?;
    Ok(json)
}

/// UTF-8, unless a byte order mark says otherwise, as PowerShell's `>` and Notepad make it.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Flaw> {
    check_length(bytes)?;
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let (text, is_malformed) = encoding.decode_without_bom_handling(bytes.get(mark..).unwrap_or_default());
    match text.trim_start().chars().next() {
        None => Err(say!("import-empty")),
        Some('{' | '[') if !is_malformed => Ok(text),
        Some('{' | '[') if text.ends_with(char::REPLACEMENT_CHARACTER) => Err(say!("import-cut-off")),
        Some('{' | '[') => Err(say!("import-not-text")),
        Some(_) => Err(say!("import-not-json")),
    }
}

fn check_length(bytes: &[u8]) -> Result<(), Flaw> {
    ensure(bytes.len() <= MAX_BYTES, say!("import-too-large", mib = MAX_MIB))
}

/// Bounds what parsing will cost, before any of it is spent.
fn check_size(json: &str) -> Result<(), Flaw> {
    let JsonSize { depth, values, .. } = JsonSize::of(json);
    ensure(depth <= MAX_DEPTH, say!("import-too-deep", levels = MAX_DEPTH))?;
    at_most(values, MAX_VALUES, |limit| say!("import-too-many-values", limit = limit))
}

/// The parts of an [`Archive`] that can grow, still as text.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Parts<'a> {
    #[serde(borrow)]
    events: Vec<&'a RawValue>,
    #[serde(borrow)]
    ledger: Vec<&'a RawValue>,
    texts: Vec<IgnoredAny>,
    #[serde(borrow)]
    state: Option<&'a RawValue>,
    #[serde(borrow)]
    world: Option<Box<Parts<'a>>>,
    #[serde(borrow)]
    later_worlds: Vec<Parts<'a>>,
    lore: Vec<IgnoredAny>,
}

impl Parts<'_> {
    fn check(&self) -> Result<(), Flaw> {
        let values = |part: &&RawValue| JsonSize::of(part.get()).values;
        let largest = |list: &[&RawValue]| list.iter().map(values).max().unwrap_or_default();
        let in_state = self.state.iter().map(values).sum();
        at_most(self.events.len(), MAX_EVENTS, |limit| say!("import-too-many-events", limit = limit))?;
        at_most(self.texts.len(), MAX_EVENTS, |limit| say!("import-too-many-texts", limit = limit))?;
        at_most(largest(&self.events), MAX_EVENT_VALUES, |limit| say!("import-event-too-large", limit = limit))?;
        at_most(largest(&self.ledger), MAX_EVENT_VALUES, |limit| say!("import-ledger-line-too-large", limit = limit))?;
        at_most(in_state, MAX_STATE_VALUES, |limit| say!("import-state-too-large", limit = limit))?;
        at_most(self.lore.len(), MAX_ENTRIES, |limit| say!("import-lore-too-large", limit = limit))?;
        at_most(self.later_worlds.len(), MAX_LATER_WORLDS, |limit| say!("import-too-many-worlds", limit = limit))?;
        self.world.as_deref().into_iter().chain(&self.later_worlds).try_for_each(Parts::check)
    }
}

fn at_most(count: usize, limit: usize, flaw: fn(usize) -> Flaw) -> Result<(), Flaw> {
    ensure(count <= limit, flaw(limit))
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Flaw> {
    serde_json::from_str(json).map_err(|error| {
        let (cause, line, column) = (cause_of(&error), error.line(), error.column());
        match error {
            _ if error.is_eof() => say!("import-cut-off"),
            _ if error.is_syntax() => say!("import-bad-syntax", cause = cause, line = line, column = column),
            _ => say!("import-misshapen", cause = cause, line = line, column = column),
        }
    })
}

/// Returns the parser's own message, as code and without its line and column. It is cut short, since it may quote a value of any length.
pub fn cause_of(error: &serde_json::Error) -> Spans {
    let place = format!(" at line {} column {}", error.line(), error.column());
    Spans::code(clip(error.to_string().trim_end_matches(&place), 160))
}
