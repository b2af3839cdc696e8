//! The named values of a file: a CSV's columns, and the keys of the JSON.

use crate::{
    cards::Suit,
    posts::{Spans, quote},
    typed::{Answer, means},
};

/// The longest heading, in bytes. It is far more than any known heading takes, however it is padded.
const MAX_HEADING: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Column {
    Name,
    Card,
    Element,
    /// Read as the element of a card that has none, and never written. Sheets also use it for anything else.
    Notes,
    /// The number of the injury that put this card in the deck, counted from 1.
    Wound,
    LostCard,
    LostElement,
    Determination,
    DeterminationUsed,
    Xp(Suit),
    XpUsed(Suit),
    Out,
    Grown,
    Npc,
    PutOut,
    Description,
    Patron,
    Belongings,
    /// The story elements of cards that have left the deck, each as `KS: a sword`.
    SetAside,
}

impl Column {
    pub const OF_CARD: [Self; 5] = [Self::Card, Self::Element, Self::Wound, Self::LostCard, Self::LostElement];

    /// These hold a list: an array in JSON, and a line for each item in a cell.
    pub const LISTS: [Self; 2] = [Self::Belongings, Self::SetAside];

    pub fn all() -> impl Iterator<Item = Self> {
        let points = [Self::Determination, Self::DeterminationUsed].into_iter();
        let points = points.chain(Suit::ALL.map(Self::Xp)).chain(Suit::ALL.map(Self::XpUsed));
        [Self::Name]
            .into_iter()
            .chain(Self::OF_CARD)
            .chain(points)
            .chain([Self::Out, Self::Grown, Self::Npc])
            .chain([Self::PutOut, Self::Description, Self::Patron])
            .chain(Self::LISTS)
    }

    pub fn name(self) -> String {
        match self {
            Self::Name => "name",
            Self::Card => "card",
            Self::Element => "element",
            Self::Notes => "notes",
            Self::Wound => "wound",
            Self::LostCard => "lost_card",
            Self::LostElement => "lost_element",
            Self::Determination => "determination",
            Self::DeterminationUsed => "determination_used",
            Self::Xp(suit) => return format!("xp_{}", suit.name().to_lowercase()),
            Self::XpUsed(suit) => return format!("xp_{}_used", suit.name().to_lowercase()),
            Self::Out => "out",
            Self::Grown => "grown",
            Self::Npc => "npc",
            Self::PutOut => "put_out",
            Self::Description => "description",
            Self::Patron => "patron",
            Self::Belongings => "belongings",
            Self::SetAside => "set_aside",
        }
        .into()
    }

    /// Its name for a post. That is the same in every language, and its underscores must not act as markup.
    pub fn quoted(self) -> Spans {
        quote(&self.name()).exact()
    }

    /// Reads a heading in any case, with any spacing or punctuation.
    pub fn from_heading(heading: &str) -> Option<Self> {
        if heading.len() > MAX_HEADING {
            return None;
        }
        match squeeze(heading).as_str() {
            "" => None,
            "character" | "charactername" => Some(Self::Name),
            "about" | "desc" => Some(Self::Description),
            "cards" | "deck" => Some(Self::Card),
            "storyelement" | "story" | "note" => Some(Self::Element),
            "notes" | "cardnote" | "cardnotes" | "elements" | "storyelements" | "stories" => Some(Self::Notes),
            heading => Self::all().find(|column| squeeze(&column.name()) == heading),
        }
    }
}

pub fn squeeze(heading: &str) -> String {
    heading.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn yes_or_no(typed: &str) -> Option<bool> {
    match typed.trim() {
        "1" => Some(true),
        "0" | "" => Some(false),
        typed => [Answer::Yes, Answer::No].into_iter().find(|&it| means(typed, it)).map(|it| it == Answer::Yes),
    }
}

/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r'])
}

pub fn guard(cell: &str) -> String {
    if needs_guard(cell) { format!("'{cell}") } else { cell.into() }
}

pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}
