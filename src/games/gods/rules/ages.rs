//! The ages, and what a bid costs and counts for in each.

use serde::{Deserialize, Serialize};

use super::{MAX_AGES, Refusal, Turn};
use crate::{
    cards::{Card, Rank},
    ids::TextId,
    referee::TextKind,
    typed::{bare, is_comma, is_semicolon},
};

/// One of the five standard ages: a column of the burn table, which an added age borrows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Column {
    #[default]
    Basic,
    God,
    Heroes,
    Dark,
    Now,
}

/// What every player should have done before an age ends. It is advice, never a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    GodOrBids(u32),
    Cards(u32),
}

impl Column {
    pub const ALL: [Self; 5] = [Self::Basic, Self::God, Self::Heroes, Self::Dark, Self::Now];

    pub const fn name(self) -> &'static str {
        ["Basic setting", "God age", "Heroes age", "Dark age", "Now"][self as usize]
    }

    /// As typed in a list of ages.
    pub const fn word(self) -> &'static str {
        ["Basic", "God", "Heroes", "Dark", "Now"][self as usize]
    }

    /// How many cards leave the bidder's deck for this card of their bid.
    pub const fn burn(self, card: Card) -> usize {
        let row = match card.rank {
            Rank::Two | Rank::Three | Rank::Four => [1, 1, 3, 0, 1],
            Rank::Five | Rank::Six | Rank::Seven => [2, 2, 2, 1, 2],
            Rank::Eight | Rank::Nine | Rank::Ten => [3, 2, 2, 2, 3],
            Rank::Jack | Rank::Queen | Rank::King | Rank::Ace => [3, 3, 2, 4, 3],
        };
        row[self as usize]
    }

    pub const fn years_per_card(self) -> u64 {
        [0, 10_000, 1_000, 100, 10][self as usize]
    }

    pub const fn mark(self) -> Option<Mark> {
        match self {
            Self::God => Some(Mark::GodOrBids(4)),
            Self::Heroes => Some(Mark::Cards(3)),
            Self::Dark => Some(Mark::Cards(2)),
            Self::Basic | Self::Now => None,
        }
    }

    /// A wording for the GM's closing question, in the ages that have one.
    pub const fn closing_question(self) -> Option<&'static str> {
        match self {
            Self::Heroes => Some("What broke the old bond between the gods and their mortals?"),
            Self::Dark => Some("What turned the tide, and let people hope again?"),
            Self::Basic | Self::God | Self::Now => None,
        }
    }

    fn parse(typed: &str) -> Option<Self> {
        let typed = bare(typed);
        let is_filler = |word: &&str| matches!(*word, "the" | "age" | "of" | "setting");
        match typed.split_whitespace().filter(|word| !is_filler(word)).collect::<Vec<_>>()[..] {
            ["basic"] => Some(Self::Basic),
            ["god" | "gods"] => Some(Self::God),
            ["hero" | "heroes"] => Some(Self::Heroes),
            ["dark"] => Some(Self::Dark),
            ["now"] => Some(Self::Now),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Age {
    /// `None` keeps the column's name.
    pub name: Option<TextId>,
    pub column: Column,
    /// The cards of every bid that stood.
    pub cards: u32,
    pub marks_reached: bool,
}

impl Age {
    pub fn years(&self) -> u64 {
        u64::from(self.cards) * self.column.years_per_card()
    }

    pub(super) fn standard() -> Vec<Self> {
        Column::ALL.map(|column| Self { column, ..Self::default() }).into()
    }

    /// Reads `Basic, God, Iron=Heroes`.
    pub(super) fn parse_list(typed: &str, turn: &mut Turn) -> Result<Vec<Self>, Refusal> {
        let items: Vec<&str> = typed
            .split(|c| is_comma(c) || is_semicolon(c) || c == '\n')
            .map(str::trim)
            .filter(|item| !item.is_empty())
            .collect();
        if !(1..=MAX_AGES).contains(&items.len()) {
            return Err(Refusal::AgeCount(items.len()));
        }
        let parse = |item: &str| {
            let (name, column) =
                item.rsplit_once(['=', '＝']).map_or((None, item), |(name, column)| (Some(name), column));
            let column = Column::parse(column).ok_or_else(|| Refusal::UnknownAge(Refusal::quote(column)))?;
            Ok(Self { name: turn.write_optional(TextKind::Name, name)?, column, ..Self::default() })
        };
        items.into_iter().map(parse).collect()
    }
}
