//! The application's settings, as the developer portal and Edit Current Application change them.

use serde_json::{Map, Value};

use super::{application::picture_in, body::Payload};
use crate::sandbox::{
    Sandbox,
    error::{Checked, require},
    limits::length,
    world::World,
};

/// The limited intents, which are the only flags that the API can change.
const EDITABLE_FLAGS: u64 = 1 << 13 | 1 << 15 | CONTENT_LIMITED;

/// The Message Content intent, as Discord grants it after a review and as a small application turns it on.
const CONTENT_GRANTED: u64 = 1 << 18;
const CONTENT_LIMITED: u64 = 1 << 19;

impl Sandbox {
    /// Turns the Message Content intent on or off, as the application's owner can.
    pub fn allow_message_content(&self, is_allowed: bool) {
        self.set_in_portal("flags", if is_allowed { CONTENT_LIMITED } else { 0 }.into());
    }

    /// The application, as Discord describes it to the bot.
    pub fn application(&self) -> Value {
        self.world().application_json()
    }

    /// Sets one field of the application, as its owner can in the developer portal.
    pub fn set_in_portal(&self, field: &str, value: Value) {
        self.change(|world| world.portal.insert(field.to_owned(), value));
    }
}

impl World {
    pub(in crate::sandbox) fn allows_message_content(&self) -> bool {
        self.portal
            .get("flags")
            .and_then(Value::as_u64)
            .is_some_and(|flags| flags & (CONTENT_GRANTED | CONTENT_LIMITED) != 0)
    }

    pub(super) fn edit_application(&mut self, payload: &Payload) -> Checked<Value> {
        let mut changes: Map<String, Value> = payload.parse()?;
        for (field, value) in &mut changes {
            match field.as_str() {
                "description" => length("length of description", value.as_str().unwrap_or_default(), 1..=400)?,
                "icon" => {
                    require(picture_in(value.as_str().unwrap_or_default()).is_some(), "the icon is not a picture")?;
                    *value = "5f3a".into();
                }
                "flags" => {
                    let old = self.application_json()["flags"].as_u64().unwrap_or_default();
                    *value = (old & !EDITABLE_FLAGS | value.as_u64().unwrap_or_default() & EDITABLE_FLAGS).into();
                }
                "install_params" => check_install(value)?,
                "integration_types_config" => {
                    for (kind, install) in value.as_object().into_iter().flatten() {
                        require(["0", "1"].contains(&kind.as_str()), "an install is of no known kind")?;
                        install.get("oauth2_install_params").map(check_install).transpose()?;
                    }
                }
                _ => require(false, "the sandbox cannot edit that field of the application")?,
            }
        }
        self.portal.extend(changes);
        Ok(self.application_json())
    }
}

fn check_install(install: &Value) -> Checked {
    let is_known = |scope: &Value| scope == "bot" || scope == "applications.commands";
    require(
        install["scopes"].as_array().is_some_and(|scopes| scopes.iter().all(is_known)),
        "an install has bad scopes",
    )?;
    require(install["permissions"].is_string(), "an install's permissions are not a string")
}
