//! A bid is one form: the reader's cards, the price, the traits by name, and the story.

use itertools::Itertools;

use super::{
    FormAct, Picked, View,
    forms::{form, story},
    lists::by_category,
    renderer::Renderer,
    words::{call_selector, poker_hand, price},
};
use crate::{
    cards::best_five,
    games::beginning::rules::{CATEGORIES, Call, Refusal, Terms, Trait},
    ids::Seat,
    posts::{Choice, Form, Input, Spans, limits, say},
};

pub const TRAITS: &str = "traits";

/// The form opens with `picked` ticked, or with the cheapest payment if `picked` is empty.
pub fn bid(view: &View, seat: Seat, raise: bool, picked: Picked) -> Result<Form, Refusal> {
    let renderer = Renderer::of(view);
    let terms = view.table.terms(seat)?;
    let (call, ticked) = terms.bid(raise, &picked.0)?;
    let has_choice = ticked.len() < terms.reserve.len();
    let cost = match call {
        Call::AllIn if ticked.is_empty() => say!("beginning-form-bid-nothing-left"),
        Call::AllIn => say!("beginning-form-bid-cannot-pay", traits = renderer.traits(&ticked)),
        _ if has_choice => say!("beginning-form-bid-price", price = price(&terms.bidding.conflict, terms.units(raise))),
        _ => say!("beginning-form-bid-takes-all", traits = renderer.traits(&ticked)),
    };
    let best = view.mine.and_then(|(_, secrets)| best_five(&secrets.hand));
    let hand = best.map(|best| say!("beginning-your-hand", hand = poker_hand(&best)));
    let choices = offered(&terms, &ticked)
        .into_iter()
        .map(|each| Choice::new(renderer.trait_label(&each), each.id).selected(ticked.contains(&each)));
    let traits = has_choice.then(|| {
        let input = Input::some_of(TRAITS, say!("beginning-form-bid-traits"), Picked::MAX, choices);
        input.describe(say!("beginning-form-bid-risk", others = terms.reserve.len().saturating_sub(limits::CHOICES)))
    });
    let [words, picture] = story(say!("beginning-form-bid-story"));
    let inputs = traits.into_iter().chain([words.filled(renderer.draft_story()), picture]);
    let title = say!("beginning-call", call = call_selector(call));
    Ok(form(view, title, FormAct::Bid { size: raise.into(), picked }, inputs).explain(Spans::lines(
        renderer.why_asked().into_iter().chain(hand).chain([cost]).chain(renderer.risk_of_form(
            &terms,
            raise,
            ticked.len(),
        )),
    )))
}

/// Picks the traits to offer when there are more than a menu holds: the ticked traits, and then the oldest of each suit
/// in turn.
fn offered(terms: &Terms, ticked: &[Trait]) -> Vec<Trait> {
    let of_suit = |suit| terms.reserve.iter().filter(move |each| each.id.suit == suit).enumerate();
    let in_turn = CATEGORIES.into_iter().flat_map(of_suit).sorted_by_key(|&(age, _)| age).map(|(_, each)| each);
    let kept = ticked.iter().chain(in_turn).unique_by(|each| each.id).take(limits::CHOICES).collect_vec();
    by_category(&terms.reserve).filter(|each| kept.contains(each)).copied().collect()
}
