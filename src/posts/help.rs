//! `/help`, apart from each game's own rules.

use super::{Button, Spans, common::PageAction, say};
use crate::{
    ids::TableId,
    language::{Key, key},
};

pub const TABLES: Key = key!("help-tables");
pub const PRIVACY: Key = key!("help-privacy");

/// How a game is introduced to someone who is not playing it.
#[derive(Clone, Copy, Debug)]
pub struct Guide {
    /// The game's name among the topics of `/help`.
    pub topic: Key,
    /// What `/play` calls it.
    pub name: Key,
    /// Sums up the game in a plain sentence or two, within 100 characters.
    pub gist: Key,
    /// The rules in brief, for `/help`.
    pub rules: Key,
    /// The command that opens a table.
    pub opened_by: &'static str,
    /// The refusal of a move in a channel that has no such table.
    pub none_here: Key,
}

/// Shows the rules of the table's game in brief, to whoever presses it.
pub fn button(table: TableId) -> Button {
    PageAction::Rules.button(say!("button-rules"), table)
}

pub fn overview(games: impl IntoIterator<Item = Guide>) -> Spans {
    let introduce = |game: Guide| {
        let command = say!("help-game-command", command = Spans::command(game.opened_by));
        Spans::from(game.name).bold().line(game.gist).line(command.small())
    };
    let games = Spans::join(games.into_iter().map(introduce), "\n\n");
    Spans::join([say!("help-opening"), games, say!("help-closing")], "\n\n")
}
