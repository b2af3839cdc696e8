//! The words that each folder of `locales/` has.

use std::{
    collections::{BTreeMap, HashSet},
    sync::LazyLock,
};

use fluent_syntax::{
    ast::{Entry, Expression, Pattern, PatternElement},
    parser,
};
use include_dir::{Dir, include_dir};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// By the language's tag.
pub static VOCABULARIES: LazyLock<BTreeMap<&str, Vocabulary>> =
    LazyLock::new(|| LOCALES.dirs().map(|folder| (folder.path().to_str().unwrap(), Vocabulary::of(folder))).collect());

/// Its words are in lower case.
#[derive(Default)]
pub struct Vocabulary {
    pub words: HashSet<String>,
    /// What the language calls itself, which readers of any language may be shown.
    pub name: HashSet<String>,
}

impl Vocabulary {
    fn of(folder: &'static Dir) -> Self {
        let mut vocabulary = Self::default();
        let resources = folder.files().map(|file| parser::parse_runtime(file.contents_utf8().unwrap()).unwrap());
        for entry in resources.flat_map(|resource| resource.body) {
            let (id, value, attributes) = match entry {
                Entry::Message(message) => (message.id.name, message.value, message.attributes),
                Entry::Term(term) => (term.id.name, Some(term.value), term.attributes),
                _ => continue,
            };
            let patterns = value.iter().chain(attributes.iter().map(|attribute| &attribute.value));
            let words = patterns.flat_map(texts).flat_map(words_of).map(str::to_lowercase);
            if id == "language-name" { &mut vocabulary.name } else { &mut vocabulary.words }.extend(words);
        }
        vocabulary
    }
}

fn texts(pattern: &Pattern<&'static str>) -> Vec<&'static str> {
    let each = pattern.elements.iter().flat_map(|element| match element {
        PatternElement::TextElement { value } => vec![*value],
        PatternElement::Placeable { expression: Expression::Inline(_) } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().flat_map(|variant| texts(&variant.value)).collect()
        }
    });
    each.collect()
}

pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| word.chars().count() > 1)
}

/// The tag of each folder but the English one.
pub fn translations() -> impl Iterator<Item = &'static str> + Clone {
    VOCABULARIES.keys().copied().filter(|&tag| tag != "en")
}
