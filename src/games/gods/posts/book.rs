//! `/world`: the timeline and the pantheon, which lead into the lore.

use itertools::Itertools;

use super::{
    PageAct, View, WorldPage, words,
    words::{answer_count, few_writers, number},
};
use crate::{
    games::gods::rules::{Age, Column},
    language::key,
    posts::{
        Choice, Menu, Panel, Post, Spans, limits,
        lore::{
            self, Entry, LoreAction,
            lists::{EXCERPT, turns},
        },
        say, spans,
    },
    referee::Progress,
};

/// This many gods fit a phone's screen.
const GODS_IN_PAGE: usize = 4;

/// The first page has the timeline, with as many of these latest events as fit, and those after it the pantheon.
pub fn front_page(page: usize, events: &[Entry], view: &View) -> Post {
    let with_latest = |count: usize| page_with(page, &events[events.len() - count..], view);
    (2..=events.len())
        .rev()
        .map(with_latest)
        .find(|post| post.fits(view.names.shown_in))
        .unwrap_or_else(|| with_latest(events.len().min(1)))
}

fn page_with(page: usize, events: &[Entry], view: &View) -> Post {
    let names = view.names;
    let world = view.table;
    let gods = world.pantheon();
    let pages = 1 + gods.len().div_ceil(GODS_IN_PAGE);
    let page = page.min(pages - 1);
    let post = Post::text(spans!["🌍 ", names.text(world.name).bold(), " · ", tally(view)]);
    let (post, shown) = match page.checked_sub(1) {
        None => (
            post.panel(timeline_with(events, view)).panel(gods_in_brief(view)),
            &gods[..gods.len().min(limits::CHOICES)],
        ),
        Some(page) => (post.panel(pantheon(page, view)), leaf(&gods, page).2),
    };
    let choices =
        shown.iter().map(|(entry, god)| Choice::new(spans![number(entry.id), " · ", names.text(god.name)], entry.id));
    let turner = |(label, page)| names.button(label, None, &PageAct::Read(WorldPage::Pantheon(page)));
    let topics = (world.progress != Progress::Finished)
        .then(|| names.button(say!("gods-button-topics"), None, &PageAct::Topics(0)));
    let ways_on = [
        names.button(say!("gods-button-all-answers"), None, &PageAct::Read(WorldPage::Lore { age: None, page: 0 })),
        LoreAction::Search.button(say!("gods-button-search"), names.table),
        LoreAction::Index.button(say!("gods-button-all-lore"), names.table),
    ];
    let post = post.menu(Menu::new(say!("gods-menu-gods"), names.route(None, &PageAct::Entries), choices));
    if page > 0 {
        return post.buttons(turns(page, pages).map(turner));
    }
    let to_events = (!events.is_empty()).then(|| lore::timeline::button(names.table));
    let to_pantheon = (pages > 1).then(|| turner((key!("gods-pantheon"), 1)));
    post.menu(ages_menu(view)).buttons(to_pantheon.into_iter().chain(to_events).chain(ways_on).chain(topics))
}

/// Names the first few gods, each with its power.
pub fn gods_in_brief(view: &View) -> Panel {
    let gods = view.table.pantheon();
    let named = gods.iter().take(GODS_IN_PAGE).map(|(entry, god)| {
        say!("gods-god-and-standing", god = view.names.text(god.name).bold(), standing = words::standing(entry, god))
    });
    let more = (gods.len() > GODS_IN_PAGE).then(|| "…".into());
    let body = if gods.is_empty() { say!("gods-pantheon-empty") } else { Spans::join(named.chain(more), " · ") };
    Panel::new("", body).colour(words::colour(Column::God))
}

/// `2 gods, 14 answers, 31,200 years`
pub fn tally(view: &View) -> Spans {
    let world = view.table;
    say!("gods-tally", gods = world.pantheon().len(), answers = world.answers(), years = words::years(world.years()))
}

pub fn timeline(view: &View) -> Panel {
    timeline_with(&[], view)
}

/// Each event follows the age that it falls in, or else the last age that was reached. They come the earliest first.
fn timeline_with(events: &[Entry], view: &View) -> Panel {
    let mut events = events.iter().peekable();
    let (mut lines, mut years) = (Vec::new(), 0);
    for (place, age) in view.table.ages.iter().enumerate() {
        years += i128::from(age.years());
        let is_within = |event: &&Entry| place == view.table.age || event.stored.year.map(i128::from) <= Some(years);
        lines.extend(timeline_line(place, age, view));
        lines.extend(events.peeking_take_while(is_within).map(|event| spans!["- ", event.in_timeline()]));
    }
    Panel::new(say!("gods-timeline"), Spans::lines(lines)).colour(words::colour(Column::Now))
}

/// `None` for an age that a finished world never reached.
fn timeline_line(place: usize, age: &Age, view: &View) -> Option<Spans> {
    let world = view.table;
    let name = age.name.map_or_else(|| age.column.name().into(), |name| view.names.quote(name).start(40));
    let years = Spans::from((age.card_years() > 0).then(|| words::years(age.years())));
    let answers = world.answers_in(place);
    Some(match world.progress {
        Progress::Finished if place > world.age => return None,
        Progress::Playing if place == world.age => {
            let answers = say!("gods-timeline-answers-so-far", answers = answers);
            Spans::join([spans!["▶ ", name.bold()], years, answers], " · ")
        }
        Progress::Playing | Progress::Finished if place <= world.age => {
            Spans::join([name.bold(), years, answer_count(answers)], " · ")
        }
        _ => say!("gods-timeline-to-come", age = name),
    })
}

fn pantheon(page: usize, view: &View) -> Panel {
    let gods = view.table.pantheon();
    let (page, pages, shown) = leaf(&gods, page);
    let title = say!("gods-pantheon-title", page = page + 1, pages = pages);
    let panel = Panel::new(title, "").colour(words::colour(Column::God));
    shown.iter().fold(panel, |panel, (entry, god)| {
        let lore = view.names.quote(entry.wording.text).excerpt(EXCERPT);
        let creators = few_writers(&god.creators, entry.first_text(), view);
        let creators = (!creators.is_empty()).then(|| say!("gods-pantheon-creators", players = creators));
        let credits = [creators, words::own_god(entry, view)].into_iter().flatten().map(Spans::italic);
        panel.field(words::entry_title(entry, view), credits.fold(lore, Spans::line))
    })
}

/// The nearest page that exists, the number of pages, and that page's items.
fn leaf<T>(items: &[T], page: usize) -> (usize, usize, &[T]) {
    let pages = items.len().div_ceil(GODS_IN_PAGE).max(1);
    let page = page.min(pages - 1);
    (page, pages, items.chunks(GODS_IN_PAGE).nth(page).unwrap_or_default())
}

fn ages_menu(view: &View) -> Menu {
    let told = view.table.ages.iter().enumerate().filter(|(place, _)| view.table.answers_in(*place) > 0);
    let choices = told.map(|(place, &age)| {
        Choice::new(words::age_name(age, view), place).describe(answer_count(view.table.answers_in(place)))
    });
    Menu::new(say!("gods-menu-ages"), view.names.route(None, &PageAct::Eras), choices)
}
