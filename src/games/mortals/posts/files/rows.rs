//! From the bytes of a file, however it was saved, to rows of named values.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use super::{
    FILE_VERSION, FileError,
    columns::{Column, squeeze, unguard},
    error::Place,
};
use crate::{
    games::mortals::rules::{DECK_SIZE, MAX_CHARACTERS},
    language::Language,
    posts::{Spans, clip, quote, say},
    referee::JsonSize,
    typed::decode,
};

/// How far down the header may be, under titles and notes.
const HEADER_ROWS: usize = 50;
/// Each character of the largest party may have a row of its own besides those of its cards.
const MAX_ROWS: usize = MAX_CHARACTERS * (DECK_SIZE + 1);
const MAX_COLUMNS: usize = 500;
/// The reader takes many bytes for each cell of a row, even an empty one.
const MAX_CELLS: usize = 1_000_000;
/// The longest cell, in characters. No valid value comes near it, so a value's own limit gives the better message.
const MAX_CELL: usize = 5000;
/// Five times what the largest party takes.
const MAX_VALUES: usize = 100_000;
/// How many of a row's unread headings are remembered.
pub const MAX_IGNORED: usize = 10;

/// The heading of values that are not read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Ignored {
    Heading(String),
    /// The column with this number has no heading.
    Blank(usize),
}

impl Ignored {
    pub fn heading(typed: &str) -> Self {
        Self::Heading(clip(typed.trim(), 40))
    }

    pub fn words(&self) -> Spans {
        match self {
            Self::Heading(typed) => say!("mortals-file-heading", typed = quote(typed).exact()),
            &Self::Blank(number) => say!("mortals-file-blank-heading", number = number),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    pub place: Place,
    /// Trimmed, and never empty.
    pub cells: BTreeMap<Column, String>,
    /// The columns that the file has, even if they are empty in this row.
    pub given: BTreeSet<Column>,
    pub ignored: Vec<Ignored>,
    /// The language of its cards' letters.
    pub language: Language,
}

impl Row {
    fn new(place: Place) -> Self {
        Self { place, cells: BTreeMap::new(), given: BTreeSet::new(), ignored: Vec::new(), language: Language::ENGLISH }
    }

    fn ignore(&mut self, ignored: Ignored) {
        if self.ignored.len() < MAX_IGNORED {
            self.ignored.push(ignored);
        }
    }

    fn add(&mut self, column: Column, heading: &str, cell: &str) -> Result<(), FileError> {
        self.given.insert(column);
        let is_long = cell.chars().nth(MAX_CELL).is_some();
        let fault = match column {
            _ if cell.is_empty() => return Ok(()),
            Column::Notes if is_long || self.cells.contains_key(&column) => {
                self.ignore(Ignored::heading(heading));
                return Ok(());
            }
            _ if is_long && column != Column::SetAside => {
                say!("mortals-file-cell-too-long", column = column.quoted(), limit = MAX_CELL)
            }
            _ if self.cells.insert(column, cell.into()).is_some() => {
                say!("mortals-file-key-twice", column = column.quoted())
            }
            _ => return Ok(()),
        };
        Err(FileError::new(self.place, fault))
    }
}

pub fn rows(bytes: &[u8], locale: &str) -> Result<Vec<Row>, FileError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(FileError::whole(say!("mortals-file-workbook")));
    }
    let text = decode(bytes, locale).map_err(FileError::whole)?;
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    // Nothing is built until the syntax and the size are known.
    let not_json = match serde_json::from_str::<IgnoredAny>(text.trim()) {
        Ok(_) if JsonSize::of(text).values > MAX_VALUES => {
            return Err(FileError::whole(say!("mortals-file-too-many-values", limit = MAX_VALUES)));
        }
        Ok(_) => match serde_json::from_str(text.trim()) {
            Ok(file) => return from_json(&file),
            Err(error) => error,
        },
        Err(error) => error,
    };
    [b',', b';', b'\t', b'|'].into_iter().find_map(|delimiter| from_csv(text, delimiter)).unwrap_or_else(|| {
        Err(FileError::whole(match text.trim() {
            "" => say!("mortals-file-empty"),
            text if text.starts_with(['{', '[']) || text.contains("\":") => {
                say!("mortals-file-broken-json", detail = Spans::code(not_json))
            }
            _ => say!("mortals-file-no-header"),
        }))
    })
}

/// `None` if this delimiter finds no header.
fn from_csv(text: &str, delimiter: u8) -> Option<Result<Vec<Row>, FileError>> {
    // The reader skips empty lines, and rows are numbered as a spreadsheet shows them.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A spreadsheet may save any number of empty rows at the end.
    let text = text.trim_end_matches([char::from(delimiter), '\n']);
    if text.bytes().filter(|&byte| byte == delimiter).count() >= MAX_CELLS {
        return Some(Err(FileError::whole(say!("mortals-file-too-many-cells", limit = MAX_CELLS))));
    }
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut records = reader.into_records().map_while(Result::ok);
    let headings = |record: &csv::StringRecord| record.iter().take(MAX_COLUMNS).map(Column::from_heading).collect_vec();
    let tells_of_it = |column: &Column| {
        *column == Column::Card || !(Column::OF_CARD.contains(column) || matches!(column, Column::Name | Column::Notes))
    };
    let is_header =
        |columns: &Vec<_>| columns.contains(&Some(Column::Name)) && columns.iter().flatten().any(tells_of_it);
    let header = records.by_ref().take(HEADER_ROWS).find(|record| is_header(&headings(record)))?;
    let columns = headings(&header);
    if let Some(twice) = columns.iter().flatten().duplicates().find(|&&column| column != Column::Notes) {
        let fault = say!("mortals-file-column-twice", column = twice.quoted());
        return Some(Err(FileError::new(place(text, &header), fault)));
    }
    if header.iter().skip(MAX_COLUMNS).any(|heading| !heading.trim().is_empty()) {
        return Some(Err(FileError::whole(say!("mortals-file-too-many-columns", limit = MAX_COLUMNS))));
    }
    let row = |record: csv::StringRecord| {
        let place = place(text, &record);
        if record.iter().skip(columns.len()).any(|cell| !cell.trim().is_empty()) {
            return Err(FileError::new(place, say!("mortals-file-row-too-wide")));
        } else if has_open_quote(text, &record) {
            return Err(FileError::new(place, say!("mortals-file-open-quote")));
        }
        let mut row = Row { given: columns.iter().flatten().copied().collect(), ..Row::new(place) };
        for (number, ((column, heading), cell)) in (1..).zip(columns.iter().zip(&header).zip(&record)) {
            match column {
                Some(column) => row.add(*column, heading, unguard(cell.trim()))?,
                None if cell.trim().is_empty() => {}
                None if heading.trim().is_empty() => row.ignore(Ignored::Blank(number)),
                None => row.ignore(Ignored::heading(heading)),
            }
        }
        Ok(row)
    };
    // A table that was copied from a chat may end with its code fence, which is nobody's name.
    let filled =
        records.filter(|record| record.iter().any(|cell| !["", "```"].contains(&cell.trim())) && *record != header);
    Some(at_most(filled.map(row).filter_ok(|row| row.cells.keys().any(|&column| column != Column::Notes))))
}

fn place(text: &str, record: &csv::StringRecord) -> Place {
    let (line, start) = record.position().map_or((0, 0), |at| (at.line() as usize, at.byte() as usize));
    let empty_lines = text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
    Place::Row(line + empty_lines)
}

/// The reader lets a quote that is never closed run on through the rows below. A cell that was meant to have several
/// lines stands in the text just as a spreadsheet would write it.
fn has_open_quote(text: &str, record: &csv::StringRecord) -> bool {
    let mut rest = record.position().and_then(|at| text.get(at.byte() as usize..)).unwrap_or_default();
    record.iter().filter(|cell| cell.contains('\n')).any(|cell| {
        // Spaces after the closing quote count as the cell's.
        let opened = format!("\"{}", cell.trim_end_matches(' ').replace('"', "\"\""));
        rest = rest.split_once(&opened).map_or("", |(_, after)| after.trim_start_matches(' '));
        !rest.starts_with('"')
    })
}

fn at_most(rows: impl Iterator<Item = Result<Row, FileError>>) -> Result<Vec<Row>, FileError> {
    let rows: Vec<Row> = rows.take(MAX_ROWS + 1).try_collect()?;
    if rows.len() > MAX_ROWS {
        return Err(too_many_characters());
    }
    Ok(rows)
}

pub fn too_many_characters() -> FileError {
    FileError::whole(say!("mortals-file-too-many-characters", limit = MAX_CHARACTERS))
}

/// Takes an export, a list of characters, or one character.
fn from_json(file: &Value) -> Result<Vec<Row>, FileError> {
    let field = |name| file.as_object()?.iter().find(|(key, _)| squeeze(key) == name).map(|(_, value)| value);
    if field("events").is_some() {
        return Err(FileError::whole(say!("mortals-file-of-a-table")));
    } else if field("formatversion").and_then(Value::as_f64).is_some_and(|version| version > FILE_VERSION as f64) {
        return Err(FileError::whole(say!("mortals-file-newer")));
    }
    let characters = field("characters").unwrap_or(file);
    let characters = characters.as_array().map_or(std::slice::from_ref(characters), Vec::as_slice);
    let rows = characters.iter().zip(1..).map(|(character, number)| character_rows(character, number));
    at_most(rows.flatten_ok())
}

fn character_rows(character: &Value, number: usize) -> Result<Vec<Row>, FileError> {
    let place = Place::Character(number);
    let fields = character.as_object().ok_or_else(|| FileError::new(place, say!("mortals-file-not-an-object")))?;
    let is_deck = |key: &str| Column::from_heading(key) == Some(Column::Card);
    let deck = fields.iter().filter(|(key, _)| is_deck(key)).find_map(|(_, value)| value.as_array());
    let head = object_row(fields.iter().filter(|(key, value)| !(is_deck(key) && value.is_array())), place)?;
    if !head.cells.contains_key(&Column::Name) {
        return Err(FileError::new(place, say!("mortals-file-no-name")));
    }
    let cards = deck.into_iter().flatten().zip(1..).map(|(card, at)| {
        let alone = Map::from_iter([(Column::Card.name(), card.clone())]);
        object_row(card.as_object().unwrap_or(&alone).iter(), Place::Card { character: number, card: at })
    });
    at_most([Ok(head)].into_iter().chain(cards))
}

fn object_row<'a>(fields: impl Iterator<Item = (&'a String, &'a Value)>, place: Place) -> Result<Row, FileError> {
    let mut row = Row::new(place);
    for (key, value) in fields {
        match (Column::from_heading(key), value) {
            (_, Value::Null) => {}
            (None, _) if squeeze(key) == "formatversion" => {}
            (None, _) | (Some(Column::Notes), Value::Array(_) | Value::Object(_)) => row.ignore(Ignored::heading(key)),
            (Some(column), Value::String(text)) => row.add(column, key, text.trim())?,
            (Some(column), Value::Bool(_) | Value::Number(_)) => row.add(column, key, &value.to_string())?,
            (Some(column), Value::Array(items))
                if Column::LISTS.contains(&column) && items.iter().all(Value::is_string) =>
            {
                row.add(column, key, items.iter().filter_map(Value::as_str).join("\n").trim())?;
            }
            (Some(column), Value::Array(_) | Value::Object(_)) => {
                return Err(FileError::new(row.place, say!("mortals-file-not-plain", column = column.quoted())));
            }
        }
    }
    Ok(row)
}
