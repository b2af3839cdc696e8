//! What goes with an export or an import in Discord.

use itertools::Itertools;

use crate::{
    ids::TableId,
    language::{Key, key},
    posts::{Button, File, Post, Spans, common::PageAction, say},
    typed::bare,
};

/// What a former player reads in place of a text of which no wording is as old as their leaving.
pub const CHANGED: Key = key!("book-changed-since");

pub fn button(table: TableId) -> Button {
    PageAction::Chronicle.button(say!("book-button"), table)
}

pub fn file_name(title: &str, extension: &str) -> String {
    format!("{}.{extension}", file_stem(title).as_deref().unwrap_or("chronicle"))
}

/// Discord keeps only ASCII letters, digits and a little punctuation in a file's name.
pub fn file_stem(title: &str) -> Option<String> {
    let title = bare(title);
    // What is left of a word in another alphabet, once its look-alikes are Latin, is noise.
    let title = title.split(|c: char| !c.is_alphanumeric()).filter(|word| word.is_ascii()).join(" ");
    let stem: String = title.split_whitespace().join("-").chars().take(60).collect();
    Some(stem).filter(|stem| !stem.is_empty())
}

/// What the reader of an export should know of it.
#[derive(Clone, Debug, Default)]
pub struct ExportNotes {
    pub pictures_shrunk: usize,
    /// Too large for the file, and not to be shrunk.
    pub pictures_left_out: usize,
    /// Why an import would refuse the file.
    pub not_importable: Option<Spans>,
    pub has_closed_scenes: bool,
    /// How many books a chronicle has been divided into.
    pub volumes: usize,
}

impl ExportNotes {
    pub fn sentences(&self) -> Vec<Spans> {
        let Self { pictures_shrunk: shrunk, pictures_left_out: left_out, .. } = *self;
        let sentences = [
            (self.volumes > 1).then(|| say!("book-in-volumes", volumes = self.volumes)),
            (shrunk > 0).then(|| say!("book-pictures-shrunk", pictures = shrunk)),
            (left_out > 0).then(|| say!("book-pictures-left-out", pictures = left_out)),
            self.not_importable.as_ref().map(|cause| say!("book-not-importable", cause = cause)),
        ];
        sentences.into_iter().flatten().collect()
    }
}

pub fn delivery(files: Vec<File>, is_json: bool, notes: &ExportNotes) -> Post {
    let words = match (is_json, &notes.not_importable) {
        (true, None) => say!("book-here-is-record-to-import"),
        (true, Some(_)) => say!("book-here-is-record"),
        (false, _) if notes.has_closed_scenes => say!("book-here-is-private-chronicle"),
        (false, _) => say!("book-here-is-chronicle"),
    };
    attach(notes.sentences().into_iter().fold(words, Spans::line), files)
}

pub fn vault_delivery(files: Vec<File>, notes: &ExportNotes) -> Post {
    attach(notes.sentences().into_iter().fold(say!("book-here-is-vault"), Spans::line), files)
}

/// Hands a former player the JSON of their time at the table.
pub fn past_delivery(files: Vec<File>) -> Post {
    attach(say!("book-here-is-past-record"), files)
}

fn attach(words: Spans, files: Vec<File>) -> Post {
    let words =
        if files.iter().any(|file| file.name.ends_with(".001")) { words.line(say!("book-in-pieces")) } else { words };
    Post { files, ..Post::text(words) }
}

pub fn resumed_from_file() -> Post {
    Post::text(say!("book-resumed-from-file"))
}

pub fn imported(is_campaign: bool) -> Spans {
    if is_campaign { say!("book-imported-as-gm") } else { say!("book-imported-as-host") }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_cannot_make_a_path() {
        assert_eq!(super::file_name("../In thé Beginning...", "md"), "in-the-beginning.md");
        assert_eq!(super::file_name("世界", "html"), "chronicle.html");
        assert_eq!(super::file_name("Zoë of Søby, Straße 2 (Жизнь)", "md"), "zoe-of-soby-strasse-2.md");
    }
}
