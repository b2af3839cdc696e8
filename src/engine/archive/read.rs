//! Reading a file that anyone may have made.

use std::{
    borrow::Cow,
    io::{Cursor, Read},
};

use encoding_rs::{Encoding, UTF_8};
use itertools::Itertools;
use serde::{Deserialize, de::DeserializeOwned};
use zip::ZipArchive;

use super::{Archive, FORMAT_VERSION};
use crate::{
    engine::Kind,
    present::clip,
    rules::{beginning::Beginning, gods::Gods, mortals::Campaign},
};

pub const MOST_MIB: usize = 32;
const MOST_BYTES: usize = MOST_MIB << 20;
const MOST_DEPTH: usize = 32;
/// More than 32 MiB of real play holds. A file of tiny values would take many times its size in memory.
const MOST_VALUES: usize = 5_000_000;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("it is larger than the limit of {MOST_MIB} MiB")]
    TooLarge,
    #[error("it is too large: it holds more than {MOST_VALUES} values")]
    TooManyValues,
    #[error("it is nested too deep, more than {MOST_DEPTH} levels")]
    TooDeep,
    #[error("it is empty")]
    Empty,
    #[error("it is cut off before its end")]
    CutOff,
    #[error("the zip is damaged or cut off. If it came in pieces, join them first")]
    BrokenZip,
    #[error("the zip must hold exactly one .json file")]
    NotOneJson,
    #[error("it is not UTF-8 text")]
    NotText,
    #[error("it is not JSON. Only an export in the json format can be read back")]
    NotJson,
    #[error("it is not valid JSON: {0}")]
    Syntax(String),
    #[error("it is not the export of a table: {0}")]
    Shape(String),
    #[error("its format_version is {0}, and this release of Demiurge reads {FORMAT_VERSION}")]
    Version(u64),
}

pub enum AnyArchive {
    Beginning(Box<Archive<Beginning>>),
    Gods(Box<Archive<Gods>>),
    Mortals(Box<Archive<Campaign>>),
}

#[derive(Deserialize)]
struct Header {
    format_version: u64,
    #[serde(default)]
    game: String,
    #[serde(default)]
    table: String,
}

impl AnyArchive {
    /// Reads JSON, or a zip of it.
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        let bytes = if bytes.starts_with(b"PK") { Cow::Owned(unzip(bytes)?) } else { Cow::Borrowed(bytes) };
        let json = decode(&bytes)?;
        check_outline(&json)?;
        let Header { format_version, game, table } = parse(&json)?;
        if format_version != FORMAT_VERSION {
            return Err(FileError::Version(format_version));
        }
        match Kind::from_stored(&table).ok().filter(|kind| kind.exported() == game) {
            Some(Kind::Beginning) => parse(&json).map(Self::Beginning),
            Some(Kind::Gods) => parse(&json).map(Self::Gods),
            Some(Kind::Mortals) => parse(&json).map(Self::Mortals),
            None => Err(FileError::Shape("its `game` and `table` name no game that I know".into())),
        }
    }
}

pub(super) fn unzip(bytes: &[u8]) -> Result<Vec<u8>, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileError::BrokenZip)?;
    // macOS adds a twin of each file to the zips that it makes.
    let is_json = |name: &str| name.to_lowercase().ends_with(".json") && !name.starts_with("__MACOSX");
    let places = zip.file_names().positions(|name| name.is_ok_and(|name| is_json(&name)));
    let place = places.exactly_one().map_err(|_| FileError::NotOneJson)?;
    let mut json = Vec::new();
    let file = zip.by_index(place).map_err(|_| FileError::BrokenZip)?;
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut json).map_err(|_| FileError::BrokenZip)?;
    Ok(json)
}

/// UTF-8, unless a byte order mark says otherwise, as PowerShell's `>` and Notepad make it.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let (text, is_malformed) = encoding.decode_without_bom_handling(bytes.get(mark..).unwrap_or_default());
    match text.trim_start().chars().next() {
        None => Err(FileError::Empty),
        Some('{' | '[') if !is_malformed => Ok(text),
        Some('{' | '[') if text.ends_with(char::REPLACEMENT_CHARACTER) => Err(FileError::CutOff),
        Some('{' | '[') => Err(FileError::NotText),
        Some(_) => Err(FileError::NotJson),
    }
}

/// Bounds what parsing will cost, before any of it is spent.
fn check_outline(json: &str) -> Result<(), FileError> {
    let (mut depth, mut values, mut in_string) = (0_usize, 0, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match (in_string, byte) {
            (_, b'"') => in_string = !in_string,
            (true, b'\\') => _ = bytes.next(),
            (false, b'[' | b'{') => (depth, values) = (depth + 1, values + 1),
            (false, b']' | b'}') => depth = depth.saturating_sub(1),
            (false, b',') => values += 1,
            _ => {}
        }
        if depth > MOST_DEPTH {
            return Err(FileError::TooDeep);
        }
    }
    if values > MOST_VALUES { Err(FileError::TooManyValues) } else { Ok(()) }
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, FileError> {
    serde_json::from_str(json).map_err(|error| {
        // The message may quote a value of any length.
        let place = format!(" at line {} column {}", error.line(), error.column());
        let cause = clip(error.to_string().trim_end_matches(&place), 160) + &place;
        match error {
            _ if error.is_eof() => FileError::CutOff,
            _ if error.is_syntax() => FileError::Syntax(cause),
            _ => FileError::Shape(cause),
        }
    })
}
