//! Characters as files. Both formats hold the same named values, so one reader makes sense of either.

mod columns;
mod error;
mod preview;
mod read;
mod rows;
#[cfg(test)]
mod tests;
mod values;
mod words;
mod write;

pub use columns::yes_or_no;
pub use error::FileError;
use itertools::Itertools;
pub use preview::{Before, Preview, preview};
pub use read::{Party, read};

use super::View;
use crate::{
    games::mortals::rules::{Face, Record, Sheet},
    posts::{Post, chronicle::file_stem, say, without_ids},
};

/// Room for the largest party with the longest stories.
pub const MAX_MIB: usize = 8;
const FILE_VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetFormat {
    Json,
    Csv,
}

/// Writes the sheets in each of the formats.
pub fn export<'a>(sheets: impl IntoIterator<Item = &'a Sheet>, formats: &[SheetFormat], view: &View) -> Post {
    post(sheets.into_iter().map(|sheet| (sheet, view.face(sheet.id))), formats, view)
}

/// The file of a character that the table no longer has.
pub fn of_retired(sheet: &Sheet, face: Face, view: &View) -> Post {
    post([(sheet, face)].into_iter(), &[SheetFormat::Json], view)
}

fn post<'a>(characters: impl Iterator<Item = (&'a Sheet, Face)>, formats: &[SheetFormat], view: &View) -> Post {
    let read = |text| without_ids(view.names.raw(text), view.names.holders);
    let records = characters.map(|(sheet, face)| Record::of(sheet, face, read)).collect_vec();
    if records.is_empty() {
        return Post::text(say!("mortals-file-nothing-to-export"));
    }
    let text = say!("mortals-file-exported", characters = records.len());
    formats.iter().fold(Post::text(text), |post, &format| attach(post, &records, format))
}

fn attach(post: Post, records: &[Record], format: SheetFormat) -> Post {
    let stem = match records {
        [one] => file_stem(&one.name).unwrap_or_else(|| "character".into()),
        _ => "party".into(),
    };
    match format {
        SheetFormat::Json => post.file(format!("{stem}.json"), write::json(records)),
        SheetFormat::Csv => post.file(format!("{stem}.csv"), write::csv(records)),
    }
}
