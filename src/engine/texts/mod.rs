//! Players' texts and their wordings: reading them, adding to them, and deciding who may read them.

mod entries;
mod reach;
mod writing;

use std::collections::BTreeMap;

pub use entries::{file_settled, new_row, settled_row};
pub use reach::{Typing, address_writings, check_reach, publish_texts, typing_at};
pub use writing::{Originals, Pen, illustrate, originals, restore, reword, write_text};

use crate::{
    engine::Error,
    ids::{TableId, TextId},
    posts::say,
    referee::Wording,
    store::{
        Db,
        wordings::{self, WordingRow},
    },
};

/// The wordings of each text, the oldest first.
pub type Wordings = BTreeMap<TextId, Vec<Wording>>;

pub fn read(row: WordingRow) -> Result<Wording, Error> {
    let WordingRow { text, version, number, at, author, signature, byline, body, .. } = row;
    let kind = serde_json::from_value(row.kind.into())?;
    let source = serde_json::from_value(row.source.into())?;
    let readership = serde_json::from_str(&row.readership)?;
    Ok(Wording { text, kind, version, number, at, author, signature, byline, source, readership, body })
}

/// Takes rows that are in the order of their versions.
pub fn by_text(rows: Vec<WordingRow>) -> Result<Wordings, Error> {
    let mut texts = Wordings::new();
    for row in rows {
        texts.entry(row.text).or_default().push(read(row)?);
    }
    Ok(texts)
}

/// Loads a text's wordings, the oldest first.
pub async fn all_wordings(db: &mut Db, table: TableId, text: TextId) -> Result<Vec<Wording>, Error> {
    wordings::of_texts(db, table, [text]).await?.into_iter().map(read).collect()
}

/// The wording that stands.
pub async fn present(db: &mut Db, table: TableId, text: TextId) -> Result<Wording, Error> {
    let gone = || Error::refuse(say!("refused-text-gone"));
    wordings::as_of(db, table, [text], i64::MAX).await?.pop().map(read).ok_or_else(gone)?
}
