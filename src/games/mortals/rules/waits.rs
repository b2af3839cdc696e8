//! Whom a campaign waits for.

use itertools::Itertools;

use super::{Campaign, Flip, Move, Who};
use crate::referee::Wait;

impl Campaign {
    /// The flips whose extra card would make a difference, if it were allowed.
    pub(super) fn unjudged(&self) -> Vec<&Flip> {
        self.flips().filter(|flip| flip.at_stake().is_some()).collect()
    }

    /// The stories that could still be told for these flips' extra cards, the newest first.
    pub(super) fn tales(&self, unjudged: &[&Flip]) -> impl Iterator<Item = Wait> {
        let untold = unjudged.iter().filter(|flip| flip.extra.is_some_and(|extra| extra.story.is_none()));
        untold.sorted_by_key(|flip| flip.prompt).rev().filter_map(|flip| {
            let teller = self.controller(&self.character(flip.who.id).ok()?.sheet)?;
            Some(Wait::optional_story(teller, flip.prompt))
        })
    }

    /// Each wait that blocks, with its mildest move. A secret flip or call makes none, since these are public.
    pub(super) fn owed(&self, unjudged: &[&Flip]) -> impl Iterator<Item = (Wait, Move)> {
        let player = |id| self.controller(&self.character(id).ok()?.sheet).filter(|&seat| self.is_present(seat));
        let calls = self.calls.iter().filter(|call| !call.secret).map(move |call| {
            (player(call.to.id), call.prompt, Move::Answer { call: call.prompt, suit: None, cards: None })
        });
        let extras = unjudged.iter().filter(|flip| !flip.secret);
        let extras =
            extras.map(|flip| (self.gm(), flip.prompt, Move::Judge { who: Who::Id(flip.who.id), allow: false }));
        let contenders = self.contests.iter().flat_map(|contest| self.contenders(contest));
        let contenders = contenders.filter(|flip| self.gm().is_none() || flip.at_stake().is_none());
        let contenders =
            contenders.map(move |flip| (player(flip.who.id), flip.prompt, Move::Stand { who: Who::Id(flip.who.id) }));
        let owed = calls.chain(extras).chain(contenders);
        owed.filter_map(|(seat, prompt, default_move)| Some((Wait::blocking(seat?, prompt), default_move)))
    }
}
