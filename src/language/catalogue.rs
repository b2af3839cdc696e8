//! One language's messages, read from the files that are compiled in.

use std::{iter, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use icu_list::{ListFormatter, options::ListFormatterOptions};
use icu_locale_core::{Locale, locale};
use include_dir::{Dir, include_dir};

use super::{Conjunction, Value, pseudo};

pub static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
pub const ENGLISH: &str = "en";

/// English comes first.
pub static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let folders = LOCALES.dirs().filter_map(|folder| folder.path().to_str());
    let others = folders.filter(|&tag| tag != ENGLISH).chain([pseudo::TAG]);
    iter::once(ENGLISH).chain(others).map(Catalogue::new).collect()
});

pub struct Catalogue {
    pub tag: &'static str,
    /// It is read when it is first used, since most bots speak few of their languages.
    bundle: LazyLock<Bundle, Box<dyn FnOnce() -> Bundle + Send>>,
}

type Bundle = FluentBundle<FluentResource>;

impl Catalogue {
    fn new(tag: &'static str) -> Self {
        let folder = if tag == pseudo::TAG { ENGLISH } else { tag };
        Self { tag, bundle: LazyLock::new(Box::new(move || read(folder))) }
    }

    /// Returns `None` if the language lacks the message.
    pub fn format(&self, id: &str, attribute: Option<&str>, values: &[(&str, Value)]) -> Option<String> {
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        let arguments: FluentArgs = values.iter().map(|&(name, value)| (name, FluentValue::from(value))).collect();
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(self.finished(words.into()))
    }

    pub fn joints(&self, conjunction: Conjunction, items: usize) -> Vec<String> {
        // Our English has no comma before its "and", and neither has the British.
        let is_english = matches!(self.tag, ENGLISH | pseudo::TAG);
        let locale = if is_english { locale!("en-GB") } else { self.tag.parse().unwrap_or(Locale::UNKNOWN) };
        let formatter = match conjunction {
            Conjunction::And => ListFormatter::try_new_and(locale.into(), ListFormatterOptions::default()),
            Conjunction::Or => ListFormatter::try_new_or(locale.into(), ListFormatterOptions::default()),
        };
        let list = formatter.map(|formatter| formatter.format(iter::repeat_n("\0", items)).to_string());
        let list = self.finished(list.unwrap_or_default());
        list.split('\0').skip(1).take(items.saturating_sub(1)).map(String::from).collect()
    }

    fn finished(&self, words: String) -> String {
        if self.tag == pseudo::TAG { pseudo::disguise(&words) } else { words }
    }
}

/// A message that cannot be read is left out, so that English takes its place.
fn read(folder: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(folder.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    let files = LOCALES.get_dir(folder).into_iter().flat_map(Dir::files);
    for source in files.filter_map(|file| file.contents_utf8()) {
        bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

impl From<Value> for FluentValue<'_> {
    fn from(value: Value) -> Self {
        match value {
            Value::Number(number) => number.into(),
            Value::Word(word) => word.into(),
        }
    }
}
