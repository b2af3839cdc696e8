//! The automa's imagination: its entries, names and traits.

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    cards::Suit,
    games::beginning::rules::{CATEGORIES, PAGE_ENTRIES, SEATS, Sheet, setup::STARTING_TRAITS},
    ids::Seat,
    language::{Key, Language, key},
};

/// Marks the place in a frame that its filling takes.
const GAP: char = '_';

/// One table for each seat, so that two automas never share a name.
const BEINGS: [Key; SEATS.len()] =
    [key!("beginning-automa-beings-1"), key!("beginning-automa-beings-2"), key!("beginning-automa-beings-3")];

const fn trait_parts(suit: Suit) -> [Key; 2] {
    match suit {
        Suit::Hearts => [key!("beginning-automa-convincers-frames"), key!("beginning-automa-convincers-fillings")],
        Suit::Clubs => [key!("beginning-automa-adherents-frames"), key!("beginning-automa-adherents-fillings")],
        Suit::Spades => [key!("beginning-automa-domain-frames"), key!("beginning-automa-domain-fillings")],
        Suit::Diamonds => [key!("beginning-automa-ideals-frames"), key!("beginning-automa-ideals-fillings")],
    }
}

/// Picks a frame from the first table, and a filling for it from the second.
fn combine(tables: [Key; 2], language: Language, rng: &mut impl Rng) -> String {
    let [frame, filling] = tables.map(|table| table.choices(language).choose(rng).cloned().unwrap_or_default());
    frame.replace(GAP, &filling)
}

/// Each line of a page has its own share of the table, so that no page gets a word twice.
pub fn entry(line: usize, language: Language, rng: &mut impl Rng) -> String {
    // An iterator that knows its length would draw differently, and so change what a seed plays.
    let entries = key!("beginning-automa-entries").in_language(language);
    entries.lines().skip(line).step_by(PAGE_ENTRIES).choose(rng).unwrap_or_default().into()
}

pub fn new_trait(suit: Suit, language: Language, rng: &mut impl Rng) -> String {
    combine(trait_parts(suit), language, rng)
}

pub fn sheet(seat: Seat, language: Language, rng: &mut impl Rng) -> Sheet {
    let name = combine([key!("beginning-automa-epithets"), BEINGS[seat.index() % BEINGS.len()]], language, rng);
    let doubled: Vec<Suit> = CATEGORIES.sample(rng, STARTING_TRAITS - CATEGORIES.len()).copied().collect();
    let mut traits = Vec::new();
    for suit in CATEGORIES {
        let wanted = traits.len() + 1 + usize::from(doubled.contains(&suit));
        while traits.len() < wanted {
            let candidate = (suit, new_trait(suit, language, rng));
            if !traits.contains(&candidate) {
                traits.push(candidate);
            }
        }
    }
    Sheet { name, traits }
}
