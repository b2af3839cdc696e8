//! What goes with an export or an import in Discord.

use itertools::Itertools;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{
    ids::TableId,
    posts::{Button, File, Post, common::TableAction},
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

pub fn delivery(files: Vec<File>, is_json: bool) -> Post {
    let post = Post::text(if is_json {
        "Here is the record as you may see it, **your own secrets included**. \
         `/table import` restores it, and `demiurge verify` checks its shuffles."
    } else {
        "Here is the chronicle. It holds only what the whole table saw, so share it freely."
    });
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
