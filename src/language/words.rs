//! Messages that have been parsed.

use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{Value, catalogue::ENGLISH, pseudo};

pub struct Words {
    bundle: FluentBundle<FluentResource>,
    is_english: bool,
    is_pseudo: bool,
}

impl Words {
    /// A message that does not parse is left out, so that English takes its place.
    pub(super) fn read<'a>(tag: &str, sources: impl IntoIterator<Item = &'a str>) -> Self {
        // Fluent needs some language for its plurals, even if a folder's name is none.
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        let mut words = Self { bundle, is_english: tag == ENGLISH, is_pseudo: tag == pseudo::TAG };
        sources.into_iter().for_each(|source| words.add(source));
        words
    }

    pub(super) fn add(&mut self, source: &str) {
        let resource = FluentResource::try_new(source.into());
        self.bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    }

    /// Returns `None` if the message is missing, or needs anything that is.
    pub fn look_up(&self, id: &str, attribute: Option<&str>, values: &[(&str, Value)]) -> Option<String> {
        let arguments = values.iter().map(|&(name, value)| (name, FluentValue::from(value))).collect();
        let (words, errors) = self.format(id, attribute, &arguments)?;
        debug_assert!(errors.is_empty() || !self.is_english, "{id}: {errors:?}");
        (errors.is_empty() || self.is_english).then(|| self.finished(words))
    }

    pub(super) fn format(
        &self,
        id: &str,
        attribute: Option<&str>,
        arguments: &FluentArgs,
    ) -> Option<(String, Vec<FluentError>)> {
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        Some((words, errors))
    }

    fn finished(&self, words: String) -> String {
        if self.is_pseudo { pseudo::disguise(&words) } else { words }
    }
}

impl From<Value> for FluentValue<'_> {
    fn from(value: Value) -> Self {
        match value {
            Value::Number(number) => number.into(),
            Value::Word(word) => word.into(),
        }
    }
}
