//! The start of a turn: Twilight, the flip, and an Advance or a conflict's scene.

use itertools::Itertools;

use super::{
    Beginning, Board, Conflict, ConflictKind, Event, Fate, Flip, Length, Occupant, Phase, Refusal, SEATS, ShownCard,
    Task, Topic, Turn, flip::highest,
};
use crate::{
    cards::{Card, Suit},
    ids::Seat,
    referee::{Progress, TextKind},
};

impl Board {
    /// Whether the game has run long enough for prompts to suggest Twilight, or a call waits for its second.
    pub fn suggests_twilight(&self) -> bool {
        let is_long = Length::Standard.last_turn_of_day().is_some_and(|last| self.turn > last);
        let is_called = self.players.values().any(|player| player.calls_twilight);
        self.check_twilight().is_ok() && (is_long || is_called)
    }

    fn check_twilight(&self) -> Result<(), Refusal> {
        if self.progress() == Progress::Lobby {
            Err(Refusal::NotStarted)
        } else if self.survivors().len() < 2 {
            Err(Refusal::NoRivalLeft)
        } else if self.twilight {
            Err(Refusal::AlreadyTwilight)
        } else {
            Ok(())
        }
    }
}

impl Beginning {
    pub(super) fn flip(&mut self, turn: &mut Turn) {
        let survivors = self.board.survivors();
        let is_late = self.board.length.last_turn_of_day().is_some_and(|last| self.board.turn >= last);
        if is_late || survivors.iter().all(|&seat| self.board.is_automa(seat)) {
            self.bring_twilight(turn);
        }
        let cards = survivors.into_iter().filter_map(|seat| self.turn_up(seat, turn)).collect_vec();
        let Some(result) = Flip::of(&cards, self.board.twilight) else { return };
        for shown in cards.iter().filter(|&&shown| result != Flip::Advance(shown)) {
            self.piles[shown.seat].discards.push(shown.card);
        }
        let phase = match result.clone() {
            Flip::Advance(ShownCard { seat, card }) => Phase::Advance { seat, card },
            Flip::Conflict(conflict) => {
                let setter = self.scene_setter(&conflict, &cards, turn);
                let (shared, narrated) = (!self.board.players[setter].sets_scenes(), self.board.has_narrator());
                self.board.narrator.reminded = false;
                Phase::Scene { conflict, setter, shared, narrated, dealt: Vec::new(), unlocked: Vec::new() }
            }
        };
        self.board.turn = self.board.turn.saturating_add(1);
        turn.announce(Event::Flipped { turn: self.board.turn, cards, result });
        self.enter(phase, turn);
        if self.board.brisk {
            self.deal_with_flip(turn);
        }
    }

    fn turn_up(&mut self, seat: Seat, turn: &mut Turn) -> Option<ShownCard> {
        let piles = &mut self.piles[seat];
        if !piles.can_draw() {
            piles.discards.append(&mut self.board.players[seat].bank);
            turn.announce(Event::BankShuffledIn { seat });
        }
        piles.draw(seat, 1, &mut turn.dealer).pop().map(|card| ShownCard { seat, card })
    }

    fn scene_setter(&self, conflict: &Conflict, cards: &[ShownCard], turn: &mut Turn) -> Seat {
        let odd_one_out = SEATS.into_iter().find(|seat| !conflict.seats.contains(seat));
        let setter = odd_one_out.or_else(|| match conflict.kind {
            ConflictKind::Suit => highest(cards).map(|shown| shown.seat),
            ConflictKind::Rank => draw_lots(&self.board.with_most_tokens(&conflict.seats), turn),
        });
        setter.unwrap_or_default()
    }

    pub(super) fn hand_over_scenes(&mut self, seat: Seat, handed: bool, turn: &mut Turn) -> Result<(), Refusal> {
        let player = &mut self.board.players[seat];
        if player.fate != Fate::Dissolved {
            return Err(Refusal::NotEliminated);
        }
        if std::mem::replace(&mut player.hands_over_scenes, handed) == handed {
            return Err(if handed { Refusal::ScenesAlreadyHandedOver } else { Refusal::ScenesAlreadyYours });
        }
        turn.announce(Event::ScenesHandedOver { seat, handed });
        if handed {
            self.share_scene_of(seat, turn);
        }
        Ok(())
    }

    /// An eliminated player who has left, was reminded or says so, no longer holds up a scene.
    pub(super) fn share_scene_of(&mut self, seat: Seat, turn: &mut Turn) {
        if let Phase::Scene { setter, shared: shared @ false, .. } = &mut self.board.phase
            && *setter == seat
            && self.board.players[seat].fate == Fate::Dissolved
        {
            *shared = true;
            if !self.board.is_scene_reserved() {
                turn.announce(Event::SceneShared);
            }
        }
    }

    pub(super) fn bank(&mut self, seat: Seat, turn: &mut Turn) -> Result<(), Refusal> {
        let Some(Task::Advance(card)) = self.board.task(seat) else { return Err(Refusal::NotNow) };
        self.board.players[seat].bank.push(card);
        turn.announce(Event::Banked { seat, cards: vec![card] });
        self.flip(turn);
        Ok(())
    }

    pub(super) fn expand(
        &mut self,
        seat: Seat,
        suit: Suit,
        text: &str,
        story: Option<&str>,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        let advanced_by = match self.board.task(seat) {
            Some(Task::Advance(card)) => Some(card),
            _ => self.board.require(seat, Task::Rebirth).map(|()| None)?,
        };
        let gained = self.board.players[seat].icon.gain(suit, turn.write(TextKind::Trait, text)?);
        turn.announce(Event::TraitGained { seat, gained });
        if let Some(card) = advanced_by {
            self.tell(seat, Topic::Expansion, story, turn)?;
            self.piles[seat].discards.push(card);
            self.flip(turn);
        } else {
            self.tell(seat, Topic::Rebirth, story, turn)?;
            self.settle(|debt| debt.task == Task::Rebirth, turn);
        }
        Ok(())
    }

    pub(super) fn call_twilight(&mut self, seat: Seat, turn: &mut Turn) -> Result<(), Refusal> {
        self.board.check_twilight()?;
        if std::mem::replace(&mut self.board.players[seat].calls_twilight, true) {
            return Err(Refusal::AlreadyCalled);
        }
        turn.announce(Event::TwilightCalled { seat });
        self.count_twilight_calls(turn);
        Ok(())
    }

    pub(super) fn count_twilight_calls(&mut self, turn: &mut Turn) {
        let needed = self.board.seats_of(Occupant::Person).len().clamp(1, 2);
        let calls = self.board.players.such_that(|player| player.calls_twilight).len();
        if calls >= needed && self.board.check_twilight().is_ok() {
            self.bring_twilight(turn);
        }
    }

    fn bring_twilight(&mut self, turn: &mut Turn) {
        if !std::mem::replace(&mut self.board.twilight, true) {
            turn.announce(Event::TwilightFell);
        }
    }
}

/// Picks a seat from `tied` by shuffling a low card for each, so that players can check the pick like any other
/// shuffle.
fn draw_lots(tied: &[Seat], turn: &mut Turn) -> Option<Seat> {
    if let [only] = tied {
        return Some(*only);
    }
    let mut lots = turn.dealer.shuffle("lots", Card::all().take(tied.len()));
    let drawn = turn.dealer.draw(&mut lots, 1);
    Card::all().zip(tied).find(|(lot, _)| drawn.contains(lot)).map(|(_, &seat)| seat)
}
