//! The words of a whole character in a file: its description, its patron and its lists.

use itertools::Itertools;

use super::{
    FileError,
    columns::Column,
    rows::{Ignored, Row},
};
use crate::{
    games::mortals::{
        posts::refusals,
        rules::{MAX_BELONGINGS, Record, RecordedCard, Refusal},
    },
    posts::say,
    referee::TextKind,
};

/// Puts into `record` what its rows say of it.
pub fn read(rows: &[Row], record: &mut Record) -> Result<(), FileError> {
    record.description = agreed(rows, Column::Description, TextKind::Story)?;
    record.patron = agreed(rows, Column::Patron, TextKind::Name)?;
    for (row, item) in items(rows, Column::Belongings) {
        record.belongings.push(TextKind::Note.tidy(item).map_err(|error| row.error(error))?);
        if record.belongings.len() > MAX_BELONGINGS {
            return Err(row.error(refusals::words(&Refusal::TooManyBelongings)));
        }
    }
    for (row, item) in items(rows, Column::SetAside) {
        let unreadable = || say!("mortals-file-not-set-aside", column = Column::SetAside.quoted());
        let (card, element) = item.split_once([':', '：']).ok_or_else(|| row.error(unreadable()))?;
        let card = row.card(card, unreadable)?;
        let element = TextKind::Note.tidy(element).map_err(|error| row.error(error))?;
        record.aside.retain(|earlier| earlier.card != card);
        record.aside.push(RecordedCard { card, element });
    }
    Ok(())
}

/// A `description` that differs from card to card is not the character's, so it is left unread.
pub fn ignore_descriptions_of_cards(rows: &mut [Row]) -> Option<Ignored> {
    let of_cards = rows.iter().filter(|row| row.cells.contains_key(&Column::Card));
    if of_cards.filter_map(|row| row.cells.get(&Column::Description)).all_equal() {
        return None;
    }
    for row in rows {
        row.cells.remove(&Column::Description);
        row.given.remove(&Column::Description);
    }
    Some(Ignored::Heading(Column::Description.name()))
}

/// Any of a character's rows may give the text, as long as they agree.
fn agreed(rows: &[Row], column: Column, kind: TextKind) -> Result<String, FileError> {
    match cells(rows, column).collect_vec()[..] {
        [] => Ok(String::new()),
        [(row, cell)] => kind.tidy(cell).map_err(|error| row.error(error)),
        [_, (row, _), ..] => Err(row.error(say!("mortals-file-rows-differ", column = column.quoted()))),
    }
}

/// A list may be in one cell, or run down its column.
fn items(rows: &[Row], column: Column) -> impl Iterator<Item = (&Row, &str)> {
    let lines = cells(rows, column).flat_map(|(row, cell)| cell.lines().map(move |line| (row, line.trim())));
    lines.filter(|(_, line)| !line.is_empty())
}

/// A cell that was copied down its column counts once.
fn cells(rows: &[Row], column: Column) -> impl Iterator<Item = (&Row, &str)> {
    rows.iter().filter_map(move |row| Some((row, row.cells.get(&column)?.as_str()))).unique_by(|&(_, cell)| cell)
}
