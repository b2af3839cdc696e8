//! Tokens: giving them, spending them, and the exchange that the giver then earns.

use std::mem;

use itertools::Itertools;

use super::{Beginning, Board, Event, Exchange, Fate, NARRATOR, Refusal, SEATS, Turn};
use crate::{ids::Seat, referee::Progress};

pub const TOKENS: usize = 5;

impl Board {
    /// How many of its own tokens this seat can still give.
    pub fn tokens_to_give(&self, seat: Seat) -> usize {
        TOKENS.saturating_sub(self.tokens_out(seat))
    }

    pub(super) fn tokens_out(&self, seat: Seat) -> usize {
        self.players.values().flat_map(|player| &player.tokens).filter(|&&giver| giver == seat).count()
    }

    pub(super) fn with_most_tokens(&self, seats: &[Seat]) -> Vec<Seat> {
        seats.iter().copied().max_set_by_key(|&seat| self.players[seat].tokens.len())
    }

    pub fn check_gift(&self, from: Seat, to: Seat) -> Result<(), Refusal> {
        match self.players.get(to) {
            _ if self.progress() == Progress::Lobby => Err(Refusal::NotStarted),
            _ if self.progress() == Progress::Finished => Err(Refusal::Finished),
            None if to == NARRATOR => Err(Refusal::TokenToNarrator),
            None => Err(Refusal::NoSuchSeat),
            Some(_) if to == from => Err(Refusal::TokenToSelf),
            Some(player) if player.fate == Fate::Dissolved => Err(Refusal::TokenToDissolved),
            Some(_) if self.tokens_to_give(from) == 0 => Err(Refusal::NoTokenLeft),
            Some(_) => Ok(()),
        }
    }

    /// Whether a 🪙 on this seat's story can count: the Icon stands, and another person plays who could give one.
    pub fn can_be_applauded(&self, to: Seat) -> bool {
        let could_give =
            |from| !self.is_automa(from) && matches!(self.check_gift(from, to), Ok(()) | Err(Refusal::NoTokenLeft));
        SEATS.into_iter().any(could_give)
    }

    pub fn check_offer(&self, seat: Seat) -> Result<(), Refusal> {
        if self.at(seat).offers == 0 || self.progress() == Progress::Finished {
            Err(Refusal::NoOffer)
        } else if self.is_unlocked(seat) {
            Err(Refusal::OfferAfterLock)
        } else {
            Ok(())
        }
    }
}

impl Beginning {
    pub(super) fn give(&mut self, from: Seat, to: Seat, turn: &mut Turn) -> Result<(), Refusal> {
        self.board.check_gift(from, to)?;
        self.board.players[to].tokens.push(from);
        self.board.players[from].gift_prompt = turn.new_prompt();
        turn.announce(Event::TokenGiven { from, to });
        Ok(())
    }

    /// Sends the oldest token home.
    pub(super) fn spend_token(&mut self, seat: Seat, turn: &mut Turn) {
        let Some(&giver) = self.board.players[seat].tokens.first() else { return };
        self.board.players[seat].tokens.remove(0);
        turn.announce(Event::TokenSpent { seat, giver });
        let player = &mut self.board.players[giver];
        if player.fate != Fate::Dissolved {
            player.offers = player.offers.saturating_add(1);
            let is_first = player.offers == 1;
            if self.board.is_unlocked(giver) {
                turn.whisper([giver], Event::OfferWaits { seat: giver });
            } else if is_first {
                self.open_offer(giver, turn);
            }
        }
    }

    /// Tells the seat of its next exchange, if it may make one now.
    pub(super) fn open_offer(&mut self, seat: Seat, turn: &mut Turn) {
        if self.board.check_offer(seat).is_ok() {
            self.board.players[seat].offer_prompt = turn.new_prompt();
            turn.whisper([seat], Event::OfferOpened { seat });
        }
    }

    /// Only dissolution ends an exchange that is neither taken nor declined.
    pub(super) fn forfeit_offers(&mut self, seat: Seat, turn: &mut Turn) {
        let player = &mut self.board.players[seat];
        let piles = &mut self.piles[seat];
        piles.discards.extend(piles.offered.take());
        let count = mem::take(&mut player.offers);
        if count > 0 {
            player.offer_prompt = turn.new_prompt();
            turn.whisper([seat], Event::OffersLost { seat, count });
        }
    }

    pub(super) fn exchange(&mut self, seat: Seat, choice: Exchange, turn: &mut Turn) -> Result<(), Refusal> {
        self.board.check_offer(seat)?;
        let player = &mut self.board.players[seat];
        let piles = &mut self.piles[seat];
        player.offer_prompt = turn.new_prompt();
        match (choice, piles.offered) {
            (Exchange::Draw, None) => {
                let card = piles.draw(seat, 1, &mut turn.dealer).pop().ok_or(Refusal::NothingToDraw)?;
                piles.offered = Some(card);
                turn.whisper([seat], Event::OfferDrawn { seat, card });
                return Ok(());
            }
            (Exchange::Draw, Some(_)) => return Err(Refusal::OfferAlreadyDrawn),
            (Exchange::Bank | Exchange::Swap(_), None) => return Err(Refusal::OfferNotDrawn),
            (Exchange::Bank, Some(_)) if !player.bank.is_empty() => return Err(Refusal::BankNotEmpty),
            (Exchange::Bank, Some(banked)) => {
                player.bank.push(banked);
                turn.show_cards();
                turn.announce(Event::Exchanged { seat, banked, discarded: None });
            }
            (Exchange::Swap(old), Some(banked)) => {
                *player.bank.iter_mut().find(|card| **card == old).ok_or(Refusal::CardNotBanked(old))? = banked;
                piles.discards.push(old);
                turn.show_cards();
                turn.announce(Event::Exchanged { seat, banked, discarded: Some(old) });
            }
            (Exchange::Decline, drawn) => {
                piles.discards.extend(drawn);
                turn.whisper([seat], Event::OfferDeclined { seat });
            }
        }
        piles.offered = None;
        player.offers -= 1;
        Ok(())
    }
}
