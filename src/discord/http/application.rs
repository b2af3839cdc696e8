//! The bot as Discord's developer portal has it set up.

use std::collections::BTreeMap;

use anyhow::ensure;
use serde::Deserialize;
use serenity::{
    all::{
        ApplicationFlags, ApplicationId, CreateCommand, InstallationContext, InteractionContext, Permissions, UserId,
    },
    http::Route,
};

use super::{Registration, Startup, directory::PIN_MESSAGES};
use crate::{
    Settings,
    discord::model::{User, bits, or_default},
};

/// The least with which everything works.
pub(super) const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(PIN_MESSAGES);

const USER_INSTALL_ADVICE: &str = "tick User Install on the application's Installation page and restart the bot, to let \
    people take their own characters and flips to group DMs and to servers without the bot";

/// How Discord names each kind of install.
pub(super) const SERVER_INSTALL: &str = "0";
pub(super) const USER_INSTALL: &str = "1";

pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    pub bot: UserId,
    portal: Portal,
}

#[derive(Deserialize)]
struct Portal {
    id: ApplicationId,
    #[serde(default, deserialize_with = "bits")]
    flags: u64,
    interactions_endpoint_url: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    bot_public: bool,
    #[serde(default, deserialize_with = "or_default")]
    bot_require_code_grant: bool,
    /// Has a key for each kind of install that is allowed.
    #[serde(default, deserialize_with = "or_default")]
    integration_types_config: BTreeMap<String, Option<Install>>,
    install_params: Option<InstallDefaults>,
}

#[derive(Deserialize)]
struct Install {
    oauth2_install_params: Option<InstallDefaults>,
}

#[derive(Deserialize)]
struct InstallDefaults {
    #[serde(default, deserialize_with = "or_default")]
    scopes: Vec<String>,
}

/// Asks Discord whose token this is, without joining the gateway.
pub async fn introduce(settings: &Settings) -> anyhow::Result<Application> {
    Application::fetch(&Startup::for_check(settings)?).await
}

impl Application {
    pub async fn fetch(startup: &Startup) -> anyhow::Result<Self> {
        let me: User = startup.get("say whose token this is", Route::UserMe).await?;
        let portal: Portal = startup.get("describe the application", Route::Oauth2ApplicationCurrent).await?;
        Ok(Self { id: portal.id, name: me.name, bot: me.id, portal })
    }

    /// Discord refuses all commands if one names a kind of install that the application does not allow.
    pub fn registration<U, E>(&self, commands: &mut [poise::Command<U, E>]) -> Registration {
        if !self.allows(USER_INSTALL) {
            tracing::info!("the commands work in servers only; {USER_INSTALL_ADVICE}");
            for command in commands.iter_mut() {
                command
                    .install_context
                    .iter_mut()
                    .for_each(|installs| installs.retain(|it| *it != InstallationContext::User));
                command
                    .interaction_context
                    .iter_mut()
                    .for_each(|places| places.retain(|it| *it != InteractionContext::PrivateChannel));
            }
        }
        Registration::new(self.id, &commands.iter().flat_map(definitions).collect::<Vec<_>>())
    }

    /// Looks for the two switches that break the bot with no error of their own.
    pub fn check_portal(&self) -> anyhow::Result<&'static str> {
        ensure!(
            self.portal.interactions_endpoint_url.as_deref().is_none_or(str::is_empty),
            "Discord sends every command elsewhere: clear Interactions Endpoint URL on the General Information page"
        );
        ensure!(
            !self.portal.bot_require_code_grant,
            "the invite link cannot work: turn off Requires OAuth2 Code Grant on the Bot page"
        );
        Ok(if self.portal.bot_public { "anyone can add it to a server" } else { "only you can add it to a server" })
    }

    /// Discord's own **Add App** button follows the default install settings, and may leave the bot out.
    pub fn check_server_install(&self) -> anyhow::Result<&'static str> {
        let installs = &self.portal.integration_types_config;
        ensure!(
            installs.is_empty() || self.allows(SERVER_INSTALL),
            "no server can add the bot: tick Guild Install on the Installation page"
        );
        let defaults = installs.get(SERVER_INSTALL).and_then(|it| it.as_ref()?.oauth2_install_params.as_ref());
        let Some(defaults) = defaults.or(self.portal.install_params.as_ref()) else {
            return Ok("it has no Add App button, so use the invite link");
        };
        ensure!(
            defaults.scopes.iter().any(|scope| scope == "bot"),
            "Discord's Add App button would add the commands without the bot: on the Installation page, add the scope \
             `bot` under Default Install Settings, Guild Install"
        );
        Ok("Discord's Add App button brings the bot along")
    }

    /// Whether the operator has turned on the Message Content intent. An application that needs no review has a flag of
    /// its own for that.
    pub fn reads_messages(&self) -> bool {
        let allowed = ApplicationFlags::GATEWAY_MESSAGE_CONTENT | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        self.portal.flags & allowed.bits() != 0
    }

    pub fn invite_link(&self) -> String {
        self.link(&format!("scope=bot+applications.commands&permissions={}", PERMISSIONS.bits()))
    }

    /// Returns the link for a user's own install, with advice if such installs are turned off.
    pub fn user_install_link(&self) -> String {
        let link = self.link("integration_type=1&scope=applications.commands");
        if self.allows(USER_INSTALL) { link } else { format!("{link} is off; {USER_INSTALL_ADVICE}") }
    }

    fn link(&self, query: &str) -> String {
        format!("https://discord.com/oauth2/authorize?client_id={}&{query}", self.id)
    }

    fn allows(&self, install: &str) -> bool {
        self.portal.integration_types_config.contains_key(install)
    }
}

/// poise leaves out the other languages of a message menu's name.
fn definitions<U, E>(command: &poise::Command<U, E>) -> impl Iterator<Item = CreateCommand> {
    let localised = |menu: CreateCommand| {
        let names = command.name_localizations.iter();
        names.fold(menu, |menu, (locale, name)| menu.name_localized(locale.to_string(), name.to_string()))
    };
    command.create_as_slash_command().into_iter().chain(command.create_as_context_menu_command().map(localised))
}
