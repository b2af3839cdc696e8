//! Where a file cannot be read, and why.

use crate::posts::{Spans, quote, say};

/// A part of a file. Each is counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    File,
    Row(usize),
    Character(usize),
    Card { character: usize, card: usize },
}

impl Place {
    fn words(self) -> Spans {
        match self {
            Self::File => say!("mortals-file-place-whole"),
            Self::Row(row) => say!("mortals-file-place-row", row = row),
            Self::Character(character) => say!("mortals-file-place-character", character = character),
            Self::Card { character, card } => say!("mortals-file-place-card", character = character, card = card),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub(super) place: Place,
    /// The name of the character that starts at that place, if the fault is with the character as a whole.
    character: Option<String>,
    pub(super) cause: Spans,
}

impl FileError {
    pub(super) fn new(place: Place, cause: impl Into<Spans>) -> Self {
        Self { place, character: None, cause: cause.into() }
    }

    pub(super) fn whole(cause: impl Into<Spans>) -> Self {
        Self::new(Place::File, cause)
    }

    pub(super) fn of_character(self, name: &str) -> Self {
        Self { character: Some(name.into()), ..self }
    }
}

impl From<FileError> for Spans {
    fn from(FileError { place, character, cause }: FileError) -> Self {
        let place = place.words();
        match character {
            Some(name) => {
                say!("mortals-file-character-refused", place = place, character = quote(&name).exact(), cause = cause)
            }
            None => say!("mortals-file-refused", place = place, cause = cause),
        }
    }
}
