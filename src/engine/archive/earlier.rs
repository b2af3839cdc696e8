//! Converts the exports of earlier releases, so that no other code knows their shape.

use std::{
    collections::{HashMap, HashSet},
    mem,
};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::schema::{Happening, Logged, Text};
use crate::{
    ids::TextId,
    referee::{
        ERASED, Readership, TableEvent, TextSource,
        lore::{StoredEntry, Visibility},
    },
};

#[derive(Serialize, Deserialize)]
pub struct ExportedEntry {
    #[serde(flatten)]
    stored: StoredEntry,
    /// An edit used to put the old words in a text of their own.
    #[serde(default, skip_serializing)]
    edited: Vec<TextId>,
}

impl From<StoredEntry> for ExportedEntry {
    fn from(stored: StoredEntry) -> Self {
        Self { stored, edited: Vec::new() }
    }
}

/// Turns the texts that old edits left into earlier wordings, marks the erased texts, and sets who may read each.
pub fn bring_up_to_date(lore: Vec<ExportedEntry>, texts: &mut [Text]) -> Vec<StoredEntry> {
    let is_erased = |text: &&mut Text| text.present.signature.is_none() && text.present.body == ERASED;
    for text in texts.iter_mut().filter(is_erased).filter(|text| text.present.source != TextSource::TakenOut) {
        text.present.source = TextSource::Erased;
    }
    let places: HashMap<TextId, usize> = texts.iter().enumerate().map(|(place, text)| (text.id, place)).collect();
    for ExportedEntry { stored, edited } in &lore {
        for copy in edited.iter().sorted() {
            // Ids rise with time, so the edit was of the last text that the entry had before the copy.
            let original = stored.earlier.iter().chain([&stored.text]).filter(|&text| text < copy).max();
            if let (Some(&from), Some(&to)) = (places.get(copy), places.get(original.unwrap_or(&stored.text))) {
                let wording = mem::take(&mut texts[from].present);
                texts[to].earlier.push(wording);
            }
        }
    }
    let lore = lore.into_iter().map(|entry| entry.stored).collect_vec();
    keep_secrets(&lore, texts);
    lore
}

/// Restricts the texts of secret entries. A file without dates on its wordings says only in its lore what is secret. A
/// file with dates names each wording's readers itself, since a secret entry may share a text, such as its question,
/// with an open entry. An entry's secret part is the GM's in any file.
fn keep_secrets(lore: &[StoredEntry], texts: &mut [Text]) {
    let undated: HashSet<TextId> = texts.iter().filter(|text| text.present.at.is_none()).map(|text| text.id).collect();
    let mut secret = HashMap::new();
    for stored in lore {
        if stored.visibility != Visibility::Open {
            secret.extend(stored.texts().filter(|text| undated.contains(text)).map(|text| (text, stored.readership())));
        }
        secret.extend(stored.secret_part.map(|part| (part, Readership::Gm)));
    }
    for Text { id, present, earlier, .. } in texts {
        if let Some(readers) = secret.get(id) {
            earlier.iter_mut().chain([present]).for_each(|wording| wording.readers = readers.clone());
        }
    }
}

/// Whether the file lacks its first moves. A long campaign's export used to leave them out, and mark the place.
pub fn is_abridged(events: &[Logged]) -> bool {
    matches!(events.first(), Some(Logged { what: Happening::Table(TableEvent::Abridged), .. }))
}
