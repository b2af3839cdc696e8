//! A start by a double click on Windows, whose window closes with the program.
//!
//! Only unsafe code can ask Windows whether that is how it was started, so any start without arguments is taken for one.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};

/// A double click starts the program in its own folder, but the Start menu and a zip start it in Windows' own.
pub fn enter_own_folder() -> anyhow::Result<()> {
    // The same folder can be spelt with short names, or in another case.
    let resolve = |path: PathBuf| fs::canonicalize(&path).unwrap_or(path);
    let program = env::current_exe()?;
    let own = program.parent().context("the program is in no folder")?;
    let system = env::var_os("SystemRoot").map(|system| resolve(system.into()));
    let (current, temporary) = (resolve(env::current_dir()?), resolve(env::temp_dir()));
    if should_move(&current, &resolve(own.into()), system.as_deref(), &temporary)? {
        env::set_current_dir(own)?;
    }
    Ok(())
}

fn should_move(current: &Path, own: &Path, system: Option<&Path>, temporary: &Path) -> anyhow::Result<bool> {
    let is_astray = system.is_some_and(|system| current.starts_with(system));
    ensure!(
        !(own.starts_with(temporary) && (is_astray || current == own)),
        "your games would be lost in this temporary folder; unpack the zip with Extract All, and start the program there"
    );
    Ok(is_astray)
}

pub fn keep_window_open() {
    eprintln!("\nPress Enter to close.");
    drop(io::stdin().read_line(&mut String::new()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_are_kept_neither_among_windows_files_nor_in_an_unopened_zip() {
        let moves = |current: &str, own: &str| {
            should_move(current.as_ref(), own.as_ref(), Some("/windows".as_ref()), "/temp".as_ref()).ok()
        };
        assert_eq!(moves("/bot", "/bot"), Some(false));
        assert_eq!(moves("/games", "/bin"), Some(false));
        assert_eq!(moves("/windows/system32", "/bot"), Some(true));
        assert_eq!(moves("/windows/system32", "/temp/demiurge.zip"), None);
        assert_eq!(moves("/temp/unpacked", "/temp/unpacked"), None);
    }
}
