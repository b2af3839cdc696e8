//! How the God phase looks.

mod action;
mod book;
mod forms;
mod gm;
mod hand;
mod news;
mod question;
mod recap;
mod search;
mod suggest;
mod table;
#[cfg(test)]
mod tests;
pub mod words;

pub use action::{Act, Page};
pub use book::read;
pub use forms::{NAME, TEXT, form};
pub use gm::{confirm_finish, gm_screen};
pub use hand::slip;
pub use search::search;
pub use suggest::{Cards, asking, suggest_cards, suggest_entries, suggest_ideas, suggest_questions};

use super::{Post, Present, Reply, escape};
use crate::rules::gods::{Event, Gods, Refusal};

type Scene<'a> = super::Scene<'a, Gods>;

impl Present for Gods {
    const HELP: &'static str = "**Of Gods and Mortals: building a world**\n\
        1. Anyone asks a question about the current age, or challenges an earlier answer.\n\
        2. Everyone seals one or more cards, or passes. The highest single card wins the right to answer, and its \
        suit sets the theme. Tied winners answer together.\n\
        3. Win or lose, cards that you bid go to your **pool**, which later becomes your character. Each one also \
        **burns** cards from your deck, and a player's deck is never reshuffled.\n\
        4. A winner may discard up to two cards along with the answer. A lone bidder on an ordinary question pays \
        nothing.\n\
        5. A new god's **power** is the sum of all cards bid on it, with letters counting 10.\n\
        6. The GM ends each age, and at last the world. `/world` shows all that is settled.";

    fn title(scene: &Scene) -> String {
        scene.cast.raw(scene.table.name).into()
    }

    fn announce(events: &[&Event], scene: &Scene) -> Vec<Post> {
        news::announce(events, scene)
    }

    fn whisper(events: &[&Event], scene: &Scene) -> Vec<Post> {
        hand::letters(events, scene)
    }

    fn reply(events: &[&Event], scene: &Scene) -> Reply {
        hand::reply(events, scene)
    }

    fn status(scene: &Scene) -> Post {
        table::status(scene)
    }

    fn hand(scene: &Scene) -> Post {
        hand::hand(scene)
    }

    fn recount(event: &Event, scene: &Scene) -> Option<String> {
        recap::recount(event, scene)
    }

    fn explain(refusal: &Refusal, scene: &Scene) -> Post {
        let post = Post::text(escape(&refusal.to_string()));
        let button = |label, act| scene.cast.button(label, None, &act).primary();
        match refusal {
            Refusal::NotSeated => post.buttons([button("Join", Act::Join)]),
            Refusal::NotGm => match scene.table.host {
                Some(gm) => post.line(format!("In this world, that is {}.", scene.cast.name(gm))),
                None => post,
            },
            Refusal::NotWinner(id) => match scene.table.question(*id).and_then(|open| open.answering()) {
                Some(answering) => post.line(format!("It is for {}.", words::names(&answering.writers, scene))),
                None => post,
            },
            Refusal::NotInHand(_) | Refusal::HandChanged | Refusal::SealedElsewhere { .. } => {
                hand::with_hand(post, scene).buttons(hand::my_questions(scene))
            }
            Refusal::WhichQuestion(_) => post.buttons(hand::my_questions(scene)),
            Refusal::OutOfIdeas | Refusal::IdeaGone => post.menu(suggest::ideas_menu(scene)),
            Refusal::StillOpen(_) => post.buttons([button("GM's screen", Act::Gm)]),
            Refusal::LastAge => post.buttons([button("Finish the world…", Act::ConfirmFinish)]),
            _ => post,
        }
    }
}
