//! Holds the code to what a release put out into the world. Later releases may add to it, and take nothing away.

use std::{fs, path::Path};

use crate::{
    ids::{PromptId, TableId},
    posts::{Action, Route},
};

/// Fails unless every line that a release pinned under `name` is among `lines`.
pub fn check(name: &str, lines: impl IntoIterator<Item = String>) {
    let lines: Vec<String> = lines.into_iter().collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/release-1/{name}.txt"));
    let pinned = fs::read_to_string(path).unwrap();
    let lost: Vec<&str> = pinned.lines().filter(|pinned| !lines.iter().any(|line| line == pinned)).collect();
    assert!(lost.is_empty(), "these were released, and must go on working: {lost:#?}");
}

/// Pins the id of a control for each action, and that the id leads back to it.
pub fn check_actions<A: Action + PartialEq + std::fmt::Debug>(name: &str, actions: impl IntoIterator<Item = A>) {
    let id = |action: A| {
        let id = Route::new(TableId(7), Some(PromptId(12)), &action).to_string();
        assert_eq!(id.parse::<Route>().unwrap().action(), Some(action));
        id
    };
    check(name, actions.into_iter().map(id));
}
