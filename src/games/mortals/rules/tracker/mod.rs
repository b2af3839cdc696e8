//! What a scene keeps count of: its foes, its clocks, and who has acted in its round.

mod clocks;
mod foes;
mod muster;
mod rounds;

pub use clocks::{Clock, ClockChange, MAX_CLOCKS, MAX_STEPS};
pub use foes::{Foe, FoeChange, MAX_FOES};
pub use rounds::{MAX_CAST, Round};
use serde::{Deserialize, Serialize};

use super::{Campaign, CharacterId, Event, Named, Outcome, Play, Refusal};
use crate::{
    ids::{PromptId, TextId},
    referee::{HasScenes, used_as},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tracker {
    pub foes: Vec<Foe>,
    pub clocks: Vec<Clock>,
    /// The players' characters who are in the scene.
    pub cast: Vec<CharacterId>,
    /// The rounds begin with the first foe or clock that the players see.
    pub round: Option<Round>,
    /// Those of the cast and of the foes who have acted in this round.
    pub acted: Vec<CharacterId>,
    /// The prompt of the newest post that tells of a change. Only that post still shows the tracker.
    pub posted: Option<PromptId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrackerMove {
    /// `typed` is a list of names, each of which may have a count.
    AddFoes {
        typed: String,
        is_hidden: bool,
    },
    AddClock {
        name: String,
        count: u8,
        size: u8,
        is_hidden: bool,
    },
    Foe(CharacterId, FoeChange),
    Clock(TextId, ClockChange),
    /// Calls those who have not acted, once, and otherwise begins the next round. It holds the round that the GM saw.
    NextRound(Option<Round>),
    /// The mover's character has acted. This is the one move here that a player can make.
    Acted,
    SetActed(Vec<CharacterId>),
    SetCast(Vec<CharacterId>),
}

/// A change to a tracker, as it is kept for good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tracked {
    Entered(Vec<Named>),
    Wounded(Named),
    Healed(Named),
    Fell(Named),
    Rose(Named),
    Left(Named),
    /// A clock was set, shown or moved.
    Counted {
        #[serde(serialize_with = "used_as::title")]
        name: TextId,
        count: u8,
        size: u8,
    },
    ClockRemoved(#[serde(serialize_with = "used_as::title")] TextId),
    RoundBegan(u32),
    OthersCalled(u32),
    /// Something was hidden or ticked, which is no news.
    Adjusted,
}

impl Tracker {
    pub fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    pub fn foe(&self, id: CharacterId) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.id == id)
    }

    /// What the players see of it.
    pub fn in_public(&self) -> Self {
        let foes: Vec<Foe> = self.foes.iter().filter(|foe| !foe.is_hidden).copied().collect();
        let is_seen = |id: &CharacterId| self.cast.contains(id) || foes.iter().any(|foe| foe.id == *id);
        Self {
            clocks: self.clocks.iter().filter(|clock| !clock.is_hidden).copied().collect(),
            cast: self.cast.clone(),
            round: self.round,
            acted: self.acted.iter().copied().filter(is_seen).collect(),
            posted: self.posted,
            foes,
        }
    }

    pub(super) fn is_within_limits(&self) -> bool {
        self.foes.len() <= MAX_FOES
            && self.cast.len() <= MAX_CAST
            && self.clocks.len() <= MAX_CLOCKS
            && self.clocks.iter().all(Clock::is_sound)
    }
}

impl Campaign {
    pub(super) fn track(&mut self, scene: PromptId, chosen: TrackerMove, turn: &mut Play) -> Outcome {
        if chosen != TrackerMove::Acted {
            self.check_gm(turn)?;
        }
        self.tracker_mut(scene)?;
        turn.scene = self.scene_of(scene);
        match chosen {
            TrackerMove::AddFoes { typed, is_hidden } => self.add_foes(scene, &typed, is_hidden, turn),
            TrackerMove::AddClock { name, count, size, is_hidden } => {
                let name = turn.write_name_in_scene(&name)?;
                self.add_clock(scene, Clock { name, count, size, is_hidden }, turn)
            }
            TrackerMove::Foe(id, change) => self.change_foe(scene, id, change, turn),
            TrackerMove::Clock(name, change) => self.change_clock(scene, name, change, turn),
            TrackerMove::NextRound(seen) => self.next_round(scene, seen, turn),
            TrackerMove::Acted => self.declare_acted(scene, turn),
            TrackerMove::SetActed(ids) => self.set_acted(scene, &ids, turn),
            TrackerMove::SetCast(ids) => self.set_cast(scene, &ids, turn),
        }
    }

    pub(super) fn trackers(&self) -> impl Iterator<Item = (PromptId, &Tracker)> {
        self.open_scenes.iter().map(|scene| (scene.id, &scene.tracker))
    }

    fn tracker_mut(&mut self, scene: PromptId) -> Result<&mut Tracker, Refusal> {
        Ok(&mut self.open_scene_mut(scene)?.tracker)
    }

    /// Tells the scene of a change, or only the GM if it is to something hidden.
    fn tell_tracked(&mut self, scene: PromptId, change: Tracked, is_hidden: bool, turn: &mut Play) -> Outcome {
        let event = Event::Tracked { scene, change, is_hidden };
        if is_hidden {
            turn.whisper(self.staff(), event);
            return Ok(());
        }
        self.begin_rounds(scene)?;
        self.tracker_mut(scene)?.posted = Some(turn.new_prompt());
        turn.announce_in(self.scene_of(scene), event);
        Ok(())
    }
}
