//! The channel's posts about the world as a whole: its lobby, its ages and its status.

use itertools::Itertools;

use super::{
    Act, FormAct, PageAct, SequelAct, View, WorldAct, WorldPage, automa, book, gm, question, themes, words,
    words::{age_at, name_list, number},
};
use crate::{
    cards::{Card, Rank, Suit},
    games::gods::rules::{Column, EntrySource, MAX_OPEN, MAX_PLAYERS, Mark, QuestionKind, QuestionView},
    posts::{Button, Panel, Post, Spans, Until, board, chronicle, help, say, spans},
    referee::Progress,
};

/// With more seats than this, or several open questions, the status would outgrow a phone, so the counts
/// of cards are behind a button.
const SEATS_IN_STATUS: usize = 4;
const NAMED_IN_A_CROWD: usize = 2;

/// The opening post, edited as people sit down.
pub fn lobby(view: &View) -> Post {
    let names = view.names;
    let world = view.table;
    let players = world.mortals().collect_vec();
    let seated = if players.is_empty() { say!("gods-lobby-nobody") } else { name_list(&players, view) };
    let ages = world.ages.iter().enumerate().map(|(place, age)| match age.name {
        Some(_) => say!("gods-lobby-own-age", age = age_at(place, view), standard = age.column.word()),
        None => age_at(place, view),
    });
    let mut panel = Panel::default()
        .field(say!("gods-lobby-players", players = players.len(), most = MAX_PLAYERS), seated)
        .field(say!("gods-lobby-ages"), Spans::join(ages, " → "))
        .colour(words::colour(Column::God));
    let automas = world.automas().collect_vec();
    if !automas.is_empty() {
        panel = panel.field(say!("gods-lobby-automas"), name_list(&automas, view));
    }
    if let Some((_, god)) = world.pantheon().into_iter().find(|(entry, _)| entry.source == EntrySource::FirstGod) {
        panel = panel.field(say!("gods-lobby-first-god"), names.text(god.name));
    }
    if !world.topics.is_empty() {
        panel = panel.field(say!("gods-lobby-topics"), say!("gods-topic-count", topics = world.topics.len()));
    }
    let opening = say!("gods-new-world", world = names.text(world.name), gm = names.name(world.gm));
    let guests = Spans::list(names.invited.iter().copied());
    let kept = (!guests.is_empty()).then(|| say!("gods-lobby-invited", guests = guests));
    let post = Post::text(Spans::lines([Some(opening), kept])).panel(panel).keyed("lobby");
    let join = names.button(say!("gods-button-join"), None, &WorldAct::Join).primary();
    let rules = help::button(names.table);
    if world.progress != Progress::Lobby {
        return post.ask(say!("gods-lobby-begun"), Until::TheEnd).buttons([join, rules]);
    }
    // The table waits for the GM once there is someone to play with.
    let can_begin = !players.is_empty() || !automas.is_empty();
    let post = if can_begin {
        post.ask(say!("gods-lobby-request"), Until::answered(world.chapter, world.host))
    } else {
        post.ask(say!("gods-lobby-request-alone"), Until::Closed(world.chapter))
    };
    let begin = can_begin.then(|| names.button(say!("gods-button-begin-gm"), world.chapter, &WorldAct::Begin));
    post.buttons([Some(join), begin, automa::alone_button(view), automa::add_button(view)].into_iter().flatten())
        .buttons([
            names.button(say!("gods-button-topics"), None, &PageAct::Topics(0)),
            names.button(say!("gods-gm-screen"), None, &PageAct::Gm),
            rules,
        ])
}

pub fn new_age(view: &View) -> Post {
    let world = view.table;
    let before = match world.age.checked_sub(1).and_then(|place| Some((place, world.ages.get(place)?.years()))) {
        None => say!("gods-cards-dealt"),
        Some((place, 0)) => say!("gods-age-over", age = age_at(place, view)),
        Some((place, years)) => say!("gods-age-over-after", age = age_at(place, view), years = words::years(years)),
    };
    let post = Post::text(spans![before, " ", say!("gods-age-begins", age = age_at(world.age, view))]);
    let mut post = with_floor(post.panel(age_panel(view)), Vec::new(), view);
    // What each card burns is in every bid's menu too, so that gives way on a phone.
    if !post.fits_in_channel(view.names.shown_in) {
        post.panels.iter_mut().for_each(|panel| _ = panel.fields.pop());
    }
    post
}

pub fn age_panel(view: &View) -> Panel {
    let world = view.table;
    let age = world.current_age();
    let title = say!("gods-age-title", age = age_at(world.age, view), place = world.age + 1, ages = world.ages.len());
    let themes = themes::current_themes(view);
    let bands = [("2-4", Rank::Two), ("5-7", Rank::Five), ("8-10", Rank::Eight), ("J-A", Rank::Jack)];
    let burn = |(band, rank)| {
        let burnt = Spans::figure(age.column.burn(Card::new(rank, Suit::Clubs))).bold();
        say!("labelled", label = band, words = burnt)
    };
    let panel = Panel::new(title, themes::purpose(age, view))
        .field(say!("gods-age-themes"), if themes.is_empty() { say!("gods-age-no-themes") } else { themes })
        .field(say!("gods-age-burns"), Spans::join(bands.map(burn), " · "))
        .colour(words::colour(age.column));
    if age.card_years() == 0 {
        return panel;
    }
    let years = say!("gods-age-years-per-card", years = words::years(age.card_years()));
    let length = Spans::join([Some(years), age.column.mark().map(can_end_once)], " ");
    Panel { body: panel.body.line(length.small()), ..panel }
}

fn can_end_once(mark: Mark) -> Spans {
    let (mark, times) = words::mark(mark);
    say!("gods-age-can-end-once", mark = mark, times = times)
}

/// Adds what anyone can do next, with the post's `own` buttons among it.
pub fn with_floor(post: Post, own: Vec<Button>, view: &View) -> Post {
    let world = view.table;
    if world.progress != Progress::Playing {
        return post;
    }
    if !world.open.is_empty() && world.open.iter().all(|open| open.topic.by_automa) {
        return with_short_floor(post, own, view);
    }
    let words = if world.open.is_empty() {
        say!("gods-anyone-can-ask")
    } else {
        say!("gods-still-open", questions = words::numbers(world.open.iter().map(|open| open.topic.id))).small()
    };
    post.ask(words.named("floor"), until_next_floor())
        .buttons(asking_buttons(view).into_iter().chain(own))
        .buttons(table_buttons(view))
}

/// An automa's question follows with buttons of its own, and must not be crowded off the screen.
fn with_short_floor(post: Post, own: Vec<Button>, view: &View) -> Post {
    let is_form = |button: &Button| button.route.action::<FormAct>().is_some();
    let asking = asking_buttons(view).into_iter().filter(is_form);
    let pages = [
        view.names.button(say!("gods-button-world"), None, &PageAct::Read(WorldPage::Pantheon(0))),
        view.names.button(say!("gods-gm-screen"), None, &PageAct::Gm),
    ];
    post.until(until_next_floor()).buttons(asking.chain(own).chain(pages))
}

/// Only the newest post has the buttons for what anyone can do.
fn until_next_floor() -> Until {
    Until::Superseded("floor".into())
}

pub fn asking_buttons(view: &View) -> Vec<Button> {
    let button = |label, act: Act| view.names.button(label, None, &act);
    if view.table.open.len() >= MAX_OPEN {
        return Vec::new();
    }
    let new_god = (view.table.column() != Column::Basic)
        .then(|| button(say!("gods-button-new-god"), FormAct::Ask(QuestionKind::NewGod).into()));
    let ask = button(say!("gods-button-ask"), FormAct::Ask(QuestionKind::Question).into());
    let ask = if view.table.open.is_empty() { ask.primary() } else { ask };
    let buttons = [Some(ask), new_god, Some(button(say!("gods-button-inspire"), WorldAct::Inspire.into()))];
    buttons.into_iter().flatten().collect()
}

fn table_buttons(view: &View) -> Vec<Button> {
    let button = |label, act: Act| view.names.button(label, None, &act);
    let mut buttons = vec![
        button(say!("gods-button-hand"), PageAct::Hand.into()),
        button(say!("gods-button-world"), PageAct::Read(WorldPage::Pantheon(0)).into()),
        button(say!("gods-gm-screen"), PageAct::Gm.into()),
        help::button(view.names.table),
    ];
    // An automa's question has the way on under it.
    if view.table.current_age().marks_reached && view.table.open.iter().all(|open| !open.topic.by_automa) {
        buttons.extend(gm::ways_on(view).into_iter().next().map(|next| for_gm(next, view)));
    }
    buttons
}

/// Marks a button of the GM's screen for the channel, where others see it too.
pub fn for_gm(button: Button, view: &View) -> Button {
    if view.table.is_alone() {
        button
    } else {
        Button::new(say!("gods-button-for-gm", label = button.label), button.route)
    }
}

pub fn status(view: &View) -> Post {
    let names = view.names;
    let world = view.table;
    match world.progress {
        Progress::Lobby => Post { key: None, ..lobby(view) },
        Progress::Finished => {
            Post::text(say!("gods-world-finished", world = names.text(world.name), tally = book::tally(view)))
                .panel(book::timeline(view))
                .buttons([
                    names
                        .button(say!("gods-button-read-world"), None, &PageAct::Read(WorldPage::Pantheon(0)))
                        .primary(),
                    names.button(say!("gods-button-make-character"), None, &SequelAct::Character),
                    chronicle::button(names.table),
                ])
        }
        Progress::Playing => {
            let post = Post::text(spans!["🌍 ", names.text(world.name).bold(), " · ", age_so_far(view)]);
            let post = match world.lull {
                Some(lull) => post.ask(say!("gods-anyone-can-ask"), Until::answered(lull, world.host)),
                None => with_waits(post, view),
            };
            let post = post.until(until_next_floor());
            let is_small = world.players.len() <= SEATS_IN_STATUS && world.open.len() <= 1;
            let button = |label, act: Act| names.button(label, None, &act);
            let others = [
                Some(button(say!("gods-button-join"), WorldAct::Join.into())),
                Some(button(say!("gods-button-this-age"), PageAct::Age.into())),
                (!is_small).then(|| button(say!("gods-status-cards"), PageAct::Counts.into())),
            ];
            Post { panels: is_small.then(|| card_counts(view)).into_iter().collect(), ..post }
                .buttons(world.open.iter().map(|open| slip_button(open, view).primary()))
                .buttons(
                    asking_buttons(view).into_iter().chain(others.into_iter().flatten()).chain(table_buttons(view)),
                )
                .with_controls_named("status")
        }
    }
}

/// The current age, its length, and whether it can end.
pub fn age_so_far(view: &View) -> Spans {
    let age = view.table.current_age();
    let name = words::age_name(age, view);
    let so_far = match age.years() {
        0 => name,
        years => say!("gods-age-so-far", age = name, years = words::years(years)),
    };
    Spans::lines([Some(so_far), age.column.mark().map(|mark| progress_towards(mark, view).small())])
}

fn progress_towards(mark: Mark, view: &View) -> Spans {
    let short = &view.table.short_of_mark;
    if short.is_empty() {
        let (mark, times) = words::mark(mark);
        say!("gods-age-can-end-now", mark = mark, times = times)
    } else {
        spans![can_end_once(mark), " ", say!("gods-short-of-mark", players = name_list(short, view))]
    }
}

/// Adds a line for each open question.
pub fn with_waits(post: Post, view: &View) -> Post {
    view.table.open.iter().fold(post, |post, open| {
        post.ask(waiting(open, view).named(format!("waiting:{}", open.prompt.0)), question::until_answered(open))
    })
}

/// `**Q3** waits for Ann to answer: Who made the sea?` Several are in small print, to fit a phone.
fn waiting(open: &QuestionView, view: &View) -> Spans {
    let task = match open.answering() {
        None => "bid",
        Some(answering) if question::is_orphaned(open, answering) => "close",
        Some(answering) if answering.draft.is_some() => "agree",
        Some(_) => "answer",
    };
    // Several questions that each named a large table would not fit a phone.
    let is_crowded = view.table.open.len() > 1 && open.awaited.len() > NAMED_IN_A_CROWD + 1;
    let most = if is_crowded { NAMED_IN_A_CROWD } else { open.awaited.len() };
    let players = board::first_players(open.awaited.iter().map(|&seat| view.names.mention(seat)), most);
    let words = view.names.quote(open.topic.text).prose_excerpt(100);
    let line = say!("gods-waiting", task = task, question = number(open.topic.id), players = players, words = words);
    if view.table.open.len() > 1 { line.small() } else { line }
}

pub fn slip_button(open: &QuestionView, view: &View) -> Button {
    let id = open.topic.id;
    let label = match open.answering() {
        Some(_) => say!("gods-button-answer-to", question = number(id)),
        None => say!("gods-button-bid-on", question = number(id)),
    };
    view.names.button(label, open.prompt, &PageAct::Slip(id))
}

pub fn card_counts(view: &View) -> Panel {
    let lines = view.table.players.iter().map(|player| {
        let role = (player.seat == view.table.gm).then(|| say!("gods-tag-gm"));
        let gone = player.vacant.then(|| say!("gods-tag-left"));
        let automa = player.is_automa.then(|| say!("gods-tag-automa"));
        let name = Spans::join([Some(view.names.name(player.seat).bold()), role, gone, automa], " ");
        say!("gods-card-counts", player = name, hand = player.hand, deck = player.deck, pool = player.pool)
    });
    Panel::new("", Spans::lines(lines).named("cards")).colour(words::colour(view.table.column()))
}
