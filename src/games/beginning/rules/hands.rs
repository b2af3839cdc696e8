//! A conflict up to the bidding: the scene, the deal, token draws and locking five.

use std::mem;

use itertools::Itertools;

use super::{Beginning, Bidding, Event, Phase, Refusal, Task, Topic, Turn};
use crate::{
    cards::{Card, best_five},
    ids::Seat,
};

pub const HAND: usize = 5;

impl Beginning {
    pub(super) fn set_scene(
        &mut self,
        seat: Seat,
        first: Seat,
        story: Option<&str>,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        self.board.require(seat, Task::Scene)?;
        let conflict = self.board.conflict().filter(|conflict| conflict.seats.contains(&first));
        let conflict = conflict.cloned().ok_or(Refusal::NotAContender)?;
        self.tell(seat, Topic::Scene, story, turn)?;
        turn.announce(Event::SceneSet { seat, first });
        let Phase::Scene { dealt, unlocked, .. } = &self.board.phase else { return Err(Refusal::NotNow) };
        let waiting = conflict.seats.iter().copied().filter(|contender| !dealt.contains(contender)).collect_vec();
        let unlocked = unlocked.iter().chain(&waiting).copied().sorted().collect();
        self.enter(Phase::Hands { conflict, first, unlocked }, turn);
        self.deal_hands(&waiting, turn);
        self.bid_on(turn);
        Ok(())
    }

    /// Deals a conflict's hands while its scene is being set. Whoever may set the scene must not know their own yet.
    pub(super) fn deal_with_flip(&mut self, turn: &mut Turn) {
        let Some(conflict) = self.board.conflict() else { return };
        let seats = conflict.seats.iter().copied().filter(|&seat| self.board.task(seat).is_none()).collect_vec();
        self.board.answer_prompt = Some(turn.new_prompt());
        if let Phase::Scene { dealt, unlocked, .. } = &mut self.board.phase
            && !seats.is_empty()
        {
            (*dealt, *unlocked) = (seats.clone(), seats.clone());
            turn.announce(Event::DealtEarly { seats: seats.clone() });
            self.deal_hands(&seats, turn);
        }
    }

    fn deal_hands(&mut self, seats: &[Seat], turn: &mut Turn) {
        seats.iter().for_each(|&seat| self.deal(seat, turn));
        seats.iter().for_each(|&seat| self.show_or_lock(seat, turn));
    }

    fn deal(&mut self, seat: Seat, turn: &mut Turn) {
        let player = &mut self.board.players[seat];
        let piles = &mut self.piles[seat];
        let drawn = piles.draw(seat, HAND, &mut turn.dealer);
        piles.banked.clone_from(&player.bank);
        piles.take_into_hand(drawn.into_iter().chain(mem::take(&mut player.bank)));
    }

    pub(super) fn draw(&mut self, seat: Seat, turn: &mut Turn) -> Result<(), Refusal> {
        self.check_unlocked(seat)?;
        let card = self.piles[seat].draw(seat, 1, &mut turn.dealer).pop().ok_or(Refusal::NothingToDraw)?;
        self.piles[seat].take_into_hand([card]);
        self.piles[seat].bought.push(card);
        self.spend_token(seat, turn);
        turn.whisper([seat], Event::Bought { seat, card });
        self.show_or_lock(seat, turn);
        self.bid_on(turn);
        Ok(())
    }

    pub(super) fn lock(&mut self, seat: Seat, named: &[Card], turn: &mut Turn) -> Result<(), Refusal> {
        self.check_unlocked(seat)?;
        self.check_held(seat, named)?;
        match named.len() {
            0 => self.lock_best(seat, turn),
            HAND => self.lock_cards(seat, named, turn),
            other => return Err(Refusal::NotFiveCards(other)),
        }
        self.bid_on(turn);
        Ok(())
    }

    fn check_unlocked(&self, seat: Seat) -> Result<(), Refusal> {
        match self.board.task(seat) {
            _ if self.board.is_unlocked(seat) => Ok(()),
            Some(Task::Bid) => Err(Refusal::AlreadyLocked),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Opens the bidding, or goes on with it, unless it waits for a lock.
    fn bid_on(&mut self, turn: &mut Turn) {
        match self.board.phase.clone() {
            Phase::Hands { conflict, first, unlocked } if unlocked.is_empty() || self.board.brisk => {
                self.open_bidding(conflict, first, unlocked, turn);
            }
            Phase::Bidding(bidding @ Bidding { next, .. })
                if !self.board.is_unlocked(next) && !self.board.has_choice_of_bid(next) =>
            {
                self.pass_bidding(bidding, next, turn);
            }
            _ => {}
        }
    }

    pub(super) fn check_held(&self, seat: Seat, named: &[Card]) -> Result<(), Refusal> {
        if let Some(&card) = named.iter().find(|card| !self.piles[seat].hand.contains(card)) {
            return Err(Refusal::CardNotHeld(card));
        }
        named.iter().duplicates().next().map_or(Ok(()), |&card| Err(Refusal::CardTwice(card)))
    }

    pub(super) fn show_hand(&self, seat: Seat, turn: &mut Turn) {
        turn.whisper([seat], Event::HandHeld { seat, cards: self.piles[seat].hand.clone() });
    }

    /// Without a token there is nothing to decide.
    fn show_or_lock(&mut self, seat: Seat, turn: &mut Turn) {
        self.show_hand(seat, turn);
        self.board.players[seat].prompt = turn.new_prompt();
        if self.board.players[seat].tokens.is_empty() {
            self.lock_best(seat, turn);
        }
    }

    pub(super) fn lock_best(&mut self, seat: Seat, turn: &mut Turn) {
        if let Some(best) = best_five(&self.piles[seat].hand) {
            self.lock_cards(seat, &best, turn);
        }
    }

    fn lock_cards(&mut self, seat: Seat, cards: &[Card], turn: &mut Turn) {
        let (Phase::Scene { unlocked, .. } | Phase::Hands { unlocked, .. } | Phase::Bidding(Bidding { unlocked, .. })) =
            &mut self.board.phase
        else {
            return;
        };
        unlocked.retain(|&other| other != seat);
        self.board.players[seat].chose_from = self.piles[seat].hand.len();
        self.piles[seat].discard_all_but(cards);
        self.board.players[seat].prompt = turn.new_prompt();
        turn.announce(Event::Locked { seat });
        self.show_hand(seat, turn);
        self.open_offer(seat, turn);
    }
}
