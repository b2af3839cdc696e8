//! Pictures of cards on a table. A post carries only a [`Drawing`], which says what lies where, and the PNG is made
//! when the post is sent. A picture holds no words, so it needs no font and no translation.

mod canvas;
mod colours;
mod layout;
mod paint;
pub mod samples;
mod stencil;
#[cfg(test)]
mod tests;

pub use colours::SeatColour;
use serde::{Deserialize, Serialize};

use super::Spans;
use crate::cards::{Card, Suit};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Drawing {
    /// What the picture shows, for those who cannot see it.
    pub alt: Spans,
    /// The mats are in reading order, and lie side by side where there is room.
    pub mats: Vec<Mat>,
}

impl Drawing {
    pub fn new(alt: impl Into<Spans>, mats: impl IntoIterator<Item = Mat>) -> Self {
        Self { alt: alt.into(), mats: mats.into_iter().collect() }
    }

    /// Makes a drawing from mats that each come with their sentence of the alt text.
    pub fn told(opening: Spans, mats: impl IntoIterator<Item = (Spans, Mat)>) -> Self {
        let (sentences, mats): (Vec<_>, Vec<_>) = mats.into_iter().unzip();
        Self::new(Spans::join([opening].into_iter().chain(sentences), " "), mats)
    }

    /// How tall the picture is when it is shown this wide.
    pub fn height_at(&self, width: usize) -> usize {
        layout::arrange(&self.mats).height as usize * width / layout::WIDTH as usize
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        paint::table(&layout::arrange(&self.mats)).png()
    }
}

/// All that lies before one player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mat {
    /// `0xRRGGBB`.
    pub colour: u32,
    /// A lit mat is the one to look at. A dim one has lost its stake, or has no part in this.
    pub light: Light,
    /// Sits on the mat's top edge.
    pub crest: Option<Symbol>,
    /// Drawn as large as there is room for.
    pub cards: Vec<DrawnCard>,
    /// These cards are drawn small, under the other cards.
    pub aside: Vec<DrawnCard>,
    pub chips: Vec<Suit>,
    /// Chips that are pushed off the mat, into the middle of the table.
    pub stake: Vec<Suit>,
    pub tallies: Vec<Tally>,
}

impl Mat {
    pub fn new(colour: u32, cards: impl IntoIterator<Item = DrawnCard>) -> Self {
        Self { colour, cards: cards.into_iter().collect(), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrawnCard {
    pub card: Card,
    pub light: Light,
    /// Sits on the card's corner.
    pub badge: Option<Symbol>,
}

impl DrawnCard {
    pub const fn new(card: Card, light: Light) -> Self {
        Self { card, light, badge: None }
    }

    pub const fn plain(card: Card) -> Self {
        Self::new(card, Light::Plain)
    }

    pub const fn badge(self, badge: Option<Symbol>) -> Self {
        Self { badge, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Light {
    Dim,
    #[default]
    Plain,
    Lit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Symbol {
    Arrow,
    Bank,
    Coin,
    Crown,
    Deck,
    Flame,
    Hourglass,
    Padlock,
    Swords,
}

/// A symbol, and how many there are of it if that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(pub Symbol, pub Option<usize>);
