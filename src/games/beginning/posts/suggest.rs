//! Autocomplete: legal values only, with the sensible one first.

use itertools::Itertools;

use super::{View, lists::by_category, renderer::Renderer};
use crate::{
    cards::{Card, best_five, read_cards, spell},
    games::beginning::rules::{HAND, MAX_KEPT, SEATS, Task, Trait, TraitId, parse_traits, worth_keeping},
    ids::Seat,
    language::Language,
    posts::{Choice, Spans, limits, say, spans},
    typed::{bare, holds, is_comma, is_semicolon},
};

/// The seat with this number, or else the one whose player is mentioned, or whose Icon or player has this name.
pub fn seat_named(view: &View, typed: &str) -> Option<Seat> {
    let wanted = bare(typed);
    let is_named = |&seat: &Seat| {
        [Renderer::of(view).raw_icon(seat), view.names.raw_name(seat)].iter().any(|name| bare(name) == wanted)
    };
    let numbered = SEATS.into_iter().find(|seat| wanted.parse() == Ok(seat.index() + 1));
    numbered
        .or_else(|| view.names.seat_mentioned(typed))
        .or_else(|| SEATS.into_iter().filter(is_named).exactly_one().ok())
}

pub fn first_bidders(view: &View, typed: &str) -> Vec<Choice> {
    seats(view, view.table.conflict().map(|conflict| conflict.seats.clone()).unwrap_or_default(), typed)
}

pub fn automa_seats(view: &View, typed: &str) -> Vec<Choice> {
    seats(view, view.table.seats_for_automa(), typed)
}

pub fn cards_to_lock(view: &View, typed: &str) -> Vec<Choice> {
    let hand = hand_for(view, Task::Lock);
    cards(hand, &best_five(hand).map(Vec::from).unwrap_or_default(), HAND, typed, view.names.language)
}

pub fn cards_to_keep(view: &View, typed: &str) -> Vec<Choice> {
    let hand = hand_for(view, Task::Keep);
    cards(hand, &worth_keeping(hand), MAX_KEPT, typed, view.names.language)
}

/// The cheapest payment, then the ids typed so far with each trait that the rest could mean.
pub fn payments(view: &View, raise: bool, typed: &str) -> Vec<Choice> {
    let Some(terms) = view.mine.and_then(|(seat, _)| view.table.terms(seat).ok()) else { return Vec::new() };
    let Ok((_, cheapest)) = terms.bid(raise, &[]) else { return Vec::new() };
    let label_ids = typed.split_once(": ").map(|(ids, _)| ids).filter(|ids| parse_traits(ids).is_ok());
    let is_separator = |c: char| c.is_whitespace() || is_comma(c) || is_semicolon(c) || c == '+';
    let words = label_ids.unwrap_or(typed).split(is_separator).filter(|word| !word.is_empty());
    let in_reserve = |word: &str| terms.reserve.iter().find(|each| word.parse::<TraitId>() == Ok(each.id));
    let (named, rest): (Vec<Trait>, Vec<&str>) =
        words.map(|word| in_reserve(word).copied().ok_or(word)).partition_result();
    let rest = rest.join(" ");
    let ready = if named.is_empty() { cheapest } else { named.clone() };
    let pays = || terms.bid(raise, &ready.iter().map(|each| each.id).collect_vec()).is_ok();
    let is_ready = rest.is_empty() && (label_ids.is_some() || pays());
    let others = by_category(&terms.reserve).filter(|each| !named.contains(each) && is_like(view, each, &rest));
    let longer = others.map(|each| [&named[..], &[*each]].concat());
    let lists = is_ready.then_some(ready).into_iter().chain(longer).filter(|traits| !traits.is_empty());
    tidy(lists.map(|traits| {
        let ids = traits.iter().map(|each| each.id).join(" ");
        let texts = Spans::join(traits.iter().rev().map(|each| view.names.text(each.text)), " · ");
        Choice::new(spans![Spans::figure(&ids), ": ", texts], ids)
    }))
}

pub fn forfeits(view: &View, typed: &str) -> Vec<Choice> {
    let Some(terms) = view.mine.and_then(|(seat, _)| view.table.terms(seat).ok()) else { return Vec::new() };
    let alike = terms.forfeits().unwrap_or_default().iter().rev().filter(|each| is_like(view, each, typed));
    tidy(alike.map(|each| Choice::new(with_id(view, each), each.id)))
}

pub fn exchanges(view: &View, typed: &str) -> Vec<Choice> {
    let Some((seat, secrets)) = view.mine.filter(|(seat, _)| view.table.check_offer(*seat).is_ok()) else {
        return Vec::new();
    };
    let bank = &view.table.players[seat].bank;
    let takes = match secrets.offered {
        None => Vec::new(),
        Some(drawn) if bank.is_empty() => vec![Choice::new(say!("beginning-button-bank", cards = drawn), "bank")],
        Some(drawn) => bank
            .iter()
            .sorted()
            .map(|&old| Choice::new(say!("beginning-give-up-for", old = old, card = drawn), old))
            .collect(),
    };
    let all = takes.into_iter().chain([Choice::new(say!("beginning-button-decline"), "decline")]);
    tidy(all.filter(|choice| choice.matches(typed, view.names.shown_in)))
}

fn seats(view: &View, seats: Vec<Seat>, typed: &str) -> Vec<Choice> {
    let renderer = Renderer::of(view);
    let choice = |seat: Seat| {
        let player =
            (renderer.raw_icon(seat) != view.names.raw_name(seat)).then(|| spans![" · ", view.names.name(seat)]);
        Choice::new(spans![Spans::figure(seat.index() + 1), ": ", renderer.icon_name(seat), player], seat.index() + 1)
    };
    tidy(seats.into_iter().map(choice).filter(|choice| choice.matches(typed, view.names.shown_in)))
}

fn hand_for<'a>(view: &View<'a>, task: Task) -> &'a [Card] {
    view.mine.filter(|(seat, _)| view.table.require(*seat, task).is_ok()).map_or(&[], |(_, secrets)| &secrets.hand)
}

/// Suggests the sensible cards, and then the cards typed so far with each card that could follow.
fn cards(hand: &[Card], sensible: &[Card], most: usize, typed: &str, language: Language) -> Vec<Choice> {
    let without_last_word = || read_cards(typed.rsplit_once(' ')?.0, language).ok();
    let named = read_cards(typed, language).ok().or_else(without_last_word).unwrap_or_default();
    let named = named.into_iter().filter(|card| hand.contains(card)).unique().take(most).collect_vec();
    let next = hand.iter().filter(|card| named.len() < most && !named.contains(card));
    let longer = next.map(|&card| [&named[..], &[card]].concat());
    let ready = if named.is_empty() { sensible.to_vec() } else { named.clone() };
    let lists = [ready].into_iter().chain(longer).filter(|cards| !cards.is_empty());
    tidy(lists.map(|cards| Choice::new(&cards, spell(&cards))))
}

fn is_like(view: &View, each: &Trait, typed: &str) -> bool {
    holds(&with_id(view, each).plain(view.names.shown_in), typed)
}

fn with_id(view: &View, each: &Trait) -> Spans {
    spans![Spans::figure(each.id), " ", Renderer::of(view).trait_label(each)]
}

fn tidy(choices: impl Iterator<Item = Choice>) -> Vec<Choice> {
    let fitting = choices.filter(|choice| choice.value.chars().count() <= limits::CHOICE_TEXT);
    fitting.unique_by(|choice| choice.value.clone()).take(limits::CHOICES).collect()
}
