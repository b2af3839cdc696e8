//! Forms as Discord's JSON, both ways. serenity knows only the rows of text inputs that came before Labels.
//!
//! See <https://discord.com/developers/docs/components/reference>.

use std::num::NonZeroU64;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::AttachmentId;

use crate::{
    discord::model::{Attachment, Resolved, or_default},
    language::Language,
    posts::{Choice, Discord, Form, Input, InputKind, Spans, Stamp, limits},
    referee::TextKind,
};

const OPEN_MODAL: u8 = 9;

const MENU: u8 = 3;
const TEXT_INPUT: u8 = 4;
const TEXT_DISPLAY: u8 = 10;
const LABEL: u8 = 18;
const FILE_UPLOAD: u8 = 19;
const RADIO_GROUP: u8 = 21;
const CHECKBOX_GROUP: u8 = 22;

const ONE_LINE: u8 = 1;
const PARAGRAPH: u8 = 2;

/// The response that opens a form.
pub fn response(form: &Form, language: Language) -> Value {
    let explanation = Discord { language, commands: None }.heading(&form.explanation, limits::FORM_TEXT);
    let explanation = (!explanation.trim().is_empty()).then(|| json!({ "type": TEXT_DISPLAY, "content": explanation }));
    let components: Value =
        explanation.into_iter().chain(form.inputs.iter().map(|input| label(input, language))).collect();
    let title = form.title.label(language, limits::FORM_LABEL);
    let id = form.route.form_id(Stamp::of(&(&title, &components)));
    let modal = json!({ "custom_id": id, "title": title, "components": components });
    json!({ "type": OPEN_MODAL, "data": modal })
}

fn label(input: &Input, language: Language) -> Value {
    let label = input.label.label(language, limits::FORM_LABEL);
    let description = optional(&input.description, language, limits::FORM_DESCRIPTION);
    let mut component = component(input, language);
    component["custom_id"] = json!(input.name);
    component["required"] = json!(input.required);
    present(json!({ "type": LABEL, "label": label, "description": description, "component": component }))
}

fn component(input: &Input, language: Language) -> Value {
    let least = usize::from(input.required);
    match &input.kind {
        InputKind::Text { limit, hint, value } => {
            let style = if *limit > TextKind::Trait.limit() { PARAGRAPH } else { ONE_LINE };
            let hint = optional(hint, language, limits::PLACEHOLDER);
            let value = Some(value).filter(|value| !value.is_empty());
            present(json!({
                "type": TEXT_INPUT, "style": style, "max_length": limit, "placeholder": hint, "value": value,
            }))
        }
        InputKind::Choices { choices, most } => {
            // Only a menu's options can have an emoji.
            let is_menu = choices.len() > limits::GROUP_CHOICES;
            let options: Value = choices.iter().map(|choice| option(choice, is_menu, language)).collect();
            let kind = match choices.len() {
                // A radio button cannot be unticked, so an optional choice gets checkboxes.
                2..=limits::GROUP_CHOICES if *most == 1 && input.required => {
                    return json!({ "type": RADIO_GROUP, "options": options });
                }
                ..=limits::GROUP_CHOICES => CHECKBOX_GROUP,
                _ => MENU,
            };
            json!({ "type": kind, "options": options, "min_values": least, "max_values": most })
        }
        InputKind::Upload => json!({ "type": FILE_UPLOAD, "min_values": least, "max_values": 1 }),
    }
}

fn option(Choice { label, value, description, selected, face }: &Choice, with_face: bool, language: Language) -> Value {
    let [label, description] = [label, description].map(|words| optional(words, language, limits::CHOICE_TEXT));
    let emoji = if with_face { face.as_deref().and_then(super::emoji) } else { None };
    present(json!({ "label": label, "value": value, "description": description, "default": selected, "emoji": emoji }))
}

fn optional(words: &Spans, language: Language, limit: usize) -> Option<String> {
    Some(words.label(language, limit)).filter(|label| !label.is_empty())
}

/// Leaves out the keys that have no value.
fn present(mut object: Value) -> Value {
    if let Some(keys) = object.as_object_mut() {
        keys.retain(|_, value| !value.is_null());
    }
    object
}

/// What was entered in a form, under each input's name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Submitted")]
pub struct Submission {
    pub texts: Vec<(String, String)>,
    pub picks: Vec<(String, Vec<String>)>,
    pub uploads: Vec<(String, Attachment)>,
    /// Its inputs came in rows, which no [`response`] has. They are read only so that a refusal can keep them.
    pub is_in_rows: bool,
}

/// What was entered under this name.
pub fn entered<'a, T>(inputs: &'a [(String, T)], name: &str) -> Option<&'a T> {
    inputs.iter().find(|(each, _)| each == name).map(|(_, value)| value)
}

/// The `data` of a submitted form.
#[derive(Deserialize)]
struct Submitted {
    components: Vec<FormComponent>,
    #[serde(default, deserialize_with = "or_default")]
    resolved: Resolved,
}

/// A Label has one `component`, a row has `components`, and an explanation has neither.
#[derive(Deserialize)]
struct FormComponent {
    component: Option<Entered>,
    #[serde(default, deserialize_with = "or_default")]
    components: Vec<Entered>,
}

#[derive(Deserialize)]
struct Entered {
    #[serde(rename = "type")]
    kind: u8,
    custom_id: String,
    value: Option<String>,
    values: Option<Vec<String>>,
}

impl From<Submitted> for Submission {
    fn from(Submitted { components, mut resolved }: Submitted) -> Self {
        let is_in_rows = components.iter().any(|part| !part.components.is_empty());
        let mut submission = Self { is_in_rows, ..Self::default() };
        let inputs = components.into_iter().flat_map(|part| part.component.into_iter().chain(part.components));
        for Entered { kind, custom_id: name, value, values } in inputs {
            let values = values.into_iter().flatten();
            match kind {
                TEXT_INPUT => submission.texts.push((name, value.unwrap_or_default())),
                FILE_UPLOAD => {
                    let files = values.filter_map(|id| {
                        resolved.attachments.remove(&AttachmentId::from(id.parse::<NonZeroU64>().ok()?))
                    });
                    submission.uploads.extend(files.map(|file| (name.clone(), file)));
                }
                _ => submission.picks.push((name, values.chain(value).collect())),
            }
        }
        submission
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(components: Value) -> Submission {
        serde_json::from_value(json!({ "components": components })).unwrap()
    }

    #[test]
    fn choices_are_radio_buttons_or_checkboxes_until_only_a_menu_holds_them() {
        let choices = |count: usize| (0..count).map(|number| Choice::new("A card", number));
        let cases = [
            (Input::one_of("a", "A", choices(1)), CHECKBOX_GROUP),
            (Input::one_of("a", "A", choices(2)), RADIO_GROUP),
            (Input::one_of("a", "A", choices(10)), RADIO_GROUP),
            (Input::one_of("a", "A", choices(11)), MENU),
            (Input::one_of("a", "A", choices(2)).optional(), CHECKBOX_GROUP),
            (Input::some_of("a", "A", 2, choices(10)), CHECKBOX_GROUP),
            (Input::some_of("a", "A", 2, choices(25)), MENU),
        ];
        for (input, kind) in cases {
            assert_eq!(component(&input, Language::ENGLISH)["type"], kind, "{input:?}");
        }
    }

    #[test]
    fn a_row_keeps_its_words_and_is_told_from_a_label() {
        let text = json!({ "type": 4, "custom_id": "story", "value": "Once" });
        let parts = [json!({ "type": 1, "components": [text] }), json!({ "type": 18, "component": text })];
        let [row, label] = parts.map(|part| read(json!([{ "type": 10, "id": 1 }, part])));
        assert_eq!(label.texts, [("story".into(), "Once".into())]);
        assert_eq!((row.texts, row.is_in_rows, label.is_in_rows), (label.texts, true, false));
    }

    #[test]
    fn every_kind_of_choice_reads_as_picks() {
        let submission = read(json!([
            { "type": 18, "component": { "type": 3, "custom_id": "menu", "values": ["a", "b"] } },
            { "type": 18, "component": { "type": 21, "custom_id": "radio", "value": "c" } },
            { "type": 18, "component": { "type": 21, "custom_id": "no radio", "value": null } },
            { "type": 18, "component": { "type": 22, "custom_id": "no boxes", "values": [] } },
        ]));
        let picks: Vec<String> =
            submission.picks.iter().map(|(name, picks)| format!("{name}={}", picks.join("+"))).collect();
        assert_eq!(picks, ["menu=a+b", "radio=c", "no radio=", "no boxes="]);
    }
}
