//! A language's files, as Fluent's parser reads them.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement},
    parser,
};

use crate::language::catalogue::LOCALES;

pub struct Messages(BTreeMap<&'static str, Message<&'static str>>);

impl Messages {
    /// Fails on a message that cannot be read, or that is there twice.
    pub fn of(folder: &str) -> Self {
        let mut messages = BTreeMap::new();
        for file in LOCALES.get_dir(folder).unwrap().files() {
            let resource = parser::parse(file.contents_utf8().unwrap());
            let resource = resource.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.path().display()));
            for entry in resource.body {
                if let Entry::Message(message) = entry {
                    let id = message.id.name;
                    assert!(messages.insert(id, message).is_none(), "{id} is there twice");
                }
            }
        }
        Self(messages)
    }

    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.0.keys().copied()
    }

    pub fn attributes(&self, id: &str) -> usize {
        self.0[id].attributes.len()
    }

    /// The message, and those that it refers to.
    pub fn reached(&self, id: &str) -> Vec<String> {
        let referred = self.placeables(id).into_iter().flat_map(|placeable| match placeable {
            InlineExpression::MessageReference { id, .. } => self.reached(id.name),
            _ => Vec::new(),
        });
        referred.chain([id.to_owned()]).collect()
    }

    /// `None` if the message is missing, or one that it refers to.
    pub fn arguments(&self, id: &str) -> Option<BTreeSet<String>> {
        let reached = self.reached(id);
        let variables = reached.iter().flat_map(|id| self.placeables(id)).filter_map(|placeable| match placeable {
            InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
            _ => None,
        });
        reached.iter().all(|id| self.0.contains_key(&**id)).then(|| variables.collect())
    }

    fn placeables(&self, id: &str) -> Vec<&InlineExpression<&'static str>> {
        self.0.get(id).and_then(|message| message.value.as_ref()).map(placeables).unwrap_or_default()
    }
}

fn placeables<'a>(pattern: &'a Pattern<&'static str>) -> Vec<&'a InlineExpression<&'static str>> {
    let each = pattern.elements.iter().flat_map(|element| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => vec![inline],
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|variant| placeables(&variant.value)).chain([selector]).collect()
        }
    });
    each.collect()
}
