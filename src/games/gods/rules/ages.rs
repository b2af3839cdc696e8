//! The ages, what a bid costs and counts for in each, and how the GM changes them.

use serde::{Deserialize, Serialize};

use super::{AgeShape, Event, Gods, MAX_AGES, MAX_YEARS_PER_CARD, Phase, Refusal, Turn};
use crate::{
    cards::{Card, Rank},
    ids::TextId,
    language::{Key, Language, key},
    referee::{TextKind, used_as},
    typed::{Answer, bare, is_comma, is_semicolon, means},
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

    pub const fn name(self) -> Key {
        match self {
            Self::Basic => key!("gods-age-basic"),
            Self::God => key!("gods-age-god"),
            Self::Heroes => key!("gods-age-heroes"),
            Self::Dark => key!("gods-age-dark"),
            Self::Now => key!("gods-age-now"),
        }
    }

    /// The word that stands for this column in a typed list of ages.
    pub const fn word(self) -> Key {
        match self {
            Self::Basic => key!("gods-age-word-basic"),
            Self::God => key!("gods-age-word-god"),
            Self::Heroes => key!("gods-age-word-heroes"),
            Self::Dark => key!("gods-age-word-dark"),
            Self::Now => key!("gods-age-word-now"),
        }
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
    pub const fn closing_question(self) -> Option<Key> {
        match self {
            Self::Heroes => Some(key!("gods-closing-question-heroes")),
            Self::Dark => Some(key!("gods-closing-question-dark")),
            Self::Basic | Self::God | Self::Now => None,
        }
    }

    /// Reads a column's word or its name. English is understood in any language.
    fn parse(typed: &str, language: Language) -> Option<Self> {
        let typed = bare(typed);
        let is_typed = |words: Key| bare(&words.in_language(language)) == typed;
        let named = Self::ALL.into_iter().find(|column| is_typed(column.word()) || is_typed(column.name()));
        named.or_else(|| Self::parse_english(&typed))
    }

    fn parse_english(typed: &str) -> Option<Self> {
        let is_filler = |word: &&str| matches!(*word, "the" | "age" | "of" | "setting");
        match typed.split_whitespace().filter(|word| !is_filler(word)).collect::<Vec<_>>()[..] {
            ["basic"] => Some(Self::Basic),
            ["god" | "gods"] => Some(Self::God),
            ["hero" | "heroes" | "golden"] => Some(Self::Heroes),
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
    #[serde(serialize_with = "used_as::name")]
    pub name: Option<TextId>,
    pub column: Column,
    /// The cards of every bid that stood.
    pub cards: u32,
    pub marks_reached: bool,
    /// The GM may set this and the next two fields, in place of the column's own values.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "used_as::note")]
    pub purpose: Option<TextId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub years_per_card: Option<u32>,
    /// A theme for each suit.
    #[serde(skip_serializing_if = "is_default", serialize_with = "used_as::a_trait")]
    pub themes: [Option<TextId>; 4],
    /// How many of its answers are only in the lore's rows.
    #[serde(skip_serializing_if = "is_default")]
    pub shelved: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Age {
    pub fn years(&self) -> u64 {
        u64::from(self.cards) * self.card_years()
    }

    pub fn card_years(&self) -> u64 {
        self.years_per_card.map_or(self.column.years_per_card(), u64::from)
    }

    /// Whether a typed list means the same age by both.
    fn is_called_as(&self, other: &Self, turn: &Turn) -> bool {
        let name = |age: &Self| age.name.map(|name| bare(turn.read(name)));
        self.column == other.column && name(self) == name(other)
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
        if items.len() > MAX_AGES {
            return Err(Refusal::AgeCount(items.len()));
        }
        let parse = |item: &str| {
            let (name, column) =
                item.rsplit_once(['=', '＝']).map_or((None, item), |(name, column)| (Some(name), column));
            let column =
                Column::parse(column, turn.language).ok_or_else(|| Refusal::UnknownAge(Refusal::quote(column)))?;
            Ok(Self { name: turn.write_optional(TextKind::Name, name)?, column, ..Self::default() })
        };
        items.into_iter().map(parse).collect()
    }
}

impl Gods {
    /// Ages that stay in the list keep their shape. In play, the list may start with the ages that were reached.
    pub(super) fn set_ages(&mut self, typed: &str, turn: &mut Turn) -> Result<(), Refusal> {
        self.actor_as_gm(turn)?;
        let reached = if self.phase == Phase::Playing { self.age + 1 } else { 0 };
        let mut typed = if means(typed, Answer::Nothing) { Vec::new() } else { Age::parse_list(typed, turn)? };
        let mut former = self.ages.split_off(reached);
        if typed.len() >= reached && self.ages.iter().zip(&typed).all(|(own, age)| own.is_called_as(age, turn)) {
            typed.drain(..reached);
        }
        for age in typed {
            let same = former.iter().position(|own| own.is_called_as(&age, turn));
            self.ages.push(same.map_or(age, |at| Age { name: age.name, ..former.remove(at) }));
        }
        if !(1..=MAX_AGES).contains(&self.ages.len()) {
            return Err(Refusal::AgeCount(self.ages.len()));
        }
        turn.announce(Event::AgesSet { ages: self.ages.clone() });
        Ok(())
    }

    pub(super) fn shape_age(&mut self, place: usize, shape: &AgeShape, turn: &mut Turn) -> Result<(), Refusal> {
        self.actor_as_gm(turn)?;
        if place < self.age {
            return Err(Refusal::AgeGone);
        }
        let age = self.ages.get_mut(place).ok_or(Refusal::AgeGone)?;
        if shape.years_per_card.is_some_and(|years| years > MAX_YEARS_PER_CARD) {
            return Err(Refusal::Years);
        }
        let standard_name = age.column.name().in_language(turn.language);
        let name = shape.name.as_deref().filter(|name| name.trim() != standard_name);
        age.name = turn.write_optional(TextKind::Name, name)?;
        age.purpose = turn.write_optional(TextKind::Note, shape.purpose.as_deref())?;
        age.years_per_card = shape.years_per_card;
        for (theme, typed) in age.themes.iter_mut().zip(&shape.themes) {
            *theme = turn.write_optional(TextKind::Trait, typed.as_deref())?;
        }
        turn.announce(Event::AgesSet { ages: self.ages.clone() });
        Ok(())
    }
}
