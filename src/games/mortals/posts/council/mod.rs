//! How a question to the gods looks.

mod channel;
mod private;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::{
    channel::{announce, open_prompt},
    private::{answer_form, asking_form, open_slip, reply, slip, whisper},
};
use super::View;
use crate::{
    games::{
        gods::{
            posts::words::{TITLE, colour, number},
            rules::{self as gods, Outcome, Topic, WorldEntry},
        },
        mortals::rules::Event,
    },
    ids::{EntryId, Seat, TextId},
    posts::{Button, Post, Spans, When, lore::Description, say},
};

/// The name of either form's input.
pub const TEXT: &str = "text";
/// How much of an answer a recap tells.
const TOLD: usize = 400;
const COLOUR: u32 = colour(gods::Column::Now);

/// Asks the gods, or moves on the question that the route's prompt belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CouncilAct {
    /// Opens a form, which may be about a god of the lore.
    #[serde(rename = "gods_ask")]
    Ask(Option<EntryId>),
    #[serde(rename = "gods_hand")]
    Hand,
    #[serde(rename = "gods_bid")]
    Bid,
    #[serde(rename = "gods_pass")]
    Pass,
    #[serde(rename = "gods_reveal")]
    Reveal,
    /// Opens a form.
    #[serde(rename = "gods_answer")]
    Answer,
    #[serde(rename = "gods_agree")]
    Agree,
    #[serde(rename = "gods_withdraw")]
    Withdraw,
    #[serde(rename = "gods_close")]
    Close,
}

/// The GM's way to ask, while no question is open.
pub fn ask_button(about: Option<EntryId>, view: &View) -> Option<Button> {
    let label = if about.is_some() { say!("gods-button-ask-about-god") } else { say!("mortals-button-ask-gods") };
    (view.is_gm() && view.table.question.is_none()).then(|| view.names.button(label, None, &CouncilAct::Ask(about)))
}

/// The posts that are edited as the question goes on: the reader's slip, or else the channel's.
pub fn keyed_post(view: &View) -> Option<Post> {
    let open = view.table.question.as_ref()?;
    match view.mine {
        Some(_) => open_slip(view).map(|slip| slip.keyed(key(open.topic))),
        None => Some(channel::bidding(open.topic, view)),
    }
}

/// The present drawing of all that follows the question.
pub fn open_post(view: &View) -> Option<Post> {
    let open = view.table.question.as_ref()?;
    match (view.mine, open.answering()) {
        (Some(_), _) => open_slip(view),
        (None, None) => Some(channel::bidding(open.topic, view)),
        (None, Some(_)) => open_prompt(view),
    }
}

/// One line for a recap.
pub fn recount(event: &Event, view: &View) -> Option<Spans> {
    let Event::Council { event } = event else { return None };
    match event {
        gods::Event::Asked { topic } => Some(heading(*topic, view)),
        gods::Event::Revealed { topic, outcome: Outcome::Shown { winners, winning, .. }, .. } => {
            Some(channel::winners(*topic, winners, winning, view))
        }
        gods::Event::Answered { entry, .. } => {
            Some(answered(entry, view).line(view.names.quote(entry.wording.text).excerpt(TOLD)))
        }
        gods::Event::Dropped { topic, .. } => Some(unanswered(*topic)),
        _ => None,
    }
}

/// Names a bid and a pass alike, for the notice of an undo.
pub fn name_move(event: &Event) -> Option<Spans> {
    let Event::Council { event: gods::Event::Responded { question, .. } } = event else { return None };
    Some(say!("gods-bid-or-pass-undone", question = number(*question)))
}

/// The credit on an answer's page.
pub fn describe(entry: &WorldEntry, view: &View) -> Description {
    let by = writers(&entry.wording.by, entry.wording.text, view);
    let credits = vec![say!("mortals-gods-credit"), by, Spans::from(&entry.wording.cards)];
    Description { credits, colour: Some(COLOUR), buttons: Vec::new() }
}

fn council_events<'a>(events: &[&'a Event]) -> impl Iterator<Item = &'a gods::Event> {
    events.iter().filter_map(|&event| if let Event::Council { event } = event { Some(event) } else { None })
}

fn key(topic: Topic) -> String {
    format!("question {}", topic.prompt.0)
}

fn heading(topic: Topic, view: &View) -> Spans {
    let player = writers(&[topic.asker], topic.text, view);
    say!("mortals-gods-asks", question = number(topic.id), player = player, words = view.names.prose(topic.text))
}

fn answered(entry: &WorldEntry, view: &View) -> Spans {
    let players = writers(&entry.wording.by, entry.wording.text, view);
    say!("mortals-gods-answered", players = players, entry = number(entry.id))
}

fn unanswered(topic: Topic) -> Spans {
    say!("mortals-gods-unanswered", question = number(topic.id))
}

fn title(topic: Topic, view: &View) -> Spans {
    view.names.quote(topic.text).prose_excerpt(TITLE)
}

fn name_list(seats: &[Seat], view: &View) -> Spans {
    Spans::list(seats.iter().map(|&seat| view.names.name(seat)))
}

/// Whoever held these seats when the text was written.
fn writers(seats: &[Seat], text: TextId, view: &View) -> Spans {
    Spans::list(seats.iter().map(|&seat| view.names.at(When::Written(text)).name(seat)))
}
