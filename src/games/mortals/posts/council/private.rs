//! What one bidder is shown of a question to the gods: their fresh hand, and the forms.

use itertools::Itertools;

use super::{CouncilAct, TEXT, View, channel::winners_buttons, council_events, heading, key, name_list};
use crate::{
    games::{
        gods::{
            posts::{fresh_hand, present_day_theme, present_day_themes, words::number},
            rules::{self as gods, HAND, HandCard, QuestionView, Topic},
        },
        mortals::rules::{Campaign, Event, Refusal},
    },
    ids::Seat,
    posts::{Choice, Form, Input, Menu, Post, Present, Reply, Route, Spans, Until, say, spans},
    referee::TextKind,
};

/// The reader's one DM for the question, which is edited as the question goes on.
pub fn whisper(events: &[&Event], view: &View) -> Option<Post> {
    let topic = council_events(events).find_map(|event| match event {
        gods::Event::Briefed { topic } | gods::Event::Sealed { topic, .. } => Some(*topic),
        _ => None,
    })?;
    Some(slip_for(topic, view).keyed(key(topic)))
}

/// `None` for a move that did more than move the question on.
pub fn reply(events: &[&Event], view: &View) -> Option<Reply> {
    if !events.iter().all(|event| matches!(event, Event::GodsAsked { .. } | Event::Council { .. })) {
        return None;
    }
    council_events(events).next()?;
    Some(match &view.table.question {
        Some(open) if open.answering().is_none() => Reply::Private(slip_for(open.topic, view)),
        _ => Reply::NOTHING,
    })
}

pub fn slip(view: &View) -> Result<Post, Refusal> {
    view.table.question.as_ref().ok_or(gods::Refusal::NothingOpen)?;
    Ok(open_slip(view).ok_or(gods::Refusal::NotSeated)?)
}

/// The reader's slip, while they have a move to make on the question.
pub fn open_slip(view: &View) -> Option<Post> {
    let (open, (seat, mine)) = view.table.question.as_ref().zip(view.mine)?;
    let has_move = open.answering().map_or(!mine.fresh.hand.is_empty(), |answering| answering.writers.contains(&seat));
    has_move.then(|| slip_for(open.topic, view))
}

fn slip_for(topic: Topic, view: &View) -> Post {
    let post = Post::text(heading(topic, view));
    let Some((seat, mine)) = view.mine else { return post };
    let post = match view.table.question.as_ref().map(|open| (open, open.answering())) {
        None => post.line(say!("gods-slip-settled")),
        Some((open, None)) => with_hand(post, open, seat, &mine.fresh, view),
        Some((_, Some(answering))) if !answering.writers.contains(&seat) => {
            post.line(say!("gods-slip-lost", players = name_list(&answering.writers, view)))
        }
        Some((_, Some(answering))) if answering.has_agreed(seat) => post.line(say!("gods-slip-agreed")),
        Some((_, Some(answering))) => {
            let partners = answering.writers.iter().copied().filter(|&other| other != seat).collect_vec();
            let request = match &answering.draft {
                Some(draft) => say!("gods-slip-draft", player = view.names.name(draft.by)),
                None if answering.unbid => say!("gods-slip-unbid"),
                None if answering.winning.is_empty() => say!("mortals-gods-slip-lone-bid"),
                None if partners.is_empty() => say!("gods-slip-won", cards = &answering.winning),
                None => say!("gods-slip-tied", players = name_list(&partners, view)),
            };
            let request = Spans::lines([request, present_day_themes(&answering.winning)]);
            let draft = answering.draft.as_ref().and_then(|draft| draft.text).map(|text| view.names.story("", text));
            let post = draft.into_iter().fold(post, Post::panel);
            post.ask(request, Until::Closed(answering.prompt)).buttons(winners_buttons(answering, view))
        }
    };
    post.line(spans![Campaign::title(view), " · ", view.names.link()].small()).named(key(topic))
}

fn with_hand(post: Post, open: &QuestionView, seat: Seat, mine: &gods::SeatView, view: &View) -> Post {
    let sealed = mine.sealed_on(open.topic.id);
    let has_passed = sealed.is_empty() && !open.awaited.contains(&seat);
    let request = match sealed[..] {
        [] if has_passed => say!("gods-slip-passed"),
        [] => say!("mortals-gods-slip-bid"),
        _ => say!("mortals-gods-slip-sealed", cards = &sealed),
    };
    let cards = mine.hand.iter().map(|held| held.card).collect_vec();
    let post = post.ask(request, Until::Closed(open.prompt)).line(say!("mortals-gods-hand", cards = &cards));

    let choice = |held: &HandCard| {
        let choice = view.names.card_choice(held.card, held.slot.0).describe(present_day_theme(held.card.suit));
        choice.selected(held.sealed_on.is_some())
    };
    let route = view.names.route(open.prompt, &CouncilAct::Bid);
    let choices: Vec<Choice> = mine.hand.iter().map(choice).collect();
    let pass = (!has_passed).then(|| view.names.button(say!("gods-button-pass"), open.prompt, &CouncilAct::Pass));
    let post = fresh_hand(seat, mine).into_iter().fold(post, Post::panel);
    post.menu(Menu::new(say!("gods-menu-bid"), route, choices).pick(1, HAND)).buttons(pass)
}

/// `about` is the name of the god that the question is about, and `limit` is how long the question may be.
pub fn asking_form(about: Option<Spans>, limit: usize, route: &Route, view: &View) -> Result<Form, Refusal> {
    if !view.is_gm() {
        return Err(Refusal::NotGm);
    } else if view.table.question.is_some() {
        return Err(Refusal::GodsAsked);
    }
    let title = about.map_or_else(|| say!("mortals-button-ask-gods"), |god| say!("gods-form-ask-about", subject = god));
    let question = Input::text(TEXT, say!("gods-form-question-label"), limit).hint(say!("mortals-gods-form-hint"));
    Ok(Form::new(title, route.clone(), [question]).explain(say!("mortals-gods-form-effects")))
}

/// A rewrite starts from the draft.
pub fn answer_form(route: &Route, view: &View) -> Result<Form, Refusal> {
    let open = view.table.question.as_ref().filter(|open| Some(open.topic.prompt) < route.prompt);
    let open = open.ok_or(gods::Refusal::NothingOpen)?;
    let id = open.topic.id;
    let answering = open.answering().ok_or(gods::Refusal::StillBidding(id))?;
    view.reader().filter(|seat| answering.writers.contains(seat)).ok_or(gods::Refusal::NotWinner(id))?;

    let draft = answering.draft.as_ref().and_then(|draft| draft.text).map_or("", |text| view.names.raw(text));
    let answer = Input::new(TEXT, say!("gods-form-answer-label"), TextKind::Story).filled(draft);
    let form = Form::new(say!("gods-form-answer", question = number(id)), route.clone(), [answer, Input::picture()]);
    Ok(form.explain(Spans::lines([heading(open.topic, view), present_day_themes(&answering.winning)])))
}
