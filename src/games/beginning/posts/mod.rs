//! How In the Beginning... looks.

mod action;
mod answer;
mod bid_form;
mod buttons;
pub mod cues;
mod dm;
mod drawings;
pub mod forms;
mod hand;
mod layout;
mod legacy;
mod lines;
pub mod lists;
mod news;
mod prompt;
mod refusal;
mod renderer;
mod request;
mod result;
mod risk;
mod setup;
pub mod suggest;
mod summary;
#[cfg(test)]
mod tests;
pub mod words;

pub use action::{Act, FormAct, MoveAct, PageAct, Picked, SeatAct, SequelAct};
pub use legacy::legacy;

use self::renderer::Renderer;
use crate::{
    games::beginning::rules::{Beginning, Event, Phase, Refusal},
    language::{Key, key},
    posts::{Button, Guide, Panel, Post, Present, Reply, Route, Spans, Stamp, say},
    referee::Progress,
};

pub type View<'a> = crate::posts::View<'a, Beginning>;

const TITLE: Key = key!("beginning-title");

impl Present for Beginning {
    const GUIDE: Guide = Guide {
        topic: TITLE,
        name: TITLE,
        gist: key!("beginning-gist"),
        rules: key!("beginning-rules"),
        opened_by: "/beginning start",
        none_here: key!("beginning-none-here"),
    };

    fn title(view: &View) -> Spans {
        if let Some(name) = view.table.name {
            return view.names.text(name);
        }
        let icons = view.table.players.values().filter_map(|player| player.icon.name);
        let icons = Spans::join(icons.map(|name| view.names.text(name)), ", ");
        if icons.is_empty() { TITLE.into() } else { say!("beginning-title-with-name", name = icons) }
    }

    fn announce(events: &[&Event], view: &View) -> Vec<Post> {
        Renderer::of(view).announce(events)
    }

    fn whisper(events: &[&Event], view: &View) -> Vec<Post> {
        Renderer::of(view).whisper(events).into_iter().collect()
    }

    fn reply(events: &[&Event], view: &View) -> Reply {
        Renderer::of(view).reply(events)
    }

    fn status(view: &View) -> Post {
        let renderer = Renderer::of(view);
        match view.table.phase {
            Phase::Lobby { .. } => renderer.lobby(),
            Phase::Setup => renderer.setup_status(),
            _ => renderer.status(),
        }
    }

    fn standing(view: &View) -> Spans {
        let renderer = Renderer::of(view);
        match view.table.phase {
            Phase::Lobby { .. } => Spans::NONE,
            Phase::Setup => say!("beginning-icons-being-made"),
            Phase::Finished { winner } => renderer.farewell(winner),
            _ => say!("beginning-turn", turn = view.table.turn).bold().line(renderer.brief()),
        }
    }

    fn fill_button(view: &View) -> Option<Button> {
        Some(Renderer::of(view).button(say!("beginning-button-fill-seats"), MoveAct::FillSeats).primary())
    }

    fn remains(view: &View) -> Vec<Panel> {
        let has_begun = !matches!(view.table.phase, Phase::Lobby { .. } | Phase::Setup);
        has_begun.then(|| Panel::new(say!("beginning-as-it-stood"), Renderer::of(view).brief())).into_iter().collect()
    }

    fn hand(view: &View) -> Post {
        Renderer::of(view).hand()
    }

    fn keyed_posts(view: &View) -> Vec<Post> {
        match view.mine {
            Some(_) => Renderer::of(view).keyed_hand().into_iter().collect(),
            None => Renderer::of(view).keyed_setup_posts(),
        }
    }

    fn open_posts(view: &View) -> Vec<Post> {
        let renderer = Renderer::of(view);
        match (view.mine, &view.table.phase) {
            (Some(_), _) => {
                [Some(renderer.hand()), renderer.keyed_hand(), renderer.exchange()].into_iter().flatten().collect()
            }
            (None, Phase::Lobby { .. } | Phase::Setup) => Vec::new(),
            (None, _) => vec![renderer.prompt(), renderer.status()],
        }
    }

    fn recount(event: &Event, view: &View) -> Option<Spans> {
        Renderer::of(view).recount(event)
    }

    fn is_story(event: &Event) -> bool {
        matches!(event, Event::SheetWritten { .. } | Event::Told { .. } | Event::Dissolved { .. })
    }

    /// A seat can change hands while a button that names it is still up. Prompts make all other controls exact.
    fn stamp(route: &Route, view: &View) -> Option<Stamp> {
        match route.action()? {
            MoveAct::Automa(seat) => Some(Stamp::of(&view.table.players.get(seat)?.occupant)),
            MoveAct::Give(to) => Some(Stamp::of(&view.names.raw_name(to))),
            _ => None,
        }
    }

    fn explain(refusal: &Refusal, view: &View) -> Post {
        let renderer = Renderer::of(view);
        let post = Post::text(refusal);
        match refusal {
            Refusal::NotNow | Refusal::NoStoryOwed if view.table.progress() == Progress::Playing => {
                post.line(renderer.waiting_for()).buttons(renderer.own_controls())
            }
            Refusal::NotStarted | Refusal::NotNow if view.table.progress() == Progress::Lobby => {
                post.line(renderer.lobby_needs())
            }
            Refusal::TableFull | Refusal::SeatsKept => post.buttons(renderer.narrator_button()),
            Refusal::NoAnswer
            | Refusal::OfferAfterLock
            | Refusal::CardNotHeld(_)
            | Refusal::OfferNotDrawn
            | Refusal::BankNotEmpty => post.buttons([renderer.hand_button()]),
            _ => post,
        }
    }
}
