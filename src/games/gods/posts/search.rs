//! Searching the lore, whatever its case and accents.

use itertools::Itertools;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Act, Page, View, book, words};
use crate::{
    games::gods::rules::{Entry, QuestionId},
    posts::{Post, clip, count, escape},
};

/// The longest search that fits in a button's id, in the UTF-16 units of its JSON.
const PAGED_QUERY: usize = 60;

/// Lower case, without accents.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for c in text.nfkd().flat_map(char::to_lowercase).filter(|&c| !is_combining_mark(c)) {
        // Unicode decomposes none of these.
        match c {
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'þ' => folded.push_str("th"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' | 'ð' => folded.push('d'),
            'ħ' => folded.push('h'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            '‘' | '’' => folded.push('\''),
            '“' | '”' => folded.push('"'),
            _ => folded.push(c),
        }
    }
    folded
}

/// Words that must all occur, in any order.
pub struct Query(Vec<String>);

impl Query {
    pub fn new(typed: &str) -> Self {
        Self(fold(typed).split_whitespace().unique().map(Into::into).collect())
    }

    pub fn matches(&self, folded: &str) -> bool {
        self.0.iter().all(|word| folded.contains(word))
    }

    /// The entries whose question, god or wordings match, oldest first.
    pub fn run<'a>(&self, view: &View<'a>) -> Vec<&'a Entry> {
        let is_match = |entry: &&Entry| {
            let wordings = entry.earlier.iter().chain([&entry.wording]).map(|wording| wording.text);
            let texts = wordings.chain(entry.question()).chain(entry.god.as_ref().map(|god| god.name));
            self.0.is_empty() || self.matches(&texts.map(|text| fold(view.names.raw(text))).join("\n"))
        };
        view.table.lore.iter().filter(is_match).collect()
    }

    /// A story from just before its first match, if that would otherwise be out of sight.
    fn excerpt(&self, story: &str) -> String {
        const LEAD_IN: usize = 5;
        let story = words::without_spoilers(story);
        let is_match = |text: &str| self.0.iter().any(|word| fold(text).contains(word));
        match story.split_whitespace().position(is_match).filter(|_| !is_match(&clip(&story, book::EXCERPT))) {
            Some(at) if at > LEAD_IN => {
                format!("…{}", words::excerpt(&story.split_whitespace().skip(at - LEAD_IN).join(" "), book::EXCERPT))
            }
            _ => words::excerpt(&story, book::EXCERPT),
        }
    }
}

pub fn search(typed: &str, page: usize, view: &View) -> Post {
    let (typed, query) = (typed.trim(), Query::new(typed));
    let numbered = typed.parse::<QuestionId>().ok().filter(|id| typed.eq_ignore_ascii_case(&id.to_string()));
    if let Some(entry) = numbered.and_then(|id| view.table.entry(id)) {
        return book::read(Page::Entry(entry.id, 0), view);
    }
    if query.0.is_empty() {
        return book::read(Page::Pantheon(0), view);
    }
    let (found, quoted) = (query.run(view), escape(&clip(&typed.split_whitespace().join(" "), 100)));
    let post = match found[..] {
        [] => {
            return Post::text(format!("Nothing in the lore matches “{quoted}”.")).buttons(book::contents(None, view));
        }
        [only] => return book::read(Page::Entry(only.id, 0), view),
        _ => Post::text(format!("{} for “{quoted}”", count(found.len(), "result"))),
    };
    let words = query.0.join(" ");
    let can_page = serde_json::to_string(&words).is_ok_and(|json| json.encode_utf16().count() <= PAGED_QUERY);
    let turn_to = |page| can_page.then(|| Act::Find(words.clone(), page));
    book::listing(post, &found, page, |story| query.excerpt(story), turn_to, view).buttons(book::contents(None, view))
}
