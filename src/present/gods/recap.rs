//! One line for each event worth recalling.

use itertools::Itertools;

use super::{
    Scene, question,
    words::{self, age_at, count, names},
};
use crate::{
    cards::spell,
    rules::gods::{Entry, Event, Outcome, Purpose},
};

pub fn recount(event: &Event, scene: &Scene) -> Option<String> {
    let cast = scene.cast;
    let quote = |entry: &Entry| {
        format!("**{}**: {}", words::entry_title(entry, scene), words::excerpt(cast.raw(entry.wording.text), 200))
    };
    Some(match event {
        Event::Opened { name, gm, .. } => format!("{} opened the world **{}**.", cast.name(*gm), cast.text(*name)),
        Event::Joined { seat } => format!("{} joined.", cast.name(*seat)),
        Event::AgeBegan { age } => format!("**{}** began.", age_at(*age, scene)),
        Event::AgeEnded { age, years: years @ 1.., .. } => {
            format!("{} lasted {}.", age_at(*age, scene), words::years(*years))
        }
        Event::MarksReached { age } => format!("Every player reached the mark for {}.", age_at(*age, scene)),
        Event::Asked { topic } => words::heading(*topic, scene),
        Event::Revealed { topic, outcome: Outcome::Unopposed { seat }, .. } => {
            format!("{} alone bid on {}.", cast.name(*seat), topic.id)
        }
        Event::Revealed { topic, outcome: Outcome::Shown { bids, winners, .. }, .. } => {
            let bids = bids.iter().map(|bid| format!("{} {}", cast.name(bid.seat), spell(&bid.cards))).join(", ");
            format!("{} won {}. Bids: {bids}.", names(winners, scene), topic.id)
        }
        Event::Drafted { topic, draft } => format!("{} wrote a draft for {}.", cast.name(draft.by), topic.id),
        Event::Answered { topic, entry, .. } => {
            let verb = if matches!(topic.purpose, Purpose::Challenge(_)) { "rewrote" } else { "wrote" };
            format!("{} {verb} {}", names(&entry.wording.by, scene), quote(entry))
        }
        Event::Dropped { topic, ending } => question::ending(*topic, *ending, scene),
        Event::Noted { entry } => format!("Noted {}", quote(entry)),
        Event::Reshuffled { seat, cards, .. } => format!("{} reshuffled {}.", cast.name(*seat), count(*cards, "card")),
        Event::Finished { years } => format!("The world was finished, {} old.", words::years(*years)),
        Event::Drew { cards } => format!("You drew {}.", spell(cards)),
        Event::Inherited { pool } => format!("Your pool is {}.", spell(pool)),
        _ => return None,
    })
}
