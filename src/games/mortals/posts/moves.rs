//! What one move tells its scene, its mover, and those who are in on a secret.
//!
//! An open flip is answered in public, and that one reply carries all that its move did. Every other move is told to
//! its scene in a line, while its mover gets the page that it changed.

use itertools::Itertools;

use super::{
    PageAct, View, builder, call, contest, council, duel, face, files, flip, news, notes, party, scene, sheet, solo,
    tracker, words,
};
use crate::{
    games::mortals::rules::{Call, Campaign, CharacterId, Event, Flip, FlipStep, Origin, Repair, Sheet},
    ids::{PromptId, Seat},
    posts::{Button, Post, Present, Reply, Spans, height::TALLEST, help, say, spans},
};

pub fn announce(events: &[&Event], view: &View) -> Vec<Post> {
    let is_replied = flipped(events).is_some_and(|(_, step, flip)| !is_told_by_group(step, flip));
    let told = |events| if is_replied { Post::default() } else { tell(events, view) };
    // The start of a campaign or a session bears the fingerprint, so its post holds nothing that is ever edited.
    let start = events.iter().enumerate().find_map(|(at, event)| Some((at, news::start(event, view)?)));
    let (before, start, mut rest) = match start {
        Some((at, (start, sequel))) => (told(&events[..at]), start, sequel.followed_by(told(&events[at + 1..]))),
        None => (Post::default(), Post::default(), told(events)),
    };
    if events.iter().any(|event| matches!(event, Event::GmSeated { .. })) {
        rest = party::with_doors(rest, view);
    }
    let groups = events.iter().filter_map(|event| group_of(event)).unique().filter_map(|id| call::group(id, view));
    let scenes = events.iter().filter_map(|event| match event {
        Event::SceneOpened { scene, .. } => scene::of(*scene, view),
        _ => None,
    });
    // As for a new portrait, this post is where Discord keeps the picture for later flips.
    let portraits = events.iter().filter_map(|event| match event {
        Event::Shown { who, is_introduced: false } if view.face(who.id).portrait.is_some() => {
            Some(sheet::public(*who, view))
        }
        _ => None,
    });
    portraits
        .chain([before, start, rest])
        .filter(|post| !post.text.is_empty() || !post.panels.is_empty())
        .chain(scenes)
        .chain(tracker::announce(events, view))
        .chain(groups)
        .collect()
}

fn group_of(event: &Event) -> Option<PromptId> {
    match event {
        Event::Called { call } | Event::Declined { call } | Event::Withdrawn { call } => call.group,
        Event::Flipped { flip, .. } => flip.group,
        Event::Tallied { group, .. } => Some(*group),
        _ => None,
    }
}

/// An extra card has a story and a verdict, and so needs a post of its own.
fn is_told_by_group(step: FlipStep, flip: &Flip) -> bool {
    flip.group.is_some() && matches!(step, FlipStep::Drawn | FlipStep::Rerolled(_))
}

/// Only a secret flip or call, or a name that an NPC has lost, is whispered to someone besides its mover.
pub fn whisper(events: &[&Event], view: &View) -> Vec<Post> {
    let is_own = |call: &Call| call.secret && !view.is_gm();
    let post = |event: &&Event| match event {
        Event::Flipped { by, step, flip } if flip.secret && Some(*by) != view.reader() => {
            Some(flip::post(flip, Some(*step), Vec::new(), view))
        }
        Event::Called { call } if is_own(call) => Some(call::request(call, view)),
        Event::Withdrawn { call } if is_own(call) => news::line(event, view).map(Post::text),
        Event::MadeWay { .. } => news::line(event, view).map(Post::text),
        Event::Declined { call } if call.secret && view.is_gm() => news::line(event, view).map(Post::text),
        _ => None,
    };
    let source = || spans![Campaign::title(view), " ", view.names.link()].small();
    events.iter().filter_map(post).map(|post| post.line(source())).collect()
}

pub fn reply(events: &[&Event], view: &View) -> Reply {
    match own_reply(events, view) {
        Reply::Public(post) => Reply::Public(duel::with_ways_on(post, events, view)),
        reply => reply,
    }
}

fn own_reply(events: &[&Event], view: &View) -> Reply {
    match flipped(events) {
        Some((_, step, flip)) if flip.secret || is_told_by_group(step, flip) => {
            Reply::Private(flip_reply(flip, step, events, view))
        }
        Some((_, step, flip)) => Reply::Public(flip_reply(flip, step, events, &view.public())),
        None => events.iter().rev().find_map(|event| reply_to(event, events, view)).unwrap_or_else(|| {
            let told = Spans::lines(events.iter().map(|event| news::line(event, view)));
            Reply::Quiet(if told.is_empty() { say!("mortals-gm-already") } else { told })
        }),
    }
}

fn flipped<'a>(events: &[&'a Event]) -> Option<(Seat, FlipStep, &'a Flip)> {
    events.iter().find_map(|event| match event {
        Event::Flipped { by, step, flip } => Some((*by, *step, flip)),
        _ => None,
    })
}

fn flip_reply(flip: &Flip, step: FlipStep, events: &[&Event], view: &View) -> Post {
    let aside = |event: &&Event| match event {
        Event::Created { .. } => Some(say!("mortals-flip-dealt")),
        // A campaign's channel is told in a post of its own.
        Event::SessionStarted { .. } if view.names.place.is_none() => Some(say!("mortals-flip-new-session")),
        _ => None,
    };
    let mut post = flip::post(flip, Some(step), events.iter().filter_map(aside).collect(), view);
    let call = view.table.calls.iter().find(|call| Some(call.prompt) == flip.contest);
    let open = view.table.contests.iter().find(|open| Some(open.contest.id) == flip.contest);
    let wants_verdict =
        (call.is_some() || open.is_some()) && open.is_none_or(|open| !open.contenders.contains(&flip.who.id));
    let contest = call.map(|call| contest::challenge(call, view)).or(open.map(|open| contest::open(open, view)));
    for event in events {
        post = match event {
            Event::Created { sheet, .. } => {
                let to_sheet = view.button(say!("mortals-button-my-sheet"), PageAct::Sheet(sheet.id));
                post.buttons([to_sheet, help::button(view.names.table)].map(Button::for_good))
            }
            Event::ContestSettled { contest } => post.followed_by(contest::settled(contest, view)),
            _ => post,
        };
    }
    let is_duel = view.table.duels.iter().any(|duel| duel.flip.prompt == flip.prompt);
    if flip.contest.is_some() && contest.is_none() && !is_duel {
        post = post.buttons([flip::again(flip, view).for_good()].into_iter().chain(flip::suits(flip, view)));
        post = tracker::aftermath(events, view).into_iter().fold(post, Post::followed_by);
    }
    let post = if wants_verdict { flip::with_verdict(post, flip, view) } else { post };
    let whole = contest.into_iter().fold(post.clone(), Post::followed_by).with_asks_last();
    match call {
        // An extra card's story and verdict leave room only for the challenge in brief.
        Some(call) if whole.height(view.names.shown_in) > TALLEST => {
            post.followed_by(call::single(call, view)).with_asks_last()
        }
        _ => whole,
    }
}

/// All that is not told by a flip's reply, or by the post of a call on several.
fn tell(events: &[&Event], view: &View) -> Post {
    let mut post = Post::default();
    for event in events {
        post = match event {
            Event::Withdrawn { .. } => news::line(event, view).into_iter().fold(post, Post::line),
            _ if group_of(event).is_some() => post,
            // These come in runs while a character is being built, and would flood the channel.
            Event::Noted { .. } | Event::Rebuilt { .. } => post,
            // Its post also holds the tracker.
            Event::Tracked { .. } => post,
            // A scene has a post of its own, and the next one there says that it is over.
            Event::SceneOpened { .. } => post,
            Event::SceneEnded { .. } if events.iter().any(|event| matches!(event, Event::SceneOpened { .. })) => post,
            Event::Called { call } => post.followed_by(call::request(call, view)),
            Event::ContestSettled { contest } => post.followed_by(contest::settled(contest, view)),
            Event::Narrated { by, story, speaker, .. } => view
                .names
                .story_unless_said(scene::speaker(*speaker, *by, view), *story)
                .into_iter()
                .fold(post, Post::panel),
            Event::Shown { who, is_introduced: true } => {
                face::panel(*who, view).into_iter().fold(post.line(news::line(event, view)), Post::panel)
            }
            Event::SessionTold { number, heading } => post.followed_by(news::session_told(*number, *heading, view)),
            // The post is where Discord keeps the portrait for later flips.
            Event::Portrayed { who, has_new_portrait: true } => {
                face::panel(*who, view).into_iter().fold(post, Post::panel)
            }
            _ => news::line(event, view).into_iter().fold(post, Post::line),
        };
    }
    tracker::aftermath(events, view).into_iter().fold(post, Post::followed_by)
}

/// The page that an event has changed, under a line that says how.
fn reply_to(event: &Event, events: &[&Event], view: &View) -> Option<Reply> {
    let said = || Post::text(news::line(event, view));
    let saved = || Post::text(say!("mortals-saved"));
    let page = |id: CharacterId, draw: fn(&Sheet, &View) -> Post| view.sheet(id).map(|sheet| draw(sheet, view));
    let written = events.iter().filter_map(|event| match event {
        Event::Created { sheet, .. } | Event::Edited { after: sheet, .. } => Some(sheet.id),
        Event::Portrayed { who, .. } => Some(who.id),
        _ => None,
    });
    let written = written.unique().collect_vec();
    let tended =
        events.iter().filter(|event| matches!(event, Event::Injured { .. } | Event::Healed { .. })).collect_vec();
    let to_party = || Post::default().buttons([party::button(view)]);
    let (headline, page) = match event {
        Event::Created { .. } | Event::Edited { .. } | Event::Portrayed { .. } if written.len() > 1 => {
            let npcs = written.iter().all(|&id| view.is_npc(id));
            (Post::text(say!("mortals-imported-party", characters = written.len(), npcs = npcs)), party::post(0, view))
        }
        Event::Injured { .. } | Event::Healed { .. } if tended.len() > 1 => {
            (Post::text(Spans::lines(tended.iter().map(|event| news::line(event, view)))), to_party())
        }
        Event::Tracked { scene, .. } => return Some(tracker::reply(*scene, events, view)),
        Event::Hesitated { prompt } => match view.playing() {
            None => (Post::default(), flip::whose(*prompt, view)),
            Some(sheet) => (Post::text(say!("mortals-choose-then-flip")), builder::open(sheet, view).ok()?),
        },
        Event::Created { sheet, origin, repairs } => {
            let page = sheet::post(sheet, view);
            // The rules tell how to score too, so that line gives way to a long pool.
            let headline = |teaches| created(sheet, *origin, repairs, teaches, view);
            let has_room =
                headline(true).followed_by(page.clone()).fitted(view.names.shown_in).fits(view.names.shown_in);
            (headline(has_room && !view.is_gm()), page)
        }
        Event::Rebuilt { sheet, repairs } => {
            (with_repairs(saved(), repairs), builder::post(sheet, view.pool(sheet.id)?, None, view))
        }
        Event::Chosen { who, .. } => {
            (Post::text(say!("mortals-chosen", name = view.bold(*who))), page(who.id, sheet::post)?)
        }
        Event::Noted { who, .. } => (saved(), notes::page(view.sheet(who.id)?, None, view)),
        Event::NotesSaved { who, last } => (saved(), notes::page(view.sheet(who.id)?, *last, view)),
        Event::Shown { who, is_introduced: true } => (said(), page(who.id, sheet::post)?),
        Event::Portrayed { who, .. } | Event::Equipped { who, .. } => (saved(), page(who.id, sheet::post)?),
        Event::Claimed { who, .. } | Event::Renamed { who, .. } | Event::Upgraded { who, .. } => {
            (said(), page(who.id, sheet::post)?)
        }
        Event::Retired { sheet, face } => (said(), files::of_retired(sheet, *face, view)),
        Event::Stood { .. } if events.iter().any(|event| matches!(event, Event::DuelMoved { .. })) => {
            return Some(Reply::Public(said()));
        }
        Event::Awarded { to, .. } if !view.is_gm() => return solo::reply(event, to.first()?.id, view),
        Event::Injured { who, .. } | Event::Healed { who, .. } if !view.is_gm() => {
            return solo::reply(event, who.id, view);
        }
        Event::Awarded { to, .. } => match to[..] {
            [who] => (said(), page(who.id, sheet::manage)?),
            _ => (said(), party::post(0, view)),
        },
        Event::Injured { who, .. } | Event::Healed { who, .. } => {
            let page = page(who.id, sheet::manage)?;
            // The sheet lists the wounds too, and the scene is told of them.
            (if said().followed_by(page.clone()).fits(view.names.shown_in) { said() } else { saved() }, page)
        }
        Event::Edited { after, .. } => (said(), sheet::manage(after, view)),
        Event::GmSeated { .. } => (Post::text(say!("mortals-gm-welcome")), party::post(0, view)),
        Event::Narrated { .. } | Event::SceneEnded { .. } => return Some(Reply::NOTHING),
        Event::SceneOpened { .. } => return Some(Reply::Quiet(say!("mortals-scene-opened"))),
        Event::Called { call } if call.secret => (Post::text(say!("mortals-call-sent-secretly")), to_party()),
        Event::Called { .. } => (Post::text(say!("mortals-call-posted")), to_party()),
        Event::SessionStarted { .. } | Event::SessionTold { .. } if view.is_gm() => {
            (said(), Post::default().buttons([party::button(view)].into_iter().chain(council::ask_button(None, view))))
        }
        _ => return None,
    };
    Some(Reply::Private(headline.followed_by(page).fitted(view.names.shown_in)))
}

fn created(sheet: &Sheet, origin: Origin, repairs: &[Repair], teaches: bool, view: &View) -> Post {
    let mut post = Post::text(say!("mortals-ready", name = view.bold(sheet.named())));
    if teaches {
        post = post.line(say!("mortals-scoring").small());
    }
    let Some(pool) = view.pool(sheet.id) else { return post };
    // Nobody has seen a random pool yet, so what was left out of it is no news. The builder shows it.
    if origin == Origin::Pool {
        post = with_repairs(post.line(say!("mortals-pool-inherited", cards = pool).small()), repairs);
    }
    if pool.len() > sheet.slots.len() { post.line(say!("mortals-pool-still-open").small()) } else { post }
}

fn with_repairs(post: Post, repairs: &[Repair]) -> Post {
    if repairs.is_empty() { post } else { post.line(say!("mortals-repairs", steps = words::repairs(repairs)).small()) }
}
