//! What a world adds to the page of one of its answers: who won it, and what can be done about it.

use itertools::Itertools;

use super::{FormAct, PageAct, View, WorldAct, automa, question, words, words::writers};
use crate::{
    games::gods::rules::{EntrySource, QuestionId, QuestionKind, Refusal, WorldEntry},
    ids::TextId,
    posts::{Button, Choice, Menu, Post, Spans, lore::Description, say},
    referee::Progress,
};

/// The value that hands a god to no one.
const NOBODY: &str = "nobody";

pub fn describe(entry: &WorldEntry, read: TextId, view: &View) -> Description {
    let wording = entry.earlier.iter().find(|wording| wording.text == read).unwrap_or(&entry.wording);
    let by = writers(&wording.by, wording.text, view);
    let cards = wording.writers_cards().into_iter().unique().collect_vec();
    let cult = (entry.source == EntrySource::ForgottenCult).then(|| say!("gods-forgotten-cult"));
    let mut credits =
        vec![Spans::join([cult.into(), words::age_at(entry.age, view), by.clone(), Spans::from(&cards)], " · ")];
    if let Some(god) = &entry.god {
        let creators = writers(&god.creators, entry.first_text(), view);
        let creators =
            (!creators.is_empty() && creators != by).then(|| say!("gods-credit-creators", players = creators));
        credits.push(Spans::join([Some(words::standing(entry, god)), creators, words::own_god(entry, view)], " · "));
    }
    credits.extend(wording.decree.map(|decree| automa::decree_credit(decree, view)));
    let in_play = (view.table.progress == Progress::Playing).then(|| question::ways_to_ask(entry, view));
    let buttons = in_play.into_iter().flatten().chain(own_god_button(entry, view)).collect();
    Description { credits, colour: Some(question::colour_of(entry, view)), buttons }
}

fn own_god_button(entry: &WorldEntry, view: &View) -> Option<Button> {
    if entry.god.is_none() || view.table.progress == Progress::Lobby {
        return None;
    }
    let (seat, _) = view.mine?;
    match (view.table.devotee(entry.id), view.table.player(seat)?.god) {
        (Some(devotee), _) if devotee == seat => {
            Some(view.names.button(say!("gods-button-hand-on"), None, &PageAct::Heirs(entry.id)))
        }
        (None, None) => Some(view.names.button(say!("gods-button-adopt"), None, &WorldAct::Adopt(entry.id))),
        _ => None,
    }
}

pub fn heirs(god: QuestionId, view: &View) -> Result<Post, Refusal> {
    let entry = view.table.entry(god).ok_or(Refusal::NoSuchEntry(god))?;
    let free = view.table.players.iter().filter(|player| !player.vacant && !player.is_automa && player.god.is_none());
    let choices = free.map(|player| Choice::new(view.names.name(player.seat), player.seat.0));
    let choices = choices.chain([Choice::new(say!("gods-choice-no-heir"), NOBODY)]);
    let menu = Menu::new(say!("gods-menu-heirs"), view.stamped_route(None, &WorldAct::HandOn(god)), choices);
    Ok(Post::text(say!("gods-pick-heir", god = words::entry_title(entry, view))).menu(menu))
}

pub fn ask_about(entry: &WorldEntry, view: &View) -> Button {
    let label = if entry.god.is_some() { say!("gods-button-ask-about-god") } else { say!("gods-button-follow-up") };
    view.names.button(label, None, &FormAct::Ask(QuestionKind::About(entry.id)))
}
