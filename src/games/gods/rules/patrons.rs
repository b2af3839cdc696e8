//! A player's own god, for whose rites and deeds they answer.

use super::{Event, Gods, QuestionId, Refusal, Turn, lore};
use crate::ids::{Seat, TextId};

impl Gods {
    pub(super) fn adopt(&mut self, god: QuestionId, turn: &mut Turn) -> Result<(), Refusal> {
        let seat = self.actor(turn)?;
        let name = self.name_of_god(god)?;
        if self.present().any(|other| self.player(other).god == Some(god)) {
            return Err(Refusal::GodTaken(god));
        }
        self.give_god(god, Some(seat))?;
        turn.announce(Event::GodPassed { god, name, from: None, to: Some(seat) });
        Ok(())
    }

    pub(super) fn hand_on(&mut self, god: QuestionId, to: Option<Seat>, turn: &mut Turn) -> Result<(), Refusal> {
        let seat = self.actor(turn)?;
        let name = self.name_of_god(god)?;
        if self.player(seat).god != Some(god) {
            return Err(Refusal::NotYourGod(god));
        }
        self.give_god(god, to)?;
        turn.announce(Event::GodPassed { god, name, from: Some(seat), to });
        Ok(())
    }

    fn name_of_god(&self, id: QuestionId) -> Result<TextId, Refusal> {
        let god = lore::find(&self.lore, id).and_then(|entry| entry.god.as_ref());
        god.map(|god| god.name).ok_or(Refusal::NoSuchEntry(id))
    }

    /// An empty seat keeps its god for a replacement, until someone else takes it.
    fn give_god(&mut self, god: QuestionId, to: Option<Seat>) -> Result<(), Refusal> {
        if let Some(heir) = to {
            self.present().find(|&seat| seat == heir).ok_or(Refusal::HeirGone)?;
            self.player(heir).god.map_or(Ok(()), |own| Err(Refusal::HasAGod(own)))?;
            if self.devotees.contains(&heir) {
                return Err(Refusal::HasAnAddedGod);
            }
        }
        for (seat, player) in (0..).map(Seat).zip(&mut self.players) {
            player.god = if Some(seat) == to { Some(god) } else { player.god.filter(|&own| own != god) };
        }
        Ok(())
    }
}
