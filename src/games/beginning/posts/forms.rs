//! The forms. Each refuses at once if its move is not the reader's to make, before anyone types a story in vain.

use itertools::Itertools;

use super::{
    FormAct, View,
    renderer::Renderer,
    words::{at_issue, meaning, suit_name, topic_selector},
};
pub use super::{
    answer::{FOLD, LIMIT, PAST_LIMIT, answer},
    bid_form::{TRAITS, bid},
};
use crate::{
    cards::Suit,
    games::beginning::rules::{CATEGORIES, Refusal, Sheet, Task, Topic, category},
    ids::Seat,
    posts::{Choice, Form, Input, Spans, say},
    referee::TextKind,
};

pub const TEXT: &str = "text";
pub const NAME: &str = "name";
pub const STORY: &str = "story";
pub const FIRST: &str = "first";

/// Room for the three traits that one category can start with, and what separates them.
const LIST_LIMIT: usize = 4 * TextKind::Trait.limit();

/// The name of a sheet's input for this suit.
pub const fn list_name(suit: Suit) -> &'static str {
    category(suit)
}

pub fn entry(view: &View, seat: Seat) -> Result<Form, Refusal> {
    let Some(Task::Entry { page }) = view.table.task(seat) else { return Err(Refusal::NotNow) };
    let (title, label) = match view.table.players[page].page.len() {
        0 => (say!("beginning-form-first-entry"), say!("beginning-form-first-entry-text")),
        _ => (say!("beginning-form-entry", owner = view.names.name(page)), say!("beginning-form-entry-text")),
    };
    let text = Input::new(TEXT, label, TextKind::Entry).optional();
    let picture = Input::upload(Input::PICTURE, say!("beginning-form-entry-picture"))
        .describe(say!("beginning-form-entry-formats"))
        .optional();
    let route = view.names.route(view.table.prompt_of(seat), &FormAct::Entry);
    Ok(Form::new(title, route, [text, picture]).explain(Renderer::of(view).page(page)))
}

/// The form opens with the sheet as it was last written.
pub fn sheet(view: &View, seat: Seat) -> Result<Form, Refusal> {
    let icon = &view.table.players[seat].icon;
    let name = icon.name.map(|name| view.names.raw(name)).unwrap_or_default().into();
    let traits = icon.traits.iter().map(|each| (each.id.suit, view.names.raw(each.text).into())).collect();
    sheet_from(view, seat, &Sheet { name, traits })
}

pub fn sheet_from(view: &View, seat: Seat, draft: &Sheet) -> Result<Form, Refusal> {
    if !view.table.may_write_sheet(seat) {
        return Err(Refusal::NotNow);
    }
    let name = Input::new(NAME, say!("beginning-form-sheet-name"), TextKind::Name).describe(words_on(view, seat));
    let list = |suit| {
        let label = say!("beginning-form-sheet-list", category = suit_name(suit), meaning = meaning(suit));
        let input = Input::text(list_name(suit), label, LIST_LIMIT);
        let written = draft.traits.iter().filter(|(of, _)| *of == suit).map(|(_, text)| text).join("; ");
        input.hint(say!("beginning-form-sheet-list-hint", category = category(suit))).filled(&written)
    };
    let [first, others @ ..] = CATEGORIES.map(list);
    let first = first.describe(say!("beginning-form-sheet-advice"));
    let inputs =
        [name.hint(say!("beginning-form-sheet-name-hint")).filled(&draft.name), first].into_iter().chain(others);
    Ok(Form::new(say!("beginning-form-sheet"), view.names.route(None, &FormAct::Sheet), inputs))
}

pub fn expand(view: &View, seat: Seat, suit: Suit) -> Result<Form, Refusal> {
    if !view.table.tasks(seat).iter().any(|task| matches!(task, Task::Advance(_) | Task::Rebirth)) {
        return Err(Refusal::NotNow);
    }
    let text = Input::new(TEXT, say!("beginning-form-trait-text", meaning = meaning(suit)), TextKind::Trait);
    let title = say!("beginning-form-trait", category = suit_name(suit));
    let story =
        if view.table.has_told(seat) { Vec::new() } else { Vec::from(story(say!("beginning-form-trait-story"))) };
    Ok(form(view, title, FormAct::Expand(suit), [text].into_iter().chain(story)))
}

/// `first` is the contender who is ticked when the form opens.
pub fn setting(view: &View, seat: Seat, first: Seat) -> Result<Form, Refusal> {
    view.table.require(seat, Task::Scene)?;
    let conflict = view.table.conflict().ok_or(Refusal::NotNow)?;
    let renderer = Renderer::of(view);
    let contender = |&each: &Seat| {
        Choice::new(renderer.icon_name(each), each.0).describe(view.names.name(each)).selected(each == first)
    };
    let first_to_bid = Input::one_of(FIRST, say!("beginning-form-scene-first"), conflict.seats.iter().map(contender));
    let [story, picture] = story(say!("beginning-form-scene-story"));
    let inputs = [story, first_to_bid, picture];
    Ok(form(view, say!("beginning-set-the-scene"), FormAct::Scene(first), inputs).explain(at_issue(conflict)))
}

pub fn tell(view: &View, seat: Seat) -> Result<Form, Refusal> {
    let about = view.table.story_owed(seat).ok_or(Refusal::NoStoryOwed)?;
    Ok(form(
        view,
        say!("beginning-form-tell", about = topic_selector(about)),
        FormAct::Tell,
        story(say!("beginning-form-tell-story")),
    ))
}

pub fn add_to(view: &View, seat: Seat, turn: u32, about: Topic) -> Result<Form, Refusal> {
    view.table.check_addition(seat, turn, about)?;
    let input = Input::new(STORY, say!("beginning-form-tell-story"), TextKind::Story);
    Ok(Form::new(
        say!("beginning-form-tell", about = topic_selector(about)),
        view.names.route(None, &FormAct::AddTo { turn, about }),
        [input, Input::picture()],
    ))
}

pub(super) fn form(view: &View, title: Spans, act: FormAct, inputs: impl IntoIterator<Item = Input>) -> Form {
    Form::new(title, view.names.route(view.table.prompt, &act), inputs)
}

pub(super) fn story(question: Spans) -> [Input; 2] {
    [
        Input::new(STORY, say!("beginning-form-optional", question = question), TextKind::Story).optional(),
        Input::picture(),
    ]
}

fn words_on(view: &View, page: Seat) -> Spans {
    let texts = view.table.players[page].page.iter().filter_map(|entry| entry.text);
    Spans::join(texts.map(|text| view.names.quote(text).unspoiled()), " · ")
}
