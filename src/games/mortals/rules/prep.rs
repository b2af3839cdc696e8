//! The NPCs that the GM has ready, and that the players have not met.

use serde::{Deserialize, Serialize};

use super::{Campaign, Character, CharacterId, Event, Named, Outcome, Play, Refusal, Sheet, Who, namesake};
use crate::{
    ids::{ChannelId, TextId},
    referee::{Scene, TextKind, TextSource},
};

/// The mark of an NPC that has not appeared in the open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Unshown {
    /// The closed scenes in which it has appeared.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    met_in: Vec<ChannelId>,
}

impl Character {
    /// Whether the people in `scene` may know that this character exists.
    pub(super) fn is_known_in(&self, scene: Option<Scene>) -> bool {
        self.unshown.as_ref().is_none_or(|unshown| scene.is_some_and(|scene| unshown.met_in.contains(&scene.channel)))
    }
}

impl Campaign {
    /// The characters that the actor may know of. No refusal may tell them of another.
    pub(super) fn known_to_actor<'a>(&'a self, turn: &Play) -> impl Iterator<Item = &'a Sheet> + use<'a> {
        let (is_staff, scene) = (self.is_staff(turn.actor.seat), turn.scene);
        self.characters.iter().filter(move |each| is_staff || each.is_known_in(scene)).map(|each| &each.sheet)
    }

    /// Shows a character's face in this scene, because the GM says so.
    pub(super) fn introduce(&mut self, who: &Who, turn: &mut Play) -> Outcome {
        let id = self.find(who, turn)?;
        self.note_presence(id, turn)?;
        let who = self.make_known(id, turn)?;
        turn.announce_in(turn.scene, Event::Shown { who, is_introduced: true });
        Ok(())
    }

    /// Call this before a character is named in an event of this scene.
    pub(super) fn appear(&mut self, id: CharacterId, turn: &mut Play) -> Outcome {
        self.note_presence(id, turn)?;
        if !self.character(id)?.is_known_in(turn.scene) {
            let who = self.make_known(id, turn)?;
            turn.announce_in(turn.scene, Event::Shown { who, is_introduced: false });
        }
        Ok(())
    }

    pub(super) fn make_known(&mut self, id: CharacterId, turn: &Play) -> Result<Named, Refusal> {
        let character = self.character_mut(id)?;
        match (&mut character.unshown, turn.scene.filter(|scene| scene.is_closed)) {
            (unshown, None) => *unshown = None,
            (Some(Unshown { met_in }), Some(scene)) if !met_in.contains(&scene.channel) => met_in.push(scene.channel),
            _ => {}
        }
        Ok(character.sheet.named())
    }

    /// A player may take the name of an NPC that they have not met, since a refusal would give it away. The NPC then
    /// gets a number.
    pub(super) fn make_way(&mut self, name: TextId, taker: CharacterId, turn: &mut Play) -> Outcome {
        if self.is_staff(turn.actor.seat) {
            return Ok(());
        }
        let unshown = self.characters.iter().filter(|each| each.unshown.is_some() && each.sheet.id != taker);
        let Some(rival) = namesake(turn.read(name), unshown, |each| turn.read(each.sheet.name).into()) else {
            return Ok(());
        };
        let Named { id, name: was } = rival.sheet.named();
        let numbered = self.free_name_among(turn.read(name), self.characters.iter().map(|each| &each.sheet), turn)?;
        let name = turn.writing_from(TextSource::Automa, |turn| turn.write(TextKind::Name, &numbered))?;
        let who = Named { id, name };
        self.relabel(who)?;
        turn.whisper(self.staff(), Event::MadeWay { who, was });
        Ok(())
    }
}
