//! Getting a file under Discord's limit.

use std::io::{Cursor, Write};

use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use crate::posts::File;

/// The file itself if it fits in `most` bytes, else a zip of it, else that zip in numbered pieces.
pub fn pack(file: File, most: usize) -> ZipResult<Vec<File>> {
    if file.bytes.len() <= most {
        return Ok(vec![file]);
    }
    let zip = File { name: format!("{}.zip", file.name), bytes: zip_all(&[file])?.into() };
    Ok(in_pieces(zip, most))
}

pub fn zip_all(files: &[File]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(&*file.name, SimpleFileOptions::default())?;
        zip.write_all(&file.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn in_pieces(zip: File, most: usize) -> Vec<File> {
    if zip.bytes.len() <= most {
        return vec![zip];
    }
    let piece = |(number, bytes): (u32, &[u8])| File { name: format!("{}.{number:03}", zip.name), bytes: bytes.into() };
    (1..).zip(zip.bytes.chunks(most)).map(piece).collect()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::{super::read::unzip, *};

    #[test]
    fn a_file_is_left_then_zipped_then_split() {
        let words = (0..2000).join(" ").into_bytes();
        let packed = |most| pack(File { name: "a.json".into(), bytes: words.clone().into() }, most).unwrap();
        let names = |most| packed(most).iter().map(|file| &file.name).join(" ");
        assert_eq!(names(words.len()), "a.json");
        assert_eq!(names(words.len() - 1), "a.json.zip");
        let half = packed(words.len() - 1)[0].bytes.len().div_ceil(2);
        assert_eq!(names(half), "a.json.zip.001 a.json.zip.002");
        let joined = packed(half).iter().flat_map(|file| file.bytes.to_vec()).collect_vec();
        assert_eq!(unzip(&joined).unwrap(), words);
    }
}
