//! `/world`: the pantheon, the timeline and the lore, a page at a time.

use itertools::Itertools;

use super::{
    Act, Page, View, question, words,
    words::{age_at, few_writers, writers},
};
use crate::{
    cards::spell,
    games::gods::rules::{Age, Column, Entry, QuestionId, Wording},
    posts::{Button, Choice, Menu, Panel, Post, count, escape_start},
    referee::Progress,
};

/// With [`EXCERPT`], this keeps any page within one message.
const PER_PAGE: usize = 5;
pub const EXCERPT: usize = 200;

pub fn read(page: Page, view: &View) -> Post {
    let (names, world) = (view.names, view.table);
    match page {
        Page::Pantheon(page) => {
            let gods = world.pantheon().into_iter().map(|(entry, _)| entry).collect_vec();
            let (page, pages, shown) = leaf(&gods, page);
            let post = Post::text(format!("🌍 **{}** · {}", names.text(world.name), tally(view)));
            let post = if page == 0 { post.panel(timeline(view)) } else { post };
            post.panel(pantheon(page, view))
                .menu(entries_menu("Read about a god", shown, view))
                .menu(ages_menu(view))
                .buttons(turners(page, pages, |page| Some(Act::Read(Page::Pantheon(page))), view))
                .buttons(contents(Some(Page::Pantheon(0)), view))
        }
        Page::Lore(age, page) => {
            let entries = world.lore.iter().filter(|entry| age.is_none_or(|age| entry.age == age)).collect_vec();
            let of = age.map_or_else(|| names.text(world.name), |age| age_at(age, view));
            let post = Post::text(format!("📜 **{of}** · {}", count(entries.len(), "answer")));
            let turn_to = |page| Some(Act::Read(Page::Lore(age, page)));
            listing(post, &entries, page, |story| words::excerpt(story, EXCERPT), turn_to, view)
                .menu(ages_menu(view))
                .buttons(contents(Some(Page::Lore(age, 0)), view))
        }
        Page::Entry(id, back) => entry(id, back, view).buttons(contents(None, view)),
    }
}

/// `2 gods, 14 answers, 31,200 years`
pub fn tally(view: &View) -> String {
    let world = view.table;
    let (gods, answers) = (count(world.pantheon().len(), "god"), count(world.lore.len(), "answer"));
    format!("{gods}, {answers}, {}", words::years(world.years()))
}

pub fn timeline(view: &View) -> Panel {
    let world = view.table;
    let answers = world.lore.iter().counts_by(|entry| entry.age);
    let line = |(place, age): (usize, &Age)| {
        let name = escape_start(&words::age_name(*age, view), 40);
        let years =
            if age.column == Column::Basic { String::new() } else { format!(" · {}", words::years(age.years())) };
        let answers = count(answers.get(&place).copied().unwrap_or(0), "answer");
        match world.progress {
            Progress::Finished if place > world.age => None,
            Progress::Playing if place == world.age => Some(format!("▶ **{name}**{years} · {answers} so far")),
            Progress::Playing | Progress::Finished if place <= world.age => {
                Some(format!("**{name}**{years} · {answers}"))
            }
            _ => Some(format!("{name} · yet to come")),
        }
    };
    Panel::new("Timeline", world.ages.iter().enumerate().filter_map(line).join("\n")).colour(words::colour(Column::Now))
}

pub fn pantheon(page: usize, view: &View) -> Panel {
    let gods = view.table.pantheon();
    let (page, pages, shown) = leaf(&gods, page);
    let title = if pages > 1 { format!("Pantheon · page {} of {pages}", page + 1) } else { "Pantheon".into() };
    let panel = Panel::new(title, if gods.is_empty() { "No gods." } else { "" }).colour(words::colour(Column::God));
    shown.iter().fold(panel, |panel, (entry, god)| {
        let lore = words::excerpt(view.names.raw(entry.wording.text), EXCERPT);
        let creators = match god.creators[..] {
            [] => String::new(),
            _ => format!("\n*Created by {}*", few_writers(&god.creators, entry.first_text(), view)),
        };
        panel.field(words::entry_title(entry, view), lore + &creators)
    })
}

/// One page of entries, with a menu to read any of them in full.
pub fn listing(
    post: Post,
    entries: &[&Entry],
    page: usize,
    excerpt: impl Fn(&str) -> String,
    turn_to: impl Fn(usize) -> Option<Act>,
    view: &View,
) -> Post {
    let (page, pages, shown) = leaf(entries, page);
    if shown.is_empty() {
        return post;
    }
    let title = if pages > 1 { format!("Page {} of {pages}", page + 1) } else { String::new() };
    let panel = shown.iter().fold(Panel::new(title, ""), |panel, entry| {
        let story = excerpt(view.names.raw(entry.wording.text));
        let credit = credit(entry, &entry.wording, &few_writers(&entry.wording.by, entry.wording.text, view), view);
        panel.field(words::entry_title(entry, view), format!("{story}\n*{credit}*"))
    });
    post.panel(panel).menu(entries_menu("Read one in full", shown, view)).buttons(turners(page, pages, turn_to, view))
}

fn entry(id: QuestionId, back: usize, view: &View) -> Post {
    let (names, world) = (view.names, view.table);
    let Some(entry) = world.entry(id) else { return Post::text(format!("{id} is not in this world's lore.")) };
    let back = back.min(entry.earlier.len());
    let wording = entry.earlier.get(entry.earlier.len() - back).unwrap_or(&entry.wording);
    let asked = entry.question().map(|text| format!(" · **{}**", names.prose(text))).unwrap_or_default();
    let by = writers(&wording.by, wording.text, view);
    let mut post = Post::text(format!("**{id}**{asked}")).line(format!("-# {}", credit(entry, wording, &by, view)));
    let creators = entry.god.as_ref().map(|god| writers(&god.creators, entry.first_text(), view));
    if let Some(creators) = creators.filter(|creators| !creators.is_empty() && *creators != by) {
        post = post.line(format!("-# Created by {creators}"));
    }
    if back > 0 {
        post = post.line("This is an earlier wording, which a challenge replaced.");
    }
    let turn = |label, back| names.button(label, None, &Act::Read(Page::Entry(id, back)));
    let buttons = [
        (world.progress == Progress::Playing)
            .then(|| names.button(&format!("Challenge {id}"), None, &Act::Challenge(id))),
        (back < entry.earlier.len()).then(|| turn("Earlier wording", back + 1)),
        back.checked_sub(1).map(|back| turn("Later wording", back)),
    ];
    post.panel(names.story(words::entry_title(entry, view), wording.text).colour(question::colour_of(entry, view)))
        .buttons(buttons.into_iter().flatten())
}

/// `God age · Ann · K♠`
fn credit(entry: &Entry, wording: &Wording, authors: &str, view: &View) -> String {
    let cards = spell(&wording.cards.iter().copied().unique().collect_vec());
    [&age_at(entry.age, view), authors, &cards].into_iter().filter(|part| !part.is_empty()).join(" · ")
}

/// The nearest page that exists, the number of pages, and that page's items.
fn leaf<T>(items: &[T], page: usize) -> (usize, usize, &[T]) {
    let pages = items.len().div_ceil(PER_PAGE).max(1);
    let page = page.min(pages - 1);
    (page, pages, items.chunks(PER_PAGE).nth(page).unwrap_or_default())
}

fn turners(page: usize, pages: usize, turn_to: impl Fn(usize) -> Option<Act>, view: &View) -> Vec<Button> {
    let turns = [
        (page > 1).then_some(("« First", 0)),
        page.checked_sub(1).map(|previous| ("‹ Previous", previous)),
        (page + 1 < pages).then_some(("Next ›", page + 1)),
        (page + 2 < pages).then_some(("Last »", pages - 1)),
    ];
    turns
        .into_iter()
        .flatten()
        .filter_map(|(label, page)| Some(view.names.button(label, None, &turn_to(page)?)))
        .collect()
}

/// Leads to the other parts of the book: all but the one that is `open`.
pub fn contents(open: Option<Page>, view: &View) -> Vec<Button> {
    let parts = [("Pantheon", Page::Pantheon(0)), ("All answers", Page::Lore(None, 0))];
    let parts = parts.into_iter().filter(|(_, page)| open != Some(*page)).map(|(label, page)| (label, Act::Read(page)));
    parts.chain([("Search", Act::Search)]).map(|(label, act)| view.names.button(label, None, &act)).collect()
}

fn entries_menu(placeholder: &str, entries: &[&Entry], view: &View) -> Menu {
    let choice = |entry: &&Entry| Choice::new(&format!("{} · {}", entry.id, words::subject(entry, view)), entry.id);
    Menu::new(placeholder, view.names.route(None, &Act::Entries), entries.iter().map(choice))
}

fn ages_menu(view: &View) -> Menu {
    let answers = view.table.lore.iter().counts_by(|entry| entry.age);
    let choices = view.table.ages.iter().enumerate().filter_map(|(place, &age)| {
        Some(Choice::new(&words::age_name(age, view), place).describe(&count(*answers.get(&place)?, "answer")))
    });
    Menu::new("Read an age", view.names.route(None, &Act::Eras), choices)
}
