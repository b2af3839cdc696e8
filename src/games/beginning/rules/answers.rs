//! Standing answers: at a brisk table, a contender says in secret how far they will go, and nobody waits for their bid.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Beginning, BidderStatus, Bidding, Board, Event, Phase, Refusal, Topic, Trait, Turn, seats::left_of};
use crate::{
    ids::{Seat, TextId},
    referee::{TextKind, used_as},
};

/// How many bids ahead a player is offered a limit for.
const BIDS_AHEAD: usize = 4;

/// It stands until its conflict ends, so it can answer several raises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// The most traits to have at stake, counting those that are bid already.
    pub limit: usize,
    pub past_limit: PastLimit,
    /// It is told with the next bid. If the answer ends before that, it stays as a draft.
    #[serde(serialize_with = "used_as::story")]
    pub story: Option<TextId>,
    pub status: AnswerStatus,
}

/// What to do when staying in would cost more than the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PastLimit {
    Fold,
    Ask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnswerStatus {
    Standing,
    Withdrawn,
    /// Its turn came, and it gave no legal move.
    Dropped,
}

impl Answer {
    pub fn stands(&self) -> bool {
        self.status == AnswerStatus::Standing
    }
}

impl Board {
    pub fn may_answer_ahead(&self, seat: Seat) -> bool {
        self.task(seat).is_none() && self.position(seat).is_some()
    }

    /// Lists what the seat would have at stake after each of its next bids, and lastly all its traits. The list starts
    /// with the present stake while that keeps the seat in.
    pub fn stakes_ahead(&self, seat: Seat) -> Vec<Vec<Trait>> {
        let Some(((stake, owed), conflict)) = self.position(seat).zip(self.conflict()) else { return Vec::new() };
        let traits = &self.players[seat].icon.traits;
        let reserve = traits.iter().copied().filter(|each| !stake.contains(each)).collect_vec();
        let payments = (owed..owed + BIDS_AHEAD).map_while(|units| conflict.cheapest(units, &reserve));
        payments.chain([reserve.clone()]).map(|payment| [stake, &payment].concat()).unique_by(Vec::len).collect()
    }

    /// The seat's stake and the units that it owes, if it has seen its hand and may yet have a bid to choose.
    pub(super) fn position(&self, seat: Seat) -> Option<(&[Trait], usize)> {
        self.answer_prompt.filter(|_| !self.at(seat).icon.traits.is_empty())?;
        match &self.phase {
            Phase::Scene { dealt, .. } => dealt.contains(&seat).then_some((&[], 1)),
            Phase::Bidding(bidding) => {
                let bidder = bidding.live().find(|bidder| bidder.seat == seat && bidder.status == BidderStatus::In)?;
                Some((&bidder.stake, bidding.owed(bidder)))
            }
            _ => None,
        }
    }
}

impl Beginning {
    /// A player's turn may come while they write, and their answer is then played at once.
    pub(super) fn answer_ahead(
        &mut self,
        seat: Seat,
        limit: usize,
        past_limit: PastLimit,
        story: Option<&str>,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        self.board.position(seat).ok_or(Refusal::NotNow)?;
        let limit = limit.min(self.board.players[seat].icon.traits.len());
        let story = turn.write_optional(TextKind::Story, story)?;
        let answer = Answer { limit, past_limit, story, status: AnswerStatus::Standing };
        self.answers[seat] = Some(answer);
        turn.whisper([seat], Event::AnswerLeft { seat, answer });
        Ok(())
    }

    pub(super) fn withdraw_answer(&mut self, seat: Seat, turn: &mut Turn) -> Result<(), Refusal> {
        let answer = self.answers[seat].as_mut().filter(|answer| answer.stands()).ok_or(Refusal::NoAnswer)?;
        answer.status = AnswerStatus::Withdrawn;
        turn.whisper([seat], Event::AnswerWithdrawn { seat });
        Ok(())
    }

    /// Plays the standing answer of whoever is to bid, or drops it. Says whether it made a move.
    pub(super) fn play_standing_answer(&mut self, turn: &mut Turn) -> bool {
        let Phase::Bidding(Bidding { next: seat, .. }) = self.board.phase else { return false };
        let Some(answer) = self.answers[seat].filter(Answer::stands) else { return false };
        let Ok(terms) = self.board.terms(seat) else { return false };
        let is_within_limit =
            terms.bid(false, &[]).is_ok_and(|(_, traits)| terms.bidder.stake.len() + traits.len() <= answer.limit);
        let is_played = if is_within_limit {
            self.bid_as_answered(seat, answer, turn).is_ok()
        } else {
            answer.past_limit == PastLimit::Fold && terms.forfeits().is_ok() && self.fold(seat, None, turn).is_ok()
        };
        if is_played {
            // The answer hints at its hand, so the move that it answers cannot be taken back.
            turn.show_cards();
        } else {
            self.answers[seat] = Some(Answer { status: AnswerStatus::Dropped, ..answer });
            turn.whisper([seat], Event::AnswerDropped { seat });
        }
        is_played
    }

    fn bid_as_answered(&mut self, seat: Seat, answer: Answer, turn: &mut Turn) -> Result<(), Refusal> {
        let bidding = self.stake(seat, false, &[], turn)?;
        self.answers[seat] = Some(Answer { story: None, ..answer });
        self.tell(seat, Topic::Bid, None, turn)?;
        if let Some(story) = answer.story {
            turn.publish(story);
            self.announce_story(seat, self.board.turn, Topic::Bid, story, turn);
            self.let_automas_applaud(seat, turn);
        }
        self.pass_bidding(bidding, left_of(seat, 1), turn);
        Ok(())
    }
}
