//! Keeping each call, contest and flip in the scene where it was made.

use std::collections::HashSet;

use super::{Campaign, CharacterId, Event, Outcome, Owner, Play};
use crate::{
    ids::PromptId,
    referee::{Rules, Scene},
};

pub(super) fn is_closed(scene: Option<Scene>) -> bool {
    scene.is_some_and(|scene| scene.is_closed)
}

impl Campaign {
    /// Notes that a prompt is in this move's scene.
    pub(super) fn place(&mut self, prompt: PromptId, turn: &Play) {
        self.scenes.extend(turn.scene.map(|scene| (prompt, scene)));
    }

    /// Whether those who are in `scene` may know of the prompt.
    pub(super) fn is_seen_from(&self, prompt: PromptId, scene: Option<Scene>) -> bool {
        let own = self.scene_of(prompt);
        !is_closed(own) || own == scene
    }

    /// Reports a change to a sheet where it was made. Anyone can look at a player's deck, so its cards stay checkable.
    pub(super) fn tell_in_scene(&self, id: CharacterId, event: Event, turn: &mut Play) -> Outcome {
        let sheet = &self.character(id)?.sheet;
        if sheet.owner == Owner::Npc {
            turn.whisper(self.staff(), event);
            return Ok(());
        }
        let changes_cards = !matches!(event, Event::Noted { .. });
        turn.announce_in(turn.scene, event);
        if changes_cards && is_closed(turn.scene) {
            turn.announce(Event::DeckChanged { id, cards: sheet.cards() });
        }
        Ok(())
    }

    /// Before a move and not after it, since the posts of a move are drawn from the state that it leaves.
    pub(super) fn forget_what_is_closed(&mut self) {
        if self.scenes.is_empty() && self.groups.is_empty() {
            return;
        }
        let of_flips = self.flips().flat_map(|flip| [Some(flip.prompt), flip.group]);
        let of_calls = self.calls.iter().flat_map(|call| [Some(call.prompt), call.group]);
        let open: HashSet<_> = of_flips.chain(of_calls).flatten().chain(self.contests.iter().map(|it| it.id)).collect();
        self.scenes.retain(|prompt, _| open.contains(prompt));
        self.groups.retain(|group| open.contains(&group.id));
    }
}
