//! The bot as Discord's developer portal has it set up.

use anyhow::ensure;
use serenity::all::{CurrentApplicationInfo, Permissions};

use super::{Failure, Transport, retry};
use crate::Settings;

/// The least with which everything works.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::ADD_REACTIONS);

pub struct Application {
    pub name: String,
    info: CurrentApplicationInfo,
}

/// Asks Discord whose token this is, without joining the gateway.
pub async fn introduce(settings: &Settings) -> anyhow::Result<Application> {
    let http = Transport::new(settings.check()?, reqwest::Client::builder())?.http(&settings.token);
    let me = retry(|| http.get_current_user()).await.map_err(Failure::at_start)?;
    let info = retry(|| http.get_current_application_info()).await.map_err(Failure::at_start)?;
    Ok(Application { name: me.name.clone(), info })
}

impl Application {
    /// Looks for the two switches that break the bot with no error of their own.
    pub fn check_portal(&self) -> anyhow::Result<&'static str> {
        ensure!(
            self.info.interactions_endpoint_url.as_deref().is_none_or(str::is_empty),
            "Discord sends every command elsewhere: clear Interactions Endpoint URL on the General Information page"
        );
        ensure!(
            !self.info.bot_require_code_grant,
            "the invite link cannot work: turn off Requires OAuth2 Code Grant on the Bot page"
        );
        Ok(if self.info.bot_public { "anyone can add it to a server" } else { "only you can add it to a server" })
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.info.id,
            PERMISSIONS.bits()
        )
    }
}
