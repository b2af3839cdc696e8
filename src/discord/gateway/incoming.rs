//! An interaction, read from the gateway's JSON.

use serde::{Deserialize, de::Error as _};
use serenity::all::{ActionRowComponent, CommandInteraction, ComponentInteraction, InteractionId, ModalInteraction};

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
    /// With each field's id and value.
    Modal(Box<ModalInteraction>, Vec<(String, String)>),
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

fn read_form(json: &str) -> serde_json::Result<Incoming> {
    let form: Box<ModalInteraction> = serde_json::from_str(json)?;
    let inputs = form.data.components.iter().flat_map(|row| &row.components).filter_map(|part| match part {
        ActionRowComponent::InputText(input) => {
            Some((input.custom_id.clone(), input.value.clone().unwrap_or_default()))
        }
        _ => None,
    });
    let fields = inputs.collect();
    Ok(Incoming::Modal(form, fields))
}
