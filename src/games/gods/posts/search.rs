//! Searching the lore, whatever its case and accents.

use itertools::Itertools;

use super::{Act, Page, View, book, words};
use crate::{
    games::gods::rules::{Entry, QuestionId},
    posts::{Post, SPOILER_COVER, clip, count, cover_spoilers, escape_start},
    typed::{bare, named},
};

/// The longest search that fits in a button's id, in the UTF-16 units of its JSON.
const PAGED_QUERY: usize = 60;

/// Words that must all occur, in any order.
pub struct Query(Vec<String>);

impl Query {
    pub fn new(typed: &str) -> Self {
        Self(bare(typed.trim_end_matches('…')).split_whitespace().unique().map(Into::into).collect())
    }

    pub fn matches(&self, text: &str) -> bool {
        let text = bare(text);
        self.0.iter().all(|word| text.contains(word))
    }

    /// The entries whose question, god or wordings match, oldest first. A hit in a spoiler would give it away.
    pub fn run<'a>(&self, view: &View<'a>) -> Vec<&'a Entry> {
        let is_match = |entry: &&Entry| {
            let wordings = entry.earlier.iter().chain([&entry.wording]).map(|wording| wording.text);
            let prose = wordings.chain(entry.question()).map(|text| cover_spoilers(view.names.raw(text), " "));
            let god = entry.god.iter().map(|god| view.names.raw(god.name).into());
            self.0.is_empty() || self.matches(&prose.chain(god).join("\n"))
        };
        view.table.lore.iter().filter(is_match).collect()
    }

    /// A story from just before its first match, if that would otherwise be out of sight.
    fn excerpt(&self, story: &str) -> String {
        const LEAD_IN: usize = 5;
        let story = cover_spoilers(story, SPOILER_COVER);
        let is_match = |text: &str| self.0.iter().any(|word| bare(text).contains(word));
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
    let numbered = bare(typed).parse::<QuestionId>().ok().filter(|id| bare(typed) == bare(&id.to_string()));
    if let Some(entry) = numbered.and_then(|id| view.table.entry(id)) {
        return book::read(Page::Entry(entry.id, 0), view);
    }
    if query.0.is_empty() {
        return book::read(Page::Pantheon(0), view);
    }
    let (found, quoted) = (query.run(view), escape_start(&typed.split_whitespace().join(" "), 100));
    let post = match found[..] {
        [] => {
            return Post::text(format!("Nothing in the lore matches “{quoted}”.")).buttons(book::contents(None, view));
        }
        [only] => return book::read(Page::Entry(only.id, 0), view),
        _ => Post::text(format!("{} for “{quoted}”", count(found.len(), "result"))),
    };
    let words = named(typed).split_whitespace().unique().join(" ");
    let can_page = serde_json::to_string(&words).is_ok_and(|json| json.encode_utf16().count() <= PAGED_QUERY);
    let turn_to = |page| can_page.then(|| Act::Find(words.clone(), page));
    book::listing(post, &found, page, |story| query.excerpt(story), turn_to, view).buttons(book::contents(None, view))
}
