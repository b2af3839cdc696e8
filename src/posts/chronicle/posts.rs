//! What goes with an export or an import in Discord.

use itertools::Itertools;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{
    ids::TableId,
    posts::{Button, File, Post, common::TableAction, count, escape},
};

pub fn button(table: TableId) -> Button {
    TableAction::Chronicle.button("Chronicle", table)
}

/// Discord keeps only ASCII letters, digits and a little punctuation in a file's name.
pub fn file_name(title: &str, extension: &str) -> String {
    let title: String = title.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).join("-");
    let stem: String = words.to_lowercase().chars().take(60).collect();
    format!("{}.{extension}", if stem.is_empty() { "chronicle" } else { &stem })
}

/// What the reader of an export should know of it.
#[derive(Clone, Debug, Default)]
pub struct ExportNotes {
    pub pictures_shrunk: usize,
    /// Too large for the file, and not to be shrunk.
    pub pictures_left_out: usize,
    /// Why an import would refuse the file. It is plain text.
    pub not_importable: Option<String>,
}

impl ExportNotes {
    /// As plain text.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        for (did, pictures) in [("shrank", self.pictures_shrunk), ("left out", self.pictures_left_out)] {
            if pictures > 0 {
                let pictures = count(pictures, "picture");
                sentences.push(format!("To fit one file, I {did} {pictures}. The stored originals are unchanged."));
            }
        }
        sentences.extend(self.not_importable.iter().map(|cause| format!("This file cannot be imported: {cause}.")));
        sentences
    }
}

pub fn delivery(files: Vec<File>, is_json: bool, notes: &ExportNotes) -> Post {
    let post = Post::text(match (is_json, &notes.not_importable) {
        (true, None) => {
            "Here is the record as you may see it, **your own secrets included**. \
             `/table import` restores it, and `demiurge verify` checks its shuffles."
        }
        (true, Some(_)) => "Here is the record as you may see it, **your own secrets included**.",
        (false, _) => "Here is the chronicle. It holds only what the whole table saw, so share it freely.",
    });
    let post = notes.sentences().iter().map(|sentence| escape(sentence)).fold(post, Post::line);
    let post = match files.as_slice() {
        [_, _, ..] => post.line(
            "It is too large for Discord, so it comes as a zip in pieces. Save them all, then open the first with \
             7-Zip, or join them: `cat *.zip.0* > whole.zip`.",
        ),
        _ => post,
    };
    Post { files, ..post }
}

pub fn imported(is_campaign: bool) -> &'static str {
    if is_campaign {
        "Imported, with you as its GM. Give each player their seat and characters back with `/table replace`: \
         name them as `new`, and pick their `seat`."
    } else {
        "Imported, with you as its host. `/status` shows it, and `/table export` gives its chronicle."
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_cannot_make_a_path() {
        assert_eq!(super::file_name("../In thé Beginning...", "md"), "in-the-beginning.md");
        assert_eq!(super::file_name("世界", "html"), "chronicle.html");
    }
}
