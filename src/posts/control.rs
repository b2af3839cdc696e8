//! Buttons and menus. Their labels are sent as plain text, and cut to Discord's limits.

use serde::{Deserialize, Serialize};

use super::{Route, Spans, limits};
use crate::{cards::Card, language::Language, typed};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

impl Row {
    pub fn routes(&self) -> Vec<&Route> {
        match self {
            Self::Buttons(buttons) => buttons.iter().map(|button| &button.route).collect(),
            Self::Menu(menu) => vec![&menu.route],
        }
    }

    pub(super) fn labels(&self) -> Vec<&Spans> {
        match self {
            Self::Buttons(buttons) => buttons.iter().map(|button| &button.label).collect(),
            Self::Menu(Menu { placeholder, choices, .. }) => {
                choices.iter().flat_map(|choice| [&choice.label, &choice.description]).chain([placeholder]).collect()
            }
        }
    }

    pub(super) fn labels_mut(&mut self) -> Vec<&mut Spans> {
        match self {
            Self::Buttons(buttons) => buttons.iter_mut().map(|button| &mut button.label).collect(),
            Self::Menu(Menu { placeholder, choices, .. }) => {
                let choices = choices.iter_mut().flat_map(|choice| [&mut choice.label, &mut choice.description]);
                choices.chain([placeholder]).collect()
            }
        }
    }

    pub(super) fn has_faces(&self) -> bool {
        match self {
            Self::Buttons(buttons) => buttons.iter().any(|button| button.face.is_some()),
            Self::Menu(menu) => menu.choices.iter().any(|choice| choice.face.is_some()),
        }
    }

    pub(super) fn remove_faces(&mut self) {
        match self {
            Self::Buttons(buttons) => buttons.iter_mut().for_each(|button| button.face = None),
            Self::Menu(menu) => menu.choices.iter_mut().for_each(|choice| choice.face = None),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Plain,
    /// The sensible choice.
    Primary,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button {
    pub label: Spans,
    pub route: Route,
    pub style: Style,
    /// A card's picture, as an emoji's markup.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<String>,
    /// The button stays on its post after the post's asks are over.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub for_good: bool,
}

impl Button {
    pub fn new(label: impl Into<Spans>, route: Route) -> Self {
        Self { label: label.into(), route, style: Style::Plain, face: None, for_good: false }
    }

    pub fn primary(self) -> Self {
        Self { style: Style::Primary, ..self }
    }

    pub fn for_good(self) -> Self {
        Self { for_good: true, ..self }
    }

    pub fn face(self, face: Option<String>) -> Self {
        Self { face, ..self }
    }

    pub fn danger(self) -> Self {
        Self { style: Style::Danger, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Menu {
    pub placeholder: Spans,
    pub route: Route,
    pub choices: Vec<Choice>,
    pub least: usize,
    pub most: usize,
    /// With a directory, Discord lists the options itself, and `choices` holds the ids that are picked already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub directory: Option<Directory>,
}

/// Things of a server that Discord can list in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Directory {
    Roles,
    /// Channels include categories and forums, but not threads.
    Channels,
    Forums,
}

impl Menu {
    /// A menu to pick one of at most [`limits::CHOICES`]. Page anything longer.
    pub fn new(placeholder: impl Into<Spans>, route: Route, choices: impl IntoIterator<Item = Choice>) -> Self {
        let mut choices: Vec<Choice> = choices.into_iter().collect();
        debug_assert!(choices.len() <= limits::CHOICES, "{route} needs pages");
        choices.truncate(limits::CHOICES);
        Self { placeholder: placeholder.into(), route, choices, least: 1, most: 1, directory: None }
    }

    /// A menu to pick none, or up to `most`.
    pub fn of(
        directory: Directory,
        most: usize,
        placeholder: impl Into<Spans>,
        route: Route,
        picked: Vec<Choice>,
    ) -> Self {
        Self { least: 0, most, directory: Some(directory), ..Self::new(placeholder, route, picked) }
    }

    pub fn pick(self, least: usize, most: usize) -> Self {
        let most = most.min(self.choices.len()).max(1);
        Self { least: least.min(most), most, ..self }
    }
}

/// An entry of a menu or of a list in a form, or a suggestion for a command's option.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub label: Spans,
    pub value: String,
    #[serde(default, skip_serializing_if = "Spans::is_empty")]
    pub description: Spans,
    pub selected: bool,
    /// A card's picture, as an emoji's markup.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<String>,
}

impl Choice {
    pub fn new(label: impl Into<Spans>, value: impl ToString) -> Self {
        Self { label: label.into(), value: value.to_string(), description: Spans::NONE, selected: false, face: None }
    }

    /// Whether its label or its value holds what is typed so far, or its value is the card that is typed.
    pub fn matches(&self, typed: &str, language: Language) -> bool {
        [&self.label.label(language, limits::CHOICE_TEXT), &self.value].iter().any(|text| typed::holds(text, typed))
            || typed.parse().is_ok_and(|card: Card| card.to_string() == self.value)
    }

    pub fn face(self, face: Option<String>) -> Self {
        Self { face, ..self }
    }

    pub fn describe(self, description: impl Into<Spans>) -> Self {
        Self { description: description.into(), ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }
}
