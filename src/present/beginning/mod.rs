//! How In the Beginning... looks.

mod action;
pub mod forms;
mod hand;
mod legacy;
mod lines;
pub mod lists;
mod news;
mod prompt;
mod setup;
pub mod suggest;
#[cfg(test)]
mod tests;
mod voice;

pub use action::{Act, Picked};
pub use legacy::legacy;

use self::voice::Voice;
use super::{Post, Present, Reply, escape};
use crate::rules::{
    Progress,
    beginning::{Beginning, Event, Phase, Refusal},
};

pub type Scene<'a> = super::Scene<'a, Beginning>;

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

    fn title(scene: &Scene) -> String {
        let names: Vec<&str> = scene
            .table
            .players
            .values()
            .filter_map(|player| player.icon.name)
            .map(|name| scene.cast.raw(name))
            .collect();
        if names.is_empty() { TITLE.into() } else { format!("{TITLE} {}", names.join(", ")) }
    }

    fn announce(events: &[&Event], scene: &Scene) -> Vec<Post> {
        Voice::of(scene).announce(events)
    }

    fn whisper(events: &[&Event], scene: &Scene) -> Vec<Post> {
        Voice::of(scene).whisper(events).into_iter().collect()
    }

    fn reply(events: &[&Event], scene: &Scene) -> Reply {
        Voice::of(scene).reply(events)
    }

    fn status(scene: &Scene) -> Post {
        let voice = Voice::of(scene);
        match scene.table.phase {
            Phase::Lobby { .. } => voice.lobby(),
            Phase::Setup => voice.setup_status(),
            _ => voice.with_prompt(Post::default(), None),
        }
    }

    fn hand(scene: &Scene) -> Post {
        Voice::of(scene).hand()
    }

    fn recount(event: &Event, scene: &Scene) -> Option<String> {
        Voice::of(scene).recount(event)
    }

    fn explain(refusal: &Refusal, scene: &Scene) -> Post {
        let voice = Voice::of(scene);
        let post = Post::text(escape(&refusal.to_string()));
        match refusal {
            Refusal::NotNow | Refusal::NoStoryOwed if scene.table.progress() == Progress::Playing => {
                post.line(voice.waiting_for()).buttons(voice.own_controls())
            }
            Refusal::OfferAfterLock | Refusal::CardNotHeld(_) | Refusal::OfferNotDrawn | Refusal::BankNotEmpty => {
                post.buttons([voice.hand_button()])
            }
            _ => post,
        }
    }
}
