use super::Gods;
use crate::{
    ids::Seat,
    referee::{Field, Portable, Rules, TextKind},
};

impl Portable for Gods {
    /// Sealed bids, and the topics that were never asked, stay behind.
    fn exported_state(&self, _reader: Option<Seat>) -> Self {
        let Self { name, phase, gm, age, chapter, reshuffles, numbered, .. } = *self;
        let (players, ages, lore) = (self.players.clone(), self.ages.clone(), self.lore.clone());
        Self { name, phase, gm, players, ages, age, chapter, reshuffles, numbered, lore, ..Self::default() }
    }

    fn seat_count(&self) -> usize {
        self.players.len()
    }

    fn reopen(&mut self) -> Seat {
        // A file holds all its answers.
        self.ages.iter_mut().for_each(|age| age.shelved = 0);
        let host = self.host().unwrap_or(self.gm);
        if let Some(player) = self.players.get_mut(host.index()) {
            player.vacant = false;
        }
        host
    }

    fn kind_of_text(field: Field) -> Option<TextKind> {
        match field {
            (_, "name") => Some(TextKind::Name),
            ("Age", "purpose") => Some(TextKind::Note),
            ("Age", "themes") => Some(TextKind::Trait),
            ("Topic" | "Prepared", "text") | ("Source" | "Idea", _) => Some(TextKind::Question),
            ("Wording" | "DraftAnswer", "text") | (_, "offer") => Some(TextKind::Story),
            _ => None,
        }
    }
}
