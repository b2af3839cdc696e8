//! The table's list of things to ask about.

use super::{FormAct, PageAct, View, WorldAct, gm::check_gm};
use crate::{
    games::gods::rules::{Idea, Prepared},
    posts::{Choice, Menu, Panel, Post, Spans, lore::lists::turns, say, spans},
    referee::Progress,
};

/// So many topics fit one panel, even at their greatest length.
const PER_PAGE: usize = 6;

pub fn topics(page: usize, view: &View) -> Post {
    let names = view.names;
    let world = view.table;
    let pages = world.topics.len().div_ceil(PER_PAGE).max(1);
    let page = page.min(pages - 1);
    let shown = world.topics.chunks(PER_PAGE).nth(page).unwrap_or_default();
    let line = |topic: &Prepared| {
        let words = names.prose(topic.text);
        match topic.column {
            Some(column) => spans!["- ", say!("gods-topic-for-age", topic = words, age = column.name())],
            None => spans!["- ", words],
        }
    };
    let body = match shown {
        [] => say!("gods-topics-none"),
        _ => Spans::lines(shown.iter().map(line)),
    };
    let title = say!("gods-topics-title", page = page + 1, pages = pages);
    let choice = |topic: &Prepared| Choice::new(names.quote(topic.text).unspoiled(), topic.text.0);
    let is_ripe =
        |topic: &&Prepared| world.progress == Progress::Playing && world.ideas.contains(&Idea::Prepared(topic.text));
    let droppable = if check_gm(view).is_ok() { shown } else { &[] };
    Post::default()
        .panel(Panel::new(title, body))
        .menu(Menu::new(
            say!("gods-menu-ask-topic"),
            names.route(None, &WorldAct::AskTopic),
            shown.iter().filter(is_ripe).map(choice),
        ))
        .menu(Menu::new(
            say!("gods-menu-drop-topic"),
            names.route(None, &WorldAct::DropTopic),
            droppable.iter().map(choice),
        ))
        .buttons(turns(page, pages).map(|(label, page)| names.button(label, None, &PageAct::Topics(page))))
        .buttons([names.button(say!("gods-button-add-topics"), None, &FormAct::Prepare).primary()])
}
