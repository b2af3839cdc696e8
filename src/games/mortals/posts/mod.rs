//! How the mortal phase looks.

mod action;
pub mod belongings;
pub mod builder;
pub mod call;
mod changes;
pub mod choice;
mod contest;
pub mod council;
pub mod duel;
pub mod face;
pub mod files;
pub mod flip;
mod moves;
mod news;
pub mod notes;
pub mod odds;
pub mod party;
mod refusals;
pub mod scene;
pub mod session;
pub mod sheet;
pub mod solo;
mod subject;
#[cfg(test)]
mod tests;
pub mod tracker;
mod view;
pub mod words;

pub use action::{
    Act, CardCount, CharacterAct, DuelAct, FlipAct, FormAct, GmAct, OwnPageAct, PageAct, Response, Secrecy, TendAct,
};
pub use view::View;

use self::subject::StampSubject;
use crate::{
    games::mortals::rules::{Campaign, Event, Named, Refusal},
    ids::{EntryId, PromptId, TextId},
    language::key,
    posts::{
        Button, Guide, Post, Present, Reply, Route, Spans, Stamp, door,
        lore::{self, Passage},
        say, spans,
    },
};

impl Present for Campaign {
    const GUIDE: Guide = Guide {
        topic: key!("mortals-guide-topic"),
        name: key!("mortals-guide-name"),
        gist: key!("mortals-guide-gist"),
        rules: key!("mortals-guide-rules"),
        opened_by: "/gm claim",
        none_here: key!("mortals-none-here"),
    };

    fn title(view: &View) -> Spans {
        match (view.table.name, view.names.place) {
            (Some(name), _) => view.names.text(name),
            (None, Some(_)) => say!("mortals-unnamed-campaign"),
            (None, None) => say!("mortals-personal-table"),
        }
    }

    fn announce(events: &[&Event], view: &View) -> Vec<Post> {
        moves::announce(events, view).into_iter().chain(council::announce(events, view)).collect()
    }

    fn whisper(events: &[&Event], view: &View) -> Vec<Post> {
        moves::whisper(events, view).into_iter().chain(council::whisper(events, view)).collect()
    }

    fn reply(events: &[&Event], view: &View) -> Reply {
        council::reply(events, view).unwrap_or_else(|| moves::reply(events, view))
    }

    fn status(view: &View) -> Post {
        party::status(view)
    }

    fn standing(view: &View) -> Spans {
        spans![party::session(view), " · ", say!("mortals-character-count", characters = view.table.party.len())]
    }

    fn keyed_posts(view: &View) -> Vec<Post> {
        council::keyed_post(view).into_iter().collect()
    }

    fn hand(view: &View) -> Post {
        if let Some(slip) = council::open_slip(view).filter(|_| party::prompts(view, |_| true).is_empty()) {
            let way_on =
                view.playing().map(|sheet| view.button(say!("mortals-button-my-sheet"), PageAct::Sheet(sheet.id)));
            return Post { live: Vec::new(), ..slip }
                .buttons([way_on.unwrap_or_else(|| party::button(view))])
                .fitted(view.names.shown_in);
        }
        let is_mine = |id| {
            let awaits_verdict = view.is_gm() && view.latest_flip(id).is_some_and(|flip| flip.at_stake().is_some());
            awaits_verdict || view.sheet(id).is_some_and(|sheet| view.plays(sheet))
        };
        let prompts = party::prompts(view, is_mine);
        let page = match view.playing() {
            _ if view.is_gm() && prompts.is_empty() => party::post(0, view),
            _ if view.is_gm() => Post::default().buttons([party::button(view)]),
            Some(sheet) if prompts.is_empty() => return sheet::post(sheet, view),
            Some(sheet) => sheet::post(sheet, view),
            None => no_character(view),
        };
        prompts.into_iter().chain([page]).fold(Post::default(), Post::followed_by).fitted(view.names.shown_in)
    }

    fn open_posts(view: &View) -> Vec<Post> {
        let calls = view.table.calls.iter().map(|call| match (call.group, &call.challenge) {
            (Some(group), _) => call::group(group, view),
            (None, Some(_)) => Some(contest::challenge(call, view)),
            (None, None) => Some(call::request(call, view)),
        });
        calls
            .flatten()
            .chain(party::prompts(view, |_| true))
            .chain(council::open_post(view))
            .chain(scene::all(view))
            .chain(tracker::open_posts(view))
            .collect()
    }

    /// A quiet session ends by itself, ahead of the move that finds it so.
    fn name_move(events: &[&Event], view: &View) -> Option<Spans> {
        let is_own = |event: &&&Event| events.len() == 1 || !matches!(event, Event::SessionStarted { .. });
        events.iter().filter(is_own).find_map(|event| {
            council::name_move(event).or_else(|| Self::recount(event, view)).or_else(|| news::line(event, view))
        })
    }

    /// Building a character takes a run of small moves, whose results are on its sheet.
    fn recount(event: &Event, view: &View) -> Option<Spans> {
        match event {
            Event::Noted { .. } | Event::Rebuilt { .. } | Event::SceneEnded { .. } => None,
            _ => news::line(event, view).or_else(|| council::recount(event, view)),
        }
    }

    fn is_story(event: &Event) -> bool {
        matches!(
            event,
            Event::Council { .. }
                | Event::SessionStarted { .. }
                | Event::SessionTold { .. }
                | Event::SceneOpened { .. }
                | Event::Narrated { .. }
        )
    }

    fn result_of(event: &Event) -> Option<PromptId> {
        if let Event::Tallied { group, .. } = event { Some(*group) } else { None }
    }

    fn stamp(route: &Route, view: &View) -> Option<Stamp> {
        Some(StampSubject::of(route.action()?)?.stamp(view))
    }

    fn outdated(route: &Route, view: &View) -> Post {
        route.action().and_then(StampSubject::of).map_or_else(|| Self::hand(view), |subject| subject.outdated(view))
    }

    fn describe(facts: &str, _wording: TextId, view: &View) -> lore::Description {
        serde_json::from_str(facts).map(|answer| council::describe(&answer, view)).unwrap_or_default()
    }

    fn ask_about_god(god: EntryId, view: &View) -> Option<Button> {
        council::ask_button(Some(god), view)
    }

    fn cast(with_notes: bool, view: &View) -> Vec<lore::Character> {
        let passage = |text| Passage::new(text, view.names);
        let notes = |who| sheet::cues(who, view).map(|(what, text)| (what, passage(text))).collect();
        let character = |who: Named| lore::Character {
            id: who.id.0,
            name: passage(who.name),
            is_lore: view.is_npc(who.id),
            notes: if with_notes { notes(who) } else { Vec::new() },
        };
        view.characters().map(character).collect()
    }

    fn character(id: u32, view: &View) -> Option<Post> {
        let who = view.characters().find(|who| who.id.0 == id)?;
        Some(view.sheet(who.id).map_or_else(|| sheet::public(who, view), |sheet| sheet::post(sheet, view)))
    }

    fn cameo(id: u32, view: &View) -> Post {
        view.characters().find(|who| who.id.0 == id).map(|who| face::cameo(who, view)).unwrap_or_default()
    }

    fn explain(refusal: &Refusal, view: &View) -> Post {
        let post = Post::text(refusals::words(refusal));
        match refusal {
            Refusal::NoCharacter => no_character(view),
            &Refusal::TrackerChanged(scene) => tracker::desk::outdated(scene, view),
            Refusal::GodsAsked => council::open_prompt(view).into_iter().fold(post, Post::followed_by),
            Refusal::Closed => post.buttons([door::knock_button(view.names.table).primary()]),
            &Refusal::NotAsCalled { call, suit, .. } => {
                let label = say!("mortals-button-flip-as-called");
                post.buttons([view.names.button(label, call, &FlipAct::Answer(Some(suit))).primary()])
            }
            Refusal::Unknown(_) if view.names.place.is_none() => post.line(say!("mortals-duel-hint").small()),
            Refusal::Out(_) => post.buttons([view.button(say!("mortals-button-create"), FormAct::Create)]),
            Refusal::NoGm if view.names.place.is_some() => {
                post.buttons([view.button(say!("mortals-button-be-gm"), GmAct::Claim)])
            }
            _ => post,
        }
    }
}

fn no_character(view: &View) -> Post {
    let post = choice::none(view.names.table);
    match view.mine.map(|(_, mine)| &mine.pool).filter(|pool| !pool.is_empty()) {
        Some(pool) => Post { text: say!("mortals-pool-waiting", cards = pool), ..post },
        None => post,
    }
}
