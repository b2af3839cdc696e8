//! What the first run does, apart from asking its questions.

use std::path::PathBuf;

use anyhow::Context;

use crate::{
    Settings,
    discord::{self, Profile},
    settings,
    store::DatabaseFile,
};
pub use crate::{discord::Recording, settings::pasted_token};

/// Finds out, before anything is asked, whether the token and the games can be kept here.
///
/// # Errors
///
/// If they cannot, or a setting other than the token is wrong.
pub fn check_place(settings: &Settings) -> anyhow::Result<()> {
    if settings.token.is_empty() {
        settings::check_savable()?;
    }
    Settings { token: "any.token.here".into(), ..settings.clone() }.check()?;
    let url = &settings.database_url;
    let file = DatabaseFile::at(url).with_context(|| format!("change DATABASE_URL, which is {url}"))?;
    let path = file.path.display();
    file.check_writable()
        .with_context(|| format!("cannot keep games in {path}; run this in a folder that you can write to"))
}

/// Whether a bot is running on this database.
pub fn is_running(settings: &Settings) -> bool {
    DatabaseFile::at(&settings.database_url).is_ok_and(|file| file.is_claimed())
}

/// A Discord application whose token has been checked.
pub struct Application {
    settings: Settings,
    bot: discord::Application,
    profile: Profile,
}

impl Application {
    /// Asks Discord whose token this is. It returns `None` if Discord rejects the token.
    ///
    /// # Errors
    ///
    /// If Discord cannot be asked.
    pub async fn find(settings: Settings) -> anyhow::Result<Option<Self>> {
        match discord::introduce(&settings).await {
            Ok(bot) => Ok(Some(Self { bot, profile: Profile::fetch(&settings).await?, settings })),
            Err(error) if error.is::<discord::Rejected>() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The settings that it was found with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn name(&self) -> &str {
        &self.bot.name
    }

    pub fn recording(&self) -> Recording {
        self.profile.recording()
    }

    pub fn is_in_a_server(&self) -> bool {
        self.profile.is_in_a_server()
    }

    /// The link that adds the bot to a server. With a stand-in for Discord, it leads there.
    pub fn invite_link(&self) -> String {
        let link = self.bot.invite_link();
        match &self.settings.api_url {
            Some(origin) => link.replacen("https://discord.com", origin.trim_end_matches('/'), 1),
            None => link,
        }
    }

    /// What only the developer portal can mend, each with how to.
    pub fn chores(&self) -> Vec<String> {
        let policy = self.profile.check_privacy_policy();
        [self.bot.check_portal().err(), policy.err()].into_iter().flatten().map(|chore| format!("{chore:#}")).collect()
    }

    /// Saves the token in `.env` for its owner alone, and returns that file's path.
    ///
    /// # Errors
    ///
    /// If the file cannot be written. It is then as it was.
    pub fn save_token(&self) -> anyhow::Result<PathBuf> {
        settings::save_token(&self.settings.token)
    }

    /// Sets the install settings, allows user installs, and adds a description and an icon if there are none.
    ///
    /// # Errors
    ///
    /// If Discord cannot be reached, or refuses.
    pub async fn furnish(&self) -> anyhow::Result<()> {
        self.profile.furnish(&self.settings).await
    }

    /// Turns the Message Content intent on or off.
    ///
    /// # Errors
    ///
    /// If Discord cannot be reached, or refuses.
    pub async fn set_recording(&self, is_on: bool) -> anyhow::Result<()> {
        self.profile.set_recording(&self.settings, is_on).await
    }
}
