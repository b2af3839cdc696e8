//! What must hold of any world, wherever it was loaded from.

use itertools::Itertools;

use super::{
    Age, Gods, HAND, MAX_AGES, MAX_OPEN, MAX_PLAYERS, MAX_PREPARED, MAX_YEARS_PER_CARD, Phase, Player, Purpose,
    Question, Stage, lore,
};
use crate::{
    cards::Card,
    ids::Seat,
    language::{Key, key},
};

type Checked = Result<(), Key>;

fn ensure(holds: bool, fault: Key) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}

impl Gods {
    pub(super) fn check(&self) -> Checked {
        if self.phase == Phase::Unopened {
            return ensure(*self == Self::default(), key!("gods-fault-unopened"));
        }
        ensure(self.players.len() <= MAX_PLAYERS + 1, key!("gods-fault-too-many-seats"))?;
        ensure(self.has_seat(self.gm), key!("gods-fault-gm-unseated"))?;
        ensure(self.automas().all(|seat| !self.player(seat).vacant), key!("gods-fault-automa-unseated"))?;
        ensure(self.ages.len() <= MAX_AGES, key!("gods-fault-too-many-ages"))?;
        let is_plausible = |age: &Age| age.years_per_card <= Some(MAX_YEARS_PER_CARD) && age.shelved <= self.numbered;
        ensure(self.ages.iter().all(is_plausible), key!("gods-fault-age-too-long"))?;
        ensure(self.age < self.ages.len(), key!("gods-fault-no-current-age"))?;
        ensure(self.phase != Phase::Lobby || self.age == 0, key!("gods-fault-age-before-deal"))?;
        ensure(self.ideas.prepared.len() <= MAX_PREPARED, key!("gods-fault-too-many-topics"))?;
        ensure(
            self.open.len() <= if self.phase == Phase::Playing { MAX_OPEN } else { 0 },
            key!("gods-fault-too-much-open"),
        )?;
        self.players.iter().try_for_each(|player| self.check_cards(player))?;
        self.open.iter().try_for_each(|question| self.check_question(question))?;
        self.check_lore()
    }

    pub(super) fn has_seat(&self, seat: Seat) -> bool {
        seat.index() < self.players.len()
    }

    pub(super) fn check_cards(&self, player: &Player) -> Checked {
        let hand = player.hand.iter().map(|held| &held.card);
        let cards = || hand.clone().chain(player.deck.cards()).chain(&player.pool).chain(&player.spent);
        if !player.is_dealt() {
            ensure(player.vacant || self.phase == Phase::Lobby, key!("gods-fault-never-dealt"))?;
            return ensure(cards().next().is_none(), key!("gods-fault-cards-before-deal"));
        }
        let bit = |card: &Card| 1_u64 << (card.rank as u32 * 4 + card.suit as u32);
        let kinds = cards().fold(0, |seen, card| seen | bit(card)).count_ones();
        ensure(kinds == 52 && cards().count() == 52, key!("gods-fault-broken-deck"))?;
        ensure(player.hand.len() <= HAND, key!("gods-fault-hand-too-large"))?;
        let slots = player.hand.iter().map(|held| held.slot.0);
        ensure(
            slots.chain([player.drawn.saturating_add(1)]).is_sorted_by(|a, b| a < b),
            key!("gods-fault-hand-out-of-order"),
        )
    }

    pub(super) fn check_question(&self, question: &Question) -> Checked {
        let topic = question.topic;
        ensure(self.has_seat(topic.asker), key!("gods-fault-asker-unseated"))?;
        let is_alone = self.open.iter().filter(|other| other.topic.id == topic.id).count() == 1;
        let is_new = topic.id.0 <= self.numbered && lore::find(&self.lore, topic.id).is_none();
        ensure(is_alone && is_new, key!("gods-fault-number-taken"))?;
        if let Purpose::Challenge(entry) = topic.purpose {
            ensure(lore::find(&self.lore, entry).is_some(), key!("gods-fault-no-challenged-answer"))?;
        }
        ensure(question.offer.is_none() || topic.purpose == Purpose::Question, key!("gods-fault-stray-offer"))?;
        match &question.stage {
            Stage::Bidding(seals) => seals.iter().try_for_each(|(&seat, slots)| {
                ensure(self.has_seat(seat), key!("gods-fault-bidder-unseated"))?;
                ensure(self.player(seat).cards_in(slots).len() == slots.len(), key!("gods-fault-sealed-card-missing"))?;
                ensure(
                    slots.iter().all(|&slot| self.sealed_on(seat, slot) == Some(topic.id)),
                    key!("gods-fault-sealed-twice"),
                )
            }),
            Stage::Answering(answering) => {
                let writers = &answering.writers;
                ensure(
                    !writers.is_empty() && writers.iter().all(|&seat| self.has_seat(seat)),
                    key!("gods-fault-winner-unseated"),
                )
            }
        }
    }

    fn check_lore(&self) -> Checked {
        ensure(self.lore.iter().tuple_windows().all(|(a, b)| a.id < b.id), key!("gods-fault-lore-out-of-order"))?;
        let is_past = self.lore.iter().all(|entry| entry.id.0 <= self.numbered && entry.age <= self.age);
        ensure(is_past, key!("gods-fault-future-entry"))
    }
}
