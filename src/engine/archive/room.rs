//! How large an export may be where it is going, and fitting its pictures to that.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::Format;
use crate::{
    engine::{Error, HeavyJob, picture},
    ids::TableId,
    language::Language,
    posts::{
        chronicle::{Book, ExportNotes},
        limits, say,
    },
    referee::Picture,
    store::{
        Db, archive,
        texts::{self, PictureRow},
    },
};

/// The bot holds a book several times over while it writes one.
const MAX_BOOK_MIB: u64 = 48;
/// The bot holds a JSON export twice at most.
const MAX_JSON_MIB: u64 = 128;
/// What pictures are shrunk to, together. As base64 and beside a game's words, it is within Discord's limit.
const SHRUNK_PICTURES: u64 = 6 << 20;

/// The pictures of one table that an export may show.
pub struct WantedPictures {
    pub table: TableId,
    /// The pictures that the table's state names.
    pub named: BTreeSet<u32>,
    /// The texts whose pictures are wanted too.
    pub stories: Vec<u32>,
}

/// The limits of one export, in bytes.
#[derive(Clone, Copy)]
pub struct Room {
    /// The limit for the moves and texts, and for the book that is made of them.
    pub(super) record: u64,
    /// If the pictures together take no more than this, none is shrunk.
    pub(super) whole_pictures: u64,
    /// A larger file is zipped.
    pub(super) file: usize,
}

impl Room {
    pub const ANY: Self = Self { record: u64::MAX, whole_pictures: u64::MAX, file: usize::MAX };

    /// A file on a disk. As JSON, its pictures must be within the limits of an import.
    pub fn on_disk(format: Format) -> Self {
        match format {
            Format::Json => Self { whole_pictures: 22 << 20, ..Self::ANY },
            _ => Self::ANY,
        }
    }

    /// One file in Discord, zipped if need be.
    pub fn in_discord(format: Format) -> Self {
        let mib = if format == Format::Json { MAX_JSON_MIB } else { MAX_BOOK_MIB };
        Self { record: mib << 20, whole_pictures: 9 << 20, file: limits::FILE_BYTES }
    }

    /// Loads the pictures of each table.
    ///
    /// Holds only one picture at its full size, and shrinks only those that take more than their share.
    pub(super) async fn load_pictures(
        self,
        db: &mut Db,
        wanted: Vec<WantedPictures>,
        job: &HeavyJob,
        notes: &mut ExportNotes,
    ) -> Result<HashMap<TableId, Vec<PictureRow>>, Error> {
        let mut sizes = Vec::new();
        for WantedPictures { table, named, stories } in wanted {
            let used = archive::picture_sizes(db, table, named, stories).await?;
            sizes.extend(used.into_iter().map(|(id, size)| (size, id, table)));
        }
        sizes.sort_by_key(|&(size, ..)| size);
        let fit_whole = sizes.iter().map(|&(size, ..)| u64::from(size)).sum::<u64>() <= self.whole_pictures;
        let mut left = if fit_whole { usize::MAX } else { SHRUNK_PICTURES as usize };
        let mut rows = Vec::new();
        for (done, &(_, id, table)) in sizes.iter().enumerate() {
            let Some(mut row) = texts::picture(db, table, id).await? else { continue };
            let share = left / (sizes.len() - done);
            if row.bytes.len() > share {
                let whole = row.bytes;
                let Ok(Picture { extension, bytes, .. }) = job.run(move || picture::fit(&whole, share)).await? else {
                    notes.pictures_left_out += 1;
                    continue;
                };
                (row.extension, row.bytes) = (extension, bytes.to_vec());
                notes.pictures_shrunk += 1;
            }
            left = left.saturating_sub(row.bytes.len());
            rows.push((table, row));
        }
        rows.sort_by_key(|(_, row)| row.id);
        Ok(rows.into_iter().into_group_map())
    }

    /// The book's title, and its bytes.
    pub(super) fn print(
        self,
        book: Book,
        language: Language,
        write: fn(&Book, Language) -> String,
    ) -> Result<(String, Vec<u8>), Error> {
        if book.size(language) as u64 > self.record {
            return Err(Error::refuse(say!("refused-chronicle-too-large", mib = self.record >> 20)));
        }
        Ok((book.title.plain(language), write(&book, language).into()))
    }

    pub(super) fn record_too_large(self) -> Error {
        Error::refuse(say!("refused-record-too-large", mib = self.record >> 20))
    }
}
