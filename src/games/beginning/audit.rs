//! Following the cards of In the Beginning...

use std::mem;

use crate::{
    cards::{Card, strength},
    games::beginning::rules::{Beginning, Event, Flip, HAND, Hand, SEATS, Seats, ShownCard},
    ids::Seat,
    referee::{
        Rules,
        audit::{Audit, Checked, Deals, Report, chosen_from, deck_of, ensure, same_cards},
    },
};

#[derive(Default)]
pub struct Auditor {
    seats: Seats<KnownCards>,
    twilight: bool,
    advance: Option<ShownCard>,
    /// The contenders who are yet to be dealt their hands.
    contenders: Vec<Seat>,
}

#[derive(Default)]
struct KnownCards {
    bank: Vec<Card>,
    /// All the cards that the locked five may have been chosen from.
    held: Vec<Card>,
    /// The card that the latest token bought.
    bought: Option<Card>,
    /// Exchanges that the seat may yet draw for. Others see no event for such a draw.
    offers: usize,
    offered: Option<Card>,
}

impl Audit<Beginning> for Auditor {
    fn before_move(&mut self, deals: &mut Deals) -> Checked {
        deals.take("lots", usize::MAX);
        deals.check_seat_shuffles()
    }

    fn event(&mut self, event: &Event, _told: &[Seat], deals: &mut Deals) -> Checked {
        match *event {
            Event::TwilightFell => self.twilight = true,
            Event::Flipped { ref cards, ref result, .. } => self.flip(cards, result, deals)?,
            Event::DealtEarly { ref seats } => {
                for seat in self.contenders.extract_if(.., |seat| seats.contains(seat)) {
                    self.seats[seat].deal(&deck_of(seat), deals);
                }
            }
            Event::SceneSet { .. } => {
                for seat in mem::take(&mut self.contenders) {
                    self.seats[seat].deal(&deck_of(seat), deals);
                }
            }
            Event::TokenSpent { seat, giver } => {
                let known = &mut self.seats[seat];
                known.bought = deals.take(&deck_of(seat), 1).pop();
                known.held.extend(known.bought);
                self.seats[giver].offers += 1;
            }
            Event::Bought { seat, card } => {
                same_cards("the card that a token bought", &[card], self.seats[seat].bought.as_slice())?;
            }
            Event::HandHeld { seat, ref cards } => self.seats[seat].narrow(seat, cards)?,
            Event::Showdown { ref hands, winner, .. } => self.show_down(hands, winner)?,
            Event::Banked { seat, ref cards } => {
                match self.advance.take() {
                    Some(shown) => same_cards("the banked card", cards, &[shown.card])?,
                    None => chosen_from(seat, cards, &self.seats[seat].held)?,
                }
                self.seats[seat].bank.extend(cards);
            }
            Event::OfferDrawn { seat, card } => self.seats[seat].find_offer(seat, card, deals)?,
            Event::Exchanged { seat, banked, discarded } => {
                let known = &mut self.seats[seat];
                known.find_offer(seat, banked, deals)?;
                chosen_from(seat, discarded.as_slice(), &known.bank)?;
                known.bank.retain(|&card| Some(card) != discarded);
                known.bank.extend(known.offered.take());
            }
            Event::BankShuffledIn { seat } | Event::Dissolved { seat, .. } => self.seats[seat].bank.clear(),
            _ => {}
        }
        Ok(())
    }

    fn after_move(&mut self, deals: &mut Deals) {
        for seat in SEATS {
            while self.seats[seat].draw_offer(&deck_of(seat), deals) {}
        }
    }

    fn conclude(self, state: &Beginning, _report: &mut Report) -> Checked {
        let board = state.table_view();
        SEATS.into_iter().try_for_each(|seat| same_cards("a bank", &board.players[seat].bank, &self.seats[seat].bank))
    }
}

impl Auditor {
    fn flip(&mut self, cards: &[ShownCard], result: &Flip, deals: &mut Deals) -> Checked {
        ensure(cards.len() <= SEATS.len(), || "a flip has too many cards".into())?;
        for &ShownCard { seat, card } in cards {
            let deck = deck_of(seat);
            let is_next = |deals: &Deals| deals.waiting(&deck).next().is_some_and(|draw| draw.cards == [card]);
            while !is_next(deals) && self.seats[seat].draw_offer(&deck, deals) {}
            same_cards(&format!("the flip of {deck}"), &[card], &deals.take(&deck, 1))?;
        }
        (self.advance, self.contenders) = match result {
            Flip::Advance(shown) => (Some(*shown), Vec::new()),
            Flip::Conflict(conflict) => (None, conflict.seats.clone()),
        };
        let is_right = Flip::of(cards, self.twilight).as_ref() == Some(result);
        ensure(is_right, || "the flip's result does not follow from its cards".into())
    }

    fn show_down(&mut self, hands: &[Hand], winner: Option<Seat>) -> Checked {
        for Hand { seat, cards, banked, bought, .. } in hands {
            let is_held = banked.iter().chain(bought).all(|card| cards.contains(card));
            ensure(is_held, || "a hand lacks a card that it is said to have banked or bought".into())?;
            self.seats[*seat].narrow(*seat, cards)?;
        }
        let best = hands.iter().map(|hand| strength(&hand.cards)).max();
        let is_best = |seat| hands.iter().any(|hand| hand.seat == seat && Some(strength(&hand.cards)) == best);
        ensure(winner.is_none_or(is_best), || "the showdown's winner has not the best hand".into())
    }
}

impl KnownCards {
    fn deal(&mut self, deck: &str, deals: &mut Deals) {
        // A single card is an exchange's, unless it is the last of its deck and a new shuffle gives the other four.
        let starts_hand = |deals: &Deals| {
            let mut draws = deals.waiting(deck);
            draws.next().zip(draws.next()).is_some_and(|(a, b)| a.shuffle != b.shuffle && b.cards.len() == HAND - 1)
        };
        while !starts_hand(deals) && self.draw_offer(deck, deals) {}
        self.held = [deals.take(deck, HAND), mem::take(&mut self.bank)].concat();
    }

    /// Takes the next draw as the card of an exchange, if that is possible.
    fn draw_offer(&mut self, deck: &str, deals: &mut Deals) -> bool {
        let can_be = self.offers > 0 && deals.waiting(deck).next().is_some_and(|draw| draw.cards.len() == 1);
        if can_be {
            self.offers -= 1;
            self.offered = deals.take(deck, 1).pop();
        }
        can_be
    }

    fn find_offer(&mut self, seat: Seat, card: Card, deals: &mut Deals) -> Checked {
        while self.offered != Some(card) && self.draw_offer(&deck_of(seat), deals) {}
        same_cards("the card drawn for an exchange", &[card], self.offered.as_slice())
    }

    fn narrow(&mut self, seat: Seat, cards: &[Card]) -> Checked {
        chosen_from(seat, cards, &self.held)?;
        self.held = cards.to_vec();
        Ok(())
    }
}
