//! What everyone may know of a character, even of an NPC that they have met: a portrait, a few lines and a patron.

use serde::{Deserialize, Serialize};

use super::{Campaign, CharacterId, Event, Outcome, Play, Refusal, Who, names::reword};
use crate::{
    ids::{PictureId, TextId},
    referee::{Picture, TextKind, used_as},
};

/// In characters.
pub const MAX_ABOUT: usize = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face {
    pub portrait: Option<PictureId>,
    #[serde(serialize_with = "used_as::story")]
    pub about: Option<TextId>,
    /// The name of an entry of the lore.
    #[serde(serialize_with = "used_as::name")]
    pub patron: Option<TextId>,
}

impl Face {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FaceChange {
    /// An outer `None` keeps the present portrait.
    pub portrait: Option<Option<Picture>>,
    pub about: Option<String>,
    pub patron: Option<String>,
}

impl Campaign {
    pub(super) fn portray(&mut self, who: &Who, change: FaceChange, turn: &mut Play) -> Outcome {
        let character = self.character_mut(self.controlled(who, turn)?)?;
        let before = character.face;
        let about = reword(before.about, TextKind::Story, change.about.as_deref(), turn)?;
        let patron = reword(before.patron, TextKind::Name, change.patron.as_deref(), turn)?;
        let portrait = change.portrait.map_or(before.portrait, |new| new.map(|picture| turn.keep_picture(picture)));
        character.face = Face { portrait, about, patron };
        if character.face == before {
            return Err(Refusal::NoChange);
        }
        before.portrait.into_iter().filter(|&old| Some(old) != portrait).for_each(|old| turn.drop_picture(old));
        let has_new_portrait = portrait.is_some() && portrait != before.portrait;
        let id = character.sheet.id;
        self.tell_of_face(id, has_new_portrait, turn)
    }

    pub(super) fn tell_of_face(&self, id: CharacterId, has_new_portrait: bool, turn: &mut Play) -> Outcome {
        let character = self.character(id)?;
        let event = Event::Portrayed { who: character.sheet.named(), has_new_portrait };
        if character.is_known_in(turn.scene) {
            turn.announce_in(turn.scene, event);
        } else {
            turn.whisper(self.staff(), event);
        }
        Ok(())
    }
}
