//! Following the cards of a campaign: each character's deck, and the flips from it.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use crate::{
    cards::Card,
    games::{
        gods::{
            audit::CouncilAuditor,
            rules::{self as gods, QuestionId},
        },
        mortals::rules::{
            Campaign, CharacterId, Event, Flip, FlipStep, NAMELESS, NEWCOMER_POOL, Named, Origin, Owner, Repair, Sheet,
            repair, throwaway_deck,
        },
    },
    ids::{PromptId, Seat},
    referee::{
        Rules,
        audit::{Audit, Checked, Deals, Report, ensure, same_cards},
    },
};

#[derive(Default)]
pub struct Auditor {
    /// The decks of all characters but the NPCs, whose sheets not every reader sees.
    decks: HashMap<CharacterId, Vec<Card>>,
    flips: HashMap<PromptId, Flip>,
    latest: HashMap<CharacterId, PromptId>,
    secret_flips: usize,
    unrevealed_flips: usize,
    is_abridged: bool,
    /// The latest question to the gods, if its seed is in the file.
    council: Option<CouncilAuditor>,
    /// The cards that won each answer.
    answers: BTreeMap<QuestionId, Vec<Card>>,
    unrevealed_questions: usize,
}

impl Audit<Campaign> for Auditor {
    fn before_move(&mut self, deals: &mut Deals) -> Checked {
        self.is_abridged = deals.is_abridged;
        self.council.iter_mut().for_each(|council| council.before_move(deals));
        Ok(())
    }

    fn event(&mut self, event: &Event, told: &[Seat], deals: &mut Deals) -> Checked {
        match event {
            Event::Created { sheet, origin, repairs } => {
                self.set_deck(sheet);
                if *origin == Origin::Random && sheet.owner != Owner::Npc && deals.is_revealed {
                    check_newcomer(sheet, repairs, deals)?;
                }
            }
            Event::GodsAsked { bidders } => {
                self.council = deals.is_revealed.then(|| CouncilAuditor::convene(bidders, deals)).transpose()?;
                self.unrevealed_questions += usize::from(!deals.is_revealed);
            }
            Event::Council { event } => {
                self.council.iter_mut().try_for_each(|council| council.event(event, told, deals))?;
                if let gods::Event::Answered { entry, .. } = event {
                    self.answers.insert(entry.id, entry.wording.cards.clone());
                }
            }
            Event::DeckChanged { id, cards } => _ = self.decks.insert(*id, cards.clone()),
            Event::Rebuilt { sheet, .. } => self.set_deck(sheet),
            Event::Edited { before, after } => {
                self.check_sheet(before)?;
                self.set_deck(after);
            }
            Event::Retired { sheet, .. } => self.check_sheet(sheet)?,
            Event::Upgraded { who, upgrade, .. } => self.swap(*who, [(upgrade.from, upgrade.to)])?,
            Event::Injured { who, wounds, .. } => self.swap(*who, wounds.iter().map(|it| (it.lost.card, it.filler)))?,
            Event::Healed { who, wounds, .. } => self.swap(*who, wounds.iter().map(|it| (it.filler, it.lost.card)))?,
            Event::Flipped { step, flip, .. } => self.flip(*step, flip, deals)?,
            Event::Called { call } | Event::Declined { call } | Event::Withdrawn { call } => {
                call.challenge.iter().try_for_each(|flip| self.check_copy(flip))?;
            }
            Event::DuelEnded { flip, .. } => self.check_copy(flip)?,
            Event::ContestSettled { contest } => contest.flips.iter().try_for_each(|flip| self.check_copy(flip))?,
            _ => {}
        }
        Ok(())
    }

    fn conclude(self, state: &Campaign, report: &mut Report) -> Checked {
        let Self { secret_flips, unrevealed_flips, .. } = self;
        if secret_flips > 0 {
            report.unchecked.push(format!(
                "secret and NPC flips, and those of closed scenes ({secret_flips}), whose seed is never revealed"
            ));
        }
        if unrevealed_flips > 0 {
            report.unchecked.push(format!("flips of sessions whose seed is not in the file ({unrevealed_flips})"));
        }
        if let questions @ 1.. = self.unrevealed_questions {
            report.unchecked.push(format!("questions to the gods whose seed is not in the file ({questions})"));
        }
        for answer in state.answers() {
            let check =
                |won: &Vec<Card>| same_cards(&format!("the bid that won {}", answer.id), &answer.wording.cards, won);
            self.answers.get(&answer.id).map_or(Ok(()), check)?;
        }
        state.table_view().party.iter().try_for_each(|sheet| self.check_sheet(sheet))
    }
}

impl Auditor {
    fn set_deck(&mut self, sheet: &Sheet) {
        if sheet.owner != Owner::Npc {
            self.decks.insert(sheet.id, sheet.cards());
        }
    }

    fn check_sheet(&self, sheet: &Sheet) -> Checked {
        let what = format!("the deck of character {}", sheet.id.0);
        self.decks.get(&sheet.id).map_or(Ok(()), |deck| same_cards(&what, &sheet.cards(), deck))
    }

    fn swap(&mut self, who: Named, swaps: impl IntoIterator<Item = (Card, Card)>) -> Checked {
        let Some(deck) = self.decks.get_mut(&who.id) else { return Ok(()) };
        for (old, new) in swaps {
            let place = deck.iter_mut().find(|card| **card == old);
            *place.ok_or_else(|| format!("character {} gives up {old}, which is not in its deck", who.id.0))? = new;
        }
        Ok(())
    }

    fn flip(&mut self, step: FlipStep, flip: &Flip, deals: &mut Deals) -> Checked {
        let is_new = matches!(step, FlipStep::Drawn | FlipStep::Rerolled(_));
        let name = format!("character {}", flip.who.id.0);
        let is_hidden = flip.secret || flip.closed;
        if flip.who.id == NAMELESS {
            self.decks.insert(NAMELESS, throwaway_deck());
        }
        // Of a character that was made in a move that is left out, the first shuffle is all that tells the deck.
        if let (true, Ok(deck)) = (self.is_abridged && !is_hidden, only_shuffle(&name, deals)) {
            self.decks.entry(flip.who.id).or_insert_with(|| deck.to_vec());
        }
        let began_earlier = self.is_abridged && step != FlipStep::Drawn && !self.latest.contains_key(&flip.who.id);
        let known_deck = if is_hidden { None } else { self.decks.get(&flip.who.id) };
        match known_deck {
            None if self.is_abridged && !is_hidden && !deals.is_revealed => {
                self.unrevealed_flips += usize::from(is_new)
            }
            None => self.secret_flips += usize::from(is_new),
            Some(_) if !deals.is_revealed => self.unrevealed_flips += usize::from(is_new),
            Some(deck) if is_new => {
                same_cards(&format!("the shuffled deck of {name}"), only_shuffle(&name, deals)?, deck)?;
                same_cards(&format!("the flip of {name}"), &flip.cards, &deals.take(&name, flip.cards.len()))?;
                let before = self.latest.get(&flip.who.id).and_then(|prompt| self.flips.get(prompt));
                let first = if step == FlipStep::Drawn {
                    None
                } else {
                    before.map(|old| old.first.as_ref().unwrap_or(&old.cards))
                };
                ensure(began_earlier || flip.first.as_ref() == first, || {
                    format!("the reroll of {name} misquotes its first draw")
                })?;
            }
            Some(_) if began_earlier => {}
            Some(_) if step == FlipStep::ExtraDrawn => {
                let extra = flip.extra.map(|extra| extra.card);
                same_cards(&format!("the extra card of {name}"), extra.as_slice(), &deals.take(&name, 1))?;
                self.check_copy(&Flip { extra: None, ..flip.clone() })?;
            }
            Some(_) => self.check_copy(flip)?,
        }
        self.latest.insert(flip.who.id, flip.prompt);
        self.flips.insert(flip.prompt, flip.clone());
        Ok(())
    }

    /// Later events repeat a flip, and must not alter it.
    fn check_copy(&self, copy: &Flip) -> Checked {
        let is_true = self.flips.get(&copy.prompt).map_or(self.is_abridged, |flip| {
            let extra = flip.extra.map(|extra| extra.card);
            (&flip.cards, &flip.first) == (&copy.cards, &copy.first)
                && copy.extra.is_none_or(|it| Some(it.card) == extra)
        });
        ensure(is_true, || format!("a flip of character {} has changed since it was drawn", copy.who.id.0))
    }
}

fn check_newcomer(sheet: &Sheet, repairs: &[Repair], deals: &mut Deals) -> Checked {
    let name = format!("pool {}", sheet.id.0);
    same_cards(&name, only_shuffle(&name, deals)?, &Card::all().collect_vec())?;
    let built = repair(&deals.take(&name, NEWCOMER_POOL).into_iter().sorted().rev().collect_vec());
    same_cards(&format!("the deck of character {}", sheet.id.0), &sheet.cards(), &built.cards)?;
    ensure(repairs == built.repairs, || format!("the repairs of character {} do not fit its pool", sheet.id.0))
}

fn only_shuffle<'a>(deck: &str, deals: &Deals<'a>) -> Result<&'a [Card], String> {
    let shuffle = deals.shuffles.iter().filter(|shuffle| shuffle.deck == deck).exactly_one();
    shuffle.map(|shuffle| shuffle.cards).map_err(|_| format!("{deck} was not shuffled exactly once"))
}
