//! Finds the words of other languages in what the bot shows to a reader of one.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read},
};

use demiurge::sandbox::{Act, Control, File, Message};
use itertools::Itertools;
use zip::ZipArchive;

use super::vocabulary::{VOCABULARIES, Vocabulary, words_of};

/// The names in the room, and the English that the chosen moves type.
const TYPED: &[&str] =
    &["Ann", "Bo", "Cy", "Di", "Pantheon", "Salt", "Aerth", "Pilgrims", "ember", "Fire", "Tide", "Dream", "UTC"];

/// What stands between one of these pairs is code or markup, and in no language.
const BRACKETS: [(&str, &str); 8] = [
    ("<style>", "</style>"),
    ("<code>", "</code>"),
    ("---\naliases", "\n---"),
    ("```", "```"),
    ("`", "`"),
    ("<", ">"),
    ("](", ")"),
    ("[!", "]"),
];

/// Addresses, anchors, entities and the names of files hold one of these.
const MARKS: [&str; 10] = ["://", "^", "&amp;", "&quot;", "&lt;", "&gt;", ".png", ".json", ".csv", ".zip"];

fn without_markup(text: &str) -> String {
    BRACKETS.iter().fold(text.into(), |text, (open, close)| {
        let (mut kept, mut rest) = (String::new(), &*text);
        while let Some((before, inside)) = rest.split_once(open)
            && let Some((_, after)) = inside.split_once(close)
        {
            kept.extend([before, " "]);
            rest = after;
        }
        kept + rest
    })
}

fn prose_in(line: &str) -> impl Iterator<Item = &str> {
    // Outside Discord a command is plain text, which runs on to the next accented word.
    let mut is_command = false;
    let prose = line.split_whitespace().filter(move |chunk| {
        is_command = chunk.trim_start_matches('(').starts_with('/') || is_command && chunk.is_ascii();
        !is_command && !MARKS.iter().any(|mark| chunk.contains(mark))
    });
    prose.flat_map(words_of).filter(|word| !TYPED.contains(word) && !word.contains(|sign: char| sign.is_ascii_digit()))
}

/// Reads as someone who knows one language.
pub struct Reader {
    /// `None` for the pseudo-language, to which any plain word is foreign.
    own: Option<&'static Vocabulary>,
    others: Vec<&'static Vocabulary>,
    /// Each foreign word, with the first line in which it stood.
    found: BTreeMap<String, String>,
}

impl Reader {
    /// Looks out for the words of the languages with these other tags.
    pub fn among(own: &str, others: &[&str]) -> Self {
        let others = others.iter().map(|&tag| &VOCABULARIES[tag]).collect();
        Self { own: VOCABULARIES.get(own), others, found: BTreeMap::new() }
    }

    fn is_foreign(&self, word: &str) -> bool {
        let word = word.to_lowercase();
        let is_foreign = match self.own {
            Some(own) => !own.words.contains(&word) && self.others.iter().any(|other| other.words.contains(&word)),
            None => word.is_ascii(),
        };
        is_foreign && !VOCABULARIES.values().any(|vocabulary| vocabulary.name.contains(&word))
    }

    pub fn read(&mut self, text: &str) {
        for line in without_markup(text).lines() {
            for word in prose_in(line) {
                if self.is_foreign(word) {
                    self.found.entry(word.into()).or_insert_with(|| line.chars().take(300).collect());
                }
            }
        }
    }

    pub fn read_act(&mut self, act: &Act) {
        act.reply.iter().for_each(|reply| self.read_message(reply));
        if let Some(form) = &act.modal {
            self.read(&form.title);
            self.read(&form.text());
            form.fields().for_each(|field| self.read_control(field));
        }
    }

    pub fn read_message(&mut self, message: &Message) {
        self.read(&message.text());
        message.controls().for_each(|control| self.read_control(control));
        message.files.iter().for_each(|file| self.read_file(file));
    }

    fn read_control(&mut self, control: &Control) {
        let options = control.options.iter().flat_map(|option| [Some(&option.label), option.description.as_ref()]);
        let own = [Some(&control.label), control.placeholder.as_ref(), control.value.as_ref()];
        own.into_iter().chain(options).flatten().for_each(|words| self.read(words));
    }

    /// A record or a spreadsheet is for programs to read, so only books are opened.
    fn read_file(&mut self, file: &File) {
        file.description.iter().for_each(|alt_text| self.read(alt_text));
        match file.name.rsplit('.').next() {
            Some("md" | "html") => self.read_page(&String::from_utf8_lossy(&file.bytes)),
            Some("zip") => {
                let mut vault = ZipArchive::new(Cursor::new(&file.bytes)).unwrap();
                let names = vault.file_names().map(|name| name.unwrap().into_owned()).collect_vec();
                for name in names.iter().filter(|name| name.ends_with(".md")) {
                    let mut note = String::new();
                    vault.by_name(name).unwrap().read_to_string(&mut note).unwrap();
                    self.read(name.trim_end_matches(".md"));
                    self.read_page(&note);
                }
            }
            _ => {}
        }
    }

    fn read_page(&mut self, page: &str) {
        self.read(page);
        for attribute in [" alt=\"", " title=\"", " aria-label=\""] {
            page.split(attribute).skip(1).filter_map(|rest| rest.split('"').next()).for_each(|words| self.read(words));
        }
    }

    #[track_caller]
    pub fn assert_nothing_foreign(&self) {
        let by_line = self.found.iter().map(|(word, line)| (line, word)).into_group_map();
        let found = by_line.iter().map(|(line, words)| format!("{words:?} in: {line}")).sorted().join("\n");
        assert!(found.is_empty(), "words of another language:\n{found}");
    }
}

#[test]
fn english_is_told_from_code_and_from_what_was_typed() {
    let mut reader = Reader::among(super::PSEUDO, &[]);
    reader.read("Ððó `this` </table end:1> /gods bid ááñð Ann: K♠ Q1 (erased) <b>yes</b> ááñð/or");
    assert_eq!(reader.found.keys().collect_vec(), ["erased", "or", "yes"]);
}
