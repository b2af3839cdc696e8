//! Questions to suggest: the table's own topics first, then our own for each age.

use std::{borrow::Cow, collections::BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Column, MAX_PREPARED};
use crate::{
    ids::TextId,
    language::{Key, Language, key},
    referee::used_as,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Idea {
    Prepared(#[serde(serialize_with = "used_as::question")] TextId),
    Stock(Column, usize),
}

impl Idea {
    pub fn text<'a>(self, language: Language, read: impl FnOnce(TextId) -> &'a str) -> Cow<'a, str> {
        match self {
            Self::Prepared(text) => read(text).into(),
            Self::Stock(column, place) => stock_question(column, place, language).unwrap_or_default().into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prepared {
    #[serde(serialize_with = "used_as::prepared_question")]
    pub text: TextId,
    /// `None` suits any age.
    pub column: Option<Column>,
    /// An automa asked it as an age ended. Only a person will ask it again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_put_back: bool,
}

impl Prepared {
    pub fn suits(&self, column: Column) -> bool {
        self.column.is_none_or(|only| only == column)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ideas {
    /// The topics that have not been asked yet.
    pub prepared: Vec<Prepared>,
    asked: BTreeSet<Idea>,
    shown: BTreeSet<Idea>,
}

impl Ideas {
    pub fn unasked(&self, column: Column) -> impl Iterator<Item = Idea> {
        let prepared = self.prepared.iter().filter(move |each| each.suits(column));
        let (_, stocked) = STOCK[column as usize];
        let stock = (0..stocked).map(move |place| Idea::Stock(column, place));
        prepared.map(|each| Idea::Prepared(each.text)).chain(stock.filter(|idea| !self.asked.contains(idea)))
    }

    /// The next that has been neither asked nor shown.
    pub fn show(&mut self, column: Column) -> Option<Idea> {
        let idea = self.unasked(column).find(|idea| !self.shown.contains(idea))?;
        self.shown.insert(idea);
        Some(idea)
    }

    pub fn put_back(&mut self, topic: Prepared) {
        if self.prepared.len() < MAX_PREPARED {
            self.prepared.push(Prepared { was_put_back: true, ..topic });
        }
    }

    pub fn strike(&mut self, idea: Idea) {
        self.shown.remove(&idea);
        match idea {
            Idea::Prepared(text) => self.prepared.retain(|each| each.text != text),
            Idea::Stock(..) => self.asked.extend([idea]),
        }
    }
}

/// The stock questions of each column, and how many they are in every language. Saved worlds and posted buttons name
/// them by place, so add only at the end of a list.
const STOCK: [(Key, usize); 5] = [
    (key!("gods-ideas-basic"), 14),
    (key!("gods-ideas-god"), 14),
    (key!("gods-ideas-heroes"), 14),
    (key!("gods-ideas-dark"), 14),
    (key!("gods-ideas-now"), 14),
];

impl Column {
    pub(super) const fn stock_questions(self) -> Key {
        STOCK[self as usize].0
    }
}

/// English fills in for a translation that has yet to gain a question.
fn stock_question(column: Column, place: usize, language: Language) -> Option<String> {
    let questions = column.stock_questions();
    [language, Language::ENGLISH].into_iter().find_map(|language| questions.choices(language).into_iter().nth(place))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stock_question_is_counted() {
        for (questions, count) in STOCK {
            assert_eq!(questions.choices(Language::ENGLISH).len(), count, "{questions:?}");
        }
    }
}
