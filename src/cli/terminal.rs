//! Asking whoever is at the terminal.

use std::io::{self, ErrorKind, IsTerminal, Write};

use anyhow::Context;
use rpassword::ConfigBuilder;
use tokio::task;

/// Ctrl-C or Ctrl-D, before the last answer.
#[derive(Debug, thiserror::Error)]
#[error("stopped, and nothing was changed; `demiurge setup` starts again")]
pub struct Stopped;

pub fn is_attached() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// A closed terminal is no reason to stop the bot.
pub fn tell(words: impl AsRef<str>) {
    drop(writeln!(io::stdout(), "{}", words.as_ref()));
}

/// Shows a star for each character.
pub async fn ask_secret(prompt: &'static str) -> anyhow::Result<String> {
    ask(prompt, 0).await
}

/// Enter alone gives `usual`.
pub async fn ask_whether(question: &str, usual: bool) -> anyhow::Result<bool> {
    let prompt = format!("{question} {} ", if usual { "[Y/n]" } else { "[y/N]" });
    loop {
        // The token is still on the clipboard, so no more is shown than an answer needs.
        match ask(&prompt, "yes".len()).await?.trim().to_lowercase().as_str() {
            "" => return Ok(usual),
            "y" | "yes" => return Ok(true),
            "n" | "no" => return Ok(false),
            _ => tell("Type y or n, and press Enter."),
        }
    }
}

/// Reads a line, of which only the first `shown` characters appear.
async fn ask(prompt: &str, shown: usize) -> anyhow::Result<String> {
    let prompt = prompt.to_owned();
    let read = move || {
        let config = ConfigBuilder::new().password_feedback_partial_mask('*', shown).build();
        rpassword::prompt_password_with_config(prompt, config)
    };
    match task::spawn_blocking(read).await? {
        Err(error) if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::UnexpectedEof) => Err(Stopped.into()),
        read => read.context("cannot read from this terminal; put DISCORD_TOKEN in .env, and run `demiurge doctor`"),
    }
}
