//! What each age is about, and what each suit asks of an answer in it.

use itertools::Itertools;

use super::View;
use crate::{
    cards::{Card, Suit},
    games::gods::rules::{Age, Column, Purpose, Topic},
    language::{Key, key},
    posts::{Spans, say, spans, suit_name},
};

/// The order in which suits are shown.
pub const SUITS: [Suit; 4] = [Suit::Hearts, Suit::Diamonds, Suit::Clubs, Suit::Spades];

/// Says what an age is about.
pub fn purpose(age: Age, view: &View) -> Spans {
    age.purpose.map_or_else(|| stock_purpose(age.column).into(), |purpose| view.names.text(purpose))
}

const fn stock_purpose(column: Column) -> Key {
    match column {
        Column::Basic => key!("gods-purpose-basic"),
        Column::God => key!("gods-purpose-god"),
        Column::Heroes => key!("gods-purpose-heroes"),
        Column::Dark => key!("gods-purpose-dark"),
        Column::Now => key!("gods-purpose-now"),
    }
}

/// What a winning suit asks the answer to be about.
pub fn theme(age: Age, is_closing: bool, suit: Suit, view: &View) -> Option<Spans> {
    let own = if is_closing { None } else { age.themes[suit as usize].map(|theme| view.names.text(theme)) };
    own.or_else(|| stock_theme(age.column, is_closing, suit).map(Spans::from))
}

/// What a winning suit would ask of the answer to this open question.
pub fn theme_for(topic: Topic, suit: Suit, view: &View) -> Option<Spans> {
    theme(view.table.current_age(), topic.purpose == Purpose::Closing, suit, view)
}

/// Suits mean nothing in the Basic setting.
fn stock_theme(column: Column, is_closing: bool, suit: Suit) -> Option<Key> {
    let by_suit = match (column, is_closing) {
        (Column::Basic, _) => return None,
        (Column::God, _) => [
            key!("gods-theme-god-clubs"),
            key!("gods-theme-god-diamonds"),
            key!("gods-theme-god-hearts"),
            key!("gods-theme-god-spades"),
        ],
        (Column::Heroes, false) => [
            key!("gods-theme-heroes-clubs"),
            key!("gods-theme-heroes-diamonds"),
            key!("gods-theme-heroes-hearts"),
            key!("gods-theme-heroes-spades"),
        ],
        (Column::Heroes, true) => [
            key!("gods-theme-heroes-closing-clubs"),
            key!("gods-theme-heroes-closing-diamonds"),
            key!("gods-theme-heroes-closing-hearts"),
            key!("gods-theme-heroes-closing-spades"),
        ],
        (Column::Dark, false) => [
            key!("gods-theme-dark-clubs"),
            key!("gods-theme-dark-diamonds"),
            key!("gods-theme-dark-hearts"),
            key!("gods-theme-dark-spades"),
        ],
        (Column::Dark, true) => [
            key!("gods-theme-dark-closing-clubs"),
            key!("gods-theme-dark-closing-diamonds"),
            key!("gods-theme-dark-closing-hearts"),
            key!("gods-theme-dark-closing-spades"),
        ],
        (Column::Now, _) => [
            key!("gods-theme-now-clubs"),
            key!("gods-theme-now-diamonds"),
            key!("gods-theme-now-hearts"),
            key!("gods-theme-now-spades"),
        ],
    };
    Some(by_suit[suit as usize])
}

/// Returns a line for each suit that steers an answer in the current age.
pub fn current_themes(view: &View) -> Spans {
    let line = |suit| Some(spans![suit, " ", theme(view.table.current_age(), false, suit, view)?]);
    Spans::lines(SUITS.map(line))
}

/// Returns a line for each winning suit that steers this answer.
pub fn winning_themes(topic: Topic, winning: &[Card], view: &View) -> Vec<Spans> {
    let line = |suit| Some(theme_line(suit, theme_for(topic, suit, view)?));
    winning.iter().map(|card| card.suit).unique().filter_map(line).collect()
}

fn theme_line(suit: Suit, theme: Spans) -> Spans {
    say!("gods-theme", sign = suit, suit = suit_name(suit), theme = theme)
}

/// What a suit asks of an answer in the Now age, outside any world.
pub fn present_day_theme(suit: Suit) -> Spans {
    stock_theme(Column::Now, false, suit).into()
}

/// Returns a line for each winning suit, outside any world.
pub fn present_day_themes(winning: &[Card]) -> Spans {
    Spans::lines(winning.iter().map(|card| card.suit).unique().map(|suit| theme_line(suit, present_day_theme(suit))))
}
