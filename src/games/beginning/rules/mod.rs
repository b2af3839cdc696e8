//! In the Beginning...: three explanations of the universe fight until one is left.

mod advance;
mod answers;
mod automa;
mod bidding;
mod board;
mod brisk;
mod event;
mod flip;
mod hands;
mod icon;
mod legacy;
mod listen;
mod lobby;
mod moves;
mod narrator;
mod outcome;
mod piles;
mod portable;
mod price;
mod refusal;
mod rematch;
mod seats;
mod setup;
mod sparks;
mod stories;
#[cfg(test)]
pub mod tests;
mod tokens;
mod validate;

pub use answers::{Answer, AnswerStatus, PastLimit};
pub use automa::{Cue, Theme, Wordsmith, worth_keeping};
pub use bidding::{Bidder, BidderStatus, Bidding, Call, Terms};
pub use board::{Board, Debt, Fate, Occupant, Phase, Player, Task};
pub use brisk::Untold;
pub use event::{Event, Hand};
pub use flip::{Conflict, ConflictKind, Flip, ShownCard};
pub use hands::HAND;
pub use icon::{CATEGORIES, Icon, Trait, TraitId, category, parse_traits};
pub use legacy::Legacy;
pub use moves::{Exchange, Length, Move, Opening, Setup, Sheet};
pub use outcome::MAX_KEPT;
pub use piles::Secrets;
pub use refusal::Refusal;
pub use seats::{NARRATOR, SEATS, Seats};
use serde::{Deserialize, Serialize};
pub use setup::{PAGE_ENTRIES, PageEntry};
pub use stories::Topic;

use self::{automa::Mind, piles::Piles};
use crate::{
    ids::{PromptId, Seat},
    language::Phrase,
    referee::{Progress, Rules, SeatChange, Wait, WaitId},
};

type Turn<'a> = crate::referee::Turn<'a, Event>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Beginning {
    board: Board,
    piles: Seats<Piles>,
    #[serde(default)]
    answers: Seats<Option<Answer>>,
    #[serde(rename = "whims")]
    mind: Mind,
}

impl Beginning {
    fn apply(&mut self, chosen: Move, turn: &mut Turn) -> Result<(), Refusal> {
        // The record stays open to stories that come late.
        if self.progress() == Progress::Finished && !matches!(chosen, Move::AddTo { .. } | Move::GoOn { .. }) {
            return Err(Refusal::Finished);
        }
        let mover = turn.actor.seat.filter(|seat| *seat == NARRATOR || SEATS.contains(seat));
        if let Some(seat) = mover {
            self.board.at_mut(seat).reminded = false;
        }
        // The narrator can tell stories, but makes no move of an Icon's.
        let teller = mover.ok_or(Refusal::NotSeated);
        let seat = if mover == Some(NARRATOR) { Err(Refusal::NarratorHasNoIcon) } else { teller.clone() };
        match chosen {
            Move::Open(opening) => self.open(opening, turn),
            Move::SetBrisk(brisk) => self.set_brisk(brisk, turn),
            Move::Join => self.join(turn),
            Move::JoinAsNarrator => self.join_as_narrator(turn),
            Move::DismissNarrator => self.dismiss_narrator(turn),
            Move::SeatAutoma { seat } => self.seat_automa(seat, turn),
            Move::FillSeats => self.fill_seats(turn),
            Move::PlayAlone => self.play_alone(turn),
            Move::Inspire { text, picture } => self.inspire(seat?, text.as_deref(), picture, turn),
            Move::WriteSheet(sheet) => self.write_sheet(seat?, &sheet, turn),
            Move::Confirm => self.confirm(seat?, turn),
            Move::Bank => self.bank(seat?, turn),
            Move::Expand { suit, text, story } => self.expand(seat?, suit, &text, story.as_deref(), turn),
            Move::SetScene { first, story } => self.set_scene(teller?, first, story.as_deref(), turn),
            Move::HandOverScenes(handed) => self.hand_over_scenes(seat?, handed, turn),
            Move::PlayOut => self.play_out(seat?, turn),
            Move::Draw => self.draw(seat?, turn),
            Move::Lock { cards } => self.lock(seat?, &cards, turn),
            Move::Bid { raise, traits, story } => self.bid(seat?, raise, &traits, story.as_deref(), turn),
            Move::Fold { forfeit } => self.fold(seat?, forfeit, turn),
            Move::AnswerAhead { limit, past_limit, story } => {
                self.answer_ahead(seat?, limit, past_limit, story.as_deref(), turn)
            }
            Move::WithdrawAnswer => self.withdraw_answer(seat?, turn),
            Move::Keep { cards } => self.keep(seat?, &cards, turn),
            Move::Narrate { story } => self.narrate(teller?, story.as_deref(), turn),
            Move::Adopt { story } => self.adopt(teller?, &story, turn),
            Move::GoOn { story } => self.go_on(teller?, &story, turn),
            Move::AddTo { turn: number, about, story } => self.add_to(teller?, number, about, &story, turn),
            Move::Skip => self.skip(seat?, turn),
            Move::Give { to } => self.give(seat?, to, turn),
            Move::Exchange(choice) => self.exchange(seat?, choice, turn),
            Move::CallTwilight => self.call_twilight(seat?, turn),
        }
    }

    /// Makes the moves that wait for nobody: the automas', and those of standing answers.
    fn play_on(&mut self, turn: &mut Turn) {
        self.let_automas_play(turn);
        while self.play_standing_answer(turn) {
            self.let_automas_play(turn);
        }
    }

    /// Moves on, which makes the controls of the last phase stale.
    fn enter(&mut self, phase: Phase, turn: &mut Turn) {
        self.board.phase = phase;
        self.board.prompt = turn.new_prompt();
    }
}

impl Rules for Beginning {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type TableView = Board;
    type SeatView = Secrets;

    fn play(&mut self, chosen: Move, turn: &mut Turn) -> Result<(), Refusal> {
        let is_told = chosen.story().is_some();
        self.apply(chosen, turn)?;
        if is_told && let Some(teller) = turn.actor.seat {
            self.let_automas_applaud(teller, turn);
        }
        self.play_on(turn);
        Ok(())
    }

    fn notice(&mut self, change: SeatChange, turn: &mut Turn) {
        let seat = change.seat();
        if seat != NARRATOR && !SEATS.contains(&seat) {
            return;
        }
        match change {
            SeatChange::Left(NARRATOR) => self.lose_narrator(turn),
            SeatChange::Taken(NARRATOR) => self.seat_narrator(turn),
            SeatChange::Reminded(NARRATOR) => self.share_narrators_scene(turn),
            SeatChange::Left(_) => self.vacate(seat, turn),
            SeatChange::Taken(_) => self.take_over(seat, turn),
            SeatChange::Automa(_) => self.hand_to_automa(seat, turn),
            SeatChange::Reminded(_) => {
                self.board.players[seat].reminded = true;
                self.share_scene_of(seat, turn);
            }
            SeatChange::Hosts(_) => self.board.host = Some(seat),
            SeatChange::Assists(..) => {}
        }
        self.play_on(turn);
    }

    fn table_view(&self) -> Board {
        self.board.clone()
    }

    fn seat_view(&self, seat: Seat) -> Secrets {
        self.piles.get(seat).map(|piles| piles.secrets(self.answers[seat])).unwrap_or_default()
    }

    fn progress(&self) -> Progress {
        self.board.progress()
    }

    fn host(&self) -> Option<Seat> {
        self.board.host
    }

    fn vacancies(&self) -> usize {
        let Phase::Lobby { kept } = self.board.phase else { return 0 };
        self.board.seats_of(Occupant::Nobody).len().saturating_sub(kept)
    }

    fn kept_seats(&self) -> usize {
        if let Phase::Lobby { kept } = self.board.phase { kept } else { 0 }
    }

    fn release_kept_seats(&mut self) {
        if let Phase::Lobby { kept } = &mut self.board.phase {
            *kept = 0;
        }
    }

    fn holds_cards(&self, seat: Seat) -> bool {
        seat != NARRATOR
    }

    fn is_worth_taking(&self, seat: Seat) -> bool {
        self.board.players.get(seat).is_none_or(|player| player.fate != Fate::Dissolved)
    }

    fn waits(&self) -> Vec<Wait> {
        if self.progress() == Progress::Finished {
            return Vec::new();
        }
        let board = &self.board;
        let task = |seat| Wait { words: board.words_wanted(seat), ..Wait::blocking(seat, board.prompt_of(seat)) };
        let untold = board.untold.iter().rev().map(|untold| Wait::optional_story(untold.seat, untold.prompt));
        board.awaited().into_iter().map(task).chain(untold).collect()
    }

    fn is_open(&self, prompt: PromptId) -> bool {
        let is_personal = |player: &Player| [player.prompt, player.offer_prompt, player.gift_prompt].contains(&prompt);
        self.progress() != Progress::Finished
            && (prompt == self.board.prompt
                || Some(prompt) == self.board.answer_prompt
                || self.board.players.values().any(is_personal)
                || self.board.untold.iter().any(|untold| untold.prompt == prompt))
    }

    fn default_move(&self, wait: WaitId) -> Option<Move> {
        if !self.board.awaited().contains(&wait.seat) || self.board.prompt_of(wait.seat) != wait.prompt {
            return None;
        }
        match self.board.task(wait.seat)? {
            Task::Entry { .. } | Task::Sheet | Task::Rebirth => None,
            Task::Confirm => Some(Move::Confirm),
            Task::Advance(_) => Some(Move::Bank),
            Task::Scene => Some(Move::SetScene { first: *self.board.conflict()?.seats.first()?, story: None }),
            Task::Lock => Some(Move::Lock { cards: Vec::new() }),
            Task::Bid => Some(Move::Bid { raise: false, traits: Vec::new(), story: None }),
            Task::Keep | Task::Tell(_) => Some(Move::Skip),
        }
    }

    fn validate(&self) -> Result<(), Phrase> {
        validate::check(self)
    }
}
