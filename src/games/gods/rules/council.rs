//! One question outside any world, bid on with fresh hands as in the Now age.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Age, Column, Gods, MAX_PLAYERS, Move, Phase, QuestionKind, QuestionView, Refusal, SeatView, Turn, WorldEntry,
    player::Player, question::Question,
};
use crate::{
    ids::{PromptId, Seat},
    language::{Key, key},
    referee::{Listen, Rules, SeatChange, Wait, WaitId},
};

/// A world that lasts for one question, and is then thrown away with its decks and pools.
///
/// Its seats are those of the table that holds it. A seat that takes no part is vacant, and is never dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Council(Gods);

impl Council {
    /// A GM and a full world's players.
    pub const MAX_BIDDERS: usize = MAX_PLAYERS + 1;

    /// Deals to the bidders, and puts the actor's question to them. It takes the number after `numbered`.
    pub fn convene(bidders: &[Seat], question: &str, numbered: u32, turn: &mut Turn) -> Result<Self, Refusal> {
        let gm = turn.actor.seat.ok_or(Refusal::NotSeated)?;
        let seats = (0..=bidders.iter().max().unwrap_or(&gm).0).map(Seat);
        let players = seats.map(|seat| Player { vacant: !bidders.contains(&seat), ..Player::default() }).collect();
        let ages = vec![Age { column: Column::Now, years_per_card: Some(0), ..Age::default() }];
        let mut world = Gods { phase: Phase::Playing, gm, players, ages, numbered, ..Gods::default() };
        bidders.iter().for_each(|&seat| world.deal(seat, turn));
        world.ask(question, QuestionKind::Question, None, turn)?;
        Ok(Self(world))
    }

    /// Takes the moves of an open question, and no others. A discard would draw, perhaps from a seed that is public.
    pub fn play(&mut self, chosen: Move, turn: &mut Turn) -> Result<(), Refusal> {
        match &chosen {
            Move::Answer { discard, .. } | Move::Agree { discard, .. } if !discard.is_empty() => {
                Err(Refusal::NoDiscard)
            }
            Move::Bid { .. }
            | Move::Pass { .. }
            | Move::Reveal { .. }
            | Move::Answer { .. }
            | Move::Agree { .. }
            | Move::Withdraw { .. }
            | Move::Close { .. } => self.0.play(chosen, turn),
            _ => Err(Refusal::NoWorld),
        }
    }

    /// Reveals the bids, if any are still being taken, whoever the actor is.
    pub fn call_reveal(&mut self, turn: &mut Turn) {
        if self.0.open.first().is_some_and(Question::is_bidding) {
            self.0.reveal(0, true, turn);
            self.close_if_deserted(turn);
        }
    }

    /// Ends the question with its draft, or else unanswered, whoever the actor is.
    pub fn close(&mut self, turn: &mut Turn) {
        if !self.is_over() {
            self.0.close_at(0, true, turn);
        }
    }

    /// A latecomer is dealt no hand, but whoever takes a bidder's seat takes its hand.
    pub fn notice(&mut self, change: SeatChange, turn: &mut Turn) {
        if self.0.players.get(change.seat().index()).is_some_and(Player::is_dealt) {
            self.0.notice(change, turn);
            self.close_if_deserted(turn);
        }
    }

    fn close_if_deserted(&mut self, turn: &mut Turn) {
        if self.0.host().is_none() {
            self.close(turn);
        }
    }

    pub fn is_over(&self) -> bool {
        self.0.open.is_empty()
    }

    /// The number of the question.
    pub fn number(&self) -> u32 {
        self.0.numbered
    }

    /// The answer, once it is agreed.
    pub fn into_answer(mut self) -> Option<WorldEntry> {
        self.0.lore.pop()
    }

    pub fn question(&self) -> Option<QuestionView> {
        self.0.table_view().open.pop()
    }

    /// A hand is of no use once the bids are revealed.
    pub fn hand(&self, seat: Seat) -> SeatView {
        let is_bidding = self.0.open.iter().any(Question::is_bidding);
        let hand = if is_bidding { self.0.seat_view(seat).hand } else { Vec::new() };
        SeatView { hand, ..SeatView::default() }
    }

    pub fn waits(&self) -> Vec<Wait> {
        self.0.waits()
    }

    pub fn is_open(&self, prompt: PromptId) -> bool {
        self.0.open.iter().any(|question| question.has_prompt(prompt))
    }

    pub fn default_move(&self, wait: WaitId) -> Option<Move> {
        self.0.default_move(wait)
    }

    pub fn replies(&self) -> &impl Listen<Move> {
        &self.0
    }

    pub fn validate(&self) -> Result<(), Key> {
        let world = &self.0;
        let is_whole = world.phase == Phase::Playing && world.age < world.ages.len() && world.has_seat(world.gm);
        let question = world.open.iter().exactly_one().ok().filter(|_| is_whole);
        world.check_question(question.ok_or(key!("gods-fault-too-much-open"))?)?;
        world.players.iter().try_for_each(|player| world.check_cards(player))
    }
}

#[cfg(test)]
impl Council {
    /// Deals every hand but the reader's again, and turns the others' bids into passes and their passes into bids.
    pub fn redeal_for(&mut self, reader: Option<Seat>) {
        let Gods { players, open, .. } = &mut self.0;
        for (seat, player) in (0..).map(Seat).zip(players).filter(|(seat, _)| Some(*seat) != reader) {
            for (held, other) in player.hand.iter_mut().zip(player.deck.cards_mut()) {
                std::mem::swap(&mut held.card, other);
            }
            if let super::question::Stage::Bidding(seals) = &mut open[0].stage
                && let Some(slots) = seals.get_mut(&seat)
            {
                *slots = if slots.is_empty() { vec![player.hand[0].slot] } else { Vec::new() };
            }
        }
    }
}
