//! What is stored of a table. Add fields with a default; any other change to its JSON needs a migration.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Clocks, MemberStatus, Roster, Silence, Succession};
use crate::{
    engine::{Error, Kind, game::AnyGame},
    ids::{ChannelId, PromptId, RoleId, Seat, TableId, TextId, UserId},
    language::Language,
    posts::{FormerHolder, board::Stage, say},
    referee::{Counters, Pace, Progress, Reader, Recording, Wait, WaitId},
    store::tables::TableRow,
};

/// How many lines and veils a table can list.
pub const MAX_LINES: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Lobby,
    Playing,
    Finished,
    /// Stopped by its host.
    Ended,
}

impl Status {
    pub const fn stored(self) -> &'static str {
        match self {
            Self::Lobby => "lobby",
            Self::Playing => "playing",
            Self::Finished => "finished",
            Self::Ended => "ended",
        }
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Lobby | Self::Playing)
    }
}

impl From<Progress> for Status {
    fn from(progress: Progress) -> Self {
        match progress {
            Progress::Lobby => Self::Lobby,
            Progress::Playing => Self::Playing,
            Progress::Finished => Self::Finished,
        }
    }
}

/// What a table keeps whatever its game. An undo leaves it alone.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CommonState {
    pub counters: Counters,
    pub pace: Pace,
    pub pause: Option<Pause>,
    pub clocks: Clocks,
    pub lines: Vec<TextId>,
    pub undoable: Option<Undoable>,
    /// When a person last moved, and how many deadlines have passed since.
    pub moved_at: i64,
    pub idle_deadlines: u8,
    pub nudged_at: i64,
    /// Seats whose players the table was told have left the server.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub deserted: BTreeSet<Seat>,
    #[serde(skip_serializing_if = "Silence::is_blank")]
    pub silence: Silence,
    /// Empty seats that anyone who can see the table may take.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub open_seats: BTreeSet<Seat>,
    /// Seats that a prompt has told that they can reply.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub told_of_replies: BTreeSet<Seat>,
    /// Players' entries enter the lore without waiting for the GM.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lets_all_lore_in: bool,
    /// Newcomers have to ask for a seat.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_closed: bool,
    /// The last holders of these seats were removed, and have to ask for a seat too.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub removed: BTreeSet<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listing: Option<Listing>,
    /// The seats that are offered to the whole server. It is kept here for lists, which read no snapshot.
    #[serde(skip_serializing_if = "is_zero")]
    pub vacancies: usize,
    #[serde(skip_serializing_if = "Succession::is_blank")]
    pub succession: Succession,
    /// The table whose **Play again** opened this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch_of: Option<TableId>,
    /// The language of its posts, its automa and its book. A personal table follows its owner's.
    #[serde(skip_serializing_if = "Language::is_english")]
    pub language: Language,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

/// What a table keeps if `/play` opened it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Listing {
    /// The channel of its advert. A table that got no thread has none.
    pub advert: Option<ChannelId>,
    pub pitch: Option<TextId>,
    pub is_live: bool,
    /// The role that was pinged for it.
    pub role: Option<RoleId>,
}

impl CommonState {
    pub fn is_guest(&self, roster: &Roster, user: UserId) -> bool {
        let was_removed = || {
            roster
                .find(user, MemberStatus::Left)
                .is_some_and(|it| it.seat.is_some_and(|seat| self.removed.contains(&seat)))
        };
        roster.seat_of(user).is_none() && (self.is_closed || was_removed())
    }

    pub fn stage(&self, status: Status) -> Stage {
        match status {
            Status::Finished => Stage::Finished,
            Status::Ended => Stage::Ended,
            _ if self.pause.is_some() => Stage::Paused,
            Status::Lobby => Stage::Gathering,
            Status::Playing => Stage::Playing,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pause {
    pub by: Option<Seat>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Undoable {
    pub number: i64,
    pub seat: Option<Seat>,
}

/// The part of a table that a move can change.
#[derive(Clone)]
pub struct State {
    pub status: Status,
    pub kind: &'static Kind,
    pub game: Box<dyn AnyGame>,
    pub common: CommonState,
    pub roster: Roster,
    pub former_holders: Vec<FormerHolder>,
}

impl State {
    pub(super) fn read(row: &TableRow, kind: &'static Kind) -> Result<Self, Error> {
        let game = (kind.read_game)(&row.snapshot, row.bulk.as_deref())?;
        // The reason may name a hidden card, so it is not logged.
        game.validate().map_err(|_| Error::fault("the snapshot breaks the rules"))?;
        let status = if row.status == Status::Ended.stored() { Status::Ended } else { game.progress().into() };
        Ok(Self {
            status,
            kind,
            game,
            common: serde_json::from_str(&row.common)?,
            roster: serde_json::from_str(&row.members)?,
            former_holders: serde_json::from_str(&row.former_holders)?,
        })
    }

    pub fn host_user(&self) -> Option<UserId> {
        self.roster.user_in(self.game.host()?)
    }

    /// The host, and the assistants.
    pub fn staff(&self) -> Vec<Seat> {
        self.game.host().into_iter().chain(self.game.assistants()).collect()
    }

    /// How many times the seat has changed hands.
    pub fn handovers(&self, seat: Seat) -> usize {
        self.former_holders.iter().filter(|former| former.seat == seat).count()
    }

    pub fn reader(&self, seat: Option<Seat>, places: Vec<ChannelId>) -> Reader {
        Reader { seat, places, is_staff: seat.is_some_and(|seat| self.staff().contains(&seat)), keeps_secrets: false }
    }

    pub fn check_in_play(&self) -> Result<(), Error> {
        match (self.status, self.common.pause) {
            (Status::Ended, _) => Err(Error::refuse(say!("refused-ended"))),
            (_, Some(_)) => Err(Error::refuse(say!("refused-paused"))),
            _ => Ok(()),
        }
    }

    /// Whether the game is over, and someone is left who could open the next.
    pub fn offers_rematch(&self) -> bool {
        self.kind.has_rematch && !self.status.is_running() && self.roster.seated().next().is_some()
    }

    /// Whether the controls of this prompt no longer apply.
    pub fn is_stale(&self, prompt: Option<PromptId>) -> bool {
        prompt.is_some_and(|prompt| self.status == Status::Ended || !self.game.is_open(prompt))
    }

    /// The waits that hold the game up.
    pub fn blocking_waits(&self) -> Vec<WaitId> {
        self.game.waits().into_iter().filter(Wait::blocks).map(Wait::id).collect()
    }

    /// The waits that a player's message can answer.
    pub fn word_waits(&self) -> Vec<Wait> {
        let waits = if self.status.is_running() { self.game.waits() } else { Vec::new() };
        waits.into_iter().filter(|wait| wait.words.is_some()).collect()
    }

    /// The scenes of its story that are being played.
    pub fn open_scenes(&self) -> Vec<(PromptId, Recording)> {
        self.game.story().filter(|_| self.status.is_running()).map(|story| story.open_scenes()).unwrap_or_default()
    }

    /// Whether to put a 🪙 on this seat's story: a second one could give a token.
    pub fn invites_coins(&self, teller: Seat) -> bool {
        self.status.is_running() && self.game.tokens().is_some_and(|tokens| tokens.can_receive(teller))
    }

    /// Who is awaited now. A paused or ended table waits for nobody.
    pub fn awaited(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = self.common.clocks.waits().map(|wait| wait.seat).collect();
        seats.sort_unstable();
        seats.dedup();
        seats
    }
}
