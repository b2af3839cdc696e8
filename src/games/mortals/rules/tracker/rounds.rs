//! Rounds: who is in a scene, and who of them has acted. A round holds nothing up, and has no order.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Tracked, Tracker};
use crate::{
    games::mortals::rules::{Campaign, CharacterId, Event, Outcome, Owner, Play, Refusal, Who, scenes::is_closed},
    ids::{PromptId, Seat},
    referee::HasScenes,
};

/// The most characters that a round follows, which fill a menu.
pub const MAX_CAST: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    /// Those who had not acted have been called.
    pub is_called: bool,
}

impl Tracker {
    fn admit(&mut self, id: CharacterId) {
        if !self.cast.contains(&id) && self.cast.len() < MAX_CAST {
            self.cast.push(id);
        }
    }
}

impl Campaign {
    /// In the open, the first round has all of the party who are not in another scene's rounds. A closed scene has only
    /// those who have taken part in it, since a call would let the others in.
    pub(super) fn begin_rounds(&mut self, scene: PromptId) -> Outcome {
        if self.tracker_mut(scene)?.round.is_some() {
            return Ok(());
        }
        let mut party = if is_closed(self.scene_of(scene)) { Vec::new() } else { self.party().unwrap_or_default() };
        party.retain(|id| !self.trackers().any(|(_, other)| other.round.is_some() && other.cast.contains(id)));
        let tracker = self.tracker_mut(scene)?;
        party.into_iter().for_each(|id| tracker.admit(id));
        tracker.round = Some(Round { number: 1, is_called: false });
        Ok(())
    }

    pub(super) fn next_round(&mut self, scene: PromptId, seen: Option<Round>, turn: &mut Play) -> Outcome {
        let mut tracker = self.tracker_mut(scene)?.clone();
        let is_awaited = |&id: &CharacterId| !tracker.acted.contains(&id) && self.can_be_called(id);
        let change = match tracker.round {
            round if round != seen => return Err(Refusal::TrackerChanged(scene)),
            None => Tracked::RoundBegan(1),
            Some(Round { number, is_called: false }) if tracker.cast.iter().any(is_awaited) => {
                tracker.round = Some(Round { number, is_called: true });
                Tracked::OthersCalled(number)
            }
            Some(Round { number, .. }) => {
                let number = number.saturating_add(1);
                (tracker.round, tracker.acted) = (Some(Round { number, is_called: false }), Vec::new());
                Tracked::RoundBegan(number)
            }
        };
        *self.tracker_mut(scene)? = tracker;
        self.tell_tracked(scene, change, false, turn)
    }

    fn can_be_called(&self, id: CharacterId) -> bool {
        let sheet = self.character(id).ok().map(|character| &character.sheet).filter(|sheet| !sheet.out);
        sheet.is_some_and(|sheet| matches!(sheet.owner, Owner::Player(seat) if self.is_present(seat)))
    }

    pub(super) fn declare_acted(&mut self, scene: PromptId, turn: &mut Play) -> Outcome {
        self.note_act(self.find(&Who::Mine, turn)?, turn)?;
        turn.whisper(turn.actor.seat, Event::Tracked { scene, change: Tracked::Adjusted, is_hidden: true });
        Ok(())
    }

    /// Says who of the cast have acted. The foes stay as they are.
    pub(super) fn set_acted(&mut self, scene: PromptId, ids: &[CharacterId], turn: &mut Play) -> Outcome {
        let Tracker { cast, acted, .. } = self.tracker_mut(scene)?;
        acted.retain(|id| !cast.contains(id));
        acted.extend(cast.iter().filter(|id| ids.contains(id)));
        self.tell_tracked(scene, Tracked::Adjusted, true, turn)
    }

    pub(super) fn set_cast(&mut self, scene: PromptId, ids: &[CharacterId], turn: &mut Play) -> Outcome {
        let is_in_party = |&id: &CharacterId| self.character(id).is_ok_and(|each| each.sheet.owner != Owner::Npc);
        let cast = ids.iter().copied().filter(is_in_party).unique().take(MAX_CAST).collect();
        self.tracker_mut(scene)?.cast = cast;
        self.tell_tracked(scene, Tracked::Adjusted, true, turn)
    }

    fn tracker_here(&mut self, turn: &Play) -> Option<&mut Tracker> {
        let scene = self.scene_in(turn.scene)?.id;
        self.tracker_mut(scene).ok()
    }

    /// Whoever flips or is called on in a scene is in it, and a foe that does is no longer hidden.
    pub(in crate::games::mortals::rules) fn note_presence(&mut self, id: CharacterId, turn: &Play) -> Outcome {
        let is_npc = self.character(id)?.sheet.owner == Owner::Npc;
        match self.tracker_here(turn) {
            Some(tracker) if is_npc => {
                tracker.foes.iter_mut().filter(|foe| foe.id == id).for_each(|foe| foe.is_hidden = false);
            }
            Some(tracker) => tracker.admit(id),
            None => {}
        }
        Ok(())
    }

    pub(in crate::games::mortals::rules) fn note_act(&mut self, id: CharacterId, turn: &Play) -> Outcome {
        self.note_presence(id, turn)?;
        if let Some(tracker) = self.tracker_here(turn)
            && tracker.round.is_some()
            && (tracker.cast.contains(&id) || tracker.foe(id).is_some())
            && !tracker.acted.contains(&id)
        {
            tracker.acted.push(id);
        }
        Ok(())
    }

    /// A player's passage is their character's act.
    pub(in crate::games::mortals::rules) fn note_passage(&mut self, by: Seat, turn: &Play) -> Outcome {
        let playing = self.players.get(by.index()).and_then(|player| player.playing);
        playing.filter(|_| self.gm() != Some(by)).map_or(Ok(()), |id| self.note_act(id, turn))
    }

    /// A round's call must not bring the new player of these characters into a closed scene.
    pub(in crate::games::mortals::rules) fn leave_closed_rounds(&mut self, ids: &[CharacterId]) {
        for scene in self.open_scenes.iter_mut().filter(|scene| is_closed(self.scenes.get(&scene.id).copied())) {
            scene.tracker.cast.retain(|id| !ids.contains(id));
        }
    }
}
