//! The lore as a folder of notes with `[[links]]`, which Obsidian opens as a vault.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::json;

use super::{Entry, book::Compendium, label_of};
use crate::{
    language::{Key, Language, key},
    posts::{File, Spans, clip, markdown_of_words, markers, quote, say, spans, text::commonmark},
    referee::lore::{EntryKind, Visibility},
    typed::bare,
};

const INDEX: Key = key!("book-index");
/// In characters, which keeps any name within the 255 bytes that file systems allow.
const LONGEST_NAME: usize = 55;
/// Names that Windows keeps for devices, besides `COM1` and `LPT1` to 9.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];

impl Compendium {
    /// Each file's name is its path.
    pub fn vault(&self, title: &str, language: Language) -> Vec<File> {
        let notes = self.note_names(language);
        let links = |places: &[usize]| places.iter().map(|&at| format!("- [[{}]]", notes[at])).join("\n");
        let markdown_of_story = |story: &str| commonmark::of_story(&markers::worded_story(story, language));
        let mut files = Vec::new();
        for (at, entry) in self.entries.iter().enumerate() {
            let mut paragraphs = vec![front_matter(entry)];
            paragraphs.extend(entry.stored.question.map(|it| entry.quote(it).prose().bold().markdown(language)));
            paragraphs.extend([entry.text()].into_iter().chain(entry.revealed()).map(markdown_of_story));
            paragraphs.extend(self.credits(at).map(|credits| credits.italic().markdown(language)));
            if let Some(picture) = self.picture(entry) {
                let name = format!("picture-{}.{}", at + 1, picture.extension);
                paragraphs.push(embed(&name, picture.is_spoiler, language));
                let folder = key!("book-vault-pictures").in_language(language);
                files.push(File { name: format!("{folder}/{name}"), bytes: picture.bytes.clone() });
            }
            let wordings = entry.wordings().into_iter().skip(1).map(|wording| markdown_of_story(&wording.body));
            let sections = [
                (key!("book-vault-secret"), markdown_of_story(entry.read(entry.stored.secret_part))),
                (key!("book-vault-see-also"), links(&self.names[at])),
                (key!("book-vault-told-of-in"), links(&self.named_by[at])),
                (key!("book-vault-earlier-wordings"), wordings.format("\n\n---\n\n").to_string()),
            ];
            let sections = sections.into_iter().filter(|(_, body)| !body.trim().is_empty());
            paragraphs.extend(sections.map(|(heading, body)| section(heading, &body, language)));
            files.push(note(format!("{}/{}", folder(entry).in_language(language), notes[at]), paragraphs));
        }
        let folders = self.entries.iter().enumerate().map(|(at, entry)| (folder(entry), at)).into_group_map();
        let folders = folders.into_iter().sorted_by_cached_key(|(folder, _)| folder.in_language(language));
        let lists = folders.map(|(folder, places)| section(folder, &links(&places), language));
        let index = [format!("# {}", markdown_of_words(title))].into_iter().chain(lists).collect();
        files.push(note(INDEX.in_language(language), index));
        files
    }

    /// Names each entry's note, in the order of the entries. A link finds a note by its name alone, so the names differ
    /// in more than their case.
    fn note_names(&self, language: Language) -> Vec<String> {
        let mut taken = HashMap::from([(bare(&INDEX.in_language(language)), 1)]);
        let name = |entry: &Entry| {
            let stem = stem(entry, language);
            let mut name = stem.clone();
            while let Some(count) = taken.get_mut(&bare(&name)) {
                *count += 1;
                name = format!("{stem} ({count})");
            }
            taken.insert(bare(&name), 1);
            name
        };
        self.entries.iter().map(name).collect()
    }
}

fn stem(entry: &Entry, language: Language) -> String {
    let words = match (entry.stored.name, entry.stored.number) {
        (None, Some(number)) => spans![label_of(number), " ", entry.subject()],
        _ => entry.subject(),
    };
    let is_barred = |c: char| c.is_control() || r#"\/:*?"<>|#^[]%"#.contains(c);
    let words = clip(&words.plain(language), LONGEST_NAME).replace(is_barred, " ").split_whitespace().join(" ");
    let stem = words.trim_matches(['.', ' ']);
    let first = stem.split('.').next().unwrap_or_default().to_lowercase();
    let is_port = matches!(first.as_bytes(), [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']);
    if stem.is_empty() || is_port || DEVICES.contains(&&*first) {
        say!("book-vault-entry", name = quote(stem).exact()).plain(language).trim().into()
    } else {
        stem.into()
    }
}

fn folder(entry: &Entry) -> Key {
    let rest = if entry.stored.number.is_some() { key!("lore-heading-answers") } else { key!("book-heading-others") };
    entry.stored.kind.map_or(rest, EntryKind::plural)
}

/// A spoiler goes in a callout that is folded shut.
fn embed(picture: &str, is_spoiler: bool, language: Language) -> String {
    if is_spoiler {
        format!("> [!warning]- {}\n> ![[{picture}]]", say!("book-spoiler").markdown(language))
    } else {
        format!("![[{picture}]]")
    }
}

fn section(heading: Key, body: &str, language: Language) -> String {
    format!("## {}\n\n{body}", Spans::from(heading).markdown(language))
}

/// JSON is also YAML, and so quotes any name safely.
fn front_matter(entry: &Entry) -> String {
    let is_secret = entry.stored.visibility != Visibility::Open;
    let tags = entry.stored.kind.map(EntryKind::name).into_iter().chain(is_secret.then_some("secret")).collect_vec();
    let year = entry.stored.year.map(|year| format!("year: {year}\n")).unwrap_or_default();
    format!("---\naliases: {}\ntags: {}\n{year}---", json!(entry.names().collect_vec()), json!(tags))
}

fn note(path: String, paragraphs: Vec<String>) -> File {
    File { name: path + ".md", bytes: (paragraphs.join("\n\n") + "\n").into_bytes().into() }
}
