//! The first run, and `demiurge setup`. Nothing is changed until the last question is answered.

use std::{env, path::Path, pin::pin};

use anyhow::ensure;
use demiurge::{
    Settings,
    setup::{self, Application, Recording},
};

use super::terminal::{self, Stopped, ask_secret, ask_whether, tell};

const WELCOME: &str = "\
Demiurge needs a bot of your own on Discord. That is free, and takes a minute:

  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token, and then Copy.

Ctrl-C stops here. To play in your browser without Discord, run `demiurge try`.
";

const FURNISHING: &str = "
Demiurge can fill in your application's settings on Discord: the permissions that
it asks a server for, installs for single users, and a description and an icon if
it has none.";

const RECORDING: &str = "
A GM can have a scene recorded, so that what its players write goes into their book.
That needs Discord's Message Content intent, with which the bot receives the words of
every message that it can see. It keeps only what is played or recorded.";

const INVITED: &str = "
A server has added the bot. In any of its channels, type /play to start a game,
or /flip to try your luck.
";

struct Answers {
    application: Application,
    furnishes: bool,
    /// `None` leaves the intent as it is.
    records: Option<bool>,
}

/// Asks, does what was agreed, and runs the bot until `stop`.
pub async fn run(settings: Settings, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    ensure!(
        terminal::is_attached(),
        "setup asks questions, so it needs a terminal; without one, put DISCORD_TOKEN in .env and run `demiurge doctor`"
    );
    super::logging::start(&settings)?;
    setup::check_place(&settings)?;
    let mut stop = pin!(stop);
    let answers = tokio::select! {
        answers = ask(&settings) => answers?,
        () = &mut stop => return Err(Stopped.into()),
    };
    let application = &answers.application;
    tell("");
    if application.settings().token != settings.token {
        save_token(application)?;
    }
    tokio::select! {
        () = edit(&answers) => {}
        () = &mut stop => return Ok(()),
    }
    invite(application);
    if setup::is_running(&settings) {
        tell("The bot is running already. Restart it, so that it sees these changes.");
        return Ok(());
    }
    tell("The bot runs for as long as this window is open. Ctrl-C stops it, and `demiurge` starts it again.\n");
    let settings = application.settings().clone();
    if application.is_in_a_server() {
        return demiurge::run(settings, stop).await;
    }
    demiurge::run_expecting_invite(settings, stop, || tell(INVITED)).await
}

async fn ask(settings: &Settings) -> anyhow::Result<Answers> {
    tell(WELCOME);
    if settings.token.is_empty() && Path::new(".env.txt").exists() {
        tell("There is a file named .env.txt here. If your token is in it, stop and rename it to .env.\n");
    }
    let application = ask_for_token(settings).await?;
    tell(format!("Discord knows that token as {}.", application.name()));
    tell(FURNISHING);
    let furnishes = ask_whether("Fill them in?", true).await?;
    tell(RECORDING);
    let records = match application.recording() {
        Recording::Off => ask_whether("Allow recording?", false).await?.then_some(true),
        Recording::On => ask_whether("Recording is allowed. Turn it off?", false).await?.then_some(false),
        Recording::Granted => {
            tell("Discord has granted your application that intent already.");
            None
        }
    };
    Ok(Answers { application, furnishes, records })
}

/// Asks until Discord accepts a token.
async fn ask_for_token(settings: &Settings) -> anyhow::Result<Application> {
    // Enter alone tries this one.
    let mut known = setup::pasted_token(&settings.token).ok();
    loop {
        let prompt = match known {
            Some(_) => "Paste a new token, or press Enter to go on with the present one: ",
            None => "Paste the token, and press Enter (it stays hidden): ",
        };
        let pasted = ask_secret(prompt).await?;
        let token = match (setup::pasted_token(&pasted), &known) {
            (Ok(token), _) => token,
            (Err(_), Some(token)) if pasted.trim().is_empty() => token.clone(),
            (Err(fault), _) => {
                tell(format!("{fault}.\n"));
                continue;
            }
        };
        match Application::find(Settings { token: token.clone(), ..settings.clone() }).await {
            Ok(Some(application)) => return Ok(application),
            Ok(None) => {
                tell("Discord rejected that token. On the Bot page, press Reset Token, and copy the new one whole.\n");
                known.take_if(|known| *known == token);
            }
            Err(fault) => {
                tell(format!("The token could not be checked: {fault:#}."));
                tell("Check this machine's connection to the internet, and try again.\n");
                known = Some(token);
            }
        }
    }
}

fn save_token(application: &Application) -> anyhow::Result<()> {
    let path = application.save_token()?;
    tell(format!("The token is saved in {}. Show that file to nobody.", path.display()));
    if env::var_os("DISCORD_TOKEN").is_some_and(|token| !token.is_empty()) {
        tell("DISCORD_TOKEN is set in your environment too. Remove it there, or the next start will use that one.");
    }
    Ok(())
}

/// The bot works without these changes, so a failure is only reported.
async fn edit(answers: &Answers) {
    let report = |outcome: anyhow::Result<()>, done: &str, undone: &str| match outcome {
        Ok(()) => tell(done),
        Err(fault) => {
            tell(format!("{undone}: {fault:#}. The bot works all the same, and `demiurge setup` tries again."))
        }
    };
    let application = &answers.application;
    if answers.furnishes {
        report(application.furnish().await, "The settings are filled in.", "The settings are not filled in");
    }
    if let Some(is_on) = answers.records {
        let done = if is_on { "Recording is allowed." } else { "Recording is off." };
        report(application.set_recording(is_on).await, done, "Recording is as it was");
    }
    for chore in application.chores() {
        tell(format!("\nLeft for you: {chore}"));
    }
}

fn invite(application: &Application) {
    let link = application.invite_link();
    if application.is_in_a_server() {
        return tell(format!("\nThe bot is in a server already. This link adds it to another:\n\n  {link}\n"));
    }
    let lead = if open::that_detached(&link).is_ok() { "If your browser has not opened it, open" } else { "Open" };
    tell(format!("\n{lead} this link, and pick your server:\n\n  {link}\n"));
}
