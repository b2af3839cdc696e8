//! The narrator: a fourth person, who sets the scenes and holds no cards.

use super::{Beginning, Board, Event, NARRATOR, Occupant, Phase, Player, Refusal, Turn};
use crate::ids::Seat;

impl Board {
    /// Whoever sits there, the narrator included.
    pub fn at(&self, seat: Seat) -> &Player {
        if seat == NARRATOR { &self.narrator } else { &self.players[seat] }
    }

    pub(super) fn at_mut(&mut self, seat: Seat) -> &mut Player {
        if seat == NARRATOR { &mut self.narrator } else { &mut self.players[seat] }
    }

    pub fn has_narrator(&self) -> bool {
        self.narrator.occupant == Occupant::Person
    }

    /// Whether the present scene is for the narrator alone to set. After a reminder it is open to its usual setter too.
    pub(super) fn is_scene_reserved(&self) -> bool {
        matches!(self.phase, Phase::Scene { narrated: true, .. }) && !self.narrator.reminded
    }
}

impl Beginning {
    pub(super) fn join_as_narrator(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        if turn.actor.seat.is_some() {
            return Err(Refusal::AlreadySeated);
        } else if self.board.has_narrator() {
            return Err(Refusal::NarratorSeated);
        } else if turn.actor.is_guest {
            return Err(Refusal::NarratorUnwanted);
        }
        if let Phase::Lobby { kept } = &mut self.board.phase {
            *kept = kept.saturating_sub(turn.actor.invited.into());
        }
        turn.sit(NARRATOR);
        self.seat_narrator(turn);
        Ok(())
    }

    pub(super) fn seat_narrator(&mut self, turn: &mut Turn) {
        self.board.narrator = Player { occupant: Occupant::Person, ..Player::default() };
        self.board.keep_a_host();
        turn.announce(Event::NarratorJoined);
    }

    /// Anyone may sit down to narrate, so the host may send them away.
    pub(super) fn dismiss_narrator(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        if !self.board.has_narrator() {
            return Err(Refusal::NotNow);
        } else if !self.is_hosted_by(turn.actor) || turn.actor.seat == Some(NARRATOR) {
            return Err(Refusal::DismissalIsForHost);
        }
        turn.dismiss(NARRATOR);
        self.lose_narrator(turn);
        Ok(())
    }

    pub(super) fn lose_narrator(&mut self, turn: &mut Turn) {
        turn.announce(Event::NarratorLeft);
        self.share_narrators_scene(turn);
        self.board.narrator = Player::default();
        self.board.keep_a_host();
        if let Phase::Scene { narrated, .. } = &mut self.board.phase {
            *narrated = false;
        }
    }

    pub(super) fn share_narrators_scene(&mut self, turn: &mut Turn) {
        if self.board.is_scene_reserved() {
            turn.announce(Event::SceneShared);
        }
        self.board.narrator.reminded = true;
    }
}
