//! The bot's token: telling it from what else the developer portal offers to copy, and saving it.

use std::{
    env, fs,
    fs::File,
    io::{ErrorKind, Write},
    path::{self, Path, PathBuf},
    process::Command,
};

use anyhow::{Context, bail, ensure};
use tempfile::NamedTempFile;

use super::{ENV_FILE, env_file};

const NAME: &str = "DISCORD_TOKEN";

pub fn is_well_formed(token: &str) -> bool {
    let is_part = |part: &str| !part.is_empty() && part.bytes().all(is_base64);
    token.split('.').count() == 3 && token.split('.').all(is_part)
}

fn is_base64(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-_".contains(&byte)
}

/// A token copied from an `Authorization` header starts with `Bot `.
pub fn without_scheme(token: &str) -> &str {
    match token.split_once(char::is_whitespace) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bot") => token.trim_start(),
        _ => token,
    }
}

/// Finds the token in what someone has pasted.
///
/// # Errors
///
/// If it is none. The message says what it seems to be, and never quotes it.
pub fn pasted_token(pasted: &str) -> anyhow::Result<String> {
    let value = pasted.split_once(NAME).and_then(|(_, rest)| rest.trim_start().strip_prefix('='));
    let token = without_scheme(env_file::unquote(value.unwrap_or(pasted)));
    // Whoever cannot see a paste is apt to repeat it.
    let once = token.split_at_checked(token.len() / 2).filter(|(first, second)| first == second);
    if let Some(token) = once.map(|(first, _)| first).into_iter().chain([token]).find(|it| is_well_formed(it)) {
        return Ok(token.into());
    }
    let fault = match token.len() {
        0 => "Nothing was pasted. If Ctrl-V does not paste here, try a right click or Ctrl-Shift-V",
        17..=20 if token.bytes().all(|byte| byte.is_ascii_digit()) => "That is the application's id, not its token",
        64 if token.bytes().all(|byte| byte.is_ascii_hexdigit()) => "That is the public key, not the token",
        32 if token.bytes().all(is_base64) => "That is the client secret, not the token",
        _ if token.contains("://") => "That is a link, not the token",
        _ => "That is not a token, which has three parts joined by dots",
    };
    bail!("{fault}. The token is on the Bot page: press Reset Token, then Copy")
}

/// Tries what [`save_token`] will do, and leaves nothing behind.
pub fn check_savable() -> anyhow::Result<()> {
    draft_of(&env_path()?).map(drop)
}

/// Puts the token in `.env`, which only its owner can read afterwards. The file is replaced whole or not at all.
pub fn save_token(token: &str) -> anyhow::Result<PathBuf> {
    let path = env_path()?;
    let mut draft = draft_of(&path)?;
    let saved = (|| {
        let old = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read?,
        };
        if cfg!(windows) {
            keep_to_owner(draft.path());
        }
        draft.write_all(&env_file::with_value(&old, NAME, token))?;
        draft.as_file().sync_all()?;
        draft.persist(&path).map_err(|failure| failure.error)
    })();
    saved.with_context(|| format!("cannot write {}; make room on its disk, and run this again", path.display()))?;
    Ok(path)
}

/// If `.env` is a link, the file that it leads to is the one to replace.
fn env_path() -> anyhow::Result<PathBuf> {
    let path = Path::new(ENV_FILE);
    let path = if path.is_symlink() { fs::canonicalize(path) } else { path::absolute(path) };
    path.context("cannot find the place of .env; run this in a folder of your own")
}

/// An empty file to take the place of this one. On Unix, only its owner can read it.
fn draft_of(path: &Path) -> anyhow::Result<NamedTempFile> {
    let (name, folder) = (path.display(), path.parent().unwrap_or(path));
    ensure!(!path.is_dir(), "the token belongs in {name}, but that is a folder; run this somewhere else");
    if path.exists() {
        let opened = File::options().write(true).open(path);
        opened.with_context(|| format!("cannot save the token; let this user write to {name}"))?;
    }
    NamedTempFile::new_in(folder).map_err(|error| anyhow::Error::msg(error.kind())).with_context(|| {
        format!("cannot save the token in {}; run this in a folder that you can write to", folder.display())
    })
}

/// On Windows a file is as open as its folder. A disk with no permissions, such as a FAT one, refuses to change that.
fn keep_to_owner(path: &Path) {
    let (Some(system), Ok(user)) = (env::var_os("SystemRoot"), env::var("USERNAME")) else { return };
    let domain = env::var("USERDOMAIN").map(|domain| domain + "\\").unwrap_or_default();
    let mut icacls = Command::new(Path::new(&system).join("System32").join("icacls.exe"));
    drop(icacls.arg(path).args(["/inheritance:r", "/grant:r", &format!("{domain}{user}:F")]).output());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_found_however_it_was_copied() {
        let spellings = [
            "a.b_c.d-e",
            " a.b_c.d-e\u{200b}",
            "“a.b_c.d-e”",
            "Bot a.b_c.d-e",
            "a.b_c.d-ea.b_c.d-e",
            "DISCORD_TOKEN = 'a.b_c.d-e'",
        ];
        for pasted in spellings {
            assert_eq!(pasted_token(pasted).unwrap(), "a.b_c.d-e", "{pasted}");
        }
    }

    #[test]
    fn anything_else_is_named_but_never_quoted() {
        for (pasted, cause) in [
            ("7".repeat(19), "application's id"),
            ("7f".repeat(32), "public key"),
            ("7x_Q".repeat(8), "client secret"),
            ("https://discord.com/oauth2/authorize?client_id=7".into(), "a link"),
            ("7a.7b".into(), "three parts"),
            ("é7".into(), "three parts"),
            (" ".into(), "Nothing was pasted"),
        ] {
            let error = pasted_token(&pasted).unwrap_err().to_string();
            assert!(error.contains(cause) && error.contains("Reset Token") && !error.contains('7'), "{error}");
        }
    }
}
