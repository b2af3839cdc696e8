//! Story elements: writing them five at a time, and reading the party's as hooks.

use itertools::Itertools;

use super::{Act, FormAct, OwnPageAct, PageAct, View, party, sheet};
use crate::{
    cards::Card,
    games::mortals::rules::Sheet,
    ids::TextId,
    posts::{Button, Form, Input, Panel, Post, Spans, limits, say, spans},
    referee::TextKind,
};

const AT_ONCE: usize = limits::FORM_INPUTS;

/// How many of a character's hooks the GM's screen shows, and how much of each.
const HOOKS_IN_BRIEF: usize = 3;
const HOOK: usize = 60;

/// Lists each card that has a story element, with that element.
pub fn of(sheet: &Sheet) -> impl Iterator<Item = (Card, TextId)> {
    sheet.slots.iter().filter_map(|slot| Some((slot.card, slot.element?)))
}

/// A sheet that has none opens the first form at once.
pub fn button(sheet: &Sheet, view: &View) -> Button {
    let is_begun = sheet.slots.iter().any(|slot| slot.element.is_some());
    let act: Act =
        if is_begun { OwnPageAct::PickNote(sheet.id).into() } else { FormAct::Notes { of: sheet.id, from: 0 }.into() };
    view.button(say!("mortals-elements"), act)
}

/// The primary button opens the form that goes on from `last`, the card that was written last.
pub fn page(sheet: &Sheet, last: Option<Card>, view: &View) -> Post {
    let cards = sheet.cards();
    let next = cards.iter().position(|&card| Some(card) == last).map(|at| at + 1);
    let form =
        |(at, cards): (usize, &[Card])| match view.button(cards, FormAct::Notes { of: sheet.id, from: at * AT_ONCE }) {
            button if next == Some(at * AT_ONCE) => button.primary(),
            button => button,
        };
    Post::text(say!("mortals-elements-advice"))
        .panel(listed(sheet, view))
        .buttons(cards.chunks(AT_ONCE).enumerate().map(form))
        .buttons([sheet::back(sheet, view)])
}

/// Each input is named as its card, so that a form stays right if the deck changes under it.
pub fn form(sheet: &Sheet, from: usize, view: &View) -> Form {
    let cards = sheet.cards().into_iter().skip(from.min(sheet.slots.len() - 1)).take(AT_ONCE);
    let inputs = cards.map(|card| input(&card.to_string(), sheet, card, view));
    Form::new(say!("mortals-elements"), view.stamped_route(None, &FormAct::Notes { of: sheet.id, from }), inputs)
}

pub fn form_for_one(sheet: &Sheet, card: Card, view: &View) -> Form {
    Form::new(
        say!("mortals-element-form"),
        view.stamped_route(None, &FormAct::Note(sheet.id, card)),
        [input("text", sheet, card, view)],
    )
}

fn input(name: &str, sheet: &Sheet, card: Card, view: &View) -> Input {
    let input = Input::new(name, say!("mortals-element-question", card = card), TextKind::Note)
        .optional()
        .hint(say!("mortals-element-hint"));
    input.filled(sheet.element(card).map_or("", |element| view.names.raw(element)))
}

pub fn lines(sheet: &Sheet, view: &View) -> Spans {
    Spans::lines(of(sheet).map(|(card, element)| spans![card, " ", view.names.prose(element)]))
}

fn listed(sheet: &Sheet, view: &View) -> Panel {
    Panel::new(view.names.text(sheet.name), lines(sheet, view)).colour(sheet::COLOUR)
}

/// Lists the story elements of the highest cards, which matter most.
pub fn in_brief(sheet: &Sheet, view: &View) -> impl Iterator<Item = Spans> {
    let hook = |(card, element)| spans!["🪝 ", card, " ", view.names.quote(element).prose_excerpt(HOOK)];
    of(sheet).take(HOOKS_IN_BRIEF).map(hook)
}

/// Shows the story elements of one character. `place` counts only the characters that have any.
pub fn hooks(place: usize, view: &View) -> Post {
    let sheets = view.sheets().filter(|sheet| sheet.slots.iter().any(|slot| slot.element.is_some())).collect_vec();
    let place = place.min(sheets.len().saturating_sub(1));
    let back = party::button(view);
    let Some(sheet) = sheets.get(place) else {
        return Post::text(say!("mortals-hooks-none")).buttons([back]);
    };
    let previous =
        place.checked_sub(1).map(|place| view.button(say!("mortals-button-previous"), PageAct::Hooks(place)));
    let next = (place + 1 < sheets.len()).then(|| view.button(say!("mortals-button-next"), PageAct::Hooks(place + 1)));
    let cues = of(sheet).map(|(_, element)| view.names.raw(element).into()).collect();
    Post { cues, ..Post::text(say!("mortals-hooks", page = place + 1, pages = sheets.len())) }
        .panel(listed(sheet, view))
        .buttons([previous, next, Some(back)].into_iter().flatten())
}
