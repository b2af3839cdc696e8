//! What the exports of earlier releases said another way. Nothing behind this file knows of it.

use std::{collections::HashMap, mem};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::format::Text;
use crate::{
    ids::TextId,
    referee::{ERASED, TextSource, lore::Filing},
};

#[derive(Serialize, Deserialize)]
pub struct ExportedEntry {
    #[serde(flatten)]
    filing: Filing,
    /// An edit used to put the old words in a text of their own.
    #[serde(default, skip_serializing)]
    edited: Vec<TextId>,
}

impl From<Filing> for ExportedEntry {
    fn from(filing: Filing) -> Self {
        Self { filing, edited: Vec::new() }
    }
}

/// Makes earlier wordings of the texts that edits left, and marks those that were erased.
pub fn bring_up_to_date(lore: Vec<ExportedEntry>, texts: &mut [Text]) -> Vec<Filing> {
    for text in texts.iter_mut().filter(|text| text.present.signature.is_none() && text.present.body == ERASED) {
        text.present.source = TextSource::Erased;
    }
    let places: HashMap<TextId, usize> = texts.iter().enumerate().map(|(place, text)| (text.id, place)).collect();
    for ExportedEntry { filing, edited } in &lore {
        for copy in edited.iter().sorted() {
            // Ids rise with time, so the edit was of the last text that the entry had before the copy.
            let original = filing.earlier.iter().chain([&filing.text]).filter(|&text| text < copy).max();
            if let (Some(&from), Some(&to)) = (places.get(copy), places.get(original.unwrap_or(&filing.text))) {
                let wording = mem::take(&mut texts[from].present);
                texts[to].earlier.push(wording);
            }
        }
    }
    lore.into_iter().map(|entry| entry.filing).collect()
}
