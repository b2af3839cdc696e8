//! One version of a text: who wrote it, where it came from, and who may read it.

use serde::{Deserialize, Serialize};

use super::{Audience, TextKind};
use crate::ids::{ChannelId, Seat, Signature, TextId, UserId};

/// What stands in the place of words that their author has erased.
pub const ERASED: &str = "(erased)";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Wording {
    pub text: TextId,
    pub kind: TextKind,
    /// The first wording of a text is 1, and each later one follows the one before.
    pub version: u32,
    /// The number of the move that it came with, or else of the next.
    pub number: i64,
    /// Unix time in seconds.
    pub at: i64,
    /// Who put it here. The automa's words, an import's and a line or veil have none.
    pub author: Option<UserId>,
    /// Whose words they are. A copy keeps that of its original, so that erasing reaches it.
    pub signature: Option<Signature>,
    /// The author's name, where no move of the game gives the credit.
    pub byline: Option<String>,
    pub source: TextSource,
    pub readership: Readership,
    pub body: String,
}

/// Where a wording came from, which decides what becomes of it when its author asks to be forgotten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextSource {
    #[default]
    Typed,
    /// The mover's display name.
    Nickname,
    /// A character's file, which may have been exported with another's words in it.
    File,
    /// The bot put it together from the words of an earlier game.
    Quoted,
    /// The table's title or frame, which is everybody's.
    Shared,
    Automa,
    Erased,
}

impl TextSource {
    /// Whether the words came with the request, and not from the bot or from the mover's profile.
    pub fn is_from_the_request(self) -> bool {
        !matches!(self, Self::Automa | Self::Nickname)
    }
}

/// Who may read a wording, and the pictures that came with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Readership {
    #[default]
    Table,
    /// Those who are in this closed channel or thread, or have moved there.
    Place(ChannelId),
    /// Whoever runs the game now, and these seats.
    Staff(Vec<Seat>),
    /// Only the one person who keeps the table's secrets.
    Gm,
}

/// Someone who reads a table. The default is anyone in its channel.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    pub seat: Option<Seat>,
    /// The closed places in which they are, or have moved.
    pub places: Vec<ChannelId>,
    /// They are the host, or an assistant.
    pub is_staff: bool,
    pub keeps_secrets: bool,
}

impl Reader {
    pub fn may_read(&self, readership: &Readership) -> bool {
        match readership {
            Readership::Table => true,
            Readership::Place(place) => self.places.contains(place),
            Readership::Staff(seats) => {
                self.is_staff || self.keeps_secrets || self.seat.is_some_and(|seat| seats.contains(&seat))
            }
            Readership::Gm => self.keeps_secrets,
        }
    }

    /// Whether they may know of an event that was told to this audience.
    pub fn was_told(&self, audience: &Audience) -> bool {
        match audience {
            Audience::Scene(scene) if self.places.contains(&scene.channel) => true,
            _ => audience.includes(self.seat),
        }
    }
}
