//! The settings of the application that the first run fills in.

use anyhow::Context;
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use serenity::{all::ApplicationId, http::Route};

use super::{
    Startup,
    application::{PERMISSIONS, SERVER_INSTALL, USER_INSTALL},
};
use crate::{
    Settings,
    discord::model::{bits, or_default},
    language::{Language, key},
    posts::faces,
};

/// The Message Content intent, as Discord grants it after a review.
const CONTENT_GRANTED: u64 = 1 << 18;
/// The same intent, as a small application turns it on by itself.
const CONTENT_LIMITED: u64 = 1 << 19;
/// The limited intents of presences, members and content are the only flags that can be edited.
const EDITABLE_FLAGS: u64 = 1 << 13 | 1 << 15 | CONTENT_LIMITED;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Profile {
    id: ApplicationId,
    #[serde(deserialize_with = "or_default")]
    description: String,
    icon: Option<String>,
    #[serde(deserialize_with = "bits")]
    flags: u64,
    #[serde(deserialize_with = "or_default")]
    bot_public: bool,
    #[serde(deserialize_with = "or_default")]
    custom_install_url: String,
    #[serde(deserialize_with = "or_default")]
    privacy_policy_url: String,
    #[serde(deserialize_with = "or_default")]
    approximate_guild_count: u64,
}

/// Whether the application has the Message Content intent, which recording a scene needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recording {
    Off,
    On,
    /// Discord has granted the intent, and only its portal can take it away.
    Granted,
}

impl Profile {
    pub async fn fetch(settings: &Settings) -> anyhow::Result<Self> {
        Startup::for_check(settings)?.get("describe the application", Route::Oauth2ApplicationCurrent).await
    }

    pub fn recording(&self) -> Recording {
        match (self.flags & CONTENT_GRANTED, self.flags & CONTENT_LIMITED) {
            (0, 0) => Recording::Off,
            (0, _) => Recording::On,
            _ => Recording::Granted,
        }
    }

    pub fn is_in_a_server(&self) -> bool {
        self.approximate_guild_count > 0
    }

    /// Only the portal can set this link.
    pub fn check_privacy_policy(&self) -> anyhow::Result<String> {
        Some(self.privacy_policy_url.clone()).filter(|link| !link.is_empty()).with_context(|| {
            format!(
                "Discord's terms require a privacy policy. Publish one, such as the manual's Privacy page, and put its \
                 link under Privacy Policy URL at https://discord.com/developers/applications/{}/information",
                self.id
            )
        })
    }

    /// Lets servers and users install the bot, and gives it a description and an icon if it has none.
    pub async fn furnish(&self, settings: &Settings) -> anyhow::Result<()> {
        Startup::for_check(settings)?.edit_application(&self.furnishings().into()).await
    }

    pub async fn set_recording(&self, settings: &Settings, is_on: bool) -> anyhow::Result<()> {
        Startup::for_check(settings)?.edit_application(&json!({ "flags": self.flags_with(is_on) })).await
    }

    fn flags_with(&self, records: bool) -> u64 {
        let others = self.flags & EDITABLE_FLAGS & !CONTENT_LIMITED;
        if records { others | CONTENT_LIMITED } else { others }
    }

    fn furnishings(&self) -> Map<String, Value> {
        let mut changes = Map::new();
        let mut installs = json!({ SERVER_INSTALL: {}, USER_INSTALL: {} });
        // These defaults make Discord's own install link, which is not for a private bot or one with a link of its own.
        if self.bot_public && self.custom_install_url.is_empty() {
            let permissions = PERMISSIONS.bits().to_string();
            let server = json!({ "scopes": ["applications.commands", "bot"], "permissions": permissions });
            let user = json!({ "scopes": ["applications.commands"], "permissions": "0" });
            installs[SERVER_INSTALL]["oauth2_install_params"] = server.clone();
            installs[USER_INSTALL]["oauth2_install_params"] = user;
            changes.insert("install_params".into(), server);
        }
        changes.insert("integration_types_config".into(), installs);
        if self.description.is_empty() {
            let description = key!("application-description").in_language(Language::default());
            changes.insert("description".into(), description.into());
        }
        if self.icon.is_none()
            && let Some(png) = faces::icon()
        {
            changes.insert("icon".into(), format!("data:image/png;base64,{}", STANDARD.encode(png)).into());
        }
        changes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_owner_has_chosen_is_kept() {
        let own = Profile { description: "Ours".into(), icon: Some("f00d".into()), ..Profile::default() };
        assert_eq!(Value::from(own.furnishings()), json!({ "integration_types_config": { "0": {}, "1": {} } }));
    }

    #[test]
    fn recording_changes_no_other_intent() {
        let profile = Profile { flags: 1 << 15 | 1 << 19 | 1 << 23, ..Profile::default() };
        assert_eq!(profile.recording(), Recording::On);
        assert_eq!([profile.flags_with(true), profile.flags_with(false)], [1 << 15 | 1 << 19, 1 << 15]);
    }
}
