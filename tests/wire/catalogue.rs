//! The bot's English, so that a test can name a message and leave its wording to the transcripts.

use std::{collections::HashMap, sync::LazyLock};

use fluent_syntax::{
    ast::{Entry, Expression, Pattern, PatternElement, VariantKey},
    parser,
};
use include_dir::{Dir, include_dir};

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales/en");

static MESSAGES: LazyLock<HashMap<&str, Pattern<&str>>> = LazyLock::new(|| {
    let entries = ENGLISH.files().flat_map(|file| parser::parse(file.contents_utf8().unwrap()).unwrap().body);
    let messages = entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    });
    messages.collect()
});

/// The longest stretch of a message's fixed words. `said("id one")` takes the variant `[one]` where there is a choice.
/// It panics if there is no such message or variant, so a check that the bot did not say it cannot pass by mistake.
#[track_caller]
pub fn said(name: &str) -> &'static str {
    let mut parts = name.split(' ');
    let (id, variants) = (parts.next().unwrap(), parts.collect::<Vec<_>>());
    let mut taken = Vec::new();
    let texts = texts(message(id), &variants, &mut taken);
    assert!(variants.iter().all(|variant| taken.contains(variant)), "{id} lacks one of {variants:?}");
    // Each renderer writes code and emphasis in its own way.
    let prose = texts.into_iter().flat_map(|text| text.split('`').step_by(2));
    let longest = prose.flat_map(|text| text.split(['*', '\n'])).map(str::trim).max_by_key(|words| words.len());
    longest.filter(|words| words.contains(char::is_alphabetic)).unwrap_or_else(|| panic!("{name} has no fixed words"))
}

/// A whole message, with these values in its gaps from left to right.
#[track_caller]
pub fn worded(id: &str, values: &[&str]) -> String {
    let mut values = values.iter().copied();
    let pieces = message(id).elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => *value,
        PatternElement::Placeable { .. } => values.next().unwrap_or_else(|| panic!("{id} has more gaps")),
    });
    let words = pieces.collect();
    assert!(values.next().is_none(), "{id} has fewer gaps");
    words
}

#[track_caller]
fn message(id: &str) -> &'static Pattern<&'static str> {
    let Some(pattern) = MESSAGES.get(id) else { panic!("there is no message {id}") };
    pattern
}

fn texts(pattern: &Pattern<&'static str>, wanted: &[&str], taken: &mut Vec<&'static str>) -> Vec<&'static str> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => found.push(*value),
            PatternElement::Placeable { expression: Expression::Inline(_) } => {}
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    if wanted.contains(&key) {
                        taken.push(key);
                        found.extend(texts(&variant.value, wanted, taken));
                    }
                }
            }
        }
    }
    found
}

#[test]
#[should_panic = "there is no message"]
fn a_message_that_is_gone_fails_the_test_that_names_it() {
    said("no-such-message");
}

#[test]
#[should_panic = "lacks one of"]
fn so_does_a_variant() {
    said("button-join few");
}
