//! Of Gods and Mortals, the mortal phase: characters, flips, contests and the GM.

mod belongings;
mod bulk;
mod call;
mod contest;
mod council;
mod deck;
mod dispatch;
mod duel;
mod event;
mod face;
mod flip;
mod flipper;
mod gm;
mod import;
mod listen;
mod moves;
mod names;
mod portable;
mod prep;
mod record;
mod refusal;
mod roster;
mod scenes;
mod score;
mod session;
mod shared;
mod sheet;
mod solo;
mod story;
#[cfg(test)]
pub mod tests;
mod tracker;
mod validate;
mod view;
mod waits;

use std::collections::BTreeMap;

pub use belongings::MAX_BELONGINGS;
pub use call::{Call, Group};
pub use contest::Contest;
pub use deck::{
    Built, DECK_SIZE, DeckError, FillerChoice, NEWCOMER_POOL, Repair, SUM_CAP, choose, determination, filler_choice,
    letters, repair, sum,
};
pub use duel::{Duel, DuelKey, DuelMove, DuelResult};
pub use event::{Event, FlipStep, Origin};
pub use face::{Face, FaceChange, MAX_ABOUT};
use flip::Latest;
pub use flip::{Extra, Flip, Terms};
use flipper::PendingFlip;
pub use flipper::{NAMELESS, Proceed, throwaway_deck};
pub use import::{Filed, ImportAs, OptionalField};
pub use moves::{Attempt, Edit, Move, Who, Whom};
pub use names::{find, fold, namesake};
pub use record::{Record, RecordedCard, RecordedWound};
pub use refusal::Refusal;
pub use score::{FEWEST_CARDS, MAX_CARDS, Odds, STANDARD_CARDS, Worth};
use serde::{Deserialize, Serialize};
pub use session::{SessionHeading, SessionWords};
use shared::SharedCharacter;
pub use sheet::{
    CharacterId, DeckSlot, Experience, MAX_POINTS, Named, Owner, Points, RerollSource, Sheet, Upgrade, Wound,
};
pub use solo::Tending;
pub use story::{OpenScene, Speaker};
pub use tracker::{
    Clock, ClockChange, Foe, FoeChange, MAX_CAST, MAX_CLOCKS, MAX_FOES, MAX_STEPS, Round, Tracked, Tracker, TrackerMove,
};
pub use view::{OpenContest, SeatView, TableView};

use crate::{
    cards::Card,
    games::gods::rules::{Council, WorldEntry},
    ids::{PromptId, Seat, TextId},
    language::Phrase,
    referee::{HasRoster, Progress, Rules, Scene, SeatChange, Turn, Wait, WaitId, used_as},
};

pub const MAX_CHARACTERS: usize = 200;
pub const MAX_SEATS: usize = 1000;

type Play<'a> = Turn<'a, Event>;
type Outcome = Result<(), Refusal>;

/// A channel's campaign, or one user's personal table, which never has a GM.
///
/// It holds only what is open now, so its size follows the number of characters and not the length of play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Campaign {
    /// Stays set while that seat is empty, for whoever replaces the GM.
    gm: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "used_as::title")]
    name: Option<TextId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    assistants: Vec<Seat>,
    /// The player in each seat.
    players: Vec<Player>,
    /// The characters by rising id.
    characters: Vec<SharedCharacter>,
    /// The bulk's characters that have retired. It is empty except in a stored snapshot.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    retired_since_bulk: Vec<CharacterId>,
    /// The bulk's players that have changed. It too is empty except in a stored snapshot.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    players_since_bulk: Vec<(Seat, Player)>,
    characters_made: u32,
    sessions_ended: u32,
    last_flip_at: Option<i64>,
    /// The prompt of the GM's buttons that would otherwise work twice on a double press.
    screen: PromptId,
    calls: Vec<Call>,
    contests: Vec<Contest>,
    /// A personal table's sides of its contests with others, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    duels: Vec<Duel>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<Group>,
    /// Where each open scene, call, contest and flip is, unless that is the table's own channel.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    scenes: BTreeMap<PromptId, Scene>,
    /// The scenes of the story that are being played, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    open_scenes: Vec<OpenScene>,
    /// The names that were last flipped for without a character, the newest last.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "used_as::title")]
    nameless: Vec<TextId>,
    /// The title and summary of the current session.
    #[serde(skip_serializing_if = "SessionHeading::is_empty")]
    heading: SessionHeading,
    /// The question that the gods are being asked, with its fresh hands.
    #[serde(skip_serializing_if = "Option::is_none")]
    council: Option<Box<Council>>,
    /// The gods' answers that are not shelved, by rising number.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    answers: Vec<WorldEntry>,
    /// The last number given to a question.
    #[serde(skip_serializing_if = "council::is_unasked")]
    numbered: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Player {
    playing: Option<CharacterId>,
    /// The cards from a God phase, for the player's next character.
    pool: Vec<Card>,
    /// The pools from later worlds, for the characters after the next.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    later_pools: Vec<Vec<Card>>,
    left: bool,
    /// The character that the player last flipped for, and on what occasion.
    #[serde(skip_serializing_if = "Option::is_none")]
    flipped: Option<(CharacterId, u64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    intent: Option<PendingFlip>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Character {
    sheet: Sheet,
    /// What the deck may be chosen from again; empty once it is fixed.
    pool: Vec<Card>,
    latest: Option<Latest>,
    #[serde(default, skip_serializing_if = "Face::is_blank")]
    face: Face,
    /// The occasion on which it was made. A restored backup gives ids out again, and this tells their holders apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    birth: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unshown: Option<prep::Unshown>,
}

impl Rules for Campaign {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type TableView = TableView;
    type SeatView = SeatView;

    fn play(&mut self, chosen: Move, turn: &mut Play) -> Outcome {
        self.forget_what_is_closed();
        // These moves need the latest flip or the open bids, which a new session would close, or are nobody's choice.
        if !matches!(
            chosen,
            Move::Council(_)
                | Move::Repeat { .. }
                | Move::Judge { .. }
                | Move::Stand { .. }
                | Move::Accept { .. }
                | Move::Tell { .. }
                | Move::SetRecording { .. }
                | Move::Duel(DuelMove::Stand(_) | DuelMove::End(..))
        ) {
            self.end_quiet_session(turn);
        }
        self.dispatch(chosen, turn)?;
        self.update_trackers(turn)?;
        self.settle_contests(turn);
        self.follow_duels(turn);
        self.tally_groups(turn);
        Ok(())
    }

    fn notice(&mut self, change: SeatChange, turn: &mut Play) {
        self.with_council(turn, |council, turn| council.notice(change, turn));
        match change {
            SeatChange::Left(seat) | SeatChange::Taken(seat) => {
                if seat.index() == self.players.len() {
                    self.players.push(Player::default());
                }
                self.assistants.retain(|&assistant| assistant != seat);
                if let Ok(player) = self.player_mut(seat) {
                    player.left = change == SeatChange::Left(seat);
                }
                if change == SeatChange::Taken(seat) {
                    self.admit_successor(seat, turn);
                }
            }
            SeatChange::Hosts(seat) if seat.index() < self.players.len() => {
                self.gm = Some(seat);
                turn.announce(Event::GmSeated { seat });
            }
            SeatChange::Assists(seat, assists) => {
                self.assistants.retain(|&assistant| assistant != seat);
                self.assistants.extend((assists && self.is_present(seat)).then_some(seat));
            }
            SeatChange::Hosts(_) | SeatChange::Automa(_) | SeatChange::Reminded(_) => {}
        }
    }

    fn table_view(&self) -> TableView {
        self.public_view(None)
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        self.private_view(seat)
    }

    fn progress(&self) -> Progress {
        Progress::Playing
    }

    fn host(&self) -> Option<Seat> {
        self.gm()
    }

    fn vacancies(&self) -> usize {
        MAX_SEATS.saturating_sub(self.players.len())
    }

    fn waits(&self) -> Vec<Wait> {
        let unjudged = self.unjudged();
        let council = self.council.iter().flat_map(|council| council.waits());
        self.owed(&unjudged).map(|(wait, _)| wait).chain(council).chain(self.tales(&unjudged)).collect()
    }

    fn is_open(&self, prompt: PromptId) -> bool {
        prompt == self.screen
            || self.council.as_ref().is_some_and(|council| council.is_open(prompt))
            || self.open_scenes.iter().any(|scene| scene.id == prompt || scene.tracker.posted == Some(prompt))
            || self.calls.iter().any(|call| call.prompt == prompt || call.group == Some(prompt))
            || self.players.iter().any(|player| player.intent.is_some_and(|intent| intent.prompt == prompt))
            || self.flips().any(|flip| flip.prompt == prompt)
    }

    fn default_move(&self, wait: WaitId) -> Option<Move> {
        if let Some(council) = self.council.as_ref().filter(|council| council.is_open(wait.prompt)) {
            return council.default_move(wait).map(Move::Council);
        }
        self.owed(&self.unjudged()).find(|(owed, _)| owed.id() == wait).map(|(_, default_move)| default_move)
    }

    fn rewind(&mut self, before: Self) {
        *self = Self { characters_made: self.characters_made, numbered: self.numbered, ..before };
    }

    fn validate(&self) -> Result<(), Phrase> {
        self.check()
    }
}

impl HasRoster for Campaign {
    fn assistants(&self) -> Vec<Seat> {
        self.assistants.clone()
    }
}

impl Campaign {
    fn gm(&self) -> Option<Seat> {
        self.gm.filter(|&seat| self.is_present(seat))
    }

    fn is_present(&self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(|player| !player.left)
    }

    /// The GM, and then the assistants.
    fn staff(&self) -> impl Iterator<Item = Seat> {
        self.gm().into_iter().chain(self.assistants.iter().copied().filter(|&seat| Some(seat) != self.gm()))
    }

    fn is_staff(&self, seat: Option<Seat>) -> bool {
        self.staff().any(|each| Some(each) == seat)
    }

    fn check_gm(&self, turn: &Play) -> Outcome {
        match self.gm() {
            _ if self.is_staff(turn.actor.seat) => Ok(()),
            None => Err(Refusal::NoGm),
            Some(_) => Err(Refusal::NotGm),
        }
    }

    /// The actor's seat, given now if they have none.
    fn seat(&mut self, turn: &mut Play) -> Result<Seat, Refusal> {
        if let Some(seat) = turn.actor.seat {
            return Ok(seat);
        } else if turn.actor.is_guest {
            return Err(Refusal::Closed);
        }
        if self.players.len() >= MAX_SEATS {
            return Err(Refusal::NoSeat);
        }
        let seat = Seat(u16::try_from(self.players.len()).map_err(|_| Refusal::NoSeat)?);
        self.players.push(Player::default());
        turn.sit(seat);
        Ok(seat)
    }

    fn player_mut(&mut self, seat: Seat) -> Result<&mut Player, Refusal> {
        self.players.get_mut(seat.index()).ok_or(Refusal::NoSeat)
    }

    fn character(&self, id: CharacterId) -> Result<&Character, Refusal> {
        let at = self.characters.binary_search_by_key(&id, |character| character.sheet.id);
        at.ok().and_then(|at| self.characters.get(at)).map(|character| &**character).ok_or(Refusal::Retired)
    }

    fn character_mut(&mut self, id: CharacterId) -> Result<&mut Character, Refusal> {
        self.characters
            .iter_mut()
            .find(|character| character.sheet.id == id)
            .map(SharedCharacter::to_mut)
            .ok_or(Refusal::Retired)
    }

    fn flips(&self) -> impl Iterator<Item = &Flip> {
        self.characters.iter().filter_map(|character| character.flip())
    }

    fn find(&self, who: &Who, turn: &Play) -> Result<CharacterId, Refusal> {
        match who {
            Who::Mine => {
                let player = turn.actor.seat.and_then(|seat| self.players.get(seat.index()));
                player.and_then(|player| player.playing).ok_or(Refusal::NoCharacter)
            }
            Who::Id(id) if self.is_staff(turn.actor.seat) || self.character(*id)?.is_known_in(turn.scene) => {
                self.character(*id).map(|_| *id)
            }
            Who::Id(_) => Err(Refusal::Retired),
            Who::Named(typed) => find(typed, self.known_to_actor(turn).map(|sheet| (sheet.id, turn.read(sheet.name)))),
        }
    }

    /// Finds a character, and refuses unless the actor may move for it.
    fn controlled(&self, who: &Who, turn: &Play) -> Result<CharacterId, Refusal> {
        let sheet = &self.character(self.find(who, turn)?)?.sheet;
        if self.controls(turn.actor.seat, sheet) {
            Ok(sheet.id)
        } else {
            Err(Refusal::NotYours(turn.read(sheet.name).into()))
        }
    }

    /// The GM may move for anyone, so that an absent player holds nothing up.
    fn controls(&self, seat: Option<Seat>, sheet: &Sheet) -> bool {
        self.is_staff(seat) || (seat.is_some() && seat == self.controller(sheet))
    }

    fn controller(&self, sheet: &Sheet) -> Option<Seat> {
        match sheet.owner {
            Owner::Player(seat) => Some(seat),
            Owner::Npc | Owner::Unclaimed => self.gm(),
        }
    }

    /// Reports a change to a sheet to all who may see that sheet.
    fn tell(&self, owner: Owner, event: Event, turn: &mut Play) {
        if owner == Owner::Npc { turn.whisper(self.staff(), event) } else { turn.announce(event) }
    }
}

impl Character {
    fn new(sheet: Sheet, pool: Vec<Card>) -> Self {
        let unshown = (sheet.owner == Owner::Npc).then(prep::Unshown::default);
        Self { sheet, pool, latest: None, face: Face::default(), birth: None, unshown }
    }

    fn flip(&self) -> Option<&Flip> {
        self.latest.as_ref().map(|latest| &latest.flip)
    }

    fn check_in_game(&self, turn: &Play) -> Outcome {
        if self.sheet.out { Err(Refusal::Out(turn.read(self.sheet.name).into())) } else { Ok(()) }
    }

    /// Call this before the deck changes. The deck can then no longer be chosen again, and its latest flip stands.
    fn fix_deck(&mut self) {
        self.pool.clear();
        self.latest = None;
    }
}
