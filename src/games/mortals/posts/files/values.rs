//! What a cell can hold, besides words.

use super::columns::yes_or_no;
use crate::{
    games::mortals::rules::fold,
    posts::{Spans, say},
};

pub trait Value: Sized {
    fn read(cell: &str) -> Option<Self>;

    /// Says that what was typed in this column is no such value.
    fn complaint(column: Spans, typed: Spans) -> Spans;
}

impl Value for u16 {
    /// Spreadsheets write 3 as `3.0`, `3,00` or `3E+00`. `3.000` could be three thousand, so it is not read.
    fn read(cell: &str) -> Option<Self> {
        let typed = fold(cell.trim_start_matches('\'')).replace(',', ".");
        let is_ambiguous = typed.split_once('.').is_some_and(|(_, fraction)| fraction.len() == 3);
        if is_ambiguous {
            return None;
        }
        typed.parse::<f64>().ok()?.to_string().parse().ok()
    }

    fn complaint(column: Spans, typed: Spans) -> Spans {
        say!("mortals-file-not-a-number", column = column, typed = typed)
    }
}

impl Value for bool {
    fn read(cell: &str) -> Option<Self> {
        yes_or_no(cell)
    }

    fn complaint(column: Spans, typed: Spans) -> Spans {
        say!("mortals-file-not-yes-or-no", column = column, typed = typed)
    }
}
