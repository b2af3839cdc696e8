//! Foes. Each is an NPC, and so flips, contests and takes wounds as any NPC does. One that was made for its scene goes
//! when the scene ends.

use std::{cmp::Ordering, collections::HashSet, mem};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Tracked, muster};
use crate::{
    cards::Card,
    games::mortals::rules::{
        Campaign, Character, CharacterId, Edit, Named, Outcome, Owner, Play, Refusal, Sheet, deck, roster::random_pool,
        scenes::is_closed,
    },
    ids::PromptId,
    referee::{HasScenes, TextError, TextKind},
    typed::bare,
};

/// In one scene. With the clocks, they fill a menu.
pub const MAX_FOES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foe {
    pub id: CharacterId,
    /// This and the next field are all that the players learn of its sheet.
    pub wounds: usize,
    pub has_fallen: bool,
    pub is_hidden: bool,
    /// It was made for this scene.
    pub is_passing: bool,
}

/// A wound or a healing holds the wounds that the GM saw, so that a double press makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FoeChange {
    Wound(usize),
    Heal(usize),
    Fall,
    Rise,
    Hide,
    Show,
    Remove,
}

impl Campaign {
    pub(super) fn add_foes(&mut self, scene: PromptId, typed: &str, is_hidden: bool, turn: &mut Play) -> Outcome {
        let names: HashSet<String> = self.known_to_actor(turn).map(|sheet| bare(turn.read(sheet.name))).collect();
        let wanted = muster::read(typed, |name| names.contains(&bare(name)));
        let room = MAX_FOES.saturating_sub(self.tracker_mut(scene)?.foes.len());
        if wanted.is_empty() {
            return Err(TextError::Blank(TextKind::Name).into());
        } else if wanted.iter().any(|&(_, count)| count == 0) {
            return Err(Refusal::Zero);
        } else if wanted.iter().map(|&(_, count)| count).fold(0, usize::saturating_add) > room {
            return Err(Refusal::TooManyFoes { room });
        }
        let mut entered = Vec::new();
        for (name, count) in wanted {
            let name = TextKind::Name.tidy(name)?;
            for _ in 0..count {
                let (id, is_passing) = self.find_or_make_foe(scene, &name, count > 1, turn)?;
                let sheet = &self.character(id)?.sheet;
                let foe = Foe { id, wounds: sheet.wounds.len(), has_fallen: sheet.out, is_hidden, is_passing };
                entered.push(if is_hidden { sheet.named() } else { self.make_known(id, turn)? });
                self.tracker_mut(scene)?.foes.push(foe);
            }
        }
        self.tell_tracked(scene, Tracked::Entered(entered), is_hidden, turn)
    }

    /// An NPC's name brings that NPC in, and a band of that name gets its deck. Says whether the foe is new.
    fn find_or_make_foe(
        &mut self,
        scene: PromptId,
        name: &str,
        is_in_band: bool,
        turn: &mut Play,
    ) -> Result<(CharacterId, bool), Refusal> {
        let taken: HashSet<String> = self.known_to_actor(turn).map(|sheet| bare(turn.read(sheet.name))).collect();
        let numbered = |number: usize| format!("{name} {number}");
        let is_in_band = is_in_band || taken.contains(&bare(&numbered(1)));
        let namesake = self.namesake(name, turn).cloned();
        let first_number = match &namesake {
            _ if is_in_band => 1,
            None => return Ok((self.make_foe(name, None, turn)?, true)),
            Some(sheet) if sheet.owner != Owner::Npc => return Err(Refusal::NameTaken(name.into())),
            Some(sheet) if self.is_passing(sheet.id) || self.tracker_mut(scene)?.foe(sheet.id).is_some() => 2,
            Some(sheet) => return Ok((sheet.id, false)),
        };
        let free = (first_number..).map(numbered).find(|name| !taken.contains(&bare(name))).ok_or(Refusal::Full)?;
        let model = namesake.filter(|sheet| sheet.owner == Owner::Npc).map(|mut sheet| {
            while sheet.heal().is_some() {}
            sheet.cards()
        });
        Ok((self.make_foe(&free, model, turn)?, true))
    }

    fn make_foe(&mut self, name: &str, cards: Option<Vec<Card>>, turn: &mut Play) -> Result<CharacterId, Refusal> {
        let who = Named { name: turn.write_name_in_scene(name)?, id: self.new_id()? };
        let cards = cards.unwrap_or_else(|| deck::repair(&random_pool(who.id, Owner::Npc, turn)).cards);
        let sheet = Sheet { grown: deck::check_cap(&cards).is_err(), ..Sheet::new(who, Owner::Npc, &cards) };
        self.characters.push(Character { birth: Some(turn.occasion), ..Character::new(sheet, Vec::new()) }.into());
        Ok(who.id)
    }

    pub(super) fn change_foe(&mut self, scene: PromptId, id: CharacterId, how: FoeChange, turn: &mut Play) -> Outcome {
        let foe = *self.foe_mut(scene, id)?;
        let who = self.character(id)?.sheet.named();
        let put_out = |out| Edit { out: Some(out), ..Edit::default() };
        match how {
            FoeChange::Wound(seen) if seen == foe.wounds => self.injure(id, 1, None, turn),
            FoeChange::Heal(seen) if seen == foe.wounds => self.heal(id, 1, None, turn),
            FoeChange::Fall if !foe.has_fallen => self.edit(id, put_out(true), turn),
            FoeChange::Rise if foe.has_fallen => self.edit(id, put_out(false), turn),
            FoeChange::Hide if !foe.is_hidden => {
                self.foe_mut(scene, id)?.is_hidden = true;
                if foe.is_passing {
                    self.character_mut(id)?.unshown = Some(Default::default());
                }
                self.tell_tracked(scene, Tracked::Adjusted, true, turn)
            }
            FoeChange::Show if foe.is_hidden => {
                self.make_known(id, turn)?;
                self.foe_mut(scene, id)?.is_hidden = false;
                self.tell_tracked(scene, Tracked::Entered(vec![who]), false, turn)
            }
            FoeChange::Remove => {
                self.tracker_mut(scene)?.foes.retain(|other| other.id != id);
                self.dismiss(foe);
                self.tell_tracked(scene, Tracked::Left(who), foe.is_hidden, turn)
            }
            _ => Err(Refusal::TrackerChanged(scene)),
        }
    }

    fn foe_mut(&mut self, scene: PromptId, id: CharacterId) -> Result<&mut Foe, Refusal> {
        self.tracker_mut(scene)?.foes.iter_mut().find(|foe| foe.id == id).ok_or(Refusal::TrackerChanged(scene))
    }

    /// Call this before a scene ends.
    pub(in crate::games::mortals::rules) fn dismiss_foes(&mut self, scene: PromptId) -> Outcome {
        mem::take(&mut self.tracker_mut(scene)?.foes).into_iter().for_each(|foe| self.dismiss(foe));
        Ok(())
    }

    fn dismiss(&mut self, foe: Foe) {
        if foe.is_passing {
            self.characters.retain(|character| character.sheet.id != foe.id);
            self.drop_calls_of(foe.id);
        }
    }

    /// The scene for which this foe was made.
    fn made_for(&self, id: CharacterId) -> Option<PromptId> {
        self.trackers().find(|(_, tracker)| tracker.foe(id).is_some_and(|foe| foe.is_passing)).map(|(scene, _)| scene)
    }

    pub(in crate::games::mortals::rules) fn is_passing(&self, id: CharacterId) -> bool {
        self.made_for(id).is_some()
    }

    /// A foe that was made for a scene acts there, unless its move is typed in a closed scene.
    pub(in crate::games::mortals::rules) fn follow_foe(&self, id: CharacterId, turn: &mut Play) {
        if let Some(scene) = self.made_for(id).filter(|_| !is_closed(turn.scene)) {
            turn.scene = self.scene_of(scene);
        }
    }

    /// Runs after every move, since a command, an edit or a file can wound a foe or retire it too.
    pub(in crate::games::mortals::rules) fn update_trackers(&mut self, turn: &mut Play) -> Outcome {
        let in_use = self.trackers().filter(|(_, tracker)| !tracker.is_unused());
        for (scene, mut tracker) in in_use.map(|(scene, tracker)| (scene, tracker.clone())).collect_vec() {
            let mut changes = Vec::new();
            tracker.foes.retain_mut(|foe| {
                let Ok(Character { sheet, .. }) = self.character(foe.id) else { return false };
                changes.extend(foe.catch_up(sheet).map(|change| (change, foe.is_hidden)));
                true
            });
            tracker.cast.retain(|&id| self.character(id).is_ok());
            *self.tracker_mut(scene)? = tracker;
            for (change, is_hidden) in changes {
                self.tell_tracked(scene, change, is_hidden, turn)?;
            }
        }
        Ok(())
    }
}

impl Foe {
    /// Takes on what the sheet says now, and returns the news of that.
    fn catch_up(&mut self, sheet: &Sheet) -> Option<Tracked> {
        let change = match (self.has_fallen, sheet.out, sheet.wounds.len().cmp(&self.wounds)) {
            (false, true, _) => Tracked::Fell,
            (true, false, _) => Tracked::Rose,
            (.., Ordering::Greater) => Tracked::Wounded,
            (.., Ordering::Less) => Tracked::Healed,
            (.., Ordering::Equal) => return None,
        };
        (self.wounds, self.has_fallen) = (sheet.wounds.len(), sheet.out);
        Some(change(sheet.named()))
    }
}
