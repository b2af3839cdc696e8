//! Each event in one line, for the channel and for recaps.

use super::{View, belongings, call, changes, contest, duel, flip, odds, scene, sheet, tracker, words};
use crate::{
    games::mortals::rules::{Call, Event, Flip, FlipStep, Origin, SessionHeading, Sheet},
    ids::TextId,
    posts::{Panel, Post, Spans, say, spans},
};

/// How much of a story a recap tells.
const TOLD: usize = 400;

pub fn line(event: &Event, view: &View) -> Option<Spans> {
    let names = view.names;
    let why = |reason: &Option<TextId>| Spans::from(reason.map(|reason| names.prose(reason)));
    Some(match event {
        Event::GmSeated { seat } => say!("mortals-news-gm", gm = names.name(*seat).bold()),
        Event::PoolInherited { .. }
        | Event::GodsAsked { .. }
        | Event::Council { .. }
        | Event::Chosen { .. }
        | Event::Hesitated { .. }
        | Event::NotesSaved { .. }
        | Event::DeckChanged { .. }
        | Event::DuelMoved { .. }
        | Event::Shown { is_introduced: false, .. }
        | Event::Portrayed { .. } => return None,
        Event::Shown { who, .. } => say!("mortals-news-shown", name = view.bold(*who)),
        Event::MadeWay { who, was } => say!("mortals-news-made-way", old = names.text(*was), name = view.bold(*who)),
        Event::Tracked { change, is_hidden, .. } => spans![is_hidden.then_some("🔒 "), tracker::news(change, view)?],
        Event::Equipped { who, gained, lost } => belongings::news(*who, gained, lost, view)?,
        Event::Titled { name } => say!("mortals-news-titled", title = names.text(*name).bold()),
        Event::SceneOpened { title, text, .. } => {
            let opening = text.map(|text| names.quote(text).excerpt(TOLD));
            Spans::lines([say!("mortals-scene", title = names.text(*title)), opening.into()])
        }
        Event::SceneEnded { title, .. } => say!("mortals-scene-ended", title = names.text(*title)).small(),
        Event::Narrated { story, .. } if names.is_taken_out(*story) => return None,
        Event::Narrated { by, story, speaker, .. } => {
            let (speaker, told) = (scene::speaker(*speaker, *by, view).bold(), names.quote(*story).excerpt(TOLD));
            spans!["📜 ", say!("labelled", label = speaker, words = told)]
        }
        Event::SessionTold { number, heading } => {
            let summary = heading.summary.map(|summary| names.quote(summary).excerpt(TOLD));
            Spans::lines([spans!["📖 ", session(*number, heading.title, view)], summary.into()])
        }
        Event::Withdrawn { call } => {
            say!("mortals-news-withdrawn", name = view.bold(call.to), terms = call::terms(call.terms, view)).small()
        }
        Event::Tallied { terms, successes, called, .. } => {
            spans!["🃏 ", call::terms(*terms, view), " · ", words::tally(*successes, *called).bold()]
        }
        Event::SessionStarted { number, title } => {
            say!("mortals-news-session", session = session(*number, *title, view))
        }
        Event::Created { sheet, origin, .. } => created(sheet, *origin, view),
        Event::Rebuilt { sheet, .. } => {
            say!("mortals-news-rebuilt", name = view.bold(sheet.named()), summary = sheet::summary(sheet))
        }
        Event::Claimed { who, seat } => {
            say!("mortals-news-claimed", player = names.name(*seat), name = view.bold(*who))
        }
        Event::Renamed { who, was } => say!("mortals-renamed", old = names.text(*was), name = view.bold(*who)),
        Event::Retired { sheet, .. } => say!("mortals-news-retired", name = view.bold(sheet.named())),
        Event::Noted { who, card, element: Some(element) } => {
            say!("mortals-news-noted", name = view.bold(*who), card = *card, element = names.prose(*element))
        }
        Event::Noted { who, card, element: None } => say!("mortals-news-unnoted", name = view.bold(*who), card = *card),
        Event::Upgraded { who, upgrade, element } => say!(
            "mortals-news-upgraded",
            name = view.bold(*who),
            from = upgrade.from,
            offer = odds::offer(*upgrade),
            element = names.prose(*element),
        ),
        Event::Flipped { step, flip, .. } => flipped(flip, *step, view)?,
        // The tally tells a call on several.
        Event::Called { call } if call.group.is_some() => return None,
        Event::Called { call } => called(call, view),
        Event::Declined { call } => match &call.challenge {
            Some(flip) => say!("mortals-news-declined", name = view.bold(call.to), challenger = view.bold(flip.who)),
            None => say!("mortals-news-passed", name = view.bold(call.to)),
        },
        Event::Stood { who } => say!("mortals-news-stood", name = view.bold(*who)),
        Event::DuelEnded { flip, rival, result } => duel::ended(view.bold(flip.who), *rival, *result, view),
        Event::ContestSettled { contest } => contest::outcome(contest, view),
        Event::Awarded { to, suit, amount, reason } => say!(
            "mortals-news-awarded",
            amount = *amount,
            nature = words::nature(*suit),
            names = Spans::list(to.iter().map(|who| view.bold(*who))),
            explained = reason.is_some(),
            reason = why(reason),
        ),
        Event::Injured { who, wounds, out, reason } => {
            let injury = say!(
                "mortals-news-injured",
                name = view.bold(*who),
                changes = words::losses(wounds),
                explained = reason.is_some(),
                reason = why(reason),
            );
            spans![injury, " ", if *out { say!("mortals-news-out") } else { say!("mortals-news-stakes") }]
        }
        Event::Healed { who, wounds, returned, reason } => {
            let healing = say!(
                "mortals-news-healed",
                name = view.bold(*who),
                changes = words::recoveries(wounds),
                explained = reason.is_some(),
                reason = why(reason),
            );
            Spans::join([healing, returned.then(|| say!("mortals-news-returned")).into()], " ")
        }
        Event::Edited { before, after } => {
            say!(
                "mortals-news-edited",
                name = view.bold(after.named()),
                changes = changes::between(before, after, view)
            )
        }
    })
}

fn created(sheet: &Sheet, origin: Origin, view: &View) -> Spans {
    let name = view.bold(sheet.named());
    let line = say!("mortals-news-created", name = name, owner = view.owner(sheet), summary = sheet::summary(sheet));
    // A file can claim any XP, so the GM is shown it.
    let imported = (origin == Origin::Imported).then(|| say!("mortals-news-imported", xp = words::experience(sheet)));
    Spans::join([line, imported.into()], " · ")
}

/// An extra card is news only once it counts.
fn flipped(flip: &Flip, step: FlipStep, view: &View) -> Option<Spans> {
    let (subject, result) = (flip::subject(flip, view), flip::result(flip));
    Some(match step {
        FlipStep::Drawn => say!("mortals-news-flip", subject = subject, result = result),
        FlipStep::Rerolled(_) => say!("mortals-news-reroll", subject = subject, result = result),
        _ if flip.extra?.allowed == Some(true) => say!("mortals-news-extra", subject = subject, result = result),
        _ => return None,
    })
}

fn called(call: &Call, view: &View) -> Spans {
    let (name, terms) = (view.bold(call.to), call::terms(call.terms, view));
    match &call.challenge {
        Some(flip) => say!("mortals-news-challenged", challenger = view.bold(flip.who), name = name, terms = terms),
        None => say!("mortals-news-called", name = name, terms = terms),
    }
}

/// Tells that a campaign or a session starts, in a post without players' words and another with what follows.
pub fn start(event: &Event, view: &View) -> Option<(Post, Post)> {
    let (start, sequel) = match *event {
        Event::GmSeated { .. } if view.table.party.is_empty() => {
            (line(event, view)?, Some(say!("mortals-first-steps")))
        }
        Event::SessionStarted { number, title } => (
            say!("mortals-news-session", session = session(number, None, view)),
            title.map(|title| say!("mortals-news-session-titled", title = view.names.text(title))),
        ),
        _ => return None,
    };
    Some((Post::text(start), Post::text(sequel)))
}

/// A session's title, above its whole summary.
pub fn session_told(number: u32, SessionHeading { title, summary }: SessionHeading, view: &View) -> Post {
    let summary = summary.map(|summary| Panel::story(say!("mortals-session-summary"), view.names.quote(summary)));
    summary.into_iter().fold(Post::text(spans!["📖 ", session(number, title, view)]), Post::panel)
}

fn session(number: u32, title: Option<TextId>, view: &View) -> Spans {
    words::session(number, title.map(|title| view.names.text(title))).bold()
}
