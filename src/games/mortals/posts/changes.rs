//! The difference between two states of a sheet, in words.

use itertools::Itertools;

use super::{View, belongings::listed, words};
use crate::{
    cards::Card,
    games::mortals::rules::{Face, SUM_CAP, Sheet},
    language::{Key, key},
    posts::{Spans, say},
};

pub fn between(before: &Sheet, after: &Sheet, view: &View) -> Spans {
    // Two texts can hold the same words, so facts are compared as they read.
    let read = |fact: &Spans| fact.plain(view.names.language);
    let pairs = facts(before, after, view).into_iter().zip(facts(after, before, view));
    let changed = pairs.filter(|((_, was), (_, is))| read(was) != read(is));
    let changed = changed.map(|((fact, was), (_, is))| say!("mortals-change", fact = fact, before = was, after = is));
    let changes = Spans::clauses(changed.chain(stories(before, after)));
    if changes.is_empty() { say!("mortals-change-none") } else { changes }
}

/// Lists each fact of a sheet after its label. Of the deck it gives only the cards that `other` lacks.
fn facts(sheet: &Sheet, other: &Sheet, view: &View) -> [(Key, Spans); 9] {
    // Every field is named, so that a new one cannot be left out. `stories` covers those that are set aside.
    let Sheet { id: _, name, owner: _, slots, wounds, determination, xp: _, out, grown, put_out, aside: _, belongings } =
        sheet;
    let own_cards = slots.iter().map(|slot| slot.card).filter(|card| !other.cards().contains(card)).collect_vec();
    let wounds = wounds.iter().map(|wound| say!("mortals-fact-wound", filler = wound.filler, lost = wound.lost.card));
    let wounds = Spans::join(wounds, ", ");
    let state = match (out, put_out) {
        (false, _) => say!("mortals-fact-in"),
        (true, true) => say!("mortals-fact-out"),
        (true, false) => say!("mortals-fact-out-until-healed"),
    };
    [
        (key!("mortals-fact-name"), view.names.text(*name)),
        (key!("mortals-fact-player"), view.owner(sheet)),
        (key!("mortals-fact-cards"), Spans::from(&own_cards)),
        (key!("mortals-fact-highest-sum"), if *grown { say!("mortals-fact-any-sum") } else { Spans::figure(SUM_CAP) }),
        (key!("mortals-fact-determination"), words::points(*determination)),
        (key!("mortals-fact-xp"), words::experience(sheet)),
        (key!("mortals-fact-wounds"), if wounds.is_empty() { say!("mortals-fact-no-wounds") } else { wounds }),
        (key!("mortals-fact-state"), state),
        (
            key!("mortals-fact-belongings"),
            if belongings.is_empty() { say!("mortals-fact-no-belongings") } else { listed(belongings, view) },
        ),
    ]
}

/// The story elements that differ, whether their cards are in the deck, lost to a wound or set aside.
fn stories(before: &Sheet, after: &Sheet) -> impl Iterator<Item = Spans> {
    let changed = Card::all().sorted().rev().filter(|&card| before.remembered(card) != after.remembered(card));
    let (written, removed): (Vec<Card>, Vec<Card>) = changed.partition(|&card| after.remembered(card).is_some());
    let written = (!written.is_empty()).then(|| say!("mortals-change-story", cards = &written));
    let removed = (!removed.is_empty()).then(|| say!("mortals-change-story-removed", cards = &removed));
    written.into_iter().chain(removed)
}

/// `None` if the description and the patron are as they were.
pub fn of_face(before: Face, after: Face) -> Option<Spans> {
    let about =
        (before.about != after.about).then(|| say!("mortals-change-description", removed = after.about.is_none()));
    let patron =
        (before.patron != after.patron).then(|| say!("mortals-change-patron", removed = after.patron.is_none()));
    Some(Spans::clauses([about, patron])).filter(|changes| !changes.is_empty())
}
