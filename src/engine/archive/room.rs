//! How large an export may be where it is going, and fitting its pictures to that.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::{Format, pack::pack};
use crate::{
    engine::{Error, HeavyJob, picture},
    ids::TableId,
    language::Language,
    posts::{
        File,
        chronicle::{Book, ExportNotes, file_name},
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
/// A book's tags come on top of its words.
const MAX_PRINTED_MIB: u64 = 64;
/// The bot holds a JSON export twice at most.
const MAX_JSON_MIB: u64 = 128;
/// What pictures are shrunk to, together. As base64 and beside a game's words, it is within Discord's limit.
const SHRUNK_PICTURES: u64 = 6 << 20;

/// A book comes in volumes, so it has more room for pictures. The bot holds them three times over.
const BOOK_PICTURES: u64 = 32 << 20;

/// The pictures of one table that an export may show.
pub struct WantedPictures {
    pub table: TableId,
    /// The pictures that the table's state or its events name.
    pub named: BTreeSet<u32>,
    /// The texts whose pictures are wanted too.
    pub stories: Vec<u32>,
}

/// The limits of one export, in bytes.
#[derive(Clone, Copy)]
pub struct Room {
    /// The limit for the moves and texts.
    pub(super) record: u64,
    /// The limit for the book that is made of them, without its pictures.
    printed: u64,
    /// If the pictures together take no more than this, none is shrunk.
    pub(super) whole_pictures: u64,
    /// What they are shrunk to otherwise, together.
    shrunk_pictures: u64,
    /// A larger book comes in volumes, and any other file is zipped.
    pub(super) file: usize,
}

impl Room {
    pub const ANY: Self = Self {
        record: u64::MAX,
        printed: u64::MAX,
        whole_pictures: u64::MAX,
        shrunk_pictures: SHRUNK_PICTURES,
        file: usize::MAX,
    };

    /// A file on a disk. As JSON, its pictures must be within the limits of an import.
    pub fn on_disk(format: Format) -> Self {
        match format {
            Format::Json => Self { whole_pictures: 22 << 20, ..Self::ANY },
            _ => Self::ANY,
        }
    }

    /// Files that Discord takes.
    pub fn in_discord(format: Format) -> Self {
        let one_file = Self {
            record: MAX_BOOK_MIB << 20,
            printed: MAX_PRINTED_MIB << 20,
            whole_pictures: 9 << 20,
            file: limits::FILE_BYTES,
            ..Self::ANY
        };
        match format {
            Format::Html | Format::Markdown => {
                Self { whole_pictures: BOOK_PICTURES, shrunk_pictures: BOOK_PICTURES, ..one_file }
            }
            Format::Json => Self { record: MAX_JSON_MIB << 20, ..one_file },
            Format::Vault => one_file,
        }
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
        let mut left = if fit_whole { usize::MAX } else { self.shrunk_pictures as usize };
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

    /// Writes the book, in as many volumes as it needs.
    pub(super) fn print(
        self,
        book: Book,
        language: Language,
        write: fn(&Book, Language) -> String,
        extension: &str,
        notes: &mut ExportNotes,
    ) -> Result<Vec<File>, Error> {
        let title = book.title.plain(language);
        let (volumes, words) = book.into_volumes(self.file, language);
        if words as u64 > self.printed {
            return Err(Error::refuse(say!("refused-chronicle-too-large", mib = self.printed >> 20)));
        }
        notes.volumes = volumes.len();
        let mut files = Vec::new();
        for (number, volume) in (1..).zip(volumes) {
            let extension = if notes.volumes > 1 { &format!("{number}.{extension}") } else { extension };
            let file = File { name: file_name(&title, extension), bytes: write(&volume, language).into_bytes().into() };
            // A volume's size was only estimated.
            files.extend(pack(file, self.file).map_err(Error::fault)?);
        }
        Ok(files)
    }

    pub(super) fn record_too_large(self) -> Error {
        Error::refuse(say!("refused-record-too-large", mib = self.record >> 20))
    }
}
