//! A form as a user fills it in. Discord's client refuses what its fields rule out.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{FormComponent, Modal};
use crate::sandbox::{
    error::{Error, impossible},
    id::ChannelId,
    interaction::{Kind, OpenModal, Request},
    invocation::{Resolved, best_match},
    limits::{TEXT_BOX, USER_FILE_BYTES},
    message::{Control, File},
    world::World,
};

/// What a user entered, each under a name for its field.
pub(in crate::sandbox) struct Filled<'a> {
    pub entries: &'a [(&'a str, &'a str)],
    pub files: &'a [(&'a str, File)],
}

/// One field's part of a submission.
struct Entered {
    /// Its `value` or `values`.
    json: Value,
    /// For the transcript.
    words: String,
}

impl World {
    /// A field that is not named keeps what it opened with.
    pub(in crate::sandbox) fn submission(&mut self, open: &OpenModal, filled: &Filled) -> Result<Request, Error> {
        let OpenModal { modal, channel, source } = open;
        let mut entries = by_field(modal, filled.entries, false)?;
        let mut files = by_field(modal, filled.files, true)?;
        let (mut parts, mut resolved) = (Vec::new(), Resolved::default());
        let mut description = format!("submits “{}”", modal.title);
        for (index, part) in modal.parts.iter().enumerate() {
            let id = 2 * index + 1;
            let Some(field) = part.field() else {
                parts.push(json!({ "type": part.kind, "id": id }));
                continue;
            };
            let typed = take(&mut entries, field).into_iter().copied().collect_vec();
            let Entered { mut json, words } = match field.kind {
                Control::TEXT_BOX => write(field, typed.first().copied())?,
                Control::CHECKBOX => tick(field, typed.first().copied())?,
                Control::FILE_UPLOAD => self.upload(field, &take(&mut files, field), *channel, &mut resolved)?,
                _ => self.pick(field, &typed, *channel, &mut resolved)?,
            };
            if !words.is_empty() {
                description += &format!("\n{}: {words}", field.label);
            }
            (json["type"], json["id"], json["custom_id"]) = (json!(field.kind), json!(id + 1), json!(field.custom_id));
            parts.push(match part.kind {
                FormComponent::ROW => json!({ "type": part.kind, "id": id, "components": [json] }),
                _ => json!({ "type": part.kind, "id": id, "component": json }),
            });
        }
        let mut data = json!({ "custom_id": modal.custom_id, "components": parts });
        if !resolved.0.is_empty() {
            data["resolved"] = json!(resolved.0);
        }
        let source = source.and_then(|id| self.messages.get(&id)).cloned();
        Ok(Request { kind: Kind::Form, data, source, description })
    }

    fn pick(
        &self,
        field: &Control,
        typed: &[&str],
        here: ChannelId,
        resolved: &mut Resolved,
    ) -> Result<Entered, Error> {
        let preset = field.options.iter().filter(|option| option.default).map(|option| option.value.as_str());
        let picks: Vec<&str> = match typed {
            [] => preset.collect(),
            _ => typed.iter().copied().filter(|pick| !pick.is_empty()).collect(),
        };
        let values = self.picked_values(field, &picks, here, resolved)?;
        if !values.iter().all_unique() {
            return Err(impossible(format!("“{}” takes each option once", field.label)));
        }
        check_count(field, values.len(), "options")?;
        let json = match field.kind {
            Control::RADIO_GROUP => json!({ "value": values.first() }),
            _ => json!({ "values": values }),
        };
        Ok(Entered { json, words: field.labels(&picks) })
    }

    fn upload(
        &mut self,
        field: &Control,
        files: &[&File],
        here: ChannelId,
        resolved: &mut Resolved,
    ) -> Result<Entered, Error> {
        check_count(field, files.len(), "files")?;
        let mut ids = Vec::new();
        for &file in files {
            if file.bytes.len() > USER_FILE_BYTES {
                return Err(impossible(format!("{} is over 20 MiB", file.name)));
            }
            let file = self.host(file.clone());
            ids.push(resolved.add("attachments", file.id, self.file_json(here, &file)));
        }
        Ok(Entered { json: json!({ "values": ids }), words: files.iter().map(|file| &file.name).join(", ") })
    }
}

/// Puts each value under the custom id of the field that its name finds. Text boxes are tried first.
fn by_field<'a, T>(modal: &'a Modal, named: &'a [(&str, T)], are_files: bool) -> Result<Vec<(&'a str, &'a T)>, Error> {
    let fields = modal.fields().filter(|field| (field.kind == Control::FILE_UPLOAD) == are_files);
    let fields = fields.sorted_by_key(|field| field.kind != Control::TEXT_BOX).collect_vec();
    let find = |(name, value): &'a (&str, T)| {
        let field = best_match(fields.iter().copied(), name, |field| [field.label.clone(), field.custom_id.clone()]);
        let missing = || impossible(format!("no box “{name}” among: {}", fields.iter().map(|it| &it.label).join(", ")));
        Ok((field.ok_or_else(missing)?.custom_id.as_str(), value))
    };
    named.iter().map(find).collect()
}

fn take<'a, T>(values: &mut Vec<(&str, &'a T)>, field: &Control) -> Vec<&'a T> {
    values.extract_if(.., |(id, _)| *id == field.custom_id).map(|(_, value)| value).collect()
}

fn write(input: &Control, typed: Option<&str>) -> Result<Entered, Error> {
    let text = typed.or(input.value.as_deref()).unwrap_or_default();
    let (least, most) = (input.min_length.unwrap_or(1).max(1), input.max_length.unwrap_or(TEXT_BOX));
    if text.is_empty() && input.is_optional() || (least..=most).contains(&text.chars().count()) {
        return Ok(Entered { json: json!({ "value": text }), words: text.into() });
    }
    Err(impossible(format!("“{}” takes {least} to {most} characters", input.label)))
}

fn tick(checkbox: &Control, typed: Option<&str>) -> Result<Entered, Error> {
    let is_ticked = match typed {
        Some(typed) => typed.parse().map_err(|_| impossible(format!("“{}” takes true or false", checkbox.label)))?,
        None => checkbox.default.unwrap_or(false),
    };
    Ok(Entered { json: json!({ "value": is_ticked }), words: if is_ticked { "yes".into() } else { String::new() } })
}

fn check_count(field: &Control, found: usize, what: &str) -> Result<(), Error> {
    let (least, most) = field.bounds();
    if found == 0 && field.is_optional() || (least..=most).contains(&found) {
        return Ok(());
    }
    Err(impossible(format!("“{}” takes {least} to {most} {what}", field.label)))
}
