//! What is said before and after a table is deleted. A table that cannot be read has no [`Summary`].

use super::ServerAction;
use crate::{
    ids::{TableId, UserId},
    language::{Key, key},
    posts::{
        Button, Post, Spans,
        common::cancel_button,
        listing::{Summary, all_games_button},
        say,
    },
};

pub const SAVE_IT: Key = key!("deletion-save-it");

pub fn ask_with_copy(game: Option<&Summary>, table: TableId, cancel: Button) -> Post {
    ask(game)
        .line(say!("deletion-with-copy"))
        .buttons([ServerAction::Delete.button(say!("deletion-confirm-button"), table).danger(), cancel])
}

pub fn ask_without_copy(game: Option<&Summary>, table: TableId, cancel: Button) -> Post {
    ask(game)
        .line(say!("deletion-without-copy"))
        .buttons([ServerAction::DeleteUnsaved.button(say!("deletion-confirm-button"), table).danger(), cancel])
}

fn ask(game: Option<&Summary>) -> Post {
    Post::text(match title(game) {
        Some(title) => say!("deletion-question", title = title),
        None => say!("deletion-question-untitled"),
    })
}

pub fn no_copy_made(table: TableId) -> Post {
    kept(say!("deletion-no-copy-made"), table)
}

pub fn copy_was_lost(table: TableId) -> Post {
    kept(say!("deletion-copy-lost"), table)
}

pub fn copy_is_outdated(table: TableId) -> Post {
    kept(say!("deletion-copy-outdated"), table)
}

fn kept(reason: Spans, table: TableId) -> Post {
    Post::text(reason).buttons([
        ServerAction::Delete.button(say!("deletion-retry-button"), table).danger(),
        ServerAction::DeleteUnsaved.button(say!("deletion-unsaved-button"), table).danger(),
        cancel_button(table),
    ])
}

/// Tells whoever deleted a table that it is gone. `leads_back` gives a manager a way back to the server's list.
pub fn done(leads_back: bool) -> Post {
    Post::text(say!("deletion-done")).buttons(leads_back.then(all_games_button))
}

/// Tells the table's channel who deleted the table.
pub fn news(game: Option<&Summary>, by: UserId) -> Post {
    Post::text(match title(game) {
        Some(title) => say!("deletion-news", user = by, title = title),
        None => say!("deletion-news-untitled", user = by),
    })
}

fn title(game: Option<&Summary>) -> Option<Spans> {
    game.map(Summary::quoted_title).filter(|title| !title.is_empty())
}
