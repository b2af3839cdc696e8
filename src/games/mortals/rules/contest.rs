//! Calls for a flip, and the contests that challenges lead to.
//!
//! A contest waits only for a side that is not ahead and has something left to try. When there is none, it stands.

use std::{cmp::Ordering, mem};

use serde::{Deserialize, Serialize};

use super::{Attempt, Campaign, CharacterId, Event, Flip, Named, Outcome, Owner, Play, Refusal, Terms, Who};
use crate::ids::PromptId;

/// A flip that a character owes: to the GM, or to a challenger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub prompt: PromptId,
    pub to: Named,
    pub terms: Terms,
    /// The challenger's flip.
    pub challenge: Option<Flip>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    /// The prompt of its challenge.
    pub id: PromptId,
    /// The challenger's first.
    pub flips: [Flip; 2],
    /// Who accepts the result as it is now.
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
        let opponent = self.character(self.find(opponent, turn)?)?;
        opponent.check_in_game(turn)?;
        let to = opponent.sheet.named();
        if to.id == id {
            return Err(Refusal::OwnOpponent);
        }
        let (prompt, terms) = (turn.new_prompt(), Terms::new(attempt, None, turn)?);
        let challenge = Some(self.draw(id, terms, false, Some(prompt), turn)?);
        self.call(Call { prompt, to, terms, challenge }, turn);
        Ok(())
    }

    /// A new call replaces an older one between the same two, so that calls cannot pile up.
    pub(super) fn call(&mut self, call: Call, turn: &mut Play) {
        let between = |call: &Call| (call.challenge.as_ref().map(|flip| flip.who.id), call.to.id);
        self.calls.retain(|older| between(older) != between(&call));
        self.calls.push(call.clone());
        turn.announce(Event::Called { call });
    }

    pub(super) fn open_call(&self, prompt: PromptId) -> Result<&Call, Refusal> {
        self.calls.iter().find(|call| call.prompt == prompt).ok_or(Refusal::NoCall)
    }

    pub(super) fn answer(&mut self, prompt: PromptId, attempt: &Attempt, turn: &mut Play) -> Outcome {
        let Call { to, terms, challenge, .. } = self.take_call(prompt, turn)?;
        let terms = Terms::new(attempt, Some(terms), turn)?;
        let answer = self.draw(to.id, terms, false, challenge.is_some().then_some(prompt), turn)?;
        self.contests.extend(challenge.map(|flip| Contest { id: prompt, flips: [flip, answer], standing: Vec::new() }));
        Ok(())
    }

    /// A challenger cannot withdraw, having seen their cards.
    pub(super) fn decline(&mut self, prompt: PromptId, turn: &mut Play) -> Outcome {
        let call = self.take_call(prompt, turn)?;
        self.close_flips_of(prompt);
        turn.announce(Event::Declined { call });
        Ok(())
    }

    pub(super) fn stand(&mut self, who: &Who, turn: &mut Play) -> Outcome {
        let who = self.character(self.controlled(who, turn)?)?.sheet.named();
        let awaits = |contest: &Contest| self.contenders(contest).any(|flip| flip.who.id == who.id);
        if let Some(contest) = self.contests.iter().position(awaits).and_then(|at| self.contests.get_mut(at)) {
            contest.standing.push(who.id);
            turn.announce(Event::Stood { who });
            return Ok(());
        }
        let call = self.calls.iter().find(|call| call.to.id == who.id);
        let prompt = call.ok_or_else(|| Refusal::NothingToStand(turn.read(who.name).into()))?.prompt;
        self.decline(prompt, turn)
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
                self.close_flips_of(contest.id);
                turn.announce(Event::ContestSettled { contest });
            }
        }
    }

    /// An NPC is always asked: to skip it would tell the players that it has no points left.
    fn can_improve(&self, flip: &Flip) -> bool {
        self.character(flip.who.id).is_ok_and(|character| {
            let sheet = &character.sheet;
            let can_reroll = sheet.owner == Owner::Npc || sheet.sources(flip.suit).next().is_some();
            character.flip().is_some_and(|latest| latest.prompt == flip.prompt)
                && (can_reroll || flip.offers_extra() || flip.at_stake().is_some())
        })
    }

    fn take_call(&mut self, prompt: PromptId, turn: &Play) -> Result<Call, Refusal> {
        let call = self.open_call(prompt)?.clone();
        self.controlled(&Who::Id(call.to.id), turn)?;
        self.calls.retain(|other| other.prompt != prompt);
        Ok(call)
    }

    fn close_flips_of(&mut self, contest: PromptId) {
        for character in &mut self.characters {
            character.latest.take_if(|latest| latest.flip.contest == Some(contest));
        }
    }
}
