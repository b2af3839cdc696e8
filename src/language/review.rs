//! What a translation lacks, and what is wrong with it.

use std::{collections::BTreeSet, fmt, fs, path::Path, sync::LazyLock};

use anyhow::{Context, ensure};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use itertools::Itertools;

use super::{
    Language, Words,
    catalogue::without_mark,
    entries::{Entries, Entry},
};

/// Each id or pattern of `lengths.txt`, with the characters that it may have.
pub(super) static LENGTHS: LazyLock<Vec<(&str, usize)>> = LazyLock::new(|| {
    let lines = include_str!("../../locales/lengths.txt").lines().filter_map(|line| line.split_once(' '));
    lines.filter_map(|(room, id)| Some((id.trim(), room.parse().ok()?))).collect()
});

/// Between them, these take each plural form of Discord's languages.
const COUNTS: [i64; 4] = [0, 1, 2, 5];
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// One language, held against the English.
pub struct Review {
    tag: String,
    /// English shows in the place of each of these.
    pub(super) missing: Vec<String>,
    pub(super) faults: Vec<String>,
}

impl Review {
    /// Reviews each language that is compiled in.
    pub fn of_all() -> Vec<Self> {
        Language::all().map(|language| Self::of(language.tag(), &language.catalogue().files().collect_vec())).collect()
    }

    /// Reviews the `.ftl` files of a folder, which is named after its language.
    ///
    /// # Errors
    ///
    /// If it has no such file, or one cannot be read.
    pub fn of_folder(folder: &Path) -> anyhow::Result<Self> {
        let unreadable = |path: &Path| format!("could not read {}", path.display());
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut files = Vec::new();
        for entry in fs::read_dir(folder).with_context(|| unreadable(folder))? {
            let path = entry.with_context(|| unreadable(folder))?.path();
            if path.extension().is_some_and(|extension| extension == "ftl") {
                files.push((name(&path), fs::read_to_string(&path).with_context(|| unreadable(&path))?));
            }
        }
        ensure!(!files.is_empty(), "{} has no .ftl file: name one language's folder", folder.display());
        let files = files.iter().sorted().map(|(name, source)| (name.as_str(), without_mark(source))).collect_vec();
        Ok(Self::of(&name(&folder.canonicalize()?), &files))
    }

    pub(super) fn of(tag: &str, files: &[(&str, &str)]) -> Self {
        let translation = Translation {
            english: Entries::of(Language::ENGLISH.catalogue().files()),
            entries: Entries::of(files.iter().copied()),
            words: Words::read(tag, files.iter().map(|&(_, source)| source)),
        };
        let unparsed = files.iter().flat_map(|&(file, source)| syntax_errors(file, source));
        Self { tag: tag.into(), missing: translation.missing(), faults: unparsed.chain(translation.faults()).collect() }
    }

    /// Whether it has no fault. It may still lack messages.
    pub fn is_sound(&self) -> bool {
        self.faults.is_empty()
    }
}

impl fmt::Display for Review {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { tag, missing, faults } = self;
        missing.iter().chain(faults).try_for_each(|finding| writeln!(formatter, "{tag}/{finding}"))?;
        write!(formatter, "{tag}: {} missing, {} faulty", missing.len(), faults.len())
    }
}

fn syntax_errors(file: &str, source: &str) -> Vec<String> {
    let errors = FluentResource::try_new(source.into()).err().map(|(_, errors)| errors).unwrap_or_default();
    let line = |offset| 1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    errors.iter().map(|error| format!("{file}:{}: this does not parse: {error}", line(error.pos.start))).collect()
}

struct Translation<'a> {
    english: Entries<'a>,
    entries: Entries<'a>,
    words: Words,
}

impl<'a> Translation<'a> {
    fn missing(&self) -> Vec<String> {
        let mut missing = Vec::new();
        for original @ Entry { id, file, .. } in self.english.all().iter().filter(|entry| !entry.is_term()) {
            let Some(entry) = self.entries.get(id) else {
                missing.push(format!("{file}: {id} is missing"));
                continue;
            };
            let lacking = original.attributes().filter(|&name| entry.attributes().all(|own| own != name));
            missing.extend(lacking.map(|attribute| format!("{file}: {id}.{attribute} is missing")));
        }
        missing
    }

    fn faults(&self) -> Vec<String> {
        let referred: BTreeSet<&str> = self.entries.all().iter().flat_map(Entry::references).collect();
        let mut found = Vec::new();
        for entry @ Entry { id, file, line, .. } in self.entries.all() {
            let faults = match self.english.get(id) {
                _ if self.entries.get(id).is_some_and(|last| (last.file, last.line) != (*file, *line)) => {
                    vec![" is written again later".into()]
                }
                Some(original) => self.faults_of(entry, original),
                None if referred.contains(id) => Vec::new(),
                None => vec![" is not among the English messages, and nothing uses it".into()],
            };
            found.extend(faults.iter().map(|fault| format!("{file}:{line}: {id}{fault}")));
        }
        found
    }

    /// Each of these goes on from the message's id.
    fn faults_of(&self, entry: &Entry<'a>, original: &Entry<'a>) -> Vec<String> {
        let (given, used) = (arguments(&self.english, entry.id), arguments(&self.entries, entry.id));
        if let Some(unknown) = used.difference(&given).next() {
            return vec![format!(" uses ${unknown}, which the English does not have")];
        }
        let samples = self.samples(entry.id);
        let check = |attribute: Option<&str>| {
            let (wordings, errors): (Vec<_>, Vec<_>) =
                samples.iter().filter_map(|sample| self.words.format(entry.id, attribute, sample)).unzip();
            let part = attribute.map(|attribute| format!(".{attribute}")).unwrap_or_default();
            if let Some(error) = errors.iter().flatten().next() {
                return Some(format!("{part} cannot be shown: {error}"));
            }
            let length = wordings.iter().flat_map(|words| words.lines()).map(|line| line.chars().count()).max()?;
            let room = room_for(entry.id).filter(|&room| length > room)?;
            Some(format!("{part} has {length} characters, and its place takes {room}"))
        };
        original.attributes().map(Some).chain([None]).filter_map(check).collect()
    }

    /// Arguments that reach the message's wordings. What is only shown is left empty.
    fn samples(&self, id: &'a str) -> Vec<FluentArgs<'a>> {
        let reached = self.entries.reached([id]);
        let names: BTreeSet<(&str, bool)> = reached.iter().flat_map(|entry| entry.arguments()).collect();
        let variants = reached.iter().flat_map(|entry| entry.variants()).filter(|it| !PLURAL_FORMS.contains(it));
        let variants = variants.unique().map(FluentValue::try_number);
        let sample = |value: FluentValue<'a>| -> FluentArgs<'a> {
            let of = |name| if names.contains(&(name, true)) { value.clone() } else { FluentValue::from("") };
            names.iter().map(|&(name, _)| (name, of(name))).collect()
        };
        COUNTS.into_iter().map(FluentValue::from).chain(variants).map(sample).collect()
    }
}

/// A term has arguments of its own, which do not count.
fn arguments<'a>(entries: &Entries<'a>, id: &'a str) -> BTreeSet<&'a str> {
    let messages = entries.reached([id]).into_iter().filter(|entry| !entry.is_term());
    messages.flat_map(Entry::arguments).map(|(name, _)| name).collect()
}

pub(super) fn covers(pattern: &str, id: &str) -> bool {
    match pattern.strip_suffix('*') {
        Some(start) => start.strip_prefix('*').map_or(id.starts_with(start), |middle| id.contains(middle)),
        None => id == pattern,
    }
}

fn room_for(id: &str) -> Option<usize> {
    LENGTHS.iter().find(|(pattern, _)| covers(pattern, id)).map(|&(_, room)| room)
}
