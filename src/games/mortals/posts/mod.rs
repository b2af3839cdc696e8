//! How the mortal phase looks.
//!
//! An open flip is answered in public, and that one reply carries all that its move did. Every other move is told to
//! the channel in a line, while its mover gets the page that it changed.

mod action;
pub mod builder;
pub mod choice;
mod contest;
pub mod files;
pub mod flip;
mod news;
pub mod odds;
pub mod party;
pub mod sheet;
#[cfg(test)]
mod tests;
mod view;
pub mod words;

pub use action::Act;
use itertools::Itertools;
pub use view::View;

use crate::{
    cards::spell,
    games::mortals::rules::{Campaign, CharacterId, Event, Flip, FlipStep, Origin, Refusal, Repair, Sheet},
    ids::Seat,
    posts::{Button, Guide, Post, Present, Reply, escape, escape_before_advice, help},
};

/// Told where a character enters.
const SCORING: &str = "-# A flip scores 1 for each card of its suit, and 1 for each pair of the other suit of that \
    colour. A score of 1 succeeds.";

impl Present for Campaign {
    const HELP: &'static str = "\
        **Of Gods and Mortals: the mortals.** Your character is a deck of twelve cards. When an action is uncertain, \
        `/flip` in its suit: ♠ conflict, ♥ social, ♦ intellect, ♣ physical. You draw 4 cards, or from 1 (hardest) to 8 \
        (easiest).\n\
        - Each card of the suit scores 1, and so does each pair of the other suit of its colour. A score of 1 succeeds.\n\
        - A letter (J, Q, K, A) lets you draw one extra card. It counts if you tell how its story comes in and the GM \
        agrees.\n\
        - Each point of Determination, and each XP of the suit, gives one reroll a session.\n\
        - In a `/contest` the higher score wins, then the higher sum.\n\
        - Injuries take your highest cards, and with no letter left you are out. XP buys better ones.\n\
        You need no set-up: your first `/flip` deals you a character. `/character show` has your sheet and its buttons. \
        A GM starts with `/gm claim`, and runs the game from `/gm party`.";

    const GUIDE: Guide = Guide {
        topic: "Of Gods and Mortals: characters and flips",
        pitch: "**A quick flip** `/flip`\nNo set-up: I deal you a character's deck the first time.",
        opened_by: "/gm claim",
        none_here: "This channel has no campaign. A GM starts one with `/gm claim`.",
    };

    fn title(view: &View) -> String {
        if view.names.place.is_some() { "Of Gods and Mortals campaign" } else { "Your own characters" }.into()
    }

    fn announce(events: &[&Event], view: &View) -> Vec<Post> {
        if flipped(events).is_some() {
            return Vec::new();
        }
        let mut post = tell(events, view);
        if events.iter().any(|event| matches!(event, Event::GmSeated { .. })) {
            post = party::with_doors(post, view);
        }
        if post.text.is_empty() { Vec::new() } else { vec![post] }
    }

    /// Only a secret flip is news to someone besides its mover.
    fn whisper(events: &[&Event], view: &View) -> Vec<Post> {
        let news = flipped(events).filter(|&(by, _, flip)| flip.secret && Some(by) != view.reader());
        news.map(|(_, step, flip)| flip::post(flip, Some(step), view).line(view.names.link())).into_iter().collect()
    }

    fn reply(events: &[&Event], view: &View) -> Reply {
        match flipped(events) {
            Some((_, step, flip)) if flip.secret => Reply::Private(flip_reply(flip, step, events, view)),
            Some((_, step, flip)) => Reply::Public(flip_reply(flip, step, events, &view.public())),
            None => events.iter().rev().find_map(|event| reply_to(event, events, view)).unwrap_or_else(|| {
                let told = events.iter().filter_map(|event| news::line(event, view)).join("\n");
                Reply::Quiet(if told.is_empty() {
                    "You are the GM here. `/gm party` is your screen.".into()
                } else {
                    told
                })
            }),
        }
    }

    fn status(view: &View) -> Post {
        party::status(view)
    }

    fn hand(view: &View) -> Post {
        let page = match view.playing() {
            _ if view.is_gm() => party::post(0, view),
            Some(sheet) => sheet::post(sheet, view),
            None => no_character(view),
        };
        let is_mine = |id| {
            let awaits_verdict = view.is_gm() && view.latest_flip(id).is_some_and(|flip| flip.at_stake().is_some());
            view.reader().is_some() && (view.player_of(id) == view.reader() || awaits_verdict)
        };
        party::prompts(view, is_mine).into_iter().chain([page]).fold(Post::default(), Post::followed_by)
    }

    /// A quiet session ends by itself, ahead of the move that finds it so.
    fn name_move(events: &[&Event], view: &View) -> Option<String> {
        let is_own = |event: &&&Event| events.len() == 1 || !matches!(event, Event::SessionStarted { .. });
        events.iter().filter(is_own).find_map(|event| Self::recount(event, view))
    }

    fn recount(event: &Event, view: &View) -> Option<String> {
        news::line(event, view)
    }

    fn explain(refusal: &Refusal, view: &View) -> Post {
        let escape = if refusal.names_a_command() { escape_before_advice } else { escape };
        let post = Post::text(escape(&refusal.to_string()));
        match refusal {
            Refusal::NoCharacter => no_character(view),
            Refusal::Out(_) => post.buttons([view.button("Make my character", Act::Create)]),
            Refusal::NoGm if view.names.place.is_some() => post.buttons([view.button("Be the GM", Act::Claim)]),
            _ => post,
        }
    }
}

fn flipped<'a>(events: &[&'a Event]) -> Option<(Seat, FlipStep, &'a Flip)> {
    events.iter().find_map(|event| match event {
        Event::Flipped { by, step, flip } => Some((*by, *step, flip)),
        _ => None,
    })
}

fn flip_reply(flip: &Flip, step: FlipStep, events: &[&Event], view: &View) -> Post {
    let mut post = flip::post(flip, Some(step), view);
    let call = view.table.calls.iter().find(|call| Some(call.prompt) == flip.contest);
    let open = view.table.contests.iter().find(|open| Some(open.contest.id) == flip.contest);
    let wants_verdict =
        (call.is_some() || open.is_some()) && open.is_none_or(|open| !open.contenders.contains(&flip.who.id));
    let contest = call.map(|call| contest::challenge(call, view)).or(open.map(|open| contest::open(open, view)));
    for event in events {
        post = match event {
            Event::Created { sheet, .. } => post
                .line(format!("-# Dealt a new character (`/character use` switches): {}", sheet::summary(sheet)))
                .line(SCORING)
                .buttons(
                    [view.button("Rename or see sheet", Act::Manage(sheet.id)), help::button(view.names.table)]
                        .map(Button::for_good),
                ),
            Event::SessionStarted { .. } => post.line("-# A new session: all rerolls are back."),
            Event::ContestSettled { contest } => post.followed_by(contest::settled(contest, view)),
            _ => post,
        };
    }
    let post = if wants_verdict { flip::with_verdict(post, flip, view) } else { post };
    contest.into_iter().fold(post, Post::followed_by).with_asks_last()
}

/// The channel's post for a move that is no flip.
fn tell(events: &[&Event], view: &View) -> Post {
    let calls = events.iter().filter_map(|event| if let Event::Called { call } = event { Some(call) } else { None });
    let mut post = contest::request(&calls.collect_vec(), view);
    for event in events {
        post = match event {
            // These come in runs while a character is being built, and would flood the channel.
            Event::Called { .. } | Event::Noted { .. } | Event::Rebuilt { .. } => post,
            Event::ContestSettled { contest } => post.followed_by(contest::settled(contest, view)),
            _ => news::line(event, view).into_iter().fold(post, Post::line),
        };
    }
    post
}

/// The page that an event has changed, under a line that says how.
fn reply_to(event: &Event, events: &[&Event], view: &View) -> Option<Reply> {
    let said = || Post::text(news::line(event, view).unwrap_or_default());
    let page = |id: CharacterId, draw: fn(&Sheet, &View) -> Post| view.sheet(id).map(|sheet| draw(sheet, view));
    let written = events.iter().filter(|event| matches!(event, Event::Created { .. } | Event::Edited { .. })).count();
    let (headline, page) = match event {
        Event::Created { .. } | Event::Edited { .. } if written > 1 => {
            let headline = format!("Imported {written} characters. Players take theirs with `/character use`.");
            (Post::text(headline), party::post(0, view))
        }
        Event::Created { sheet, origin, repairs } => (created(sheet, *origin, repairs, view), sheet::post(sheet, view)),
        Event::Rebuilt { sheet, repairs } => {
            (with_repairs(Post::text("✅ Saved."), repairs), builder::post(sheet, view.pool(sheet.id)?, None, view))
        }
        Event::Chosen { who, .. } => {
            (Post::text(format!("You now play {}.", view.bold(*who))), page(who.id, sheet::post)?)
        }
        Event::Noted { who, .. } => (Post::text("✅ Saved."), page(who.id, sheet::pick_note)?),
        Event::Claimed { who, .. } | Event::Renamed { who, .. } | Event::Upgraded { who, .. } => {
            (said(), page(who.id, sheet::post)?)
        }
        Event::Retired { sheet } => (said(), files::export([sheet], &[files::Format::Json], view)),
        Event::Awarded { to, .. } => match to[..] {
            [who] => (said(), page(who.id, sheet::manage)?),
            _ => (said(), party::post(0, view)),
        },
        Event::Injured { who, .. } | Event::Healed { who, .. } => (said(), page(who.id, sheet::manage)?),
        Event::Edited { after, .. } => (said(), sheet::manage(after, view)),
        Event::GmSeated { .. } => {
            (Post::text("You are the GM. `/gm party` brings this screen back."), party::post(0, view))
        }
        Event::Called { .. } | Event::SessionStarted { .. } if view.is_gm() => {
            let told = Post::text(tell(events, view).spent().text);
            (told, Post::default().buttons([view.button("Party", Act::Party(0))]))
        }
        _ => return None,
    };
    Some(Reply::Private(headline.followed_by(page)))
}

fn created(sheet: &Sheet, origin: Origin, repairs: &[Repair], view: &View) -> Post {
    let post = Post::text(format!("✨ {} is ready.", view.bold(sheet.named()))).line(SCORING);
    let Some(pool) = view.pool(sheet.id) else { return post };
    let source = if origin == Origin::Pool { "Your pool from the God phase" } else { "Your random pool" };
    let post = with_repairs(post.line(format!("-# {source}: {}", spell(pool))), repairs);
    if pool.len() > sheet.slots.len() { post.line("You can choose other cards until the first flip.") } else { post }
}

fn with_repairs(post: Post, repairs: &[Repair]) -> Post {
    if repairs.is_empty() { post } else { post.line(format!("-# To make a legal deck: {}.", words::repairs(repairs))) }
}

fn no_character(view: &View) -> Post {
    let post = choice::none(view.names.table);
    match view.mine.map(|(_, mine)| &mine.pool).filter(|pool| !pool.is_empty()) {
        Some(pool) => Post { text: format!("Your pool from the God phase is waiting: {}", spell(pool)), ..post },
        None => post,
    }
}
