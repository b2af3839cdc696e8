//! One language's messages, read from the files that are compiled in.

use std::{
    iter,
    sync::{LazyLock, Mutex, OnceLock, PoisonError},
};

use icu_list::{ListFormatter, options::ListFormatterOptions};
use icu_locale_core::{Locale, locale};
use include_dir::{Dir, include_dir};
use itertools::Itertools;

use super::{Conjunction, Value, Words, entries::Entries, key, pseudo, recent::Recent};

pub static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
pub const ENGLISH: &str = "en";

/// English comes first.
pub static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let folders = LOCALES.dirs().filter_map(|folder| folder.path().to_str());
    let others = folders.filter(|&tag| tag != ENGLISH).chain([pseudo::TAG]);
    let unread = |tag| Catalogue { tag, recent: OnceLock::new(), name: OnceLock::new() };
    iter::once(ENGLISH).chain(others).map(unread).collect()
});

pub struct Catalogue {
    pub tag: &'static str,
    /// It is made when it is first used, since most bots speak few of their languages.
    recent: OnceLock<Mutex<Recent>>,
    name: OnceLock<String>,
}

impl Catalogue {
    pub fn look_up(&self, id: &str, attribute: Option<&str>, values: &[(&str, Value)]) -> Option<String> {
        let recent = self.recent.get_or_init(|| Recent::new(self.tag, Entries::of(self.files())).into());
        recent.lock().unwrap_or_else(PoisonError::into_inner).with(id).look_up(id, attribute, values)
    }

    /// Reads only these messages and those that they refer to, and keeps nothing.
    pub fn excerpt(&self, is_wanted: impl Fn(&str) -> bool) -> Words {
        let entries = Entries::of(self.files());
        let wanted = entries.reached(entries.all().iter().map(|entry| entry.id).filter(|id| is_wanted(id)));
        Words::read(self.tag, [wanted.iter().map(|entry| entry.source).join("\n").as_str()])
    }

    pub fn name(&self) -> &str {
        let id = key!("language-name").0;
        let read = || self.excerpt(|each| each == id).look_up(id, None, &[]);
        self.name.get_or_init(|| read().unwrap_or_else(|| self.tag.into()))
    }

    /// The name and the contents of each file.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let folder = LOCALES.get_dir(if self.tag == pseudo::TAG { ENGLISH } else { self.tag });
        let files = folder.into_iter().flat_map(Dir::files);
        let files = files.filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents_utf8()?)));
        files.filter(|(name, _)| name.ends_with(".ftl")).map(|(name, source)| (name, without_mark(source)))
    }

    pub fn joints(&self, conjunction: Conjunction, items: usize, last: &str) -> Vec<String> {
        // Our English has no comma before its "and", and neither has the British.
        let is_english = matches!(self.tag, ENGLISH | pseudo::TAG);
        let locale = if is_english { locale!("en-GB") } else { self.tag.parse().unwrap_or(Locale::UNKNOWN) };
        let formatter = match conjunction {
            Conjunction::And => ListFormatter::try_new_and(locale.into(), ListFormatterOptions::default()),
            Conjunction::Or => ListFormatter::try_new_or(locale.into(), ListFormatterOptions::default()),
        };
        let marks = iter::repeat_n("\0", items.saturating_sub(1)).chain([last]);
        let list = formatter.map(|formatter| formatter.format(marks).to_string()).unwrap_or_default();
        let joints = list.strip_suffix(last).unwrap_or_default();
        let joints = if self.tag == pseudo::TAG { &pseudo::disguise(joints) } else { joints };
        joints.split('\0').skip(1).map(String::from).collect()
    }
}

/// Some editors start a file with a byte order mark, which is no part of Fluent.
pub fn without_mark(source: &str) -> &str {
    source.trim_start_matches('\u{feff}')
}
