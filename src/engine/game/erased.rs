//! A game, its moves and its events, with their types erased. Each method is that of the game's own traits.

use std::any::Any;

use serde::Serialize;

use super::{Game, PublicView, Tokens};
use crate::{
    ids::{PromptId, Seat},
    language::Phrase,
    referee::{
        Earlier, HasAutoma, HasRoster, KeepsStory, Listen, Progress, Scene, SeatChange, Turn, Wait, WaitId,
        audit::{Checked, Deals, Report},
        lore::{KeepsLore, Settled},
    },
};

pub struct AnyMove(pub(super) Box<dyn Any + Send + Sync>);

impl AnyMove {
    pub fn new(chosen: impl Any + Send + Sync) -> Self {
        Self(Box::new(chosen))
    }
}

pub struct AnyRefusal(pub(super) Box<dyn Any + Send>);

/// An event of any game. It is stored and exported as the event that it holds.
pub struct AnyEvent(Box<dyn Event>);

trait Event: Any + erased_serde::Serialize + Send + Sync {}

impl<E: Any + Serialize + Send + Sync> Event for E {}

impl AnyEvent {
    pub fn new(event: impl Any + Serialize + Send + Sync) -> Self {
        Self(Box::new(event))
    }

    pub fn downcast<E: Any>(&self) -> Option<&E> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub(super) fn into_inner<E: Any>(self) -> Option<E> {
        (self.0 as Box<dyn Any>).downcast().ok().map(|event| *event)
    }
}

impl Serialize for AnyEvent {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        erased_serde::serialize(&*self.0, serializer)
    }
}

/// A game as it is stored after a move.
pub struct Snapshot {
    pub json: String,
    /// The bulk that is to replace the stored bulk, if any.
    pub new_bulk: Option<Vec<u8>>,
}

/// The whole state of one table's game, secrets included. It serialises as that state.
pub trait AnyGame: erased_serde::Serialize + Send + Sync {
    fn as_any(&self) -> &dyn Any;
    fn boxed_clone(&self) -> Box<dyn AnyGame>;
    /// The bulk may be replaced only while no earlier snapshot is kept, which would need the old one.
    fn snapshot(&mut self, may_replace_bulk: bool) -> serde_json::Result<Snapshot>;
    /// The game that an earlier snapshot of this one holds.
    fn read_earlier(&self, snapshot: &str) -> serde_json::Result<Box<dyn AnyGame>>;

    fn play(&mut self, chosen: &AnyMove, turn: &mut Turn<AnyEvent>) -> Result<(), AnyRefusal>;
    fn notice(&mut self, change: SeatChange, turn: &mut Turn<AnyEvent>);
    fn time_out(&mut self, prompt: PromptId, turn: &mut Turn<AnyEvent>);
    fn rewind(&mut self, before: &dyn AnyGame);

    fn validate(&self) -> Result<(), Phrase>;
    fn progress(&self) -> Progress;
    fn host(&self) -> Option<Seat>;
    fn vacancies(&self) -> usize;
    fn kept_seats(&self) -> usize;
    fn release_kept_seats(&mut self);
    fn holds_cards(&self, seat: Seat) -> bool;
    fn is_worth_taking(&self, seat: Seat) -> bool;
    fn waits(&self) -> Vec<Wait>;
    fn is_open(&self, prompt: PromptId) -> bool;
    fn default_move(&self, wait: WaitId) -> Option<AnyMove>;
    /// What anyone may see who is in this scene, or with `None` in the table's own channel.
    fn public_view(&self, scene: Option<Scene>) -> Box<dyn PublicView + '_>;

    fn seat_count(&self) -> usize;
    fn exported_state(&self, reader: Option<Seat>) -> Box<dyn AnyGame>;
    fn reopen(&mut self) -> Seat;
    fn audit(&self) -> Box<dyn AnyAudit + '_>;

    fn replies(&self) -> Option<Box<dyn Listen<AnyMove> + '_>>;
    fn story(&self) -> Option<Box<dyn KeepsStory<AnyMove> + '_>>;
    fn tokens(&self) -> Option<Box<dyn Tokens<AnyMove> + '_>>;
    fn roster(&self) -> Option<&dyn HasRoster>;
    fn automa(&self) -> Option<&dyn HasAutoma>;
    fn lore(&self) -> Option<&dyn KeepsLore>;
    fn lore_mut(&mut self) -> Option<&mut dyn KeepsLore>;
    fn moves_to_reopen(&self, earlier: &Earlier) -> Vec<AnyMove>;
    fn scene_of(&self, prompt: PromptId) -> Option<Scene>;
}

erased_serde::serialize_trait_object!(AnyGame);

impl Clone for Box<dyn AnyGame> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// Shortcuts that work for every game. A game without the ability gives nothing.
impl dyn AnyGame + '_ {
    pub fn downcast<G: Game>(&self) -> Option<&G> {
        self.as_any().downcast_ref()
    }

    pub fn assistants(&self) -> Vec<Seat> {
        self.roster().map(HasRoster::assistants).unwrap_or_default()
    }

    pub fn keeper(&self) -> Option<Seat> {
        self.lore()?.keeper()
    }

    pub fn settled(&self) -> Vec<Settled> {
        self.lore().map(KeepsLore::settled).unwrap_or_default()
    }
}

/// Follows a game's cards through an export of it.
pub trait AnyAudit {
    /// Each event comes with the seats that alone were told of it.
    fn follow_move(&mut self, events: &[(&AnyEvent, &[Seat])], deals: &mut Deals) -> Checked;
    fn conclude(self: Box<Self>, report: &mut Report) -> Checked;
}
