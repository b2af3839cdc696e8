//! A flip, a call on several or a contest, gathered from its many events into one aside.

use std::collections::HashMap;

use super::Mortals;
use crate::{
    games::mortals::{
        posts::{duel, words},
        rules::{CharacterId, Event, Flip, FlipStep, Named},
    },
    ids::PromptId,
    posts::{Spans, chronicle::Block, say},
};

#[derive(Default)]
pub struct Trial<'a> {
    /// In the order of their first draws.
    tries: Vec<Try<'a>>,
    /// Everyone who was called on or challenged.
    called: Vec<Named>,
    /// The event that gave the tally or the result.
    end: Option<&'a Event>,
    /// The place of the last event that drew or counted a card.
    told_at: Option<usize>,
}

struct Try<'a> {
    /// As it stood in the end.
    flip: &'a Flip,
    rerolls: usize,
}

/// What ties events to one trial.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Tie {
    /// A call on several, or a contest.
    Shared(PromptId),
    /// A character's flip of their own, by the place of its first draw.
    Lone(usize),
}

impl<'a> Trial<'a> {
    /// Each trial in which anyone flipped, by the place of the event after which it is told.
    pub fn all(events: impl Iterator<Item = &'a Event>) -> HashMap<usize, Self> {
        let mut trials: HashMap<Tie, Self> = HashMap::new();
        let mut latest: HashMap<CharacterId, Tie> = HashMap::new();
        for (at, event) in events.enumerate() {
            let mut shared = |prompt: Option<PromptId>, change: &dyn Fn(&mut Self)| {
                prompt.into_iter().for_each(|prompt| change(trials.entry(Tie::Shared(prompt)).or_default()));
            };
            match event {
                Event::Called { call } => {
                    let tie = call.group.or(call.challenge.as_ref().map(|_| call.prompt));
                    shared(tie, &|trial| trial.called.push(call.to));
                }
                Event::Declined { call } if call.challenge.is_some() => {
                    shared(Some(call.prompt), &|trial| trial.end = Some(event));
                }
                Event::Tallied { group, .. } => shared(Some(*group), &|trial| trial.end = Some(event)),
                Event::ContestSettled { contest } => shared(Some(contest.id), &|trial| trial.end = Some(event)),
                Event::DuelEnded { flip, .. } => shared(flip.contest, &|trial| trial.end = Some(event)),
                Event::Flipped { step, flip, .. } => {
                    if *step == FlipStep::Drawn {
                        latest.remove(&flip.who.id);
                    }
                    let lone = || *latest.entry(flip.who.id).or_insert(Tie::Lone(at));
                    let tie = flip.group.or(flip.contest).map_or_else(lone, Tie::Shared);
                    trials.entry(tie).or_default().note(at, *step, flip);
                }
                _ => {}
            }
        }
        trials.into_values().filter_map(|trial| Some((trial.told_at?, trial))).collect()
    }

    fn note(&mut self, at: usize, step: FlipStep, flip: &'a Flip) {
        let is_reroll = matches!(step, FlipStep::Rerolled(_));
        match self.tries.iter_mut().find(|each| each.flip.who.id == flip.who.id) {
            Some(known) => *known = Try { flip, rerolls: known.rerolls + usize::from(is_reroll) },
            None => self.tries.push(Try { flip, rerolls: is_reroll.into() }),
        }
        if step == FlipStep::Drawn || is_reroll || counts_extra(flip) {
            self.told_at = Some(at);
        }
    }

    /// What it was for, a line for each who flipped, and how it ended.
    pub fn aside(&self, campaign: &Mortals) -> Block {
        let heading = self.tries.first().map(|first| self.heading(first.flip, campaign));
        let tries = self.tries.iter().map(|each| each.line(campaign));
        Block::Aside(heading.into_iter().chain(tries).chain(self.ending(campaign)).collect())
    }

    fn heading(&self, first: &Flip, campaign: &Mortals) -> Spans {
        let purpose = campaign.view.names.known(first.purpose).map(|purpose| campaign.text(purpose).italic());
        let kind = match (first.contest, self.called.first()) {
            (None, _) => words::nature(first.suit),
            (Some(_), None) => say!("mortals-book-contest"),
            (Some(_), Some(opponent)) => say!(
                "mortals-book-contest-of",
                challenger = campaign.name(first.who.name),
                name = campaign.name(opponent.name)
            ),
        };
        Spans::join([purpose.into(), kind], " · ")
    }

    fn ending(&self, campaign: &Mortals) -> Option<Spans> {
        Some(match self.end? {
            Event::Tallied { successes, called, .. } => {
                let has_flipped = |who: &&Named| self.tries.iter().any(|each| each.flip.who.id == who.id);
                let idle: Vec<_> =
                    self.called.iter().filter(|who| !has_flipped(who)).map(|&who| campaign.who(who)).collect();
                let idle = (!idle.is_empty())
                    .then(|| say!("mortals-book-no-flip", characters = idle.len(), names = Spans::list(idle)));
                Spans::join([idle.into(), words::tally(*successes, *called)], " ")
            }
            Event::ContestSettled { contest } => {
                let [one, other] = contest.flips.each_ref().map(|flip| flip.worth().score);
                match contest.leader() {
                    Some(flip) => {
                        say!("mortals-book-contest-won", name = campaign.who(flip.who), narrowly = one == other)
                    }
                    None => say!("mortals-book-contest-drawn"),
                }
            }
            Event::Declined { call } => say!("mortals-book-contest-declined", name = campaign.who(call.to)),
            Event::DuelEnded { flip, rival, result } => {
                duel::ended(campaign.who(flip.who), *rival, *result, campaign.view)
            }
            _ => return None,
        })
    }
}

impl Try<'_> {
    fn line(&self, campaign: &Mortals) -> Spans {
        let Self { flip, rerolls } = *self;
        let (name, worth) = (campaign.who(flip.who), flip.worth());
        let result = match flip.contest {
            Some(_) => say!("mortals-book-side", name = name, score = worth.score, nature = words::nature(flip.suit)),
            None if worth.succeeds() => say!("mortals-book-success", name = name, score = worth.score),
            None => say!("mortals-book-failure", name = name),
        };
        let rerolled = (rerolls > 0).then(|| say!("mortals-book-rerolled", rerolls = rerolls));
        let extra = counts_extra(flip).then(|| say!("mortals-book-extra"));
        Spans::join([result, Spans::from(&flip.scored()), rerolled.into(), extra.into()], " · ")
    }
}

fn counts_extra(flip: &Flip) -> bool {
    flip.extra.is_some_and(|extra| extra.allowed == Some(true))
}
