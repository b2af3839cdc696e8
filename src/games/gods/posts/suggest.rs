//! Suggestions: for commands' options, and for Inspire me.

use itertools::Itertools;

use super::{
    PageAct, View, WorldAct,
    words::{number, numbers},
};
use crate::{
    cards::{Card, read_cards, spell},
    games::gods::rules::{HAND, Idea, MAX_DISCARD, Move, QuestionId, QuestionKind, QuestionView},
    ids::TextId,
    language::{Language, key},
    posts::{Choice, Menu, Post, Spans, Until, limits, quote, say, spans},
    typed::{Answer, bare, means, named},
};

/// Stands for a prepared question that is too long to be a choice's value, or holds a mention, an emoji or a spoiler.
const PREPARED: &str = "prepared:";
const ALL: &str = "all";

/// Whether the text holds all the typed words, in any order.
fn has_words(text: &str, typed: &str) -> bool {
    let text = bare(text);
    bare(typed.trim_end_matches('…')).split_whitespace().all(|word| text.contains(word))
}

pub fn inspiration(idea: Idea, view: &View) -> Post {
    let source = matches!(idea, Idea::Prepared(_)).then(|| say!("gods-idea-from-topics").small());
    Post::text(Spans::lines([Some(say!("gods-idea", idea = wording(idea, view))), source]))
        .until(Until::TheEnd)
        .buttons([
            view.names.button(say!("gods-button-ask-this"), None, &WorldAct::AskIdea(idea)).primary(),
            view.names.button(say!("gods-button-another-idea"), None, &WorldAct::Inspire),
            view.names.button(say!("gods-button-topics"), None, &PageAct::Topics(0)),
        ])
}

/// A stock question shows in the table's language, which is how it would be asked.
fn wording(idea: Idea, view: &View) -> Spans {
    match idea {
        Idea::Prepared(text) => view.names.prose(text),
        Idea::Stock(..) => quote(&idea.text(view.names.language, |id| view.names.raw(id))).prose(),
    }
}

pub fn ideas_menu(view: &View) -> Menu {
    Menu::new(say!("gods-menu-ideas"), view.names.route(None, &WorldAct::Ideas), suggest_ideas("", view))
}

pub fn suggest_ideas(typed: &str, view: &View) -> Vec<Choice> {
    let choice = |&idea: &Idea| {
        let text = idea.text(view.names.language, |id| view.names.raw(id));
        let label = wording(idea, view);
        let shown = label.plain(view.names.shown_in);
        has_words(&shown, typed).then(|| match idea {
            Idea::Prepared(id) if text.chars().count() > limits::CHOICE_TEXT || named(&shown) != text => {
                Choice::new(label, format!("{PREPARED}{}", id.0))
            }
            _ => Choice::new(label, text),
        })
    };
    let choices = view.table.ideas.iter().filter_map(choice).collect_vec();
    choices.into_iter().unique_by(|choice| choice.value.clone()).take(limits::CHOICES).collect()
}

/// The move that asks a typed question, or a value from [`suggest_ideas`].
pub fn asking(text: String, kind: QuestionKind, offer: Option<String>) -> Move {
    match text.strip_prefix(PREPARED).and_then(|id| id.parse().ok()) {
        Some(id) => Move::AskIdea { idea: Idea::Prepared(TextId(id)), kind, offer },
        None => Move::Ask { text, kind, offer },
    }
}

pub fn suggest_questions(typed: &str, suits: impl Fn(&QuestionView) -> bool, view: &View) -> Vec<Choice> {
    let choice = |&QuestionView { topic, .. }: &QuestionView| {
        Choice::new(spans![number(topic.id), " · ", view.names.quote(topic.text).unspoiled()], topic.id)
    };
    let choices = view.table.open.iter().filter(|open| suits(open)).map(choice);
    choices.filter(|choice| has_words(&choice.label.plain(view.names.shown_in), typed)).collect()
}

/// The questions that take bids, after "all" where that is more than one pass.
pub fn suggest_passes(typed: &str, language: Language, view: &View) -> Vec<Choice> {
    let Some((seat, _)) = view.mine else { return Vec::new() };
    let waiting = view.table.awaiting_bid(seat).map(|open| open.topic.id).collect_vec();
    let is_begun = words_for_all(language).iter().any(|all| all.starts_with(&bare(typed)));
    let all = (waiting.len() > 1 && is_begun)
        .then(|| Choice::new(say!("gods-suggest-pass-all", questions = numbers(waiting)), ALL));
    all.into_iter().chain(suggest_questions(typed, |open| open.answering().is_none(), view)).collect()
}

/// Reads the word itself, or the label of its suggestion.
pub fn means_all(typed: &str, language: Language) -> bool {
    let spelled = bare(typed);
    let is_opening =
        |all: &String| spelled.strip_prefix(all).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    words_for_all(language).iter().any(is_opening) || means(typed, Answer::Everyone)
}

fn words_for_all(language: Language) -> [String; 2] {
    [ALL.into(), bare(&key!("gods-word-all").in_language(language))]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cards {
    ToBid,
    ToDiscard,
}

/// The reader's cards named so far, alone and then with each further card that they could add.
pub fn suggest_cards(typed: &str, purpose: Cards, question: Option<QuestionId>, view: &View) -> Vec<Choice> {
    let Some((_, mine)) = view.mine else { return Vec::new() };
    let bidding = view.table.open.iter().filter(|open| open.answering().is_none()).map(|open| open.topic.id);
    let rebid = if purpose == Cards::ToBid { question.or(bidding.exactly_one().ok()) } else { None };
    let free = mine.hand.iter().filter(|held| held.sealed_on.is_none() || held.sealed_on == rebid);
    let free = free.map(|held| held.card).collect_vec();

    let language = view.names.language;
    let (named, begun) = read_cards(typed, language).map(|cards| (cards, "")).unwrap_or_else(|_| {
        let (before, last) = typed.trim_end().rsplit_once([' ', ',', ';']).unwrap_or(("", typed.trim()));
        (read_cards(before, language).unwrap_or_default(), last)
    });
    let most = if purpose == Cards::ToBid { HAND } else { MAX_DISCARD };
    let named = named.into_iter().unique().filter(|card| free.contains(card)).take(most).collect_vec();
    let continues = |card: &&Card| named.len() < most && !named.contains(card) && card.is_begun_by(begun, language);
    let longer = free.iter().filter(continues).map(|&card| [&named[..], &[card]].concat());
    let sets = (!named.is_empty() && begun.is_empty()).then(|| named.clone()).into_iter().chain(longer);
    // The label is only cards too, since Discord sends it in place of the value if one types on after a pick.
    sets.map(|cards| Choice::new(&cards, spell(&cards))).collect()
}
