//! Calls for a flip: the GM's, on one character or on several, and a challenger's.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Attempt, Campaign, Contest, Event, Flip, Named, Outcome, Play, Refusal, Terms, Who, Whom, flip::Occasion};
use crate::{ids::PromptId, referee::HasScenes};

/// A group is no larger than this, so that its flips fit one post.
const MAX_IN_GROUP: usize = 20;

/// A flip that a character owes: to the GM, or to a challenger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub prompt: PromptId,
    pub to: Named,
    pub terms: Terms,
    /// The challenger's flip.
    pub challenge: Option<Flip>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<PromptId>,
}

/// One call on several characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub id: PromptId,
    pub terms: Terms,
    /// Each character who was called, with their flip as it now stands once they have made it.
    pub parts: Vec<(Named, Option<Flip>)>,
    pub is_tallied: bool,
}

impl Group {
    pub fn successes(&self) -> usize {
        self.parts.iter().filter(|(_, flip)| flip.as_ref().is_some_and(|flip| flip.worth().succeeds())).count()
    }
}

impl Campaign {
    pub(super) fn request(&mut self, whom: &Whom, attempt: &Attempt, secret: bool, turn: &mut Play) -> Outcome {
        let terms = Terms::new(attempt, None, turn)?;
        for ids in self.find_all(whom, turn)?.chunks(MAX_IN_GROUP) {
            let in_game = |&id| self.character(id).and_then(|it| it.check_in_game(turn).map(|()| it.sheet.named()));
            let called: Vec<Named> = ids.iter().map(in_game).try_collect()?;
            let group = (called.len() > 1 && !secret).then(|| turn.new_prompt());
            if let Some(id) = group {
                self.place(id, turn);
                self.groups.push(Group {
                    id,
                    terms,
                    parts: called.iter().map(|&who| (who, None)).collect(),
                    is_tallied: false,
                });
            }
            for to in called {
                let is_older = |call: &&Call| (call.to.id, call.secret) == (to.id, secret) && call.challenge.is_none();
                let older =
                    self.calls.iter().filter(is_older).find(|call| self.scene_of(call.prompt) == turn.scene).cloned();
                // A new call replaces an older call, so that calls cannot pile up.
                if let Some(older) = older {
                    self.calls.retain(|call| call.prompt != older.prompt);
                    self.tell_of_call(older, |call| Event::Withdrawn { call }, turn)?;
                }
                self.call(Call { prompt: turn.new_prompt(), to, terms, challenge: None, secret, group }, turn)?;
            }
        }
        Ok(())
    }

    pub(super) fn call(&mut self, call: Call, turn: &mut Play) -> Outcome {
        if !call.secret {
            self.appear(call.to.id, turn)?;
        }
        self.place(call.prompt, turn);
        self.calls.push(call.clone());
        self.tell_of_call(call, |call| Event::Called { call }, turn)
    }

    pub(super) fn tell_of_call(&self, call: Call, event: fn(Call) -> Event, turn: &mut Play) -> Outcome {
        if call.secret {
            turn.whisper(self.in_on_secrets_of(call.to.id)?, event(call));
        } else {
            turn.announce_in(self.scene_of(call.prompt), event(call));
        }
        Ok(())
    }

    pub(super) fn open_call(&self, prompt: PromptId) -> Result<&Call, Refusal> {
        self.calls.iter().find(|call| call.prompt == prompt).ok_or(Refusal::NoCall)
    }

    pub(super) fn answer(&mut self, prompt: PromptId, attempt: &Attempt, turn: &mut Play) -> Outcome {
        let Call { to, terms: called, challenge, secret, group, .. } = self.take_call(prompt, turn)?;
        let terms = Terms::new(attempt, Some(called), turn)?;
        if challenge.is_none() && (terms.suit, terms.cards) != (called.suit, called.cards) {
            return Err(Refusal::NotAsCalled { call: prompt, suit: called.suit, cards: called.cards });
        }
        let contest = challenge.is_some().then_some(prompt);
        let answer = self.draw(to.id, terms, Occasion { secret, contest, group }, turn)?;
        self.contests.extend(challenge.map(|flip| Contest { id: prompt, flips: [flip, answer], standing: Vec::new() }));
        Ok(())
    }

    /// Answers for the first character of the group that the mover plays.
    pub(super) fn answer_group(&mut self, group: PromptId, flips: bool, turn: &mut Play) -> Outcome {
        let is_mine = |call: &&Call| self.character(call.to.id).is_ok_and(|it| self.plays(turn.actor.seat, &it.sheet));
        let call = self.calls.iter().filter(|call| call.group == Some(group)).find(is_mine);
        let &Call { prompt, terms: Terms { suit, .. }, .. } = call.ok_or(Refusal::NotCalled)?;
        if flips {
            self.answer(prompt, &Attempt { suit, cards: None, purpose: None }, turn)
        } else {
            self.decline(prompt, turn)
        }
    }

    /// A challenger cannot withdraw, having seen their cards.
    pub(super) fn decline(&mut self, prompt: PromptId, turn: &mut Play) -> Outcome {
        let call = self.take_call(prompt, turn)?;
        self.close_flips_of(prompt);
        self.tell_of_call(call, |call| Event::Declined { call }, turn)
    }

    fn take_call(&mut self, prompt: PromptId, turn: &mut Play) -> Result<Call, Refusal> {
        let call = self.open_call(prompt)?.clone();
        self.controlled(&Who::Id(call.to.id), turn)?;
        self.calls.retain(|other| other.prompt != prompt);
        turn.scene = self.scene_of(prompt);
        Ok(call)
    }

    /// The group's tally is told again if the flip changes it.
    pub(super) fn carry_into_group(&mut self, flip: &Flip) {
        let Some(group) = self.groups.iter_mut().find(|group| Some(group.id) == flip.group) else { return };
        let successes = group.successes();
        for (_, own) in group.parts.iter_mut().filter(|(who, _)| who.id == flip.who.id) {
            *own = Some(flip.clone());
        }
        group.is_tallied &= group.successes() == successes;
    }

    /// Runs after every move, since an injury or a new session can end a call too.
    pub(super) fn tally_groups(&mut self, turn: &mut Play) {
        let is_over =
            |group: &&mut Group| !group.is_tallied && self.calls.iter().all(|call| call.group != Some(group.id));
        for group in self.groups.iter_mut().filter(is_over) {
            group.is_tallied = true;
            let tally = Event::Tallied {
                group: group.id,
                terms: group.terms,
                successes: group.successes(),
                called: group.parts.len(),
            };
            turn.announce_in(self.scenes.get(&group.id).copied(), tally);
        }
    }
}
