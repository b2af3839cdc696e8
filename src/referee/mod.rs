//! What a game's rules implement, and what they are handed.
//!
//! Nothing here knows Discord, SQL, the clock or any randomness but what a [`Turn`] holds.

pub mod audit;
mod automa;
mod bulk;
mod json_size;
mod listen;
pub mod lore;
mod mentions;
mod portable;
mod rematch;
mod scene;
mod story;
mod table_event;
#[cfg(test)]
pub mod testing;
mod text;
mod text_use;
mod turn;
mod wait;
mod wording;

use std::fmt::Debug;

pub use automa::{Whims, share_a_word};
pub use bulk::Bulky;
pub use json_size::JsonSize;
pub use listen::{Listen, Use, Words};
pub use mentions::Mentions;
pub use portable::Portable;
pub use rematch::{Earlier, Rematch};
pub use scene::{HasScenes, Scene};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
pub use story::{KeepsStory, Recording, Voice};
pub use table_event::{Pace, TableEvent};
pub use text::{Picture, TextDetails, TextError, TextKind, Texts, Writing};
pub use text_use::{TextUse, used_as};
pub use turn::{Actor, Counters, Effects, Moment, Seating, Turn};
pub use wait::{Urgency, Wait, WaitId};
pub use wording::{ERASED, Reader, Readership, TextSource, Wording};

use crate::{
    ids::{PromptId, Seat},
    language::Phrase,
};

/// The whole state of one table, secrets included. Its `Default` is a table before its opening move.
///
/// The state and the events are stored as JSON for good: add fields with a default, and never rename one.
pub trait Rules: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    type Move: Clone + Debug + Send + Sync;
    type Event: Clone + Debug + Serialize + DeserializeOwned + Send + Sync;
    /// It holds no prose: the game's posts put it into words.
    type Refusal: Debug + Send + 'static;
    /// What anyone may see.
    type TableView;
    /// What one seat may see besides.
    type SeatView;

    /// Makes a move. After a refusal the caller throws away both `self` and the turn, so nothing has changed.
    fn play(&mut self, chosen: Self::Move, turn: &mut Turn<Self::Event>) -> Result<(), Self::Refusal>;

    /// Takes note of something that happened to a seat outside the game's own moves.
    fn notice(&mut self, _news: SeatChange, _turn: &mut Turn<Self::Event>) {}

    fn table_view(&self) -> Self::TableView;

    fn seat_view(&self, seat: Seat) -> Self::SeatView;

    fn progress(&self) -> Progress;

    /// Who started the game, or the GM.
    fn host(&self) -> Option<Seat>;

    /// How many seats anyone could take now.
    fn vacancies(&self) -> usize {
        0
    }

    /// How many of a lobby's seats only those who were [invited](Actor::invited) can take.
    fn kept_seats(&self) -> usize {
        0
    }

    /// Lets anyone take the seats that were kept.
    fn release_kept_seats(&mut self) {}

    /// Whether the seat has cards of its own. Whoever sits in one that has none may still take over another.
    fn holds_cards(&self, _seat: Seat) -> bool {
        true
    }

    /// Whether a newcomer would have anything to play in this seat.
    fn is_worth_taking(&self, _seat: Seat) -> bool {
        true
    }

    /// All that the players are asked for now. Of a seat's waits for words, the most pressing comes first.
    fn waits(&self) -> Vec<Wait>;

    /// Whether the controls of this prompt still apply.
    fn is_open(&self, prompt: PromptId) -> bool {
        self.waits().iter().any(|wait| wait.prompt == prompt)
    }

    /// The move to make for a seat that misses its deadline; `None` where only a person can write it.
    fn default_move(&self, _wait: WaitId) -> Option<Self::Move> {
        None
    }

    /// Closes the prompt of a [timed](Urgency::Timed) wait, an interval after it was first listed.
    fn time_out(&mut self, _prompt: PromptId, _turn: &mut Turn<Self::Event>) {}

    /// Goes back to the state before the last move. Numbers that players have seen are not to be given out again.
    fn rewind(&mut self, before: Self) {
        *self = before;
    }

    /// Checks a state that came from storage or a file, so that no later move can trip over it.
    fn validate(&self) -> Result<(), Phrase>;
}

/// A game that players join and leave at any time, by a door that its host can close. It outlives its last player.
pub trait HasRoster {
    /// Who runs the game beside the host.
    fn assistants(&self) -> Vec<Seat>;
}

/// A game whose seats the bot can play. It is told of [`SeatChange::Automa`], and a person can take such a seat back.
pub trait HasAutoma {
    /// Whether the bot could play this seat from here on, if it were empty.
    fn could_play(&self, seat: Seat) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Lobby,
    Playing,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatChange {
    /// The seat is empty until someone takes it. In a lobby it is free for anyone to join.
    Left(Seat),
    /// A newcomer has taken the seat, with all that it holds.
    Taken(Seat),
    /// The bot is to play this empty seat. The rules answer with [`Turn::seat_automa`].
    Automa(Seat),
    Reminded(Seat),
    Hosts(Seat),
    /// Whether the seat is one of the [`HasRoster::assistants`] from now on.
    Assists(Seat, bool),
}

impl SeatChange {
    pub fn seat(self) -> Seat {
        let (Self::Left(seat)
        | Self::Taken(seat)
        | Self::Automa(seat)
        | Self::Reminded(seat)
        | Self::Hosts(seat)
        | Self::Assists(seat, _)) = self;
        seat
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    Table,
    Only(Vec<Seat>),
    Scene(Scene),
}

impl Audience {
    /// `None` is a spectator. No seat is in a closed scene as such: [`Reader::was_told`] knows who has been there.
    pub fn includes(&self, reader: Option<Seat>) -> bool {
        match self {
            Self::Table => true,
            Self::Scene(scene) => !scene.is_closed,
            Self::Only(seats) => reader.is_some_and(|seat| seats.contains(&seat)),
        }
    }
}

/// An event, and who may know of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice<E> {
    pub audience: Audience,
    pub event: E,
}

/// The events among `notices` that `reader` may know of.
pub fn seen_by<E>(notices: &[Notice<E>], reader: Option<Seat>) -> Vec<&E> {
    notices.iter().filter(|notice| notice.audience.includes(reader)).map(|notice| &notice.event).collect()
}
