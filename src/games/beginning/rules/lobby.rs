//! Who sits where: joining, leaving, and handing a seat to a newcomer or the automa.

use super::{Beginning, Board, Event, NARRATOR, Occupant, Opening, Phase, Refusal, SEATS, Setup, Turn};
use crate::{
    ids::Seat,
    referee::{Actor, Progress, TextKind},
};

impl Board {
    /// The seats that the host may give to the automa, empty ones first.
    pub fn seats_for_automa(&self) -> Vec<Seat> {
        let silent = self.players.such_that(|player| player.occupant == Occupant::Person && player.reminded);
        [self.seats_of(Occupant::Nobody), silent].concat()
    }

    /// The first player hosts once the host has gone, or else the narrator.
    pub(super) fn keep_a_host(&mut self) {
        let mut people = self.seats_of(Occupant::Person);
        people.extend(self.has_narrator().then_some(NARRATOR));
        self.host = self.host.filter(|host| people.contains(host)).or(people.first().copied());
    }

    pub fn has_one_person(&self) -> bool {
        self.seats_of(Occupant::Person).len() == 1
    }
}

impl Beginning {
    pub(super) fn open(&mut self, opening: Opening, turn: &mut Turn) -> Result<(), Refusal> {
        let Opening { name, length, setup, brisk, kept } = opening;
        if self.board != Board::default() {
            return Err(Refusal::AlreadyOpen);
        }
        self.board.name = turn.write_optional(TextKind::Name, name.as_deref())?;
        self.board.length = length;
        self.board.setup = setup;
        self.enter(Phase::Lobby { kept: kept.min(SEATS.len() - 1) }, turn);
        turn.announce(Event::Opened { length });
        self.sit(SEATS[0], turn);
        if brisk { self.set_brisk(true, turn) } else { Ok(()) }
    }

    pub(super) fn is_hosted_by(&self, actor: Actor) -> bool {
        actor.manages_server || actor.seat.is_some() && actor.seat == self.board.host
    }

    pub(super) fn join(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        if turn.actor.seat.is_some() {
            return Err(Refusal::AlreadySeated);
        }
        let open = self.board.seats_of(Occupant::Nobody);
        let (Phase::Lobby { kept }, Some(&seat)) = (&mut self.board.phase, open.first()) else {
            return Err(Refusal::TableFull);
        };
        if turn.actor.invited {
            *kept = kept.saturating_sub(1);
        } else if open.len() <= *kept {
            return Err(Refusal::SeatsKept);
        }
        self.sit(seat, turn);
        Ok(())
    }

    pub(super) fn seat_automa(&mut self, named: Option<Seat>, turn: &mut Turn) -> Result<(), Refusal> {
        if !self.is_hosted_by(turn.actor) {
            return Err(Refusal::NotHost);
        }
        if named.is_some_and(|seat| !SEATS.contains(&seat)) {
            return Err(Refusal::NoSuchSeat);
        }
        let mut free = self.board.seats_for_automa().into_iter();
        let seat = free.find(|&seat| named.is_none_or(|named| named == seat)).ok_or(Refusal::SeatInUse)?;
        if self.board.seats_of(Occupant::Person).iter().all(|&person| person == seat) {
            return Err(Refusal::NoPersonLeft);
        }
        self.hand_to_automa(seat, turn);
        Ok(())
    }

    pub(super) fn hand_to_automa(&mut self, seat: Seat, turn: &mut Turn) {
        self.mind.whims.awaken(&mut turn.dealer);
        turn.seat_automa(seat);
        turn.announce(Event::AutomaSeated { seat });
        self.occupy(seat, Occupant::Automa, turn);
    }

    pub(super) fn play_alone(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        match turn.actor.seat {
            _ if self.board.progress() != Progress::Lobby => return Err(Refusal::TableFull),
            None => return Err(Refusal::OthersTable),
            Some(_) if !self.board.has_one_person() => return Err(Refusal::NotAlone),
            Some(_) => {}
        }
        self.board.setup.get_or_insert(Setup::Quick);
        self.fill_seats(turn)
    }

    pub(super) fn fill_seats(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        if self.board.progress() != Progress::Lobby {
            return Err(Refusal::TableFull);
        }
        self.board.seats_of(Occupant::Nobody).into_iter().try_for_each(|seat| self.seat_automa(Some(seat), turn))
    }

    pub(super) fn vacate(&mut self, seat: Seat, turn: &mut Turn) {
        if self.board.progress() == Progress::Lobby {
            turn.announce(Event::LeftLobby { seat });
        }
        self.occupy(seat, Occupant::Nobody, turn);
        self.share_scene_of(seat, turn);
        self.excuse_the_departed(turn);
    }

    pub(super) fn take_over(&mut self, seat: Seat, turn: &mut Turn) {
        if self.board.progress() == Progress::Lobby {
            turn.announce(Event::Joined { seat });
        }
        self.occupy(seat, Occupant::Person, turn);
        if !self.piles[seat].hand.is_empty() {
            self.show_hand(seat, turn);
        }
    }

    fn sit(&mut self, seat: Seat, turn: &mut Turn) {
        turn.sit(seat);
        self.take_over(seat, turn);
    }

    fn occupy(&mut self, seat: Seat, occupant: Occupant, turn: &mut Turn) {
        let player = &mut self.board.players[seat];
        (player.occupant, player.reminded, player.calls_twilight) = (occupant, false, false);
        player.hands_over_scenes = false;
        player.has_bid = false;
        if occupant == Occupant::Automa {
            self.board.untold.retain(|untold| untold.seat != seat);
        }
        self.answers[seat] = None;
        self.board.keep_a_host();
        let open = self.board.seats_of(Occupant::Nobody).len();
        match &mut self.board.phase {
            Phase::Lobby { .. } if open == 0 => self.open_pages(turn),
            Phase::Lobby { kept } => *kept = open.min(*kept),
            Phase::Finished { .. } => {}
            _ => self.count_twilight_calls(turn),
        }
    }
}
