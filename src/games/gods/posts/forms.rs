//! Forms. Each is refused before it opens if its move could not be made, so that nobody writes in vain.

use itertools::Itertools;

use super::{FormAct, View, ages, automa, gm::check_gm, question, slip, themes, words, words::number};
use crate::{
    cards::Card,
    games::gods::rules::{HandSlot, MAX_DISCARD, MAX_OPEN, Purpose, QuestionId, QuestionKind, Refusal, Topic},
    language::{Key, key},
    posts::{Form, Input, Route, Spans, lore::pantheon::QUESTION_ABOUT_GOD, say, spans},
    referee::{Progress, TextKind},
};

/// The names of the inputs.
pub const TEXT: &str = "text";
pub const NAME: &str = "name";
pub const OFFER: &str = "offer";
pub const DISCARD: &str = "discard";

const OFFER_TERMS: Key = key!("gods-form-offer-terms");

/// The form that a control opens.
pub fn form(act: &FormAct, route: &Route, view: &View) -> Result<Form, Refusal> {
    let input = |label: Spans, kind| Input::new(TEXT, label, kind);
    let (title, inputs) = match act {
        FormAct::Ages => check_gm(view).map(|()| ages::list_form(view))?,
        FormAct::ShapeAge(place) => check_gm(view).and_then(|()| ages::shape_form(*place, view))?,
        FormAct::Prepare => {
            view.mine.ok_or(Refusal::NotSeated)?;
            (say!("gods-form-topics"), vec![input(say!("gods-form-topics-label"), TextKind::Story)])
        }
        FormAct::Note => {
            check_gm(view)?;
            (say!("gods-form-note"), vec![input(say!("gods-form-note-label"), TextKind::Story), Input::picture()])
        }
        FormAct::Ask(kind) => {
            check_may_ask(view)?;
            asking(*kind, view)?
        }
        FormAct::Challenge(entry) => {
            check_may_ask(view)?;
            let change = input(say!("gods-form-challenge-label"), TextKind::Question);
            (say!("gods-form-challenge", entry = number(*entry)), vec![change])
        }
        FormAct::Offer(id) => return offer(*id, route, view),
        FormAct::Write(id, discard) => return answer(*id, discard, route, view),
    };
    Ok(Form::new(title, view.stamped_route(route.prompt, act), inputs))
}

fn asking(kind: QuestionKind, view: &View) -> Result<(Spans, Vec<Input>), Refusal> {
    let input = Input::new(TEXT, say!("gods-form-question-label"), TextKind::Question);
    let filled = |wording: Key| vec![input.clone().filled(&wording.in_language(view.names.language))];
    let with_offer = || vec![input.clone().hint(themes::purpose(view.table.current_age(), view)), optional_offer()];
    Ok(match kind {
        QuestionKind::Question => (say!("gods-form-ask"), with_offer()),
        QuestionKind::About(entry) => (say!("gods-form-ask-about", subject = words::about(entry, view)), with_offer()),
        QuestionKind::NewGod => (say!("gods-form-new-god"), filled(key!("gods-new-god-question"))),
        QuestionKind::Closing => {
            check_gm(view)?;
            (say!("gods-form-closing"), filled(view.table.column().closing_question().ok_or(Refusal::NoClosing)?))
        }
    })
}

pub fn added_god_form(god: Spans, route: &Route, view: &View) -> Result<Form, Refusal> {
    check_may_ask(view)?;
    let question = Input::text(TEXT, say!("gods-form-question-label"), QUESTION_ABOUT_GOD);
    Ok(Form::new(say!("gods-form-ask-about", subject = god), route.clone(), [question, optional_offer()]))
}

fn optional_offer() -> Input {
    Input::new(OFFER, say!("gods-form-optional-offer-label"), TextKind::Story).describe(OFFER_TERMS).optional()
}

fn check_may_ask(view: &View) -> Result<(), Refusal> {
    match view.table.progress {
        Progress::Lobby => Err(Refusal::NotBegun),
        Progress::Finished => Err(Refusal::Finished),
        Progress::Playing if view.mine.is_none() => Err(Refusal::NotSeated),
        Progress::Playing if view.table.open.len() >= MAX_OPEN => Err(Refusal::TooManyOpen),
        Progress::Playing => Ok(()),
    }
}

fn offer(id: QuestionId, route: &Route, view: &View) -> Result<Form, Refusal> {
    let (open, (seat, _)) =
        (view.table.question(id).ok_or(Refusal::NotOpen(id))?, view.mine.ok_or(Refusal::NotSeated)?);
    open.topic.check_offer(seat, open.offer.is_some())?;
    let input = Input::new(TEXT, say!("gods-form-offer-label"), TextKind::Story).describe(OFFER_TERMS);
    Ok(Form::new(say!("gods-form-offer", question = number(id)), route.clone(), [input])
        .explain(words::heading(open.topic, view)))
}

/// A rewrite starts from the draft, or from the answer that is challenged. An asker's starts from their offer.
fn answer(id: QuestionId, discard: &[HandSlot], route: &Route, view: &View) -> Result<Form, Refusal> {
    let open = view.table.question(id).ok_or(Refusal::NotOpen(id))?;
    let answering = open.answering().ok_or(Refusal::StillBidding(id))?;
    view.mine.filter(|(seat, _)| answering.writers.contains(seat)).ok_or(Refusal::NotWinner(id))?;
    let topic = open.topic;
    let draft = answering.draft.as_ref();
    let challenged = question::challenged(topic, view);
    let god = challenged.and_then(|entry| entry.god.as_ref());
    let is_asker = view.mine.is_some_and(|(seat, _)| seat == topic.asker);
    let offer = if is_asker { open.offer } else { None };
    let text = draft.and_then(|draft| draft.text).or(challenged.map(|entry| entry.wording.text)).or(offer);
    let name = draft.and_then(|draft| draft.name).or(god.map(|god| god.name));
    let typed = |text: Option<_>| text.map(|text| view.names.raw(text)).unwrap_or_default();

    let label = answer_label(topic, &answering.winning, view);
    let answer = Input::new(TEXT, label, TextKind::Story).filled(typed(text));
    let is_of_god = topic.purpose == Purpose::NewGod || god.is_some();
    let name =
        is_of_god.then(|| Input::new(NAME, say!("gods-form-gods-name-label"), TextKind::Name).filled(typed(name)));
    let cards = slip::discard_choices(topic, answering, discard, view);
    let discard = (!cards.is_empty()).then(|| Input::some_of(DISCARD, slip::discard_label(view), MAX_DISCARD, cards));
    let has_words = view.mine.is_some_and(|(seat, _)| answering.description_by(seat).is_some());
    let words = if has_words { Vec::new() } else { vec![answer, Input::picture()] };
    let inputs = name.into_iter().chain(words).chain(discard.map(Input::optional));
    // The form carries the discard from here on.
    let route = view.stamped_route(route.prompt, &FormAct::Write(id, Vec::new()));
    let asked = Spans::lines([words::heading(topic, view), automa::terms(topic, answering, view)]);
    Ok(Form::new(say!("gods-form-answer", question = number(id)), route, inputs).explain(asked))
}

fn answer_label(topic: Topic, winning: &[Card], view: &View) -> Spans {
    let theme = |suit| Some((suit, themes::theme_for(topic, suit, view)?));
    match &winning.iter().map(|card| card.suit).unique().filter_map(theme).collect_vec()[..] {
        [] => say!("gods-form-answer-label"),
        [(suit, theme)] => spans![*suit, " ", theme],
        several => {
            say!("gods-form-answer-label-steered", suits = Spans::join(several.iter().map(|(suit, _)| *suit), " "))
        }
    }
}
