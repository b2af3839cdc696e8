use super::Gods;
use crate::{
    ids::Seat,
    referee::{Portable, Rules},
};

impl Portable for Gods {
    /// Sealed bids, and the topics that were never asked, stay behind.
    fn exported_state(&self, _reader: Option<Seat>) -> Self {
        let Self { name, phase, gm, age, chapter, reshuffles, numbered, .. } = *self;
        let players = self.players.clone();
        let ages = self.ages.clone();
        let lore = self.lore.clone();
        Self {
            name,
            phase,
            gm,
            players,
            ages,
            age,
            chapter,
            reshuffles,
            numbered,
            lore,
            devotees: self.devotees.clone(),
            ..Self::default()
        }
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
}
