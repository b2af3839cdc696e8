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
    /// The number of the move that the wording came with, or else of the next move.
    pub number: i64,
    /// Unix time in seconds.
    pub at: i64,
    /// Who put the wording here. The automa's words, imported words, lines and veils have no author.
    pub author: Option<UserId>,
    /// Whose words these are. A copy keeps its original's signature, so that erasing reaches the copy too.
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
    /// The words came from a character's file, which may have been exported with another player's words in it.
    File,
    /// The bot put the text together from the words of an earlier game.
    Quoted,
    /// The table's title or frame, which is everybody's.
    Shared,
    Automa,
    Erased,
    /// The message that it came from was deleted, or its writer took it out of the story.
    TakenOut,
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
    /// The people who are in this closed channel or thread, or have moved there.
    Place(ChannelId),
    /// Whoever runs the game now, and these seats.
    Staff(Vec<Seat>),
    /// Only the person who keeps the table's secrets.
    Gm,
}

/// Someone who reads a table. The default is anyone in its channel.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    pub seat: Option<Seat>,
    /// The closed channels and threads in which the reader is, or has moved.
    pub places: Vec<ChannelId>,
    /// The reader is the host, or an assistant.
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
