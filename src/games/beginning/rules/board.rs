//! All that lies open on the table. No hidden card is reachable from here, so this is also the public view.

use serde::{Deserialize, Serialize};

use super::{Bidding, Conflict, Icon, Length, NARRATOR, PageEntry, Refusal, SEATS, Seats, Setup, Topic, Untold};
use crate::{
    cards::Card,
    ids::{PromptId, Seat, TextId},
    referee::{Progress, used_as},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::title")]
    pub name: Option<TextId>,
    pub length: Length,
    /// `None` if the host left the set-up open. Players then fill pages, unless the host plays alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setup: Option<Setup>,
    #[serde(default)]
    pub brisk: bool,
    pub host: Option<Seat>,
    /// The number of flips so far.
    pub turn: u32,
    pub twilight: bool,
    pub phase: Phase,
    /// Names this phase, or this turn of the bidding.
    pub prompt: PromptId,
    /// Names a conflict in which the contenders can answer ahead, from its flip to the end of its bidding.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer_prompt: Option<PromptId>,
    pub players: Seats<Player>,
    /// The narrator tells stories as a player does, and has nothing else of a player's.
    #[serde(default, skip_serializing_if = "Player::is_blank")]
    pub narrator: Player,
    /// Oldest first. These hold nobody up.
    #[serde(default)]
    pub untold: Vec<Untold>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby {
        /// How many of the open seats are kept for people who were named.
        kept: usize,
    },
    /// Pages, sheets and confirmations, each player at their own pace.
    Setup,
    Advance {
        seat: Seat,
        card: Card,
    },
    Scene {
        conflict: Conflict,
        setter: Seat,
        /// The contenders may set the scene too.
        shared: bool,
        /// The narrator sets it, in the place of all these.
        #[serde(default)]
        narrated: bool,
        /// In brisk play, the contenders who have their hands already.
        #[serde(default)]
        dealt: Vec<Seat>,
        #[serde(default)]
        unlocked: Vec<Seat>,
    },
    Hands {
        conflict: Conflict,
        first: Seat,
        unlocked: Vec<Seat>,
    },
    Bidding(Bidding),
    Aftermath {
        debts: Vec<Debt>,
    },
    Victory {
        winner: Seat,
    },
    Finished {
        winner: Seat,
    },
}

impl Default for Phase {
    fn default() -> Self {
        Self::Lobby { kept: 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub occupant: Occupant,
    /// Has not moved since a reminder.
    pub reminded: bool,
    pub page: Vec<PageEntry>,
    pub icon: Icon,
    pub confirmed: bool,
    pub fate: Fate,
    pub bank: Vec<Card>,
    /// How many cards this player had to choose their latest five from.
    pub chose_from: usize,
    /// Who gave each token that this player can spend, oldest first.
    pub tokens: Vec<Seat>,
    /// Exchanges earned by tokens that came home.
    pub offers: usize,
    pub calls_twilight: bool,
    /// Whoever now holds the seat has made a bid, and needs no telling how it works.
    #[serde(default)]
    pub has_bid: bool,
    /// The player was eliminated, and lets the contenders set their own scenes.
    #[serde(default)]
    pub hands_over_scenes: bool,
    /// The turn and topic of the last move that could carry a story.
    pub last_topic: Option<(u32, Topic)>,
    /// The last story told, unless a move that could carry one has come since. A further message goes on from it.
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::story")]
    pub last_story: Option<TextId>,
    /// The prompt for which the last story was told ahead of its choice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub told_for: Option<PromptId>,
    /// The turn of the last tie, whose joint story this player may add to.
    pub last_setback: Option<u32>,
    /// Names the page or the hand in front of this player.
    pub prompt: PromptId,
    /// Names the next step of an exchange.
    pub offer_prompt: PromptId,
    /// Names the next token given.
    pub gift_prompt: PromptId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    #[default]
    Nobody,
    Person,
    Automa,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    #[default]
    Standing,
    /// The next conflict decides.
    Fated,
    Dissolved,
}

/// Something that the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Entry { page: Seat },
    Sheet,
    Confirm,
    Advance(Card),
    Scene,
    Lock,
    Bid,
    Keep,
    Rebirth,
    Tell(Topic),
}

/// What a player owes after a conflict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Debt {
    pub seat: Seat,
    pub task: Task,
}

impl Player {
    fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Was eliminated, and has left the table.
    pub fn has_departed(&self) -> bool {
        self.fate == Fate::Dissolved && self.occupant == Occupant::Nobody
    }

    pub fn sets_scenes(&self) -> bool {
        !self.has_departed() && !self.hands_over_scenes
    }
}

impl Board {
    pub fn progress(&self) -> Progress {
        match self.phase {
            Phase::Lobby { .. } => Progress::Lobby,
            Phase::Finished { .. } => Progress::Finished,
            _ => Progress::Playing,
        }
    }

    /// All that the game waits for from this seat. Only an aftermath asks for more than one thing.
    pub fn tasks(&self, seat: Seat) -> Vec<Task> {
        let task = match &self.phase {
            Phase::Scene { narrated: true, .. } if seat == NARRATOR => Some(Task::Scene),
            _ if seat == NARRATOR || self.is_scene_reserved() => None,
            Phase::Lobby { .. } | Phase::Finished { .. } => None,
            Phase::Setup => self.setup_task(seat),
            Phase::Advance { seat: highest, card } => (*highest == seat).then_some(Task::Advance(*card)),
            Phase::Scene { conflict, setter, shared, .. } => {
                let is_setter = seat == *setter && self.players[seat].sets_scenes();
                (is_setter || *shared && conflict.seats.contains(&seat)).then_some(Task::Scene)
            }
            Phase::Hands { unlocked, .. } => unlocked.contains(&seat).then_some(Task::Lock),
            Phase::Bidding(bidding) if bidding.next != seat => None,
            Phase::Bidding(_) if self.is_unlocked(seat) && !self.has_choice_of_bid(seat) => Some(Task::Lock),
            Phase::Bidding(_) => Some(Task::Bid),
            Phase::Aftermath { debts } => {
                return debts.iter().filter(|debt| debt.seat == seat).map(|debt| debt.task).collect();
            }
            Phase::Victory { winner } => (*winner == seat).then_some(Task::Tell(Topic::Victory)),
        };
        task.into_iter().collect()
    }

    pub fn task(&self, seat: Seat) -> Option<Task> {
        self.tasks(seat).first().copied()
    }

    pub fn require(&self, seat: Seat, task: Task) -> Result<(), Refusal> {
        if self.tasks(seat).contains(&task) { Ok(()) } else { Err(Refusal::NotNow) }
    }

    /// Whether this seat may still spend tokens and choose its five. In brisk play that lasts until its first bid.
    pub fn is_unlocked(&self, seat: Seat) -> bool {
        match &self.phase {
            Phase::Scene { unlocked, .. }
            | Phase::Hands { unlocked, .. }
            | Phase::Bidding(Bidding { unlocked, .. }) => unlocked.contains(&seat),
            _ => false,
        }
    }

    /// The seats that hold the game up. An automa never does.
    pub fn awaited(&self) -> Vec<Seat> {
        let is_awaited = |&seat: &Seat| !self.is_automa(seat) && self.task(seat).is_some();
        SEATS.into_iter().chain([NARRATOR]).filter(is_awaited).collect()
    }

    /// The prompt of this seat's task.
    pub fn prompt_of(&self, seat: Seat) -> PromptId {
        match self.task(seat) {
            Some(Task::Entry { .. } | Task::Sheet | Task::Lock) => self.players[seat].prompt,
            _ => self.prompt,
        }
    }

    pub fn conflict(&self) -> Option<&Conflict> {
        match &self.phase {
            Phase::Scene { conflict, .. } | Phase::Hands { conflict, .. } => Some(conflict),
            Phase::Bidding(bidding) => Some(&bidding.conflict),
            _ => None,
        }
    }

    pub fn survivors(&self) -> Vec<Seat> {
        self.players.such_that(|player| player.fate != Fate::Dissolved)
    }

    pub fn seats_of(&self, occupant: Occupant) -> Vec<Seat> {
        self.players.such_that(|player| player.occupant == occupant)
    }

    pub fn is_automa(&self, seat: Seat) -> bool {
        self.at(seat).occupant == Occupant::Automa
    }
}
