//! The contests that challenges lead to.
//!
//! A contest waits only for a side that is not ahead and has something left to try. When there is none, it stands.

use std::{cmp::Ordering, mem};

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Call, Campaign, CharacterId, Event, Flip, Outcome, Owner, Play, Refusal, SharedCharacter, Terms, Who,
    flip::Occasion,
};
use crate::{ids::PromptId, referee::HasScenes};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    /// The prompt of the contest's challenge.
    pub id: PromptId,
    /// The challenger's first.
    pub flips: [Flip; 2],
    /// The characters who accept the result as it is now.
    pub standing: Vec<CharacterId>,
}

impl Contest {
    /// `None` is a draw.
    pub fn leader(&self) -> Option<&Flip> {
        let [challenger, opponent] = &self.flips;
        match challenger.worth().cmp(&opponent.worth()) {
            Ordering::Greater => Some(challenger),
            Ordering::Equal => None,
            Ordering::Less => Some(opponent),
        }
    }
}

impl Campaign {
    pub(super) fn challenge(&mut self, who: &Who, opponent: &Who, attempt: &Attempt, turn: &mut Play) -> Outcome {
        let id = self.controlled(who, turn)?;
        let opponent = &self.character(self.find(opponent, turn)?)?.sheet;
        self.follow_foe(opponent.id, turn);
        self.follow_foe(id, turn);
        let to = opponent.named();
        let name = || turn.read(opponent.name).into();
        let is_same =
            |call: &Call| call.to.id == to.id && call.challenge.as_ref().is_some_and(|flip| flip.who.id == id);
        if to.id == id {
            return Err(Refusal::OwnOpponent);
        } else if opponent.out {
            return Err(Refusal::Unavailable(name()));
        } else if self.calls.iter().any(is_same) {
            return Err(Refusal::AlreadyChallenged(name()));
        }
        let prompt = turn.new_prompt();
        let terms = Terms::new(attempt, None, turn)?;
        let challenge = Some(self.draw(id, terms, Occasion { contest: Some(prompt), ..Occasion::default() }, turn)?);
        self.call(Call { prompt, to, terms, challenge, secret: false, group: None }, turn)
    }

    pub(super) fn stand(&mut self, who: &Who, turn: &mut Play) -> Outcome {
        let who = self.character(self.last_flipper(who, turn)?)?.sheet.named();
        if self.contest_awaiting(who.id).is_some() {
            return self.accept(who.id, turn);
        } else if let Some(key) = self.duel_of(who.id) {
            return self.stand_in_duel(key, turn);
        }
        let calls = self.calls.iter().filter(|call| call.to.id == who.id);
        let call = calls.min_by_key(|call| self.scene_of(call.prompt) != turn.scene);
        let prompt = call.ok_or_else(|| Refusal::NothingToStand(turn.read(who.name).into()))?.prompt;
        self.decline(prompt, turn)
    }

    pub(super) fn accept(&mut self, id: CharacterId, turn: &mut Play) -> Outcome {
        let who = self.character(self.controlled(&Who::Id(id), turn)?)?.sheet.named();
        let contest = self.contest_awaiting(id).and_then(|at| self.contests.get_mut(at));
        let contest = contest.ok_or_else(|| Refusal::NothingToAccept(turn.read(who.name).into()))?;
        contest.standing.push(id);
        turn.announce_in(self.scenes.get(&contest.id).copied(), Event::Stood { who });
        Ok(())
    }

    /// The place of the contest that waits for this character.
    fn contest_awaiting(&self, id: CharacterId) -> Option<usize> {
        self.contests.iter().position(|contest| self.contenders(contest).any(|flip| flip.who.id == id))
    }

    /// The sides that a contest waits for.
    pub(super) fn contenders<'a>(&'a self, contest: &'a Contest) -> impl Iterator<Item = &'a Flip> {
        let leader = contest.leader().map(|flip| flip.who.id);
        let is_behind = move |flip: &&Flip| Some(flip.who.id) != leader && !contest.standing.contains(&flip.who.id);
        contest.flips.iter().filter(is_behind).filter(|flip| self.can_improve(flip))
    }

    pub(super) fn carry_into_contest(&mut self, flip: &Flip) {
        let is_same =
            |side: &&mut Flip| flip.contest.is_some() && (side.contest, side.who.id) == (flip.contest, flip.who.id);
        for side in self.calls.iter_mut().filter_map(|call| call.challenge.as_mut()).filter(is_same) {
            side.clone_from(flip);
        }
        for Contest { flips, standing, .. } in &mut self.contests {
            for side in flips.iter_mut().filter(is_same) {
                if side.worth() != flip.worth() {
                    standing.clear();
                }
                side.clone_from(flip);
            }
        }
    }

    /// Runs after every move, since an injury, a new flip or a new session can each end a side's chances.
    pub(super) fn settle_contests(&mut self, turn: &mut Play) {
        for contest in mem::take(&mut self.contests) {
            if self.contenders(&contest).next().is_some() {
                self.contests.push(contest);
            } else {
                self.settle(contest, turn);
            }
        }
    }

    pub(super) fn settle(&mut self, contest: Contest, turn: &mut Play) {
        self.close_flips_of(contest.id);
        turn.announce_in(self.scene_of(contest.id), Event::ContestSettled { contest });
    }

    /// An NPC is always asked: to skip it would tell the players that it has no points left.
    pub(super) fn can_improve(&self, flip: &Flip) -> bool {
        self.character(flip.who.id).is_ok_and(|character| {
            let sheet = &character.sheet;
            let can_reroll = sheet.owner == Owner::Npc || sheet.sources(flip.suit).next().is_some();
            character.flip().is_some_and(|latest| latest.prompt == flip.prompt)
                && (can_reroll || flip.offers_extra() || flip.at_stake().is_some())
        })
    }

    pub(super) fn close_flips_of(&mut self, contest: PromptId) {
        let is_in_it =
            |character: &&mut SharedCharacter| character.flip().is_some_and(|flip| flip.contest == Some(contest));
        for character in self.characters.iter_mut().filter(is_in_it) {
            character.to_mut().latest = None;
        }
    }
}
