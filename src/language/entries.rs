//! Where each message stands in its file, and what it names. Finding that costs far less than parsing the file.

use std::collections::{HashMap, HashSet};

/// A message, or a term.
pub struct Entry<'a> {
    pub id: &'a str,
    pub file: &'a str,
    /// It counts from 1.
    pub line: usize,
    /// All from its id to the next entry or comment.
    pub source: &'a str,
}

pub struct Entries<'a> {
    all: Vec<Entry<'a>>,
    places: HashMap<&'a str, usize>,
}

impl<'a> Entries<'a> {
    /// Takes the name and the contents of each file.
    pub fn of(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let all: Vec<Entry> = files.into_iter().flat_map(|(file, source)| split(file, source)).collect();
        Self { places: all.iter().enumerate().map(|(place, entry)| (entry.id, place)).collect(), all }
    }

    pub fn all(&self) -> &[Entry<'a>] {
        &self.all
    }

    /// Of two entries with one id, the later counts.
    pub fn get(&self, id: &str) -> Option<&Entry<'a>> {
        self.all.get(*self.places.get(id)?)
    }

    /// These entries, and all that they refer to.
    pub fn reached(&self, ids: impl IntoIterator<Item = &'a str>) -> Vec<&Entry<'a>> {
        let mut wanted: Vec<&str> = ids.into_iter().collect();
        let (mut reached, mut seen) = (Vec::new(), HashSet::new());
        while let Some(id) = wanted.pop() {
            if let Some(entry) = self.get(id).filter(|_| seen.insert(id)) {
                wanted.extend(entry.references());
                reached.push(entry);
            }
        }
        reached
    }
}

fn split<'a>(file: &'a str, source: &'a str) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = Vec::new();
    let (mut start, mut end) = (None, 0);
    for (text, line) in source.split_inclusive('\n').zip(1..) {
        if let Some(id) = defined(text) {
            entries.push(Entry { id, file, line, source: text });
            start = Some(end);
        } else if text.starts_with('#') {
            start = None;
        }
        end += text.len();
        if let (Some(start), Some(entry)) = (start, entries.last_mut()) {
            entry.source = &source[start..end];
        }
    }
    entries
}

impl<'a> Entry<'a> {
    pub fn is_term(&self) -> bool {
        self.id.starts_with('-')
    }

    pub fn references(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.source.split('{').skip(1).filter_map(|rest| Some(name(rest.trim_start())?.0))
    }

    pub fn attributes(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.source.lines().filter_map(|line| defined(line.trim_start().strip_prefix('.')?))
    }

    /// Each argument, and whether the wording is chosen by it there.
    pub fn arguments(&self) -> impl Iterator<Item = (&'a str, bool)> + use<'a> {
        let names = self.source.split('$').skip(1).filter_map(name);
        names.map(|(name, rest)| (name, rest.trim_start().starts_with("->")))
    }

    /// What stands in the brackets before each of its wordings.
    pub fn variants(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let lines = self.source.lines().map(|line| line.trim_start_matches([' ', '*']));
        lines.filter_map(|line| Some(line.strip_prefix('[')?.split_once(']')?.0.trim()))
    }
}

/// The `name` of a line that starts with `name =`.
fn defined(line: &str) -> Option<&str> {
    name(line).filter(|(_, rest)| rest.trim_start().starts_with('=')).map(|(name, _)| name)
}

/// Splits a name off the start of a text.
fn name(text: &str) -> Option<(&str, &str)> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(*byte, b'-' | b'_');
    let length = text.bytes().take_while(is_in_name).count();
    (length > 0).then(|| text.split_at(length))
}
