//! The automa's imagination: its entries, names and traits, and the drafts that it offers to people.

use itertools::Itertools;
use rand::{
    Rng, SeedableRng,
    rngs::ChaCha20Rng,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};

use crate::{
    cards::Suit,
    games::beginning::rules::{Board, CATEGORIES, PAGE_ENTRIES, SEATS, Sheet, setup::STARTING_TRAITS, sparks::SIGNS},
    ids::{Seat, TextId},
    language::{Key, Language, key},
    referee::{ERASED, TextKind},
    typed::{is_semicolon, words},
};

/// Marks the place in a frame that its filling takes.
const GAP: char = '_';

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

/// The frames that make a trait of any spark.
const fn spark_frames(suit: Suit) -> Key {
    match suit {
        Suit::Hearts => key!("beginning-spark-convincers-frames"),
        Suit::Clubs => key!("beginning-spark-adherents-frames"),
        Suit::Spades => key!("beginning-spark-domain-frames"),
        Suit::Diamonds => key!("beginning-spark-ideals-frames"),
    }
}

/// Makes up words that are unlike those already on the table.
#[derive(Clone, Copy)]
pub struct Wordsmith<'a> {
    pub board: &'a Board,
    pub language: Language,
    pub read: &'a dyn Fn(TextId) -> String,
}

impl Wordsmith<'_> {
    /// A sheet for a player to edit, made from their page.
    pub fn draft(self, seat: Seat, seed: u64) -> Sheet {
        self.sheet_from(seat, self.sparks(seat), &mut ChaCha20Rng::seed_from_u64(seed))
    }

    /// The automa uses only a page that was dealt. People's words would be out of their reach in a text of its own.
    pub(super) fn sheet(self, seat: Seat, rng: &mut impl Rng) -> Sheet {
        self.sheet_from(seat, if self.board.is_quick() { self.sparks(seat) } else { Vec::new() }, rng)
    }

    /// Each line of a page has its own share of the table, so that no page gets a word twice.
    pub(super) fn entry(self, page: Seat, rng: &mut impl Rng) -> String {
        // An iterator that knows its length would draw differently, and so change what a seed plays.
        let entries = key!("beginning-automa-entries").in_language(self.language);
        let line = self.board.players[page].page.len();
        entries.lines().skip(line).step_by(PAGE_ENTRIES).choose(rng).unwrap_or_default().into()
    }

    pub(super) fn new_trait(self, suit: Suit, rng: &mut impl Rng) -> String {
        self.trait_from(suit, None, &self.traits(), rng)
    }

    fn sheet_from(self, seat: Seat, mut sparks: Vec<String>, rng: &mut impl Rng) -> Sheet {
        let name = self.name(seat, rng);
        sparks.shuffle(rng);
        let doubled = CATEGORIES.sample(rng, STARTING_TRAITS - CATEGORIES.len()).copied().collect_vec();
        let mut taken = self.traits();
        let mut traits = Vec::new();
        for suit in CATEGORIES {
            for _ in 0..=usize::from(doubled.contains(&suit)) {
                let text = self.trait_from(suit, sparks.pop(), &taken, rng);
                taken.push(text.clone());
                traits.push((suit, text));
            }
        }
        Sheet { name, traits }
    }

    /// Each seat has its own epithets and beings, since two players may be looking at drafts at once.
    fn name(self, seat: Seat, rng: &mut impl Rng) -> String {
        let rivals = SEATS.into_iter().filter(|&other| other != seat);
        let names = rivals.filter_map(|other| self.board.players[other].icon.name).chain(self.board.name);
        let taken = names.flat_map(|name| words(&(self.read)(name))).map(|word| word.bare).collect_vec();
        // Every epithet has an article, so one that shares the fewest words shares no other.
        let shared = |part: &str| words(&part.replace(GAP, "")).iter().filter(|it| taken.contains(&it.bare)).count();

        let share = seat.index() % SEATS.len();
        let epithets = key!("beginning-automa-epithets").choices(self.language);
        let epithet = freshest(epithets.into_iter().skip(share).step_by(SEATS.len()), shared, rng);
        // No sign is dealt to two pages, but people may write the same one on several.
        let signs = self.page(seat).filter(|_| self.board.is_quick());
        let of_signs = signs.filter_map(|sign| self.word_for(&sign, key!("beginning-sign-beings")));
        let being = of_signs.filter(|being| shared(being) == 0).choose(rng);
        epithet.replace(GAP, &being.unwrap_or_else(|| freshest(BEINGS[share].choices(self.language), shared, rng)))
    }

    fn trait_from(self, suit: Suit, spark: Option<String>, taken: &[String], rng: &mut impl Rng) -> String {
        let uses = |part: &str| taken.iter().filter(|text| part.split(GAP).all(|piece| text.contains(piece))).count();
        let mut pick = |table: Key| freshest(table.choices(self.language), uses, rng);
        let of_spark = spark.map(|spark| pick(spark_frames(suit)).replace(GAP, &spark));
        of_spark.filter(|text| TextKind::Trait.tidy(text).is_ok()).unwrap_or_else(|| {
            let [frame, filling] = trait_parts(suit).map(pick);
            frame.replace(GAP, &filling)
        })
    }

    /// The entries of a page that can stand inside a trait, with words for its signs.
    fn sparks(self, seat: Seat) -> Vec<String> {
        let is_usable = |entry: &String| entry != ERASED && !entry.contains(is_semicolon) && !entry.contains("||");
        let in_words = |entry: String| self.word_for(&entry, key!("beginning-sign-words")).unwrap_or(entry);
        self.page(seat).filter(is_usable).map(in_words).unique().collect()
    }

    fn page(self, seat: Seat) -> impl Iterator<Item = String> {
        self.board.at(seat).page.iter().filter_map(|entry| entry.text).map(self.read)
    }

    /// The line of `table` for this entry, if it is one of the signs.
    fn word_for(self, entry: &str, table: Key) -> Option<String> {
        let line = SIGNS.iter().position(|sign| *sign == entry)?;
        table.choices(self.language).into_iter().nth(line)
    }

    fn traits(self) -> Vec<String> {
        let traits = self.board.players.values().flat_map(|player| &player.icon.traits);
        traits.map(|each| (self.read)(each.text)).collect()
    }
}

/// Picks one of the choices that have been used least.
fn freshest(choices: impl IntoIterator<Item = String>, uses: impl Fn(&str) -> usize, rng: &mut impl Rng) -> String {
    choices.into_iter().min_set_by_key(|choice| uses(choice)).choose(rng).cloned().unwrap_or_default()
}
