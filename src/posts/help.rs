//! `/help`, apart from each game's own rules.

use super::{Button, Panel, Post, Spans, common::PageAction, paging, say};
use crate::{
    ids::TableId,
    language::{Key, Language, key},
};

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

/// Where `/help` was typed, which decides the commands that it may offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Server,
    Dm,
    /// Only its reader has installed the app there.
    OwnInstall,
}

pub fn overview(games: impl IntoIterator<Item = Guide>, venue: Venue) -> Post {
    let introduce = |game: Guide| Spans::from(game.name).bold().line(game.gist);
    let paragraphs = match venue {
        Venue::Server => {
            vec![say!("help-opening"), Spans::join(games.into_iter().map(introduce), "\n\n"), say!("help-closing")]
        }
        Venue::Dm => vec![say!("help-without-server"), say!("help-in-dm")],
        Venue::OwnInstall => vec![say!("help-without-server")],
    };
    Post::default().panel(Panel::new("", Spans::join(paragraphs, "\n\n")))
}

/// The name and the text of each topic, in the order in which they are offered.
pub fn topics(games: impl IntoIterator<Item = Guide>, venue: Venue) -> impl Iterator<Item = (Key, Key)> {
    let tables = if venue == Venue::OwnInstall { key!("help-tables-without-server") } else { key!("help-tables") };
    let rules = games.into_iter().map(|game| (game.topic, game.rules));
    rules.chain([(key!("topic-long-games"), tables), (key!("topic-privacy"), key!("help-privacy"))])
}

/// One page of the `text` of the topic at this place.
pub fn page(topic: usize, text: Key, page: usize, language: Language) -> Post {
    let mut text = Spans::from(text);
    text.translate(language);
    let pages = paging::pages(text.into_bare_lines(), language);
    let page = page.min(pages.len() - 1);
    let turner = |label, page| PageAction::Help { topic, page }.button(label, TableId::default());
    Post::default().panel(Panel::new("", Spans::lines(&pages[page]))).buttons(paging::turners(
        page,
        pages.len(),
        turner,
    ))
}
