//! The gods' answers, each told where it was given.

use crate::{
    games::{
        gods::rules::{AnswerVersion, Event},
        mortals::rules::Campaign,
    },
    posts::{
        chronicle::{History, Section, Tone},
        say,
    },
};

/// Only the answer is told. Its credit has the cards that won it.
pub fn answer(campaign: &History<Campaign>, event: &Event) -> Option<Section> {
    let Event::Answered { topic, entry, .. } = event else { return None };
    let AnswerVersion { text, by, cards, .. } = &entry.wording;
    let credit = match cards[..] {
        [] => campaign.writers(by, *text),
        _ => say!("gods-book-credit", players = campaign.writers(by, *text), cards = cards),
    };
    let story = campaign.story(*text, credit, Tone::Gold);
    let section = Section::new(campaign.text(topic.text), say!("mortals-gods-credit"), [story]);
    Some(Section { entry: Some(entry.id.0), ..section.toned(Tone::Gold) })
}
