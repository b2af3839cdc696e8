//! Contests between personal characters.
//!
//! The two sit at different tables. Each table deals and keeps its own side, and knows nothing of the other but a
//! mention of its player. How the contest stands follows from the two sides, read together.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Attempt, Campaign, CharacterId, Event, Flip, Outcome, Play, Refusal, Terms, Who, flip::Occasion};
use crate::{
    ids::TextId,
    referee::{TextKind, used_as},
};

/// A table's oldest side lapses when it has more than this many.
pub const MAX_DUELS: usize = 20;

/// What the two sides have in common: the occasion of the challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelKey(pub u64);

/// One side of a contest with another player's personal character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub key: DuelKey,
    /// A mention of the other side's player.
    #[serde(serialize_with = "used_as::name")]
    pub rival: TextId,
    pub is_challenge: bool,
    pub flip: Flip,
    /// The flip is still open, and has a reroll or an extra card left to try.
    pub can_improve: bool,
    /// The occasion on which the flip got its present worth. Occasions grow with time, whatever their table.
    changed_at: u64,
    /// The occasion on which its player last accepted the result.
    pub stood_at: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelMove {
    /// Flips for a new challenge, or in answer to the challenge with this key. `rival` is a mention.
    Flip {
        answers: Option<DuelKey>,
        rival: String,
        who: Who,
        attempt: Attempt,
        newcomer: String,
    },
    Stand(DuelKey),
    /// Records the result. Nobody makes this move: it follows from the two sides.
    End(DuelKey, DuelResult),
}

/// How a contest ended for one of its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelResult {
    Won,
    Lost,
    Drawn,
    /// The other side declined, or is gone.
    Void,
}

impl Duel {
    pub fn result_against(&self, other: &Self) -> DuelResult {
        match self.flip.worth().cmp(&other.flip.worth()) {
            Ordering::Greater => DuelResult::Won,
            Ordering::Equal => DuelResult::Drawn,
            Ordering::Less => DuelResult::Lost,
        }
    }

    /// Whether the contest waits for this side. It stands once it waits for neither.
    pub fn contends_with(&self, other: &Self) -> bool {
        let has_accepted = self.stood_at > Some(self.changed_at.max(other.changed_at));
        self.can_improve && !has_accepted && self.result_against(other) != DuelResult::Won
    }
}

impl Campaign {
    pub(super) fn duel(&mut self, chosen: DuelMove, turn: &mut Play) -> Outcome {
        match chosen {
            DuelMove::Flip { answers, rival, who, attempt, newcomer } => {
                let id = match self.controlled(&who, turn) {
                    Err(Refusal::NoCharacter) => {
                        let seat = self.seat(turn)?;
                        self.deal_character(seat, &newcomer, turn)?
                    }
                    found => found?,
                };
                self.open_duel(id, answers, &rival, &attempt, turn)
            }
            DuelMove::Stand(key) => self.stand_in_duel(key, turn),
            DuelMove::End(key, result) => self.end_duel(key, result, turn),
        }
    }

    fn open_duel(
        &mut self,
        id: CharacterId,
        answers: Option<DuelKey>,
        rival: &str,
        attempt: &Attempt,
        turn: &mut Play,
    ) -> Outcome {
        let key = answers.unwrap_or(DuelKey(turn.occasion));
        if self.place_of_duel(key).is_ok() {
            return Err(Refusal::NoCall);
        }
        let rival = turn.write(TextKind::Name, rival)?;
        let occasion = Occasion { contest: Some(turn.new_prompt()), ..Occasion::default() };
        let flip = self.draw(id, Terms::new(attempt, None, turn)?, occasion, turn)?;
        turn.announce(moved(&flip));
        let (can_improve, changed_at) = (self.can_improve(&flip), turn.occasion);
        self.duels.push(Duel {
            key,
            rival,
            is_challenge: answers.is_none(),
            flip,
            can_improve,
            changed_at,
            stood_at: None,
        });
        self.duels.drain(..self.duels.len().saturating_sub(MAX_DUELS));
        Ok(())
    }

    /// The contest that this character's open flip is a side of.
    pub(super) fn duel_of(&self, id: CharacterId) -> Option<DuelKey> {
        let prompt = self.character(id).ok()?.flip()?.prompt;
        Some(self.duels.iter().find(|duel| duel.flip.prompt == prompt)?.key)
    }

    pub(super) fn stand_in_duel(&mut self, key: DuelKey, turn: &mut Play) -> Outcome {
        let at = self.place_of_duel(key)?;
        self.controlled(&Who::Id(self.duels[at].flip.who.id), turn)?;
        let duel = &mut self.duels[at];
        duel.stood_at = Some(turn.occasion);
        turn.announce(Event::Stood { who: duel.flip.who });
        turn.announce(moved(&duel.flip));
        Ok(())
    }

    fn end_duel(&mut self, key: DuelKey, result: DuelResult, turn: &mut Play) -> Outcome {
        let Duel { flip, rival, .. } = self.duels.remove(self.place_of_duel(key)?);
        flip.contest.into_iter().for_each(|contest| self.close_flips_of(contest));
        turn.announce(Event::DuelEnded { flip, rival, result });
        Ok(())
    }

    /// Runs after every move, since a wound, a new flip or a new session can each end a side's chances.
    pub(super) fn follow_duels(&mut self, turn: &mut Play) {
        for at in 0..self.duels.len() {
            let before = &self.duels[at].flip;
            let flip = self.flips().find(|flip| flip.contest == before.contest).unwrap_or(before).clone();
            let has_moved = (flip.prompt, flip.extra) != (before.prompt, before.extra);
            // XP that is earned later must not reopen a contest that stands.
            let can_improve = self.can_improve(&flip) && (has_moved || self.duels[at].can_improve);
            let duel = &mut self.duels[at];
            if has_moved || can_improve != duel.can_improve {
                turn.announce(moved(&flip));
            }
            if flip.worth() != duel.flip.worth() {
                duel.changed_at = turn.occasion;
            }
            (duel.flip, duel.can_improve) = (flip, can_improve);
        }
    }

    fn place_of_duel(&self, key: DuelKey) -> Result<usize, Refusal> {
        self.duels.iter().position(|duel| duel.key == key).ok_or(Refusal::NoDuel)
    }
}

fn moved(flip: &Flip) -> Event {
    Event::DuelMoved { flip: flip.prompt }
}
