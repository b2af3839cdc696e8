//! Getting a file under Discord's limit.

use std::io::{Cursor, Write};

use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use crate::posts::File;

/// The file itself if it fits in `most` bytes, else a zip of it, else that zip in numbered pieces.
pub fn pack(file: File, most: usize) -> ZipResult<Vec<File>> {
    if file.bytes.len() <= most {
        return Ok(vec![file]);
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(&*file.name, SimpleFileOptions::default())?;
    zip.write_all(&file.bytes)?;
    let (name, bytes) = (format!("{}.zip", file.name), zip.finish()?.into_inner());
    if bytes.len() <= most {
        return Ok(vec![File { name, bytes: bytes.into() }]);
    }
    let piece = |(number, bytes): (u32, &[u8])| File { name: format!("{name}.{number:03}"), bytes: bytes.into() };
    Ok((1..).zip(bytes.chunks(most)).map(piece).collect())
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
