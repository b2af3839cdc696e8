//! Events that have a year.

use super::{Entry, LoreAction, Selection};
use crate::{
    ids::TableId,
    posts::{Button, Form, Input, Route, Spans, clip, duration::grouped, quote, say, spans},
    referee::lore::MAX_YEAR,
};

/// The name of the form's input.
pub const YEAR: &str = "year";
/// How many of the latest events a front page may show.
pub const LATEST: usize = 5;
/// How much of an event's name a timeline shows.
const NAME: usize = 50;

impl Entry {
    /// `Year 1204`, if the entry has one.
    pub fn year(&self) -> Spans {
        self.stored.year.map(year).into()
    }

    /// `Year 1204 · The Flood`
    pub fn in_timeline(&self) -> Spans {
        spans![self.year(), " · ", self.title_within(NAME)]
    }
}

/// A year of four digits is written without a separator.
fn year(year: i64) -> Spans {
    let size = year.unsigned_abs();
    let figure = if size < 10_000 { Spans::figure(size) } else { grouped(size) };
    say!("lore-year", before = year < 0, year = figure)
}

pub fn button(home: TableId) -> Button {
    LoreAction::List { selection: Selection::Timeline, page: 0 }.button(say!("lore-heading-timeline"), home)
}

pub fn form(home: TableId, entry: &Entry) -> Form {
    let present = entry.stored.year.map(|year| year.to_string()).unwrap_or_default();
    let input = Input::text(YEAR, say!("lore-form-year-label"), 24).describe(say!("lore-form-year-note"));
    let route = Route::new(home, None, &LoreAction::Year(entry.shown()));
    Form::new(say!("lore-form-year", entry = entry.subject()), route, [input.filled(&present).optional()])
}

/// Reads `1204`, `-300` or `31,200`, with its digits grouped in threes by any of the usual marks.
pub fn read_year(typed: &str) -> Result<i64, Spans> {
    let plain = typed.trim().replace('−', "-");
    let groups: Vec<&str> = plain.split([',', '.', '\'', ' ', '\u{a0}', '\u{202f}']).collect();
    let is_grouped = groups.iter().skip(1).all(|group| group.len() == 3);
    let year = groups.concat().parse().ok().filter(|year| is_grouped && (-MAX_YEAR..=MAX_YEAR).contains(year));
    year.ok_or_else(|| say!("lore-not-a-year", typed = quote(&clip(typed, 40)).exact()))
}

#[cfg(test)]
mod tests {
    use super::read_year;

    #[test]
    fn a_year_is_a_whole_number_however_its_digits_are_grouped() {
        for (typed, year) in [("1204", 1204), (" 31,200 ", 31_200), ("31.200", 31_200), ("−1 300", -1300), ("0", 0)] {
            assert_eq!(read_year(typed).ok(), Some(year), "{typed}");
        }
        for typed in ["soon", "12.5", "1,20", "-", "1000000000000", "-9223372036854775808"] {
            assert!(read_year(typed).is_err(), "{typed}");
        }
    }
}
