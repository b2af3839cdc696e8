//! Phrases that many posts share.

use super::View;
pub use crate::posts::duration::grouped;
use crate::{
    games::gods::rules::{Age, Column, EntrySource, God, Mark, Purpose, QuestionId, Topic, WorldEntry},
    ids::{Seat, TextId},
    posts::{Spans, When, say, spans},
};

/// How much of a name or a question fits a title.
pub const TITLE: usize = 110;

pub const fn colour(column: Column) -> u32 {
    [0x6b9e78, 0xe0b040, 0xc8553d, 0x5b4b8a, 0x3d8fc8][column as usize]
}

/// `Q3`.
pub fn number(id: QuestionId) -> Spans {
    Spans::figure(id)
}

/// `Q3, Q5`.
pub fn numbers(ids: impl IntoIterator<Item = QuestionId>) -> Spans {
    Spans::join(ids.into_iter().map(number), ", ")
}

/// What a message chooses a mark's wording by, and the mark's number.
pub const fn mark(mark: Mark) -> (&'static str, u32) {
    match mark {
        Mark::GodOrBids(bids) => ("god-or-bids", bids),
        Mark::Cards(cards) => ("cards", cards),
    }
}

pub fn age_name(age: Age, view: &View) -> Spans {
    age.name.map_or_else(|| age.column.name().into(), |name| view.names.text(name))
}

/// The name of the age at this place.
pub fn age_at(place: usize, view: &View) -> Spans {
    view.table.ages.get(place).map(|&age| age_name(age, view)).into()
}

/// `30,000 years`.
pub fn years(years: u64) -> Spans {
    say!("gods-years", number = years, figure = grouped(years))
}

pub fn answer_count(answers: usize) -> Spans {
    say!("gods-answer-count", answers = answers)
}

pub fn name_list(seats: &[Seat], view: &View) -> Spans {
    Spans::list(seats.iter().map(|&seat| view.names.name(seat)))
}

/// Whoever held these seats when the text was written.
pub fn writers(seats: &[Seat], text: TextId, view: &View) -> Spans {
    view.at(When::Written(text), |view| name_list(seats, view))
}

/// Names the writers briefly, however many there are.
pub fn few_writers(seats: &[Seat], text: TextId, view: &View) -> Spans {
    match seats {
        [first, rest @ ..] if rest.len() > 2 => {
            say!("gods-writer-and-others", player = writers(&[*first], text, view), others = rest.len())
        }
        _ => writers(seats, text, view),
    }
}

pub fn mentions(seats: &[Seat], view: &View) -> Spans {
    Spans::list(seats.iter().map(|&seat| view.names.mention(seat)))
}

/// `**Q3** · Ann asks: **Who made the sea?**`
pub fn heading(topic: Topic, view: &View) -> Spans {
    let question = number(topic.id);
    // An automa may ask a topic that was written before it sat down.
    let player = if topic.by_automa { view.names.name(topic.asker) } else { writers(&[topic.asker], topic.text, view) };
    let words = view.names.prose(topic.text);
    match (topic.purpose, topic.about) {
        (Purpose::Question, None) => say!("gods-asks", question = question, player = player, words = words),
        (Purpose::Question, Some(entry)) => {
            say!("gods-asks-about", question = question, player = player, subject = about(entry, view), words = words)
        }
        (Purpose::NewGod, _) => say!("gods-asks-for-god", question = question, player = player, words = words),
        (Purpose::Closing, _) => say!("gods-asks-closing", question = question, player = player, words = words),
        (Purpose::Challenge(entry), _) => {
            say!("gods-challenges", question = question, player = player, entry = number(entry), words = words)
        }
    }
}

/// A god's name, or an answer's number.
pub fn about(entry: QuestionId, view: &View) -> Spans {
    let god = view.table.entry(entry).and_then(|entry| entry.god.as_ref());
    god.map_or_else(|| number(entry), |god| view.names.text(god.name))
}

pub fn standing(entry: &WorldEntry, god: &God) -> Spans {
    if entry.source == EntrySource::FirstGod {
        say!("gods-the-first-god")
    } else {
        say!("gods-power", power = god.power)
    }
}

/// `Ann's own god`, if anyone has taken it.
pub fn own_god(entry: &WorldEntry, view: &View) -> Option<Spans> {
    view.table.devotee(entry.id).map(|seat| say!("gods-own-god", player = view.names.name(seat)))
}

/// `Q4 · Ilu, power 22`. It fits a title.
pub fn entry_title(entry: &WorldEntry, view: &View) -> Spans {
    let subject = match (&entry.god, entry.source) {
        (Some(god), _) => {
            let name = view.names.quote(god.name).start(TITLE);
            say!("gods-god-and-standing", god = name, standing = standing(entry, god))
        }
        (None, EntrySource::Question(text) | EntrySource::Closing(text)) => view.names.quote(text).prose_excerpt(TITLE),
        (None, EntrySource::ForgottenCult) => say!("gods-forgotten-cult"),
        (None, EntrySource::Note | EntrySource::FirstGod) => say!("gods-agreed-lore"),
    };
    spans![number(entry.id), " · ", subject]
}
