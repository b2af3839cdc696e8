//! Forms: a choice, its words and its picture in one step. Only a form's explanation is Markdown.

use super::{Choice, Route, Spans, limits, say, shorten};
use crate::{referee::TextKind, typed};

/// Submitting a form sends its route with what was entered. The same route with nothing entered must open the form
/// again: that is how Try again works.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub title: Spans,
    pub route: Route,
    pub explanation: Spans,
    pub inputs: Vec<Input>,
}

impl Form {
    pub fn new(title: impl Into<Spans>, route: Route, inputs: impl IntoIterator<Item = Input>) -> Self {
        let inputs = inputs.into_iter().take(limits::FORM_INPUTS).collect();
        Self { title: title.into(), route, explanation: Spans::NONE, inputs }
    }

    /// Puts words above the inputs, since the form hides the post that opened it. It takes the room of one input.
    pub fn explain(self, explanation: impl Into<Spans>) -> Self {
        let has_room = self.inputs.len() < limits::FORM_INPUTS;
        debug_assert!(has_room, "{} has no room to explain", self.route);
        if has_room { Self { explanation: explanation.into(), ..self } } else { self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// What a handler reads it by. Open forms and drafts outlive a release, so a name must never change.
    pub name: String,
    pub label: Spans,
    pub description: Spans,
    pub required: bool,
    pub kind: InputKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputKind {
    Text {
        limit: usize,
        hint: Spans,
        value: String,
    },
    /// Radio buttons or checkboxes, and a menu where there are too many for that.
    Choices {
        choices: Vec<Choice>,
        most: usize,
    },
    /// Takes one file.
    Upload,
}

/// Every input is required until it is made [optional](Self::optional).
impl Input {
    pub const PICTURE: &str = "picture";

    /// Takes one text of this kind.
    pub fn new(name: &str, label: impl Into<Spans>, kind: TextKind) -> Self {
        Self::text(name, label, kind.limit())
    }

    /// Takes up to `limit` characters.
    pub fn text(name: &str, label: impl Into<Spans>, limit: usize) -> Self {
        Self::of(name, label, InputKind::Text { limit, hint: Spans::NONE, value: String::new() })
    }

    /// Takes one of the choices. A choice that is `selected` is picked at first.
    pub fn one_of(name: &str, label: impl Into<Spans>, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self::some_of(name, label, 1, choices)
    }

    /// Takes up to `most` of the choices, of which there must be 1 to [`limits::CHOICES`].
    pub fn some_of(
        name: &str,
        label: impl Into<Spans>,
        most: usize,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        let mut choices: Vec<Choice> = choices.into_iter().collect();
        debug_assert!((1..=limits::CHOICES).contains(&choices.len()), "{name} has {} choices", choices.len());
        choices.truncate(limits::CHOICES);
        Self::of(name, label, InputKind::Choices { most: most.min(choices.len()), choices })
    }

    pub fn upload(name: &str, label: impl Into<Spans>) -> Self {
        Self::of(name, label, InputKind::Upload)
    }

    /// An optional upload, for a form that takes a story.
    pub fn picture() -> Self {
        Self::upload(Self::PICTURE, say!("form-picture")).optional()
    }

    fn of(name: &str, label: impl Into<Spans>, kind: InputKind) -> Self {
        Self { name: name.into(), label: label.into(), description: Spans::NONE, required: true, kind }
    }

    pub fn optional(self) -> Self {
        Self { required: false, ..self }
    }

    /// Adds a line by the label, which stays in view while the player types.
    pub fn describe(self, description: impl Into<Spans>) -> Self {
        Self { description: description.into(), ..self }
    }

    /// What a text input shows while it is empty.
    pub fn hint(mut self, words: impl Into<Spans>) -> Self {
        if let InputKind::Text { hint, .. } = &mut self.kind {
            *hint = words.into();
        }
        self
    }

    /// What a text input opens with.
    pub fn filled(mut self, text: &str) -> Self {
        if let InputKind::Text { limit, value, .. } = &mut self.kind {
            *value = shorten(&typed::shown(text), *limit);
        }
        self
    }

    /// Selects the choices with these values, and no others.
    pub fn picked(mut self, values: &[String]) -> Self {
        if let InputKind::Choices { choices, most } = &mut self.kind {
            let values = &values[..values.len().min(*most)];
            for choice in choices {
                choice.selected = values.contains(&choice.value);
            }
        }
        self
    }
}
