//! The made-up word that every text and picture carries, and finding it again in whatever the bot hands out.

use std::{collections::BTreeSet, fmt, io, ops::Deref, str};

use base64::{Engine as _, engine::general_purpose::STANDARD};
use demiurge::sandbox::{Act, File, Message};
use rand::{RngExt, rngs::ChaCha20Rng};

/// A capital makes a marker unlike any of the bot's own words.
const PREFIX: &str = "Zq";
const LENGTH: usize = 12;
const PNG_IN_BASE64: &str = "iVBORw0KGgo";

/// Its letters are random, so that no search takes one marker for a slip of another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marker([u8; LENGTH]);

pub type Markers = BTreeSet<Marker>;

impl Marker {
    pub fn new(dice: &mut ChaCha20Rng) -> Self {
        let mut letters = [(); LENGTH].map(|()| dice.random_range(b'a'..=b'z'));
        letters[..PREFIX.len()].copy_from_slice(PREFIX.as_bytes());
        Self(letters)
    }

    /// One row of grey pixels that spell the marker. It is not compressed, so the file's bytes spell it too.
    pub fn picture(self) -> File {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, LENGTH as u32, 1);
        encoder.set_compression(png::Compression::NoCompression);
        encoder.write_header().unwrap().write_image_data(&self.0).unwrap();
        File::new("picture.png", bytes)
    }
}

impl Deref for Marker {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.0).unwrap()
    }
}

impl fmt::Debug for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}

/// In its reply, its form and its suggestions.
pub fn in_act(act: &Act) -> Markers {
    let mut found = in_text(&format!("{:?} {:?}", act.modal, act.choices));
    found.extend(act.reply.iter().flat_map(in_message));
    found
}

/// In its words, its controls and its files.
pub fn in_message(message: &Message) -> Markers {
    let controls: Vec<_> = message.controls().collect();
    let mut found = in_text(&format!("{} {controls:?}", message.text()));
    for file in &message.files {
        found.extend(in_text(&format!("{} {:?}", file.name, file.description)));
        found.extend(in_file(&file.bytes));
    }
    found
}

/// Also in the files of a zip, and in the pictures that a page or a JSON export holds as base64.
pub fn in_file(bytes: &[u8]) -> Markers {
    if bytes.starts_with(b"PK") {
        return in_zip(bytes);
    }
    let text = String::from_utf8_lossy(bytes);
    let mut found = in_text(&text);
    for (start, _) in text.match_indices(PNG_IN_BASE64) {
        let base64 = text[start..].split(['"', ')', '\n']).next().unwrap();
        found.extend(in_file(&STANDARD.decode(base64).unwrap()));
    }
    found
}

fn in_zip(bytes: &[u8]) -> Markers {
    let mut zip = zip::ZipArchive::new(io::Cursor::new(bytes)).unwrap();
    let mut found = Markers::new();
    for index in 0..zip.len() {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        io::copy(&mut file, &mut bytes).unwrap();
        found.extend(in_text(&file.name().unwrap()));
        found.extend(in_file(&bytes));
    }
    found
}

pub fn in_text(text: &str) -> Markers {
    let words = text.match_indices(PREFIX).filter_map(|(start, _)| text.as_bytes()[start..].first_chunk());
    words.filter(|word| word[1..].iter().all(u8::is_ascii_lowercase)).map(|word| Marker(*word)).collect()
}
