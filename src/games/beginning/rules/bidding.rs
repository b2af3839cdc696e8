//! Bidding traits: opening, matching, raising, going all-in and folding.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Beginning, Board, Conflict, Event, Fate, Phase, Refusal, Topic, Trait, TraitId, Turn,
    seats::{clockwise_from, left_of},
};
use crate::ids::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bidding {
    pub conflict: Conflict,
    /// The bidders, in the order in which they bid.
    pub bidders: Vec<Bidder>,
    /// The units that each must have bid to stay in; 0 before the opening.
    pub level: usize,
    pub next: Seat,
    /// In brisk play, the seats that can still spend tokens.
    #[serde(default)]
    pub unlocked: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bidder {
    pub seat: Seat,
    #[serde(rename = "standing")]
    pub status: BidderStatus,
    pub units: usize,
    /// The traits at stake, in the order in which they were bid.
    pub stake: Vec<Trait>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BidderStatus {
    In,
    AllIn,
    Folded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Open,
    Match,
    Raise,
    AllIn,
}

/// The choices of whoever bids next.
#[derive(Clone, Debug)]
pub struct Terms<'a> {
    pub bidding: &'a Bidding,
    pub bidder: &'a Bidder,
    /// The traits not yet bid.
    pub reserve: Vec<Trait>,
    board: &'a Board,
}

impl Bidding {
    pub fn live(&self) -> impl Iterator<Item = &Bidder> {
        self.bidders.iter().filter(|bidder| bidder.status != BidderStatus::Folded)
    }

    /// The units that this bidder must add to open or to match.
    pub fn owed(&self, bidder: &Bidder) -> usize {
        self.level.max(1).saturating_sub(bidder.units)
    }

    fn first_to_act_from(&self, seat: Seat) -> Option<Seat> {
        let owes = |bidder: &Bidder| bidder.status == BidderStatus::In && self.owed(bidder) > 0;
        let acts = |&seat: &Seat| self.bidders.iter().any(|bidder| bidder.seat == seat && owes(bidder));
        clockwise_from(seat).into_iter().find(acts)
    }

    fn next_bidder(&mut self) -> Option<&mut Bidder> {
        self.bidders.iter_mut().find(|bidder| bidder.seat == self.next)
    }
}

impl Board {
    /// Refuses unless it is this seat's turn to bid.
    pub fn terms(&self, seat: Seat) -> Result<Terms<'_>, Refusal> {
        let Phase::Bidding(bidding) = &self.phase else { return Err(Refusal::NotNow) };
        let bidder = bidding.bidders.iter().find(|bidder| bidder.seat == seat && seat == bidding.next);
        let bidder = bidder.ok_or(Refusal::NotNow)?;
        Ok(Terms { bidding, bidder, reserve: self.reserve(bidder), board: self })
    }

    /// Whether it is this seat's turn to bid, and it has a trait to bid or can fold.
    pub(super) fn has_choice_of_bid(&self, seat: Seat) -> bool {
        self.terms(seat).is_ok_and(|terms| !terms.reserve.is_empty() || terms.forfeits().is_ok())
    }

    pub fn reserve(&self, bidder: &Bidder) -> Vec<Trait> {
        let traits = &self.players[bidder.seat].icon.traits;
        traits.iter().copied().filter(|each| !bidder.stake.contains(each)).collect()
    }
}

impl Terms<'_> {
    /// What this bidder must pay to open or to match, or else to raise.
    pub fn units(&self, raise: bool) -> usize {
        self.bidding.owed(self.bidder) + usize::from(raise)
    }

    /// What a bid would be and what it would stake: the traits named, else the cheapest.
    pub fn bid(&self, raise: bool, named: &[TraitId]) -> Result<(Call, Vec<Trait>), Refusal> {
        if raise {
            self.check_raise()?;
        }
        let conflict = &self.bidding.conflict;
        let units = self.units(raise);
        let named = self.resolve(named)?;
        let call = match self.bidding.level {
            _ if raise => Call::Raise,
            0 => Call::Open,
            _ => Call::Match,
        };
        match conflict.cheapest(units, &self.reserve) {
            Some(cheapest) if named.is_empty() => Ok((call, cheapest)),
            Some(_) if conflict.is_paid_by(units, &named) => Ok((call, named)),
            Some(_) => Err(Refusal::WrongPayment { units, conflict: conflict.clone() }),
            None if raise => Err(Refusal::CannotAffordRaise),
            None if named.is_empty() || named.len() == self.reserve.len() => Ok((Call::AllIn, self.reserve.clone())),
            None => Err(Refusal::MustGoAllIn),
        }
    }

    /// The traits that a fold could cost. The last is the default.
    pub fn forfeits(&self) -> Result<&[Trait], Refusal> {
        if self.board.players[self.bidder.seat].fate == Fate::Fated {
            Err(Refusal::FatedCannotFold)
        } else if self.bidding.level < 2 {
            Err(Refusal::FoldWithoutRaise)
        } else if self.bidder.stake.is_empty() {
            Ok(&self.reserve)
        } else {
            Ok(&self.bidder.stake)
        }
    }

    fn check_raise(&self) -> Result<(), Refusal> {
        let can_answer = |other: &Bidder| other.seat != self.bidder.seat && !self.board.reserve(other).is_empty();
        if self.bidding.level == 0 {
            Err(Refusal::RaiseBeforeOpening)
        } else if self.bidding.live().any(can_answer) {
            Ok(())
        } else {
            Err(Refusal::NobodyToRaise)
        }
    }

    fn resolve(&self, named: &[TraitId]) -> Result<Vec<Trait>, Refusal> {
        let icon = &self.board.players[self.bidder.seat].icon;
        let traits = named.iter().map(|&id| icon.find(id)).try_collect()?;
        let staked = self.bidder.stake.iter().map(|each| &each.id);
        staked.chain(named).duplicates().next().map_or(Ok(traits), |&id| Err(Refusal::AlreadyBid(id)))
    }
}

impl Beginning {
    pub(super) fn open_bidding(&mut self, conflict: Conflict, first: Seat, unlocked: Vec<Seat>, turn: &mut Turn) {
        let seats = clockwise_from(first).into_iter().filter(|seat| conflict.seats.contains(seat));
        let bidders =
            seats.map(|seat| Bidder { seat, status: BidderStatus::In, units: 0, stake: Vec::new() }).collect();
        turn.announce(Event::BiddingOpened);
        self.pass_bidding(Bidding { conflict, bidders, level: 0, next: first, unlocked }, first, turn);
    }

    pub(super) fn bid(
        &mut self,
        seat: Seat,
        raise: bool,
        named: &[TraitId],
        story: Option<&str>,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        let bidding = self.stake(seat, raise, named, turn)?;
        self.answers[seat] = None;
        self.tell(seat, Topic::Bid, story, turn)?;
        self.pass_bidding(bidding, left_of(seat, 1), turn);
        Ok(())
    }

    /// Makes a bid, and returns the bidding that is to be passed on once its story is told.
    pub(super) fn stake(
        &mut self,
        seat: Seat,
        raise: bool,
        named: &[TraitId],
        turn: &mut Turn,
    ) -> Result<Bidding, Refusal> {
        self.lock_for_bid(seat, turn)?;
        let terms = self.board.terms(seat)?;
        let (call, traits) = terms.bid(raise, named)?;
        let mut bidding = terms.bidding.clone();
        let level = bidding.level.max(1) + usize::from(raise);
        bidding.level = level;
        let bidder = bidding.next_bidder().ok_or(Refusal::NotNow)?;
        bidder.units = level;
        bidder.stake.extend(&traits);
        if call == Call::AllIn {
            bidder.status = BidderStatus::AllIn;
        }
        self.board.players[seat].has_bid = true;
        self.board.phase = Phase::Bidding(bidding.clone());
        turn.announce(Event::Bid { seat, call, traits });
        Ok(bidding)
    }

    pub(super) fn fold(&mut self, seat: Seat, named: Option<TraitId>, turn: &mut Turn) -> Result<(), Refusal> {
        self.lock_for_bid(seat, turn)?;
        let terms = self.board.terms(seat)?;
        let forfeits = terms.forfeits()?;
        let forfeit = match named {
            Some(id) => self.board.players[seat].icon.find(id)?,
            None => *forfeits.last().ok_or(Refusal::NotNow)?,
        };
        if !forfeits.contains(&forfeit) {
            return Err(Refusal::ForfeitNotBid(forfeit.id));
        }
        let mut bidding = terms.bidding.clone();
        let bidder = bidding.next_bidder().ok_or(Refusal::NotNow)?;
        bidder.status = BidderStatus::Folded;
        bidder.stake.clear();
        self.answers[seat] = None;
        turn.announce(Event::Folded { seat });
        self.lose(seat, vec![forfeit], turn);
        self.pass_bidding(bidding, left_of(seat, 1), turn);
        Ok(())
    }

    /// Whoever bids or folds with an unlocked hand keeps its best five.
    fn lock_for_bid(&mut self, seat: Seat, turn: &mut Turn) -> Result<(), Refusal> {
        self.board.terms(seat)?;
        if self.board.is_unlocked(seat) {
            self.lock_best(seat, turn);
        }
        Ok(())
    }

    /// Gives the turn to the first from `seat` on who has a choice to make, or ends the bidding.
    pub(super) fn pass_bidding(&mut self, mut bidding: Bidding, seat: Seat, turn: &mut Turn) {
        while bidding.live().count() > 1
            && let Some(next) = bidding.first_to_act_from(seat)
        {
            bidding.next = next;
            self.enter(Phase::Bidding(bidding.clone()), turn);
            if self.board.has_choice_of_bid(next) || self.board.is_unlocked(next) {
                // The bidder's copy of their hand gets this turn's controls.
                return self.show_hand(next, turn);
            }
            if let Some(bidder) = bidding.next_bidder() {
                bidder.status = BidderStatus::AllIn;
            }
            turn.announce(Event::Bid { seat: next, call: Call::AllIn, traits: Vec::new() });
        }
        self.conclude(&bidding, turn);
    }
}
