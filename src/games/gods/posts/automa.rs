//! How automas show: their seats, their questions and their decrees.

use super::{CloseWith, PageAct, QuestionAct, View, WorldAct, gm, question, table, words};
use crate::{
    cards::{Card, Suit},
    games::gods::rules::{Answering, Decree, MAX_AUTOMAS, QuestionView, Refusal, Topic, WorldEntry},
    ids::Seat,
    posts::{Button, Panel, Post, Spans, say},
    referee::Progress,
};

/// An automa always has another question, so after this many answers its post shows the way to the next age.
const ANSWERS_IN_AN_AGE: usize = 3;

pub fn alone_button(view: &View) -> Option<Button> {
    let world = view.table;
    (world.progress == Progress::Lobby && world.mortals().next().is_none())
        .then(|| view.names.button(say!("gods-button-alone"), world.chapter, &WorldAct::PlayAlone).primary())
}

pub fn add_button(view: &View) -> Option<Button> {
    (view.table.automas().count() < MAX_AUTOMAS)
        .then(|| view.names.button(say!("gods-button-add-automa"), None, &WorldAct::AddAutoma))
}

/// The GM's page for seating automas and sending them away.
pub fn page(view: &View) -> Result<Post, Refusal> {
    gm::check_gm(view)?;
    let dismiss = |seat| {
        let label = say!("gods-button-dismiss-automa", automa = view.names.name(seat));
        view.names.button(label, None, &WorldAct::DismissAutoma(seat))
    };
    let back = view.names.button(say!("gods-gm-screen"), None, &PageAct::Gm);
    let buttons = add_button(view).into_iter().chain(view.table.automas().map(dismiss)).chain([back]);
    Ok(Post::text(say!("gods-automas-explained", most = MAX_AUTOMAS)).buttons(buttons))
}

/// Introduces the automas that a move has seated.
pub fn arrival(seats: &[Seat], view: &View) -> Post {
    Post::text(say!("gods-automas-arrive", automas = words::name_list(seats, view), count = seats.len()))
}

/// `⚡ The Ferryman decrees: **It started in the wells.**`
fn decree_line(decree: Decree, view: &View) -> Spans {
    say!("gods-decrees", automa = author(decree, view), words = view.names.prose(decree.text))
}

/// Recalls a decree beside the answer that obeyed it.
pub fn decree_credit(decree: Decree, view: &View) -> Spans {
    let (automa, words) = (author(decree, view), view.names.prose(decree.text));
    match decree.card {
        Some(card) => say!("gods-decreed-with", automa = automa, card = card, words = words),
        None => say!("gods-decreed", automa = automa, words = words),
    }
}

fn author(Decree { by, text, .. }: Decree, view: &View) -> Spans {
    words::writers(&[by], text, view)
}

/// Asks anew for an answer that has passed to a person since the reveal.
pub fn reassigned(open: &QuestionView, view: &View) -> Option<Post> {
    let answering = open.answering()?;
    let post = Post::text(words::heading(open.topic, view));
    Some(question::with_prompt(with_decree(post, answering.decree, view), open, answering, view))
}

pub fn with_decree(post: Post, decree: Option<Decree>, view: &View) -> Post {
    decree.into_iter().fold(post, |post, decree| post.line(decree_line(decree, view)))
}

/// The winning cards whose themes need saying. A decree is its suit's theme, unless the GM has set another.
pub fn steering(answering: &Answering, view: &View) -> Vec<Card> {
    let decreed = answering.decree.and_then(|decree| decree.card).map(|card| card.suit);
    let is_told = |suit: Suit| Some(suit) == decreed && view.table.current_age().themes[suit as usize].is_none();
    answering.winning.iter().copied().filter(|card| !is_told(card.suit)).collect()
}

/// Quotes the answer that an automa comes back to, unless it is the one just above.
pub fn with_subject(post: Post, topic: Topic, view: &View) -> Post {
    let older = subject(topic, view).filter(|entry| entry.id.0.saturating_add(1) < topic.id.0);
    older
        .into_iter()
        .fold(post, |post, entry| post.panel(Panel::new(words::entry_title(entry, view), gist(entry, view))))
}

/// All that an answer's form has to show besides the question: what it is about, and what is decreed.
pub fn terms(topic: Topic, answering: &Answering, view: &View) -> Spans {
    let subject = subject(topic, view).map(|entry| gist(entry, view).quotation());
    Spans::lines([subject, answering.decree.map(|decree| decree_line(decree, view))])
}

/// An automa's follow-up says only “this” of what it is about.
fn subject<'a>(topic: Topic, view: &View<'a>) -> Option<&'a WorldEntry> {
    view.table.entry(topic.about.filter(|_| topic.by_automa)?)
}

fn gist(entry: &WorldEntry, view: &View) -> Spans {
    view.names.quote(entry.wording.text).excerpt(160)
}

/// What the GM can do in place of bidding on an automa's question.
pub fn ways_past(topic: Topic, view: &View) -> Vec<Button> {
    let world = view.table;
    if !topic.by_automa {
        return Vec::new();
    }
    let skip = QuestionAct::Close(topic.id, CloseWith::NoAnswer);
    let skip = world.is_alone().then(|| view.stamped_button(say!("gods-button-skip"), topic.prompt, &skip));
    let is_ripe = world.current_age().marks_reached || world.answers_in(world.age) >= ANSWERS_IN_AN_AGE;
    let way_on = gm::ways_on(view).into_iter().next().filter(|_| is_ripe);
    skip.into_iter().chain(way_on.map(|button| table::for_gm(button, view))).collect()
}
