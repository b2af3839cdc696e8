//! The campaign's story: the scenes that the GM opens, and the passages that are told in them.

use serde::{Deserialize, Serialize};

use super::{Campaign, Event, Move, Named, Outcome, Play, Refusal, Tracker, scenes::is_closed};
use crate::{
    ids::{PictureId, PromptId, Seat, TextId},
    referee::{HasScenes, KeepsStory, Recording, Scene, TextKind, Voice, used_as},
};

/// Opening one more ends the oldest, so that the cost of a move stays flat.
pub const MAX_OPEN_SCENES: usize = 20;

/// A scene of the story that is being played. A channel or a thread has at most one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenScene {
    /// This prompt is open for as long as the scene is, and [`HasScenes::scene_of`] says where that is played.
    pub id: PromptId,
    #[serde(serialize_with = "used_as::title")]
    pub title: TextId,
    #[serde(default, skip_serializing_if = "Tracker::is_unused")]
    pub tracker: Tracker,
    /// The GM's opening words. The scene's picture is kept with them.
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::story")]
    pub text: Option<TextId>,
    #[serde(default)]
    pub recording: Recording,
}

/// Whose voice a passage is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speaker {
    /// Its writer, who had no character. A passage of an earlier release has no other speaker.
    #[default]
    Writer,
    Gm,
    /// The writer's character, under the name that it had then.
    Character(Named),
    /// The name that a proxy bot posted it under. The portrait is kept with the name's text.
    Proxy {
        #[serde(serialize_with = "used_as::name")]
        name: TextId,
        portrait: Option<PictureId>,
    },
}

impl KeepsStory<Move> for Campaign {
    fn open_scenes(&self) -> Vec<(PromptId, Recording)> {
        self.open_scenes.iter().map(|scene| (scene.id, scene.recording)).collect()
    }

    fn tell(&self, stories: Vec<TextId>, voice: Option<Voice>) -> Move {
        Move::Tell { stories, voice }
    }

    fn set_recording(&self, scene: PromptId, recording: Recording) -> Move {
        Move::SetRecording { scene, recording }
    }
}

impl Campaign {
    /// Opens a scene where the GM is, in place of the one that was open there.
    pub(super) fn open_scene(&mut self, title: &str, text: Option<&str>, turn: &mut Play) -> Outcome {
        self.check_gm(turn)?;
        let by = self.seat(turn)?;
        if is_closed(turn.scene) {
            turn.leave_words_in_place();
        }
        let title = turn.write(TextKind::Name, title)?;
        let text = turn.write_optional(TextKind::Story, text)?;
        let oldest = self.open_scenes.first().filter(|_| self.open_scenes.len() >= MAX_OPEN_SCENES);
        if let Some(id) = self.scene_in(turn.scene).or(oldest).map(|scene| scene.id) {
            self.end_scene(id, turn)?;
        }
        let id = turn.new_prompt();
        self.place(id, turn);
        self.open_scenes.push(OpenScene {
            id,
            title,
            text,
            tracker: Tracker::default(),
            recording: Recording::idle(turn.reads_messages),
        });
        turn.rule_out_undo();
        turn.announce_in(turn.scene, Event::SceneOpened { scene: id, by, title, text });
        Ok(())
    }

    pub(super) fn end_scene(&mut self, id: PromptId, turn: &mut Play) -> Outcome {
        self.check_gm(turn)?;
        let title = self.open_scene_mut(id)?.title;
        self.dismiss_foes(id)?;
        self.open_scenes.retain(|scene| scene.id != id);
        turn.rule_out_undo();
        turn.announce_in(self.scene_of(id), Event::SceneEnded { scene: id, title });
        Ok(())
    }

    /// The scene that is open in this thread or linked channel, or with `None` in the table's own channel.
    pub(super) fn scene_in(&self, place: Option<Scene>) -> Option<&OpenScene> {
        let channel = |place: Option<Scene>| place.map(|place| place.channel);
        self.open_scenes.iter().find(|scene| channel(self.scene_of(scene.id)) == channel(place))
    }

    pub(super) fn open_scene_mut(&mut self, id: PromptId) -> Result<&mut OpenScene, Refusal> {
        self.open_scenes.iter_mut().find(|scene| scene.id == id).ok_or(Refusal::NoScene)
    }

    pub(super) fn narrate(&mut self, story: &str, turn: &mut Play) -> Outcome {
        let story = turn.write(TextKind::Story, story)?;
        self.add_passages(vec![story], None, turn)
    }

    pub(super) fn add_passages(&mut self, stories: Vec<TextId>, voice: Option<Voice>, turn: &mut Play) -> Outcome {
        let by = self.seat(turn)?;
        self.note_passage(by, turn)?;
        let scene = self.scene_in(turn.scene).map(|scene| scene.id);
        let speaker =
            voice.map_or_else(|| self.speaker(by), |Voice { name, portrait }| Speaker::Proxy { name, portrait });
        for story in stories {
            turn.announce_in(turn.scene, Event::Narrated { by, story, scene, speaker });
        }
        Ok(())
    }

    fn speaker(&self, seat: Seat) -> Speaker {
        let playing = self.players.get(seat.index()).and_then(|player| self.character(player.playing?).ok());
        match playing {
            _ if self.gm() == Some(seat) => Speaker::Gm,
            Some(character) => Speaker::Character(character.sheet.named()),
            None if self.is_staff(Some(seat)) => Speaker::Gm,
            None => Speaker::Writer,
        }
    }
}
