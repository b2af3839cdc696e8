//! What must hold of any world, wherever it was loaded from.

use itertools::Itertools;

use super::{
    Age, Gods, HAND, MAX_AGES, MAX_OPEN, MAX_PLAYERS, MAX_PREPARED, MAX_YEARS_PER_CARD, Phase, Player, Purpose,
    Question, Stage, lore,
};
use crate::{cards::Card, ids::Seat};

type Checked = Result<(), &'static str>;

fn ensure(holds: bool, fault: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}

impl Gods {
    pub(super) fn check(&self) -> Checked {
        if self.phase == Phase::Unopened {
            return ensure(*self == Self::default(), "a world that was never opened holds something");
        }
        ensure(self.players.len() <= MAX_PLAYERS + 1, "there are too many seats")?;
        ensure(self.has_seat(self.gm), "the GM has no seat")?;
        ensure(self.ages.len() <= MAX_AGES, "there are too many ages")?;
        let is_plausible = |age: &Age| age.years_per_card <= Some(MAX_YEARS_PER_CARD) && age.shelved <= self.numbered;
        ensure(self.ages.iter().all(is_plausible), "an age is too long")?;
        ensure(self.age < self.ages.len(), "the current age does not exist")?;
        ensure(self.phase != Phase::Lobby || self.age == 0, "an age has passed before the deal")?;
        ensure(self.ideas.prepared.len() <= MAX_PREPARED, "there are too many prepared questions")?;
        ensure(self.open.len() <= if self.phase == Phase::Playing { MAX_OPEN } else { 0 }, "too much is open")?;
        self.players.iter().try_for_each(|player| self.check_cards(player))?;
        self.open.iter().try_for_each(|question| self.check_question(question))?;
        self.check_lore()
    }

    fn has_seat(&self, seat: Seat) -> bool {
        seat.index() < self.players.len()
    }

    fn check_cards(&self, player: &Player) -> Checked {
        let hand = player.hand.iter().map(|held| &held.card);
        let cards = || hand.clone().chain(player.deck.cards()).chain(&player.pool).chain(&player.spent);
        if !player.is_dealt() {
            ensure(player.vacant || self.phase == Phase::Lobby, "a player was never dealt")?;
            return ensure(cards().next().is_none(), "a seat holds cards before its deal");
        }
        let bit = |card: &Card| 1_u64 << (card.rank as u32 * 4 + card.suit as u32);
        let kinds = cards().fold(0, |seen, card| seen | bit(card)).count_ones();
        ensure(kinds == 52 && cards().count() == 52, "a seat does not hold each of its 52 cards once")?;
        ensure(player.hand.len() <= HAND, "a hand is too large")?;
        let slots = player.hand.iter().map(|held| held.slot.0);
        ensure(slots.chain([player.drawn.saturating_add(1)]).is_sorted_by(|a, b| a < b), "a hand is out of order")
    }

    fn check_question(&self, question: &Question) -> Checked {
        let topic = question.topic;
        ensure(self.has_seat(topic.asker), "a question's asker has no seat")?;
        let is_alone = self.open.iter().filter(|other| other.topic.id == topic.id).count() == 1;
        let is_new = topic.id.0 <= self.numbered && lore::find(&self.lore, topic.id).is_none();
        ensure(is_alone && is_new, "a question's number is taken")?;
        if let Purpose::Challenge(entry) = topic.purpose {
            ensure(lore::find(&self.lore, entry).is_some(), "a challenged answer does not exist")?;
        }
        ensure(question.offer.is_none() || topic.purpose == Purpose::Question, "an offered answer has no question")?;
        match &question.stage {
            Stage::Bidding(seals) => seals.iter().try_for_each(|(&seat, slots)| {
                ensure(self.has_seat(seat), "a bidder has no seat")?;
                ensure(self.player(seat).cards_in(slots).len() == slots.len(), "a sealed card is not in its hand")?;
                ensure(slots.iter().all(|&slot| self.sealed_on(seat, slot) == Some(topic.id)), "a card is sealed twice")
            }),
            Stage::Answering(answering) => {
                let writers = &answering.writers;
                ensure(!writers.is_empty() && writers.iter().all(|&seat| self.has_seat(seat)), "a winner has no seat")
            }
        }
    }

    fn check_lore(&self) -> Checked {
        ensure(self.lore.iter().tuple_windows().all(|(a, b)| a.id < b.id), "the lore is out of order")?;
        let is_past = self.lore.iter().all(|entry| entry.id.0 <= self.numbered && entry.age <= self.age);
        ensure(is_past, "the lore holds an entry from the future")
    }
}
