//! An interaction, read from the gateway's JSON.

use serde::{Deserialize, de::Error as _};
use serenity::all::{CommandInteraction, ComponentInteraction, InteractionId, ModalInteraction};

use crate::discord::http::body::modal::Submission;

const COMMAND: u64 = 2;
const COMPONENT: u64 = 3;
const AUTOCOMPLETE: u64 = 4;
const FORM: u64 = 5;

/// Enough to answer an interaction, even if the rest of it cannot be read.
#[derive(Deserialize)]
pub struct Heading {
    pub id: InteractionId,
    pub token: String,
    #[serde(rename = "type", default)]
    kind: u64,
}

impl Heading {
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
    pub fn read(heading: &Heading, json: &str) -> serde_json::Result<Self> {
        match heading.kind {
            COMMAND => serde_json::from_str(json).map(Self::Command),
            AUTOCOMPLETE => serde_json::from_str(json).map(Self::Autocomplete),
            COMPONENT => serde_json::from_str(json).map(Self::Component),
            FORM => read_form(json),
            _ => Err(serde_json::Error::custom("an unknown kind of interaction")),
        }
    }
}

/// serenity reads who sent a form and from where, but drops what was entered under its Labels.
fn read_form(json: &str) -> serde_json::Result<Incoming> {
    #[derive(Deserialize)]
    struct Event {
        data: Submission,
    }
    let Event { data } = serde_json::from_str(json)?;
    Ok(Incoming::Modal(serde_json::from_str(json)?, data))
}
