//! Who sits where, and who is waited for.

use itertools::Itertools;

use super::{Event, Gods, MAX_PLAYERS, Phase, Player, Question, Refusal, Stage, Turn};
use crate::{
    cards::Card,
    ids::Seat,
    referee::{Rules, SeatChange},
};

impl Gods {
    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, &Player)> {
        (0..=u16::MAX).map(Seat).zip(&self.players)
    }

    /// The seats that a person holds, the GM's included.
    pub(super) fn present(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|(_, player)| !player.vacant && !player.is_automa).map(|(seat, _)| seat)
    }

    pub(super) fn automas(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|(_, player)| player.is_automa).map(|(seat, _)| seat)
    }

    /// The one person at a table of automas.
    pub fn lone_person(&self) -> Option<Seat> {
        self.automas().next().and(self.present().exactly_one().ok())
    }

    /// How many play besides the GM, automas included.
    pub(super) fn rivals(&self) -> usize {
        self.present().chain(self.automas()).filter(|&seat| seat != self.gm).count()
    }

    /// Those who go on to have characters: the players proper, or a GM who plays alone.
    pub(super) fn mortals(&self) -> impl Iterator<Item = Seat> {
        let is_alone = self.lone_person().is_some();
        self.present().filter(move |&seat| is_alone || seat != self.gm)
    }

    /// Lists the people who could bid.
    pub(super) fn card_holders(&self) -> impl Iterator<Item = Seat> {
        self.present().filter(|&seat| !self.player(seat).hand.is_empty())
    }

    /// Every seat in a valid state is a place in `players`, and so is the one that [`Self::actor`] returns.
    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    pub(super) fn actor(&self, turn: &Turn) -> Result<Seat, Refusal> {
        self.present().find(|&seat| Some(seat) == turn.actor.seat).ok_or(Refusal::NotSeated)
    }

    pub(super) fn actor_as_gm(&self, turn: &Turn) -> Result<Seat, Refusal> {
        self.host().filter(|&gm| Some(gm) == turn.actor.seat).ok_or(Refusal::NotGm)
    }

    /// If every winner has left, it falls to the GM to close the question or to fill a seat.
    pub(super) fn awaited(&self, question: &Question) -> Vec<Seat> {
        match &question.stage {
            Stage::Bidding(seals) => self.card_holders().filter(|seat| !seals.contains_key(seat)).collect(),
            Stage::Answering(answering) => {
                let writers = || self.present().filter(|seat| answering.writers.contains(seat));
                if writers().next().is_none() && answering.draft.is_none() {
                    return self.host().into_iter().collect();
                }
                writers().filter(|&seat| !answering.has_agreed(seat)).collect()
            }
        }
    }

    pub(super) fn join(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        if self.actor(turn).is_ok() {
            return Err(Refusal::AlreadySeated);
        }
        let seat = self.sit(turn)?;
        turn.announce(Event::Joined { seat });
        if self.phase == Phase::Playing {
            self.deal(seat, turn);
            self.brief_on_all(seat, turn);
        }
        self.keep_lobby_hosted(turn);
        Ok(())
    }

    /// A seat that was dealt cards keeps them for a replacement; one that was left before the deal is free.
    pub(super) fn free_seat(&mut self) -> Result<Seat, Refusal> {
        let is_free = |seat: &Seat| self.players.get(seat.index()).is_none_or(|each| each.vacant && !each.is_dealt());
        let seat = (0..).map(Seat).take(MAX_PLAYERS + 1).find(is_free).ok_or(Refusal::Full)?;
        self.players.resize_with(self.players.len().max(seat.index() + 1), Player::default);
        Ok(seat)
    }

    pub(super) fn sit(&mut self, turn: &mut Turn) -> Result<Seat, Refusal> {
        let seat = self.free_seat()?;
        self.player_mut(seat).vacant = false;
        turn.sit(seat);
        Ok(seat)
    }

    pub(super) fn deal(&mut self, seat: Seat, turn: &mut Turn) {
        self.shuffle_deck(seat, Card::all().collect(), turn);
        let cards = self.player_mut(seat).refill(&mut turn.dealer);
        turn.whisper([seat], Event::Dealt { cards });
    }

    pub(super) fn shuffle_deck(&mut self, seat: Seat, cards: Vec<Card>, turn: &mut Turn) {
        self.player_mut(seat).deck = turn.dealer.shuffle(&format!("seat {}", seat.index() + 1), cards);
    }

    pub(super) fn refill(&mut self, seat: Seat, turn: &mut Turn) {
        let cards = self.player_mut(seat).refill(&mut turn.dealer);
        if !cards.is_empty() {
            turn.whisper([seat], Event::Drew { cards });
        }
    }

    pub(super) fn change_seats(&mut self, change: SeatChange, turn: &mut Turn) {
        let seat = change.seat();
        if seat.index() >= self.players.len() || self.phase == Phase::Finished {
            return;
        }
        match change {
            SeatChange::Left(_) => {
                let player = self.player_mut(seat);
                (player.vacant, player.is_automa) = (true, false);
                turn.announce(Event::Left { seat });
            }
            SeatChange::Taken(_) => {
                let player = self.player_mut(seat);
                (player.vacant, player.is_automa) = (false, false);
                turn.announce(Event::SeatTaken { seat });
                if self.phase == Phase::Playing && !self.player(seat).is_dealt() {
                    self.deal(seat, turn);
                }
                self.brief_on_all(seat, turn);
            }
            SeatChange::Automa(_) => self.seat_automa(seat, turn),
            SeatChange::Hosts(_) if seat != self.gm && self.present().contains(&seat) => self.make_gm(seat, turn),
            SeatChange::Hosts(_) | SeatChange::Reminded(_) | SeatChange::Assists(..) => {}
        }
        self.keep_lobby_hosted(turn);
    }

    /// Before the deal a GM's seat holds nothing worth keeping, so the role itself passes on.
    fn keep_lobby_hosted(&mut self, turn: &mut Turn) {
        if let Some(heir) = self.host().filter(|&host| self.phase == Phase::Lobby && host != self.gm) {
            self.make_gm(heir, turn);
        }
    }

    fn make_gm(&mut self, gm: Seat, turn: &mut Turn) {
        self.gm = gm;
        turn.announce(Event::GmChanged { gm });
    }

    pub(super) fn brief_on_all(&self, seat: Seat, turn: &mut Turn) {
        for question in self.open.iter().filter(|question| self.awaited(question).contains(&seat)) {
            turn.whisper([seat], Event::Briefed { topic: question.topic });
        }
    }
}
