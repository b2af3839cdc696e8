//! How In the Beginning... looks.

mod action;
pub mod forms;
mod hand;
mod legacy;
mod lines;
pub mod lists;
mod news;
mod prompt;
mod renderer;
mod setup;
pub mod suggest;
#[cfg(test)]
mod tests;

pub use action::{Act, Payment, Picked};
pub use legacy::legacy;

use self::renderer::Renderer;
use crate::{
    games::beginning::rules::{Beginning, Event, Phase, Refusal},
    posts::{Guide, Post, Present, Reply, escape},
    referee::Progress,
};

pub type View<'a> = crate::posts::View<'a, Beginning>;

const TITLE: &str = "In the Beginning...";

impl Present for Beginning {
    const HELP: &'static str = "\
        Three players each play an **Icon**: a faith, a science or a myth that explains the universe. \
        The last one left is the truth.\n\
        1. Pass pages round for inspiration, then give your Icon six **traits**: ♥ Convincers, ♣ Adherents, ♠ Domain, \
        ♦ Ideals.\n\
        2. Each turn, everyone flips a card. With no match, the highest card **advances**: bank it for your next hand, \
        or take a trait.\n\
        3. A match is a **conflict**. Each side gets a secret poker hand and bids traits: one in the conflict's suit \
        counts as two others. Losers lose what they bid; a fold costs one.\n\
        4. React with 🪙 to a story that you like. A **token** buys its holder an extra card, and breaks ties.\n\
        5. An Icon with no traits is **fated**: if it loses its next conflict, it dissolves.\n\
        Stories are optional, so you can tell yours aloud. Open a table with `/beginning start`; \
        the automa can fill empty seats.";

    const GUIDE: Guide = Guide {
        topic: "In the Beginning...",
        pitch: "**In the Beginning...** `/beginning start`\n\
            Three explanations of the universe clash until one is left. I can play empty seats.",
        opened_by: "/beginning start",
        none_here: "No game of In the Beginning... is running here. Open one with `/beginning start`.",
    };

    fn title(view: &View) -> String {
        let names: Vec<&str> = view
            .table
            .players
            .values()
            .filter_map(|player| player.icon.name)
            .map(|name| view.names.raw(name))
            .collect();
        if names.is_empty() { TITLE.into() } else { format!("{TITLE} {}", names.join(", ")) }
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
            _ => renderer.with_prompt(Post::default(), None),
        }
    }

    fn hand(view: &View) -> Post {
        Renderer::of(view).hand()
    }

    fn recount(event: &Event, view: &View) -> Option<String> {
        Renderer::of(view).recount(event)
    }

    fn explain(refusal: &Refusal, view: &View) -> Post {
        let renderer = Renderer::of(view);
        let post = Post::text(escape(&refusal.to_string()));
        match refusal {
            Refusal::NotNow | Refusal::NoStoryOwed if view.table.progress() == Progress::Playing => {
                post.line(renderer.waiting_for()).buttons(renderer.own_controls())
            }
            Refusal::OfferAfterLock | Refusal::CardNotHeld(_) | Refusal::OfferNotDrawn | Refusal::BankNotEmpty => {
                post.buttons([renderer.hand_button()])
            }
            _ => post,
        }
    }
}
