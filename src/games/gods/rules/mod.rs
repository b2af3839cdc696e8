//! Of Gods and Mortals, the God phase: a GM and up to twelve players bid cards for the right to write a world.

mod ages;
mod answering;
mod asking;
mod automa;
mod bidding;
mod council;
mod event;
mod ideas;
mod listen;
mod lore;
mod moves;
mod offers;
mod patrons;
mod player;
mod portable;
mod question;
mod refusal;
mod rematch;
mod seats;
#[cfg(test)]
pub mod tests;
mod validate;
mod view;
mod world;

pub use ages::{Age, Column, Mark};
pub use automa::{Decree, MAX_AUTOMAS};
pub use council::Council;
pub use event::{Bid, Ending, Event, Outcome};
pub use ideas::{Idea, Prepared};
pub use lore::{AnswerVersion, EntrySource, God, WorldEntry};
pub use moves::{AgeShape, Move, Pick, QuestionKind, Separator};
pub use player::HandSlot;
use player::Player;
pub use question::{Answering, DraftAnswer, Purpose, QuestionId, Topic};
use question::{Question, Stage};
pub use refusal::Refusal;
use serde::{Deserialize, Serialize};
pub use view::{HandCard, QuestionView, SeatView, StageView, WorldView};

use crate::{
    ids::{PromptId, Seat, TextId},
    language::Phrase,
    referee::{Progress, Rules, SeatChange, TextKind, TextSource, Urgency, Wait, WaitId, used_as},
};

pub const HAND: usize = 5;
pub const MAX_PLAYERS: usize = 12;
pub const MAX_OPEN: usize = 5;
pub const MAX_DISCARD: usize = 2;
pub const MAX_AGES: usize = 12;
pub const MAX_PREPARED: usize = 100;
pub const MAX_YEARS_PER_CARD: u32 = 100_000_000;

type Turn<'a> = crate::referee::Turn<'a, Event>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gods {
    #[serde(serialize_with = "used_as::title")]
    name: TextId,
    phase: Phase,
    gm: Seat,
    /// The player in each seat, including the GM.
    players: Vec<Player>,
    ages: Vec<Age>,
    /// The current place in `ages`.
    age: usize,
    /// Open for as long as the lobby or the current age lasts, so that two presses cannot end two ages.
    chapter: PromptId,
    /// Open while no question is.
    lull: Option<PromptId>,
    reshuffles: usize,
    /// The last number given to a question or an entry.
    numbered: u32,
    open: Vec<Question>,
    /// The entries in the order of their numbers, without the answers that are shelved.
    lore: Vec<WorldEntry>,
    ideas: ideas::Ideas,
    /// Who has a god as their own that was added to the lore, and so is not in `lore`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    devotees: Vec<Seat>,
    #[serde(skip_serializing_if = "automa::Memory::is_blank")]
    automa: automa::Memory,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    #[default]
    Unopened,
    Lobby,
    Playing,
    Finished,
}

impl Rules for Gods {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type TableView = WorldView;
    type SeatView = SeatView;

    fn play(&mut self, chosen: Move, turn: &mut Turn) -> Result<(), Refusal> {
        match (self.phase, &chosen) {
            (Phase::Unopened, Move::Open { .. }) => {}
            (Phase::Unopened, _) => return Err(Refusal::NoWorld),
            (Phase::Playing | Phase::Finished, Move::Adopt(_) | Move::HandOn(..)) => {}
            (Phase::Finished, _) => return Err(Refusal::Finished),
            (_, Move::Open { .. }) => return Err(Refusal::AlreadyOpen),
            (Phase::Playing, Move::Begin | Move::PlayAlone) => return Err(Refusal::AlreadyBegun),
            (Phase::Lobby, Move::Join | Move::Begin | Move::Note(_)) => {}
            (Phase::Lobby, Move::PlayAlone | Move::AddAutoma | Move::DismissAutoma(_)) => {}
            (Phase::Lobby, Move::SetAges(_) | Move::ShapeAge(..) | Move::Prepare { .. } | Move::DropTopic(_)) => {}
            (Phase::Lobby, _) => return Err(Refusal::NotBegun),
            (Phase::Playing, _) => {}
        }
        match chosen {
            Move::Open { name, ages, legacy } => self.open_world(&name, ages.as_deref(), legacy, turn),
            Move::Join => self.join(turn),
            Move::SetAges(ages) => turn.writing_from(TextSource::Shared, |turn| self.set_ages(&ages, turn)),
            Move::Prepare { questions, separator, column } => self.prepare(&questions, separator, column, turn),
            Move::ShapeAge(place, shape) => {
                turn.writing_from(TextSource::Shared, |turn| self.shape_age(place, &shape, turn))
            }
            Move::DropTopic(text) => self.drop_topic(text, turn),
            Move::Adopt(god) => self.adopt(god, turn),
            Move::HandOn(god, to) => self.hand_on(god, to, turn),
            Move::Begin => self.begin(turn),
            Move::PlayAlone => self.play_alone(turn),
            Move::AddAutoma => self.add_automa(turn),
            Move::DismissAutoma(seat) => self.dismiss_automa(seat, turn),
            Move::Inspire => self.inspire(turn),
            Move::Ask { text, kind, offer } => self.ask(&text, kind, offer.as_deref(), turn),
            Move::Offer { question, text } => self.offer(question, &text, turn),
            Move::AskIdea { idea, kind, offer } => self.ask_idea(idea, kind, offer.as_deref(), turn),
            Move::Challenge { entry, change } => self.challenge(entry, &change, turn),
            Move::Bid { question, cards } => self.bid(question, &cards, turn),
            Move::Pass { question } => self.pass(question, turn),
            Move::PassAll => self.pass_up_to(QuestionId(self.numbered), turn),
            Move::PassUpTo(newest) => self.pass_up_to(newest, turn),
            Move::Reveal { question } => self.call_reveal(question, turn),
            Move::Answer { question, text, name, discard } => {
                self.answer(question, &text, name.as_deref(), &discard, turn)
            }
            Move::Describe { question, text } => self.describe(question, &text, turn),
            Move::LetStand { question, discard } => self.let_stand(question, &discard, turn),
            Move::Agree { question, discard } => self.agree(question, &discard, turn),
            Move::Withdraw { question } => self.withdraw(question, turn),
            Move::Close { question, keep_draft } => self.close(question, keep_draft, turn),
            Move::Note(text) => self.note(&text, turn),
            Move::Reshuffle => self.reshuffle(turn),
            Move::NextAge => self.next_age(turn),
            Move::Finish => self.finish(turn),
        }?;
        self.carry_on(turn);
        Ok(())
    }

    fn notice(&mut self, change: SeatChange, turn: &mut Turn) {
        self.change_seats(change, turn);
        self.carry_on(turn);
    }

    fn table_view(&self) -> WorldView {
        WorldView::of(self)
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        SeatView::of(self, seat)
    }

    fn progress(&self) -> Progress {
        match self.phase {
            Phase::Unopened | Phase::Lobby => Progress::Lobby,
            Phase::Playing => Progress::Playing,
            Phase::Finished => Progress::Finished,
        }
    }

    /// While the GM's seat is empty, the first player stands in.
    fn host(&self) -> Option<Seat> {
        self.present().find(|&seat| seat == self.gm).or_else(|| self.present().next())
    }

    fn vacancies(&self) -> usize {
        let is_taken = |player: &&Player| !player.vacant || player.is_dealt();
        (MAX_PLAYERS + 1).saturating_sub(self.players.iter().filter(is_taken).count())
    }

    fn waits(&self) -> Vec<Wait> {
        let can_begin = self.phase == Phase::Lobby && self.rivals() > 0;
        let idle = self.lull.or(can_begin.then_some(self.chapter));
        let questions = self.open.iter().flat_map(|question| {
            let urgency = if question.is_timed() { Urgency::Timed } else { Urgency::Blocking };
            self.awaited(question).into_iter().map(move |seat| {
                let is_writer = question.answering().is_some_and(|answering| answering.writers.contains(&seat));
                Wait { seat, prompt: question.prompt(), urgency, words: is_writer.then_some(TextKind::Story) }
            })
        });
        questions.chain(self.host().zip(idle).map(|(seat, prompt)| Wait::blocking(seat, prompt))).collect()
    }

    fn is_open(&self, prompt: PromptId) -> bool {
        matches!(self.phase, Phase::Lobby | Phase::Playing)
            && (prompt == self.chapter
                || Some(prompt) == self.lull
                || self.open.iter().any(|question| question.has_prompt(prompt)))
    }

    fn default_move(&self, wait: WaitId) -> Option<Move> {
        let open = self.open.iter().find(|question| question.prompt() == wait.prompt)?;
        let question = Some(open.topic.id);
        let discard = Vec::new();
        let Stage::Answering(answering) = &open.stage else { return Some(Move::Pass { question }) };
        match open.topic.purpose {
            _ if !answering.writers.contains(&wait.seat) => Some(Move::Close { question, keep_draft: true }),
            _ if answering.draft.is_some() => Some(Move::Agree { question, discard }),
            _ if answering.unbid => Some(Move::Withdraw { question }),
            Purpose::Challenge(_) if answering.decree.is_none() => Some(Move::LetStand { question, discard }),
            _ => None,
        }
    }

    fn time_out(&mut self, prompt: PromptId, turn: &mut Turn) {
        if let Some(at) = self.open.iter().position(|question| question.is_timed() && question.prompt() == prompt) {
            self.reveal(at, false, turn);
            self.carry_on(turn);
        }
    }

    fn rewind(&mut self, before: Self) {
        *self = Self { numbered: self.numbered, ..before };
    }

    fn validate(&self) -> Result<(), Phrase> {
        self.check().map_err(Phrase::from)
    }
}

impl Gods {
    /// Makes every step that needs nobody's choice.
    fn carry_on(&mut self, turn: &mut Turn) {
        if self.phase == Phase::Playing {
            self.settle_questions(turn);
            self.watch_marks(turn);
            self.let_an_automa_ask(turn);
            // If no person has cards, the new question's bids are all in at once.
            self.settle_questions(turn);
        }
        let is_idle = self.phase == Phase::Playing && self.open.is_empty();
        self.lull = is_idle.then(|| self.lull.unwrap_or_else(|| turn.new_prompt()));
    }

    fn settle_questions(&mut self, turn: &mut Turn) {
        self.let_automas_bid(turn);
        self.reveal_what_is_ready(turn);
        self.let_automas_decree(turn);
        self.record_what_is_agreed(turn);
    }
}
