//! One line for each event worth recalling.

use super::{
    View, automa, question, words,
    words::{age_at, entry_title, name_list, number},
};
use crate::{
    games::gods::rules::{Bid, Event, Outcome, Purpose, Topic, WorldEntry},
    ids::{Seat, TextId},
    posts::{Spans, say, spans},
};

pub fn recount(event: &Event, view: &View) -> Option<Spans> {
    let names = view.names;
    Some(match event {
        Event::Opened { name, gm, .. } => {
            say!("gods-recap-opened", player = names.name(*gm), world = names.text(*name))
        }
        Event::Joined { seat } => say!("gods-recap-joined", player = names.name(*seat)),
        Event::AutomaSeated { seat } => say!("gods-recap-automa-seated", automa = names.name(*seat)),
        Event::AutomaLeft { seat } => say!("gods-automa-left", automa = names.name(*seat)),
        Event::Decreed { decree, .. } => automa::decree_credit(*decree, view),
        Event::AgeBegan { age } => say!("gods-recap-age-began", age = age_at(*age, view)),
        Event::AgeEnded { age, years: years @ 1.., .. } => {
            say!("gods-recap-age-lasted", age = age_at(*age, view), years = words::years(*years))
        }
        Event::MarksReached { age } => say!("gods-recap-mark-reached", age = age_at(*age, view)),
        Event::Asked { topic } => words::heading(*topic, view),
        Event::Offered { topic, offer } => {
            let player = names.name(topic.asker);
            say!("gods-recap-offered", player = player, question = number(topic.id), words = excerpt(*offer, view))
        }
        Event::Revealed { topic, outcome: Outcome::Unopposed { seat }, .. } => {
            say!("gods-recap-lone-bid", player = names.name(*seat), question = number(topic.id))
        }
        Event::Revealed { topic, outcome: Outcome::Shown { bids, winners, .. }, .. } => {
            let bid = |bid: &Bid| spans![names.name(bid.seat), " ", &bid.cards];
            let bids = Spans::join(bids.iter().map(bid), ", ");
            say!("gods-recap-won", players = name_list(winners, view), question = number(topic.id), bids = bids)
        }
        Event::Drafted { topic, draft } => {
            say!("gods-recap-drafted", player = names.name(draft.by), question = number(topic.id))
        }
        Event::Answered { topic, entry, .. } => answered(*topic, entry, view),
        Event::Dropped { topic, ending } => question::ending(*topic, *ending, view),
        Event::Noted { entry } => {
            say!("gods-recap-noted", title = entry_title(entry, view), words = excerpt(entry.wording.text, view))
        }
        Event::GodPassed { name, from, to, .. } => god_passed(*name, *from, *to, view)?,
        Event::Reshuffled { seat, cards, .. } => {
            say!("gods-recap-reshuffled", player = names.name(*seat), cards = *cards)
        }
        Event::Finished { years } => say!("gods-recap-finished", years = words::years(*years)),
        Event::Drew { cards } => say!("gods-you-drew", cards = cards),
        Event::Inherited { pool } => say!("gods-recap-pool", cards = pool),
        _ => return None,
    })
}

fn answered(topic: Topic, entry: &WorldEntry, view: &View) -> Spans {
    let players = words::writers(&entry.wording.by, entry.wording.text, view);
    let (title, words) = (entry_title(entry, view), excerpt(entry.wording.text, view));
    match topic.purpose {
        Purpose::Challenge(_) => say!("gods-recap-rewrote", players = players, title = title, words = words),
        _ => say!("gods-recap-wrote", players = players, title = title, words = words),
    }
}

fn god_passed(name: TextId, from: Option<Seat>, to: Option<Seat>, view: &View) -> Option<Spans> {
    let names = view.names;
    let god = names.text(name);
    Some(match (from, to) {
        (None, Some(to)) => say!("gods-adopted", player = names.name(to), god = god),
        (Some(from), Some(to)) => {
            say!("gods-handed-on", player = names.name(from), god = god, heir = names.mention(to))
        }
        (from, None) => say!("gods-let-go", player = names.name(from?), god = god),
    })
}

fn excerpt(story: TextId, view: &View) -> Spans {
    view.names.quote(story).excerpt(200)
}
