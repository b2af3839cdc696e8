//! Clocks: named counts, such as a chase at 2 of 6.

use serde::{Deserialize, Serialize};

use super::Tracked;
use crate::{
    games::mortals::rules::{Campaign, Outcome, Play, Refusal},
    ids::{PromptId, TextId},
    referee::used_as,
};

/// In one scene. Their buttons fill a row.
pub const MAX_CLOCKS: usize = 5;
pub const MAX_STEPS: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// No other clock has this text, so it names the clock in a control too.
    #[serde(serialize_with = "used_as::title")]
    pub name: TextId,
    pub count: u8,
    pub size: u8,
    pub is_hidden: bool,
}

/// A step holds the count that the GM saw, so that a double press takes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClockChange {
    Advance(u8),
    Rewind(u8),
    Hide,
    Show,
    Remove,
}

impl Clock {
    pub(super) fn is_sound(&self) -> bool {
        (1..=MAX_STEPS).contains(&self.size) && self.count <= self.size
    }

    fn counted(self) -> Tracked {
        Tracked::Counted { name: self.name, count: self.count, size: self.size }
    }
}

impl Campaign {
    pub(super) fn add_clock(&mut self, scene: PromptId, clock: Clock, turn: &mut Play) -> Outcome {
        let clocks = &mut self.tracker_mut(scene)?.clocks;
        if clocks.len() >= MAX_CLOCKS {
            return Err(Refusal::TooManyClocks);
        } else if !clock.is_sound() {
            return Err(Refusal::ClockSize);
        }
        clocks.push(clock);
        self.tell_tracked(scene, clock.counted(), clock.is_hidden, turn)
    }

    pub(super) fn change_clock(&mut self, scene: PromptId, name: TextId, how: ClockChange, turn: &mut Play) -> Outcome {
        let clocks = &mut self.tracker_mut(scene)?.clocks;
        let clock = clocks.iter_mut().find(|clock| clock.name == name).ok_or(Refusal::TrackerChanged(scene))?;
        match how {
            ClockChange::Advance(seen) if seen == clock.count && seen < clock.size => clock.count += 1,
            ClockChange::Rewind(seen) if seen == clock.count && seen > 0 => clock.count -= 1,
            ClockChange::Hide if !clock.is_hidden => clock.is_hidden = true,
            ClockChange::Show if clock.is_hidden => clock.is_hidden = false,
            ClockChange::Remove => {}
            _ => return Err(Refusal::TrackerChanged(scene)),
        }
        let clock = *clock;
        let change = match how {
            ClockChange::Hide => Tracked::Adjusted,
            ClockChange::Remove => {
                clocks.retain(|other| other.name != name);
                Tracked::ClockRemoved(name)
            }
            _ => clock.counted(),
        };
        self.tell_tracked(scene, change, clock.is_hidden, turn)
    }
}
