//! A story that is told in scenes, by the players' own messages.

use serde::{Deserialize, Serialize};

use crate::ids::{PictureId, PromptId, TextId};

/// A game that keeps its players' messages as passages, though nobody waits for them. `M` is its move.
pub trait KeepsStory<M> {
    /// Each scene that is open, by its prompt.
    fn open_scenes(&self) -> Vec<(PromptId, Recording)>;

    /// The move that tells one message. Its texts are written already, and there are several if it is long.
    fn tell(&self, stories: Vec<TextId>, voice: Option<Voice>) -> M;

    /// The move that changes whether a scene is recorded. The engine has checked who asks for it.
    fn set_recording(&self, scene: PromptId, recording: Recording) -> M;
}

/// The name and the portrait under which a proxy bot posted a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    pub name: TextId,
    pub portrait: Option<PictureId>,
}

/// Whether all that the players write in a scene joins its story.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Recording {
    /// Discord hides ordinary messages from the bot.
    #[default]
    Unavailable,
    Off,
    On,
}

impl Recording {
    /// The state of a scene that is not being recorded.
    pub const fn idle(reads_messages: bool) -> Self {
        if reads_messages { Self::Off } else { Self::Unavailable }
    }

    /// How it is stored.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unavailable => "unavailable",
            Self::Off => "off",
            Self::On => "on",
        }
    }
}
