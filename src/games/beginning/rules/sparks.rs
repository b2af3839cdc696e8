//! Set-up without the wait: pages that are dealt.

use rand::seq::IndexedRandom;

use super::{Beginning, Event, PAGE_ENTRIES, PageEntry, SEATS, Turn};
use crate::{language::key, referee::TextKind};

/// The catalogue has words for these, in the same order.
#[rustfmt::skip]
pub(super) const SIGNS: &[&str] = &[
    "🌋", "🌙", "🐍", "🕯️", "🌊", "🥚", "🔥", "🐝", "⚖️", "🌾", "🗝️", "🦴", "🌀", "🧵", "🔔", "☀️", "🐋", "🍄", "⏳", "👁️",
    "🌳", "⚡", "🐚", "🎲", "❄️", "🕸️", "☄️", "🥁", "🎭", "🧭",
];

/// The other sparks of a page are words.
const SIGNS_ON_A_PAGE: usize = 2;

impl Beginning {
    /// No spark is dealt twice.
    pub(super) fn deal_pages(&mut self, turn: &mut Turn) {
        self.mind.whims.awaken(&mut turn.dealer);
        let rng = &mut self.mind.whims.next_stream();
        let words_on_a_page = PAGE_ENTRIES - SIGNS_ON_A_PAGE;
        let all_words = key!("beginning-sparks").choices(turn.language);
        let mut signs = SIGNS.sample(rng, SIGNS_ON_A_PAGE * SEATS.len()).copied();
        let mut words = all_words.sample(rng, words_on_a_page * SEATS.len()).map(String::as_str);
        for page in SEATS {
            let sparks = signs.by_ref().take(SIGNS_ON_A_PAGE).chain(words.by_ref().take(words_on_a_page));
            // Sparks are the bot's words, so nobody can amend or erase them.
            let entries: Vec<PageEntry> = turn.as_automa(page, |turn| {
                sparks.map(|spark| PageEntry { text: turn.write(TextKind::Entry, spark).ok(), picture: None }).collect()
            });
            self.board.players[page].page.clone_from(&entries);
            turn.announce(Event::PageDealt { page, entries });
        }
    }
}
