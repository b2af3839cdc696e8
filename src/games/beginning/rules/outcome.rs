//! How a conflict ends, what each player then owes, and how the game ends.

use std::mem;

use itertools::Itertools;

use super::{
    Beginning, Bidder, Bidding, Debt, Event, Fate, Hand, Phase, Player, Refusal, SEATS, Task, Topic, Trait, Turn,
};
use crate::{
    cards::{Card, strength},
    ids::Seat,
};

/// The cards that a winner by folds may bank.
pub const MAX_KEPT: usize = 3;

impl Beginning {
    pub(super) fn conclude(&mut self, bidding: &Bidding, turn: &mut Turn) {
        let (winner, mut debts) = match bidding.live().exactly_one() {
            Ok(last) => {
                turn.announce(Event::WonByFolds { winner: last.seat });
                self.show_hand(last.seat, turn);
                let owed = [Task::Keep, Task::Tell(Topic::Postponement)];
                (Some(last.seat), owed.map(|task| Debt { seat: last.seat, task }).to_vec())
            }
            Err(_) => self.show_down(bidding, turn),
        };
        for &seat in &bidding.conflict.seats {
            let player = &mut self.board.players[seat];
            if player.fate == Fate::Fated && winner == Some(seat) {
                player.fate = Fate::Standing;
                debts.push(Debt { seat, task: Task::Rebirth });
                turn.announce(Event::Reprieved { seat });
            } else if player.fate == Fate::Standing && player.icon.traits.is_empty() {
                player.fate = Fate::Fated;
                turn.announce(Event::Fated { seat });
            }
        }
        (self.answers, self.board.answer_prompt) = Default::default();
        self.remember_outcome(bidding, winner);
        self.defer_stories(&mut debts, turn);
        self.enter(Phase::Aftermath { debts }, turn);
        self.excuse_the_departed(turn);
    }

    fn show_down(&mut self, bidding: &Bidding, turn: &mut Turn) -> (Option<Seat>, Vec<Debt>) {
        let hands = bidding.live().map(|bidder| self.hand_of(bidder)).collect_vec();
        let best = hands.iter().max_set_by_key(|hand| strength(&hand.cards));
        let best = best.into_iter().map(|hand| hand.seat).collect_vec();
        let winner = self.board.with_most_tokens(&best).into_iter().exactly_one().ok();
        turn.show_cards();
        turn.announce(Event::Showdown { hands, winner, by_tokens: winner.is_some() && best.len() > 1 });
        let mut debts = Vec::new();
        for loser in bidding.live().filter(|bidder| Some(bidder.seat) != winner) {
            let seat = loser.seat;
            self.lose(seat, loser.stake.clone(), turn);
            let about = match (winner, self.board.players[seat].fate) {
                (None, _) => Topic::Setback,
                (_, Fate::Fated) => Topic::Dissolution,
                _ => Topic::Defeat,
            };
            match about {
                Topic::Setback => self.share_setback(seat),
                Topic::Dissolution => self.dissolve(seat, turn),
                _ => {}
            }
            debts.push(Debt { seat, task: Task::Tell(about) });
        }
        (winner, debts)
    }

    fn hand_of(&self, bidder: &Bidder) -> Hand {
        let piles = &self.piles[bidder.seat];
        let held = |cards: &[Card]| cards.iter().copied().filter(|card| piles.hand.contains(card)).collect();
        let suits = |traits: &[Trait]| traits.iter().map(|each| each.id.suit).collect();
        Hand {
            seat: bidder.seat,
            cards: piles.hand.clone(),
            banked: held(&piles.banked),
            bought: held(&piles.bought),
            stake: suits(&bidder.stake),
            reserve: suits(&self.board.reserve(bidder)),
        }
    }

    pub(super) fn lose(&mut self, seat: Seat, traits: Vec<Trait>, turn: &mut Turn) {
        if !traits.is_empty() {
            self.board.players[seat].icon.lose(&traits);
            turn.announce(Event::TraitsLost { seat, traits });
        }
    }

    fn dissolve(&mut self, seat: Seat, turn: &mut Turn) {
        self.forfeit_offers(seat, turn);
        let player = &mut self.board.players[seat];
        player.fate = Fate::Dissolved;
        player.tokens.clear();
        self.piles[seat].discards.append(&mut player.bank);
        turn.announce(Event::Dissolved { seat, traits: mem::take(&mut player.icon.traits) });
    }

    pub(super) fn keep(&mut self, seat: Seat, cards: &[Card], turn: &mut Turn) -> Result<(), Refusal> {
        self.board.require(seat, Task::Keep)?;
        self.check_held(seat, cards)?;
        if cards.len() > MAX_KEPT {
            return Err(Refusal::TooManyKept(cards.len()));
        }
        if !cards.is_empty() {
            let cards = self.piles[seat].hand.extract_if(.., |card| cards.contains(card)).collect_vec();
            self.board.players[seat].bank.extend(&cards);
            turn.show_cards();
            turn.announce(Event::Banked { seat, cards });
        }
        self.settle(|debt| debt.task == Task::Keep, turn);
        Ok(())
    }

    /// Someone whose Icon is gone need not stay to tell of it.
    pub(super) fn excuse_the_departed(&mut self, turn: &mut Turn) {
        let departed = self.board.players.such_that(Player::has_departed);
        self.settle(|debt| departed.contains(&debt.seat), turn);
    }

    /// Strikes out the debts that are paid, and moves on when none is left.
    pub(super) fn settle(&mut self, is_paid: impl Fn(&Debt) -> bool, turn: &mut Turn) {
        let Phase::Aftermath { debts } = &mut self.board.phase else { return };
        debts.retain(|debt| !is_paid(debt));
        for seat in SEATS.into_iter().filter(|&seat| !debts.contains(&Debt { seat, task: Task::Keep })) {
            self.piles[seat].discard_all_but(&[]);
        }
        if !debts.is_empty() {
            return;
        }
        if let [winner] = self.board.survivors()[..] {
            turn.announce(Event::LastStanding { seat: winner });
            self.enter(Phase::Victory { winner }, turn);
        } else {
            self.flip(turn);
        }
    }

    pub(super) fn finish(&mut self, winner: Seat, turn: &mut Turn) {
        turn.announce(Event::Finished { winner });
        self.enter(Phase::Finished { winner }, turn);
    }
}
