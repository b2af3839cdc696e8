//! The index of the lore, and its lists.

use itertools::Itertools;

use super::{COLOUR, Character, Entry, LoreAction, Selection, Subject, timeline};
use crate::{
    ids::TableId,
    language::{Key, key},
    posts::{Button, Choice, Menu, Panel, Post, Route, Spans, clip, gist, limits, quote, say, spans},
    referee::lore::EntryKind,
    typed::words,
};

/// So many entries, each with an [`EXCERPT`], always fit one message.
pub const PER_PAGE: usize = 5;
pub const EXCERPT: usize = 200;
/// The longest search that fits in a button's id, in the UTF-16 units of its JSON.
const PAGED_SEARCH: usize = 48;

pub struct Index {
    pub home: TableId,
    /// How many entries each selection holds. None is empty.
    pub counts: Vec<(Selection, usize)>,
    /// The last few events of the timeline.
    pub latest: Vec<Entry>,
    /// Whether players' entries go in without waiting. Only the keeper is told.
    pub lets_all_in: Option<bool>,
}

impl Index {
    pub fn post(&self) -> Post {
        let button = |label: Spans, action: LoreAction| action.button(label, self.home);
        let list = |(selection, entries): &(Selection, usize)| {
            button(
                say!("lore-button-list", heading = heading(selection), entries = *entries),
                LoreAction::List { selection: selection.clone(), page: 0 },
            )
        };
        let body = match self.counts[..] {
            [] => say!("lore-index-empty"),
            _ => say!("lore-index-how-links-work"),
        };
        let gate = self.lets_all_in.map(|is_open| {
            let label = if is_open { say!("lore-button-ask-me") } else { say!("lore-button-let-all-in") };
            button(label, LoreAction::LetAllIn(!is_open))
        });
        let tools = [
            button(say!("lore-button-search"), LoreAction::Search).primary(),
            button(say!("lore-button-add"), LoreAction::Add(None)),
        ];
        let mut panel = Panel::new(say!("lore-index"), body).colour(COLOUR);
        let has_timeline = !self.latest.is_empty();
        if has_timeline {
            panel =
                panel.field(say!("lore-heading-timeline"), Spans::lines(self.latest.iter().map(Entry::in_timeline)));
        }
        Post::default()
            .panel(panel)
            .buttons(self.counts.iter().map(list).chain(has_timeline.then(|| timeline::button(self.home))))
            .buttons(tools.into_iter().chain(gate))
    }
}

/// One page of a list.
pub struct EntryList {
    pub home: TableId,
    pub selection: Selection,
    pub total: usize,
    /// From 0.
    pub page: usize,
    pub entries: Vec<Entry>,
    pub characters: Vec<Character>,
}

impl EntryList {
    pub fn post(&self) -> Post {
        let Self { home, selection, total, page, entries, characters } = self;
        let ways_on = [
            LoreAction::Search.button(say!("lore-button-search"), *home),
            LoreAction::Index.button(say!("lore-button-index"), *home),
        ];
        let opening = match (selection, total + characters.len()) {
            (Selection::Found(sought), 0) => say!("lore-no-matches", sought = quote(sought).start(100)),
            (Selection::Found(sought), _) => say!("lore-best-matches", sought = quote(sought).start(100)),
            (_, total) => say!("lore-list", heading = heading(selection), entries = total),
        };
        let pages = total.div_ceil(PER_PAGE);
        let title = (pages > 1).then(|| say!("lore-page-of", page = page + 1, pages = pages));
        let cast =
            Spans::lines(characters.iter().map(|character| spans!["🎭 ", character.name.quote().exact().bold()]));
        let add = |panel: Panel, entry: &Entry| {
            panel.field(Spans::join([entry.year(), entry.title_within(110)], " · "), self.excerpt(entry))
        };
        let panel = entries.iter().fold(Panel::new(title, cast).colour(COLOUR), add);
        let choices = characters.iter().map(Character::choice).chain(entries.iter().map(Entry::choice));
        let menu = Menu::new(
            say!("lore-menu-read"),
            Route::new(*home, None, &LoreAction::Open),
            choices.take(limits::CHOICES),
        );
        let post = Post::text(opening);
        let post = if menu.choices.is_empty() { post } else { post.panel(panel) };
        post.menu(menu).buttons(self.turners(pages)).buttons(ways_on)
    }

    /// From just before the first word that was sought, if that would otherwise be out of sight.
    fn excerpt(&self, entry: &Entry) -> Spans {
        const LEAD_IN: usize = 5;
        let sought = if let Selection::Found(sought) = &self.selection { words(sought) } else { Vec::new() };
        let is_match =
            |text: &str| words(text).iter().any(|word| sought.iter().any(|each| word.bare.starts_with(&each.bare)));
        let told = entry.told();
        let story = gist(&told);
        match story.split_whitespace().position(is_match) {
            Some(at) if at > LEAD_IN && !is_match(&clip(&story, EXCERPT)) => {
                let rest = story.split_whitespace().skip(at - LEAD_IN).join(" ");
                spans!["…", entry.quote_told(&rest).start(EXCERPT)]
            }
            _ => entry.quote_told(&told).excerpt(EXCERPT),
        }
    }

    fn turners(&self, pages: usize) -> Vec<Button> {
        if let Selection::Found(sought) = &self.selection
            && !serde_json::to_string(sought).is_ok_and(|json| json.encode_utf16().count() <= PAGED_SEARCH)
        {
            return Vec::new();
        }
        let button =
            |(label, page)| LoreAction::List { selection: self.selection.clone(), page }.button(label, self.home);
        turns(self.page, pages).map(button).collect()
    }
}

/// Lists the labels of the buttons that turn the page, each with the page that it leads to.
pub fn turns(page: usize, pages: usize) -> impl Iterator<Item = (Key, usize)> {
    let turns = [
        (page > 1).then_some((key!("lore-first-page"), 0)),
        page.checked_sub(1).map(|previous| (key!("lore-previous-page"), previous)),
        (page + 1 < pages).then_some((key!("lore-next-page"), page + 1)),
        (page + 2 < pages).then(|| (key!("lore-last-page"), pages - 1)),
    ];
    turns.into_iter().flatten()
}

impl Character {
    pub fn choice(&self) -> Choice {
        let label = say!("lore-character-choice", character = self.name.quote().exact());
        Choice::new(label, Subject::Character(self.id).value())
    }
}

fn heading(selection: &Selection) -> Key {
    match selection {
        Selection::Kind(kind) => kind.map_or(key!("lore-heading-answers-and-notes"), EntryKind::plural),
        Selection::Settled(_) => key!("lore-heading-answers"),
        Selection::Secret => key!("lore-heading-secret"),
        Selection::Waiting => key!("lore-heading-waiting"),
        Selection::About(_) => key!("lore-heading-said-of-it"),
        Selection::Timeline => key!("lore-heading-timeline"),
        Selection::Found(_) => key!("lore-heading-found"),
    }
}
