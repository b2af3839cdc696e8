//! An interaction, read from the gateway's JSON.

use serde::{Deserialize, de::Error as _};
use serde_json::Value;
use serenity::all::{Attachment, CommandInteraction, ComponentInteraction, InteractionId, Message, ModalInteraction};

use crate::{discord::http::body::modal::Submission, referee::Picture};

const COMMAND: u64 = 2;
const COMPONENT: u64 = 3;
const AUTOCOMPLETE: u64 = 4;
const FORM: u64 = 5;

/// Enough to answer an interaction, even if the rest of it cannot be read.
#[derive(Deserialize)]
pub struct InteractionHead {
    pub id: InteractionId,
    pub token: String,
    #[serde(default)]
    pub locale: String,
    #[serde(rename = "type", default)]
    kind: u64,
}

impl InteractionHead {
    pub fn is_autocomplete(&self) -> bool {
        self.kind == AUTOCOMPLETE
    }
}

pub enum Incoming {
    Command(Box<CommandInteraction>),
    Autocomplete(Box<CommandInteraction>),
    Component(Box<ComponentInteraction>),
    Modal(Box<ModalInteraction>, Submission),
}

impl Incoming {
    /// Straight into the type for its kind: serenity's own `Interaction` would build a tree of JSON values first.
    pub fn read(heading: &InteractionHead, json: &str) -> serde_json::Result<Self> {
        match heading.kind {
            COMMAND => read_command(json),
            AUTOCOMPLETE => serde_json::from_str(json).map(Self::Autocomplete),
            COMPONENT => serde_json::from_str(json).map(Self::Component),
            FORM => read_form(json),
            _ => Err(serde_json::Error::custom("an unknown kind of interaction")),
        }
    }
}

fn read_command(json: &str) -> serde_json::Result<Incoming> {
    let mut command: Box<CommandInteraction> = serde_json::from_str(json)?;
    mark_spoilers(command.data.resolved.attachments.values_mut().collect(), json)?;
    for message in command.data.resolved.messages.values_mut().filter(|message| !message.attachments.is_empty()) {
        let event: Value = serde_json::from_str(json)?;
        mark_spoilers_of(message, &event["data"]["resolved"]["messages"][message.id.to_string()]);
    }
    Ok(Incoming::Command(command))
}

/// serenity reads who sent a form and from where, but drops what was entered under its Labels.
fn read_form(json: &str) -> serde_json::Result<Incoming> {
    #[derive(Deserialize)]
    struct Event {
        data: Submission,
    }
    let Event { mut data } = serde_json::from_str(json)?;
    mark_spoilers(data.uploads.iter_mut().map(|(_, upload)| upload).collect(), json)?;
    Ok(Incoming::Modal(serde_json::from_str(json)?, data))
}

pub fn read_message(json: &str) -> serde_json::Result<Message> {
    let mut message: Message = serde_json::from_str(json)?;
    if !message.attachments.is_empty() {
        mark_spoilers_of(&mut message, &serde_json::from_str(json)?);
    }
    Ok(message)
}

fn mark_spoilers_of(message: &mut Message, sent: &Value) {
    for (place, upload) in message.attachments.iter_mut().enumerate() {
        mark_spoiler(upload, &sent["attachments"][place]);
    }
}

fn mark_spoilers(uploads: Vec<&mut Attachment>, json: &str) -> serde_json::Result<()> {
    if uploads.is_empty() {
        return Ok(());
    }
    let event: Value = serde_json::from_str(json)?;
    for upload in uploads {
        mark_spoiler(upload, &event["data"]["resolved"]["attachments"][upload.id.to_string()]);
    }
    Ok(())
}

/// Discord marks a spoiler by its name or by a flag. serenity drops the flag, so the name is made to say it.
fn mark_spoiler(upload: &mut Attachment, sent: &Value) {
    const IS_SPOILER: u64 = 1 << 3;
    if sent["flags"].as_u64().is_some_and(|flags| flags & IS_SPOILER != 0) {
        upload.filename.insert_str(0, Picture::SPOILER_MARK);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_spoiler_flag_becomes_part_of_the_name() {
        for (flags, name) in [(8 | 32, "SPOILER_end.png"), (32, "end.png")] {
            let sent =
                json!({ "id": "7", "filename": "end.png", "size": 1, "url": "", "proxy_url": "", "flags": flags });
            let event = json!({ "data": { "resolved": { "attachments": { "7": sent } } } });
            let mut upload: Attachment = serde_json::from_value(sent).unwrap();
            mark_spoilers(vec![&mut upload], &event.to_string()).unwrap();
            assert_eq!(upload.filename, name);
        }
    }
}
